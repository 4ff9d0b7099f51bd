//! How a cube is shown, as plain values that are read from text and written back to it.

mod camera;
mod labels;
mod mask;
mod options;
mod paint;
mod piece;
mod scheme;
#[cfg(test)]
mod tests;

pub use camera::Camera;
pub use labels::Labels;
pub use mask::Mask;
pub(crate) use options::read_zoom;
pub use options::{Look, Style};
pub(crate) use paint::{Fade, Paint, StickerPaint};
pub use piece::Track;
pub use scheme::Scheme;
