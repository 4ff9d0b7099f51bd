//! Everything that decides one frame.

use std::sync::Arc;

use glam::{Quat, Vec2};

use crate::look::{Labels, Look, Paint, StickerPaint};
use crate::pixels::{Colour, Patch, Rect};
use crate::puzzle::{Puzzle, State, StickerId, Turn};
use crate::timeline::{Pointer, Pose};
use crate::typeset::{Row, Typeface};
use crate::vector::{Drawing, GlyphAtlas, Shape};

/// The alpha of a plate that the puzzle passes behind.
const PLATE_ALPHA: u8 = 236;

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
    /// How much larger than usual the puzzle is there.
    pub scale: f32,
    /// The picture within its margin.
    pub frame: Rect,
    /// The puzzle may be too large for its area, and then passes behind the text.
    pub is_close_up: bool,
    /// Each clear of the others.
    pub text: Vec<Drawing>,
    /// What text lies on where the puzzle may be behind it.
    pub text_ground: Option<Colour>,
    /// The text is that of a title card, and there is no puzzle.
    pub is_card: bool,
    pub logo: Option<Drawing>,
    /// The background picture.
    pub wallpaper: Option<Arc<Patch>>,
}

/// What it takes to write on the stickers.
#[derive(Clone, Debug)]
pub(crate) struct Lettering {
    pub(super) labels: Labels,
    /// The solved puzzle after undoing the mask's rotation. Its homes are where that rotation
    /// takes each sticker, which is the place that labels it.
    pub(super) unrotated: State,
    pub(super) typeface: Typeface,
    pub glyphs: Arc<GlyphAtlas>,
}

/// What is written on a sticker.
pub(crate) struct Label {
    pub row: Arc<Row>,
    pub ink: Colour,
}

impl Label {
    /// Its em, in the sides of a square sticker: as large as fits.
    pub(crate) fn size(&self) -> f32 {
        (0.66 / self.row.width).min(0.58)
    }
}

impl Moment<'_> {
    pub(crate) fn puzzle(&self) -> Puzzle {
        self.paint.puzzle
    }

    /// The puzzle alone, as large as the frame allows.
    pub(crate) fn bare(self) -> Self {
        Self { text: Vec::new(), is_card: false, logo: None, wallpaper: None, area: self.frame, scale: 1.0, ..self }
    }

    fn is_behind_text(&self) -> bool {
        self.is_close_up && !self.is_card && !self.text.is_empty()
    }

    /// Where the puzzle may be drawn.
    pub(crate) fn bounds(&self) -> Rect {
        if self.is_behind_text() { self.frame } else { self.area }
    }

    /// The text, on plates where the puzzle may be behind it, and then the logo.
    pub(crate) fn overlays(&self) -> Vec<Drawing> {
        let mut overlays = self.text.clone();
        if let (Some(ground), true) = (self.text_ground, self.is_behind_text()) {
            overlays.iter_mut().for_each(|drawing| put_on_plate(drawing, ground));
        }
        overlays.extend(self.logo.clone());
        overlays
    }

    /// How the sticker now at `place` is painted.
    pub(crate) fn sticker(&self, place: StickerId) -> StickerPaint {
        self.paint.sticker(self.pose.state.home(place))
    }

    /// What is written on the sticker now at `place`.
    pub(crate) fn label(&self, place: StickerId) -> Option<Label> {
        let Lettering { labels, unrotated, typeface, .. } = self.lettering?;
        let text = labels.text(unrotated.home(self.pose.state.home(place)), self.puzzle())?;
        let paint = self.sticker(place);
        (paint.presence > 0.0)
            .then(|| Label { row: typeface.row(&text), ink: paint.colour.ink().faded(paint.presence) })
    }
}

/// Puts a plate of the ground's colour under the text, which shows only where the puzzle is behind it.
fn put_on_plate(drawing: &mut Drawing, ground: Colour) {
    let (mut low, mut high, mut size) = (Vec2::MAX, Vec2::MIN, 0.0);
    for shape in &drawing.shapes {
        if let Shape::Text { row, centre, em, fill, .. } = shape
            && fill.opacity() > 0.0
        {
            size = em.x_axis.x;
            let reach = Vec2::new(row.width / 2.0 + 0.45, 0.72) * size;
            (low, high) = (low.min(centre - reach), high.max(centre + reach));
        }
    }
    if size > 0.0 {
        let rect = drawing.rect;
        let corner = low.max(Vec2::new(rect.x as f32, rect.y as f32));
        let end = high.min(Vec2::new(rect.right() as f32, rect.bottom() as f32));
        let fill = ground.with_alpha(PLATE_ALPHA);
        drawing.shapes.insert(0, Shape::Tile { corner, size: end - corner, radius: 0.3 * size, fill });
    }
}
