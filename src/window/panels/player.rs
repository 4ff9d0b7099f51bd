//! The player's side: boxes for setup and moves, and the moves as they are played.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};
use egui::{Button, Color32, FontId, RichText, TextBuffer, TextEdit, Ui, vec2};

use super::{theme, widgets};
use crate::notation::Link;
use crate::play::{Ending, Motion};
use crate::window::app::App;
use crate::window::desk::Begin;
use crate::window::reel::Reel;
use crate::window::script::Field;

/// Longer text would take too long to lay out at every key.
const LONGEST_EDITABLE: usize = 50_000;
/// How many moves are listed at once.
const PAGE: usize = 200;

pub(super) fn side(app: &mut App, ui: &mut Ui) {
    let is_script = app.desk.shows_script();
    if !is_script {
        list(app, ui);
    }
    widgets::section(ui, "Setup");
    if text_box(app, ui, Field::Setup) {
        app.desk.show_script(Begin::After(0));
    }
    let file = app.watch.as_ref().and_then(|watch| watch.path().file_name());
    widgets::section(ui, &file.map_or("Moves".into(), |name| format!("Moves, following {}", name.display())));
    if text_box(app, ui, Field::Moves) {
        app.desk.show_script(Begin::AfterMoves);
    }
    let options = &mut app.desk.script.options;
    let mut is_changed = ui.checkbox(&mut options.case, "Start from the case they solve").changed();
    ui.add_enabled_ui(!options.case, |ui| {
        ui.horizontal(|ui| {
            ui.label("Then solve:");
            is_changed |= widgets::method_menu(ui, "Ending", &mut options.ending, Ending::None);
        })
    });
    if is_changed {
        options.stage = None;
        app.desk.show_script(Begin::After(0));
    }
    if is_script {
        list(app, ui);
    }
}

/// Returns whether the text was changed.
fn text_box(app: &mut App, ui: &mut Ui, field: Field) -> bool {
    let desk = &mut app.desk;
    let fault = desk.script.fault.clone().filter(|fault| fault.field == field);
    let playing =
        desk.reel.as_ref().filter(|_| field == Field::Moves && desk.shows_script() && desk.script.fault.is_none());
    let current = playing.and_then(|reel| reel.steps()[reel.current()?].span).map(|span| (span.range(), theme::ACCENT));
    let mark = fault.as_ref().map(|fault| (fault.bytes.clone(), theme::BAD)).or(current);
    let (text, name, hint, rows) = match field {
        Field::Setup => (&mut desk.script.setup, "Setup moves", "Made before the start", 1),
        Field::Moves => (&mut desk.script.moves, "Moves to play", "R U R' U'  // or paste a link", 3),
    };
    let mut is_changed = false;
    if text.len() > LONGEST_EDITABLE {
        widgets::note(ui, format!("{} kB of moves, too many to edit here.", text.len() / 1000));
        if ui.button("Clear").clicked() {
            (*text, is_changed) = (String::new(), true);
        }
    } else {
        let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            ui.fonts_mut(|fonts| fonts.layout_job(marked(text.as_str(), mark.clone(), width)))
        };
        let edit = TextEdit::multiline(text).desired_rows(rows).layouter(&mut lay_out);
        let area = egui::ScrollArea::vertical().id_salt(name).max_height(190.0).min_scrolled_height(190.0);
        let response = area.show(ui, |ui| widgets::text_edit(ui, edit, name, hint)).inner;
        is_changed = response.changed();
        if response.lost_focus() && Link::looks_like(text) {
            let link = text.clone();
            app.paste(&link);
        }
    }
    fault.iter().for_each(|fault| widgets::problem(ui, &fault.message));
    is_changed
}

/// The mark may be for the text as it was a key ago; one that no longer fits is left out.
fn marked(text: &str, mark: Option<(Range<usize>, Color32)>, width: f32) -> LayoutJob {
    let (bytes, ground) = mark.filter(|(bytes, _)| text.get(bytes.clone()).is_some()).unwrap_or_default();
    let plain = TextFormat { extra_letter_spacing: 0.8, ..TextFormat::simple(FontId::proportional(14.5), theme::TEXT) };
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    job.append(&text[..bytes.start], 0.0, plain.clone());
    job.append(&text[bytes.clone()], 0.0, TextFormat { background: ground, color: Color32::WHITE, ..plain.clone() });
    job.append(&text[bytes.end..], 0.0, plain);
    job
}

fn list(app: &mut App, ui: &mut Ui) {
    let Some(reel) = app.desk.reel.as_mut().filter(|reel| !reel.steps().is_empty()) else { return };
    reel.film.script().warnings().iter().for_each(|warning| widgets::problem(ui, warning.lines().next().unwrap_or("")));
    let (count, current) = (reel.steps().len(), reel.current());
    let first = current.unwrap_or(0) / PAGE * PAGE;
    let page = first..count.min(first + PAGE);
    let title = if count > PAGE {
        format!("Moves {} to {} of {count}", first + 1, page.end)
    } else {
        "Click a move to go there".into()
    };
    widgets::section(ui, &title);
    let has_moved = std::mem::replace(&mut app.panels.followed, current) != current;
    if let Some(step) = steps(reel, ui, page, has_moved && !ui.text_edit_focused()) {
        reel.seek_steps(step + 1);
    }
}

/// Lists a page of steps under their lines' comments, and returns the one that was clicked.
fn steps(reel: &Reel, ui: &mut Ui, page: Range<usize>, follow: bool) -> Option<usize> {
    let (lines, current) = (reel.film.script().lines(), reel.current());
    let shown = lines[lines.partition_point(|line| line.steps.end <= page.start)..].iter();
    let mut clicked = None;
    for line in shown.take_while(|line| line.steps.start < page.end) {
        if !line.comment.is_empty() {
            ui.label(RichText::new(&*line.comment).small());
        }
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(1.0, 1.0), vec2(5.0, 2.0));
            for step in line.steps.start.max(page.start)..line.steps.end.min(page.end) {
                let text = match reel.steps()[step].motion {
                    Motion::Turn(_, written) => written.to_string(),
                    Motion::Pause(pause) => pause.to_string(),
                };
                let colour = if Some(step) < current { theme::QUIET } else { Color32::WHITE };
                let response =
                    ui.add(Button::selectable(Some(step) == current, RichText::new(text).size(15.0).color(colour)));
                if follow && Some(step) == current {
                    response.scroll_to_me(Some(egui::Align::Center));
                }
                clicked = clicked.or(response.clicked().then_some(step));
            }
        });
    }
    clicked
}
