//! Plane-cut puzzles, as rounded polygons on convex slabs.

mod draw;
mod kites;
mod slab;

pub(super) use draw::draw;
pub(crate) use draw::{SHADOW_WIDTH, hint_cells, label_place, shadow_outline};
pub(crate) use slab::{Cell, CutSlab};
