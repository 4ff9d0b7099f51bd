//! Divides the picture between the puzzle, its text and the logo. The moves have no say in it, so
//! the puzzle stands in the same place throughout a series.

use glam::Vec2;

use super::band::{Alignment, Band};
use super::captions::ROW_HEIGHT;
use super::contents::Contents;
use crate::look::{CaptionStyle, Look, Preset};
use crate::pixels::Rect;
use crate::typeset::{Typeface, is_right_to_left};

/// Sizes of type, as fractions of the shorter side within the margin.
const TITLE: f32 = 0.074;
const TIMER: f32 = 0.085;
const MOVES: f32 = 0.066;
const SHORT_COMMENT: f32 = 0.054;
const SENTENCES: f32 = 0.046;
const CARD: f32 = 0.115;
const THUMBNAIL: f32 = 0.18;
/// Other lengths, in the same unit.
const PADDING: f32 = 0.032;
const LOGO_SIZE: Vec2 = Vec2::new(0.28, 0.085);
/// The room under a title that its rule takes, in ems of the title.
pub(super) const RULE_ROOM: f32 = 0.42;
/// How far down the picture the title of a column ends.
const TITLE_FOOT: f32 = 0.36;
const CENTRED: Alignment = Vec2::splat(0.5);

pub(super) struct Needs<'a> {
    pub look: &'a Look,
    pub contents: &'a Contents<'a>,
    pub regular: &'a Typeface,
    pub bold: &'a Typeface,
    /// Its width over its height.
    pub logo_aspect: Option<f32>,
}

/// What is not shown has an empty band.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// The puzzle's.
    pub area: Rect,
    pub title: Band,
    /// Whether a rule in the accent colour stands under the title, within its band.
    pub has_rule: bool,
    pub timer: Band,
    pub comment: Band,
    pub moves: Band,
    pub card: Band,
    pub logo: Option<Rect>,
}

impl Layout {
    pub(super) fn new(needs: &Needs<'_>) -> Self {
        let area = needs.look.margin.inside(needs.look.size);
        let is_wide = area.width as f32 > 1.5 * area.height as f32;
        let mut layout = match needs.look.preset {
            Some(Preset::Thumbnail) => needs.thumbnail(area),
            _ if is_wide && needs.look.captions => needs.beside(area),
            _ => needs.stacked(area),
        };
        layout.logo = needs.logo(area);
        if !needs.contents.cards.is_empty() {
            let strip = (unit(area) * (LOGO_SIZE.y + PADDING)).ceil() as u32;
            let rect = Rect::between([area.x, area.y + strip], [area.right(), area.bottom().saturating_sub(strip)]);
            layout.card = Band { rect, padding: 0.06 * area.width as f32, ..band(area, area, CARD, CENTRED) };
        }
        for band in [&mut layout.title, &mut layout.timer, &mut layout.comment, &mut layout.moves] {
            band.rect = band.rect.intersection(area);
            if let Some(logo) = layout.logo {
                keep_clear(band, logo);
            }
        }
        layout
    }

    /// The smallest rectangle around all text.
    pub(super) fn text_area(&self) -> Rect {
        let bands = [self.title, self.timer, self.comment, self.moves, self.card];
        bands.iter().fold(Rect::default(), |all, band| all.union(band.rect))
    }
}

fn unit(area: Rect) -> f32 {
    area.width.min(area.height) as f32
}

/// A band as wide as `column` that is still to be given its height and place.
fn band(area: Rect, column: Rect, size: f32, alignment: Alignment) -> Band {
    Band { rect: Rect { height: 0, ..column }, size: size * unit(area), padding: PADDING * unit(area), alignment }
}

/// Places these one under another.
fn stack<const N: usize>(mut top: u32, rects: [&mut Rect; N]) {
    for rect in rects {
        rect.y = top;
        top += rect.height;
    }
}

/// Narrows a band that the logo is in the way of. Its text then stands at the side, as in a page's header.
fn keep_clear(band: &mut Band, logo: Rect) {
    let rect = band.rect;
    if rect.intersection(logo).is_empty() {
        return;
    }
    let is_at_left = logo.x + logo.width / 2 < rect.x + rect.width / 2;
    let (left, right) = if is_at_left { (logo.right(), rect.right()) } else { (rect.x, logo.x) };
    band.rect = Rect::between([left, rect.y], [right, rect.bottom()]);
    if band.alignment.x == CENTRED.x {
        band.alignment.x = if is_at_left { 1.0 } else { 0.0 };
    }
}

