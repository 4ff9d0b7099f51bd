//! The moves in their caption style, with the current one marked.

use std::ops::Range;

use glam::Vec2;

use super::band::Band;
use super::ink::Ink;
use super::words::{COUNT_SIZE, GAP, Word, count, words};
use crate::look::CaptionStyle;
use crate::play::{CaptionLine, Script};
use crate::timeline::{Easing, Pose, Time, Timeline};
use crate::typeset::Typeface;
use crate::vector::Shape;

/// From one row of moves to the next, in ems.
pub(super) const ROW_HEIGHT: f32 = 1.5;
/// Fractions of the width to wrap at instead, if that adds no row, so that no move is left alone on the last.
const NARROWER: [f32; 4] = [0.6, 0.7, 0.8, 0.9];
/// How much of its ink a move has before it is made.
pub(super) const AHEAD: f32 = 0.55;
/// How much larger than a row's the one move of the style `move` is.
const BIG: f32 = 2.2;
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
    pub(super) fn new(script: &Script, band: Band, typeface: &Typeface) -> Self {
        let ems = band.ems(band.size) + GAP;
        let mut rows: Vec<Row> = Vec::new();
        for line in script.lines() {
            let widths: Vec<_> =
                words(script, line.steps.clone()).iter().map(|word| (word.step, word.width(typeface))).collect();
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

    fn len(&self) -> usize {
        self.0.len()
    }

    /// How many rows it could fill while this line is on show.
    pub(super) fn wanted_by(&self, line: &CaptionLine, style: CaptionStyle) -> usize {
        let own = self.holding(&line.steps).len();
        match style {
            CaptionStyle::List => self.len(),
            CaptionStyle::Step => own,
            CaptionStyle::Move => 2 * own.min(1),
            CaptionStyle::Table => 0,
        }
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
        let above_done = row.checked_sub(1).map_or(Time::ZERO, |above| timeline.after(self.0[above].steps.end));
        let since = above_done.max(timeline.line_at(time).map_or(Time::ZERO, |line| timeline.line_starts()[line]));
        let fraction = Easing::Smooth
            .apply(time.fraction_between(since, (since + Time::from_seconds(SCROLL_SECONDS)).min(timeline.length())));
        top_for(row.saturating_sub(1)) * (1.0 - fraction) + top_for(row) * fraction
    }

    /// With `is_one_line`, no move stands under the comment of another line.
    pub(super) fn shapes(
        &self,
        pen: &Pen<'_>,
        line: &CaptionLine,
        timeline: &Timeline,
        time: Time,
        is_one_line: bool,
    ) -> Vec<Shape> {
        let (script, band) = (pen.script, pen.band);
        let (own, pitch) = (self.holding(&line.steps), band.size * ROW_HEIGHT);
        let shown = ((band.rect.height as f32 / pitch) as usize).min(if is_one_line { own.len() } else { self.len() });
        // A line that only speaks has no moves to show.
        if shown == 0 || (own.is_empty() && !line.comment.is_empty()) {
            return Vec::new();
        }
        let mut top =
            self.scroll(timeline, time, script.written_step(pen.pose.steps.start.min(line.steps.end - 1)), shown);
        let mut rows = 0..self.len();
        if is_one_line {
            top = top.clamp(own.start as f32, (own.end - shown) as f32);
            rows = own;
        }
        let first_middle = band.corner_of(Vec2::Y * shown as f32 * pitch).y + pitch / 2.0;
        let mut shapes = Vec::new();
        for index in top as usize..rows.end.min(top.ceil() as usize + shown) {
            let slot = index as f32 - top;
            let presence = (1.0 + 2.0 * slot.min(shown as f32 - 1.0 - slot)).clamp(0.0, 1.0);
            let pen = Pen { ink: pen.ink.faded(presence), ..*pen };
            shapes.extend(pen.row(&words(script, self.0[index].steps.clone()), first_middle + slot * pitch));
        }
        shapes
    }
}

/// The move under way, or else the next one of its line, with the count of its trigger.
pub(super) fn big_move(pen: &Pen<'_>, line: &CaptionLine) -> Vec<Shape> {
    let Pen { script, pose, band, typeface, ink } = *pen;
    let beat = script.next_beat(pose.steps.start);
    if beat.is_empty() || beat.start >= line.steps.end {
        return Vec::new();
    }
    let row = typeface.row(&script.spelt(beat.clone()).replace('\'', "′"));
    let size = BIG * band.size * (band.ems(BIG * band.size) / row.width).min(1.0);
    let block = Vec2::new(row.width * size, 2.0 * ROW_HEIGHT * band.size);
    let centre = band.corner_of(block) + block / 2.0;
    let mut shapes = Vec::new();
    if let Some(trigger) = script.trigger_at(beat.start).filter(|trigger| trigger.times > 1) {
        let (count, small) = (typeface.row(&count(trigger, beat.start)), COUNT_SIZE * band.size);
        // It stands clear of the widest usual move, so that it does not jump from one to the next.
        let reach = row.width / 2.0 + (1.4 - row.width).max(0.0) * (1.0 - band.alignment.x.min(1.0 - band.alignment.x));
        let offset = reach * size + (1.0 + count.width / 2.0) * small;
        let side = if band.alignment.x > 0.5 { Vec2::NEG_X } else { Vec2::X };
        shapes.push(ink.write(count, centre + side * offset, small, 1.0));
    }
    shapes.push(ink.write(row, centre, size, if pose.steps == beat { 1.0 } else { AHEAD }));
    shapes
}

/// What writes the moves at one moment.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub script: &'a Script,
    pub pose: &'a Pose,
    pub band: Band,
    pub typeface: &'a Typeface,
    pub ink: Ink,
}

