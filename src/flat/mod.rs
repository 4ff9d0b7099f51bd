//! Flat drawings of shapes and text, and their pixels. Knows nothing of cubes or wgpu.

mod atlas;
mod drawing;
pub(crate) mod font;
mod frame;
mod patch;
mod raster;
pub(crate) mod svg;

pub(crate) use atlas::GlyphAtlas;
pub(crate) use drawing::{Drawing, Shape};
pub(crate) use frame::Frame;
pub(crate) use patch::Patch;
