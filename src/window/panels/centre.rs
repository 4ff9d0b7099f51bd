//! The middle of the window: the cube, the pointer on it, and the signs around it.

use std::time::Duration;

use egui::{
    Align2, Area, Color32, CursorIcon, Event, FontId, Frame, Id, Margin, PointerButton, Pos2, Rect, RichText, Ui, vec2,
};

use super::{paint, practice, theme, widgets};
use crate::pixels;
use crate::window::app::{App, View};

/// Points that the wheel scrolls for the cube to grow by a factor of e.
const WHEEL: f32 = 400.0;
/// The width in points that the hint for a first turn needs.
const ROOM_FOR_HINT: f32 = 480.0;
/// The net's fraction of the stage.
const NET_SHARE: f32 = 0.38;

pub(super) fn show(app: &mut App, ui: &mut Ui) {
    let area = ui.max_rect();
    app.stage.clear(&app.desk.look);
    match app.view {
        View::Cube | View::Player => desk(app, ui, area),
        View::Practice => practice::centre(app, ui, area),
        View::Paint => paint::centre(app, ui, area),
    }
    notice(app, ui, area);
}

fn desk(app: &mut App, ui: &mut Ui, area: Rect) {
    let (state, net) = if app.preferences.net { beside(area, NET_SHARE) } else { (area, Rect::NOTHING) };
    follow_pointer(app, ui, state, true);
    let shown = app.stage.show_desk(&mut app.desk, pixels(ui, state), &mut app.pointer, |moment| {
        if app.preferences.net {
            app.panels.net.show_moment(ui, net.shrink(14.0), moment);
        }
    });
    app.report(shown);
    signs(app, ui, area);
}

/// Splits an area along its longer side, and gives the second part `fraction` of it.
pub(super) fn beside(area: Rect, fraction: f32) -> (Rect, Rect) {
    if area.aspect_ratio() > 1.0 {
        area.split_left_right_at_fraction(1.0 - fraction)
    } else {
        area.split_top_bottom_at_fraction(1.0 - fraction)
    }
}

/// The window's own pixels that an area covers.
pub(super) fn pixels(ui: &Ui, area: Rect) -> pixels::Rect {
    let whole = |corner: Pos2| [corner.x, corner.y].map(|points| (points * ui.pixels_per_point()) as u32);
    pixels::Rect::between(whole(area.min), whole(area.max))
}

/// Whether `place` is in the area, with no menu or dialog in the way.
pub(super) fn is_open_at(ui: &Ui, area: Rect, place: Pos2) -> bool {
    area.contains(place) && !ui.any_popup_open() && ui.layer_id_at(place).is_none_or(|layer| layer == ui.layer_id())
}

/// Goes through the events one by one, as a whole drag may come within one frame.
pub(super) fn follow_pointer(app: &mut App, ui: &Ui, area: Rect, may_turn: bool) {
    let App { pointer, desk, preferences, .. } = app;
    let pixel = |place: Pos2| glam::Vec2::from(<[f32; 2]>::from((place - area.min) * ui.pixels_per_point()));
    let may_turn_with = |button| match button {
        PointerButton::Primary => may_turn && !preferences.always_orbit,
        other => may_turn && other == PointerButton::Secondary,
    };
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, button, pressed: true, .. } if is_open_at(ui, area, pos) => {
                ui.memory_mut(|memory| memory.stop_text_input());
                pointer.press(pixel(pos), may_turn_with(button), desk);
            }
            Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => pointer.release(desk),
            Event::PointerMoved(place) => pointer.move_to(pixel(place), desk),
            _ => {}
        }
    }
    // A second finger makes it a pinch.
    if ui.multi_touch().is_some() {
        pointer.release(desk);
    }
    if let Some(place) = ui.pointer_latest_pos().filter(|&place| is_open_at(ui, area, place)) {
        pointer.zoom_by(ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / WHEEL).exp()));
        if pointer.is_dragging() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if may_turn && pointer.sticker_at(pixel(place), desk).is_some() {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
    }
}

/// The move counter and what else there is to say, down the top left corner.
fn signs(app: &mut App, ui: &mut Ui, area: Rect) {
    let desk = &app.desk;
    let (count, is_solved) = match &desk.reel {
        Some(reel) => {
            let is_at_end = !reel.steps().is_empty() && reel.done() == reel.steps().len();
            (format!("{} / {}", reel.done(), reel.steps().len()), is_at_end && reel.ends_solved())
        }
        None => {
            let moves = desk.hand.history().by_hand().filter(|turn| !turn.is_whole()).count();
            let is_solved = desk.hand.history().can_undo() && desk.hand.is_at_rest() && desk.hand.state().is_solved();
            (widgets::counted(moves, "move"), is_solved)
        }
    };
    let is_new = desk.reel.is_none() && desk.hand.history().entries().0.len() == 1;
    let ink = theme::colour(app.stage.background.ink());
    ui.scope_builder(egui::UiBuilder::new().max_rect(area.shrink(14.0)), |ui| {
        ui.label(RichText::new(count).size(17.0).color(ink));
        let waiting = desk.is_waiting().then(|| "Solving…".to_owned());
        let signs = [
            (is_solved.then(|| "Solved".into()), theme::GOOD),
            (waiting, theme::ACCENT),
            (app.keyboard.pending(), theme::CONTROL),
        ];
        for (text, fill) in signs.into_iter().filter_map(|(text, fill)| Some((text?, fill))) {
            pill(fill).show(ui, |ui| ui.label(RichText::new(text).color(Color32::WHITE)));
        }
        if app.pointer.has_moved_view() && ui.button("Reset view").on_hover_text("Home").clicked() {
            app.pointer.reset_view();
        }
    });
    if is_new && app.notice.is_none() && area.width() > ROOM_FOR_HINT {
        let hint = "Drag a sticker to turn its layer, or the background to look around";
        let (place, font) = (area.center_bottom() - vec2(0.0, 6.0), FontId::proportional(13.5));
        ui.painter().text(place, Align2::CENTER_BOTTOM, hint, font, ink.gamma_multiply(0.7));
    }
}

fn pill(fill: Color32) -> Frame {
    Frame::new().fill(fill).corner_radius(8).inner_margin(Margin::symmetric(12, 6))
}

fn notice(app: &mut App, ui: &Ui, area: Rect) {
    let Some(notice) = &app.notice else { return };
    let left = notice.until.map(|until| until - app.now);
    let floating = Area::new(Id::unique("notice")).fade_in(false).pivot(Align2::CENTER_BOTTOM);
    let shown = floating.fixed_pos(area.center_bottom() - vec2(0.0, 14.0)).show(ui, |ui| {
        ui.set_max_width((area.width() - 28.0).clamp(120.0, 560.0));
        pill(if left.is_some() { theme::CONTROL } else { theme::BAD }).show(ui, |ui| {
            ui.label(RichText::new(widgets::sentence(&notice.text)).color(Color32::WHITE));
            left.is_none() && ui.button("Dismiss").clicked()
        })
    });
    if shown.inner.inner || left.is_some_and(|left| left <= 0.0) {
        app.notice = None;
        ui.request_repaint();
    } else if let Some(left) = left {
        ui.request_repaint_after(Duration::from_secs_f64(left + 0.05));
    }
}
