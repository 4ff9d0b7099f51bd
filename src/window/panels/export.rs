//! The drawer that exports what is shown.

use std::path::Path;

use egui::{ProgressBar, Ui};

use super::widgets;
use crate::diagram::Projection;
use crate::export::{Format, PictureFormat};
use crate::files;
use crate::window::app::App;
use crate::window::typed_path;

pub(super) fn show(app: &mut App, ui: &mut Ui) {
    let form = &mut app.exporter;
    let path = typed_path(&form.path).unwrap_or_default();
    let (recording, is_picture) = (files::recording_format(&path).ok(), files::picture_format(&path).is_ok());
    let before = path
        .extension()
        .filter(|_| !recording.is_some_and(Format::is_folder))
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let mut extension = before.as_str();
    widgets::section(ui, "The moves, as an animation");
    let formats = crate::export::FORMATS.into_iter();
    widgets::chips(ui, &mut extension, formats.map(|format| (format.name, format.extension)));
    widgets::section(ui, "This moment, as a picture");
    widgets::chips(ui, &mut extension, [("PNG", "png"), ("SVG", "svg")]);
    if extension != before {
        form.path = renamed(&form.path, extension);
    }
    if is_picture {
        widgets::chips(
            ui,
            &mut form.view,
            [("3D", Projection::Perspective), ("Net", Projection::Net), ("Top", Projection::Top)],
        );
        ui.checkbox(&mut form.arrows, "Last-layer arrows");
    }

    ui.add_space(6.0);
    ui.columns_const(|[left, right]| {
        widgets::section(left, "Size in pixels");
        let usual = recording.map_or(PictureFormat::Png.default_look().size, |format| format.default_size);
        widgets::field(left, &mut form.size, "Frame size", &usual.to_string());
        if let Some(format) = recording {
            widgets::section(right, "Frames a second");
            widgets::field(right, &mut form.fps, "Frame rate", &format.default_fps().to_string());
        }
    });
    widgets::section(ui, if recording.is_some_and(Format::is_folder) { "Folder name" } else { "File name" });
    app.panels.browser.field(ui, &mut form.path, "Export to", true);
    ui.add_space(6.0);
    buttons(app, ui, path.is_file());
}

/// The same name for another format. No extension makes it a folder's.
fn renamed(path: &str, extension: &str) -> String {
    let stem = Some(path.trim().trim_end_matches(std::path::is_separator)).filter(|stem| !stem.is_empty());
    let name = Path::new(stem.unwrap_or("cube")).with_extension(extension).display().to_string();
    if extension.is_empty() { name + "/" } else { name }
}

fn buttons(app: &mut App, ui: &mut Ui, replaces: bool) {
    if let Some(task) = &app.exporter.task {
        widgets::from_right(ui, |ui| {
            if ui.button("Cancel export").clicked() {
                task.cancel();
            }
            ui.add(ProgressBar::new(task.progress().unwrap_or(0.0)).desired_height(10.0));
        });
        return;
    }
    ui.horizontal_wrapped(|ui| {
        let order = |app: &App| app.exporter.order(&app.desk, &app.pointer, app.preferences.speed);
        if ui.add(widgets::primary(if replaces { "Replace file" } else { "Export now" })).clicked() {
            app.notice = None;
            let started = order(app).map(|order| app.exporter.start(ui, order));
            app.report(started);
        }
        if ui.button("Copy as command").on_hover_text("The command line that makes the same file").clicked() {
            let copied = order(app).and_then(|order| order.command()).map(|command| {
                let cut = command.char_indices().nth(300).map(|(at, _)| format!("{}…", &command[..at]));
                app.tell(format!("Copied: {}", cut.as_ref().unwrap_or(&command)));
                ui.copy_text(command);
            });
            app.report(copied);
        }
    });
    let what = if app.desk.reel.is_some() { "what is in the player" } else { "your turns since the last scramble" };
    widgets::note(ui, format!("Exports {what}, with this view, look and speed."));
}
