//! The kinds of recording, and what each is like by default.

use std::path::Path;

use crate::Result;
use crate::error::invalid;
use crate::look::FrameSize;
use crate::timeline::Fps;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// A folder of PNG files and their manifest.
    Frames,
}

impl Format {
    /// The format that a path's extension chooses.
    pub fn of_path(path: &Path) -> Result<Self> {
        let names_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) || path.is_dir();
        match path.extension().filter(|_| !names_folder) {
            None => Ok(Self::Frames),
            Some(extension) => Err(invalid!(
                "cubereel cannot record .{}; end the path with / for a folder of frames",
                extension.display()
            )),
        }
    }

    pub fn default_size(self) -> FrameSize {
        FrameSize::VIDEO
    }

    pub fn default_fps(self) -> Fps {
        Fps::default()
    }
}
