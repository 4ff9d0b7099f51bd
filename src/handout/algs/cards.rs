//! Flash cards, nine to a sheet of paper: a page of pictures, then one of their answers. Lengths are in points.

use glam::Vec2;

use super::pdf::Pictures;
use super::sheet::{AlgSheet, ShownCase};
use super::text::{CaseText, Type};
use crate::Result;
use crate::handout::pages::{PAGE, Pages, QUIET, rows};

/// 60 by 84 mm. Three rows of them also fit US Letter.
const CARD: Vec2 = Vec2::new(170.0, 238.0);
const ACROSS: usize = 3;
const PICTURE: f32 = 132.0;
/// Printers miss the back of a page by a millimetre or two.
const PADDING: f32 = 14.0;
const MOVES_SIZE: f32 = 13.0;

impl AlgSheet {
    /// For printing on both sides, turned over on the long edge. A case without a picture gets no card.
    pub(crate) fn to_cards(&self, fonts: &Type, pictures: Pictures<'_>) -> Result<Vec<u8>> {
        let cases: Vec<(usize, &ShownCase)> = self.cases.iter().enumerate().filter(|(_, case)| case.is_drawn).collect();
        let (mut pages, room) = (Pages::default(), CARD - 2.0 * PADDING);
        let mut title = rows(&self.title, &fonts.regular, 7.5, QUIET, room.x);
        title.truncate(1);
        for cards in cases.chunks(ACROSS * ACROSS) {
            draw_cutting_lines(&mut pages, cards.len().div_ceil(ACROSS));
            for (place, &(index, _)) in cards.iter().enumerate() {
                let corner = corner_of(place % ACROSS, place / ACROSS);
                pages.draw(pictures(index)?, corner + (CARD - PICTURE) / 2.0, PICTURE);
                pages.write_aligned(&title, corner + Vec2::new(PADDING, room.y), room.x, |_| 0.5);
            }
            pages.end_page();
            for (place, (_, case)) in cards.iter().enumerate() {
                let text = CaseText::fitted(case, fonts, MOVES_SIZE, room)?;
                // The paper is turned over, so left and right change places.
                let corner = corner_of(ACROSS - 1 - place % ACROSS, place / ACROSS);
                text.write(&mut pages, corner + Vec2::new(PADDING, (CARD.y - text.height()) / 2.0));
            }
            pages.end_page();
        }
        Ok(pages.finish(&self.title))
    }
}

fn corner_of(column: usize, row: usize) -> Vec2 {
    (PAGE - ACROSS as f32 * CARD) / 2.0 + CARD * Vec2::new(column as f32, row as f32)
}

/// Only on the front, since lines on the back would never quite meet them.
fn draw_cutting_lines(pages: &mut Pages, rows: usize) {
    for column in 0..=ACROSS {
        pages.rule(corner_of(column, 0), Vec2::Y * CARD * rows as f32);
    }
    for row in 0..=rows {
        pages.rule(corner_of(0, row), Vec2::X * CARD * ACROSS as f32);
    }
}
