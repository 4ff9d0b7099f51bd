//! The drawer for colours and style.

use egui::Ui;

use super::widgets;
use crate::look::{Look, Scheme, Style};
use crate::pixels::Colour;
use crate::puzzle::cube::Face;
use crate::window::app::App;

const FACES: [&str; 6] = ["Up", "Right", "Front", "Down", "Left", "Back"];

pub(super) fn show(app: &mut App, ui: &mut Ui) {
    let look = &mut app.desk.look;
    widgets::section(ui, "Style");
    let styles = [("Stickers", Style::Stickers), ("Stickerless", Style::Stickerless), ("Flat", Style::Flat)];
    widgets::chips(ui, &mut look.style, styles);

    widgets::section(ui, "Colours");
    let schemes = ["Western", "Japanese", "Colour-blind"].into_iter().zip(Scheme::NAMED.map(|(_, scheme)| scheme));
    widgets::chips(ui, &mut look.scheme, schemes);
    egui::Grid::new("faces").spacing([14.0, 6.0]).show(ui, |ui| {
        for face in Face::ALL {
            let mut colours = look.scheme.colours().to_vec();
            ui.horizontal(|ui| colours.get_mut(face as usize).map(|colour| picker(ui, colour, FACES[face as usize])));
            look.scheme = Scheme::of(colours);
            if face as usize % 3 == 2 {
                ui.end_row();
            }
        }
    });
    if ui.button("Turn over").on_hover_text("Hold the colour that is underneath on top").clicked() {
        let &[up, right, front, down, left, back] = look.scheme.colours() else { return };
        look.scheme = Scheme::of([down, left, front, up, right, back]);
    }

    widgets::section(ui, "Body and background");
    let usual = Look::default();
    let bodies = [("Black", usual.body), ("White", Colour::hex(0xf1f1ee))];
    presets(ui, &mut look.body, "Body", &bodies);
    let backgrounds = [("Grey", usual.background), ("Dark", Colour::hex(0x30343d)), ("None", Colour::TRANSPARENT)];
    presets(ui, &mut look.background, "Background", &backgrounds);
    if !look.background.is_opaque() {
        widgets::note(ui, "Exports are transparent.");
    }
    let mut has_shadow = look.has_shadow();
    if ui.add_enabled(look.style != Style::Flat, egui::Checkbox::new(&mut has_shadow, "Shadow")).changed() {
        look.shadow = Some(has_shadow);
    }
    ui.checkbox(&mut app.preferences.net, "Net beside the cube");

    ui.add_space(6.0);
    if ui.button("Back to the usual look").clicked() {
        let Look { style, scheme, body, background, shadow, .. } = usual;
        *look = Look { style, scheme, body, background, shadow, ..look.clone() };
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
