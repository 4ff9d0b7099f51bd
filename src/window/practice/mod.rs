//! Practice with a real cube: scrambles, a timer, and the times so far.

mod score;
mod supply;
mod timer;
mod times;

use std::path::PathBuf;

pub(super) use self::score::{Penalty, Score, Summary};
pub(super) use self::supply::Supply;
pub(super) use self::timer::{Phase, Timer};
pub(super) use self::times::{Attempt, Times};
use crate::Result;
use crate::puzzle::spell;
use crate::scramble::{self, AnyEvent};

pub(super) struct Practice {
    pub supply: Supply,
    pub timer: Timer,
    pub times: Times,
    /// Of the supply's event.
    pub summary: Summary,
}

impl Practice {
    pub fn new(supply: Supply, data: Option<PathBuf>) -> Self {
        Self { supply, timer: Timer::default(), times: Times::new(data), summary: Summary::default() }
    }

    fn event(&self) -> AnyEvent {
        self.supply.event()
    }

    /// The attempts at this event, oldest first.
    pub fn attempts(&self) -> Vec<&Attempt> {
        self.times.of_event(self.event())
    }

    /// Space, or a finger on the timer, goes down. That may end an attempt.
    pub fn press(&mut self, now: f64) -> Result<()> {
        let Some(scramble) = self.supply.current() else { return Ok(()) };
        let Some((centiseconds, penalty)) = self.timer.press(now) else { return Ok(()) };
        let attempt = Attempt {
            id: scramble::draw_seed(),
            event: self.event().to_string(),
            centiseconds,
            penalty,
            scramble: spell(&scramble.turns),
            date: jiff::Timestamp::now().as_second(),
            removed: false,
        };
        self.supply.next();
        self.record(attempt)
    }

    /// Adds an attempt, or replaces the one with its id.
    pub fn record(&mut self, attempt: Attempt) -> Result<()> {
        let written = self.times.append(attempt);
        self.refresh().and(written)
    }

    /// Catches up with the file, which other windows may have added to.
    pub fn refresh(&mut self) -> Result<()> {
        let read = self.times.catch_up();
        self.summary = Summary::of(&self.attempts().iter().map(|attempt| attempt.score()).collect::<Vec<_>>());
        read
    }
}
