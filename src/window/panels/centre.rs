//! The middle of the window: the pointer on the puzzle, and the signs around it.

use std::time::Duration;

use egui::emath::GuiRounding;
use egui::{
    Align2, Area, Button, Color32, CursorIcon, Event, FontId, Frame, Id, Margin, PointerButton, Pos2, Rect, RichText,
    Ui, vec2,
};
use glam::Vec2;

use super::{theme, widgets};
use crate::pixels::FrameSize;
use crate::player::{Player, PlayerAction, Pointer, PointerAction};
use crate::puzzle::Puzzle;
use crate::timeline::Time;
use crate::window::action::Action;
use crate::window::model::Model;

/// Points that the wheel scrolls for the puzzle to grow by a factor of e.
const WHEEL: f32 = 400.0;
/// The width in points that the hint for a first turn needs.
const ROOM_FOR_HINT: f32 = 480.0;
/// In points, with the margin above them.
const SIGNS_HEIGHT: f32 = 42.0;
/// Points around a picture in the shape of an export.
const LETTERBOX: f32 = 10.0;
/// How much of the area the net takes.
const NET_FRACTION: f32 = 0.38;

/// Text in the picture reaches its corners, so it then stays below the row of signs.
pub(crate) fn clear_of_signs(area: Rect, model: &Model) -> Rect {
    if model.player.shows_text() || is_letterboxed(model) {
        area.with_min_y((area.top() + SIGNS_HEIGHT).min(area.bottom()))
    } else {
        area
    }
}

fn is_letterboxed(model: &Model) -> bool {
    model.exporter.preview(model.player.look()).is_some()
}

/// The largest picture of this shape within `room`. The rest of `area` is darkened.
pub(crate) fn letterbox(ui: &Ui, area: Rect, shape: FrameSize, room: Rect) -> Rect {
    let size = vec2(shape.width() as f32, shape.height() as f32);
    let fitting = size * (room.shrink(LETTERBOX).size() / size).min_elem().max(0.0);
    let picture = Rect::from_center_size(room.center(), fitting).round_to_pixels(ui.pixels_per_point());
    let around = [
        area.with_max_y(picture.top()),
        area.with_min_y(picture.bottom()),
        area.with_max_x(picture.left()),
        area.with_min_x(picture.right()),
    ];
    for rect in around {
        ui.painter().rect_filled(rect, 0.0, theme::CONTROL);
    }
    picture
}

/// The area of the puzzle, and that of its net if it has one.
pub(crate) fn share_with_net(area: Rect, has_net: bool) -> (Rect, Option<Rect>) {
    if !has_net {
        return (area, None);
    }
    let (puzzle, net) = beside(area, NET_FRACTION);
    (puzzle, Some(net.shrink(6.0)))
}

/// Splits an area along its longer side, and gives the second part `fraction` of it.
pub(crate) fn beside(area: Rect, fraction: f32) -> (Rect, Rect) {
    if area.aspect_ratio() > 1.0 {
        area.split_left_right_at_fraction(1.0 - fraction)
    } else {
        area.split_top_bottom_at_fraction(1.0 - fraction)
    }
}

/// Whether `place` is in the area, with no menu or dialog in the way.
pub(super) fn is_open_at(ui: &Ui, area: Rect, place: Pos2) -> bool {
    area.contains(place) && !ui.any_popup_open() && ui.layer_id_at(place).is_none_or(|layer| layer == ui.layer_id())
}

fn pixel_in(ui: &Ui, area: Rect, place: Pos2) -> Vec2 {
    Vec2::from(<[f32; 2]>::from((place - area.min) * ui.pixels_per_point()))
}

/// `turning` are the buttons that may turn layers. It goes through the events one by one, as a
/// whole drag may come within one frame.
pub(crate) fn pointer_actions(ui: &Ui, area: Rect, turning: &[PointerButton], trackball: bool) -> Vec<PointerAction> {
    let mut actions = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, button, pressed: true, .. } if is_open_at(ui, area, pos) => {
                ui.memory_mut(|memory| memory.stop_text_input());
                actions.push(PointerAction::Press {
                    pixel: pixel_in(ui, area, pos),
                    may_turn: turning.contains(&button),
                    trackball,
                });
            }
            Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => {
                actions.push(PointerAction::Release)
            }
            Event::PointerMoved(place) => actions.push(PointerAction::MoveTo(pixel_in(ui, area, place))),
            _ => {}
        }
    }
    // A second finger makes it a pinch.
    if ui.multi_touch().is_some() {
        actions.push(PointerAction::Release);
    }
    if ui.pointer_latest_pos().is_some_and(|place| is_open_at(ui, area, place)) {
        actions.push(PointerAction::ZoomBy(
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / WHEEL).exp()),
        ));
    }
    actions
}

