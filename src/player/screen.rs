//! A place where a puzzle is shown, by the same path as a recording's frames.

use super::{Playback, Pointer};
use crate::Result;
use crate::film::{Film, Moment};
use crate::look::{Look, Preset};
use crate::media::Media;
use crate::pixels::{Colour, FrameSize, Margin};
use crate::play::{Script, ScriptOptions};
use crate::puzzle::State;
use crate::timeline::{Pose, Time, Timing};

/// The size of the picture on a screen, and how it is laid out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Framing {
    size: FrameSize,
    margin: Margin,
    preset: Option<Preset>,
}

impl Framing {
    /// The puzzle and its text take all the room.
    pub(crate) fn filling(size: FrameSize) -> Self {
        Self { size, margin: Margin::default(), preset: None }
    }

    /// As a recording with this look is laid out, at another size.
    pub(crate) fn like(look: &Look, size: FrameSize) -> Self {
        Self { size, margin: look.margin.rescaled(look.size, size), preset: look.preset }
    }

    fn applied_to(self, look: Look, is_see_through: bool) -> Look {
        let background = if is_see_through { look.background } else { Screen::background(&look) };
        let shadow = Some(look.has_shadow());
        Look { size: self.size, margin: self.margin, preset: self.preset, background, shadow, ..look }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Screen {
    pub media: Media,
    pub pointer: Pointer,
    /// A transparent background stays so.
    pub is_see_through: bool,
    /// A film in which nothing happens, for poses that are in none.
    still: Option<Film>,
}

impl Screen {
    /// What lies behind the puzzle. A window cannot be seen through, so the usual background lies
    /// behind a transparent one.
    pub(crate) fn background(look: &Look) -> Colour {
        Look::default().background.mix(look.background.with_alpha(255), look.background.opacity())
    }

    pub(crate) fn show_pose(&mut self, pose: Pose, look: Look, framing: Framing) -> Result<Moment<'_>> {
        let puzzle = pose.state.puzzle();
        let look = framing.applied_to(Look { captions: false, timer: false, ..look }, self.is_see_through);
        let film = match self.still.take().filter(|film| film.script().puzzle() == puzzle) {
            Some(film) => film,
            None => {
                let script = Script::new(ScriptOptions { start: State::solved(puzzle), ..ScriptOptions::default() })?;
                Film::of_script(script, Timing::default(), look.clone(), self.media.clone())?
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
        framing: Framing,
    ) -> Result<Moment<'a>> {
        restyle(&mut playback.film, framing.applied_to(look, self.is_see_through))?;
        Ok(self.pointer.aim(playback.moment()))
    }
}

/// Lays the film out again only if its look has changed.
fn restyle(film: &mut Film, look: Look) -> Result<()> {
    if *film.look() != look {
        *film = film.with_look(&look)?;
    }
    Ok(())
}
