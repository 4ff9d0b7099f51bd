//! Practice with a real puzzle: scrambles, drills of cases, a timer and averages. The host brings the clock, makes
//! the scrambles and keeps the times.

mod attempt;
mod drill;
mod queue;
mod round;
mod score;
mod timer;

pub(crate) use attempt::Attempt;
pub(crate) use drill::{CaseTime, Drill};
pub(crate) use queue::{PracticeScramble, ScrambleQueue};
pub(crate) use round::{Practice, PracticeAction, TimedSolve};
pub(crate) use score::{Penalty, Score, Summary};
pub(crate) use timer::{Phase, Timer};
