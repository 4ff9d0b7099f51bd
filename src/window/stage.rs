//! The part of the window where the cube is drawn, by the same path as a recording's frames.

use super::desk::Desk;
use super::pointer::Pointer;
use crate::film::{Film, Moment};
use crate::look::Look;
use crate::pixels::{Colour, FrameSize, Margin, Rect};
use crate::play::{Script, ScriptOptions};
use crate::puzzle::State;
use crate::scene::Scene;
use crate::timeline::{Pose, Time, Timing};
use crate::{Result, limits};

pub(super) struct Stage {
    /// What to draw, with the window's pixel for its top left corner.
    pub scene: Option<(Scene, [u32; 2])>,
    /// Always opaque.
    pub background: Colour,
    /// A film in which nothing happens, for cubes that are in none.
    still: Option<Film>,
}

impl Stage {
    pub fn new() -> Self {
        Self { scene: None, background: Look::default().background, still: None }
    }

    /// Starts a frame with nothing on it. A window cannot be seen through, so the usual background
    /// lies behind a transparent one.
    pub fn clear(&mut self, look: &Look) {
        self.scene = None;
        self.background = Look::default().background.mix(look.background.with_alpha(255), look.background.opacity());
    }

    /// Draws the desk's cube, and lets `beside` draw more of the same shot.
    pub fn show_desk(
        &mut self,
        desk: &mut Desk,
        area: Rect,
        pointer: &mut Pointer,
        beside: impl FnOnce(&Moment<'_>),
    ) -> Result<()> {
        let look = desk.fitted_look();
        let Some(reel) = &mut desk.reel else {
            return self.show_still(desk.hand.pose(desk.timing.easing), look, area, pointer, beside);
        };
        dress(&mut reel.film, self.framed(look, area)?)?;
        self.scene = Some(compose(reel.moment(), area, pointer, beside));
        Ok(())
    }

    pub fn show_still(
        &mut self,
        pose: Pose,
        look: Look,
        area: Rect,
        pointer: &mut Pointer,
        beside: impl FnOnce(&Moment<'_>),
    ) -> Result<()> {
        let (size, look) = (pose.state.puzzle(), self.framed(Look { captions: false, timer: false, ..look }, area)?);
        let film = match self.still.take().filter(|film| film.script().puzzle() == size) {
            Some(film) => film,
            None => {
                let play = Script::new(ScriptOptions { start: State::solved(size), ..ScriptOptions::default() })?;
                Film::of_script(play, Timing::default(), look.clone())?
            }
        };
        let film = self.still.insert(film);
        dress(film, look)?;
        self.scene = Some(compose(Moment { pose, ..film.moment(Time::ZERO) }, area, pointer, beside));
        Ok(())
    }

    fn framed(&self, look: Look, area: Rect) -> Result<Look> {
        let [width, height] = [area.width, area.height].map(|side| side.clamp(1, limits::PIXELS));
        let (size, shadow) = (FrameSize::new(width, height)?, Some(look.has_shadow()));
        Ok(Look { size, shadow, margin: Margin::default(), background: self.background, ..look })
    }
}

/// Lays the film out again only if its look has changed.
fn dress(film: &mut Film, look: Look) -> Result<()> {
    if *film.look() != look {
        *film = film.with_look(look)?;
    }
    Ok(())
}

fn compose(
    mut moment: Moment<'_>,
    area: Rect,
    pointer: &mut Pointer,
    beside: impl FnOnce(&Moment<'_>),
) -> (Scene, [u32; 2]) {
    moment.view_from_world = pointer.orbit * moment.view_from_world;
    moment.zoom *= pointer.zoom;
    pointer.lenses = moment.lenses();
    beside(&moment);
    (moment.scene(), [area.x, area.y])
}
