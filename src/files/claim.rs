//! Files that show that a running process is using something. The system ends a claim if its process dies.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// An empty file that is locked for as long as this lives, and then removed.
#[derive(Debug)]
pub(crate) struct Claim {
    path: PathBuf,
    _locked: File,
}

impl Claim {
    pub(crate) fn new(path: PathBuf) -> io::Result<Self> {
        let file = File::create_new(&path)?;
        // Some network file systems have no locks, and going on is still better than refusing.
        let _ = file.lock();
        Ok(Self { path, _locked: file })
    }

    /// Whether the process that made the claim at `path` still has it.
    pub(crate) fn is_live(path: &Path) -> bool {
        // Opening a pipe would wait for its writer.
        path.is_file()
            && File::open(path).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // One that is left behind is not live, so it does no harm.
        let _ = fs::remove_file(&self.path);
    }
}
