//! A sheet on A4 pages, two cases to a row. Lengths are in points.

use glam::Vec2;

use super::sheet::{AlgSheet, ShownCase};
use super::text::{CaseText, Type};
use crate::Result;
use crate::diagram::Diagram;
use crate::handout::pages::{BOTTOM, COLUMN, FULL, GUTTER, INK, MARGIN, Pages, QUIET, height, rows};

const PICTURE: f32 = 56.0;
const TEXT_LEFT: f32 = PICTURE + 7.0;
const MOVES_SIZE: f32 = 10.5;
/// Above and below a case.
const PADDING: f32 = 3.0;
/// What a heading may take, on the page of its first row.
const HEADING_ROOM: f32 = 64.0;

/// Makes the picture of the case with this index.
pub(super) type Pictures<'a> = &'a mut dyn FnMut(usize) -> Result<Diagram>;

struct Printer<'a> {
    pages: Pages,
    /// Of the page that is being filled, from 1.
    number: usize,
    title: &'a str,
    fonts: &'a Type,
}

impl AlgSheet {
    /// Pictures are asked for one by one, so that only those of one page are held.
    pub(crate) fn to_pdf(&self, fonts: &Type, pictures: Pictures<'_>) -> Result<Vec<u8>> {
        let mut printer = Printer { pages: Pages::default(), number: 1, title: &self.title, fonts };
        printer.pages.paragraph(rows(&self.title, &fonts.bold, 18.0, INK, FULL));
        printer.pages.paragraph(rows(&self.subtitle(), &fonts.regular, 8.5, QUIET, FULL));
        printer.pages.top += 4.0;
        for group in self.groups() {
            for (index, row) in group.cases.chunks(2).enumerate() {
                printer.add_row(if index == 0 { group.name } else { "" }, row, pictures)?;
            }
        }
        printer.end_page();
        Ok(printer.pages.finish(&self.title))
    }
}

impl Printer<'_> {
    fn add_row(&mut self, heading: &str, row: &[(usize, &ShownCase)], pictures: Pictures<'_>) -> Result<()> {
        let room = Vec2::new(COLUMN - TEXT_LEFT, BOTTOM - MARGIN - HEADING_ROOM);
        let texts = row.iter().map(|(_, case)| CaseText::fitted(case, self.fonts, MOVES_SIZE, room));
        let texts: Vec<CaseText> = texts.collect::<Result<_>>()?;
        let tallest = texts.iter().map(CaseText::height).fold(PICTURE, f32::max) + 2.0 * PADDING;
        let mut heading = rows(heading, &self.fonts.bold, 12.0, INK, FULL);
        heading.truncate(3);
        let above = if heading.is_empty() { 0.0 } else { 7.0 };
        if self.pages.top + above + height(&heading) + tallest > BOTTOM {
            self.end_page();
        } else {
            self.pages.top += above;
        }
        self.pages.paragraph(heading);
        for (column, (&(index, case), text)) in row.iter().zip(&texts).enumerate() {
            let corner = Vec2::new(MARGIN + column as f32 * (COLUMN + GUTTER), self.pages.top);
            self.pages.rule(corner, Vec2::X * COLUMN);
            if case.is_drawn {
                self.pages.draw(pictures(index)?, corner + Vec2::Y * PADDING, PICTURE);
            }
            let spare = (PICTURE - text.height()).max(0.0);
            text.write(&mut self.pages, corner + Vec2::new(TEXT_LEFT, PADDING + spare.min(8.0) / 2.0));
        }
        self.pages.top += tallest;
        Ok(())
    }

    fn end_page(&mut self) {
        let corner = Vec2::new(MARGIN, BOTTOM + 6.0);
        let footer = |text: &str| rows(text, &self.fonts.regular, 7.5, QUIET, FULL - 40.0);
        self.pages.write(&footer(self.title).into_iter().take(1).collect::<Vec<_>>(), corner, FULL - 40.0);
        self.pages.write_aligned(&footer(&self.number.to_string()), corner, FULL, |_| 1.0);
        self.pages.end_page();
        self.number += 1;
    }
}
