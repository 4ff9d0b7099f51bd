//! The moves in their caption style, with the current one marked.

use std::ops::Range;

use glam::Vec2;

use super::text::{Band, NARROWER};
use super::words::{COUNT_SIZE, Word, count, words, written_step};
use crate::pixels::Colour;
use crate::play::Script;
use crate::timeline::{Easing, Pose, Time, Timeline};
use crate::vector::{Shape, font};

/// From one row of moves to the next, in ems.
pub(super) const LEADING: f32 = 1.5;
/// How much of its ink a move has before it is made.
const AHEAD: f32 = 0.62;
/// How much larger than a row's the one move of the style `move` is.
pub(super) const BIG: f32 = 2.2;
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
                words(script, line.steps.clone()).iter().map(|word| (word.step, word.width())).collect();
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

    /// The most that one line takes.
    pub(super) fn longest_line(&self) -> usize {
        self.0.chunk_by(|row, next| row.line_start == next.line_start).map(<[Row]>::len).max().unwrap_or(0)
    }

    /// The indices of the rows that hold these steps.
    fn holding(&self, steps: &Range<usize>) -> Range<usize> {
        self.0.partition_point(|row| row.steps.end <= steps.start)
            ..self.0.partition_point(|row| row.steps.start < steps.end)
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

    /// With `is_one_line`, no move stands under the comment of another line.
    pub(super) fn shapes(
        &self,
        band: Band,
        timeline: &Timeline,
        time: Time,
        pose: &Pose,
        is_one_line: bool,
        ink: Colour,
    ) -> Vec<Shape> {
        let (script, pitch) = (timeline.script(), band.size * LEADING);
        let shown = ((band.rect.height as f32 / pitch) as usize).min(self.len());
        let Some(line) = script.line_of(pose.steps.start).or(script.lines().last()) else { return Vec::new() };
        let own = self.holding(&line.steps);
        // A line that only speaks has no moves to show.
        if shown == 0 || (own.is_empty() && (is_one_line || !line.comment.is_empty())) {
            return Vec::new();
        }
        let mut top =
            self.scroll(timeline, time, written_step(script, pose.steps.start.min(line.steps.end - 1)), shown);
        let mut rows = 0..self.len();
        if is_one_line {
            top = top.clamp(own.start as f32, own.end.saturating_sub(shown).max(own.start) as f32);
            rows = own;
        }
        let mut shapes = Vec::new();
        for index in top as usize..rows.end.min(top.ceil() as usize + shown) {
            let slot = index as f32 - top;
            let presence = (1.0 + 2.0 * slot.min(shown as f32 - 1.0 - slot)).clamp(0.0, 1.0);
            let middle = band.middle() + Vec2::Y * (slot - (shown as f32 - 1.0) / 2.0) * pitch;
            let pen = Pen { script, pose, size: band.size, ink, presence };
            shapes.extend(pen.row(&words(script, self.0[index].steps.clone()), middle));
        }
        shapes
    }
}

/// The move under way, or else the next one of its line, with the count of its trigger.
pub(super) fn big_move(band: Band, script: &Script, pose: &Pose, ink: Colour) -> Vec<Shape> {
    let beat = script.next_beat(pose.steps.start);
    if beat.is_empty() {
        return Vec::new();
    }
    let (text, size) = (script.spelt(beat.clone()), BIG * band.size);
    let size = size.min(size * band.ems(size) / font::width(&text));
    let mut shapes = Vec::new();
    if let Some(trigger) = script.trigger_at(beat.start).filter(|trigger| trigger.times > 1) {
        let (count, small) = (count(trigger, beat.start), COUNT_SIZE * band.size);
        let offset = font::width(&text).max(1.4) * size / 2.0 + (1.0 + font::width(&count) / 2.0) * small;
        shapes.push(Shape::centred_text(count, band.middle() + Vec2::X * offset, small, ink));
    }
    shapes.push(Shape::centred_text(
        text,
        band.middle(),
        size,
        if pose.steps == beat { ink } else { ink.faded(AHEAD) },
    ));
    shapes
}

struct Pen<'a> {
    script: &'a Script,
    pose: &'a Pose,
    size: f32,
    ink: Colour,
    /// How far its row has scrolled into sight.
    presence: f32,
}

impl Pen<'_> {
    fn row(&self, words: &[Word<'_>], middle: Vec2) -> Vec<Shape> {
        let now = self.pose.steps.start;
        let first = if now < self.script.steps().len() { written_step(self.script, now) } else { now };
        let current = first..first + self.pose.steps.len();
        let mut left = middle - Vec2::X * self.size * words.iter().map(Word::width).sum::<f32>() / 2.0;
        // Takes so many ems, and gives their middle.
        let mut advance = |ems: f32| {
            left.x += ems * self.size;
            left - Vec2::X * ems * self.size / 2.0
        };
        let mut shapes = Vec::new();
        for word in words {
            let faded = |is_made: bool| self.ink.faded(self.presence * if is_made { 1.0 } else { AHEAD });
            let (opening, centre) = (advance(font::width(word.opening)), advance(word.own_width()));
            let (closing, counted) = (advance(word.closing_width()), advance(word.count_width()));
            let mut fill = faded(word.step < first);
            if current.contains(&word.step) {
                let mark = Vec2::new(word.own_width() - 0.08, 1.28) * self.size;
                shapes.push(Shape::Tile {
                    corner: centre - mark / 2.0,
                    size: mark,
                    radius: 0.26 * self.size,
                    fill: self.ink,
                });
                fill = self.ink.ink();
            }
            shapes.push(Shape::centred_text(&word.text, centre, self.size, fill));
            let trigger = self.script.trigger_at(word.step);
            let of_trigger = faded(trigger.is_some_and(|trigger| trigger.steps.start <= now));
            for (text, centre) in [(word.opening, opening), (&word.closing, closing - Vec2::X * 0.14 * self.size)] {
                shapes.extend((!text.is_empty()).then(|| Shape::centred_text(text, centre, self.size, of_trigger)));
            }
            let small = COUNT_SIZE * self.size;
            shapes.extend(
                word.counted.map(|trigger| Shape::centred_text(count(trigger, now), counted, small, of_trigger)),
            );
        }
        shapes
    }
}
