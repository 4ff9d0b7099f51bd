//! Draws scenes with wgpu. Knows nothing of puzzles, files or windows.

mod adapters;
mod backdrop;
#[cfg(feature = "unstable-wgpu")]
mod embed;
mod exposure;
mod gpu;
mod instances;
mod materials;
mod meshes;
mod painter;
mod pipelines;
mod readback;
mod renderer;
mod resources;
mod shaders;
#[cfg(test)]
mod tests;
mod view_pass;

pub(crate) use adapters::{AdapterChoice, Candidate, advice};
#[cfg(feature = "unstable-wgpu")]
pub use embed::TexturePainter;
pub(crate) use gpu::Gpu;
pub(crate) use painter::Painter;
pub(crate) use renderer::PendingFrame;
pub use renderer::Renderer;
