//! What arrows need to know of any puzzle's shape. Those of turns take a Square-1 for a cube.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use crate::puzzle::cube::{Axis, Face, Facelet};
use crate::puzzle::cut::middle;
use crate::puzzle::square1::{HEIGHTS, SLICE, slice_normal};
use crate::puzzle::{AxisId, Puzzle, State, StickerId, Turning};
use crate::scene::cube::normal;
use crate::scene::{cut, half_size};
use crate::timeline::{Pose, Twist};

/// A point of the surface.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub place: Vec3,
    pub outward: Vec3,
}

impl Point {
    /// 1 where the surface is square on to the eye, and 0 or less where it is turned away.
    pub(super) fn facing(self, eye: Vec3) -> f32 {
        self.outward.dot((eye - self.place).normalize())
    }

    pub(super) fn twisted(self, twist: Twist) -> Self {
        let angle = -twist.amount * TAU / twist.turn.order() as f32;
        let rotation = Quat::from_axis_angle(axis_direction(twist.turn.puzzle(), twist.turn.axis_id()), angle);
        Self { place: rotation * self.place, outward: rotation * self.outward }
    }
}

pub(super) fn axis_direction(puzzle: Puzzle, axis: AxisId) -> Vec3 {
    match puzzle {
        Puzzle::Cube(_) => normal(Axis::ALL[axis.index()].face()),
        Puzzle::Cut(puzzle) => puzzle.mechanism().solid.axes[axis.index()],
        _ if axis == SLICE => slice_normal(),
        _ => Vec3::Y,
    }
}

/// Where each layer of an axis begins along it, and then where the last one ends.
pub(super) fn layer_bounds(puzzle: Puzzle, axis: AxisId) -> Vec<f32> {
    match puzzle {
        Puzzle::Cube(size) => (0..=size.get()).map(|layer| layer as f32 - half_size(puzzle)).collect(),
        Puzzle::Cut(cut) => {
            let (solid, direction) = (&cut.mechanism().solid, axis_direction(puzzle, axis));
            let heights = || solid.faces.iter().flat_map(|face| &face.corners).map(|corner| corner.dot(direction));
            [&[heights().fold(0.0, f32::min)][..], &solid.cuts, &[heights().fold(0.0, f32::max)]].concat()
        }
        _ if axis == SLICE => vec![-half_size(puzzle), 0.0, half_size(puzzle)],
        _ => HEIGHTS.into(),
    }
}

/// Where a ray from within the puzzle leaves it.
pub(super) fn surface_towards(puzzle: Puzzle, from: Vec3, direction: Vec3) -> Point {
    let faces: Vec<(Vec3, f32)> = match puzzle {
        Puzzle::Cut(cut) => cut.mechanism().solid.faces.iter().map(|it| (it.plane.normal, it.plane.distance)).collect(),
        _ => Face::ALL.map(|face| (normal(face), half_size(puzzle))).into(),
    };
    let ahead = faces.into_iter().filter(|(outward, _)| outward.dot(direction) > 1e-4);
    let reaches = ahead.map(|(outward, distance)| ((distance - outward.dot(from)) / outward.dot(direction), outward));
    let (reach, outward) = reaches.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, direction));
    Point { place: from + direction * reach, outward }
}

/// The middle of a sticker, on a puzzle at rest.
pub(super) fn sticker_point(state: &State, place: StickerId) -> Point {
    match state {
        State::Cube(cube) => {
            let facelet = Facelet::of_id(place, cube.size());
            let cubie =
                Vec3::from(facelet.cubie(cube.size()).0.map(|layer| layer as f32 + 0.5)) - half_size(state.puzzle());
            Point { place: cubie + normal(facelet.face) / 2.0, outward: normal(facelet.face) }
        }
        _ => {
            let slabs = cut::slabs(&Pose::at_rest(state.clone()), Vec3::Z);
            let cell = slabs.iter().flat_map(|slab| &slab.cells).find(|cell| cell.sticker == Some(place));
            cell.map_or(Point { place: Vec3::ZERO, outward: Vec3::Z }, |it| Point {
                place: middle(&it.corners),
                outward: it.outward,
            })
        }
    }
}
