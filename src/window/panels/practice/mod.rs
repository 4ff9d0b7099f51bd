//! The practice tab: the scramble and the timer in the middle, and the times at the side.

mod cases;
mod centre;
mod graph;
mod side;
mod times;

pub(super) use cases::CasePictures;
pub(crate) use centre::centre;
pub(super) use side::side;
