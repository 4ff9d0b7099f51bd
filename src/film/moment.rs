//! Everything that decides one frame.

use std::sync::Arc;

use glam::Quat;

use crate::look::{Look, Paint, StickerPaint};
use crate::pixels::{Colour, Rect};
use crate::puzzle::cube::Facelet;
use crate::timeline::Pose;
use crate::vector::{Drawing, GlyphAtlas, font};

/// A film at one time. The window changes its fields to show a cube that is being handled.
#[derive(Debug)]
pub(crate) struct Moment<'a> {
    pub look: &'a Look,
    pub pose: Pose,
    pub paint: Paint<'a>,
    pub view_from_world: Quat,
    pub zoom: f32,
    /// Nothing but the turn changes from this frame to the next, so the rest is worth keeping.
    pub is_steady: bool,
    /// The part of the picture that text leaves to the cube.
    pub area: Rect,
    pub overlays: Vec<Drawing>,
    pub glyphs: Option<Arc<GlyphAtlas>>,
}

impl Moment<'_> {
    /// In cubies.
    pub fn half_cube(&self) -> f32 {
        self.paint.size.get() as f32 / 2.0
    }

    /// How the sticker now at `place` is painted.
    pub fn sticker(&self, place: Facelet) -> StickerPaint {
        self.paint.sticker(self.pose.cube.home(place))
    }

    /// What is written on the sticker now at `place`, and in which colour.
    pub fn label(&self, place: Facelet) -> Option<(String, Colour)> {
        let size = self.paint.size;
        let text = self.look.labels.as_ref()?.text(self.paint.held.facelet(self.pose.cube.home(place), size), size)?;
        let paint = self.sticker(place);
        (paint.presence > 0.0).then(|| (text, paint.colour.ink().faded(paint.presence)))
    }

    /// The em of a label, in cubies.
    pub fn label_size(text: &str) -> f32 {
        (0.66 / font::width(text)).min(0.58)
    }
}
