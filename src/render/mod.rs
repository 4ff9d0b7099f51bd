//! Draws scenes with wgpu. Knows nothing of notation, files or windows.

mod backdrop;
mod gpu;
mod painter;
mod pipelines;
mod readback;
mod renderer;
mod resources;

pub(crate) use gpu::{ADVICE, Gpu};
pub(crate) use painter::Painter;
pub(crate) use renderer::Pending;
pub use renderer::Renderer;
