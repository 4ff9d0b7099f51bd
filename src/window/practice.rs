//! The window as practice's host: it makes the scrambles on another thread, and keeps the times.

use std::path::{Path, PathBuf};

use super::task::{Task, Worker};
use super::times::Times;
use crate::Result;
use crate::archive::{self, BytesRead, Origin, Request};
use crate::files::input;
use crate::player::Screen;
use crate::practice::{Attempt, Practice, PracticeAction, PracticeScramble, Summary, TimedSolve};
use crate::scramble::{self, AnyEvent};

/// How many scrambles one pass over a file draws.
const FROM_A_FILE: usize = 200;

/// Scrambles, and what to tell the user about them.
struct Delivery {
    scrambles: Vec<PracticeScramble>,
    warnings: Vec<String>,
}

pub(super) struct PracticeTab {
    pub practice: Practice,
    /// Where the scrambled puzzle is shown.
    pub preview: Screen,
    pub times: Times,
    /// Of the event that is practised.
    pub summary: Summary,
    /// The file that scrambles are drawn from.
    file: Option<PathBuf>,
    task: Option<Task<Delivery>>,
}

impl PracticeTab {
    pub(super) fn new(event: AnyEvent, file: Option<PathBuf>, data: Option<PathBuf>) -> Self {
        let (practice, times) = (Practice::new(event), Times::new(data));
        Self { practice, preview: Screen::default(), times, summary: Summary::default(), file, task: None }
    }

    /// The attempts at this event, oldest first.
    pub(super) fn attempts(&self) -> Vec<&Attempt> {
        self.times.of_event(self.practice.event)
    }

    /// How much of the file of scrambles has been read.
    pub(super) fn progress(&self) -> Option<f32> {
        self.task.as_ref()?.progress()
    }

    pub(super) fn is_set_to(&self, event: AnyEvent, file: Option<&Path>) -> bool {
        (self.practice.event, self.file.as_deref()) == (event, file)
    }

    /// Starts again, with other scrambles.
    pub(super) fn restart(&mut self, event: AnyEvent, file: Option<PathBuf>) -> Result<()> {
        self.practice = Practice::new(event);
        self.file = file;
        self.task = None;
        self.refresh()
    }

    pub(super) fn act(&mut self, action: PracticeAction, now: f64) -> Result<()> {
        let Some(TimedSolve { centiseconds, penalty, scramble }) = self.practice.act(action, now) else {
            return Ok(());
        };
        let (id, event, date) =
            (scramble::draw_seed(), self.practice.event.to_string(), jiff::Timestamp::now().as_second());
        self.record(Attempt { id, event, centiseconds, penalty, scramble, date, removed: false })
    }

    /// Adds an attempt, or replaces the one with its id.
    pub(super) fn record(&mut self, attempt: Attempt) -> Result<()> {
        let written = self.times.append(attempt);
        self.refresh().and(written)
    }

    /// Catches up with the file of times, which other windows may have added to.
    pub(super) fn refresh(&mut self) -> Result<()> {
        let read = self.times.catch_up();
        self.summary = Summary::of(&self.attempts().iter().map(|attempt| attempt.score()).collect::<Vec<_>>());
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
            let (event, file) = (self.practice.event, self.file.clone());
            self.task = Some(Task::spawn(window, move |worker| match file {
                Some(path) => draw(event, &path, worker),
                None => generate(event, worker),
            }));
        }
    }
}

fn generate(event: AnyEvent, worker: &Worker) -> Result<Delivery> {
    let turns = scramble::competition(event, scramble::draw_seed(), 0, &worker.cancel)?;
    Ok(Delivery { scrambles: vec![PracticeScramble { turns, origin: String::new() }], warnings: Vec::new() })
}

fn draw(event: AnyEvent, path: &Path, worker: &Worker) -> Result<Delivery> {
    let request = Request { event, count: FROM_A_FILE, seed: scramble::draw_seed() };
    let mut report = |read: BytesRead| worker.report(read.done, read.total.unwrap_or(u64::MAX));
    let draw = archive::draw(path, request, &worker.cancel, &mut report)?;
    let name = input::name(Path::new(path.file_name().unwrap_or_default()));
    let scrambles = draw.scrambles.into_iter().map(|drawn| {
        let origin = drawn.origin.as_ref().map_or_else(|| format!("{name}, line {}", drawn.line), Origin::to_string);
        PracticeScramble { turns: drawn.turns, origin }
    });
    Ok(Delivery { scrambles: scrambles.collect(), warnings: draw.unreadable.iter().map(ToString::to_string).collect() })
}
