//! The exact state of each puzzle, and the turns that change it.

pub(crate) mod cube;