impl Pen<'_> {
    /// `middle` is how far down the picture it stands.
    fn row(&self, words: &[Word<'_>], middle: f32) -> Vec<Shape> {
        let (Self { script, typeface, ink, .. }, size, now) = (*self, self.band.size, self.pose.steps.start);
        let first = if now < script.steps().len() { script.written_step(now) } else { now };
        let current = first..first + self.pose.steps.len();
        // The letters line up with the text above, and the mark reaches out beyond them.
        let overhang = if words.first().is_some_and(|word| word.opening.is_empty()) { GAP / 2.0 } else { 0.0 };
        let width = size * (words.iter().map(|word| word.width(typeface)).sum::<f32>() - overhang - GAP / 2.0);
        let mut left = Vec2::new(self.band.corner_of(Vec2::X * width).x - overhang * size, middle);
        // Takes so many ems, and gives their middle.
        let mut advance = |ems: f32| {
            left.x += ems * size;
            left - Vec2::X * ems * size / 2.0
        };
        let strength = |is_made: bool| if is_made { 1.0 } else { AHEAD };
        let mut shapes = Vec::new();
        for word in words {
            let (opening, centre) = (advance(typeface.width(word.opening)), advance(word.own_width(typeface)));
            let (closing, counted) = (advance(word.closing_width(typeface)), advance(word.count_width(typeface)));
            if current.contains(&word.step) {
                let mark = Vec2::new(word.own_width(typeface) - 0.08, 1.28) * size;
                shapes.push(Shape::Tile {
                    corner: centre - mark / 2.0,
                    size: mark,
                    radius: 0.26 * size,
                    fill: ink.accent,
                });
                shapes.push(Shape::centred_text(typeface.row(&word.text()), centre, size, ink.accent.ink()));
            } else {
                shapes.push(ink.write(typeface.row(&word.text()), centre, size, strength(word.step < first)));
            }
            let of_trigger =
                strength(script.trigger_at(word.step).is_some_and(|trigger| trigger.steps.start < self.pose.steps.end));
            for (text, centre) in [(word.opening, opening), (&word.closing, closing - Vec2::X * 0.14 * size)] {
                shapes.extend((!text.is_empty()).then(|| ink.write(typeface.row(text), centre, size, of_trigger)));
            }
            let count = word.counted.map(|trigger| typeface.row(&count(trigger, now)));
            shapes.extend(count.map(|count| ink.write(count, counted, COUNT_SIZE * size, of_trigger)));
        }
        shapes
    }
}
