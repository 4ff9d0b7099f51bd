//! A sheet of steps on A4 pages, two steps to a row. Lengths are in points.

use glam::Vec2;

use super::StepSheet;
use super::sheet::SheetStep;
use crate::Result;
use crate::error::invalid;
use crate::handout::pages::{BOTTOM, COLUMN, FULL, GUTTER, INK, MARGIN, Pages, QUIET, TextRow, height, rows};
use crate::typeset::Weight;

const PICTURE: f32 = 98.0;

impl StepSheet<'_> {
    pub(crate) fn to_pdf(&self) -> Result<Vec<u8>> {
        let mut pages = Pages::default();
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
        Ok(pages.finish(&self.title()))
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
        if tallest > BOTTOM - MARGIN {
            return Err(invalid!("step {} is too long for a page; break it into lines", row[0].1));
        }
        pages.make_room(tallest);
        for (column, ((step, _), text)) in row.iter().zip(&texts).enumerate() {
            let corner = Vec2::new(MARGIN + column as f32 * (COLUMN + GUTTER), pages.top);
            pages.rule(corner, Vec2::X * COLUMN);
            pages.draw(self.picture(step)?, corner + Vec2::Y * (tallest - PICTURE) / 2.0, PICTURE);
            pages.write(text, corner + Vec2::new(PICTURE + 6.0, (tallest - height(text)) / 2.0), width);
        }
        pages.top += tallest;
        Ok(())
    }
}
