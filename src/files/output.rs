//! Files that appear under their names only when they are whole, and names that take no other file's place.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::invalid;
use crate::platform::Platform;
use crate::{Error, Result};

/// The calls that end the writing of a file. Tests put failing ones in their place.
#[derive(Clone, Copy, Debug)]
struct LastCalls {
    sync: fn(&File) -> io::Result<()>,
    rename: fn(&Path, &Path) -> io::Result<()>,
}

const REAL_CALLS: LastCalls = LastCalls { sync: File::sync_all, rename: |from, to| fs::rename(from, to) };

/// A hidden file beside its destination. Dropping it removes it, and leaves the destination as it was.
#[derive(Debug)]
pub(crate) struct Draft {
    file: NamedTempFile,
    destination: PathBuf,
    calls: LastCalls,
}

impl Draft {
    /// Makes the destination's folder if need be.
    pub(crate) fn new(destination: &Path) -> Result<Self> {
        // Renaming onto a link would replace the link, not the file that the user means.
        let destination = match destination.canonicalize() {
            Ok(target) if destination.is_symlink() => target,
            _ => destination.to_owned(),
        };
        let earlier = check_replaceable(&destination)?;
        let folder = destination.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        fs::create_dir_all(folder).map_err(Error::io("make the folder", folder))?;
        // Opened by hand, since tempfile's own files are private to their owner.
        let file = tempfile::Builder::new()
            .prefix(".cubereel-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))
            .map_err(Error::io("write", &destination))?;
        if let Some(earlier) = earlier {
            inherit(file.as_file(), &earlier);
        }
        Ok(Self { file, destination, calls: REAL_CALLS })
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
    pub(crate) fn publish(mut self) -> Result<()> {
        self.take_name().map_err(self.failed())
    }

    /// The same for a file that took time to make. If it cannot have its name it gets another,
    /// which the error tells.
    pub(crate) fn publish_or_keep(mut self) -> Result<()> {
        let Err(cause) = self.take_name() else { return Ok(()) };
        let kept = self.take_other_name();
        let cause = io::Error::new(cause.kind(), format!("{cause}; what was made is kept as {}", kept.display()));
        Err(self.failed()(cause))
    }

    fn take_name(&mut self) -> io::Result<()> {
        unless_unsupported((self.calls.sync)(self.file()), Platform::CURRENT)?;
        (self.calls.rename)(self.path(), &self.destination)?;
        self.file.disable_cleanup(true);
        Ok(())
    }

    /// Returns where it now is.
    fn take_other_name(&mut self) -> PathBuf {
        let other = free_name(&self.destination, "new");
        if (self.calls.rename)(self.path(), &other).is_ok() || fs::copy(self.path(), &other).is_ok() {
            return other;
        }
        // A copy that failed may have left its beginning.
        let _ = fs::remove_file(&other);
        self.file.disable_cleanup(true);
        self.path().to_owned()
    }
}

/// Refuses to replace anything but a plain file that may be written. Returns that file, if there is one.
pub(crate) fn check_replaceable(path: &Path) -> Result<Option<Metadata>> {
    let Ok(earlier) = path.metadata() else { return Ok(None) };
    if !earlier.is_file() {
        return Err(invalid!("{} is in the way, and is not a plain file", path.display()));
    }
    // Its mode does not show whether it is another user's.
    let is_denied = || File::options().write(true).open(path).is_err_and(|e| e.kind() == ErrorKind::PermissionDenied);
    if earlier.permissions().readonly() || is_denied() {
        return Err(invalid!("{} is read-only, so it is not replaced", path.display()));
    }
    Ok(Some(earlier))
}

/// Gives a new file the mode and the owners of the one that it replaces, as far as the system allows.
pub(super) fn inherit(file: &File, earlier: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but its owner may choose the group.
        let _ = fchown(file, Some(earlier.uid()), None);
        let _ = fchown(file, None, Some(earlier.gid()));
    }
    let _ = file.set_permissions(earlier.permissions());
}

/// Waits until a file is on the disk, where its file system can tell.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    unless_unsupported(file.sync_all(), Platform::CURRENT)
}

/// Network shares and memory cards may have no way to sync, which is no fault of the file.
fn unless_unsupported(synced: io::Result<()>, platform: Platform) -> io::Result<()> {
    let codes: &[i32] = match platform {
        // EINVAL, ENOSYS and ENOTSUP.
        Platform::Linux => &[22, 38, 95],
        // EINVAL, ENOTTY, ENOTSUP, ENOSYS and EOPNOTSUPP.
        Platform::MacOs => &[22, 25, 45, 78, 102],
        // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED and ERROR_INVALID_PARAMETER.
        Platform::Windows => &[1, 50, 87],
    };
    match synced {
        Err(cause) if cause.raw_os_error().is_some_and(|code| codes.contains(&code)) => Ok(()),
        other => other,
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

/// A name beside `path` that nothing has: for `a.gif` and the mark `new`, `a.new.gif` or else `a.new-2.gif`.
pub(crate) fn free_name(path: &Path, mark: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".{mark}"));
    first_free(&path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default()))
}

/// `path` if nothing has that name, or else the first of `a-2.gif`, `a-3.gif` and so on that is free.
pub(crate) fn first_free(path: &Path) -> PathBuf {
    let mut candidate = path.to_owned();
    let mut number = 1;
    while candidate.symlink_metadata().is_ok() {
        number += 1;
        let mut stem = path.file_stem().unwrap_or_default().to_owned();
        stem.push(format!("-{number}"));
        candidate = path.with_file_name(stem).with_added_extension(path.extension().unwrap_or_default());
    }
    candidate
}

/// Refuses a path that was surely meant as something else: stdout, a format, or the next flag.
pub(crate) fn check_name(path: &Path) -> Result<()> {
    let text = path.to_string_lossy();
    if text == "-" {
        return Err(invalid!("this cannot be written to standard output; give it a name in place of -"));
    }
    if text.starts_with("--") && !text.contains(['.', '/', '\\']) {
        return Err(invalid!("a name is missing before {text}; for a folder that is really called so, write ./{text}"));
    }
    Ok(())
}

#[cfg(test)]
mod tests;
