//! Scrambles for practice, made ahead so that the next is ready when it is wanted.

use std::collections::VecDeque;

use crate::method::SetCase;
use crate::puzzle::Turn;

/// The one on show and two more.
const AHEAD: usize = 3;

pub(crate) struct PracticeScramble {
    pub turns: Vec<Turn>,
    /// Where it comes from; empty for one that was generated.
    pub origin: String,
    /// The case that it leaves, in a drill.
    pub case: Option<SetCase>,
}

#[derive(Default)]
pub(crate) struct ScrambleQueue {
    /// The first is on show.
    scrambles: VecDeque<PracticeScramble>,
    /// What the user should know about them.
    pub warnings: Vec<String>,
    /// Why no more will come.
    pub failure: Option<String>,
}

impl ScrambleQueue {
    pub(crate) fn current(&self) -> Option<&PracticeScramble> {
        self.scrambles.front()
    }

    pub(crate) fn wants_more(&self) -> bool {
        self.failure.is_none() && self.scrambles.len() < AHEAD
    }

    pub(crate) fn add(&mut self, scrambles: Vec<PracticeScramble>) {
        self.scrambles.extend(scrambles);
    }

    pub(super) fn pop(&mut self) -> Option<PracticeScramble> {
        self.scrambles.pop_front()
    }
}
