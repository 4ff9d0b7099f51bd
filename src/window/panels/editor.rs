//! The boxes that setup and moves are typed in, with comments and cues coloured and faults marked.

use std::ops::Range;

use egui::text::{CCursor, LayoutJob, TextFormat};
use egui::{Color32, FontId, ScrollArea, TextBuffer, TextEdit, Ui};

use super::{theme, widgets};
use crate::notation::{Link, comments_in};
use crate::play::cue_places;
use crate::player::{EditorField, Player, PlayerAction};
use crate::window::action::Action;
use crate::window::fonts::LONGEST_EDITABLE;

/// It grows with its text, up to `most_height`. With `follows`, it scrolls to the move that is being played.
pub(super) fn text_box(
    player: &Player,
    ui: &mut Ui,
    field: EditorField,
    most_height: f32,
    follows: bool,
) -> Option<Action> {
    let editor = player.editor();
    let fault = editor.fault.as_ref().filter(|fault| fault.field == field);
    let (text, name, hint, rows) = match field {
        EditorField::Setup => (&editor.setup, "Setup moves", "Made before the start", 1),
        EditorField::Moves => (&editor.moves, "Moves to play", "R U R' U'  // or paste a link", 4),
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
        // To egui a carriage return is a letter, and whatever was typed after one would begin a new line.
        let has_returns = text.contains("\r\n");
        let mark = mark.map(|(bytes, colour)| (without_returns(text, bytes), colour));
        let text = &text.replace("\r\n", "\n");
        let mut typed = text.clone();
        let area = ScrollArea::vertical().id_salt(name).max_height(most_height).min_scrolled_height(most_height);
        let response = area.show(ui, |ui| {
            let mut laid_out = None;
            let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
                laid_out
                    .insert(ui.fonts_mut(|fonts| fonts.layout_job(coloured(text.as_str(), mark.clone(), width))))
                    .clone()
            };
            let response = widgets::text_edit(
                ui,
                TextEdit::multiline(&mut typed).desired_rows(rows).layouter(&mut lay_out),
                name,
                hint,
            );
            if let (Some(galley), Some(before), true) =
                (laid_out, mark.and_then(|(bytes, _)| text.get(..bytes.start)), follows)
            {
                let place = galley.pos_from_cursor(CCursor::new(before.chars().count()));
                ui.scroll_to_rect(place.translate(response.rect.min.to_vec2()).expand(24.0), None);
            }
            response
        });
        if response.inner.lost_focus() && Link::looks_like(&typed) {
            action = Some(Action::Paste(typed));
        } else if response.inner.changed() {
            let typed = if has_returns { typed.replace("\r\n", "\n").replace('\n', "\r\n") } else { typed };
            action = Some(PlayerAction::Edit(field, typed).into());
        }
    }
    if let Some(fault) = fault {
        widgets::problem(ui, &fault.message);
    }
    action
}

/// Where these bytes of `text` stand once its lines end in a line feed alone.
fn without_returns(text: &str, bytes: Range<usize>) -> Range<usize> {
    let shifted = |at: usize| at - text.get(..at).map_or(0, |before| before.matches("\r\n").count());
    shifted(bytes.start)..shifted(bytes.end)
}

/// Where the move that is being played stands in the editor's text.
fn current_move(player: &Player) -> Option<Range<usize>> {
    if !player.shows_editor() || player.editor().fault.is_some() {
        return None;
    }
    let playback = player.playback()?;
    // While a caption is read, the last move that was made belongs to the line before.
    let first_of_line = playback.script().lines().get(playback.line())?.steps.start;
    playback.script().place_of(playback.current()?.max(first_of_line))
}

/// Where each colour of the text begins.
fn colours(text: &str) -> Vec<(usize, Color32)> {
    let mut colours = vec![(0, Color32::WHITE)];
    for comment in comments_in(text) {
        colours.push((comment.start, theme::QUIET));
        for (name, end) in cue_places(text, comment.clone()) {
            colours.extend([(name.start, theme::CUE), (name.end, theme::CUE_VALUE), (end, theme::QUIET)]);
        }
        colours.push((comment.end, Color32::WHITE));
    }
    colours
}

/// The mark may be for the text as it was a key ago; one that no longer fits is left out.
fn coloured(text: &str, mark: Option<(Range<usize>, Color32)>, width: f32) -> LayoutJob {
    let (marked, ground) = mark.filter(|(bytes, _)| text.get(bytes.clone()).is_some()).unwrap_or_default();
    let colours = colours(text);
    let mut bounds: Vec<usize> =
        colours.iter().map(|&(start, _)| start).chain([marked.start, marked.end, text.len()]).collect();
    bounds.sort_unstable();
    bounds.dedup();
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let plain = TextFormat {
        extra_letter_spacing: 0.3,
        line_height: Some(20.0),
        ..TextFormat::simple(FontId::proportional(14.0), Color32::WHITE)
    };
    // Empty text still needs a font, for the height of its cursor.
    job.append("", 0.0, plain.clone());
    for pair in bounds.windows(2) {
        let format = if marked.contains(&pair[0]) {
            TextFormat { background: ground, ..plain.clone() }
        } else {
            TextFormat {
                color: colours[colours.partition_point(|&(start, _)| start <= pair[0]) - 1].1,
                ..plain.clone()
            }
        };
        job.append(&text[pair[0]..pair[1]], 0.0, format);
    }
    job
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_captions_cues_and_faults_each_have_their_colour() {
        let text = "R é // Ask @Coach @zoom 2\n//@set hold 1";
        let job = coloured(text, Some((2..4, theme::BAD)), 100.0);
        let format_of = |part: &str| {
            let at = text.find(part).unwrap();
            let section = job
                .sections
                .iter()
                .find(|it| (usize::from(it.byte_range.start)..usize::from(it.byte_range.end)).contains(&at));
            (section.unwrap().format.color, section.unwrap().format.background)
        };
        let colours = ["R", "Ask", "@Coach", "@zoom", "2", "@set", "hold"].map(|part| format_of(part).0);
        let (quiet, cue, value) = (theme::QUIET, theme::CUE, theme::CUE_VALUE);
        assert_eq!(colours, [Color32::WHITE, quiet, quiet, cue, value, cue, value]);
        assert_eq!((job.text.as_str(), format_of("é").1), (text, theme::BAD));
    }
}
