//! The film from left to right: its seconds, its cards, its lines and their moves.

use std::ops::Range;

use egui::{Align2, Color32, FontId, Painter, Rect, RichText, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::theme;
use crate::film::Segment;
use crate::player::{Playback, PlayerAction};
use crate::timeline::Time;
use crate::window::action::Action;

/// In points: the ruler, and the blocks under it.
const RULER: f32 = 15.0;
const BLOCKS: f32 = 26.0;
/// The least points between two numbers of the ruler, for a block's text, and for a move's mark.
const ROOM_FOR_NUMBER: f32 = 56.0;
const ROOM_FOR_TEXT: f32 = 34.0;
const ROOM_FOR_MARK: f32 = 2.0;
/// Seconds from one number to the next. Past the last, they are whole hours.
const INTERVALS: [u64; 11] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800];

/// Turns times into places, and draws there.
struct Strip {
    painter: Painter,
    blocks: Rect,
    seconds: f64,
}

pub(super) fn show(playback: &Playback, ui: &mut Ui) -> Option<Action> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), RULER + BLOCKS), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, playback.time().seconds(), "Position"));
    let blocks = rect.with_min_y(rect.top() + RULER).shrink2(vec2(2.0, 0.0));
    let strip = Strip { painter: ui.painter_at(rect), blocks, seconds: playback.length().seconds().max(0.001) };
    strip.painter.rect_filled(blocks, 4.0, theme::WELL);
    strip.ruler();
    playback.film.segments().iter().for_each(|segment| strip.scene(segment, playback.time()));
    strip.painter.vline(strip.x_of(playback.time()), rect.y_range(), Stroke::new(2.0, Color32::WHITE));

    let time_at = |x: f32| Time::from_seconds(f64::from((x - blocks.left()) / blocks.width()) * strip.seconds);
    let pressed = response.interact_pointer_pos().map(|place| PlayerAction::Seek(time_at(place.x)).into());
    if let Some(text) = response.hover_pos().and_then(|place| caption_at(playback, time_at(place.x))) {
        response.on_hover_text_at_pointer(text);
    }
    pressed
}

/// Where it stands, and how long it is.
pub(super) fn clock(playback: &Playback, ui: &mut Ui) {
    let tenths = |time: Time| format!("{}.{}", minutes(time.count(1)), time.count(10) % 10);
    let text = RichText::new(format!("{} of {}", tenths(playback.time()), tenths(playback.length()))).weak();
    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| ui.add(egui::Label::new(text).truncate()));
}

fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn caption_at(playback: &Playback, time: Time) -> Option<&str> {
    let segment = &playback.film.segments()[playback.film.segment_at(time)];
    let (timeline, time) = (segment.timeline(), time - segment.start);
    let comment = || Some(&*segment.script().lines()[timeline.line_at(time)?].comment);
    timeline.card_at(time).map(|card| card.text.as_str()).or_else(comment).filter(|text| !text.is_empty())
}

impl Strip {
    fn x_of(&self, time: Time) -> f32 {
        self.blocks.left() + self.blocks.width() * (time.seconds() / self.seconds) as f32
    }

    fn ruler(&self) {
        let least = self.seconds * f64::from(ROOM_FOR_NUMBER / self.blocks.width().max(1.0));
        let interval = INTERVALS.into_iter().find(|&it| it as f64 >= least).unwrap_or((least as u64 / 3600 + 1) * 3600);
        for second in (0..=self.seconds as u64).step_by(interval as usize) {
            let (x, top) = (self.x_of(Time::from_seconds(second as f64)), self.blocks.top());
            self.painter.vline(x, top - 9.0..=top - 2.0, Stroke::new(1.0, theme::HINT));
            self.painter.text(
                pos2(x + 4.0, top - 1.0),
                Align2::LEFT_BOTTOM,
                minutes(second),
                FontId::proportional(10.5),
                theme::QUIET,
            );
        }
    }

    fn scene(&self, segment: &Segment, now: Time) {
        let (timeline, script) = (segment.timeline(), segment.script());
        let in_film = |times: Range<Time>| segment.start + times.start..segment.start + times.end;
        let has_room =
            |count: usize| count as f32 * ROOM_FOR_MARK < self.x_of(segment.end()) - self.x_of(segment.start);
        let lines = if has_room(script.lines().len()) { script.lines() } else { &[] };
        let ends = timeline.line_starts().iter().skip(1).copied().chain([timeline.length()]);
        for ((line, &start), end) in lines.iter().zip(timeline.line_starts()).zip(ends) {
            let times = in_film(start..end);
            let fill = if times.contains(&now) { theme::ACCENT } else { theme::CONTROL };
            self.block(times, &line.comment, fill);
        }
        let steps = if has_room(script.steps().len()) { script.steps() } else { &[] };
        for (_, &(start, end)) in steps.iter().zip(timeline.beats()).filter(|(step, _)| step.turn().is_some()) {
            let (left, right) = (self.x_of(segment.start + start), self.x_of(segment.start + end));
            let mark = Rect::from_x_y_ranges(
                left + 0.5..=right.max(left + 2.0) - 0.5,
                self.blocks.bottom() - 6.0..=self.blocks.bottom() - 2.0,
            );
            self.painter.rect_filled(mark, 0.0, theme::TEXT);
        }
        for card in timeline.cards() {
            self.block(in_film(card.times.clone()), &card.text, theme::GOOD);
        }
    }

    fn block(&self, times: Range<Time>, text: &str, fill: Color32) {
        let rect =
            Rect::from_x_y_ranges(self.x_of(times.start) + 0.5..=self.x_of(times.end) - 0.5, self.blocks.y_range());
        self.painter.rect_filled(rect, 3.0, fill);
        if rect.width() > ROOM_FOR_TEXT {
            let (place, start) = (rect.left_top() + vec2(5.0, 3.0), text.chars().take(120).collect::<String>());
            let clipped = self.painter.with_clip_rect(rect.shrink2(vec2(4.0, 0.0)));
            clipped.text(place, Align2::LEFT_TOP, start, FontId::proportional(11.5), Color32::WHITE);
        }
    }
}
