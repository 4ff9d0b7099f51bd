//! Bands of the picture that hold text.

use std::sync::Arc;

use glam::Vec2;

use crate::notation::with_primes;
use crate::pixels::Rect;
use crate::typeset::{Paragraph, Row, Typeface};

/// From one row of prose to the next, in ems.
const LEADING: f32 = 1.25;
/// Room above and below the rows, in ems, for accents and tall scripts.
const HEADROOM: f32 = 0.3;
/// The sizes that text which does not fit is tried at.
const SHRINKING: [f32; 5] = [1.0, 0.9, 0.8, 0.7, 0.6];
/// No more characters could ever fit.
const MOST_SHOWN: usize = 1200;

/// Where rows stand in a band that has room to spare: at 0 to the left or the top, at 1 to the right or the bottom.
pub(super) type Alignment = Vec2;

/// A rectangle for text of one size.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Band {
    pub rect: Rect,
    /// Pixels to the em.
    pub size: f32,
    /// Pixels at each side that the text keeps out of.
    pub padding: f32,
    pub alignment: Alignment,
}

/// Rows of prose, as they fit a band.
pub(super) struct Prose {
    pub rows: Vec<Arc<Row>>,
    pub size: f32,
    pub is_cut_short: bool,
}

impl Prose {
    pub(super) fn height(&self) -> f32 {
        height_of(self.rows.len()) * self.size
    }
}

/// In ems.
fn height_of(rows: usize) -> f32 {
    if rows == 0 { 0.0 } else { rows as f32 * LEADING + HEADROOM }
}

fn paragraph<'a>(text: &str, typeface: &'a Typeface) -> Paragraph<'a> {
    let end = text.char_indices().nth(MOST_SHOWN).map_or(text.len(), |(at, _)| at);
    Paragraph::new(&with_primes(&text[..end]), typeface)
}

impl Band {
    pub(super) fn with_height(self, ems: f32) -> Self {
        Self { rect: Rect { height: (ems * self.size).ceil() as u32, ..self.rect }, ..self }
    }

    pub(super) fn with_rows(self, rows: usize) -> Self {
        self.with_height(height_of(rows))
    }

    /// How many rows of prose so many pixels hold.
    fn rows_in(self, height: u32) -> usize {
        ((height as f32 / self.size - HEADROOM) / LEADING) as usize
    }

    /// Tall enough for the longest of `texts`, up to `most_rows`.
    pub(super) fn fitted<'a>(
        self,
        texts: impl Iterator<Item = &'a str>,
        typeface: &Typeface,
        most_rows: usize,
    ) -> Self {
        let mut rows = 0;
        for text in texts {
            rows = rows.max(self.row_count(text, typeface));
            if rows >= most_rows {
                break;
            }
        }
        self.with_rows(rows.min(most_rows))
    }

    pub(super) fn row_count(self, text: &str, typeface: &Typeface) -> usize {
        paragraph(text, typeface).row_count(self.ems(self.size))
    }

    /// The width that text may take, in ems of `size`.
    pub(super) fn ems(self, size: f32) -> f32 {
        (self.rect.width as f32 - 2.0 * self.padding) / size
    }

    /// The top left corner of a block of this size, where it is aligned.
    pub(super) fn corner_of(self, block: Vec2) -> Vec2 {
        let Rect { x, y, width, height } = self.rect;
        let room = Vec2::new(width as f32 - 2.0 * self.padding, height as f32);
        Vec2::new(x as f32 + self.padding, y as f32) + (room - block) * self.alignment
    }

    /// Text that does not fit is shrunk, and in the end cut short.
    pub(super) fn fit(self, text: &str, typeface: &Typeface) -> Prose {
        self.fit_in(|size| Self { size, ..self }.rows_in(self.rect.height + 1).max(1), text, typeface)
    }

    pub(super) fn fit_in_one_row(self, text: &str, typeface: &Typeface) -> Prose {
        self.fit_in(|_| 1, text, typeface)
    }

    /// `room` is how many rows there may be of each size.
    fn fit_in(self, room: impl Fn(f32) -> usize, text: &str, typeface: &Typeface) -> Prose {
        let paragraph = paragraph(text, typeface);
        let fits = |&size: &f32| {
            paragraph.has_room_for_words(self.ems(size)) && paragraph.row_count(self.ems(size)) <= room(size)
        };
        let sizes = SHRINKING.map(|fraction| fraction * self.size);
        let size = sizes.into_iter().find(fits).unwrap_or(sizes[sizes.len() - 1]);
        let mut rows = paragraph.even_rows(self.ems(size));
        let is_cut_short = rows.len() > room(size);
        if is_cut_short {
            rows = paragraph.rows(self.ems(size));
            rows.truncate(room(size));
            rows[room(size) - 1] = paragraph.cut_short(&rows[room(size) - 1]);
        }
        Prose { rows, size, is_cut_short }
    }

    /// Each row with the middle of its capitals, where the prose begins at `top`.
    pub(super) fn place(self, prose: Prose, top: f32) -> impl Iterator<Item = (Arc<Row>, Vec2)> {
        prose.rows.into_iter().enumerate().map(move |(index, row)| {
            let width = row.width * prose.size;
            let y = top + (HEADROOM / 2.0 + (index as f32 + 0.5) * LEADING - 0.05) * prose.size;
            (row, Vec2::new(self.corner_of(Vec2::X * width).x + width / 2.0, y))
        })
    }
}