/// `turnable` is the puzzle, if its layers can be dragged.
pub(crate) fn set_cursor(ui: &Ui, area: Rect, pointer: &Pointer, turnable: Option<Puzzle>) {
    let Some(place) = ui.pointer_latest_pos().filter(|&place| is_open_at(ui, area, place)) else { return };
    if pointer.is_dragging() {
        ui.set_cursor_icon(CursorIcon::Grabbing);
    } else if turnable.is_some_and(|puzzle| pointer.sticker_at(pixel_in(ui, area, place), puzzle).is_some()) {
        ui.set_cursor_icon(CursorIcon::Grab);
    }
}

/// The move counter and what else there is to say, in a row from the top left corner.
pub(crate) fn signs(model: &Model, ui: &mut Ui, area: Rect) -> Option<Action> {
    let player = &model.player;
    let ink = if is_letterboxed(model) { theme::TEXT } else { theme::colour(model.background().ink()) };
    let is_new = player.playback().is_none() && player.session().history().entries().0.len() == 1;
    if is_new && model.banner.is_none() && area.width() > ROOM_FOR_HINT {
        let hint = match player.puzzle() {
            Puzzle::Clock => "Drag a dial's hand round to turn it",
            _ => "Drag a sticker to turn its layer, or the background to look around",
        };
        let (place, font) = (area.center_bottom() - vec2(0.0, 6.0), FontId::proportional(13.5));
        ui.painter().text(place, Align2::CENTER_BOTTOM, hint, font, ink.gamma_multiply(0.7));
    }
    let (count, is_solved) = progress(player);
    let row = Rect::from_min_max(area.min + vec2(14.0, 8.0), area.right_top() + vec2(0.0, SIGNS_HEIGHT));
    let signs = egui::UiBuilder::new().max_rect(row).layout(egui::Layout::left_to_right(egui::Align::Center));
    let clicked = ui.scope_builder(signs, |ui| {
        ui.label(RichText::new(count).size(17.0).color(ink));
        let mut sign = |text: &str, fill| pill(fill).show(ui, |ui| ui.label(RichText::new(text).color(Color32::WHITE)));
        if is_solved {
            sign("Solved", theme::GOOD);
        }
        if player.is_waiting() {
            sign("Solving…", theme::ACCENT);
        }
        if let Some(pending) = player.keyboard().pending() {
            sign(&pending, theme::CONTROL);
        }
        let stepped = steps_through(player, ui);
        let wants_reset = player.pointer().has_moved_view() && ui.button("Reset view").on_hover_text("Home").clicked();
        stepped.or(wants_reset.then_some(PlayerAction::Pointer(PointerAction::ResetView)))
    });
    clicked.inner.map(Action::Player)
}

/// The buttons of a solution that waits for someone who is following it.
fn steps_through(player: &Player, ui: &mut Ui) -> Option<PlayerAction> {
    let playback = player.playback().filter(|it| (player.shows_generated() || it.is_lesson()) && !it.is_playing())?;
    let goes_back =
        ui.add_enabled(playback.time() > Time::ZERO, Button::new("Previous")).on_hover_text("Left").clicked();
    let has_more = playback.done() < playback.steps().len();
    let goes_on = ui.add_enabled(has_more, widgets::primary("Next step")).on_hover_text("Right").clicked();
    if goes_on { Some(PlayerAction::StepForward) } else { goes_back.then_some(PlayerAction::StepBack) }
}

/// How many moves have been made, in words, and whether they have solved the puzzle.
fn progress(player: &Player) -> (String, bool) {
    if let Some(playback) = player.playback() {
        let (done, all) = (playback.done(), playback.steps().len());
        let lines = playback.script().lines().len();
        let count = if playback.is_lesson() {
            format!("Step {} of {lines}", playback.line() + 1)
        } else {
            format!("{done} / {all}")
        };
        return (count, all > 0 && done == all && playback.ends_solved());
    }
    let session = player.session();
    let moves = session.history().by_hand().filter(|turn| !turn.is_whole()).count();
    (
        widgets::counted(moves, "move"),
        session.history().can_undo() && session.is_at_rest() && session.state().is_solved(),
    )
}

fn pill(fill: Color32) -> Frame {
    Frame::new().fill(fill).corner_radius(8).inner_margin(Margin::symmetric(12, 6))
}

pub(crate) fn banner(model: &Model, ui: &Ui, area: Rect) -> Option<Action> {
    let banner = model.banner.as_ref()?;
    let left = banner.until.map(|until| until - model.now);
    let floating = Area::new(Id::unique("notice")).fade_in(false).pivot(Align2::CENTER_BOTTOM);
    let shown = floating.fixed_pos(area.center_bottom() - vec2(0.0, 14.0)).show(ui, |ui| {
        ui.set_max_width((area.width() - 28.0).clamp(120.0, 560.0));
        pill(if left.is_some() { theme::CONTROL } else { theme::BAD }).show(ui, |ui| {
            ui.label(RichText::new(widgets::sentence(&banner.text)).color(Color32::WHITE));
            left.is_none() && ui.button("Dismiss").clicked()
        })
    });
    if shown.inner.inner || left.is_some_and(|left| left <= 0.0) {
        return Some(Action::DismissNotice);
    }
    if let Some(left) = left {
        ui.request_repaint_after(Duration::from_secs_f64(left + 0.05));
    }
    None
}
