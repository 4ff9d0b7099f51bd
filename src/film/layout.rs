//! Divides the picture between the puzzle, its text and the logo. The moves have no say in it, so
//! the puzzle stands in the same place throughout a series.

use glam::Vec2;

use super::band::{Alignment, Band};
use super::caption_area::CaptionArea;
use super::contents::Contents;
use crate::look::{CaptionStyle, Look, Preset};
use crate::pixels::Rect;
use crate::typeset::{Typeface, is_right_to_left};

/// Sizes of type, as fractions of the shorter side within the margin.
const TITLE: f32 = 0.08;
const TIMER: f32 = 0.085;
const CARD: f32 = 0.125;
const THUMBNAIL: f32 = 0.18;
/// Those of comment and moves: where the picture is tall or wide, and where text takes from the puzzle's height.
const ROOMY_CAPTIONS: [f32; 2] = [0.056, 0.078];
const TIGHT_CAPTIONS: [f32; 2] = [0.05, 0.066];
/// Other lengths, in the same unit.
const PADDING: f32 = 0.032;
const LOGO_SIZE: Vec2 = Vec2::new(0.28, 0.085);
/// The room under a title that its rule takes, in ems of the title.
pub(super) const RULE_ROOM: f32 = 0.42;
/// The height of a preset's title above the puzzle, in its ems: one row, or two at the least size.
const FIXED_TITLE: f32 = 1.7;
/// How far down the picture the title of a column ends.
const TITLE_FOOT: f32 = 0.37;
/// How much of its height a preset gives to the captions under the puzzle.
const CAPTION_SHARE: f32 = 0.3;
/// The same for a table.
const TABLE_SHARE: f32 = 0.42;
/// Between text that has room around it, the puzzle needs none of its own.
const SNUG: f32 = 1.07;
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
    /// The puzzle reaches the very edges of that.
    pub is_snug: bool,
    pub title: Band,
    /// Whether a rule in the accent colour stands under the title, within its band.
    pub has_rule: bool,
    pub timer: Band,
    pub captions: CaptionArea,
    /// How many lines a table has room for.
    pub table_lines: usize,
    pub card: Band,
    pub logo: Option<Rect>,
}

impl Layout {
    pub(super) fn new(needs: &Needs<'_>) -> Self {
        let area = needs.look.margin.inside(needs.look.size);
        let is_wide = area.width as f32 > if needs.look.has_table() { 1.15 } else { 1.5 } * area.height as f32;
        let mut layout = match needs.look.preset {
            Some(Preset::Thumbnail) => needs.thumbnail(area),
            _ if is_wide && needs.look.has_table() => needs.beside_table(area),
            _ if is_wide && needs.look.captions => needs.beside(area),
            _ => needs.stacked(area),
        };
        layout.table_lines = needs.contents.table_lines;
        layout.logo = layout.logo.or(needs.logo(needs.contents.logo_area.unwrap_or(area)));
        if !needs.contents.cards.is_empty() {
            let strip = logo_strip(area);
            let rect = Rect::between([area.x, area.y + strip], [area.right(), area.bottom().saturating_sub(strip)]);
            layout.card = Band { rect, padding: 0.06 * area.width as f32, ..band(area, area, CARD, CENTRED) };
        }
        for band in [&mut layout.title, &mut layout.timer, &mut layout.captions.band] {
            band.rect = band.rect.intersection(area);
        }
        if let Some(logo) = layout.logo {
            keep_beside(&mut layout.title, logo);
            keep_beside(&mut layout.timer, logo);
            keep_above_or_below(&mut layout.captions.band.rect, logo);
            keep_above_or_below(&mut layout.card.rect, logo);
        }
        layout
    }

    /// How much larger than usual the puzzle is within its area.
    pub(super) fn scale(&self) -> f32 {
        if self.is_snug { SNUG } else { 1.0 }
    }

    /// The smallest rectangle around all text.
    pub(super) fn text_area(&self) -> Rect {
        let bands = [self.title, self.timer, self.captions.band, self.card];
        bands.iter().fold(Rect::default(), |all, band| all.union(band.rect))
    }
}