impl Needs<'_> {
    /// The puzzle at full height on the left, and a column of text on the right.
    fn beside(&self, area: Rect) -> Layout {
        let puzzle = Rect { width: area.width * 54 / 100, ..area };
        let column = Rect::between([puzzle.right(), area.y], [area.right(), area.bottom()]);
        let side = self.reading_side();
        let band = |size: f32, down: f32| band(area, column, size, Vec2::new(side, down));
        let mut layout =
            Layout { area: puzzle, has_rule: true, timer: self.timer(band(TIMER, 0.5)), ..Layout::default() };
        let has_title = !self.contents.titles.is_empty();
        if has_title {
            layout.title = with_rule(band(TITLE, 1.0).with_rows(2));
        }
        let title_foot = if has_title { (TITLE_FOOT * area.height as f32) as u32 } else { 0 };
        let gap = (0.5 * PADDING * unit(area)) as u32;
        let room = area.height.saturating_sub(title_foot + layout.timer.rect.height + 3 * gap);
        self.share(room, [band(self.comment_size(), 0.0), band(MOVES, 0.0)], 4, &mut layout);
        let above_moves = layout.timer.rect.height + layout.comment.rect.height;
        let top = if has_title {
            (area.y + title_foot).saturating_sub(layout.title.rect.height)
        } else if above_moves == 0 {
            layout.moves.alignment.y = CENTRED.y;
            area.y + area.height.saturating_sub(layout.moves.rect.height) / 2
        } else {
            let usual = above_moves + move_rows(layout.moves, 2).rect.height;
            area.y
                + area
                    .height
                    .saturating_sub(usual)
                    .min(2 * room.saturating_sub(layout.comment.rect.height + layout.moves.rect.height))
                    / 2
        };
        let [mut first_gap, mut second_gap] = [Rect { height: gap, ..column }; 2];
        let Layout { title, timer, comment, moves, .. } = &mut layout;
        stack(
            top,
            [&mut title.rect, &mut first_gap, &mut timer.rect, &mut comment.rect, &mut second_gap, &mut moves.rect],
        );
        layout
    }

    /// Title and timer above the puzzle, and captions below it.
    fn stacked(&self, mut area: Rect) -> Layout {
        let (whole, logo) = (area, self.logo(area));
        let band = |size: f32, down: f32| band(whole, whole, size, Vec2::new(CENTRED.x, down));
        let (is_tall, is_fixed) = ((area.width as f32) < 0.8 * area.height as f32, self.look.preset.is_some());
        let mut layout = Layout { area, has_rule: is_fixed, timer: self.timer(band(TIMER, 0.5)), ..Layout::default() };
        layout.title = if is_fixed && (self.look.captions || !self.contents.titles.is_empty()) {
            with_rule(band(TITLE, 0.5).with_rows(1))
        } else {
            band(TITLE, 0.5).fitted(self.contents.titles.iter().copied(), self.bold, 2)
        };
        if self.look.captions && is_fixed {
            let room = area.height * if is_tall { 33 } else { 31 } / 100;
            self.share(room, [band(self.comment_size(), 0.5), band(MOVES, 0.0)], 3, &mut layout);
            layout.moves.rect.height = room.saturating_sub(layout.comment.rect.height);
        } else if self.look.captions {
            let (comments, rows) = (self.contents.comments.iter().copied(), if is_tall { 3 } else { 2 });
            let comment_rows = if self.look.caption_style == CaptionStyle::List { rows } else { 2 * rows };
            layout.comment = band(self.comment_size(), 0.5).fitted(comments, self.regular, comment_rows);
            layout.moves = move_rows(band(MOVES, 0.5), rows);
        }
        let text_height: u32 =
            [layout.title, layout.timer, layout.comment, layout.moves].iter().map(|it| it.rect.height).sum();
        if text_height == 0 {
            return layout;
        }
        if let Some(logo) = logo.filter(|logo| self.look.captions && logo.y > area.y + area.height / 2) {
            area.height = logo.y - area.y;
        }
        let spare = area.height.saturating_sub(text_height + if is_fixed { 0 } else { (PADDING * unit(whole)) as u32 });
        layout.area.height = spare.min(area.width * if self.look.back_view { 2 } else { 1 } * 21 / 20);
        let top = area.y + area.height.saturating_sub(text_height + layout.area.height) / 2;
        let Layout { title, timer, area, comment, moves, .. } = &mut layout;
        stack(top, [&mut title.rect, &mut timer.rect, area, &mut comment.rect, &mut moves.rect]);
        layout
    }

    /// A large title on the left, and the puzzle on the right.
    fn thumbnail(&self, area: Rect) -> Layout {
        if self.contents.headline.is_none() {
            return Layout { area, ..Layout::default() };
        }
        let is_wide = area.width > area.height;
        let (text, puzzle) = if is_wide {
            let text = Rect { width: area.width * 47 / 100, ..area };
            (text, Rect::between([text.right(), area.y], [area.right(), area.bottom()]))
        } else {
            let text = Rect { height: area.height * 35 / 100, ..area };
            (text, Rect::between([area.x, text.bottom()], [area.right(), area.bottom()]))
        };
        let strip = if self.look.logo.is_some() { (unit(area) * (LOGO_SIZE.y + PADDING)) as u32 } else { 0 };
        let rect = Rect::between([text.x, text.y + strip], [text.right(), text.bottom().saturating_sub(strip)]);
        let alignment = Vec2::new(if is_wide { self.reading_side() } else { CENTRED.x }, CENTRED.y);
        let title = Band { rect, ..band(area, text, THUMBNAIL, alignment) };
        Layout { area: puzzle, title, has_rule: true, ..Layout::default() }
    }

    /// Gives the comments as much of `room` as they need, but for two rows of moves, and the moves the rest.
    fn share(&self, room: u32, [comment, moves]: [Band; 2], most_move_rows: usize, layout: &mut Layout) {
        let most_rows = comment.rows_in(room.saturating_sub(move_rows(moves, 2).rect.height)).max(1);
        layout.comment = comment.fitted(self.contents.comments.iter().copied(), self.regular, most_rows);
        let rows = room.saturating_sub(layout.comment.rect.height) as f32 / (ROW_HEIGHT * moves.size);
        layout.moves = move_rows(moves, (rows as usize).clamp(2, most_move_rows));
    }

    fn timer(&self, band: Band) -> Band {
        if self.look.timer { band.with_height(1.35) } else { band }
    }

    fn comment_size(&self) -> f32 {
        if self.look.caption_style == CaptionStyle::List { SHORT_COMMENT } else { SENTENCES }
    }

    /// The side of a column at which its rows begin.
    fn reading_side(&self) -> f32 {
        let texts = || self.contents.titles.iter().chain(&self.contents.comments).chain(&self.contents.cards);
        if 2 * texts().filter(|text| is_right_to_left(text)).count() > texts().count() { 1.0 } else { 0.0 }
    }

    fn logo(&self, area: Rect) -> Option<Rect> {
        let (logo, aspect) = self.look.logo.as_ref().zip(self.logo_aspect)?;
        let height = unit(area) * LOGO_SIZE.y.min(LOGO_SIZE.x / aspect);
        let [width, height] = [height * aspect, height].map(|side| (side.round() as u32).max(1));
        // It keeps its distance from the edge where no margin does.
        let (whole, inset) = (self.look.size.rect(), (PADDING * unit(area)) as u32);
        let inner = Rect::between([inset; 2], [whole.right(), whole.bottom()].map(|far| far.saturating_sub(inset)));
        let room = area.intersection(inner);
        let x = if logo.is_at_left { room.x } else { room.right().checked_sub(width)? };
        let y = if logo.is_at_top { room.y } else { room.bottom().checked_sub(height)? };
        Some(Rect { x, y, width, height }).filter(|&rect| rect.intersection(whole) == rect)
    }
}

fn with_rule(title: Band) -> Band {
    title.with_height(title.rect.height as f32 / title.size + RULE_ROOM)
}

fn move_rows(moves: Band, rows: usize) -> Band {
    moves.with_height(rows as f32 * ROW_HEIGHT)
}
