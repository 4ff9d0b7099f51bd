//! The text of one moment, as a drawing for each band.

use glam::Vec2;

use super::band::{Band, Prose};
use super::captions::{self, Pen, Rows};
use super::contents::card_parts;
use super::design::Design;
use super::layout::RULE_ROOM;
use super::result;
use super::table::Table;
use crate::look::CaptionStyle;
use crate::pixels::Rect;
use crate::play::CaptionLine;
use crate::timeline::{Card, Pose, Speed, Time, Timeline};
use crate::value;
use crate::vector::{Drawing, Shape};

/// The rule under a title, in its ems.
const RULE: Vec2 = Vec2::new(1.3, 0.11);
/// The size of a card's second line, beside that of its heading.
const SUBHEADING: f32 = 0.45;
/// How much of an end card its heading takes, and the size of a replay's speed beside that of the clock.
const RESULT_SHARE: f32 = 0.38;
const SPEED_SIZE: f32 = 0.5;
/// How much of the title's ink sentences have.
const QUIETER: f32 = 0.9;

/// Where the film stands.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub timeline: &'a Timeline,
    pub time: Time,
    pub pose: &'a Pose,
    pub rows: &'a Rows,
    pub setup: Option<&'a (&'static str, String)>,
    /// It takes the place of all other captions.
    pub table: Option<&'a Table>,
    /// That of a replay.
    pub speed: Option<Speed>,
}

pub(super) fn around_puzzle(design: &Design, title: &str, shown: &Shown<'_>) -> Vec<Drawing> {
    let (layout, Shown { timeline, time, .. }) = (&design.layout, *shown);
    let title = if design.is_thumbnail() { &design.headline } else { title };
    let mut drawings = Vec::new();
    drawings.extend(draw(design, layout.title, |band| heading(design, band, title, "", layout.has_rule)));
    drawings.extend(draw(design, layout.timer, |band| clock(design, band, timeline.stopwatch(time), shown.speed)));
    match shown.table {
        _ if layout.captions.band.rect.is_empty() => {}
        Some(table) => {
            let steps = &shown.pose.steps;
            drawings.extend(table.drawings(design, timeline.line_at(time), [steps.end, steps.start]));
        }
        None => drawings.extend(comment_and_moves(design, shown)),
    }
    drawings
}

fn comment_and_moves(design: &Design, shown: &Shown<'_>) -> Vec<Drawing> {
    let (layout, Shown { timeline, time, .. }) = (&design.layout, *shown);
    let index = timeline.line_at(time);
    let setup = if index.is_none() { shown.setup } else { None };
    let line = timeline.script().lines().get(index.unwrap_or(0));
    let comment = setup.map(|&(heading, _)| heading).or(line.map(|line| &*line.comment)).unwrap_or("");
    let style = design.caption_style();
    let move_rows = match (setup, line) {
        (Some((_, moves)), _) => layout.captions.moves().row_count(moves, design.bold()),
        (None, Some(line)) => shown.rows.wanted_by(line, style),
        (None, None) => 0,
    };
    let division = layout.captions.divide(comment, design.regular(), move_rows);
    let moves = |band: Band| {
        let pen = Pen { script: timeline.script(), pose: shown.pose, band, typeface: design.bold(), ink: design.ink };
        match (setup, line, style) {
            (Some((_, moves)), ..) => prose(design, band, band.fit(moves, design.bold()), 1.0),
            (None, Some(line), CaptionStyle::Move) => captions::big_move(&pen, line),
            (None, Some(line), _) => shown.rows.shapes(&pen, line, timeline, time, style == CaptionStyle::Step),
            (None, None, _) => Vec::new(),
        }
    };
    let comment = draw(design, division.comment, |band| prose(design, band, division.prose, QUIETER));
    comment.into_iter().chain(draw(design, division.moves, moves)).collect()
}

pub(super) fn card(design: &Design, card: &Card, timeline: &Timeline) -> Vec<Drawing> {
    let ((title, subheading), mut band) = (card_parts(&card.text), design.layout.card);
    let mut bars = None;
    if card.is_result && timeline.script().lines().len() > 1 {
        let whole = band.rect;
        band.rect.height = (RESULT_SHARE * whole.height.min(whole.width * 5 / 4) as f32) as u32;
        band.rect.y += whole.height.saturating_sub(whole.width * 5 / 4) / 2;
        let rect =
            Rect::between([whole.x, band.rect.bottom() + (0.25 * band.size) as u32], [whole.right(), whole.bottom()]);
        bars = draw(design, Band { rect, ..band }, |band| result::bars(design, band, timeline));
    }
    draw(design, band, |band| heading(design, band, title, subheading, true)).into_iter().chain(bars).collect()
}

