//! The drawer for colours and style.

use egui::Ui;

use super::widgets;
use crate::look::{Finish, Look, Scheme, Style};
use crate::pixels::Colour;
use crate::player::PlayerAction;
use crate::puzzle::Puzzle;
use crate::window::action::Action;
use crate::window::model::Model;

const FACE_WORDS: [(&str, &str); 6] =
    [("U", "Up"), ("R", "Right"), ("F", "Front"), ("D", "Down"), ("L", "Left"), ("B", "Back")];

pub(super) fn show(model: &Model, ui: &mut Ui) -> Vec<Action> {
    let mut look = model.player.look().clone();
    widgets::section(ui, "Style");
    let styles = [("Stickers", Style::Stickers), ("Stickerless", Style::Stickerless), ("Flat", Style::Flat)];
    widgets::chips(ui, &mut look.style, styles);
    let mut is_in_studio = look.is_in_studio();
    if ui.add_enabled(look.style != Style::Flat, egui::Checkbox::new(&mut is_in_studio, "Studio light")).changed() {
        look.finish = if is_in_studio { Finish::Studio } else { Finish::Fast };
    }
    widgets::section(ui, "Colours");
    colours(ui, &mut look.scheme, model.player.puzzle());

    widgets::section(ui, "Body and background");
    let usual = Look::default();
    presets(ui, &mut look.body, "Body", &[("Black", usual.body), ("White", Colour::hex(0xf1f1ee))]);
    let backgrounds = [("Grey", usual.background), ("Dark", Colour::hex(0x30343d)), ("None", Colour::TRANSPARENT)];
    presets(ui, &mut look.background, "Background", &backgrounds);
    if !look.background.is_opaque() {
        widgets::note(ui, "Exports are transparent.");
    }
    let mut has_shadow = look.has_shadow();
    if ui.add_enabled(look.style != Style::Flat, egui::Checkbox::new(&mut has_shadow, "Shadow")).changed() {
        look.shadow = Some(has_shadow);
    }
    let mut actions = Vec::new();
    let mut has_net = model.preferences.net;
    if ui.checkbox(&mut has_net, "Net beside the puzzle").changed() {
        actions.push(model.prefer(|preferences| preferences.net = has_net));
    }

    ui.add_space(6.0);
    if ui.button("Back to the usual look").clicked() {
        let Look { style, finish, scheme, body, background, shadow, .. } = usual;
        look = Look { style, finish, scheme, body, background, shadow, ..look };
    }
    if look != *model.player.look() {
        actions.push(PlayerAction::SetLook(look.into()).into());
    }
    actions
}

fn colours(ui: &mut Ui, scheme: &mut Scheme, puzzle: Puzzle) {
    let named = ["Western", "Japanese", "Colour-blind"].into_iter().zip(Scheme::NAMED.map(|(_, scheme)| scheme));
    widgets::chips(ui, scheme, named);
    let Ok(fitted) = scheme.fitted_to(puzzle) else { return };
    let mut colours = fitted.colours().to_vec();
    egui::Grid::new("faces").spacing([14.0, 6.0]).show(ui, |ui| {
        for (index, (colour, name)) in colours.iter_mut().zip(puzzle.face_names()).enumerate() {
            let word = FACE_WORDS.iter().find(|(letter, _)| *letter == name).map_or(name.as_str(), |(_, word)| word);
            ui.horizontal(|ui| picker(ui, colour, word));
            if index % 3 == 2 {
                ui.end_row();
            }
        }
    });
    if let (Puzzle::Cube(_), &[up, right, front, down, left, back]) = (puzzle, &colours[..])
        && ui.button("Turn over").on_hover_text("Hold the colour that is underneath on top").clicked()
    {
        colours = vec![down, left, front, up, right, back];
    }
    if colours != fitted.colours() {
        *scheme = Scheme::of(colours);
    }
}

fn presets(ui: &mut Ui, colour: &mut Colour, name: &str, choices: &[(&'static str, Colour)]) {
    ui.horizontal(|ui| {
        swatch(ui, colour, name);
        widgets::chips(ui, colour, choices.iter().copied());
    });
}

fn picker(ui: &mut Ui, colour: &mut Colour, name: &str) {
    swatch(ui, colour, name);
    widgets::note(ui, name);
}

fn swatch(ui: &mut Ui, colour: &mut Colour, name: &str) {
    let [r, g, b, _] = colour.rgba();
    let mut rgb = [r, g, b];
    if ui.color_edit_button_srgb(&mut rgb).accessible_name(format!("{name} colour")).changed() {
        *colour = Colour::from_rgba([rgb[0], rgb[1], rgb[2], 255]);
    }
}
