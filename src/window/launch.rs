//! What the window opens with: the saved settings, changed by the flags.

use std::path::PathBuf;

use super::settings::{Preferences, SettingsFile};
use crate::files::folders::Folders;
use crate::film::Film;
use crate::pixels::FrameSize;
use crate::player::Demo;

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
    pub fullscreen: bool,
}
