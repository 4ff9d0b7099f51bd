//! Which sticker is under the pointer.

use glam::Vec2;

use super::handle::{Hand, Handle};
use super::layers::{cut_handles, square1_handles};
use super::ray::Ray;
use crate::puzzle::clock::{self, ClockState};
use crate::puzzle::cube::{Axis, CubeSize, CubeTurn, Cubie, Face};
use crate::puzzle::{Puzzle, State, Turn};
use crate::scene::clock::{PITCH, dial_centre, twelve_of};
use crate::scene::cube::normal;
use crate::scene::{Lens, cut, half_size};
use crate::timeline::Pose;

/// A sticker that the pointer has taken hold of, on a puzzle at rest.
#[derive(Clone, Debug)]
pub(crate) struct Grab {
    #[cfg(test)]
    pub(super) place: crate::puzzle::StickerId,
    /// One for each turn that carries the sticker off its face.
    handles: Vec<Handle>,
}

impl Grab {
    /// The sticker of a cube that shows at `pixel`, if any does.
    pub(crate) fn on_cube(lens: &Lens, size: CubeSize, pixel: Vec2) -> Option<Self> {
        let ray = Ray::through(lens, pixel);
        Face::ALL.into_iter().find_map(|face| Self::on_face(lens, &ray, size, face))
    }

    /// The same for any other puzzle, whose state may decide its shape.
    pub(crate) fn on_other(lens: &Lens, state: &State, pixel: Vec2) -> Option<Self> {
        if let State::Clock(clock) = state {
            return Self::on_dial(lens, clock, pixel);
        }
        let (ray, slabs) = (Ray::through(lens, pixel), cut::slabs(&Pose::at_rest(state.clone()), lens.eye()));
        let mut nearest_first = slabs.iter().rev().flat_map(|slab| &slab.cells);
        let (cell, point) = nearest_first.find_map(|cell| Some((cell, ray.meets_cell(cell)?)))?;
        let place = cell.sticker?;
        let handles = match state.puzzle() {
            Puzzle::Cut(puzzle) => cut_handles(lens, puzzle, place, point),
            _ => square1_handles(lens, state, place, point),
        };
        Some(Self {
            #[cfg(test)]
            place,
            handles,
        })
    }

    /// Each dial makes the move whose pins are those around it.
    fn on_dial(lens: &Lens, state: &ClockState, pixel: Vec2) -> Option<Self> {
        let from_dial = |dial: usize| pixel - lens.centre - dial_centre(dial) * lens.radius;
        let dial = (0..9).find(|&dial| from_dial(dial).length() < PITCH / 2.0 * lens.radius)?;
        let (place, axis, from_front) = if lens.eye().z > 0.0 {
            (dial, clock::NEAR, dial)
        } else {
            (dial + 9, clock::FAR, clock::behind(dial + 9))
        };
        let pins = clock::pins_beside(from_front);
        let (hour, sense) =
            ((twelve_of(state, place) + state.hour(place)) as f32, clock::sense_of(axis, pins, place) as f32);
        let hand = Hand { grabbed_at: from_dial(dial), hour, sense };
        Some(Self {
            #[cfg(test)]
            place: crate::puzzle::StickerId::new(place),
            handles: vec![Handle::of_hand(Turn::of_wheel(axis, pins, 1), hand)],
        })
    }

    fn on_face(lens: &Lens, ray: &Ray, size: CubeSize, face: Face) -> Option<Self> {
        let half = half_size(size.into());
        let point = ray.meets(normal(face), half).filter(|point| point.abs().max_element() <= half * 1.0001)?;
        let cubie = Cubie((point + half).to_array().map(|along| (along as usize).min(size.last())));
        let handle = |step: usize| {
            let axis = Axis::ALL[(face.axis() as usize + step) % 3];
            let layer = cubie.0[axis as usize];
            let heading = normal(face).cross(normal(axis.face())) * half;
            Handle::new(lens, CubeTurn::along(size, axis, layer..=layer, 1).into(), point, heading)
        };
        Some(Self {
            #[cfg(test)]
            place: cubie.facelet(face, size).id(size),
            handles: vec![handle(1), handle(2)],
        })
    }

    /// The handle that runs most nearly along `drag`.
    pub(crate) fn handle(&self, drag: Vec2) -> Option<Handle> {
        let misalignment = |handle: &Handle| -handle.step.normalize_or_zero().dot(drag).abs();
        self.handles.iter().copied().min_by(|a, b| misalignment(a).total_cmp(&misalignment(b)))
    }
}
