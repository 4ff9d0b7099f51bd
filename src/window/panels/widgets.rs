//! Small controls that several panels use.

use std::ops::RangeInclusive;

use egui::{Button, Color32, ComboBox, DragValue, Margin, Response, RichText, Shape, Stroke, TextEdit, Ui, Vec2, vec2};

use super::theme::{self, CONTROL_HEIGHT};
use crate::play::Ending;
use crate::puzzle::Puzzle;
use crate::puzzle::cube::CubeSize;

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Start,
    Back,
    Play,
    Pause,
    Forward,
    End,
}

impl Icon {
    /// Filled convex outlines, in points from its middle.
    fn polygons(self) -> Vec<Vec<Vec2>> {
        let triangle = |from: f32, to: f32| vec![vec2(from, -5.5), vec2(to, 0.0), vec2(from, 5.5)];
        let bar = |from: f32, to: f32| vec![vec2(from, -5.5), vec2(to, -5.5), vec2(to, 5.5), vec2(from, 5.5)];
        let turned =
            |icon: Self| icon.polygons().iter().map(|corners| corners.iter().map(|&at| -at).collect()).collect();
        match self {
            Self::Play => vec![triangle(-4.0, 6.0)],
            Self::Pause => vec![bar(-5.0, -1.5), bar(1.5, 5.0)],
            Self::Forward => vec![bar(-6.0, -3.5), triangle(-1.5, 6.5)],
            Self::End => vec![triangle(-7.0, -1.0), triangle(-1.0, 5.0), bar(5.0, 7.0)],
            Self::Back => turned(Self::Forward),
            Self::Start => turned(Self::End),
        }
    }
}

pub(super) fn icon_button(ui: &mut Ui, icon: Icon, name: &str, key: &str) -> Response {
    let is_main = matches!(icon, Icon::Play | Icon::Pause);
    let button = Button::new("").selected(is_main).min_size(vec2(if is_main { 48.0 } else { 32.0 }, CONTROL_HEIGHT));
    let response = ui.add(button).accessible_name(name);
    for corners in icon.polygons() {
        let points = corners.iter().map(|&corner| response.rect.center() + corner).collect();
        ui.painter().add(Shape::convex_polygon(points, Color32::WHITE, Stroke::NONE));
    }
    response.on_hover_text(format!("{name} ({key})"))
}

/// The button that a panel is there for.
pub(super) fn primary(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).color(Color32::WHITE)).fill(theme::ACCENT)
}

/// A box in the middle of the window, which takes all input.
pub(super) fn modal<T>(ui: &Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> egui::ModalResponse<T> {
    let modal = egui::Modal::new(egui::Id::unique(name)).frame(egui::Frame::window(ui.style()));
    // A dimmed backdrop would cost a software adapter more than the puzzle does.
    modal.backdrop_color(Color32::TRANSPARENT).show(ui, |ui| {
        ui.set_width(420.0);
        add(ui)
    })
}

/// One of a row of choices.
pub(super) fn chip(ui: &mut Ui, is_chosen: bool, text: &str) -> Response {
    ui.add(Button::new(text).selected(is_chosen))
}

pub(super) fn chips<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (&'static str, T)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (text, choice) in choices {
            if chip(ui, *value == choice, text).clicked() {
                *value = choice;
            }
        }
    });
}

pub(super) fn section(ui: &mut Ui, title: &str) {
    if ui.min_rect().height() > 0.0 {
        ui.add_space(6.0);
    }
    ui.label(RichText::new(title).small().weak());
}

pub(super) fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).small().weak());
}

pub(super) fn problem(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(sentence(text)).small().color(theme::BAD_TEXT));
}

pub(super) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// An error's message, begun with a capital unless it begins with a path or a value.
pub(super) fn sentence(text: &str) -> String {
    match text.split_once(' ') {
        Some((word, _))
            if word != "cubereel" && !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase()) =>
        {
            text[..1].to_uppercase() + &text[1..]
        }
        _ => text.to_owned(),
    }
}

/// A text box as wide as the room that is left. `hint` shows while it is empty.
pub(super) fn text_edit(ui: &mut Ui, edit: TextEdit<'_>, name: &str, hint: &str) -> Response {
    let usual = ui.visuals_mut().weak_text_color.replace(theme::HINT);
    let response =
        ui.add(edit.id_salt(name).hint_text(hint).margin(Margin::symmetric(8, 6)).desired_width(f32::INFINITY));
    ui.visuals_mut().weak_text_color = usual;
    response.accessible_name(name)
}

pub(super) fn field(ui: &mut Ui, text: &mut String, name: &str, hint: &str) -> Response {
    text_edit(ui, TextEdit::singleline(text), name, hint)
}

/// A row that is filled from the right, so that what comes last takes the room that is left.
pub(super) fn from_right<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    let row = vec2(ui.available_size_before_wrap().x, CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(egui::Align::Center), add).inner
}

/// A number, perhaps after buttons for the sizes 2 to 5. Returns the size that was picked.
pub(super) fn size_picker(
    ui: &mut Ui,
    size: CubeSize,
    range: RangeInclusive<usize>,
    with_buttons: bool,
) -> Option<CubeSize> {
    let mut cubies = size.get();
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 3.0);
    let buttons: &[usize] = if with_buttons { &[2, 3, 4, 5] } else { &[] };
    for &choice in buttons {
        let button = chip(ui, cubies == choice, &choice.to_string()).accessible_name(format!("{choice}x{choice}"));
        if button.on_hover_text(format!("A new {choice}x{choice}")).clicked() {
            cubies = choice;
        }
    }
    ui.spacing_mut().item_spacing.x = spacing;
    let tip = format!("Type or drag any size up to {}", range.end());
    let number = DragValue::new(&mut cubies).range(range).speed(0.1).update_while_editing(false);
    let written = number.custom_formatter(|cubies, _| format!("{cubies}x{cubies}"));
    let read = written.custom_parser(|text| text.split(['x', 'X']).next()?.trim().parse().ok());
    ui.add(read).accessible_name("Size").on_hover_text(tip);
    CubeSize::new(cubies).ok().filter(|&picked| picked != size)
}

/// Offers the puzzle's endings from `first` on. Returns the one that was picked, if it is another.
pub(super) fn method_menu(ui: &mut Ui, name: &str, puzzle: Puzzle, current: Ending, first: Ending) -> Option<Ending> {
    let offered: Vec<Ending> =
        Ending::all().skip_while(|&ending| ending != first).filter(|ending| ending.suits(puzzle)).collect();
    let (shown, _) = if offered.contains(&current) { current } else { first }.title_and_about();
    let mut picked = current;
    let menu = ComboBox::from_id_salt(name).width(84.0).height(300.0).selected_text(shown).show_ui(ui, |ui| {
        for ending in offered {
            let (title, about) = ending.title_and_about();
            ui.horizontal(|ui| {
                if ui.add(egui::Button::selectable(picked == ending, title).min_size([120.0, 0.0].into())).clicked() {
                    picked = ending;
                }
                ui.add(egui::Label::new(egui::RichText::new(about).small().weak()).extend());
            });
        }
    });
    menu.response.accessible_name(name);
    (picked != current).then_some(picked)
}
