//! The bars along the top and the bottom.

use egui::containers::menu::MenuButton;
use egui::{Button, ComboBox, RichText, Slider, Ui};

use super::shortcuts::spelt;
use super::timeline;
use super::widgets::{self, Icon, icon_button};
use crate::limits;
use crate::play::Ending;
use crate::player::{Playback, Player, PlayerAction};
use crate::puzzle::Puzzle;
use crate::timeline::Time;
use crate::window::action::{Action, Drawer, FileAction, Tab};
use crate::window::model::Model;
use crate::window::settings::SPEEDS;

/// In a narrower bar than this, in points, the buttons move closer and some give way.
const ROOMY: f32 = 800.0;
const ROOM_FOR_UNSAVED: f32 = 60.0;

pub(super) fn top(model: &Model, ui: &mut Ui) -> Vec<Action> {
    let mut actions = Vec::new();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (tab, name, tip) in [
            (Tab::Puzzle, "Puzzle", "Turn, scramble and solve"),
            (Tab::Player, "Player", "Type moves and watch them"),
            (Tab::Practice, "Practice", "Competition scrambles and a timer"),
            (Tab::Paint, "Real cube", "Enter the stickers of a real cube, and watch it solved"),
        ] {
            if ui.selectable_label(model.tab == tab, name).on_hover_text(tip).clicked() {
                actions.push(Action::SwitchTo(tab));
            }
        }
        widgets::from_right(ui, |ui| {
            let progress = model.exporter.task.as_ref().map(|task| 100.0 * task.progress().unwrap_or(0.0));
            let export = progress.map_or("Export".into(), |percent| format!("Export {percent:.0}%"));
            for (drawer, name) in
                [(Drawer::Help, "Help"), (Drawer::Export, &export), (Drawer::Teach, "Teach"), (Drawer::Look, "Look")]
            {
                if ui.selectable_label(model.drawer == Some(drawer), name).clicked() {
                    actions.push(Action::ToggleDrawer(drawer));
                }
            }
            MenuButton::from_button(Button::selectable(false, "File")).ui(ui, |ui| file_menu(model, ui, &mut actions));
            if !model.unsaved().is_empty() && ui.available_width() > ROOM_FOR_UNSAVED {
                let save = Button::new(RichText::new("Unsaved").small().weak()).frame(false);
                if ui.add(save).on_hover_text(spelt("Save (Ctrl+S)")).clicked() {
                    actions.push(model.save());
                }
            }
        });
    });
    actions
}

fn file_menu(model: &Model, ui: &mut Ui, actions: &mut Vec<Action>) {
    ui.set_min_width(210.0);
    let ask = |action| Some(Action::AskForFile(action));
    for (name, key, action) in [
        ("Open puzzle…", "Ctrl+O", ask(FileAction::OpenPuzzle)),
        ("Save puzzle…", if model.is_in_lesson() { "" } else { "Ctrl+S" }, ask(FileAction::SavePuzzle)),
        ("Open moves…", "", ask(FileAction::OpenMoves)),
        ("Save moves…", "", ask(FileAction::SaveMoves)),
        ("Bring back the last work", "", model.last_work.clone().map(Action::Recover)),
        ("Full screen", "F11", Some(Action::SwitchFullscreen)),
        ("Quit", "Ctrl+Q", Some(Action::Quit)),
    ] {
        if ui.add_enabled(action.is_some(), Button::new(name).shortcut_text(spelt(key))).clicked() {
            actions.extend(action);
        }
    }
}

pub(super) fn bottom(model: &Model, ui: &mut Ui) -> Vec<Action> {
    let mut actions = Vec::new();
    let on_timeline = if model.tab == Tab::Player { model.player.playback() } else { None };
    if let Some(playback) = on_timeline {
        actions.extend(timeline::show(playback, ui));
    }
    ui.horizontal(|ui| {
        transport(&model.player, ui, &mut actions);
        widgets::from_right(ui, |ui| {
            actions.extend(speed(model, ui));
            match on_timeline {
                Some(playback) => timeline::clock(playback, ui),
                None => actions.extend(scrubber(model.player.playback(), ui)),
            }
        });
    });
    ui.horizontal(|ui| {
        let is_narrow = ui.available_width() < ROOMY;
        if is_narrow {
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (7.0, 4.0);
        }
        actions.extend(puzzle_picker(model.player.puzzle(), ui, is_narrow).map(Action::ChoosePuzzle));
        ui.add_space(if is_narrow { 4.0 } else { 16.0 });
        scramble_and_solve(model, ui, &mut actions);
        widgets::from_right(ui, |ui| history(&model.player, ui, &mut actions));
    });
    actions
}

