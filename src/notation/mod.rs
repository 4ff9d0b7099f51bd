//! Text to a tree with spans, and the tree back to text. Knows nothing of cube sizes or files.

mod error;
mod expand;
mod face;
mod link;
mod moves;
mod parse;
mod scanner;
mod suffix;
#[cfg(test)]
mod tests;
mod tree;

pub use error::NotationError;
pub(crate) use expand::{Action, Step};
pub(crate) use face::{Axis, Face};
pub(crate) use link::Link;
pub(crate) use moves::{Layers, Move};
pub(crate) use scanner::{is_line_break, plain};
pub use tree::Alg;
pub(crate) use tree::{Pause, Span};
