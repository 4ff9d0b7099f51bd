//! The drawer for teaching aids.

use egui::{ComboBox, Id, Ui};

use super::widgets;
use crate::Result;
use crate::look::{Look, Mask};
use crate::puzzle::Puzzle;
use crate::setting::Settings;
use crate::window::app::App;

pub(super) fn show(app: &mut App, ui: &mut Ui) {
    let (size, look) = (app.desk.puzzle(), &mut app.desk.look);
    widgets::section(ui, "Mask: show only what a stage cares about");
    widgets::from_right(ui, |ui| {
        let menu = ComboBox::from_id_salt("masks").width(76.0).selected_text("Stages").show_ui(ui, |ui| {
            let names = ["none"].into_iter().chain(Mask::names(size));
            for (name, mask) in names.filter_map(|name| Some((name, name.parse().ok()?))) {
                if ui.selectable_value(&mut look.mask, mask, name).clicked() {
                    ui.data_mut(|data| data.remove::<Typed>(Id::unique("mask")));
                }
            }
        });
        menu.response.accessible_name("Stages");
        setting(ui, look, size, "mask", "cross+FR+DFR");
    });
    fault(ui, look, size, "mask");
    for (title, name, hint) in [
        ("Choose the mask with the cube held so", "mask-rotation", "z2"),
        ("Track pieces", "track", "DFR,FR=cyan"),
        ("Title", "title", "Sune"),
    ] {
        widgets::section(ui, title);
        setting(ui, look, size, name, hint);
        fault(ui, look, size, name);
    }

    widgets::section(ui, "Labels on the stickers");
    let before = look.labels.as_ref().map(ToString::to_string).unwrap_or_default();
    let mut labels = before.as_str();
    widgets::chips(ui, &mut labels, [("None", ""), ("Speffz", "speffz"), ("Numbers", "index")]);
    if labels != before {
        look.labels = labels.parse().ok();
        ui.data_mut(|data| data.remove::<Typed>(Id::unique("labels")));
    }
    setting(ui, look, size, "labels", "or 24 letters of your own");
    fault(ui, look, size, "labels");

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
    });
}

/// A setting's text while it is being typed, or for as long as it is wrong.
#[derive(Clone, Default)]
struct Typed(String);

fn text_of(look: &Look, name: &str) -> String {
    let value = |look: &Look| look.settings().into_iter().find(|(known, _)| *known == name).map(|(_, text)| text);
    value(look).filter(|text| Some(text) != value(&Look::default()).as_ref()).unwrap_or_default()
}

fn shown(ui: &Ui, look: &Look, name: &str) -> String {
    ui.data(|data| data.get_temp::<Typed>(Id::unique(name))).map_or_else(|| text_of(look, name), |Typed(text)| text)
}

/// `look` with one setting changed. Blank text gives the default.
fn with_setting(look: &Look, size: Puzzle, name: &str, text: &str) -> Result<Look> {
    let mut alone = Look::default();
    if !text.trim().is_empty() {
        alone.set(name, text)?;
        alone.check(size)?;
    }
    let mut changed = Look::default();
    let others = look.settings().into_iter().filter(|(known, _)| *known != name);
    let own = alone.settings().into_iter().filter(|(known, _)| *known == name);
    others.chain(own).try_for_each(|(name, text)| changed.set(name, &text))?;
    Ok(changed)
}

/// A field for the setting that a flag of this name sets. It takes effect as it is typed.
fn setting(ui: &mut Ui, look: &mut Look, size: Puzzle, name: &str, hint: &str) {
    let mut text = shown(ui, look, name);
    let response = widgets::field(ui, &mut text, name, hint);
    if response.changed() {
        *look = with_setting(look, size, name, &text).unwrap_or_else(|_| look.clone());
        ui.data_mut(|data| data.insert_temp(Id::unique(name), Typed(text.clone())));
    }
    if response.lost_focus() && with_setting(look, size, name, &text).is_ok() {
        ui.data_mut(|data| data.remove::<Typed>(Id::unique(name)));
    }
}

fn fault(ui: &mut Ui, look: &Look, size: Puzzle, name: &str) {
    if let Err(error) = with_setting(&Look::default(), size, name, &shown(ui, look, name)) {
        widgets::problem(ui, error.to_string().lines().next().unwrap_or(""));
    }
}
