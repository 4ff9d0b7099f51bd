//! How a puzzle is shown, as plain values that are read from text and written back to it.

mod brand;
mod camera;
mod cube_masks;
mod emphasis;
mod labels;
mod mask;
mod options;
mod paint;
mod piece;
mod preset;
mod scheme;
#[cfg(test)]
mod tests;
mod track;

pub(crate) use brand::{Logo, is_font_file};
pub use camera::Camera;
pub(crate) use emphasis::{Emphases, Highlights};
pub use labels::Labels;
pub use mask::Mask;
pub use options::{CaptionStyle, Look, Style};
pub(crate) use options::{Finish, ZOOMS, read_rotations, read_zoom};
pub(crate) use paint::{Fade, Paint, StickerPaint};
pub(crate) use preset::Preset;
pub use scheme::Scheme;
pub use track::Track;
