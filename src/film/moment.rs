//! Everything that decides one frame.

use std::sync::Arc;

use glam::Quat;

use crate::look::{Labels, Look, Paint, StickerPaint};
use crate::pixels::{Colour, Rect};
use crate::puzzle::{Puzzle, State, StickerId, Turn};
use crate::timeline::{Pointer, Pose};
use crate::vector::{Drawing, GlyphAtlas, font};

/// A film at one time. The player changes its fields to show a puzzle that is being handled.
#[derive(Debug)]
pub(crate) struct Moment<'a> {
    pub look: &'a Look,
    pub pose: Pose,
    pub paint: Paint<'a>,
    pub lettering: Option<&'a Lettering>,
    /// The turns that get an arrow, and the pieces that get one to their homes.
    pub next_turns: Vec<Turn>,
    pub pointers: &'a [Pointer],
    pub view_from_world: Quat,
    pub zoom: f32,
    /// Nothing but the turn changes from this frame to the next, so the rest is worth keeping.
    pub is_steady: bool,
    /// The part of the picture that text leaves to the puzzle.
    pub area: Rect,
    /// The picture within its margin.
    pub frame: Rect,
    /// The puzzle may be too large for its area, and then passes behind the text.
    pub is_close_up: bool,
    /// Each clear of the others.
    pub text: Vec<Drawing>,
}

/// What it takes to write on the stickers.
#[derive(Clone, Debug)]
pub(crate) struct Lettering {
    pub(super) labels: Labels,
    /// The solved puzzle after undoing the mask's rotation. Its homes are where that rotation
    /// takes each sticker, which is the place that labels it.
    pub(super) unrotated: State,
    pub glyphs: Arc<GlyphAtlas>,
}

/// What is written on a sticker.
pub(crate) struct Label {
    pub text: String,
    pub ink: Colour,
}

impl Label {
    /// Its em, in the sides of a square sticker: as large as fits.
    pub(crate) fn size(&self) -> f32 {
        (0.66 / font::width(&self.text)).min(0.58)
    }
}

impl Moment<'_> {
    pub(crate) fn puzzle(&self) -> Puzzle {
        self.paint.puzzle
    }

    pub(crate) fn is_behind_text(&self) -> bool {
        self.is_close_up && !self.text.is_empty()
    }

    /// Where the puzzle may be drawn.
    pub(crate) fn bounds(&self) -> Rect {
        if self.is_behind_text() { self.frame } else { self.area }
    }

    /// The text, on cards where the puzzle may be behind it.
    pub(crate) fn overlays(&self) -> Vec<Drawing> {
        let text = self.text.iter().cloned();
        if self.is_behind_text() { text.map(super::text::on_card).collect() } else { text.collect() }
    }

    /// How the sticker now at `place` is painted.
    pub(crate) fn sticker(&self, place: StickerId) -> StickerPaint {
        self.paint.sticker(self.pose.state.home(place))
    }

    /// What is written on the sticker now at `place`.
    pub(crate) fn label(&self, place: StickerId) -> Option<Label> {
        let Lettering { labels, unrotated, .. } = self.lettering?;
        let text = labels.text(unrotated.home(self.pose.state.home(place)), self.puzzle())?;
        let paint = self.sticker(place);
        (paint.presence > 0.0).then(|| Label { text, ink: paint.colour.ink().faded(paint.presence) })
    }
}
