//! What happens to which puzzle: a start, then moves, then a solution.

mod comments;
mod cube;
mod cue;
mod ending;
mod reconstruction;
mod script;
mod steps;
#[cfg(test)]
mod tests;

pub use cube::{Play, PlayOptions};
pub(crate) use cue::{Change, Cue, cue_places};
pub use ending::Ending;
pub(crate) use script::{Script, ScriptOptions};
pub(crate) use steps::{CaptionLine, Motion, Step};
