//! The caption style `table`: a row for every line, which stays in its place and fills in.

use glam::Vec2;

use super::band::Band;
use super::captions::AHEAD;
use super::contents::scramble_of;
use super::design::Design;
use super::ink::Ink;
use super::words::words;
use crate::pixels::Rect;
use crate::timeline::{Split, Timeline};
use crate::typeset::Typeface;
use crate::vector::{Drawing, Shape};

/// More lines than this are shown a page at a time, and of more moves only the first.
pub(super) const MOST_LINES: usize = 12;
const MOST_STEPS: usize = 80;
/// The height of a row in ems: with its moves under its title, and without them.
const FULL_ROW: f32 = 2.7;
const SHORT_ROW: f32 = 1.55;
/// Type is no smaller than this fraction of the picture's shorter side, as long as anything can be left out instead.
const LEAST_TYPE: f32 = 0.026;
/// In ems: the least width, the room at each side, each column of figures, and what a title needs beside those.
const LEAST_WIDTH: f32 = 14.0;
const INSET: f32 = 0.55;
const COLUMNS: [f32; 3] = [4.9, 3.9, 5.0];
const TITLE_ROOM: f32 = 8.6;
/// Between two moves, in their ems, and the least that they are shrunk to: in one row, and then in two.
const MOVE_GAP: f32 = 0.4;
const SMALLEST_MOVES: [f32; 2] = [0.62, 0.55];

#[derive(Clone, Debug)]
pub(super) struct Table {
    scramble: Option<Row>,
    /// One for each line of the script.
    lines: Vec<Row>,
}

#[derive(Clone, Debug)]
struct Row {
    title: String,
    /// Each with its step.
    moves: Vec<(usize, String)>,
    /// The step after its last.
    end: usize,
    split: Option<Split>,
}

impl Table {
    pub(super) fn new(timeline: &Timeline, has_splits: bool) -> Self {
        let (script, mut lines) = (timeline.script(), Vec::new());
        for line in script.lines() {
            let shown = words(script, line.steps.start..line.steps.end.min(line.steps.start + MOST_STEPS));
            let moves =
                shown.iter().map(|word| (word.step, format!("{}{}{}", word.opening, word.text(), word.closing)));
            let split = has_splits.then(|| timeline.split(line.steps.clone()));
            lines.push(Row { title: line.comment.to_string(), moves: moves.collect(), end: line.steps.end, split });
        }
        let scramble = scramble_of(timeline).map(|(heading, moves)| {
            let moves = moves.split(' ').take(MOST_STEPS).map(|word| (0, word.replace('\'', "′"))).collect();
            Row { title: heading.to_owned(), moves, end: 0, split: None }
        });
        Self { scramble, lines }
    }

    /// A drawing for each row, so that those which stay as they are need not be drawn again. `line` is
    /// the one on show, and `begun` and `done` count steps.
    pub(super) fn drawings(&self, design: &Design, line: Option<usize>, [begun, done]: [usize; 2]) -> Vec<Drawing> {
        let (band, lines) = (design.layout.captions.band, design.layout.table_lines.clamp(1, MOST_LINES));
        // One more row holds the scramble, or where rows are short, the moves of the line on show.
        let (size, has_moves) = type_size(design, lines + 1);
        let pitch = (if has_moves { FULL_ROW } else { SHORT_ROW } * size) as u32;
        let top = band.corner_of(Vec2::Y * ((lines as u32 + 1) * pitch) as f32).y as u32;
        let pen = |slot: u32, is_lit: bool| {
            let (x, width) = (band.rect.x + band.padding as u32, band.ems(1.0) as u32);
            let rect = Rect { x, y: top + slot * pitch, width, height: pitch };
            RowPen { design, rect, size, has_moves, is_lit, begun, done }
        };
        let first = line.unwrap_or(0) / lines * lines;
        let page = self.lines.iter().enumerate().skip(first).take(lines).map(|(index, row)| (row, Some(index) == line));
        let scramble = self.scramble.iter().filter(|_| has_moves).map(|row| (row, false));
        let mut drawings = Vec::new();
        for (slot, (row, is_on_show)) in (0..).zip(scramble.chain(page)) {
            let pen = pen(slot, is_on_show && done < row.end);
            drawings.push(pen.drawing(pen.shapes(row)));
        }
        if let Some(row) = line.map_or(self.scramble.as_ref(), |line| self.lines.get(line)).filter(|_| !has_moves) {
            let pen = pen(lines as u32, false);
            drawings.push(pen.drawing(pen.moves(row, SHORT_ROW / 2.0)));
        }
        drawings.retain(|drawing| !drawing.rect.is_empty());
        drawings
    }
}

/// Pixels to the em of a table with so many rows, and whether each has room for its moves.
fn type_size(design: &Design, rows: usize) -> (f32, bool) {
    let (band, legible) = (design.layout.captions.band, LEAST_TYPE * design.shorter_side());
    let with_all_columns = (band.ems(1.0) - 1.0) / (TITLE_ROOM + COLUMNS.iter().sum::<f32>());
    let widest = band.size.min(with_all_columns.max(legible)).min(band.ems(1.0) / LEAST_WIDTH);
    let [full, short] = [FULL_ROW, SHORT_ROW].map(|ems| widest.min(band.rect.height as f32 / (ems * rows as f32)));
    if full >= legible { (full, true) } else { (short, false) }
}

