//! The practice tab: the scramble and the timer in the middle, and the times at the side.

mod centre;
mod side;

pub(crate) use centre::centre;
pub(super) use side::side;
