//! Mouse and touch: dragging layers, turning the view and zooming. Places are in the picture's pixels.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3};

use crate::film::Moment;
use crate::look::{Camera, Look, ZOOMS};
use crate::puzzle::{Puzzle, State};
use crate::scene::{Grab, Handle, Lens};
use crate::timeline::Twist;

/// How far a drag goes before it shows which layer is meant, as a fraction of the puzzle's radius.
const DECIDING: f32 = 0.035;
/// Radians that the view turns for a drag of the puzzle's radius.
const ORBIT: f32 = 1.7;
const LEAST_ZOOM: f32 = 0.25;
const MOST_ZOOM: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
pub(crate) enum PointerAction {
    /// Beside the puzzle, or where it may not turn it, this turns the view.
    Press {
        pixel: Vec2,
        may_turn: bool,
        /// The view turns about any axis, and not only so that the floor stays level.
        trackball: bool,
    },
    MoveTo(Vec2),
    Release,
    ZoomBy(f32),
    ResetView,
}

#[derive(Clone, Debug)]
enum Drag {
    Orbit { last: Vec2, trackball: bool },
    Sticker { from: Vec2, grab: Grab },
    Layer { from: Vec2, handle: Handle },
}

/// What the user has done to the camera, on top of what the look and its cues do.
#[derive(Debug)]
pub(crate) struct Pointer {
    /// About the screen's axes, after the camera's own rotation.
    orbit: Quat,
    /// Radians about the puzzle's upright axis, before it.
    yaw: f32,
    zoom: f32,
    /// The camera's own rotation and zoom, and the lenses, as the puzzle was last drawn.
    camera: Quat,
    own_zoom: f32,
    lenses: Vec<Lens>,
    /// The puzzle as it was last drawn, unless that was a cube, whose shape is always the same.
    shape: Option<State>,
    drag: Option<Drag>,
}

impl Default for Pointer {
    fn default() -> Self {
        Self {
            orbit: Quat::IDENTITY,
            yaw: 0.0,
            zoom: 1.0,
            camera: Quat::IDENTITY,
            own_zoom: 1.0,
            lenses: Vec::new(),
            shape: None,
            drag: None,
        }
    }
}

impl Pointer {
    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub(crate) fn has_moved_view(&self) -> bool {
        (self.orbit, self.yaw, self.zoom) != (Quat::IDENTITY, 0.0, 1.0)
    }

    #[cfg(test)]
    pub(crate) fn lens(&self) -> Lens {
        self.lenses[0]
    }

    pub(crate) fn sticker_at(&self, pixel: Vec2, puzzle: Puzzle) -> Option<Grab> {
        let grab = |lens: &Lens| match (puzzle, &self.shape) {
            (Puzzle::Cube(size), _) => Grab::on_cube(lens, size, pixel),
            (_, Some(state)) if state.puzzle() == puzzle => Grab::on_other(lens, state, pixel),
            _ => None,
        };
        self.lenses.iter().find_map(grab)
    }

    /// Returns where the dragged layers now stand, if this has moved any.
    pub(crate) fn act(&mut self, action: PointerAction, puzzle: Puzzle) -> Option<Twist> {
        match action {
            PointerAction::Press { .. } if self.is_dragging() => {}
            PointerAction::Press { pixel, may_turn, trackball } => {
                let grab = if may_turn { self.sticker_at(pixel, puzzle) } else { None };
                self.drag = Some(
                    grab.map_or(Drag::Orbit { last: pixel, trackball }, |grab| Drag::Sticker { from: pixel, grab }),
                );
            }
            PointerAction::MoveTo(pixel) => return self.move_to(pixel),
            PointerAction::Release => self.drag = None,
            PointerAction::ZoomBy(factor) => self.zoom = (self.zoom * factor).clamp(LEAST_ZOOM, MOST_ZOOM),
            PointerAction::ResetView => {
                self.orbit = Quat::IDENTITY;
                self.yaw = 0.0;
                self.zoom = 1.0;
            }
        }
        None
    }

