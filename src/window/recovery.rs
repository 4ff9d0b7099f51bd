//! Copies of unsaved work, in the user's data folder.
//!
//! Each window keeps its own in `unsaved/` while it runs, beside a claim. A copy whose claim has
//! ended was left by a crash. Work that is given up goes to `last.json`, in place of the work before it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::task::Task;
use crate::files::{Claim, output};
use crate::scramble::draw_seed;
use crate::{Error, Result};

/// How long anything waits for a copy that is being written.
const PATIENCE: Duration = Duration::from_secs(30);

/// A copy that a window has left behind.
#[derive(Clone)]
pub(super) struct Leftover {
    pub path: PathBuf,
    pub changed: SystemTime,
}

pub(super) struct Recovery {
    /// None where there is no home.
    data: Option<PathBuf>,
    name: String,
    /// Taken when the first copy is written.
    claim: Option<Claim>,
    /// What the copy holds.
    written: String,
    writing: Option<Task<()>>,
}

impl Recovery {
    pub(super) fn new(data: Option<PathBuf>) -> Self {
        Self { data, name: format!("{:x}.json", draw_seed()), claim: None, written: String::new(), writing: None }
    }

    fn folder(&self) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("unsaved"))
    }

    fn last(&self) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("last.json"))
    }

    /// The file of the work that was last given up, if any was.
    pub(super) fn last_work(&self) -> Option<PathBuf> {
        self.last().filter(|path| path.is_file())
    }

    pub(super) fn newest_leftover(&self) -> Option<Leftover> {
        let paths = self.folder()?.read_dir().ok()?.filter_map(|entry| Some(entry.ok()?.path()));
        let copies = paths.filter(|path| path.extension().is_some_and(|extension| extension == "json"));
        let leftover = |path: PathBuf| Some(Leftover { changed: path.metadata().ok()?.modified().ok()?, path });
        copies.filter(|path| !Claim::is_live(&claim_of(path))).filter_map(leftover).max_by_key(|left| left.changed)
    }

    /// Starts to write this window's copy, on another thread since a disk may take its time.
    pub(super) fn keep(&mut self, window: &egui::Context, text: String) -> Result<()> {
        let Some(folder) = self.folder() else { return Ok(()) };
        if text == self.written {
            return Ok(());
        }
        self.wait()?;
        let path = folder.join(&self.name);
        if self.claim.is_none() {
            let claim = fs::create_dir_all(&folder).and_then(|()| Claim::new(claim_of(&path)));
            self.claim = Some(claim.map_err(Error::io("keep a copy of unsaved work in", &folder))?);
        }
        self.written.clone_from(&text);
        self.writing = Some(Task::spawn(window, move |_| output::write(&path, text.as_bytes())));
        Ok(())
    }

    /// Until the copy is on the disk.
    pub(super) fn wait(&mut self) -> Result<()> {
        let outcome = self.writing.take().and_then(|task| task.wait(PATIENCE)).unwrap_or(Ok(()));
        outcome.inspect_err(|_| self.written.clear())
    }

    /// Removes this window's copy.
    pub(super) fn forget(&mut self) {
        // Whether it was written no longer matters.
        let _ = self.wait();
        if let (Some(folder), Some(_claim)) = (self.folder(), self.claim.take()) {
            let _ = fs::remove_file(folder.join(&self.name));
        }
        self.written.clear();
    }

    pub(super) fn keep_as_last(&self, text: &str) -> Result<()> {
        self.last().map_or(Ok(()), |path| output::write(&path, text.as_bytes()))
    }

    /// Makes a leftover the last work, so that it is no longer offered.
    pub(super) fn give_up(&self, leftover: &Path) -> Result<()> {
        let _ = fs::remove_file(claim_of(leftover));
        match self.last() {
            // Another window may have been first.
            Some(last) if leftover.exists() => fs::rename(leftover, last).map_err(Error::io("move", leftover)),
            _ => Ok(()),
        }
    }

    /// Removes a leftover whose work this window has taken over. Any other file is left alone.
    pub(super) fn adopt(&mut self, path: &Path) -> Result<()> {
        self.wait()?;
        if path.parent() == self.folder().as_deref() {
            let _ = fs::remove_file(claim_of(path));
            let _ = fs::remove_file(path);
        }
        Ok(())
    }
}

fn claim_of(copy: &Path) -> PathBuf {
    copy.with_extension("claim")
}