struct RowPen<'a> {
    design: &'a Design,
    rect: Rect,
    size: f32,
    has_moves: bool,
    is_lit: bool,
    begun: usize,
    done: usize,
}

impl RowPen<'_> {
    fn drawing(&self, shapes: Vec<Shape>) -> Drawing {
        Drawing { rect: self.rect, background: self.design.background(), shapes }
    }

    fn ink(&self) -> Ink {
        let ink = self.design.ink;
        if self.is_lit { Ink { text: ink.accent.ink(), outline: None, ..ink } } else { ink }
    }

    /// With a `side` of 0 the text begins at `place`, and with 1 it ends there.
    fn write(&self, text: &str, typeface: &Typeface, place: Vec2, side: f32, size: f32, strength: f32) -> Shape {
        let row = typeface.row(text);
        let centre = place + Vec2::X * (0.5 - side) * row.width * size;
        self.ink().write(row, centre, size, strength)
    }

    fn shapes(&self, row: &Row) -> Vec<Shape> {
        let Self { design, rect, size, .. } = *self;
        let (corner, whole) =
            (Vec2::new(rect.x as f32, rect.y as f32), Vec2::new(rect.width as f32, rect.height as f32));
        let mut shapes = vec![if self.is_lit {
            Shape::Tile { corner, size: whole, radius: 0.35 * size, fill: design.ink.accent }
        } else {
            let rule = Vec2::new(whole.x, (0.04 * size).max(1.0).round());
            Shape::Tile { corner: corner + whole - rule, size: rule, radius: 0.0, fill: design.ink.text.faded(0.16) }
        }];
        let middle = corner.y + if self.has_moves { 0.8 * size } else { whole.y / 2.0 };
        let mut right = corner.x + whole.x - INSET * size;
        let is_done = self.done >= row.end;
        for (text, ems, typeface) in row.split.map(|split| self.figures(split)).unwrap_or_default().into_iter().rev() {
            if is_done && row.split.is_some_and(|split| split.moves > 0) {
                shapes.push(self.write(&text, typeface, Vec2::new(right, middle), 1.0, size, 1.0));
            }
            right -= ems * size;
        }
        let place = Rect::between([rect.x, (middle - 0.8 * size) as u32], [right as u32, (middle + 0.8 * size) as u32]);
        let title = Band { rect: place, size, padding: INSET * size, alignment: Vec2::new(0.0, 0.5) };
        let (prose, strength) =
            (title.fit_in_one_row(&row.title, design.bold()), if is_done || self.is_lit { 1.0 } else { AHEAD });
        let (title_size, top) = (prose.size, middle - prose.height() / 2.0 + 0.05 * size);
        shapes
            .extend(title.place(prose, top).map(|(text, centre)| self.ink().write(text, centre, title_size, strength)));
        if self.has_moves {
            shapes.extend(self.moves(row, 1.95));
        }
        shapes
    }

    /// As many as there is room for, from the left, each with its column's width.
    fn figures(&self, split: Split) -> Vec<(String, f32, &Typeface)> {
        let (regular, bold) = (self.design.regular(), self.design.bold());
        let moves = (split.moves_in_words(), COLUMNS[0], regular);
        let Some(clock) = split.clock() else { return vec![moves] };
        let clock = (if split.is_estimate { format!("~{clock}") } else { clock }, COLUMNS[1], bold);
        let tps = (split.tps().map(|tps| format!("{tps:.1} TPS")).unwrap_or_default(), COLUMNS[2], regular);
        let room = self.rect.width as f32 / self.size - TITLE_ROOM;
        match room {
            // An estimate is made from the moves, so its pace would say nothing.
            _ if room >= COLUMNS.iter().sum() && !split.is_estimate => vec![moves, clock, tps],
            _ if room >= COLUMNS[0] + COLUMNS[1] => vec![moves, clock],
            _ => vec![clock],
        }
    }

    /// With splits they appear as they are made. Without, those to come stand back. `down` is in ems.
    fn moves(&self, row: &Row, down: f32) -> Vec<Shape> {
        let mut pen = Vec2::new(self.rect.x as f32, self.rect.y as f32) + Vec2::new(INSET, down) * self.size;
        let (typeface, right) = (self.design.regular(), self.rect.right() as f32 - INSET * self.size);
        let ems: f32 = row.moves.iter().map(|(_, text)| typeface.width(text) + MOVE_GAP).sum();
        let (left, fitting) = (pen.x, (right - pen.x) / ems);
        let mut wraps = fitting < SMALLEST_MOVES[0] * self.size;
        let size = if wraps { SMALLEST_MOVES[1] * self.size } else { fitting.min(0.92 * self.size) };
        let (may_overflow, mut shapes) = (wraps, Vec::new());
        pen.y -= if wraps { 0.55 * size } else { 0.0 };
        for (step, text) in &row.moves {
            let is_made = *step < self.begun || row.end == 0;
            if !is_made && row.split.is_some() {
                break;
            }
            let mut is_last = may_overflow && pen.x + (typeface.width(text) + 1.5) * size > right;
            if is_last && std::mem::take(&mut wraps) {
                (pen, is_last) = (Vec2::new(left, pen.y + 1.1 * size), false);
            }
            shapes.push(self.write(
                if is_last { "…" } else { text },
                typeface,
                pen,
                0.0,
                size,
                if is_made { 0.9 } else { AHEAD },
            ));
            if is_last {
                break;
            }
            pen.x += (typeface.width(text) + MOVE_GAP) * size;
        }
        shapes
    }
}
