//! States to turns. Knows nothing of drawing.

mod big;
mod blind;
mod clock;
pub(crate) mod cut;
mod dispatch;
mod explain;
mod four;
mod lesson;
mod options;
mod permutation;
mod reduction;
pub(crate) mod small;
mod solution;
pub(crate) mod square1;
mod teach;

pub(crate) use clock::move_count as clock_distance;
pub use dispatch::solve;
pub(crate) use options::METHODS;
pub use options::{Method, SolveOptions};
pub(crate) use solution::{Direction, Instruction, Part};
pub use solution::{Solution, Stage};
