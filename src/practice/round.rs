//! One event's scrambles and timer, and what the user does with them.

use super::{Penalty, Phase, PracticeScramble, ScrambleQueue, Timer};
use crate::method::SetCase;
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
    /// Shows the algorithm for the case that is drilled, or hides it again.
    Reveal,
}

/// An attempt that has just ended, for the host to date and keep.
pub(crate) struct TimedSolve {
    pub centiseconds: u32,
    pub penalty: Penalty,
    pub scramble: String,
    pub case: Option<SetCase>,
}

pub(crate) struct Practice {
    pub event: AnyEvent,
    pub queue: ScrambleQueue,
    pub timer: Timer,
    is_revealed: bool,
}

impl Practice {
    pub(crate) fn new(event: AnyEvent) -> Self {
        Self { event, queue: ScrambleQueue::default(), timer: Timer::default(), is_revealed: false }
    }

    /// `now` is in seconds, on any clock.
    pub(crate) fn act(&mut self, action: PracticeAction, now: f64) -> Option<TimedSolve> {
        match action {
            PracticeAction::Press => return self.press(now),
            PracticeAction::Release { with_inspection } => self.timer.release(now, with_inspection),
            PracticeAction::Abandon => self.timer = Timer::default(),
            PracticeAction::NextScramble if self.timer.phase == Phase::Idle => drop(self.next_scramble()),
            PracticeAction::NextScramble => {}
            PracticeAction::Reveal => self.is_revealed ^= true,
        }
        None
    }

    /// The puzzle after the scramble that is on show.
    pub(crate) fn scrambled(&self) -> Option<State> {
        Some(State::solved(self.event.puzzle).after(&self.queue.current()?.turns))
    }

    /// Once it is asked for: the case on show, and its algorithm after the turn of the top that it needs.
    pub(crate) fn answer(&self) -> Option<(&'static str, String)> {
        if !self.is_revealed {
            return None;
        }
        let (case, state) = (self.queue.current()?.case?, self.scrambled()?);
        let (name, moves) = (case.name(), &case.case.moves);
        let opening = case.opening(state.as_cube()?, moves.turns())?;
        Some((name, if opening.is_empty() { moves.to_string() } else { format!("[{opening}] {moves}") }))
    }

    fn press(&mut self, now: f64) -> Option<TimedSolve> {
        // Without a scramble there is nothing to time.
        self.queue.current()?;
        let (centiseconds, penalty) = self.timer.press(now)?;
        let PracticeScramble { turns, case, .. } = self.next_scramble()?;
        Some(TimedSolve { centiseconds, penalty, scramble: spell(&turns), case })
    }

    fn next_scramble(&mut self) -> Option<PracticeScramble> {
        self.is_revealed = false;
        self.queue.pop()
    }
}
