//! Mouse and touch on the stage: dragging layers, the trackball and zoom. Places are in the stage's pixels.

use glam::{Quat, Vec2, Vec3};

use super::desk::Desk;
use crate::scene::{Grab, Handle, Lens};

/// How far a drag goes before it shows which layer is meant, as a fraction of the cube's radius.
const DECIDING: f32 = 0.035;
/// Radians that the trackball turns for a drag of the cube's radius.
const TRACKBALL: f32 = 1.7;
const ZOOMS: [f32; 2] = [0.25, 12.0];

#[derive(Clone, Debug)]
enum Drag {
    Orbit { last: Vec2 },
    Sticker { from: Vec2, grab: Grab },
    Layer { from: Vec2, handle: Handle },
}

/// What the user has done to the camera, on top of what the look and its cues do.
#[derive(Debug)]
pub(super) struct Pointer {
    pub orbit: Quat,
    pub zoom: f32,
    /// The views of the cube as they were last drawn.
    pub lenses: Vec<Lens>,
    drag: Option<Drag>,
}

impl Default for Pointer {
    fn default() -> Self {
        Self { orbit: Quat::IDENTITY, zoom: 1.0, lenses: Vec::new(), drag: None }
    }
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn has_moved_view(&self) -> bool {
        (self.orbit, self.zoom) != (Quat::IDENTITY, 1.0)
    }

    pub fn reset_view(&mut self) {
        (self.orbit, self.zoom) = (Quat::IDENTITY, 1.0);
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]);
    }

    pub fn sticker_at(&self, pixel: Vec2, desk: &Desk) -> Option<Grab> {
        self.lenses.iter().find_map(|lens| Grab::at(lens, desk.puzzle(), pixel))
    }

    /// A press beside the cube, or one that may not turn it, takes the trackball.
    pub fn press(&mut self, pixel: Vec2, may_turn: bool, desk: &Desk) {
        let grab = self.sticker_at(pixel, desk).filter(|_| may_turn);
        self.drag.get_or_insert(grab.map_or(Drag::Orbit { last: pixel }, |grab| Drag::Sticker { from: pixel, grab }));
    }

    pub fn move_to(&mut self, pixel: Vec2, desk: &mut Desk) {
        let radius = self.lenses.first().map_or(1.0, |lens| lens.radius / self.zoom).max(1.0);
        match self.drag.clone() {
            Some(Drag::Orbit { last }) => {
                // About the screen's own axes, so there is no pole to get stuck at.
                let step = (pixel - last) * TRACKBALL / radius;
                self.orbit = (Quat::from_scaled_axis(Vec3::new(step.y, step.x, 0.0)) * self.orbit).normalize();
                self.drag = Some(Drag::Orbit { last: pixel });
            }
            Some(Drag::Sticker { from, grab }) if from.distance(pixel) >= DECIDING * radius => {
                self.drag = grab.handle(pixel - from).map(|handle| Drag::Layer { from, handle });
                self.move_to(pixel, desk);
            }
            Some(Drag::Layer { from, handle }) => desk.in_hand().hold(handle.twist(pixel - from)),
            _ => {}
        }
    }

    pub fn release(&mut self, desk: &mut Desk) {
        self.drag = None;
        desk.hand.release();
    }
}
