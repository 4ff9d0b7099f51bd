//! Text to a tree with spans, and the tree back to text. Knows nothing of states or files.

mod dialect;
mod doubts;
mod expand;
mod face;
mod link;
mod moves;
mod parse;
mod scanner;
mod set_lines;
mod suffix;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use dialect::{Dialect, NamedMove, Notation, Vocabulary};
pub(crate) use expand::{StepKind, Trigger, WrittenStep};
pub(crate) use face::{Axis, Face};
pub(crate) use link::Link;
pub use moves::Move;
pub(crate) use moves::{Family, Layers};
pub(crate) use set_lines::set_lines;
pub use tree::Alg;
pub(crate) use tree::{Pause, Span};
