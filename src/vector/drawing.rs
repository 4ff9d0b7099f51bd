//! A flat picture as plain data.

use glam::{Mat2, Vec2};
use tiny_skia::Path;

use crate::pixels::{Colour, Rect};

/// Places are in the pixels of the whole picture, from its top left.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A rectangle with rounded corners.
    Tile { corner: Vec2, size: Vec2, radius: f32, fill: Colour },
    /// One row in the bundled font, whose capitals have their middle at `centre`. The columns of
    /// `em` are one em along the row and one em down.
    Text { text: String, centre: Vec2, em: Mat2, fill: Colour },
    /// What a path encloses, grown all round by `rim`, which also rounds its corners. With a rim,
    /// the fill must be opaque.
    Area { path: Path, rim: f32, fill: Colour },
    /// What a path encloses, blurred with these standard deviations across and down.
    Blur { path: Path, spread: Vec2, fill: Colour },
}

impl Shape {
    /// Upright text, `size` pixels to the em.
    pub(crate) fn centred_text(text: impl Into<String>, centre: Vec2, size: f32, fill: Colour) -> Self {
        Self::Text { text: text.into(), centre, em: Mat2::from_diagonal(Vec2::splat(size)), fill }
    }

    pub(super) fn fill(&self) -> Colour {
        let (Self::Tile { fill, .. } | Self::Text { fill, .. } | Self::Area { fill, .. } | Self::Blur { fill, .. }) =
            self;
        *fill
    }
}

/// Shapes over a background, back to front, cut off at the edges of `rect`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub rect: Rect,
    pub background: Colour,
    pub shapes: Vec<Shape>,
}
