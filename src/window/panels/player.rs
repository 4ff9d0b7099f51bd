//! The player's side: boxes for setup and moves, and the moves as they are played.

use std::ops::Range;
use std::time::Duration;

use egui::{Button, Color32, RichText, Ui, vec2};

use super::editor::text_box;
use super::{theme, widgets};
use crate::notation::Pause;
use crate::play::{Ending, Motion, ScriptOptions, Step};
use crate::player::{EditorField, Playback, Player, PlayerAction};
use crate::puzzle::{Metrics, Mirror, Rewrite};
use crate::window::action::Action;
use crate::window::export::ExportForm;
use crate::window::model::Model;

/// In points: the most that the setup takes, and what the moves leave to the controls and a fault below them.
const SETUP_HEIGHT: f32 = 110.0;
const BELOW_MOVES: f32 = 170.0;
/// How many moves are listed at once.
const PAGE: usize = 500;

/// `followed` is the step that was last scrolled to.
pub(super) fn side(model: &Model, ui: &mut Ui, followed: &mut Option<usize>) -> Vec<Action> {
    let (player, mut actions) = (&model.player, Vec::new());
    let current = player.playback().and_then(Playback::current);
    let follows = std::mem::replace(followed, current) != current && !ui.text_edit_focused();
    if !player.shows_editor() {
        actions.extend(list(player, ui, follows));
    }
    let top = ui.cursor().top();
    widgets::section(ui, "Setup");
    actions.extend(text_box(player, ui, EditorField::Setup, SETUP_HEIGHT, false));
    let file = model.watch.as_ref().and_then(|watch| watch.path().file_name());
    widgets::section(ui, &file.map_or("Moves".into(), |name| format!("Moves, following {}", name.display())));
    let room = (ui.clip_rect().height() - (ui.cursor().top() - top) - BELOW_MOVES).max(SETUP_HEIGHT);
    let moves_top = ui.cursor().top();
    actions.extend(text_box(player, ui, EditorField::Moves, room, follows && player.shows_editor()));
    // Scrolling to the list would take a long lesson out of sight.
    let is_list_followed = follows && ui.cursor().top() - moves_top < room / 2.0;
    lesson_buttons(model, ui, &mut actions);
    actions.extend(solve_buttons(player, ui).map(Action::from));

    let ScriptOptions { mut case, ending, .. } = player.editor().options;
    if ui.checkbox(&mut case, "Start from the case they solve").changed() {
        actions.push(PlayerAction::SetCase(case).into());
    }
    ui.add_enabled_ui(!case, |ui| {
        ui.horizontal(|ui| {
            ui.label("Then solve:");
            if let Some(ending) = widgets::method_menu(ui, "Ending", player.puzzle(), ending, Ending::None) {
                actions.push(PlayerAction::SetEnding(ending).into());
            }
        })
    });
    if player.shows_editor() {
        actions.extend(list(player, ui, is_list_followed));
    }
    actions
}

fn lesson_buttons(model: &Model, ui: &mut Ui, actions: &mut Vec<Action>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if ui.button("Save lesson").on_hover_text("To its text file").clicked() {
            actions.push(Action::SaveLesson);
        }
        if ui.button("Camera cue").on_hover_text("Write this view into the moves, before the next line").clicked() {
            actions.push(PlayerAction::WriteCamera.into());
        }
        let is_previewed = model.exporter.is_previewed(model.player.look());
        if widgets::chip(ui, is_previewed, "Frame").on_hover_text("Show it in the shape of the export").clicked() {
            actions.push(Action::EditExport(ExportForm {
                is_previewed: Some(!is_previewed),
                ..model.exporter.form.clone()
            }));
        }
    });
}

fn solve_buttons(player: &Player, ui: &mut Ui) -> Option<PlayerAction> {
    let mut action = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let (is_analysed, has_splits) = (player.editor().options.analysis.is_some(), player.has_splits());
        if widgets::chip(ui, is_analysed, "Analyze").on_hover_text("Name the stages of this solve").clicked() {
            action = Some(PlayerAction::SetAnalysis(!is_analysed));
        }
        if widgets::chip(ui, has_splits, "Splits").on_hover_text("Show each stage's moves and time").clicked() {
            action = Some(PlayerAction::SetSplits(!has_splits));
        }
        ui.menu_button("Rewrite", |ui| action = rewrite_buttons(player, ui).or(action.take()));
        if player.can_put_back() && ui.button("Put back").on_hover_text("The moves as they were before").clicked() {
            action = Some(PlayerAction::PutBack);
        }
    });
    action
}

