//! Puzzles that are a convex solid cut into layers by planes. Each is only a [`Description`]: its
//! stickers, pieces and permutations are worked out from that once, and are integers from then on.

mod catalogue;
mod description;
mod fto;
mod mechanism;
mod megaminx;
mod pieces;
mod polygon;
mod pyraminx;
mod read;
mod shape;
mod skewb;
mod state;
#[cfg(test)]
mod tests;

pub use catalogue::CutPuzzle;
pub(crate) use description::{Description, Solver, StickerOrder, TableRules};
pub(crate) use mechanism::Mechanism;
pub(crate) use polygon::{Plane, middle};
pub(crate) use shape::Solid;
pub use state::CutState;
