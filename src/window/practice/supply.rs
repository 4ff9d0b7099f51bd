//! Scrambles for practice, made ahead so that the next is ready when it is wanted.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::archive::{self, Origin, Request};
use crate::files::input;
use crate::puzzle::{State, Turn};
use crate::scramble::{self, AnyEvent};
use crate::window::task::{Task, Worker};

/// The one on show and two more.
const AHEAD: usize = 3;
/// How many one pass over a file draws.
const FROM_A_FILE: usize = 200;

pub(crate) struct Scramble {
    pub turns: Vec<Turn>,
    pub state: State,
    /// Where it comes from; empty for one that was generated.
    pub origin: String,
}

/// Scrambles with their origins, and what to tell the user about them.
type Batch = (Vec<(Vec<Turn>, String)>, Vec<String>);

pub(crate) struct Supply {
    event: AnyEvent,
    file: Option<PathBuf>,
    current: Option<Scramble>,
    ready: VecDeque<(Vec<Turn>, String)>,
    task: Option<Task<Batch>>,
    pub warnings: Vec<String>,
    /// Why no more will come.
    pub failure: Option<String>,
}

impl Supply {
    pub fn new(event: AnyEvent, file: Option<PathBuf>) -> Self {
        Self { event, file, current: None, ready: VecDeque::new(), task: None, warnings: Vec::new(), failure: None }
    }

    pub fn event(&self) -> AnyEvent {
        self.event
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn current(&self) -> Option<&Scramble> {
        self.current.as_ref()
    }

    /// How much of the file has been read.
    pub fn progress(&self) -> Option<f32> {
        self.task.as_ref()?.progress()
    }

    pub fn next(&mut self) {
        let solved = State::solved(self.event.puzzle);
        self.current =
            self.ready.pop_front().map(|(turns, origin)| Scramble { state: solved.after(&turns), turns, origin });
    }

    /// Takes in what has been made, and orders more if few are left.
    pub fn top_up(&mut self, window: &egui::Context) {
        match Task::collect(&mut self.task) {
            Some(Ok((scrambles, warnings))) => {
                self.ready.extend(scrambles);
                self.warnings = warnings;
            }
            Some(Err(error)) => self.failure = Some(error.to_string()),
            None => {}
        }
        if self.current.is_none() {
            self.next();
        }
        if self.task.is_none() && self.failure.is_none() && self.ready.len() + 1 < AHEAD {
            let (event, file) = (self.event, self.file.clone());
            self.task = Some(Task::spawn(window, move |worker| make(event, file.as_deref(), worker)));
        }
    }
}

fn make(event: AnyEvent, file: Option<&Path>, worker: &Worker) -> Result<Batch> {
    let seed = scramble::draw_seed();
    let Some(path) = file else {
        return Ok((vec![(scramble::competition(event, seed, 0, &worker.cancel)?, String::new())], Vec::new()));
    };
    let mut report = |read: archive::BytesRead| worker.report(read.done, read.total.unwrap_or(u64::MAX));
    let draw = archive::draw(path, Request { event, count: FROM_A_FILE, seed }, &worker.cancel, &mut report)?;
    let name = input::name(Path::new(path.file_name().unwrap_or_default()));
    let scrambles = draw.scrambles.into_iter().map(|drawn| {
        (drawn.turns, drawn.origin.as_ref().map_or_else(|| format!("{name}, line {}", drawn.line), Origin::to_string))
    });
    Ok((scrambles.collect(), draw.unreadable.iter().map(ToString::to_string).collect()))
}
