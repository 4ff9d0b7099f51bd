//! What happens to which cube: a start, then moves, then a solution.

mod build;
mod cue;
mod script;
#[cfg(test)]
mod tests;

pub use build::{Ending, Play, PlayOptions};
pub(crate) use cue::{Change, Cue};
pub(crate) use script::{CaptionLine, Motion, Step};
