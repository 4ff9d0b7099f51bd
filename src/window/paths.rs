//! Paths as people type or paste them: perhaps in quotes, or from `~`.

use std::path::{Path, PathBuf};

use crate::Result;
use crate::error::invalid;
use crate::files::output;

pub(super) fn typed_path(text: &str) -> Result<PathBuf> {
    let text = text.trim();
    let bare = ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text);
    let from_home = bare.strip_prefix('~').and_then(|rest| rest.strip_prefix(std::path::is_separator));
    match from_home.zip(std::env::home_dir()) {
        Some((rest, home)) => Ok(home.join(rest)),
        None if bare.is_empty() => Err(invalid!("type the name of a file")),
        // Other code takes a lone dash for stdin.
        None if bare == "-" => Ok("./-".into()),
        None => Ok(bare.into()),
    }
}

/// A name to offer the user. It is never that of a file, which one key would then replace.
pub(super) fn suggested(name: &str) -> String {
    match typed_path(name) {
        Ok(path) if path.exists() => output::first_free(&path).display().to_string(),
        _ => name.to_owned(),
    }
}

/// Refuses a pipe or a device, whose reading could freeze the window.
pub(super) fn check_plain(path: &Path) -> Result<()> {
    if path.exists() && !path.is_file() { Err(invalid!("{} is not a plain file", path.display())) } else { Ok(()) }
}

/// From the root, since work that is saved may be opened from any other folder.
pub(crate) fn folder_of(file: &Path) -> PathBuf {
    let whole = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    whole.parent().map(Path::to_owned).unwrap_or_default()
}
