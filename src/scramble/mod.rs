//! Seeds to turns. Knows nothing of drawing.

pub(crate) mod archive;
mod competition;
mod event;
mod moves;
mod random;
mod state;

pub(crate) use competition::competition;
pub use competition::scramble;
pub use event::Event;
pub(crate) use moves::{default_length, random_moves};
pub(crate) use random::{Random, draw_seed};
