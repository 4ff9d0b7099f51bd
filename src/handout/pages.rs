//! A4 pages, as pictures and rows of text are put on them. Lengths are in points.

use std::sync::Arc;

use glam::Vec2;

use crate::diagram::Diagram;
use crate::pixels::{Colour, Rect};
use crate::typeset::{Paragraph, Row, Typeface};
use crate::vector::pdf::{Document, Placed};
use crate::vector::{Drawing, Shape};

pub(super) const PAGE: Vec2 = Vec2::new(595.0, 842.0);
pub(super) const MARGIN: f32 = 36.0;
/// Where text must end. US Letter is 50 points shorter, and should lose nothing.
pub(super) const BOTTOM: f32 = PAGE.y - MARGIN - 50.0;
pub(super) const GUTTER: f32 = 14.0;
pub(super) const FULL: f32 = PAGE.x - 2.0 * MARGIN;
pub(super) const COLUMN: f32 = (FULL - GUTTER) / 2.0;
pub(super) const INK: Colour = Colour::hex(0x1b1e24);
pub(super) const QUIET: Colour = Colour::hex(0x5a6170);
const RULE: Colour = Colour::hex(0xdcdfe5);
/// From one row of text to the next, in ems.
const LEADING: f32 = 1.35;

/// A row of text, with its size and colour.
pub(super) type TextRow = (Arc<Row>, f32, Colour);

pub(super) fn rows(text: &str, typeface: &Typeface, size: f32, ink: Colour, width: f32) -> Vec<TextRow> {
    Paragraph::new(text, typeface).rows(width / size).into_iter().map(|row| (row, size, ink)).collect()
}

pub(super) fn height(rows: &[TextRow]) -> f32 {
    rows.iter().map(|(_, size, _)| size * LEADING).sum()
}

pub(super) struct Pages {
    document: Document,
    pictures: Vec<Placed>,
    shapes: Vec<Shape>,
    /// How far down the page is filled.
    pub top: f32,
}

impl Default for Pages {
    fn default() -> Self {
        Self { document: Document::new(PAGE), pictures: Vec::new(), shapes: Vec::new(), top: MARGIN }
    }
}

impl Pages {
    /// Across the whole page, and on over the next if need be.
    pub(super) fn paragraph(&mut self, rows: Vec<TextRow>) {
        for row in rows.chunks(1) {
            self.make_room(height(row));
            self.write(row, Vec2::new(MARGIN, self.top), FULL);
            self.top += height(row);
        }
    }

    pub(super) fn write(&mut self, rows: &[TextRow], corner: Vec2, width: f32) {
        self.write_aligned(rows, corner, width, |row| f32::from(row.is_right_to_left));
    }

    /// `align` gives 0 for a row at the left of `width`, and 1 for one at its right.
    pub(super) fn write_aligned(
        &mut self,
        rows: &[TextRow],
        mut corner: Vec2,
        width: f32,
        align: impl Fn(&Row) -> f32,
    ) {
        for (row, size, ink) in rows {
            let indent = align(row) * (width - row.width * size);
            let centre = corner + Vec2::X * indent + Vec2::new(row.width, LEADING) * size / 2.0;
            self.shapes.push(Shape::centred_text(row.clone(), centre, *size, *ink));
            corner.y += size * LEADING;
        }
    }

    /// A thin line, across or down.
    pub(super) fn rule(&mut self, from: Vec2, length: Vec2) {
        self.shapes.push(Shape::Tile { corner: from, size: length.max(Vec2::splat(0.5)), radius: 0.0, fill: RULE });
    }

    /// As large as fits a square, in its middle.
    pub(super) fn draw(&mut self, picture: Diagram, corner: Vec2, side: f32) {
        let (size, drawings) = picture.into_drawings();
        let size = Vec2::new(size.width() as f32, size.height() as f32);
        let scale = side / size.max_element();
        let origin = corner + (side - scale * size) / 2.0;
        self.pictures.extend(drawings.into_iter().map(|drawing| Placed { drawing, origin, scale }));
    }

    pub(super) fn make_room(&mut self, height: f32) {
        if self.top + height > BOTTOM {
            self.end_page();
        }
    }

    pub(super) fn end_page(&mut self) {
        let rect = Rect { x: 0, y: 0, width: PAGE.x as u32, height: PAGE.y as u32 };
        let drawing = Drawing { rect, background: Colour::TRANSPARENT, shapes: std::mem::take(&mut self.shapes) };
        self.pictures.push(Placed { drawing, origin: Vec2::ZERO, scale: 1.0 });
        self.document.add_page(&std::mem::take(&mut self.pictures));
        self.top = MARGIN;
    }

    /// Every page must have been ended.
    pub(super) fn finish(self, title: &str) -> Vec<u8> {
        self.document.finish(title)
    }
}