/// The texts that are cut short.
pub(super) fn too_long<'a>(
    design: &'a Design,
    titles: impl Iterator<Item = &'a str>,
    timeline: &'a Timeline,
    rows: &'a Rows,
) -> impl Iterator<Item = &'a str> {
    let layout = &design.layout;
    let is_heading_cut = |band: Band, (title, subheading): (&str, &str), has_rule: bool| {
        !band.rect.is_empty() && fit_heading(design, band, title, subheading, has_rule).iter().any(|it| it.is_cut_short)
    };
    let titles = titles.filter(move |title| is_heading_cut(layout.title, (title, ""), layout.has_rule));
    let cards = timeline.cards().iter().map(|card| card.text.as_str());
    let cards = cards.filter(move |text| is_heading_cut(layout.card, card_parts(text), true));
    let has_prose = !layout.captions.band.rect.is_empty() && design.caption_style() != CaptionStyle::Table;
    let lines = if has_prose { timeline.script().lines() } else { &[] };
    let is_cut = |line: &&CaptionLine| {
        let divide =
            || layout.captions.divide(&line.comment, design.regular(), rows.wanted_by(line, design.caption_style()));
        !line.comment.is_empty() && divide().prose.is_cut_short
    };
    titles.chain(cards).chain(lines.iter().filter(is_cut).map(|line| &*line.comment))
}

fn draw(design: &Design, band: Band, shapes: impl FnOnce(Band) -> Vec<Shape>) -> Option<Drawing> {
    (!band.rect.is_empty()).then(|| Drawing { rect: band.rect, background: design.background(), shapes: shapes(band) })
}

fn prose(design: &Design, band: Band, prose: Prose, strength: f32) -> Vec<Shape> {
    let (top, size) = (band.corner_of(Vec2::Y * prose.height()).y, prose.size);
    band.place(prose, top).map(|(row, centre)| design.ink.write(row, centre, size, strength)).collect()
}

/// The subheading takes at most a third of the band, and the title the rest.
fn fit_heading(design: &Design, band: Band, title: &str, subheading: &str, has_rule: bool) -> [Prose; 2] {
    let part = |height: u32, size: f32| Band { rect: Rect { height, ..band.rect }, size, ..band };
    let below = part(band.rect.height / 3, SUBHEADING * band.size).fit(subheading, design.regular());
    let taken = below.height() + if has_rule { RULE_ROOM * band.size } else { 0.0 };
    [part(band.rect.height.saturating_sub(taken as u32), band.size).fit(title, design.bold()), below]
}

/// A title, then its rule, then any subheading.
fn heading(design: &Design, band: Band, title: &str, subheading: &str, has_rule: bool) -> Vec<Shape> {
    let [title, below] = fit_heading(design, band, title, subheading, has_rule);
    let rule_room = if has_rule && !title.rows.is_empty() { RULE_ROOM * band.size } else { 0.0 };
    let top = band.corner_of(Vec2::Y * (title.height() + rule_room + below.height())).y;
    let (rule_top, size, small) = (top + title.height(), title.size, below.size);
    let mut shapes: Vec<Shape> = band.place(title, top).map(|(row, at)| design.ink.write(row, at, size, 1.0)).collect();
    if rule_room > 0.0 {
        let size = (RULE * band.size).round();
        let corner = Vec2::new(band.corner_of(size).x, rule_top).round();
        shapes.push(Shape::Tile { corner, size, radius: size.y / 2.0, fill: design.ink.accent });
    }
    shapes.extend(band.place(below, rule_top + rule_room).map(|(row, at)| design.ink.write(row, at, small, QUIETER)));
    shapes
}

/// Every digit takes the same width, so that the clock does not jitter.
fn clock(design: &Design, band: Band, time: Time, speed: Option<Speed>) -> Vec<Shape> {
    let (text, typeface) = (value::clock(time.centiseconds()), design.bold());
    let width = |c: char| band.size * typeface.width(&if c.is_ascii_digit() { '0' } else { c }.to_string());
    let block = Vec2::new(text.chars().map(width).sum(), band.rect.height as f32);
    let mut pen = band.corner_of(block) + Vec2::Y * block.y / 2.0;
    let place = |c: char| {
        pen.x += width(c);
        design.ink.write(typeface.row(&c.to_string()), pen - Vec2::X * width(c) / 2.0, band.size, 1.0)
    };
    let mut shapes: Vec<Shape> = text.chars().map(place).collect();
    if let Some(speed) = speed {
        let (row, size) = (typeface.row(&format!("{speed}×")), SPEED_SIZE * band.size);
        let offset = (0.8 + row.width / 2.0) * size;
        pen.x += if band.alignment.x > 0.5 { -block.x - offset } else { offset };
        shapes.push(design.ink.write(row, pen, size, captions::AHEAD));
    }
    shapes
}
