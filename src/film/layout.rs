//! Divides the picture between the puzzle and its text, once for the whole film.

use glam::Vec2;

use super::captions::{self, Rows};
use super::text::Band;
use crate::look::{CaptionStyle, Look};
use crate::pixels::{Colour, Rect};
use crate::timeline::{Keyframes, Pose, Time, Timeline};
use crate::vector::{Drawing, Shape, font};

/// Pixels to the em of the moves, as a fraction of the picture's shorter side.
const TEXT_SIZE: f32 = 0.066;
/// A setup of this many moves is called a scramble.
const SCRAMBLE_MOVES: usize = 9;

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub area: Rect,
    title: Band,
    timer: Band,
    comment: Band,
    moves: Band,
    rows: Rows,
    style: CaptionStyle,
    /// The heading and the moves that the opening hold shows.
    pub setup: Option<(&'static str, String)>,
}

impl Layout {
    pub(super) fn new(timeline: &Timeline, keyframes: &Keyframes, look: &Look) -> Self {
        let area = look.margin.inside(look.size);
        let aspect = area.width as f32 / area.height as f32;
        let size = TEXT_SIZE * area.width.min(area.height) as f32;
        let measure = |column, size, most_rows| Self::measure(timeline, keyframes, look, column, size, most_rows);
        let mut layout = measure(area, size, if aspect < 0.8 { 3 } else { 2 });
        let text_height = |layout: &Self| layout.bands().iter().map(|band| band.rect.height).sum::<u32>();
        let is_long = layout.rows.len() > 1 || layout.comment.rect.height as f32 > 2.0 * size;
        if aspect > 1.5 && is_long {
            // Beside the puzzle, long captions take nothing from its height.
            let puzzle = Rect { width: area.width / 2, ..area };
            let column = Rect::between([puzzle.right(), area.y], [area.right() - (0.4 * size) as u32, area.bottom()]);
            layout = measure(column, size, 4);
            layout.stack(area.y + area.height.saturating_sub(text_height(&layout)) / 2, 0, area);
            layout.area = puzzle;
        } else if text_height(&layout) > 0 {
            let spare = area.height.saturating_sub(text_height(&layout) + (0.6 * size) as u32);
            let height = spare.min(area.width * if look.back_view { 2 } else { 1 } * 21 / 20);
            layout.stack(area.y + area.height.saturating_sub(text_height(&layout) + height) / 2, height, area);
        }
        layout
    }

    /// Sizes the bands for a column, without placing them.
    fn measure(
        timeline: &Timeline,
        keyframes: &Keyframes,
        look: &Look,
        column: Rect,
        size: f32,
        most_rows: usize,
    ) -> Self {
        let band = |fraction: f32| Band::across(column, fraction * size);
        let mut layout = Self { area: column, title: band(1.05).fitted(keyframes.titles(), 2), ..Self::default() };
        if look.timer {
            layout.timer = band(1.3).with_height(1.35);
        }
        if look.captions {
            let script = timeline.script();
            let setup = &script.options().setup;
            let heading = if setup.expand().len() < SCRAMBLE_MOVES { "Setup" } else { "Scramble" };
            let has_opening = script.steps().is_empty() || timeline.beat(0).0 > Time::ZERO;
            let is_whole = script.options().stage.is_none() && !script.options().case;
            layout.setup = (has_opening && is_whole && !setup.is_empty()).then(|| (heading, setup.to_string()));
            let comments =
                script.lines().iter().map(|line| &*line.comment).chain(layout.setup.as_ref().map(|_| heading));
            layout.style = look.caption_style;
            // A step's comment may be a few sentences.
            let is_list = look.caption_style == CaptionStyle::List;
            let (comment_size, comment_rows) = if is_list { (0.85, most_rows.min(4)) } else { (0.7, 2 * most_rows) };
            layout.comment = band(comment_size).fitted(comments, comment_rows);
            layout.rows = Rows::new(script, band(1.0).ems(size));
            let for_setup = band(1.0).fitted(layout.setup.iter().map(|(_, moves)| moves.as_str()), most_rows);
            let rows = match look.caption_style {
                CaptionStyle::List => layout.rows.len().min(most_rows) as f32,
                CaptionStyle::Step => layout.rows.longest_line().min(most_rows) as f32,
                CaptionStyle::Move => layout.rows.len().min(1) as f32 * 0.8 * captions::BIG,
            };
            let for_moves = band(1.0).with_height(rows * captions::LEADING);
            layout.moves = if for_setup.rect.height > for_moves.rect.height { for_setup } else { for_moves };
        }
        layout
    }

    fn bands(&self) -> [Band; 4] {
        [self.title, self.timer, self.comment, self.moves]
    }

    /// Places title, timer, an area for the puzzle of `puzzle_height`, comment and moves downwards from `top`.
    fn stack(&mut self, mut top: u32, puzzle_height: u32, area: Rect) {
        self.area.height = puzzle_height;
        for rect in
            [&mut self.title.rect, &mut self.timer.rect, &mut self.area, &mut self.comment.rect, &mut self.moves.rect]
        {
            *rect = Rect { y: top, ..*rect }.intersection(area);
            top += rect.height;
        }
    }

    pub(super) fn overlays(
        &self,
        timeline: &Timeline,
        background: Colour,
        title: &str,
        time: Time,
        pose: &Pose,
    ) -> Vec<Drawing> {
        let is_opening = pose.steps == (0..0);
        let line = timeline.script().line_of(pose.steps.start).or(timeline.script().lines().last());
        let setup = if is_opening { self.setup.as_ref() } else { None };
        let comment = setup.map(|&(heading, _)| heading).or(line.map(|line| &*line.comment)).unwrap_or("");
        let drawings = [
            self.title.draw(background, |ink| self.title.prose(title, ink)),
            self.timer.draw(background, |ink| clock(self.timer, timeline.stopwatch(time), ink)),
            self.comment.draw(background, |ink| self.comment.prose(comment, ink.faded(0.88))),
            self.moves.draw(background, |ink| match setup {
                Some((_, moves)) => self.moves.prose(moves, ink),
                None if self.style == CaptionStyle::Move => {
                    captions::big_move(self.moves, timeline.script(), pose, ink)
                }
                None => self.rows.shapes(self.moves, timeline, time, pose, self.style == CaptionStyle::Step, ink),
            }),
        ];
        drawings.into_iter().flatten().collect()
    }
}

/// Every digit takes the same width, so that the clock does not jitter.
fn clock(band: Band, time: Time, ink: Colour) -> Vec<Shape> {
    let text = crate::value::clock(time.centiseconds());
    let width = |c: char| font::advance(if c.is_ascii_digit() { '0' } else { c }) * band.size;
    let mut pen = band.middle() - Vec2::X * text.chars().map(width).sum::<f32>() / 2.0;
    let place = |c: char| {
        pen.x += width(c);
        Shape::centred_text(c, pen - Vec2::X * width(c) / 2.0, band.size, ink)
    };
    text.chars().map(place).collect()
}
