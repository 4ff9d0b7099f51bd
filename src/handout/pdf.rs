//! A sheet of steps on A4 pages, two steps to a row. Lengths are in points.

use std::sync::Arc;

use glam::Vec2;

use super::StepSheet;
use super::sheet::SheetStep;
use crate::Result;
use crate::error::invalid;
use crate::pixels::{Colour, Rect};
use crate::typeset::{Paragraph, Row, Typeface, Weight};
use crate::vector::pdf::{Document, Placed};
use crate::vector::{Drawing, Shape};

const PAGE: Vec2 = Vec2::new(595.0, 842.0);
const MARGIN: f32 = 36.0;
/// US Letter is this much shorter, and should lose nothing.
const FOOT: f32 = 50.0;
const GUTTER: f32 = 14.0;
const FULL: f32 = PAGE.x - 2.0 * MARGIN;
const COLUMN: f32 = (FULL - GUTTER) / 2.0;
const PICTURE: f32 = 98.0;
/// From one row of text to the next, in ems.
const LEADING: f32 = 1.35;
const INK: Colour = Colour::hex(0x1b1e24);
const QUIET: Colour = Colour::hex(0x5a6170);
const RULE: Colour = Colour::hex(0xdcdfe5);

/// A row of text, with its size and colour.
type TextRow = (Arc<Row>, f32, Colour);

struct Pages {
    document: Document,
    pictures: Vec<Placed>,
    shapes: Vec<Shape>,
    /// How far down the page is filled.
    top: f32,
}

impl StepSheet<'_> {
    pub(crate) fn to_pdf(&self) -> Result<Vec<u8>> {
        let mut pages = Pages { document: Document::new(PAGE), pictures: Vec::new(), shapes: Vec::new(), top: MARGIN };
        let typeface = |weight| self.steps[0].segment.typeface(weight);
        pages.paragraph(rows(&self.title(), typeface(Weight::Bold), 17.0, INK, FULL));
        pages.paragraph(rows(&self.setup().unwrap_or_default(), typeface(Weight::Regular), 10.0, QUIET, FULL));
        pages.top += 6.0;
        let numbered: Vec<(&SheetStep, usize)> = self.steps.iter().zip(1..).collect();
        for section in numbered.chunk_by(|_, (next, _)| next.heading.is_empty()) {
            if !section[0].0.heading.is_empty() {
                // A heading stays with its first row.
                pages.make_room(30.0 + PICTURE);
                pages.top += 8.0;
                pages.paragraph(rows(section[0].0.heading, typeface(Weight::Bold), 13.0, INK, FULL));
                pages.top += 2.0;
            }
            for row in section.chunks(2) {
                self.add_row(&mut pages, row)?;
            }
        }
        pages.end_page();
        Ok(pages.document.finish(&self.title()))
    }

    fn add_row(&self, pages: &mut Pages, row: &[(&SheetStep<'_>, usize)]) -> Result<()> {
        let width = COLUMN - PICTURE - 6.0;
        let text = |&(step, number): &(&SheetStep, usize)| {
            let words =
                rows(&format!("{number}. {}", step.words), step.segment.typeface(Weight::Regular), 8.5, QUIET, width);
            [words, rows(&step.moves, step.segment.typeface(Weight::Bold), 11.5, INK, width)].concat()
        };
        let texts: Vec<Vec<TextRow>> = row.iter().map(text).collect();
        let tallest = texts.iter().map(|text| height(text) + 8.0).fold(PICTURE, f32::max);
        if tallest > PAGE.y - 2.0 * MARGIN - FOOT {
            return Err(invalid!("step {} is too long for a page; break it into lines", row[0].1));
        }
        pages.make_room(tallest);
        for (column, ((step, _), text)) in row.iter().zip(&texts).enumerate() {
            let corner = Vec2::new(MARGIN + column as f32 * (COLUMN + GUTTER), pages.top);
            pages.shapes.push(Shape::Tile { corner, size: Vec2::new(COLUMN, 0.5), radius: 0.0, fill: RULE });
            let (size, drawings) = self.picture(step)?.into_drawings();
            let scale = PICTURE / size.width().max(size.height()) as f32;
            let origin = corner + Vec2::Y * (tallest - scale * size.height() as f32) / 2.0;
            pages.pictures.extend(drawings.into_iter().map(|drawing| Placed { drawing, origin, scale }));
            pages.write(text, corner + Vec2::new(PICTURE + 6.0, (tallest - height(text)) / 2.0), width);
        }
        pages.top += tallest;
        Ok(())
    }
}

fn rows(text: &str, typeface: &Typeface, size: f32, ink: Colour, width: f32) -> Vec<TextRow> {
    Paragraph::new(text, typeface).rows(width / size).into_iter().map(|row| (row, size, ink)).collect()
}

fn height(rows: &[TextRow]) -> f32 {
    rows.iter().map(|(_, size, _)| size * LEADING).sum()
}

impl Pages {
    fn paragraph(&mut self, rows: Vec<TextRow>) {
        for row in rows.chunks(1) {
            self.make_room(height(row));
            self.write(row, Vec2::new(MARGIN, self.top), FULL);
            self.top += height(row);
        }
    }

    fn write(&mut self, rows: &[TextRow], mut corner: Vec2, width: f32) {
        for (row, size, ink) in rows {
            let indent = if row.is_right_to_left { width - row.width * size } else { 0.0 };
            let centre = corner + Vec2::X * indent + Vec2::new(row.width, LEADING) * size / 2.0;
            self.shapes.push(Shape::centred_text(row.clone(), centre, *size, *ink));
            corner.y += size * LEADING;
        }
    }

    fn make_room(&mut self, height: f32) {
        if self.top + height > PAGE.y - MARGIN - FOOT {
            self.end_page();
        }
    }

    fn end_page(&mut self) {
        let rect = Rect { x: 0, y: 0, width: PAGE.x as u32, height: PAGE.y as u32 };
        let drawing = Drawing { rect, background: Colour::TRANSPARENT, shapes: std::mem::take(&mut self.shapes) };
        self.pictures.push(Placed { drawing, origin: Vec2::ZERO, scale: 1.0 });
        self.document.add_page(&std::mem::take(&mut self.pictures));
        self.top = MARGIN;
    }
}
