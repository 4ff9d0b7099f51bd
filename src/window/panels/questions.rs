//! Asking before work is discarded, and offering it back after a crash.

use egui::{Key, Modifiers, ProgressBar, Ui};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::widgets;
use crate::window::action::Action;
use crate::window::model::Model;
use crate::window::recovery::Leftover;
use crate::window::unsaved::{Answer, Change, Part, Question};

pub(super) fn ask(question: &Question, model: &Model, ui: &Ui) -> Option<Answer> {
    let shown = widgets::modal(ui, "question", |ui| match question {
        Question::Unsaved(parts, change) => about_unsaved(ui, parts, change),
        Question::Exporting => about_export(ui, model),
    });
    // A change of the file asks unbidden, so a click that was meant for something else is no answer.
    let is_unbidden = matches!(question, Question::Unsaved(_, Change::Reload(_)));
    if shown.should_close() && !(is_unbidden && shown.backdrop_response.clicked()) {
        Some(Answer::Cancel)
    } else {
        shown.inner
    }
}

fn about_unsaved(ui: &mut Ui, parts: &[Part], change: &Change) -> Option<Answer> {
    let (heading, discard, cancel) = match change {
        Change::Quit => ("Save before you quit?", "Don't save", "Cancel"),
        Change::Reload(_) => ("The file of moves has changed", "Load the file", "Keep mine"),
        _ => ("Save before this takes its place?", "Don't save", "Cancel"),
    };
    ui.heading(heading);
    let names: Vec<_> = parts.iter().map(|part| part.name()).collect();
    ui.label(format!("Not saved yet: {}.", names.join(", ")));
    ui.add_space(6.0);
    let clicked = buttons(ui, &[("Save…", Answer::Save), (cancel, Answer::Cancel), (discard, Answer::Discard)]);
    // A change of the file asks unbidden, perhaps while Enter is being typed.
    let takes_enter = !matches!(change, Change::Reload(_));
    let is_entered = takes_enter && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    clicked.or(is_entered.then_some(Answer::Save))
}

fn about_export(ui: &mut Ui, model: &Model) -> Option<Answer> {
    ui.heading("An export is under way");
    ui.label("cubereel quits as soon as it is done.");
    let progress = model.exporter.task.as_ref().and_then(|task| task.progress());
    ui.add(ProgressBar::new(progress.unwrap_or(0.0)).desired_height(10.0));
    ui.add_space(6.0);
    buttons(ui, &[("Keep working", Answer::Cancel), ("Stop it and quit", Answer::Discard)])
}

/// From the right, where the first is the main one.
fn buttons(ui: &mut Ui, choices: &[(&str, Answer)]) -> Option<Answer> {
    widgets::from_right(ui, |ui| {
        let mut clicked = None;
        for (index, &(name, answer)) in choices.iter().enumerate() {
            let button = if index == 0 { widgets::primary(name) } else { egui::Button::new(name) };
            if ui.add(button).clicked() {
                clicked = Some(answer);
            }
        }
        clicked
    })
}

/// A bar, and not a question, so that it can wait until the user has time for it.
pub(super) fn offer(leftover: &Leftover, ui: &mut Ui) -> Option<Action> {
    let when = Timestamp::try_from(leftover.changed).map(|time| TimeZone::system().to_datetime(time));
    let when = when.map(|local| local.strftime(" on %-d %B at %H:%M").to_string());
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(format!("A window closed with unsaved work{}.", when.unwrap_or_default()));
        let wants_it = ui.add(widgets::primary("Bring it back")).clicked();
        let gives_up = ui.button("Discard it").clicked();
        if wants_it { Some(Action::Recover(leftover.path.clone())) } else { gives_up.then_some(Action::GiveUpLeftover) }
    });
    row.inner
}
