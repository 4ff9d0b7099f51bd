//! The drawer for teaching aids.

use egui::{ComboBox, Id, Ui};

use super::widgets;
use crate::Result;
use crate::look::{CaptionStyle, Look, Mask};
use crate::player::{Player, PlayerAction};
use crate::puzzle::Puzzle;
use crate::setting::Settings;
use crate::window::action::Action;

pub(super) fn show(player: &Player, ui: &mut Ui) -> Vec<Action> {
    let mut look = player.look().clone();
    controls(ui, &mut look, player.puzzle());
    if look == *player.look() { Vec::new() } else { vec![PlayerAction::SetLook(look.into()).into()] }
}

fn controls(ui: &mut Ui, look: &mut Look, puzzle: Puzzle) {
    let [mask_hint, rotation_hint, track_hint] =
        puzzle.profile().map_or(["cross+FR+DFR", "z2", "DFR,FR=cyan"], |profile| profile.examples);
    widgets::section(ui, "Mask: show only what a stage cares about");
    widgets::from_right(ui, |ui| {
        let menu = ComboBox::from_id_salt("masks").width(76.0).selected_text("Stages").show_ui(ui, |ui| {
            let names = ["none"].into_iter().chain(Mask::names(puzzle));
            for (name, mask) in names.filter_map(|name| Some((name, name.parse().ok()?))) {
                if ui.selectable_value(&mut look.mask, mask, name).clicked() {
                    ui.data_mut(|data| data.remove::<Typed>(Id::unique("mask")));
                }
            }
        });
        menu.response.accessible_name("Stages");
        setting(ui, look, puzzle, "mask", mask_hint);
    });
    fault(ui, look, puzzle, "mask");
    for (title, name, hint) in [
        ("Choose the mask with the puzzle held so", "mask-rotation", rotation_hint),
        ("Track pieces", "track", track_hint),
        ("Title", "title", "Sune"),
    ] {
        widgets::section(ui, title);
        setting(ui, look, puzzle, name, hint);
        fault(ui, look, puzzle, name);
    }

    widgets::section(ui, "Labels on the stickers");
    let before = look.labels.as_ref().map(ToString::to_string).unwrap_or_default();
    let mut labels = before.as_str();
    let mut choices = vec![("None", ""), ("Numbers", "index")];
    if puzzle.cube_size().is_some() {
        choices.insert(1, ("Speffz", "speffz"));
    }
    widgets::chips(ui, &mut labels, choices);
    if labels != before {
        look.labels = labels.parse().ok();
        ui.data_mut(|data| data.remove::<Typed>(Id::unique("labels")));
    }
    if puzzle.cube_size().is_some() {
        setting(ui, look, puzzle, "labels", "or 24 letters of your own");
    }
    fault(ui, look, puzzle, "labels");

    ui.spacing_mut().item_spacing.x = 16.0;
    widgets::section(ui, "Hidden faces");
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut look.hint_stickers, "Hint stickers");
        ui.checkbox(&mut look.back_view, "Back view");
    });
    widgets::section(ui, "While moves play");
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut look.captions, "Captions");
        ui.checkbox(&mut look.timer, "Timer");
        ui.checkbox(&mut look.turn_arrows, "Turn arrows");
    });
    ui.spacing_mut().item_spacing.x = 6.0;
    widgets::section(ui, "Captions show");
    let styles = [
        ("A list", CaptionStyle::List),
        ("This step", CaptionStyle::Step),
        ("One move", CaptionStyle::Move),
        ("A table", CaptionStyle::Table),
    ];
    widgets::chips(ui, &mut look.caption_style, styles);
}

/// A setting's text while it is being typed, or for as long as it is wrong.
#[derive(Clone, Default)]
struct Typed(String);

/// Empty for the default.
fn text_of(look: &Look, name: &str) -> String {
    let changed = look.changes_from(&Look::default()).into_iter().find(|(known, _)| *known == name);
    changed.map(|(_, text)| text).unwrap_or_default()
}

fn shown(ui: &Ui, look: &Look, name: &str) -> String {
    ui.data(|data| data.get_temp::<Typed>(Id::unique(name))).map_or_else(|| text_of(look, name), |Typed(text)| text)
}

/// `look` with one setting changed. Blank text gives the default.
fn with_setting(look: &Look, puzzle: Puzzle, name: &str, text: &str) -> Result<Look> {
    let mut alone = Look::default();
    if !text.trim().is_empty() {
        alone.set(name, text)?;
        alone.check(puzzle)?;
    }
    let mut changed = look.clone();
    (Look::row(name)?.field.copy)(&mut changed, &alone);
    Ok(changed)
}

/// A field for the setting that a flag of this name sets. It takes effect as it is typed.
fn setting(ui: &mut Ui, look: &mut Look, puzzle: Puzzle, name: &str, hint: &str) {
    let mut text = shown(ui, look, name);
    let response = widgets::field(ui, &mut text, name, hint);
    if response.changed() {
        *look = with_setting(look, puzzle, name, &text).unwrap_or_else(|_| look.clone());
        ui.data_mut(|data| data.insert_temp(Id::unique(name), Typed(text.clone())));
    }
    if response.lost_focus() && with_setting(look, puzzle, name, &text).is_ok() {
        ui.data_mut(|data| data.remove::<Typed>(Id::unique(name)));
    }
}

fn fault(ui: &mut Ui, look: &Look, puzzle: Puzzle, name: &str) {
    if let Err(error) = with_setting(&Look::default(), puzzle, name, &shown(ui, look, name)) {
        widgets::problem(ui, error.to_string().lines().next().unwrap_or(""));
    }
}
