//! What the views that lie flat have in common: the net, and the top view of algorithm sheets.

use glam::{UVec2, Vec2};

use crate::film::Label;
use crate::look::{Scheme, StickerPaint, Style};
use crate::pixels::{Colour, Rect};
use crate::puzzle::StickerId;

/// How much of its area a plan fills at zoom 1.
pub(super) const FILL: f32 = 0.96;

// Lengths are in cubies.
pub(super) const STICKER_BORDER: f32 = 0.045;
const STICKERLESS_BORDER: f32 = 0.016;
pub(super) const HIGHLIGHT_WIDTH: f32 = 0.12;
pub(super) const STICKER_RADIUS: f32 = 0.12;

/// Where a plan is drawn, and what is on each sticker.
#[derive(Clone, Copy)]
pub(crate) struct PlanStyle<'a> {
    pub area: Rect,
    pub zoom: f32,
    pub style: Style,
    pub body: Colour,
    /// With a colour for each face.
    pub scheme: Scheme,
    pub paint: &'a dyn Fn(StickerId) -> StickerPaint,
    pub label: &'a dyn Fn(StickerId) -> Option<Label>,
}

impl PlanStyle<'_> {
    /// The pixels for each unit at which something of `extent` units fits.
    pub(super) fn scale_for(&self, extent: Vec2) -> f32 {
        (Vec2::new(self.area.width as f32, self.area.height as f32) / extent).min_element() * FILL * self.zoom
    }

    pub(super) fn middle(&self) -> Vec2 {
        UVec2::new(self.area.x + self.area.right(), self.area.y + self.area.bottom()).as_vec2() / 2.0
    }

    /// The plastic around each sticker.
    pub(super) fn border(&self) -> f32 {
        if self.style == Style::Stickerless { STICKERLESS_BORDER } else { STICKER_BORDER }
    }
}
