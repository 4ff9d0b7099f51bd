//! Colours, sizes, rectangles and finished frames.

mod colour;
mod frame;
mod patch;
mod rect;
mod size;

pub use colour::Colour;
pub(crate) use frame::Frame;
pub(crate) use patch::Patch;
pub(crate) use rect::Rect;
pub use size::{FrameSize, Margin};
