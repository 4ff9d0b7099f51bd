//! Asking for a file: a path to type, and the system's own dialog where there is one.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Key, Response, Ui};

use super::widgets;
use crate::Error;
use crate::window::action::Action;
use crate::window::model::Dialog;
use crate::window::paths::typed_path;
use crate::window::task::Task;

/// Nobody cancels a dialog this soon, so one that ends so soon never opened.
const NEVER_OPENED: Duration = Duration::from_millis(400);

pub(super) fn dialog(dialog: &Dialog, ui: &Ui, browser: &mut Browser, wants_focus: &mut bool) -> Vec<Action> {
    let ([title, purpose, _], writes) = (dialog.action.words(), dialog.action.writes());
    let mut actions = Vec::new();
    let shown = widgets::modal(ui, "file", |ui| {
        ui.heading(title);
        widgets::note(ui, purpose);
        let mut path = dialog.path.clone();
        let field = browser.field(ui, &mut path, "Path", writes);
        if !ui.is_sizing_pass() && std::mem::take(wants_focus) {
            field.request_focus();
        }
        if let Some(problem) = &dialog.problem {
            widgets::problem(ui, problem);
        }
        let verb = match typed_path(&path) {
            _ if !writes => "Open",
            Ok(path) if path.exists() => "Replace",
            _ => "Save",
        };
        if path != dialog.path {
            actions.push(Action::EditPath(path));
        }
        widgets::from_right(ui, |ui| {
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.add(widgets::primary(verb)).clicked() || is_entered {
                actions.push(Action::UseFile);
            }
            if ui.button("Cancel").clicked() {
                actions.push(Action::CloseDialog);
            }
        });
    });
    if shown.should_close() {
        actions.push(Action::CloseDialog);
    }
    actions
}

/// The system's file dialog, which runs beside the window.
#[derive(Default)]
pub(super) struct Browser {
    task: Option<Task<Option<PathBuf>>>,
    /// The field that it is for.
    asker: &'static str,
    is_missing: bool,
}

impl Browser {
    pub(super) fn field(&mut self, ui: &mut Ui, path: &mut String, name: &'static str, writes: bool) -> Response {
        if self.asker == name
            && let Some(outcome) = Task::collect(&mut self.task)
        {
            self.is_missing = outcome.is_err();
            if let Ok(Some(picked)) = outcome {
                *path = picked.display().to_string();
            }
        }
        let response = widgets::from_right(ui, |ui| {
            if ui.button("Browse…").clicked() {
                self.task = Some(browse(ui, Path::new(path), writes));
                self.asker = name;
            }
            widgets::field(ui, path, name, "Type a path")
        });
        if self.is_missing {
            widgets::note(ui, "This desktop has no file dialog, so type the path.");
        }
        response
    }
}

fn browse(window: &egui::Context, path: &Path, writes: bool) -> Task<Option<PathBuf>> {
    // macOS opens dialogs only on the main thread; any thread may wait for one.
    let (dialog, started) = (rfd::AsyncFileDialog::new(), Instant::now());
    let answer: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = if writes {
        Box::pin(dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy()).save_file())
    } else {
        Box::pin(dialog.pick_file())
    };
    Task::spawn(window, move |_| match pollster::block_on(answer) {
        None if started.elapsed() < NEVER_OPENED => Err(Error::Environment("there is no file dialog".into())),
        picked => Ok(picked.map(|file| file.path().to_owned())),
    })
}
