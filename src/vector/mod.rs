//! Drawings of shapes and text, as pixels or SVG. Knows nothing of puzzles or wgpu.

mod arrow;
mod atlas;
mod drawing;
pub(crate) mod pdf;
mod polygon;
mod raster;
pub(crate) mod svg;

pub(crate) use arrow::Arrow;
pub(crate) use atlas::GlyphAtlas;
pub(crate) use drawing::{Drawing, Shape};
pub(crate) use polygon::{convex_hull, inset, sides_of};
