//! The library's ways to make a film. They stand above the layers that know no files, and give them this machine's.

use crate::Result;
use crate::film::Film;
use crate::look::Look;
use crate::media::Media;
use crate::play::Play;
use crate::recipe::{Recipe, Scrambling};
use crate::timeline::Timing;

#[cfg(not(target_family = "wasm"))]
fn usual_media() -> Media {
    crate::files::disk_media()
}

#[cfg(target_family = "wasm")]
fn usual_media() -> Media {
    Media::default()
}

impl Film {
    /// Refuses a timing or look that is out of range, or that names a piece the cube lacks.
    pub fn new(play: Play, timing: Timing, look: Look) -> Result<Self> {
        Self::of_script(play.script, timing, look, usual_media())
    }
}

impl Recipe {
    /// Reads the moves and the files that settings name, runs the solver if `solve` names one, and lays
    /// the film out. Where there is no state, setup, moves or link, `seed`, `scramble-length` or
    /// `random-state` generates a scramble.
    pub fn film(&self) -> Result<Film> {
        let mut recipe = self.clone();
        recipe.media = usual_media();
        recipe.resolve(Scrambling::WhenAsked)?.film(Look::default())
    }
}
