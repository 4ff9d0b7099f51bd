//! The part of the picture that a comment shares with its moves.

use super::band::{Band, Prose};
use super::captions::ROW_HEIGHT;
use crate::pixels::Rect;
use crate::typeset::Typeface;

/// Rows of moves that a long comment must leave room for, and the most that are shown.
const LEAST_ROWS: usize = 2;
const MOST_ROWS: usize = 4;
/// Between comment and moves, in ems of the moves.
const GAP: f32 = 0.2;

/// It is empty where there are no captions.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CaptionArea {
    /// The whole area, with the size of comments. Its alignment is that of comment and moves together.
    pub band: Band,
    /// Pixels to the em of the moves.
    pub move_size: f32,
    /// Where the moves scroll on from line to line they must stay put, so every comment gets this height.
    pub comment_height: Option<u32>,
}

/// The area as one line divides it.
pub(super) struct Division {
    pub comment: Band,
    pub prose: Prose,
    pub moves: Band,
}

impl CaptionArea {
    /// The whole area, with the size of the moves.
    pub(super) fn moves(self) -> Band {
        Band { size: self.move_size, ..self.band }
    }

    /// The pixels that so many rows of moves take, with the gap above them.
    pub(super) fn height_of_rows(self, rows: usize) -> u32 {
        if rows == 0 { 0 } else { self.gap() + self.moves().with_height(rows as f32 * ROW_HEIGHT).rect.height }
    }

    fn gap(self) -> u32 {
        (GAP * self.move_size) as u32
    }

    pub(super) fn divide(self, comment: &str, typeface: &Typeface, move_rows: usize) -> Division {
        let whole = self.band.rect;
        let part =
            |band: Band, y: u32, height: u32| Band { rect: Rect { y, height, ..whole }.intersection(whole), ..band };
        let room = whole.height.saturating_sub(self.height_of_rows(move_rows.min(LEAST_ROWS)));
        let room = self.comment_height.map_or(room, |height| height.min(room));
        let prose = part(self.band, whole.y, room).fit(comment, typeface);
        let above = if self.comment_height.is_some() { room } else { prose.height().ceil() as u32 };
        let fits = |&rows: &usize| above + self.height_of_rows(rows) <= whole.height;
        let below = self.height_of_rows((1..=move_rows.min(MOST_ROWS)).rev().find(fits).unwrap_or(0));
        let top = whole.y + (whole.height.saturating_sub(above + below) as f32 * self.band.alignment.y) as u32;
        let moves = part(self.moves(), top + above + self.gap(), below.saturating_sub(self.gap()));
        Division { comment: part(self.band, top, above), prose, moves }
    }
}
