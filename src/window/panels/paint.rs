//! The view in which a real cube is entered.

use egui::{Align2, Button, Color32, FontId, PointerButton, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use super::net::NetPicture;
use super::{theme, widgets};
use crate::diagram::{CubePlan, PlanStyle};
use crate::look::{Look, StickerPaint, Style};
use crate::pixels::Colour;
use crate::play::Ending;
use crate::puzzle::StickerId;
use crate::puzzle::cube::{Face, Facelet, StickerColour};
use crate::window::app::App;
use crate::window::painting::{LARGEST, Painting};

const BLANK: Colour = Colour::hex(0x565c68);

/// The shades of white, red, green, yellow, orange and blue.
fn shades(app: &App) -> [Colour; 6] {
    StickerColour::ALL.map(|colour| app.desk.look.scheme.arranged(&[colour.name()]).colours()[0])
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
        Some(Ok(reading)) if reading.state.is_solved() => drop(ui.label("This cube is solved already.")),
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
    let net = area.shrink(18.0);
    let stickers: Vec<_> = Facelet::all(size).map(|place| app.painting.sticker(place)).collect();
    let paint = &|place: StickerId| {
        StickerPaint::plain(stickers[place.index()].map_or(BLANK, |colour| shades[colour as usize]))
    };
    let body = Look::default().body;
    let style = PlanStyle {
        area: NetPicture::pixels_of(ui, net),
        zoom: 1.0,
        style: Style::Stickers,
        body,
        paint,
        label: &|_| None,
    };
    let (plan, scale) = (CubePlan::net(style, size), ui.pixels_per_point());
    let cell = |place| {
        let [low, high] = plan.bounds_of(place).map(|pixel| net.min + vec2(pixel.x, pixel.y) / scale);
        Rect::from_min_max(low, high)
    };
    let face_area = |face| Facelet::of_face(face, size).map(cell).fold(Rect::NOTHING, Rect::union);
    let response = ui.interact(area, ui.scope_id().with("net"), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos()
        && let Some(place) = Facelet::all(size).find(|&place| cell(place).contains(pointer))
    {
        let wipes =
            ui.input(|input| input.pointer.secondary_down() || input.pointer.button_released(PointerButton::Secondary));
        app.painting.paint(place, Some(app.painting.brush).filter(|_| !wipes));
    }

    app.panels.net.show(ui, net, crate::diagram::net(size.into(), style));
    let painter = ui.painter();
    let cursor = cell(app.painting.cursor());
    painter.circle(cursor.center(), cursor.width() * 0.16, Color32::WHITE, Stroke::new(2.0, theme::WELL));
    let ink = theme::colour(app.stage.background.ink());
    let beside = |face| (face_area(face).right_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER);
    let above = |face| (face_area(face).center_top() - vec2(0.0, 4.0), Align2::CENTER_BOTTOM);
    let names =
        [("Up", beside(Face::U)), ("Down", beside(Face::D)), ("Left", above(Face::L)), ("Right", above(Face::R))];
    for (name, (place, anchor)) in names.into_iter().chain([("Back", above(Face::B))]) {
        painter.text(place, anchor, name, FontId::proportional(14.0), ink);
    }
}
