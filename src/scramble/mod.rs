//! Seeds to turns. Knows nothing of drawing.

pub(crate) mod archive;
mod moves;
mod random;

pub(crate) use moves::{default_length, random_moves};
pub(crate) use random::{Random, draw_seed};
