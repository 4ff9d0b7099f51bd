//! A session's averages, its graph, its slowest cases and its times.

use egui::{Button, Color32, RichText, Ui, vec2};

use super::graph::graph;
use crate::practice::{Attempt, CaseTime, Penalty, Score, Summary};
use crate::scramble::AnyEvent;
use crate::value::clock;
use crate::window::action::{Action, FileAction};
use crate::window::panels::{theme, widgets};
use crate::window::practice::PracticeTab;

/// How many of the latest times are listed, and of the slowest cases.
const LISTED: usize = 100;
const SLOWEST: usize = 5;
/// In points, for those at the end of a time's row.
const BUTTONS_WIDTH: f32 = 92.0;

pub(super) fn show(tab: &PracticeTab, ui: &mut Ui, actions: &mut Vec<Action>) {
    summary(ui, tab.summary, tab.plan.event);
    graph(ui, &tab.scores);
    if let Some(drill) = &tab.drill {
        slowest(ui, &drill.slowest());
    }
    ui.separator();
    list(tab, ui, actions);
}

fn slowest(ui: &mut Ui, cases: &[&CaseTime]) {
    if cases.is_empty() {
        return widgets::note(ui, "Your slowest cases will show here, and come more often.");
    }
    widgets::note(ui, "Slowest, which come more often");
    egui::Grid::new("slowest").min_row_height(0.0).min_col_width(52.0).spacing([18.0, 5.0]).show(ui, |ui| {
        for CaseTime { case, centiseconds, attempts } in cases.iter().take(SLOWEST) {
            ui.label(case.name());
            ui.label(clock(*centiseconds));
            widgets::note(ui, format!("{attempts}×"));
            ui.end_row();
        }
    });
}

fn summary(ui: &mut Ui, summary: Summary, event: AnyEvent) {
    let mut rows = vec![("Single", summary.single), ("Average of 5", summary.of_5), ("Average of 12", summary.of_12)];
    rows.push(("Average of 100", summary.of_100));
    if event.takes_mean_of_3() {
        rows.insert(1, ("Mean of 3", summary.mean_of_3));
    }
    egui::Grid::new("summary").min_row_height(0.0).min_col_width(52.0).spacing([18.0, 5.0]).show(ui, |ui| {
        for title in ["", "Current", "Best"] {
            widgets::note(ui, title);
        }
        ui.end_row();
        for (name, scores) in rows {
            ui.label(RichText::new(name).weak());
            for column in 0..2 {
                ui.label(scores.map_or("–".to_owned(), |scores: [Score; 2]| scores[column].to_string()));
            }
            ui.end_row();
        }
    });
}

fn list(tab: &PracticeTab, ui: &mut Ui, actions: &mut Vec<Action>) {
    let attempts = tab.attempts();
    ui.horizontal(|ui| {
        ui.label(widgets::counted(attempts.len(), "time"));
        widgets::from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if ui.add_enabled(!attempts.is_empty(), Button::new("Export…")).on_hover_text("As CSV").clicked() {
                actions.push(Action::AskForFile(FileAction::ExportTimes));
            }
            if tab.drill.is_none() && ui.button("Import…").on_hover_text("From csTimer").clicked() {
                actions.push(Action::AskForFile(FileAction::ImportTimes));
            }
        });
    });
    if tab.times.unreadable > 0 {
        widgets::note(ui, format!("Unreadable lines in the file of times: {}", tab.times.unreadable));
    }
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    for (index, attempt) in attempts.iter().enumerate().rev().take(LISTED) {
        let amended = ui.push_id(attempt.id, |ui| ui.horizontal(|ui| time_row(ui, index + 1, attempt)).inner).inner;
        actions.extend(amended.map(Action::Amend));
    }
}

/// Returns the attempt as the user has just amended it.
fn time_row(ui: &mut Ui, number: usize, attempt: &Attempt) -> Option<Attempt> {
    ui.add_sized([44.0, 20.0], egui::Label::new(RichText::new(number.to_string()).small().weak()));
    ui.label(attempt.written()).on_hover_text(&attempt.scramble);
    if !attempt.case.is_empty() {
        let case = egui::Label::new(RichText::new(format!(" {}", attempt.case)).small().weak()).truncate();
        ui.allocate_ui(vec2((ui.available_width() - BUTTONS_WIDTH).max(0.0), 20.0), |ui| ui.add(case));
    }
    widgets::from_right(ui, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        let mut amended = None;
        let mut toggle = |is_on, text| {
            let colour = if is_on { Color32::WHITE } else { theme::QUIET };
            ui.selectable_label(is_on, RichText::new(text).small().color(colour))
        };
        if toggle(false, "×").accessible_name("Remove").on_hover_text("Double-click to remove").double_clicked() {
            amended = Some(Attempt { removed: true, ..attempt.clone() });
        }
        for (penalty, name) in [(Penalty::Dnf, "DNF"), (Penalty::PlusTwo, "+2")] {
            if toggle(attempt.penalty == penalty, name).clicked() {
                let penalty = if attempt.penalty == penalty { Penalty::None } else { penalty };
                amended = Some(Attempt { penalty, ..attempt.clone() });
            }
        }
        amended
    })
}