/// The height that a logo takes at the top or the bottom of an area.
pub(super) fn logo_strip(area: Rect) -> u32 {
    (unit(area) * (LOGO_SIZE.y + PADDING)).ceil() as u32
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

/// Title and timer meet in the middle of one row.
fn put_side_by_side(title: &mut Band, timer: &mut Band) {
    let row = Rect { height: timer.rect.height, ..title.rect };
    title.rect = Rect { width: row.width * 52 / 100, ..row };
    timer.rect = Rect::between([title.rect.right(), row.y], [row.right(), row.bottom()]);
    (title.alignment.x, timer.alignment.x) = (1.0, 0.0);
}

/// Narrows a band that the logo is in the way of. Its text then stands at the side, as in a page's header.
fn keep_beside(band: &mut Band, logo: Rect) {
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

/// Shortens a rectangle that the logo is in the way of.
fn keep_above_or_below(rect: &mut Rect, logo: Rect) {
    if !rect.intersection(logo).is_empty() {
        let is_above = logo.y + logo.height / 2 < rect.y + rect.height / 2;
        let (top, bottom) = if is_above { (logo.bottom(), rect.bottom()) } else { (rect.y, logo.y) };
        *rect = Rect::between([rect.x, top], [rect.right(), bottom]);
    }
}

impl Needs<'_> {
    /// The puzzle at full height on the left, and a column of text on the right.
    fn beside(&self, area: Rect) -> Layout {
        let puzzle = Rect { width: area.width * 54 / 100, ..area };
        let column = Rect::between([puzzle.right(), area.y], [area.right(), area.bottom()]);
        let side = self.reading_side();
        let band = |size: f32, down: f32| band(area, column, size, Vec2::new(side, down));
        let (mut title, mut timer) = (band(TITLE, 1.0), self.timer(band(TIMER, 0.5)));
        let has_head = self.look.timer || !self.contents.titles.is_empty();
        if !self.contents.titles.is_empty() {
            title = with_rule(title.with_rows(2));
        }
        let mut captions = self.captions(|size| band(size, if has_head { 0.0 } else { 0.5 }), ROOMY_CAPTIONS, 4);
        let title_foot = if has_head { (TITLE_FOOT * area.height as f32) as u32 } else { 0 };
        let top = area.y + title_foot.saturating_sub(title.rect.height);
        stack(top, [&mut title.rect, &mut timer.rect, &mut captions.band.rect]);
        captions.band.rect.height = area.bottom().saturating_sub(captions.band.rect.y);
        Layout { area: puzzle, title, has_rule: true, timer, captions, ..Layout::default() }
    }

    /// The puzzle on the left under its title and timer, and a table at full height on the right.
    fn beside_table(&self, area: Rect) -> Layout {
        let mut puzzle = Rect { width: area.width / 2, ..area };
        let column = Rect::between([puzzle.right(), area.y], [area.right(), area.bottom()]);
        let mut title = band(area, puzzle, TITLE, CENTRED).fitted(self.contents.titles.iter().copied(), self.bold, 2);
        let mut timer = self.timer(band(area, puzzle, TIMER, CENTRED));
        puzzle.height = area.height.saturating_sub(title.rect.height + timer.rect.height);
        stack(area.y, [&mut title.rect, &mut timer.rect, &mut puzzle]);
        let table = Band { rect: column, ..band(area, column, ROOMY_CAPTIONS[0], CENTRED) };
        let captions = CaptionArea { band: table, ..CaptionArea::default() };
        Layout { area: puzzle, is_snug: true, title, timer, captions, ..Layout::default() }
    }

    /// Title and timer above the puzzle, and captions below it. A preset keeps room for them whatever they say.
    fn stacked(&self, whole: Rect) -> Layout {
        let band = |size: f32| band(whole, whole, size, CENTRED);
        let is_tall = (whole.width as f32) < 0.8 * whole.height as f32;
        // A table leaves no room to keep.
        let is_fixed = self.look.preset.is_some() && !self.look.has_table();
        let mut title = if is_fixed && (self.look.captions || !self.contents.titles.is_empty()) {
            with_rule(band(TITLE).with_height(FIXED_TITLE))
        } else {
            band(TITLE).fitted(self.contents.titles.iter().copied(), self.bold, 2)
        };
        let (sizes, rows) = if is_tall { (ROOMY_CAPTIONS, 3) } else { (TIGHT_CAPTIONS, 2) };
        let (mut timer, mut captions) = (self.timer(band(TIMER)), self.captions(band, sizes, rows));
        captions.band.rect.height = match (self.look.captions, is_fixed) {
            (false, _) => 0,
            _ if self.look.has_table() => (TABLE_SHARE * whole.height as f32) as u32,
            (true, true) => (CAPTION_SHARE * whole.height as f32) as u32,
            (true, false) => captions.band.rect.height + captions.height_of_rows(rows),
        };
        let mut logo = if self.contents.logo_area.is_some() { None } else { self.logo(whole) };
        let shares_row = self.look.has_table() && logo.is_none() && !title.rect.is_empty() && self.look.timer;
        if shares_row {
            put_side_by_side(&mut title, &mut timer);
        }
        let head_height = title.rect.height + if shares_row { 0 } else { timer.rect.height };
        let text_height = head_height + captions.band.rect.height;
        if text_height == 0 {
            return Layout { area: whole, ..Layout::default() };
        }
        let logo_below = logo.filter(|logo| self.look.captions && logo.y > whole.y + whole.height / 2);
        let height = logo_below.map_or(whole.height, |logo| logo.y - whole.y);
        let spare = height.saturating_sub(text_height + if is_fixed { 0 } else { (PADDING * unit(whole)) as u32 });
        let mut area =
            Rect { height: spare.min(whole.width * if self.look.back_view { 2 } else { 1 } * 21 / 20), ..whole };
        let top = whole.y + height.saturating_sub(text_height + area.height) / 2;
        (title.rect.y, timer.rect.y) = (top, top + head_height - timer.rect.height);
        stack(top + head_height, [&mut area, &mut captions.band.rect]);
        if let Some(logo) = logo.as_mut().filter(|logo| !logo.intersection(title.rect).is_empty()) {
            // Level with the first row of the title.
            logo.y = logo.y.max((top + (0.75 * title.size) as u32).saturating_sub(logo.height / 2));
        }
        Layout { area, is_snug: true, title, has_rule: is_fixed, timer, captions, logo, ..Layout::default() }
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

    /// As tall as the longest comment: up to `rows` in a list, and twice that where a step may have a few sentences.
    fn captions(&self, band: impl Fn(f32) -> Band, [comment, moves]: [f32; 2], rows: usize) -> CaptionArea {
        let is_list = self.look.caption_style == CaptionStyle::List;
        let comments = self.contents.comments.iter().copied();
        let fitted = band(comment).fitted(comments, self.regular, if is_list { rows } else { 2 * rows });
        CaptionArea { band: fitted, move_size: band(moves).size, comment_height: is_list.then_some(fitted.rect.height) }
    }

    fn timer(&self, band: Band) -> Band {
        if self.look.timer { band.with_height(1.35) } else { band }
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
