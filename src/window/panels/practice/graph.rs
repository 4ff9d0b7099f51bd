//! A session's times as dots, and their running average as a line.

use egui::{Align2, FontId, Pos2, Rangef, Sense, Shape, Stroke, Ui, pos2, remap_clamp, vec2};

use crate::practice::Score;
use crate::value::clock;
use crate::window::panels::theme;

/// So many of the latest times are drawn.
const MOST_TIMES: usize = 200;
/// From so many, the line is the average of 12 and not of 5.
const MANY_TIMES: usize = 40;
/// In points.
const HEIGHT: f32 = 84.0;
const LABEL_WIDTH: f32 = 40.0;

pub(super) fn graph(ui: &mut Ui, scores: &[Score]) {
    let scores = &scores[scores.len().saturating_sub(MOST_TIMES)..];
    let mut times: Vec<u64> = scores.iter().filter_map(|score| score.centiseconds()).collect();
    times.sort_unstable();
    let [least, _, ..] = times[..] else { return };
    // One forgotten timer must not flatten all the rest.
    let most = times[times.len() - 1].min(3 * times[times.len() / 2]).max(least + 1);
    let count = if scores.len() < MANY_TIMES { 5 } else { 12 };

    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let about = format!("The last {} times, and their average of {count}", scores.len());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &about));
    response.on_hover_text(about);
    let plot = area.with_min_x(area.left() + LABEL_WIDTH).shrink2(vec2(3.0, 7.0));
    let height =
        |time: u64| remap_clamp(time as f32, least as f32..=most as f32, Rangef::new(plot.bottom(), plot.top()));
    let point = |(index, score): (usize, &Score)| -> Option<Pos2> {
        Some(pos2(
            remap_clamp(index as f32, 0.0..=(scores.len() - 1) as f32, plot.x_range()),
            height(score.centiseconds()?),
        ))
    };
    let painter = ui.painter();
    for time in [least, most] {
        painter.hline(plot.x_range(), height(time), Stroke::new(1.0, theme::CONTROL));
        painter.text(
            pos2(area.left(), height(time)),
            Align2::LEFT_CENTER,
            clock(time),
            FontId::proportional(11.0),
            theme::QUIET,
        );
    }
    for dot in scores.iter().enumerate().filter_map(point) {
        painter.circle_filled(dot, 1.5, theme::QUIET);
    }
    let averages = Score::averages(scores, count);
    let line = (count - 1..).zip(&averages).filter_map(point).collect();
    painter.add(Shape::line(line, Stroke::new(2.0, theme::ACCENT)));
}
