//! The drawer that shows the controls, and sets them.

use egui::{Align2, FontId, RichText, Sense, Ui, vec2};

use super::shortcuts::spelt;
use super::{theme, widgets};
use crate::player::{KeyLayout, PlayerAction, cstimer_rows};
use crate::puzzle::Puzzle;
use crate::window::action::Action;
use crate::window::model::Model;

const MOUSE: [(&str, &str); 4] = [
    ("Drag a sticker", "Turn its layer"),
    ("Drag beside it", "Look around"),
    ("Middle button", "Look around"),
    ("Wheel, pinch", "Zoom"),
];
const CUBE_LETTERS: [(&str, &str); 6] = [
    ("F B U D L R", "Turn a face"),
    ("M E S", "Turn a middle layer"),
    ("X Y Z", "Turn the whole cube"),
    ("With Shift", "The other way"),
    ("2, then R", "The second layer"),
    ("W, then R", "Wide; 3 W R takes 3"),
];
const OTHERS: [(&str, &str); 16] = [
    ("F2", "Scramble"),
    ("Enter", "Solve"),
    ("Space", "Play or pause"),
    ("Left, Right", "One move, or lesson step"),
    ("Up, Down", "To the start or end"),
    ("N, A in Practice", "Next scramble, algorithm"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+R", "Reset the puzzle"),
    ("Home", "Reset the view"),
    ("Ctrl+V", "Paste moves or a link"),
    ("Ctrl+1 to 4", "Switch views"),
    ("Ctrl+O, Ctrl+S", "Open, save"),
    ("Ctrl+E", "Export"),
    ("F11", "Full screen"),
    ("?", "These controls"),
    ("Ctrl+Q", "Quit"),
];

pub(super) fn show(model: &Model, ui: &mut Ui) -> Vec<Action> {
    let (mut preferences, puzzle) = (model.preferences.clone(), model.player.puzzle());
    widgets::section(ui, "Mouse and touch");
    table(ui, &MOUSE);
    ui.checkbox(&mut preferences.always_orbit, "Left button only looks around");
    ui.checkbox(&mut preferences.trackball, "Look around freely, tilting the floor");
    widgets::section(ui, "Keys that turn");
    widgets::chips(ui, &mut preferences.keys, [("Letters", KeyLayout::Letters), ("csTimer", KeyLayout::CsTimer)]);
    match (preferences.keys, puzzle.profile()) {
        (KeyLayout::Letters, None) => table(ui, &CUBE_LETTERS),
        (KeyLayout::Letters, Some(profile)) => {
            table(ui, &[profile.keys.help, &[("With Shift", "The other way")]].concat())
        }
        (KeyLayout::CsTimer, _) => keyboard(ui, puzzle),
    }
    widgets::section(ui, "Other keys");
    table(ui, &OTHERS);

    let mut actions = Vec::new();
    if preferences.keys != model.preferences.keys {
        // Keys of the old layout may have begun a turn.
        actions.push(PlayerAction::Cancel.into());
    }
    if preferences != model.preferences {
        actions.push(Action::SetPreferences(preferences));
    }
    actions
}

fn table(ui: &mut Ui, rows: &[(&str, &str)]) {
    egui::Grid::new(rows[0].0).min_col_width(104.0).min_row_height(0.0).spacing([4.0, 3.0]).show(ui, |ui| {
        for &(keys, effect) in rows {
            ui.label(RichText::new(spelt(keys)).size(13.0));
            ui.label(RichText::new(effect).size(13.0).weak());
            ui.end_row();
        }
    });
}

fn keyboard(ui: &mut Ui, puzzle: Puzzle) {
    let cell = vec2(ui.available_width() / 10.0, 36.0);
    let (area, _) = ui.allocate_exact_size(cell * vec2(10.0, 4.0), Sense::hover());
    for (row, keys) in cstimer_rows(puzzle).into_iter().enumerate() {
        for (column, (key, effect)) in keys.into_iter().enumerate() {
            let cap = egui::Rect::from_min_size(area.min + cell * vec2(column as f32, row as f32), cell).shrink(1.0);
            ui.painter().rect_filled(cap, 4.0, theme::CONTROL);
            ui.painter().text(
                cap.left_top() + vec2(3.0, 2.0),
                Align2::LEFT_TOP,
                key,
                FontId::proportional(9.5),
                theme::QUIET,
            );
            ui.painter().text(
                cap.center_bottom() - vec2(0.0, 3.0),
                Align2::CENTER_BOTTOM,
                effect,
                FontId::proportional(if effect.len() > 3 { 9.0 } else { 13.0 }),
                theme::TEXT,
            );
        }
    }
    if puzzle.cube_size().is_some() {
        widgets::note(
            ui,
            "L+ and R+ make a hand take one layer more, L- and R- one fewer. Space puts both back to one.",
        );
    }
}
