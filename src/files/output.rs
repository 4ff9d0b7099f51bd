//! Files that appear under their names only when they are whole.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::invalid;
use crate::{Error, Result};

/// A hidden file beside its destination. Dropping it removes it, and leaves the destination as it was.
#[derive(Debug)]
pub(crate) struct Draft {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Draft {
    /// Makes the destination's folder if need be.
    pub(crate) fn new(destination: &Path) -> Result<Self> {
        // Renaming onto a link would replace the link, not the file that the user means.
        let destination = match destination.canonicalize() {
            Ok(target) if destination.is_symlink() => target,
            _ => destination.to_owned(),
        };
        if destination.exists() && !destination.is_file() {
            return Err(invalid!("{} is in the way, and is not a plain file", destination.display()));
        }
        let folder = destination.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map_err(Error::io("make the folder", folder))?;
        // Opened by hand, since tempfile's own files are private to their owner.
        let file = tempfile::Builder::new()
            .prefix(".cubereel-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path));
        Ok(Self { file: file.map_err(Error::io("write", &destination))?, destination })
    }

    pub(crate) fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Where it is until it is published, for another program to write it.
    pub(crate) fn path(&self) -> &Path {
        self.file.path()
    }

    /// For `map_err`: a failure to write it, under the name that the user knows.
    pub(crate) fn failed(&self) -> impl FnOnce(io::Error) -> Error {
        Error::io("write", &self.destination)
    }

    /// Gives it its name, in place of any earlier file.
    pub(crate) fn publish(self) -> Result<()> {
        self.file().sync_all().map_err(self.failed())?;
        self.file
            .persist(&self.destination)
            .map(drop)
            .map_err(|failure| Error::io("write", &self.destination)(failure.error))
    }
}

/// A draft that holds `bytes`.
pub(crate) fn draft(destination: &Path, bytes: &[u8]) -> Result<Draft> {
    let draft = Draft::new(destination)?;
    draft.file().write_all(bytes).map_err(draft.failed())?;
    Ok(draft)
}

/// Writes a whole file, or leaves any earlier one untouched.
pub(crate) fn write(destination: &Path, bytes: &[u8]) -> Result<()> {
    draft(destination, bytes)?.publish()
}
