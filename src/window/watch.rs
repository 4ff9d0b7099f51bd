//! Noticing that a file was saved, without waking the window in between.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::task::Task;
use crate::files::input;
use crate::{Result, limits};

const INTERVAL: Duration = Duration::from_millis(200);

/// What tells one version of a file from the next; none while it is missing.
type Stamp = Option<(SystemTime, u64)>;

pub(super) struct Watch {
    path: PathBuf,
    /// What the file held when it was last read.
    text: String,
    change: Task<Stamp>,
}

impl Watch {
    pub(super) fn new(window: &egui::Context, path: PathBuf, text: String) -> Self {
        Self { change: next_change(window, path.clone(), stamp(&path)), path, text }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// The file's text, if that has changed since the last call.
    pub(super) fn saved(&mut self, window: &egui::Context) -> Option<Result<String>> {
        let seen = self.change.wait(Duration::ZERO)?.ok()?;
        self.change = next_change(window, self.path.clone(), seen);
        match input::read_text(&self.path, limits::NOTATION_BYTES) {
            Ok(text) if text == self.text => None,
            read => Some(read.inspect(|text| self.text.clone_from(text))),
        }
    }
}

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

fn next_change(window: &egui::Context, path: PathBuf, known: Stamp) -> Task<Stamp> {
    Task::spawn(window, move |worker| {
        let mut last = known;
        loop {
            std::thread::sleep(INTERVAL);
            worker.cancel.check()?;
            let now = stamp(&path);
            // Editors empty or remove a file on the way to saving it, so wait until it stays the same.
            if now.is_some() && now != known && now == last {
                return Ok(now);
            }
            last = now;
        }
    })
}
