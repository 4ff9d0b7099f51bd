//! Text to a tree with spans, and the tree back to text. Knows nothing of states or files.

mod dialect;
mod doubts;
mod expand;
mod face;
mod link;
mod listed;
mod moves;
mod parse;
mod prose;
mod scanner;
mod scenes;
mod set_lines;
mod square1;
mod suffix;
#[cfg(test)]
mod tests;
mod times;
mod tree;

pub(crate) use dialect::{Dialect, NamedMove, Notation, Suffix, Vocabulary};
pub(crate) use expand::{StepKind, Trigger, WrittenStep};
pub(crate) use face::{Axis, Face};
pub(crate) use link::Link;
pub use moves::Move;
pub(crate) use moves::{Family, Layers};
pub(crate) use prose::{spoken, with_primes};
pub(crate) use scenes::{comments_in, split_scenes};
pub(crate) use set_lines::{SetLine, first_with_moves, set_lines};
pub use tree::Alg;
pub(crate) use tree::{Offset, Pause, Span};
