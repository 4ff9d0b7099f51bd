//! A flat picture as plain data.

use glam::Vec2;

use super::font;
use crate::look::{Colour, Rect};

/// Places are in the pixels of the whole picture, from its top left.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A rectangle with rounded corners.
    Tile { corner: Vec2, size: Vec2, radius: f32, fill: Colour },
    /// One row in the bundled font, from the left end of its baseline; `size` is pixels to the em.
    Text { text: String, origin: Vec2, size: f32, fill: Colour },
}

impl Shape {
    /// Text whose capitals have their middle at `centre`.
    pub fn centred_text(text: impl Into<String>, centre: Vec2, size: f32, fill: Colour) -> Self {
        let text = text.into();
        let origin = centre + Vec2::new(-font::width(&text), font::CAP_HEIGHT) * size / 2.0;
        Self::Text { text, origin, size, fill }
    }
}

/// Shapes over a background, back to front, cut off at the edges of `rect`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub rect: Rect,
    pub background: Colour,
    pub shapes: Vec<Shape>,
}
