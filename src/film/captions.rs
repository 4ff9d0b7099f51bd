//! The moves as scrolling rows, with the current one marked.

use std::ops::Range;

use glam::Vec2;

use super::text::{Band, NARROWER};
use crate::pixels::Colour;
use crate::play::{Motion, Script};
use crate::timeline::{Easing, Pose, Time, Timeline};
use crate::vector::{Shape, font};

/// From one row of moves to the next, in ems.
pub(super) const LEADING: f32 = 1.5;
/// Between two moves, in ems: room for the mark around the current one.
const GAP: f32 = 0.56;
const SCROLL_SECONDS: f64 = 0.22;

#[derive(Clone, Debug)]
struct Row {
    steps: Range<usize>,
    /// The row at which its line of the script begins.
    line_start: usize,
}

/// Every line of the script starts a row, unless it holds only pauses.
#[derive(Clone, Debug, Default)]
pub(super) struct Rows(Vec<Row>);

/// Each of `steps` that is a move, with its text.
fn words(script: &Script, steps: Range<usize>) -> impl Iterator<Item = (usize, String)> {
    steps.filter_map(|step| match script.steps()[step].motion {
        Motion::Turn(_, written) => Some((step, written.to_string())),
        Motion::Pause(_) => None,
    })
}

/// The step that starts each row, where moves of these widths fill rows of `ems`.
fn row_starts(widths: &[(usize, f32)], ems: f32) -> Vec<usize> {
    let mut room = 0.0;
    let starts_row = |&(step, width): &(usize, f32)| {
        let overflows = width > room;
        room = if overflows { ems } else { room } - width;
        overflows.then_some(step)
    };
    widths.iter().filter_map(starts_row).collect()
}

impl Rows {
    pub(super) fn new(script: &Script, ems: f32) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        for line in script.lines() {
            let widths: Vec<_> =
                words(script, line.steps.clone()).map(|(step, word)| (step, font::width(&word) + GAP)).collect();
            let full = row_starts(&widths, ems);
            let mut narrower = NARROWER.into_iter().map(|fraction| row_starts(&widths, fraction * ems));
            let starts = narrower.find(|even| even.len() == full.len()).unwrap_or(full.clone());
            // The last row stays under its comment through the pauses that end the line.
            let ends = starts.iter().skip(1).copied().chain([line.steps.end]);
            let line_start = rows.len();
            rows.extend(starts.iter().zip(ends).map(|(&start, end)| Row { steps: start..end, line_start }));
        }
        Self(rows)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The row at the top of the band, which is between two rows while they scroll.
    fn scroll(&self, timeline: &Timeline, time: Time, step: usize, shown: usize) -> f32 {
        // The comment stands above the band, so no row of an earlier line may come between them.
        let top_for = |row: usize| row.saturating_sub((shown - 1) / 2).max(self.0[row].line_start) as f32;
        let row = self.0.partition_point(|row| row.steps.end <= step).min(self.len() - 1);
        let since = row.checked_sub(1).map_or(Time::ZERO, |above| timeline.after(self.0[above].steps.end));
        let fraction = Easing::Smooth
            .apply(time.fraction_between(since, (since + Time::from_seconds(SCROLL_SECONDS)).min(timeline.length())));
        top_for(row.saturating_sub(1)) * (1.0 - fraction) + top_for(row) * fraction
    }

    pub(super) fn shapes(&self, band: Band, timeline: &Timeline, time: Time, pose: &Pose, ink: Colour) -> Vec<Shape> {
        let (size, pitch) = (band.size, band.size * LEADING);
        let shown = ((band.rect.height as f32 / pitch) as usize).min(self.len());
        if shown == 0 {
            return Vec::new();
        }
        let top = self.scroll(timeline, time, pose.steps.start, shown);
        let mut shapes = Vec::new();
        for (index, row) in self.0.iter().enumerate().take(top.ceil() as usize + shown).skip(top as usize) {
            let slot = index as f32 - top;
            let presence = (1.0 + 2.0 * slot.min(shown as f32 - 1.0 - slot)).clamp(0.0, 1.0);
            let words: Vec<_> = words(timeline.script(), row.steps.clone()).collect();
            let ems: f32 = words.iter().map(|(_, word)| font::width(word) + GAP).sum();
            let mut pen = band.middle() + Vec2::new(-ems * size / 2.0, (slot - (shown as f32 - 1.0) / 2.0) * pitch);
            for (step, word) in words {
                let cell = Vec2::new(font::width(&word) + GAP, 1.28) * size;
                let centre = pen + Vec2::X * cell.x / 2.0;
                pen.x += cell.x;
                let fill = if pose.steps.contains(&step) {
                    let mark = cell - Vec2::X * 0.08 * size;
                    shapes.push(Shape::Tile {
                        corner: centre - mark / 2.0,
                        size: mark,
                        radius: 0.26 * size,
                        fill: ink,
                    });
                    ink.ink()
                } else {
                    ink.faded(presence * if step < pose.steps.start { 1.0 } else { 0.62 })
                };
                shapes.push(Shape::centred_text(word, centre, size, fill));
            }
        }
        shapes
    }
}
