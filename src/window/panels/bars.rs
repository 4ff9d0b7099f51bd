//! The bars along the top and the bottom.

use egui::{Button, RichText, Slider, Ui};

use super::widgets::{self, Icon, icon_button};
use super::{Drawer, FileAction, files};
use crate::limits;
use crate::play::Ending;
use crate::puzzle::State;
use crate::timeline::Time;
use crate::window::app::{App, View};
use crate::window::desk::Desk;
use crate::window::reel::Reel;
use crate::window::settings::SPEEDS;

pub(super) fn top(app: &mut App, ui: &mut Ui) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (view, name, tip) in [
            (View::Cube, "Cube", "Turn, scramble and solve"),
            (View::Player, "Player", "Type moves and watch them"),
            (View::Practice, "Practice", "Competition scrambles and a timer"),
            (View::Paint, "Real cube", "Enter the stickers of a real cube, and watch it solved"),
        ] {
            if ui.selectable_label(app.view == view, name).on_hover_text(tip).clicked() {
                app.switch_to(view);
            }
        }
        widgets::from_right(ui, |ui| {
            let progress = app.exporter.task.as_ref().map(|task| 100.0 * task.progress().unwrap_or(0.0));
            let export = progress.map_or("Export".into(), |percent| format!("Export {percent:.0}%"));
            for (drawer, name) in
                [(Drawer::Help, "Help"), (Drawer::Export, &export), (Drawer::Teach, "Teach"), (Drawer::Look, "Look")]
            {
                if ui.selectable_label(app.panels.drawer == Some(drawer), name).clicked() {
                    app.panels.toggle(drawer);
                }
            }
            egui::containers::menu::MenuButton::from_button(Button::selectable(false, "File"))
                .ui(ui, |ui| file_menu(app, ui));
        });
    });
}

fn file_menu(app: &mut App, ui: &mut Ui) {
    ui.set_min_width(210.0);
    let mut item = |name, key| ui.add(Button::new(name).shortcut_text(key)).clicked();
    for (action, name, key) in [
        (FileAction::OpenCube, "Open cube…", "Ctrl+O"),
        (FileAction::SaveCube, "Save cube…", "Ctrl+S"),
        (FileAction::OpenMoves, "Open moves…", ""),
    ] {
        if item(name, key) {
            files::ask(app, action);
        }
    }
    app.wishes.switch_fullscreen |= item("Full screen", "F11");
    app.wishes.quit |= item("Quit", "Ctrl+Q");
}

pub(super) fn bottom(app: &mut App, ui: &mut Ui) {
    ui.horizontal(|ui| transport(app, ui));
    ui.horizontal(|ui| actions(app, ui));
}

fn transport(app: &mut App, ui: &mut Ui) {
    let desk = &mut app.desk;
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 3.0);
    jump_button(desk, ui, false);
    if icon_button(ui, Icon::Back, "Step back", "Left").clicked() {
        desk.step(false);
    }
    let is_playing = desk.reel.as_ref().is_some_and(Reel::is_playing);
    let (icon, name) = if is_playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    if icon_button(ui, icon, name, "Space").clicked() {
        desk.play_or_pause();
    }
    if icon_button(ui, Icon::Forward, "Step forward", "Right").clicked() {
        desk.step(true);
    }
    ui.spacing_mut().item_spacing.x = spacing;
    jump_button(desk, ui, true);
    desk.looping ^= widgets::chip(ui, desk.looping, "Loop").clicked();
    widgets::from_right(ui, |ui| {
        let speed = &mut app.preferences.speed;
        let shown = Button::new(format!("{speed:.1}×")).frame(false).min_size([38.0, 0.0].into());
        if ui.add(shown).on_hover_text("Back to the usual speed").clicked() {
            *speed = 1.0;
        }
        ui.spacing_mut().slider_width = (ui.available_width() / 5.0).clamp(60.0, 120.0);
        let slider = Slider::new(speed, SPEEDS).logarithmic(true).clamping(egui::SliderClamping::Edits);
        ui.add(slider.max_decimals(1).show_value(false)).accessible_name("Speed");
        ui.label(RichText::new("Speed").weak());
        ui.add_space(8.0);
        ui.spacing_mut().slider_width = (ui.available_width() - 6.0).max(20.0);
        scrubber(desk, ui);
    });
}

fn jump_button(desk: &mut Desk, ui: &mut Ui, to_end: bool) {
    let (icon, name, key) =
        if to_end { (Icon::End, "To the end", "Down") } else { (Icon::Start, "To the start", "Up") };
    if ui.add_enabled_ui(desk.reel.is_some(), |ui| icon_button(ui, icon, name, key)).inner.clicked() {
        desk.reel.iter_mut().for_each(|reel| reel.seek_end(to_end));
    }
}

fn scrubber(desk: &mut Desk, ui: &mut Ui) {
    let (mut seconds, length) =
        desk.reel.as_ref().map_or((0.0, 1.0), |reel| (reel.time().seconds(), reel.length().seconds()));
    let slider = Slider::new(&mut seconds, 0.0..=length).show_value(false).smart_aim(false);
    let response = ui.add_enabled(desk.reel.is_some(), slider).accessible_name("Position");
    if let Some(reel) = desk.reel.as_mut().filter(|_| response.changed() || response.dragged()) {
        reel.seek(Time::from_seconds(seconds));
    }
}

fn actions(app: &mut App, ui: &mut Ui) {
    let is_narrow = ui.available_width() < 760.0;
    if is_narrow {
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (7.0, 4.0);
    } else {
        ui.label(RichText::new("Size").weak());
    }
    if let Some(size) = widgets::size_picker(ui, app.desk.puzzle().cube_size().unwrap_or_default(), limits::CUBE_SIZES)
    {
        app.resize_cube(size.into());
    }
    ui.add_space(if is_narrow { 4.0 } else { 16.0 });
    let desk = &mut app.desk;
    if ui.add(widgets::primary("Scramble")).on_hover_text("Random moves, all at once (F2)").clicked() {
        desk.scramble();
    }
    if desk.is_waiting() {
        if ui.button("Cancel").on_hover_text("Stop the solver (Esc)").clicked() {
            desk.stop_waiting();
        }
    } else if ui.add(widgets::primary("Solve")).on_hover_text("Watch it solved (Enter)").clicked() {
        app.solve();
    }
    widgets::method_menu(ui, "Method", &mut app.preferences.method, Ending::Reverse);
    widgets::from_right(ui, |ui| {
        let desk = &mut app.desk;
        if ui.button("Reset").on_hover_text("A solved cube; Undo brings this one back (Ctrl+R)").clicked() {
            desk.start_from(&State::solved(desk.puzzle()));
        }
        let history = desk.hand.history();
        let (can_undo, can_redo) = (history.can_undo() || desk.reel.is_some(), history.can_redo());
        if ui.add_enabled(can_redo, Button::new("Redo")).on_hover_text("Ctrl+Y").clicked() {
            desk.in_hand().redo();
        }
        if ui.add_enabled(can_undo, Button::new("Undo")).on_hover_text("Ctrl+Z").clicked() {
            desk.in_hand().undo();
        }
    });
}
