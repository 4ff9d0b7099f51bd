//! Bands of the picture that hold text.

use glam::Vec2;

use crate::pixels::{Colour, Rect};
use crate::vector::{Drawing, Shape, font};

/// From one row of prose to the next, in ems.
const LEADING: f32 = 1.3;
/// Fractions of the width to wrap at instead, if that adds no row: rows of even length read better
/// than full ones with a stray word under them.
pub(super) const NARROWER: [f32; 4] = [0.6, 0.7, 0.8, 0.9];
/// What text stands on where the background could be anything.
const CARD: Colour = Colour::hex(0x14171c).with_alpha(225);
/// The alpha of a card that the puzzle passes behind.
const CARD_OVER_PUZZLE: u8 = 236;

/// The part of a title or comment that could ever fit.
pub(super) fn shown(text: &str) -> impl Iterator<Item = char> {
    text.chars().take(600)
}

/// Puts a card of the background's colour under the text, which shows only where the puzzle is behind it.
pub(super) fn on_card(mut drawing: Drawing) -> Drawing {
    let (mut low, mut high, mut size) = (Vec2::MAX, Vec2::MIN, 0.0);
    for shape in &drawing.shapes {
        if let Shape::Text { text, centre, em, fill } = shape
            && fill.opacity() > 0.0
        {
            size = em.x_axis.x;
            let reach = Vec2::new(font::width(text) / 2.0 + 0.45, 0.72) * size;
            (low, high) = (low.min(centre - reach), high.max(centre + reach));
        }
    }
    // On any other background it has its card already.
    if drawing.background.is_opaque() && size > 0.0 {
        let rect = drawing.rect;
        let corner = low.max(Vec2::new(rect.x as f32, rect.y as f32));
        let end = high.min(Vec2::new(rect.right() as f32, rect.bottom() as f32));
        let fill = drawing.background.with_alpha(CARD_OVER_PUZZLE);
        drawing.shapes.insert(0, Shape::Tile { corner, size: end - corner, radius: 0.3 * size, fill });
    }
    drawing
}

/// A rectangle for text of one size.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Band {
    pub rect: Rect,
    /// Pixels to the em.
    pub size: f32,
}

impl Band {
    /// A band as wide as `column` that is still to be given its height and place.
    pub(super) fn across(column: Rect, size: f32) -> Self {
        Self { rect: Rect { height: 0, ..column }, size }
    }

    pub(super) fn with_height(self, ems: f32) -> Self {
        Self { rect: Rect { height: (ems * self.size).ceil() as u32, ..self.rect }, ..self }
    }

    /// Tall enough for the longest of `texts`, up to `most_rows`.
    pub(super) fn fitted<'a>(self, texts: impl Iterator<Item = &'a str>, most_rows: usize) -> Self {
        let rows = texts.map(|text| self.rows(text, self.size).len()).max().unwrap_or(0).min(most_rows);
        self.with_height(if rows == 0 { 0.0 } else { rows as f32 * LEADING + 0.3 })
    }

    /// The width that text may take, in ems of `size`.
    pub(super) fn ems(self, size: f32) -> f32 {
        (self.rect.width as f32 - self.size) / size
    }

    pub(super) fn middle(self) -> Vec2 {
        Vec2::new(self.rect.x as f32, self.rect.y as f32)
            + Vec2::new(self.rect.width as f32, self.rect.height as f32) / 2.0
    }

    fn rows(self, text: &str, size: f32) -> Vec<String> {
        let text: String = shown(text).collect();
        let rows = font::wrap(&text, self.ems(size));
        if rows.len() <= 1 {
            return rows;
        }
        let narrower = NARROWER.map(|fraction| fraction * self.ems(size)).into_iter();
        let words = |rows: &[String]| rows.iter().map(|row| row.split(' ').count()).sum::<usize>();
        let mut even = narrower.map(|ems| font::wrap(&text, ems));
        even.find(|even| even.len() == rows.len() && words(even) == words(&rows)).unwrap_or(rows.clone())
    }

    /// Centred rows of `text`. Text that does not fit is shrunk, and in the end cut short.
    pub(super) fn prose(self, text: &str, ink: Colour) -> Vec<Shape> {
        let room = |size: f32| ((self.rect.height as f32 / (size * LEADING)) as usize).max(1);
        let fits = |&size: &f32| self.rows(text, size).len() <= room(size);
        let size =
            [1.0, 0.9, 0.8, 0.7].map(|fraction| fraction * self.size).into_iter().find(fits).unwrap_or(0.6 * self.size);
        let mut rows = self.rows(text, size);
        if rows.len() > room(size) {
            rows.truncate(room(size));
            rows[room(size) - 1].pop();
            rows[room(size) - 1].push('…');
        }
        let first = (1.0 - rows.len() as f32) / 2.0;
        let centre = |index: usize| self.middle() + Vec2::Y * (first + index as f32) * LEADING * size;
        rows.into_iter().enumerate().map(|(index, row)| Shape::centred_text(row, centre(index), size, ink)).collect()
    }

    /// Draws what `write` makes with an ink that suits the background.
    pub(super) fn draw(self, background: Colour, write: impl FnOnce(Colour) -> Vec<Shape>) -> Option<Drawing> {
        if self.rect.is_empty() {
            return None;
        }
        let mut shapes = write(if background.is_opaque() { background } else { CARD }.ink());
        if !background.is_opaque() && !shapes.is_empty() {
            let size = Vec2::new(self.rect.width as f32, self.rect.height as f32) - Vec2::new(0.4, 0.1) * self.size;
            shapes.insert(
                0,
                Shape::Tile { corner: self.middle() - size / 2.0, size, radius: 0.35 * self.size, fill: CARD },
            );
        }
        Some(Drawing { rect: self.rect, background, shapes })
    }
}
