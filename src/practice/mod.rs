//! Practice with a real puzzle: scrambles, a timer and averages. The host brings the clock, makes
//! the scrambles and keeps the times.

mod attempt;
mod queue;
mod round;
mod score;
mod timer;

pub(crate) use attempt::Attempt;
pub(crate) use queue::{PracticeScramble, ScrambleQueue};
pub(crate) use round::{Practice, PracticeAction, TimedSolve};
pub(crate) use score::{Penalty, Score, Summary};
pub(crate) use timer::{Phase, Timer};
