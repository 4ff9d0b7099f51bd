//! States to turns. Knows nothing of drawing.

mod solution;

pub use solution::Solution;
pub(crate) use solution::{Line, Stage};
