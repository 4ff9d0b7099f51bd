//! Seeds to turns. Knows nothing of drawing.

mod cube;
mod cut;
mod event;
mod generate;
mod moves;
mod random;
mod state;

pub use event::Event;
pub(crate) use event::{AnyEvent, OTHER_PUZZLES};
pub use generate::scramble;
pub(crate) use generate::{ScrambleKind, competition, instant_scramble};
#[cfg(test)]
pub(crate) use moves::random_moves;
pub(crate) use random::{Random, draw_seed};
