//! Slabs: the runs of layers that stand at one angle.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Affine3A, Vec2, Vec3};

use crate::puzzle::cut::{Mechanism, middle};
use crate::puzzle::{AxisId, StickerId};
use crate::scene::Lens;
use crate::scene::material::OUTLINE_CORNER;
use crate::scene::order::sort_back_to_front;
use crate::timeline::Pose;
use crate::vector::{convex_hull, inset};

/// In pixels. An outline is smoothed inwards, so slabs grow across their cuts to leave no seam.
const GROWTH: f32 = 0.75;
/// How near to a cut a corner is when it lies on it.
const ON_CUT: f32 = 1e-3;

/// Its own space is world space as it would be without its turn.
#[derive(Clone, Debug)]
pub(crate) struct CutSlab {
    pub mechanism: &'static Mechanism,
    axis: AxisId,
    layers: Range<usize>,
    pub world_from_slab: Affine3A,
    pub is_turning: bool,
}

/// One flat side of one piece, in its slab's own space.
pub(crate) struct Cell {
    pub corners: Vec<Vec3>,
    pub outward: Vec3,
    /// None for a side that a turn lays open.
    pub sticker: Option<StickerId>,
}

impl Cell {
    /// How far `point` is in front of it.
    pub(crate) fn height_of(&self, point: Vec3) -> f32 {
        (point - self.corners[0]).dot(self.outward)
    }

    /// From its middle to its nearest side.
    pub(crate) fn inner_radius(&self) -> f32 {
        let centre = middle(&self.corners);
        let next = self.corners.iter().cycle().skip(1);
        let distances =
            self.corners.iter().zip(next).map(|(&from, &to)| (centre - from).reject_from(to - from).length());
        distances.fold(f32::MAX, f32::min)
    }
}

impl CutSlab {
    /// The puzzle's slabs, farthest from `eye` first.
    pub(crate) fn back_to_front(pose: &Pose, mechanism: &'static Mechanism, eye: Vec3) -> Vec<Self> {
        let (axis, order) = (pose.axis(), mechanism.description.order as f32);
        let direction = mechanism.solid.axes[axis.index()];
        let slab = |(layers, amount): (Range<usize>, f32)| {
            let world_from_slab = Affine3A::from_axis_angle(direction, -(amount % order) * TAU / order);
            Self { mechanism, axis, layers, world_from_slab, is_turning: amount != 0.0 }
        };
        let mut slabs: Vec<Self> = pose.layer_runs().into_iter().map(slab).collect();
        sort_back_to_front(&mut slabs, eye.dot(direction), |slab| {
            let [below, above] = slab.cuts().map(|cut| Some(mechanism.solid.cuts[cut?]));
            [below.unwrap_or(f32::MIN), above.unwrap_or(f32::MAX)]
        });
        slabs
    }

    /// The cut below it and the cut above it, where it has them.
    fn cuts(&self) -> [Option<usize>; 2] {
        let above = self.layers.end - 1;
        [self.layers.start.checked_sub(1), (above < self.mechanism.solid.cuts.len()).then_some(above)]
    }

    /// A point of world space, in its own.
    pub(crate) fn own(&self, point: Vec3) -> Vec3 {
        self.world_from_slab.inverse().transform_point3(point)
    }

