//! Plane-cut puzzles and the Square-1, as rounded polygons on convex slabs.

mod draw;
mod kites;
mod layers;
mod slab;
#[cfg(test)]
mod tests;
mod wedges;

pub(super) use draw::draw;
pub(crate) use draw::{SHADOW_WIDTH, hint_cells, label_place, shadow_outline, slabs};
pub(crate) use slab::{Cell, CutSlab};
