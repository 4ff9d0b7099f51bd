//! The tab in which a real cube is entered.

use egui::{Align2, Button, Color32, FontId, PointerButton, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use super::net::NetPicture;
use super::{theme, widgets};
use crate::diagram::{self, CubePlan, PlanStyle};
use crate::look::{Look, StickerPaint, Style};
use crate::pixels::Colour;
use crate::play::Ending;
use crate::player::{LARGEST_PAINTED, PaintAction};
use crate::puzzle::Puzzle;
use crate::puzzle::State;
use crate::puzzle::cube::{Face, Facelet, StickerColour};
use crate::window::action::Action;
use crate::window::model::Model;

const BLANK: Colour = Colour::hex(0x565c68);
/// The frame of a sticker that was probably misread.
const SUSPECT: Color32 = Color32::from_rgb(0xff, 0x2f, 0xd2);
/// In points: room for the words on how to hold the cube.
const ADVICE_HEIGHT: f32 = 110.0;

/// The shades of white, red, green, yellow, orange and blue.
fn shades(model: &Model) -> Vec<Colour> {
    model.player.look().scheme.arranged(&StickerColour::ALL.map(StickerColour::name)).colours().to_vec()
}

pub(super) fn side(model: &Model, ui: &mut Ui) -> Vec<Action> {
    let (painting, mut actions) = (&model.painting, Vec::new());
    widgets::section(ui, "Size");
    if let Some(size) = ui.horizontal(|ui| widgets::size_picker(ui, painting.size(), 2..=LARGEST_PAINTED, true)).inner {
        actions.push(PaintAction::Clear(size).into());
    }
    widgets::section(ui, "Pick a colour, then click its stickers");
    palette(model, ui, &mut actions);

    ui.add_space(6.0);
    match painting.verdict() {
        None => _ = ui.label(widgets::counted(painting.count(None), "sticker") + " to go"),
        Some(Ok(reading)) if reading.state.is_solved() => _ = ui.label("This cube is solved already."),
        Some(Ok(_)) => _ = ui.label("This cube can be solved."),
        Some(Err(cause)) => widgets::problem(ui, &cause.to_string()),
    }
    if !painting.suspects().is_empty() {
        widgets::note(ui, "Look again at the stickers with a pink frame.");
    }
    ui.horizontal_wrapped(|ui| {
        if ui.add_enabled(matches!(painting.verdict(), Some(Ok(_))), widgets::primary("Solve it")).clicked() {
            actions.push(Action::SolvePainted);
        }
        if let Some(method) = widgets::method_menu(
            ui,
            "Method",
            Puzzle::default(),
            model.method_for_painted(),
            Ending::Solve(Default::default()),
        ) {
            actions.push(model.prefer(|preferences| preferences.method = method));
        }
        if ui.button("Clear").clicked() {
            actions.push(PaintAction::Clear(painting.size()).into());
        }
        if ui.add_enabled(painting.can_undo(), Button::new("Undo")).clicked() {
            actions.push(PaintAction::Undo.into());
        }
    });

    widgets::section(ui, "How to read the cube");
    for advice in [
        "Start with white on top and green facing you, or paint the centres as you hold it.",
        "The keys W Y G B R O paint the sticker with the dot, and move on. The right button wipes.",
        "You can also paste those letters, or a whole cube.",
    ] {
        ui.label(RichText::new(advice).small());
    }
    actions
}

fn palette(model: &Model, ui: &mut Ui, actions: &mut Vec<Action>) {
    let (shades, painting) = (shades(model), &model.painting);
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
                    actions.push(PaintAction::PickBrush(colour).into());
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

/// The colour of each sticker, in facelet order.
pub(crate) fn colours(model: &Model) -> Vec<Colour> {
    let (painting, shades) = (&model.painting, shades(model));
    Facelet::all(painting.size())
        .map(|at| painting.sticker(at).map_or(BLANK, |colour| shades[colour as usize]))
        .collect()
}

/// Says how to hold the cube for the face that is being painted, and returns the room below that.
pub(crate) fn how_to_hold(model: &Model, ui: &Ui, area: Rect) -> Rect {
    let (painting, ink) = (&model.painting, theme::colour(model.background().ink()));
    let text = painting.how_to_hold(painting.cursor().face);
    let rows = ui.painter().layout(text, FontId::proportional(16.0), ink, (area.width() - 24.0).max(1.0));
    ui.painter().galley(area.min + vec2(12.0, 16.0), rows, ink);
    area.with_min_y((area.top() + ADVICE_HEIGHT).min(area.bottom()))
}

pub(super) fn centre(model: &Model, ui: &mut Ui, area: Rect, picture: &mut NetPicture) -> Option<Action> {
    let (painting, colours, net) = (&model.painting, colours(model), area.shrink(10.0));
    let size = painting.size();
    let style = PlanStyle {
        scheme: Default::default(),
        area: NetPicture::pixels_of(ui, net),
        zoom: 1.0,
        style: Style::Stickers,
        body: Look::default().body,
        paint: &|place| StickerPaint::plain(colours[place.index()]),
        label: &|_| None,
    };
    picture.show(ui, net, diagram::net(&State::solved(size.into()), style));

    let (plan, scale) = (CubePlan::net(style, size), ui.pixels_per_point());
    let cell = |place| {
        let [low, high] = plan.bounds_of(place).map(|pixel| net.min + vec2(pixel.x, pixel.y) / scale);
        Rect::from_min_max(low, high)
    };
    for &suspect in painting.suspects() {
        ui.painter().rect_stroke(cell(suspect), 4.0, Stroke::new(4.0, SUSPECT), StrokeKind::Middle);
    }
    let cursor = cell(painting.cursor());
    ui.painter().circle(cursor.center(), cursor.width() * 0.16, Color32::WHITE, Stroke::new(2.0, theme::WELL));
    let face_area = |face| Facelet::of_face(face, size).map(cell).fold(Rect::NOTHING, Rect::union);
    name_faces(ui, face_area, theme::colour(model.background().ink()));

    let response = ui.interact(area, ui.scope_id().with("net"), Sense::CLICK | Sense::DRAG);
    let pointer = response.interact_pointer_pos()?;
    let place = Facelet::all(size).find(|&place| cell(place).contains(pointer))?;
    let wipes =
        ui.input(|input| input.pointer.secondary_down() || input.pointer.button_released(PointerButton::Secondary));
    Some(if wipes { PaintAction::Wipe(place) } else { PaintAction::Paint(place) }.into())
}

fn name_faces(ui: &Ui, face_area: impl Fn(Face) -> Rect, ink: Color32) {
    let beside = |face| (face_area(face).right_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER);
    let above = |face| (face_area(face).center_top() - vec2(0.0, 8.0), Align2::CENTER_BOTTOM);
    for (name, (place, anchor)) in [
        ("Up", beside(Face::U)),
        ("Down", beside(Face::D)),
        ("Left", above(Face::L)),
        ("Right", above(Face::R)),
        ("Back", above(Face::B)),
    ] {
        ui.painter().text(place, anchor, name, FontId::proportional(14.0), ink);
    }
}