fn rewrite_buttons(player: &Player, ui: &mut Ui) -> Option<PlayerAction> {
    let held_after = |rotation: &str| Rewrite::rotating(rotation, player.puzzle()).ok();
    let rewrites = [
        ("Invert", Some(Rewrite::Invert)),
        ("Mirror left and right", Some(Rewrite::Mirror(Mirror::M))),
        ("Mirror front and back", Some(Rewrite::Mirror(Mirror::S))),
        ("Hold it after y", held_after("y")),
        ("Hold it after x", held_after("x")),
        ("Remove rotations", Some(Rewrite::NoRotations)),
        ("Simplify", Some(Rewrite::Simplify)),
    ];
    let mut action = None;
    for (title, rewrite) in rewrites {
        if let Some(rewrite) = rewrite
            && ui.button(title).clicked()
        {
            action = Some(PlayerAction::Rewrite(rewrite));
        }
    }
    if let Some(playback) = player.playback().filter(|_| player.shows_editor()) {
        widgets::note(ui, Metrics::of(&playback.script().turns()[0]).to_string());
    }
    action
}

fn list(player: &Player, ui: &mut Ui, follows: bool) -> Option<Action> {
    for warning in player.playback()?.warnings() {
        widgets::note(ui, format!("Warning: {}", warning.lines().next().unwrap_or("")));
    }
    let playback = player.playback().filter(|playback| !playback.steps().is_empty())?;
    let (count, current) = (playback.steps().len(), playback.current());
    let first = current.unwrap_or(0) / PAGE * PAGE;
    let page = first..count.min(first + PAGE);
    let title = if count > PAGE {
        format!("Moves {} to {} of {count}", first + 1, page.end)
    } else {
        "Click a move to go there".into()
    };
    widgets::section(ui, &title);
    let clicked = steps(playback, ui, page, follows)?;
    Some(PlayerAction::SeekSteps(clicked + 1).into())
}

/// Lists a page of steps under their lines' comments, and returns the one that was clicked.
fn steps(playback: &Playback, ui: &mut Ui, page: Range<usize>, follow: bool) -> Option<usize> {
    let (lines, current) = (playback.script().lines(), playback.current());
    let shown = lines[lines.partition_point(|line| line.steps.end <= page.start)..].iter();
    let mut clicked = None;
    for line in shown.take_while(|line| line.steps.start < page.end) {
        let is_current = current.is_some_and(|step| line.steps.contains(&step));
        if !line.comment.is_empty() {
            let colour = if is_current { Color32::WHITE } else { theme::QUIET };
            let response = ui.label(RichText::new(&*line.comment).small().color(colour));
            if follow && is_current {
                response.scroll_to_me(Some(egui::Align::Center));
            }
        }
        // The rests of a solution, and the step that stands for a line of words alone, were never typed.
        let is_listed = |&step: &usize| match playback.steps()[step] {
            Step { motion: Motion::Pause(pause), span, .. } => span.is_some() && pause != Pause::Timed(Duration::ZERO),
            _ => true,
        };
        let listed: Vec<usize> =
            (line.steps.start.max(page.start)..line.steps.end.min(page.end)).filter(is_listed).collect();
        if listed.is_empty() {
            continue;
        }
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(1.0, 1.0), vec2(5.0, 2.0));
            for step in listed {
                let text = match playback.steps()[step].motion {
                    Motion::Turn(_, written) => written.to_string(),
                    Motion::Pause(pause) => pause.to_string(),
                };
                let colour = if Some(step) < current { theme::QUIET } else { Color32::WHITE };
                let response =
                    ui.add(Button::selectable(Some(step) == current, RichText::new(text).size(15.0).color(colour)));
                if follow && Some(step) == current {
                    response.scroll_to_me(Some(egui::Align::Center));
                }
                if response.clicked() {
                    clicked = Some(step);
                }
            }
        });
    }
    clicked
}
