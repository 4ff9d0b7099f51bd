//! The player's side: boxes for setup and moves, and the moves as they are played.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};
use egui::{Button, Color32, FontId, RichText, TextBuffer, TextEdit, Ui, vec2};

use super::{theme, widgets};
use crate::notation::Link;
use crate::play::{Ending, Motion, ScriptOptions};
use crate::player::{EditorField, Playback, Player, PlayerAction};
use crate::window::action::Action;
use crate::window::model::Model;

/// Longer text would take too long to lay out at every key.
const LONGEST_EDITABLE: usize = 50_000;
/// How many moves are listed at once.
const PAGE: usize = 500;

/// `followed` is the step that the list last scrolled to.
pub(super) fn side(model: &Model, ui: &mut Ui, followed: &mut Option<usize>) -> Vec<Action> {
    let (player, mut actions) = (&model.player, Vec::new());
    if !player.shows_editor() {
        actions.extend(list(player, ui, followed));
    }
    widgets::section(ui, "Setup");
    actions.extend(text_box(player, ui, EditorField::Setup));
    let file = model.watch.as_ref().and_then(|watch| watch.path().file_name());
    widgets::section(ui, &file.map_or("Moves".into(), |name| format!("Moves, following {}", name.display())));
    actions.extend(text_box(player, ui, EditorField::Moves));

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
        actions.extend(list(player, ui, followed));
    }
    actions
}

fn text_box(player: &Player, ui: &mut Ui, field: EditorField) -> Option<Action> {
    let editor = player.editor();
    let fault = editor.fault.as_ref().filter(|fault| fault.field == field);
    let (text, name, hint, rows) = match field {
        EditorField::Setup => (&editor.setup, "Setup moves", "Made before the start", 1),
        EditorField::Moves => (&editor.moves, "Moves to play", "R U R' U'  // or paste a link", 3),
    };
    let mut action = None;
    if text.len() > LONGEST_EDITABLE {
        widgets::note(ui, format!("{} kB of moves, too many to edit here.", text.len() / 1000));
        if ui.button("Clear").clicked() {
            action = Some(PlayerAction::Edit(field, String::new()).into());
        }
    } else {
        let mark = match fault {
            Some(fault) => Some((fault.bytes.clone(), theme::BAD)),
            None if field == EditorField::Moves => current_move(player).map(|bytes| (bytes, theme::ACCENT)),
            None => None,
        };
        let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            ui.fonts_mut(|fonts| fonts.layout_job(marked(text.as_str(), mark.clone(), width)))
        };
        let mut text = text.clone();
        let edit = TextEdit::multiline(&mut text).desired_rows(rows).layouter(&mut lay_out);
        let area = egui::ScrollArea::vertical().id_salt(name).max_height(190.0).min_scrolled_height(190.0);
        let response = area.show(ui, |ui| widgets::text_edit(ui, edit, name, hint)).inner;
        if response.lost_focus() && Link::looks_like(&text) {
            action = Some(Action::Paste(text));
        } else if response.changed() {
            action = Some(PlayerAction::Edit(field, text).into());
        }
    }
    if let Some(fault) = fault {
        widgets::problem(ui, &fault.message);
    }
    action
}

/// Where the move that is being played stands in the editor's text.
fn current_move(player: &Player) -> Option<Range<usize>> {
    if !player.shows_editor() || player.editor().fault.is_some() {
        return None;
    }
    let playback = player.playback()?;
    Some(playback.steps()[playback.current()?].span?.range())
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

fn list(player: &Player, ui: &mut Ui, followed: &mut Option<usize>) -> Option<Action> {
    let playback = player.playback().filter(|playback| !playback.steps().is_empty())?;
    for warning in playback.film.script().warnings() {
        widgets::note(ui, format!("Warning: {}", warning.lines().next().unwrap_or("")));
    }
    let (count, current) = (playback.steps().len(), playback.current());
    let first = current.unwrap_or(0) / PAGE * PAGE;
    let page = first..count.min(first + PAGE);
    let title = if count > PAGE {
        format!("Moves {} to {} of {count}", first + 1, page.end)
    } else {
        "Click a move to go there".into()
    };
    widgets::section(ui, &title);
    let has_moved = std::mem::replace(followed, current) != current;
    let clicked = steps(playback, ui, page, has_moved && !ui.text_edit_focused())?;
    Some(PlayerAction::SeekSteps(clicked + 1).into())
}

/// Lists a page of steps under their lines' comments, and returns the one that was clicked.
fn steps(playback: &Playback, ui: &mut Ui, page: Range<usize>, follow: bool) -> Option<usize> {
    let (lines, current) = (playback.film.script().lines(), playback.current());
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
        // A lesson's pauses are only its time for reading.
        let is_listed =
            |&step: &usize| playback.steps()[step].span.is_some() || playback.steps()[step].turn().is_some();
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
