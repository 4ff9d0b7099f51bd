//! The beginner's method: layer by layer and one piece at a time, for someone who knows nothing yet.

mod bottom;
mod lesson;
mod top;

pub(super) use lesson::{teach, teach_2x2};
