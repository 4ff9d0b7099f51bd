//! Puzzles that are a convex solid cut into layers by planes. Each is only a [`Description`]: its
//! stickers, pieces and permutations are worked out from that once, and are integers from then on.

mod catalogue;
mod description;
mod mechanism;
mod pieces;
mod polygon;
mod pyraminx;
mod read;
mod shape;
mod state;
#[cfg(test)]
mod tests;

pub use catalogue::CutPuzzle;
pub(crate) use description::{Description, StageMask};
pub(crate) use mechanism::Mechanism;
pub(crate) use polygon::middle;
pub use state::CutState;
