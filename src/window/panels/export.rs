//! The drawer that exports what is shown.

use std::path::Path;

use egui::{ProgressBar, Ui};

use super::files::Browser;
use super::widgets;
use crate::diagram::Projection;
use crate::export::{FORMATS, Format, SubtitleFormat};
use crate::files;
use crate::look::Preset;
use crate::window::action::Action;
use crate::window::model::Model;
use crate::window::paths::{suggested, typed_path};

pub(super) fn show(model: &Model, ui: &mut Ui, browser: &mut Browser) -> Vec<Action> {
    let mut form = model.exporter.form.clone();
    let path = typed_path(&form.path).unwrap_or_default();
    let recording = files::recording_format(&path).ok();
    let is_folder = recording.is_some_and(Format::is_folder);
    let before =
        if is_folder { String::new() } else { path.extension().unwrap_or_default().to_string_lossy().to_lowercase() };
    let mut extension = before.as_str();
    widgets::section(ui, "The moves, as an animation");
    widgets::chips(ui, &mut extension, FORMATS.map(|format| (format.name, format.extension)));
    widgets::section(ui, "This moment, as a picture");
    widgets::chips(ui, &mut extension, [("PNG", "png"), ("JPEG", "jpg"), ("SVG", "svg")]);
    if extension != before {
        form.path = renamed(&form.path, extension);
    }
    if files::picture_format(&path).is_ok() {
        let projections = [("3D", Projection::Perspective), ("Net", Projection::Net), ("Top", Projection::Top)];
        widgets::chips(ui, &mut form.projection, projections);
        ui.checkbox(&mut form.arrows, "Last-layer arrows");
    }

    widgets::section(ui, "Made for");
    let (look, preset) = (model.player.look(), form.preset);
    let presets = [
        ("YouTube", Preset::Youtube),
        ("Shorts", Preset::Shorts),
        ("Square", Preset::Square),
        ("Thumbnail", Preset::Thumbnail),
    ];
    let own = (if look.preset.is_some() { "As the lesson says" } else { "Any use" }, None);
    widgets::chips(ui, &mut form.preset, [own].into_iter().chain(presets.map(|(name, preset)| (name, Some(preset)))));
    if form.preset != preset {
        (form.size, form.is_previewed) = (String::new(), None);
    }
    let mut is_previewed = model.exporter.is_previewed(look);
    if ui.checkbox(&mut is_previewed, "Show it in this shape").changed() {
        form.is_previewed = Some(is_previewed);
    }
    if recording.is_some() {
        let formats = [("No subtitles", None), ("SRT", Some(SubtitleFormat::Srt)), ("VTT", Some(SubtitleFormat::Vtt))];
        widgets::chips(ui, &mut form.subtitles, formats);
    }

    ui.add_space(6.0);
    ui.columns_const(|[left, right]| {
        widgets::section(left, "Size in pixels");
        let usual = model.exporter.usual_shape(look.clone()).size;
        widgets::field(left, &mut form.size, "Frame size", &usual.to_string());
        if let Some(format) = recording {
            widgets::section(right, "Frames a second");
            widgets::field(
                right,
                &mut form.fps,
                "Frame rate",
                &model.player.files().fps.unwrap_or(format.default_fps()).to_string(),
            );
        }
    });
    widgets::section(ui, if is_folder { "Folder name" } else { "File name" });
    browser.field(ui, &mut form.path, "Export to", true);
    ui.add_space(6.0);

    let mut actions = Vec::new();
    if form != model.exporter.form {
        actions.push(Action::EditExport(form));
    }
    buttons(model, ui, path.is_file(), &mut actions);
    let has_sound = model.player.playback().is_some_and(|playback| playback.film.sound_source().is_some());
    if has_sound && recording.is_some_and(|format| format.sound.is_empty()) {
        widgets::note(ui, "This format holds no sound, so that is left out.");
    }
    actions
}

/// The same name for another format. No extension makes it a folder's.
fn renamed(path: &str, extension: &str) -> String {
    let stem = path.trim().trim_end_matches(std::path::is_separator);
    let name = Path::new(if stem.is_empty() { "cube" } else { stem }).with_extension(extension).display().to_string();
    if extension.is_empty() { name + "/" } else { suggested(&name) }
}

fn buttons(model: &Model, ui: &mut Ui, replaces: bool, actions: &mut Vec<Action>) {
    if let Some(task) = &model.exporter.task {
        widgets::from_right(ui, |ui| {
            if ui.button("Cancel export").clicked() {
                actions.push(Action::CancelExport);
            }
            ui.add(ProgressBar::new(task.progress().unwrap_or(0.0)).desired_height(10.0));
        });
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if ui.add(widgets::primary(if replaces { "Replace file" } else { "Export now" })).clicked() {
            actions.push(Action::Export);
        }
        if ui.button("Copy as command").on_hover_text("The command line that makes the same file").clicked() {
            actions.push(Action::CopyCommand);
        }
    });
    let what =
        if model.player.playback().is_some() { "what is in the player" } else { "your turns since the last scramble" };
    widgets::note(ui, format!("Exports {what}, with this view, look and speed."));
}
