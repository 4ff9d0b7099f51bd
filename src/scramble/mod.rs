//! Seeds to turns. Knows nothing of drawing.

mod case;
mod clock;
mod cube;
mod cut;
mod event;
mod generate;
mod moves;
mod random;
mod square1;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use case::{of_case, of_cases};
pub(crate) use cut::{MEGAMINX_LINE, MEGAMINX_LINES};
pub use event::Event;
pub(crate) use event::{AnyEvent, OTHER_PUZZLES};
pub use generate::scramble;
pub(crate) use generate::{ScrambleKind, competition, in_lines, instant_scramble};
#[cfg(test)]
pub(crate) use moves::random_moves;
pub(crate) use random::{Random, draw_seed};
