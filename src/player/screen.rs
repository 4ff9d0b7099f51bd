//! A place where a puzzle is shown, by the same path as a recording's frames.

use super::{Playback, Pointer};
use crate::Result;
use crate::film::{Film, Moment};
use crate::look::Look;
use crate::pixels::{Colour, FrameSize, Margin};
use crate::play::{Script, ScriptOptions};
use crate::puzzle::State;
use crate::timeline::{Pose, Time, Timing};

#[derive(Debug, Default)]
pub(crate) struct Screen {
    pub pointer: Pointer,
    /// A film in which nothing happens, for poses that are in none.
    still: Option<Film>,
}

impl Screen {
    /// What lies behind the puzzle. A screen cannot be seen through, so the usual background lies
    /// behind a transparent one.
    pub(crate) fn background(look: &Look) -> Colour {
        Look::default().background.mix(look.background.with_alpha(255), look.background.opacity())
    }

    pub(crate) fn show_pose(&mut self, pose: Pose, look: Look, size: FrameSize) -> Result<Moment<'_>> {
        let (puzzle, look) = (pose.state.puzzle(), filling(Look { captions: false, timer: false, ..look }, size));
        let film = match self.still.take().filter(|film| film.script().puzzle() == puzzle) {
            Some(film) => film,
            None => {
                let script = Script::new(ScriptOptions { start: State::solved(puzzle), ..ScriptOptions::default() })?;
                Film::of_script(script, Timing::default(), look.clone())?
            }
        };
        let film = self.still.insert(film);
        restyle(film, look)?;
        Ok(self.pointer.aim(Moment { pose, ..film.moment(Time::ZERO) }))
    }

    pub(super) fn show_playback<'a>(
        &mut self,
        playback: &'a mut Playback,
        look: Look,
        size: FrameSize,
    ) -> Result<Moment<'a>> {
        restyle(&mut playback.film, filling(look, size))?;
        Ok(self.pointer.aim(playback.moment()))
    }
}

fn filling(look: Look, size: FrameSize) -> Look {
    let (background, shadow) = (Screen::background(&look), Some(look.has_shadow()));
    Look { size, margin: Margin::default(), background, shadow, ..look }
}

/// Lays the film out again only if its look has changed.
fn restyle(film: &mut Film, look: Look) -> Result<()> {
    if *film.look() != look {
        *film = film.with_look(look)?;
    }
    Ok(())
}
