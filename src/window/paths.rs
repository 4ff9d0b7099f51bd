//! Paths as people type or paste them: perhaps in quotes, or from `~`.

use std::path::PathBuf;

use crate::Result;
use crate::error::invalid;

pub(super) fn typed_path(text: &str) -> Result<PathBuf> {
    let text = text.trim();
    let bare = ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text);
    match bare.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => Ok(home.join(rest)),
        None if bare.is_empty() => Err(invalid!("type the name of a file")),
        // Other code takes a lone dash for stdin.
        None if bare == "-" => Ok("./-".into()),
        None => Ok(bare.into()),
    }
}