fn transport(player: &Player, ui: &mut Ui, actions: &mut Vec<Action>) {
    let has_playback = player.playback().is_some();
    let is_playing = player.playback().is_some_and(Playback::is_playing);
    let (icon, name) = if is_playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (icon, name, key, is_enabled, action) in [
            (Icon::Start, "To the start", "Up", has_playback, PlayerAction::SeekStart),
            (Icon::Back, "Step back", "Left", true, PlayerAction::StepBack),
            (icon, name, "Space", true, PlayerAction::PlayOrPause),
            (Icon::Forward, "Step forward", "Right", true, PlayerAction::StepForward),
            (Icon::End, "To the end", "Down", has_playback, PlayerAction::SeekEnd),
        ] {
            if ui.add_enabled_ui(is_enabled, |ui| icon_button(ui, icon, name, key)).inner.clicked() {
                actions.push(action.into());
            }
        }
    });
    if widgets::chip(ui, player.is_looping(), "Loop").clicked() {
        actions.push(PlayerAction::SetLooping(!player.is_looping()).into());
    }
}

fn speed(model: &Model, ui: &mut Ui) -> Option<Action> {
    let mut speed = model.preferences.speed;
    let shown = Button::new(format!("{speed:.1}×")).frame(false).min_size([38.0, 0.0].into());
    if ui.add(shown).on_hover_text("Back to the usual speed").clicked() {
        speed = 1.0;
    }
    ui.spacing_mut().slider_width = (ui.available_width() / 5.0).clamp(60.0, 120.0);
    let slider = Slider::new(&mut speed, SPEEDS).logarithmic(true).clamping(egui::SliderClamping::Edits);
    ui.add(slider.max_decimals(1).show_value(false)).accessible_name("Speed");
    ui.label(RichText::new("Speed").weak());
    ui.add_space(8.0);
    (speed != model.preferences.speed).then(|| model.prefer(|preferences| preferences.speed = speed))
}

fn scrubber(playback: Option<&Playback>, ui: &mut Ui) -> Option<Action> {
    let (mut seconds, length) =
        playback.map_or((0.0, 1.0), |playback| (playback.time().seconds(), playback.length().seconds()));
    ui.spacing_mut().slider_width = (ui.available_width() - 6.0).max(20.0);
    let slider = Slider::new(&mut seconds, 0.0..=length).show_value(false).smart_aim(false);
    let response = ui.add_enabled(playback.is_some(), slider).accessible_name("Position");
    let is_scrubbed = playback.is_some() && (response.changed() || response.dragged());
    is_scrubbed.then(|| PlayerAction::Seek(Time::from_seconds(seconds)).into())
}

/// The kind of puzzle, then a cube's size. Returns the puzzle that was picked.
fn puzzle_picker(puzzle: Puzzle, ui: &mut Ui, is_narrow: bool) -> Option<Puzzle> {
    let mut picked = puzzle;
    let kind = |puzzle: Puzzle| if puzzle.cube_size().is_some() { "Cube".to_owned() } else { puzzle.title() };
    let cube = Puzzle::Cube(puzzle.cube_size().unwrap_or_default());
    let menu = ComboBox::from_id_salt("puzzle").width(64.0).selected_text(kind(puzzle)).show_ui(ui, |ui| {
        for choice in [cube].into_iter().chain(Puzzle::others()) {
            ui.selectable_value(&mut picked, choice, kind(choice));
        }
    });
    menu.response.accessible_name("Kind of puzzle");
    if let Some(size) = puzzle.cube_size()
        && let Some(size) = widgets::size_picker(ui, size, limits::CUBE_SIZES, !is_narrow)
    {
        picked = size.into();
    }
    (picked != puzzle).then_some(picked)
}

fn scramble_and_solve(model: &Model, ui: &mut Ui, actions: &mut Vec<Action>) {
    if ui.add(widgets::primary("Scramble")).on_hover_text("Random moves, all at once (F2)").clicked() {
        actions.push(PlayerAction::Scramble.into());
    }
    if model.player.is_waiting() {
        if ui.button("Cancel").on_hover_text("Stop the solver (Esc)").clicked() {
            actions.push(PlayerAction::Cancel.into());
        }
    } else if ui.add(widgets::primary("Solve")).on_hover_text("Watch it solved (Enter)").clicked() {
        actions.push(PlayerAction::Solve(model.preferences.method).into());
    }
    if let Some(method) =
        widgets::method_menu(ui, "Method", model.player.puzzle(), model.preferences.method, Ending::Reverse)
    {
        actions.push(model.prefer(|preferences| preferences.method = method));
    }
}

fn history(player: &Player, ui: &mut Ui, actions: &mut Vec<Action>) {
    let history = player.session().history();
    let can_undo = history.can_undo() || player.playback().is_some();
    for (name, tip, is_enabled, action) in [
        ("Reset", "A solved puzzle; Undo brings this one back (Ctrl+R)", true, PlayerAction::Reset(player.puzzle())),
        ("Redo", "Ctrl+Y", history.can_redo(), PlayerAction::Redo),
        ("Undo", "Ctrl+Z", can_undo, PlayerAction::Undo),
    ] {
        if ui.add_enabled(is_enabled, Button::new(name)).on_hover_text(spelt(tip)).clicked() {
            actions.push(action.into());
        }
    }
}
