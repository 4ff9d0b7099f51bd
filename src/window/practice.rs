//! The window as practice's host: it makes the scrambles on another thread, and keeps the times.

use std::path::{Path, PathBuf};

use super::task::{Task, Worker};
use super::times::Times;
use crate::Result;
use crate::archive::{self, BytesRead, Origin, Request};
use crate::files::input;
use crate::method::{Selection, SetCase};
use crate::player::Screen;
use crate::practice::{Attempt, Drill, Practice, PracticeAction, PracticeScramble, Score, Summary, TimedSolve};
use crate::puzzle::Turn;
use crate::scramble::{self, AnyEvent, Random};

/// How many scrambles one pass over a file draws.
const FROM_A_FILE: usize = 200;

/// Scrambles, and what to tell the user about them.
struct Delivery {
    scrambles: Vec<PracticeScramble>,
    warnings: Vec<String>,
}

impl Delivery {
    fn of(turns: Vec<Turn>, case: Option<SetCase>) -> Self {
        Self { scrambles: vec![PracticeScramble { turns, origin: String::new(), case }], warnings: Vec::new() }
    }
}

/// What is practised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub event: AnyEvent,
    /// Where its times are kept.
    pub session: String,
    /// The file that scrambles are drawn from.
    pub file: Option<PathBuf>,
    pub drill: Option<Selection>,
}

impl Plan {
    /// Each set has a session of its own, so that drills never mix with solves.
    pub(super) fn drill(cases: Selection) -> Self {
        Self {
            event: AnyEvent::default(),
            session: format!("{} drill", cases.set.title()),
            file: None,
            drill: Some(cases),
        }
    }
}

pub(super) struct PracticeTab {
    pub plan: Plan,
    pub practice: Practice,
    /// Where the scrambled puzzle is shown.
    pub preview: Screen,
    pub times: Times,
    /// These three follow the times of the plan's session.
    pub summary: Summary,
    pub scores: Vec<Score>,
    pub drill: Option<Drill>,
    task: Option<Task<Delivery>>,
}

impl PracticeTab {
    pub(super) fn new(plan: Plan, data: Option<PathBuf>) -> Self {
        let (practice, times) = (Practice::new(plan.event), Times::new(data));
        let (preview, summary, scores, drill, task) = Default::default();
        Self { plan, practice, preview, times, summary, scores, drill, task }
    }

    /// Those of the session, oldest first.
    pub(super) fn attempts(&self) -> Vec<&Attempt> {
        self.times.of_session(self.plan.event, &self.plan.session)
    }

    /// How much of the file of scrambles has been read.
    pub(super) fn progress(&self) -> Option<f32> {
        self.task.as_ref()?.progress()
    }

    /// Starts again, with other scrambles.
    pub(super) fn restart(&mut self, plan: Plan) -> Result<()> {
        self.practice = Practice::new(plan.event);
        self.plan = plan;
        self.task = None;
        self.refresh()
    }

    pub(super) fn act(&mut self, action: PracticeAction, now: f64) -> Result<()> {
        let Some(TimedSolve { centiseconds, penalty, scramble, case }) = self.practice.act(action, now) else {
            return Ok(());
        };
        let (id, date) = (scramble::draw_seed(), jiff::Timestamp::now().as_second());
        let (event, session) = (self.plan.event.to_string(), self.plan.session.clone());
        let case = case.map_or("", SetCase::name).to_owned();
        self.record(Attempt { id, event, centiseconds, penalty, scramble, date, session, case, removed: false })
    }

    /// Adds an attempt, or replaces the one with its id.
    pub(super) fn record(&mut self, attempt: Attempt) -> Result<()> {
        let written = self.times.append(vec![attempt]);
        self.refresh().and(written)
    }

    /// Catches up with the file of times, which other windows may have added to.
    pub(super) fn refresh(&mut self) -> Result<()> {
        let read = self.times.catch_up();
        self.scores = self.attempts().iter().map(|attempt| attempt.score()).collect();
        self.summary = Summary::of(&self.scores);
        self.drill = self.plan.drill.as_ref().map(|cases| Drill::new(cases, &self.attempts()));
        read
    }

    /// Takes in the scrambles that have been made, and orders more if few are left.
    pub(super) fn top_up(&mut self, window: &egui::Context) {
        let queue = &mut self.practice.queue;
        match Task::collect(&mut self.task) {
            Some(Ok(Delivery { scrambles, warnings })) => {
                queue.add(scrambles);
                queue.warnings = warnings;
            }
            Some(Err(error)) => queue.failure = Some(error.to_string()),
            None => {}
        }
        if self.task.is_none() && queue.wants_more() {
            let Plan { event, file, .. } = self.plan.clone();
            let mut random = Random::new(scramble::draw_seed());
            let case = self.drill.as_ref().map(|drill| drill.draw(&mut random));
            self.task = Some(Task::spawn(window, move |worker| match (case, file) {
                (Some(case), _) => Ok(Delivery::of(scramble::of_case(case, &mut random, &worker.cancel)?, Some(case))),
                (None, Some(path)) => draw(event, &path, worker),
                (None, None) => Ok(Delivery::of(scramble::competition(event, random.seed(), 0, &worker.cancel)?, None)),
            }));
        }
    }
}

fn draw(event: AnyEvent, path: &Path, worker: &Worker) -> Result<Delivery> {
    let request = Request { event, count: FROM_A_FILE, seed: scramble::draw_seed() };
    let mut report = |read: BytesRead| worker.report(read.done, read.total.unwrap_or(u64::MAX));
    let draw = archive::draw(path, request, &worker.cancel, &mut report)?;
    let name = input::name(Path::new(path.file_name().unwrap_or_default()));
    let scrambles = draw.scrambles.into_iter().map(|drawn| {
        let origin = drawn.origin.as_ref().map_or_else(|| format!("{name}, line {}", drawn.line), Origin::to_string);
        PracticeScramble { turns: drawn.turns, origin, case: None }
    });
    Ok(Delivery { scrambles: scrambles.collect(), warnings: draw.unreadable.iter().map(ToString::to_string).collect() })
}