    /// Its whole surface.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let (solid, axis) = (&self.mechanism.solid, self.axis.index());
        let mut cells = Vec::new();
        for place in self.mechanism.places() {
            let sticker = self.mechanism.sticker(place);
            if self.layers.contains(&sticker.layers[axis].into()) {
                let outward = solid.faces[sticker.face.index()].plane.normal;
                cells.push(Cell { corners: sticker.corners.clone(), outward, sticker: Some(place) });
            }
        }
        for (cut, side) in self.cuts().into_iter().zip([-1.0, 1.0]) {
            for corners in cut.into_iter().flat_map(|cut| &solid.sections[axis][cut]) {
                cells.push(Cell { corners: corners.clone(), outward: solid.axes[axis] * side, sticker: None });
            }
        }
        cells
    }

    /// The cells that face the eye. The slab is convex, so none of them hides another.
    pub(crate) fn visible_cells(&self, lens: &Lens) -> Vec<Cell> {
        let eye = self.own(lens.eye());
        self.cells().into_iter().filter(|cell| cell.height_of(eye) > 0.0).collect()
    }

    /// For a point on one of its cuts, the way across that cut to the next slab.
    pub(crate) fn across_cut(&self, point: Vec3) -> Option<Vec3> {
        let direction = self.mechanism.solid.axes[self.axis.index()];
        for (cut, side) in self.cuts().into_iter().zip([-1.0, 1.0]) {
            if cut.is_some_and(|cut| (point.dot(direction) - self.mechanism.solid.cuts[cut]).abs() < ON_CUT) {
                return Some(direction * side);
            }
        }
        None
    }

    /// A point of its surface, in view space.
    pub(crate) fn in_view(&self, point: Vec3, lens: &Lens) -> Vec3 {
        let grown = point + self.across_cut(point).unwrap_or_default() * GROWTH * lens.pixel_size();
        lens.view_from_world.transform_point3(self.world_from_slab.transform_point3(grown))
    }

    /// Its outline in pixels: a polygon, to be grown by a radius, which rounds its corners.
    pub(crate) fn outline(&self, lens: &Lens) -> (Vec<Vec2>, f32) {
        let corners = self.cells().into_iter().flat_map(|cell| cell.corners);
        let hull = convex_hull(corners.map(|corner| lens.project(self.in_view(corner, lens))).collect());
        // The outline fades over its last pixel, so the radius is never less.
        let radius = (OUTLINE_CORNER / lens.pixel_size()).max(1.0);
        (without_bumps(inset(&hull, radius)), radius)
    }
}

/// Leaves out the corners that only rounding has kept off a straight side.
fn without_bumps(mut polygon: Vec<Vec2>) -> Vec<Vec2> {
    const FLAT: f32 = 0.02;
    let mut index = 0;
    while index < polygon.len() && polygon.len() > 3 {
        let [before, corner, after] = [polygon.len() - 1, 0, 1].map(|step| polygon[(index + step) % polygon.len()]);
        if (after - before).normalize_or_zero().perp_dot(corner - before).abs() < FLAT {
            polygon.remove(index);
        } else {
            index += 1;
        }
    }
    polygon
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::cut::CutPuzzle;
    use crate::puzzle::{State, Turn};
    use crate::testing::{pyraminx, seeded};
    use crate::timeline::Twist;

    /// How far along the ray it enters the slab, if it passes through more than a sliver of it.
    fn entry(slab: &CutSlab, eye: Vec3, target: Vec3) -> Option<f32> {
        let (mut enters, mut leaves) = (f32::MIN, f32::MAX);
        for cell in slab.cells() {
            let (from, to) = (cell.height_of(slab.own(eye)), cell.height_of(slab.own(target)));
            if from > to { enters = enters.max(from / (from - to)) } else { leaves = leaves.min(from / (from - to)) }
        }
        (leaves - enters > 1e-4).then_some(enters)
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_ray_meets_the_slabs_in_the_opposite_order_to_their_drawing(
            names in prop::sample::select(vec![["Dw", "u"], ["Rw", "l"], ["Lw", "r"], ["Fw", "b"]]),
            amounts in prop::array::uniform2(prop_oneof![Just(0.0), -2.0..2.0f32]),
            eye in prop::array::uniform3(-1.0..1.0f32),
            targets in prop::collection::vec(prop::array::uniform3(-1.5..1.5f32), 30),
        ) {
            let puzzle = CutPuzzle::named("pyraminx").unwrap();
            let twists = Turn::listed(puzzle, &names).zip(amounts).map(|(turn, amount)| Twist { turn, amount }).collect();
            let eye = Vec3::from(eye).normalize() * 11.0;
            let slabs = CutSlab::back_to_front(&Pose { twists, ..Pose::at_rest(State::solved(pyraminx())) }, puzzle.mechanism(), eye);
            for target in targets {
                let met: Vec<f32> = slabs.iter().filter_map(|slab| entry(slab, eye, target.into())).collect();
                prop_assert!(met.is_sorted_by(|drawn_first, drawn_next| drawn_first >= drawn_next), "{met:?}");
            }
        }
    }
}
