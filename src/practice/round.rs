//! One event's scrambles and timer, and what the user does with them.

use super::{Penalty, Phase, ScrambleQueue, Timer};
use crate::puzzle::{State, spell};
use crate::scramble::AnyEvent;

#[derive(Clone, Copy, Debug)]
pub(crate) enum PracticeAction {
    /// Space, or a finger on the timer, goes down.
    Press,
    Release {
        with_inspection: bool,
    },
    Abandon,
    NextScramble,
}

/// An attempt that has just ended, for the host to date and keep.
pub(crate) struct TimedSolve {
    pub centiseconds: u32,
    pub penalty: Penalty,
    pub scramble: String,
}

pub(crate) struct Practice {
    pub event: AnyEvent,
    pub queue: ScrambleQueue,
    pub timer: Timer,
}

impl Practice {
    pub(crate) fn new(event: AnyEvent) -> Self {
        Self { event, queue: ScrambleQueue::default(), timer: Timer::default() }
    }

    /// `now` is in seconds, on any clock.
    pub(crate) fn act(&mut self, action: PracticeAction, now: f64) -> Option<TimedSolve> {
        match action {
            PracticeAction::Press => return self.press(now),
            PracticeAction::Release { with_inspection } => self.timer.release(now, with_inspection),
            PracticeAction::Abandon => self.timer = Timer::default(),
            PracticeAction::NextScramble if self.timer.phase == Phase::Idle => drop(self.queue.pop()),
            PracticeAction::NextScramble => {}
        }
        None
    }

    /// The puzzle after the scramble that is on show.
    pub(crate) fn scrambled(&self) -> Option<State> {
        Some(State::solved(self.event.puzzle).after(&self.queue.current()?.turns))
    }

    fn press(&mut self, now: f64) -> Option<TimedSolve> {
        // Without a scramble there is nothing to time.
        self.queue.current()?;
        let (centiseconds, penalty) = self.timer.press(now)?;
        Some(TimedSolve { centiseconds, penalty, scramble: spell(&self.queue.pop()?.turns) })
    }
}
