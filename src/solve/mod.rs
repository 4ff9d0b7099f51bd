//! States to turns. Knows nothing of drawing.

mod big;
mod blind;
pub(crate) mod cut;
mod dispatch;
mod explain;
mod four;
mod lesson;
mod options;
mod reduction;
pub(crate) mod small;
mod solution;
mod teach;

pub use dispatch::solve;
pub(crate) use options::METHODS;
pub use options::{Method, SolveOptions};
pub(crate) use solution::{Direction, Instruction, Part};
pub use solution::{Solution, Stage};
