//! The scramble and the timer.

use std::time::Duration;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Event, FontId, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};

use crate::practice::{Phase, PracticeAction};
use crate::puzzle::spell;
use crate::scramble::in_lines;
use crate::typeset::{Typeface, Weight};
use crate::window::action::Action;
use crate::window::model::Model;
use crate::window::panels::centre::{beside, is_open_at};
use crate::window::panels::{theme, widgets};
use crate::window::practice::PracticeTab;

/// A running clock shows tenths. A key is noticed only between frames, so few frames keep it exact.
const TICK: Duration = Duration::from_millis(100);
/// In points, for both buttons of a drill.
const BUTTONS_WIDTH: f32 = 250.0;

/// Also returns where the scrambled puzzle and its net go, unless an attempt is under way.
pub(crate) fn centre(model: &Model, ui: &mut Ui, area: Rect) -> (Vec<Action>, Option<[Rect; 2]>) {
    let ink = theme::colour(model.background().ink());
    if matches!(model.practice.practice.timer.phase, Phase::Running { .. } | Phase::Inspecting { .. }) {
        ui.request_repaint_after(TICK);
        return (timer(model, ui, area, ink), None);
    }
    let inner = area.shrink(16.0);
    let top = UiBuilder::new().max_rect(inner).layout(Layout::top_down(Align::Center));
    let shown = ui.scope_builder(top, |ui| scramble(&model.practice, ui, ink));
    let below = inner.with_min_y(shown.response.rect.bottom().min(inner.bottom()));
    let (clock, pictures) = below.split_top_bottom_at_fraction(0.36);
    let mut actions = timer(model, ui, clock, ink);
    actions.extend(shown.inner);

    let size = pictures.size().min(vec2(pictures.height() * 2.6, f32::INFINITY));
    let (puzzle, net) = beside(Rect::from_center_size(pictures.center(), size), 0.56);
    (actions, Some([puzzle, net]))
}

fn scramble(tab: &PracticeTab, ui: &mut Ui, ink: Color32) -> Option<Action> {
    let queue = &tab.practice.queue;
    let Some(scramble) = queue.current() else {
        let text = match (&queue.failure, tab.progress()) {
            (Some(failure), _) => widgets::sentence(failure),
            (_, Some(fraction)) => format!("Reading scrambles… {:.0}%", 100.0 * fraction),
            _ => "Making a scramble…".into(),
        };
        ui.label(RichText::new(text).size(17.0).color(ink));
        return None;
    };
    // As large as lets it fill no more than a third of the room.
    let (text, room) = (in_lines(&scramble.turns).map(spell).collect::<Vec<_>>().join("\n"), ui.available_size());
    let size = (room.x * room.y / 3.0 / text.len().max(1) as f32).sqrt().min(room.x / 19.0).clamp(11.0, 34.0).round();
    // Double spaces set the moves apart.
    let mut job = LayoutJob::simple(text.replace(' ', "  "), FontId::proportional(size), ink, room.x);
    job.halign = Align::Center;
    // Lines of even length, so that the last is not a stray move or two.
    let whole = size * Typeface::bundled(Weight::Bold).width(&job.text);
    let longest = if text.contains('\n') { room.x } else { 0.0 };
    job.wrap.max_width = room.x.min(whole / (whole / (room.x - 3.0 * size).max(1.0)).ceil() + 3.0 * size).max(longest);
    egui::ScrollArea::vertical()
        .max_height(room.y * 0.45)
        .show(ui, |ui| ui.label(ui.fonts_mut(|fonts| fonts.layout_job(job))));
    if !scramble.origin.is_empty() {
        ui.label(RichText::new(&scramble.origin).color(ink.gamma_multiply(0.7)));
    }
    if scramble.case.is_none() {
        return next_button(ui);
    }
    ui.label(RichText::new("Hold the cube with its last layer up").color(ink.gamma_multiply(0.7)));
    let answer = tab.practice.answer();
    let buttons = ui.allocate_ui_with_layout(vec2(BUTTONS_WIDTH, 0.0), Layout::left_to_right(Align::Min), |ui| {
        let reveal = egui::Button::new(if answer.is_some() { "Hide algorithm" } else { "Show algorithm" });
        let is_clicked = ui.add(reveal.min_size(vec2(BUTTONS_WIDTH / 2.0, 0.0))).on_hover_text("A").clicked();
        next_button(ui).or(is_clicked.then(|| PracticeAction::Reveal.into()))
    });
    // The line keeps its room, so that the timer stays where it is.
    let line = answer.map_or(" ".into(), |(name, moves)| format!("{name}:   {moves}"));
    ui.label(RichText::new(line).size(20.0).color(ink));
    buttons.inner
}

fn next_button(ui: &mut Ui) -> Option<Action> {
    ui.button("Next scramble").on_hover_text("N").clicked().then(|| PracticeAction::NextScramble.into())
}

fn timer(model: &Model, ui: &mut Ui, area: Rect, ink: Color32) -> Vec<Action> {
    let (timer, with_inspection) = (&model.practice.practice.timer, model.preferences.inspects());
    let last = || model.practice.attempts().last().map_or("0.00".into(), |attempt| attempt.written());
    let (colour, hint) = match timer.phase {
        Phase::Idle if with_inspection => (ink, "Press Space to start inspecting"),
        Phase::Idle => (ink, "Hold Space, and let go to start"),
        Phase::Ready | Phase::Inspecting { is_ready: true, .. } => (theme::GOOD, "Let go to start"),
        Phase::Inspecting { .. } => (theme::BAD, "Hold Space, and let go to start"),
        Phase::Running { .. } => (ink, "Any key stops it"),
    };
    clock(ui, area, &timer.display(model.now).unwrap_or_else(last), colour, (hint, ink));

    let action = |event: Event| match event {
        Event::PointerButton { pos, pressed: true, .. } if is_open_at(ui, area, pos) => {
            Some(PracticeAction::Press.into())
        }
        Event::PointerButton { pressed: false, .. } => Some(PracticeAction::Release { with_inspection }.into()),
        _ => None,
    };
    ui.input(|input| input.events.clone()).into_iter().filter_map(action).collect()
}

fn clock(ui: &Ui, area: Rect, text: &str, colour: Color32, (hint, ink): (&str, Color32)) {
    let size = (area.height() * 0.55).min(area.width() / 6.0).clamp(16.0, 130.0).round();
    let middle = area.center() - vec2(0.0, 8.0);
    // Every digit takes the same width, so that the clock does not jitter.
    let width =
        |c: char| size * Typeface::bundled(Weight::Bold).width(&if c.is_ascii_digit() { '0' } else { c }.to_string());
    let mut pen = middle - vec2(text.chars().map(width).sum::<f32>() / 2.0, 0.0);
    for c in text.chars() {
        ui.painter().text(
            pen + vec2(width(c) / 2.0, 0.0),
            Align2::CENTER_CENTER,
            c,
            FontId::proportional(size),
            colour,
        );
        pen.x += width(c);
    }
    ui.painter().text(
        middle + vec2(0.0, size * 0.55),
        Align2::CENTER_TOP,
        hint,
        FontId::proportional(13.0),
        ink.gamma_multiply(0.7),
    );
    let response = ui.interact(area, ui.scope_id().with("timer"), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Timer, true, text));
}
