//! A flat picture as plain data.

use std::sync::Arc;

use glam::{Mat2, Vec2};
use tiny_skia::Path;

use crate::pixels::{Colour, Patch, Rect};
use crate::typeset::Row;

/// How far the outline of text reaches out from its letters, in ems.
pub(super) const OUTLINE: f32 = 0.07;

/// Places are in the pixels of the whole picture, from its top left.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A rectangle with rounded corners.
    Tile { corner: Vec2, size: Vec2, radius: f32, fill: Colour },
    /// One row, whose capitals have their middle at `centre`. The columns of `em` are one em along
    /// the row and one em down. An outline keeps it legible on any ground.
    Text { row: Arc<Row>, centre: Vec2, em: Mat2, fill: Colour, outline: Option<Colour> },
    /// Pixels, such as a logo's, at their own place.
    Picture(Arc<Patch>),
    /// What a path encloses, grown all round by `rim`, which also rounds its corners. With a rim,
    /// the fill must be opaque.
    Area { path: Path, rim: f32, fill: Colour },
    /// What a path encloses, blurred with these standard deviations across and down.
    Blur { path: Path, spread: Vec2, fill: Colour },
}

impl Shape {
    /// Upright text, `size` pixels to the em.
    pub(crate) fn centred_text(row: Arc<Row>, centre: Vec2, size: f32, fill: Colour) -> Self {
        Self::Text { row, centre, em: Mat2::from_diagonal(Vec2::splat(size)), fill, outline: None }
    }

    pub(super) fn fill(&self) -> Colour {
        match self {
            Self::Tile { fill, .. } | Self::Text { fill, .. } | Self::Area { fill, .. } | Self::Blur { fill, .. } => {
                *fill
            }
            Self::Picture(_) => Colour::WHITE,
        }
    }
}

/// Shapes over a background, back to front, cut off at the edges of `rect`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub rect: Rect,
    pub background: Colour,
    pub shapes: Vec<Shape>,
}
