//! Seeds to turns. Knows nothing of drawing.

mod competition;
mod event;
mod moves;
mod random;
mod state;

pub(crate) use competition::competition;
pub use competition::scramble;
pub use event::Event;
pub(crate) use event::OTHER_PUZZLES;
pub(crate) use moves::{default_length, random_moves};
pub(crate) use random::{Random, draw_seed};
