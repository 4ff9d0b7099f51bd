//! Colours, sizes, rectangles and finished frames.

mod bitmap;
mod colour;
mod frame;
mod patch;
mod rect;
mod size;

pub(crate) use bitmap::Bitmap;
pub use colour::Colour;
pub(crate) use frame::Frame;
pub(crate) use patch::Patch;
pub(crate) use rect::Rect;
pub use size::{FrameSize, Margin};