    fn move_to(&mut self, pixel: Vec2) -> Option<Twist> {
        let radius = self.lenses.first().map_or(1.0, |lens| lens.radius / self.zoom).max(1.0);
        match *self.drag.as_ref()? {
            // It is drawn flat, and has no other side to look at.
            Drag::Orbit { .. } if matches!(self.shape, Some(State::Clock(_))) => None,
            Drag::Orbit { last, trackball } => {
                let step = (pixel - last) * ORBIT / radius;
                if trackball {
                    self.orbit = (Quat::from_scaled_axis(Vec3::new(step.y, step.x, 0.0)) * self.orbit).normalize();
                } else {
                    self.orbit_level(step);
                }
                self.drag = Some(Drag::Orbit { last: pixel, trackball });
                None
            }
            Drag::Sticker { from, .. } if from.distance(pixel) < DECIDING * radius => None,
            Drag::Sticker { from, ref grab } => {
                let handle = grab.handle(pixel - from)?;
                self.drag = Some(Drag::Layer { from, handle });
                Some(handle.twist(pixel - from))
            }
            Drag::Layer { from, handle } => Some(handle.twist(pixel - from)),
        }
    }

    /// Goes round the puzzle, and up or down no further than over the top or the bottom.
    fn orbit_level(&mut self, step: Vec2) {
        let up = self.moved(self.camera) * Vec3::Y;
        let latitude = up.z.atan2(up.y);
        // A camera that was set upside down has no pole to stop at.
        let is_upside_down = up.y < -0.01;
        let tilt = if is_upside_down { step.y } else { (latitude + step.y).clamp(-FRAC_PI_2, FRAC_PI_2) - latitude };
        self.orbit = (Quat::from_rotation_x(tilt) * self.orbit).normalize();
        self.yaw += if is_upside_down { -step.x } else { step.x };
    }

    fn moved(&self, view_from_world: Quat) -> Quat {
        self.orbit * view_from_world * Quat::from_rotation_y(self.yaw)
    }

    /// The moment as the user has turned and zoomed it, which later presses are aimed at.
    pub(super) fn aim<'a>(&mut self, mut moment: Moment<'a>) -> Moment<'a> {
        (self.camera, self.own_zoom) = (moment.view_from_world, moment.zoom);
        moment.view_from_world = self.moved(self.camera);
        moment.zoom *= self.zoom;
        moment.is_close_up |= moment.zoom > 1.0;
        self.lenses = moment.lenses();
        self.shape = moment.puzzle().cube_size().is_none().then(|| moment.pose.state.clone());
        moment
    }

    /// The camera as the puzzle was last drawn, and the zoom if the user has changed it.
    pub(super) fn view_on_show(&self) -> (Camera, Option<f32>) {
        (self.moved_camera(self.camera, 1.0), (self.zoom != 1.0).then(|| self.moved_zoom(self.own_zoom)))
    }

    /// The look with the user's view in it.
    pub(super) fn folded_into(&self, mut look: Look) -> Look {
        if self.has_moved_view() {
            look.camera = self.moved_camera(look.camera.view_from_world(), 10.0);
            look.zoom = self.moved_zoom(look.zoom);
        }
        look
    }

    /// In whole parts of a degree, so that it is short enough to be written.
    fn moved_camera(&self, view_from_world: Quat, parts: f32) -> Camera {
        let Camera { latitude, longitude, roll } = Camera::of_rotation(self.moved(view_from_world));
        // Adding zero turns -0 into 0.
        let [latitude, longitude, roll] =
            [latitude, longitude, roll].map(|angle| (angle * parts).round() / parts + 0.0);
        Camera::new(latitude, longitude, roll)
    }

    fn moved_zoom(&self, zoom: f32) -> f32 {
        ((zoom * self.zoom * 100.0).round() / 100.0).clamp(*ZOOMS.start(), *ZOOMS.end())
    }
}
