//! The interactive window. Only `shell` and `surface` need a display: the rest runs on egui's
//! events and clock alone.

mod app;
mod command;
mod desk;
mod export;
mod hand;
mod history;
mod keys;
mod painting;
mod panels;
mod pointer;
mod practice;
mod reel;
mod saved;
mod script;
mod settings;
mod shell;
mod stage;
mod surface;
mod task;
#[cfg(test)]
mod tests;
mod watch;

use std::path::PathBuf;

pub(crate) use self::desk::Demo;
pub(crate) use self::settings::{Preferences, SettingsFile};
pub(crate) use self::shell::run;
use crate::Result;
use crate::error::invalid;
use crate::export::RecordOptions;
use crate::files::folders::Folders;
use crate::film::Film;
use crate::pixels::FrameSize;

/// What the window opens with: the saved settings, changed by the flags.
pub(crate) struct Launch {
    pub film: Film,
    pub demo: Demo,
    pub preferences: Preferences,
    pub settings: SettingsFile,
    pub folders: Folders,
    /// The file that the moves came from, to be read again whenever it is saved.
    pub moves_file: Option<PathBuf>,
    /// The size of the window and of exports, if one was asked for.
    pub size: Option<FrameSize>,
    pub record: RecordOptions,
    pub adapter: Option<String>,
    pub fullscreen: bool,
}

/// A path as people type or paste it: perhaps in quotes, or from `~`.
fn typed_path(text: &str) -> Result<PathBuf> {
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
