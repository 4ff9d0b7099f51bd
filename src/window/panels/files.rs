//! Asking for a file: a path to type, and the system's own dialog where there is one.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Color32, Id, Key, Modal, Response, Ui};

use super::widgets;
use crate::Error;
use crate::window::app::App;
use crate::window::task::Task;
use crate::window::typed_path;

/// Nobody cancels a dialog this soon, so one that ends so soon never opened.
const NEVER_OPENED: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileAction {
    OpenCube,
    SaveCube,
    OpenMoves,
    DrawScrambles,
    ExportTimes,
}

impl FileAction {
    /// Its title, what it is for, and the name that it suggests.
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::OpenCube => ["Open a cube", "A saved cube, with its history.", "cube.json"],
            Self::SaveCube => ["Save the cube", "With its whole history and its colours.", "cube.json"],
            Self::OpenMoves => ["Open moves", "A text file. It is read again whenever you save it.", ""],
            Self::DrawScrambles => {
                ["Draw scrambles from a file", "The WCA's results export, zipped or not, or one scramble a line.", ""]
            }
            Self::ExportTimes => ["Export the times", "This event's times, as csTimer's CSV.", "times.csv"],
        }
    }

    fn writes(self) -> bool {
        matches!(self, Self::SaveCube | Self::ExportTimes)
    }
}

pub(super) struct Dialog {
    action: FileAction,
    path: String,
    problem: Option<String>,
    is_new: bool,
}

pub(super) fn ask(app: &mut App, action: FileAction) {
    let [.., name] = action.words();
    app.panels.dialog = Some(Dialog { action, path: name.to_owned(), problem: None, is_new: true });
}

pub(super) fn dialog(app: &mut App, ui: &Ui) {
    let Some(mut dialog) = app.panels.dialog.take() else { return };
    let ([title, purpose, _], writes) = (dialog.action.words(), dialog.action.writes());
    let frame = egui::Frame::window(ui.style());
    // A dimmed backdrop would cost a software adapter more than the cube does.
    let shown = Modal::new(Id::unique("file")).frame(frame).backdrop_color(Color32::TRANSPARENT).show(ui, |ui| {
        ui.set_width(420.0);
        ui.heading(title);
        widgets::note(ui, purpose);
        let field = app.panels.browser.field(ui, &mut dialog.path, "Path", writes);
        if !ui.is_sizing_pass() && std::mem::take(&mut dialog.is_new) {
            field.request_focus();
        }
        dialog.problem.iter().for_each(|problem| widgets::problem(ui, problem));
        let exists = typed_path(&dialog.path).is_ok_and(|path| path.exists());
        let verb = if !writes {
            "Open"
        } else if exists {
            "Replace"
        } else {
            "Save"
        };
        widgets::from_right(ui, |ui| {
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            (ui.add(widgets::primary(verb)).clicked() || is_entered, ui.button("Cancel").clicked())
        })
    });
    let (is_confirmed, is_cancelled) = shown.inner;
    if is_confirmed {
        match typed_path(&dialog.path).and_then(|path| app.use_file(dialog.action, &path)) {
            Ok(()) => return,
            Err(error) => (dialog.problem, dialog.is_new) = (Some(error.to_string()), true),
        }
    }
    app.panels.dialog = Some(dialog).filter(|_| !is_cancelled && !shown.should_close());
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
    pub fn field(&mut self, ui: &mut Ui, path: &mut String, name: &'static str, writes: bool) -> Response {
        match (self.asker == name).then(|| Task::collect(&mut self.task)).flatten() {
            Some(Ok(Some(picked))) => *path = picked.display().to_string(),
            Some(outcome) => self.is_missing = outcome.is_err(),
            None => {}
        }
        let response = widgets::from_right(ui, |ui| {
            if ui.button("Browse…").clicked() {
                (self.task, self.asker) = (Some(browse(ui, Path::new(path), writes)), name);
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
