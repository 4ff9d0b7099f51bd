//! The view in which a real cube is entered.

use egui::{Align2, Button, Color32, FontId, PointerButton, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use super::net::Grid;
use super::{theme, widgets};
use crate::pixels::Colour;
use crate::play::Ending;
use crate::puzzle::cube::{Face, Facelet, StickerColour};
use crate::window::app::App;
use crate::window::painting::{LARGEST, Painting};

const BLANK: Color32 = Color32::from_rgb(0x56, 0x5c, 0x68);

/// The shades of white, red, green, yellow, orange and blue.
fn shades(app: &App) -> [Colour; 6] {
    app.desk.look.scheme.arranged(StickerColour::ALL).0
}

pub(super) fn side(app: &mut App, ui: &mut Ui) {
    let size = app.painting.size();
    widgets::section(ui, "Size");
    if let Some(size) = ui.horizontal(|ui| widgets::size_picker(ui, size, 2..=LARGEST)).inner {
        app.painting = Painting::new(size);
    }
    widgets::section(ui, "Pick a colour, then click its stickers");
    palette(app, ui);

    ui.add_space(6.0);
    match app.painting.verdict() {
        None => drop(ui.label(widgets::counted(app.painting.count(None), "sticker") + " to go")),
        Some(Ok(reading)) if reading.cube.is_solved() => drop(ui.label("This cube is solved already.")),
        Some(Ok(_)) => drop(ui.label("This cube can be solved.")),
        Some(Err(cause)) => widgets::problem(ui, &cause.to_string()),
    }
    let reading = app.painting.verdict().and_then(|verdict| verdict.as_ref().ok()).cloned();
    ui.horizontal_wrapped(|ui| {
        let is_asked = ui.add_enabled(reading.is_some(), widgets::primary("Solve it")).clicked();
        widgets::method_menu(ui, "Method", &mut app.preferences.method, Ending::Solve(Default::default()));
        if let Some(reading) = reading.filter(|_| is_asked) {
            app.solve_painted(reading);
        }
        if ui.button("Clear").clicked() {
            app.painting = Painting::new(size);
        }
    });

    widgets::section(ui, "How to read the cube");
    for advice in [
        "Hold it white up and green front, or paint the centres as you hold it.",
        "Keep the top on top for Left, Front, Right and Back. From Front, tip it towards you for Up, and away for Down.",
        "The keys W Y G B R O paint the sticker with the dot, and move on. The right button wipes.",
    ] {
        ui.label(RichText::new(advice).small());
    }
}

fn palette(app: &mut App, ui: &mut Ui) {
    let (shades, painting) = (shades(app), &mut app.painting);
    let swatch = vec2((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0, 36.0).floor();
    for row in StickerColour::ALL.chunks(3) {
        ui.horizontal(|ui| {
            for &colour in row {
                let shade = shades[colour as usize];
                let count = format!("{} / {}", painting.count(Some(colour)), painting.size().stickers_a_face());
                let button =
                    Button::new(RichText::new(count).color(theme::colour(shade.ink()))).fill(theme::colour(shade));
                let response = ui.add_sized(swatch, button).accessible_name(colour.name());
                if response.clicked() {
                    painting.brush = colour;
                }
                if painting.brush == colour {
                    ui.painter().rect_stroke(
                        response.rect.expand(2.0),
                        8.0,
                        Stroke::new(2.0, Color32::WHITE),
                        StrokeKind::Outside,
                    );
                }
            }
        });
    }
}

pub(super) fn centre(app: &mut App, ui: &mut Ui, area: Rect) {
    let (shades, size) = (shades(app), app.painting.size());
    let grid = Grid::within(area.shrink(18.0), size);
    let response = ui.interact(area, ui.scope_id().with("net"), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos()
        && let Some(place) = Facelet::all(size).find(|&place| grid.cell(place).contains(pointer))
    {
        let wipes =
            ui.input(|input| input.pointer.secondary_down() || input.pointer.button_released(PointerButton::Secondary));
        app.painting.paint(place, Some(app.painting.brush).filter(|_| !wipes));
    }

    let painter = ui.painter();
    grid.draw_plastic(painter, theme::WELL);
    for place in Facelet::all(size) {
        let colour = app.painting.sticker(place).map_or(BLANK, |colour| theme::colour(shades[colour as usize]));
        grid.draw_sticker(painter, place, 0.0, colour);
    }
    let cursor = grid.cell(app.painting.cursor());
    painter.circle(cursor.center(), cursor.width() * 0.16, Color32::WHITE, Stroke::new(2.0, theme::WELL));
    let ink = theme::colour(app.stage.background.ink());
    let beside = |face| (grid.face(face).right_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER);
    let above = |face| (grid.face(face).center_top() - vec2(0.0, 4.0), Align2::CENTER_BOTTOM);
    let names =
        [("Up", beside(Face::U)), ("Down", beside(Face::D)), ("Left", above(Face::L)), ("Right", above(Face::R))];
    for (name, (place, anchor)) in names.into_iter().chain([("Back", above(Face::B))]) {
        painter.text(place, anchor, name, FontId::proportional(14.0), ink);
    }
}
