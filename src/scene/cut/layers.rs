//! The slabs of a plane-cut puzzle: its runs of layers that stand at one angle.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Affine3A, Vec3};

use super::slab::{Cell, CutSlab};
use crate::puzzle::AxisId;
use crate::puzzle::cut::{Mechanism, Plane};
use crate::scene::order::sort_back_to_front;
use crate::timeline::Pose;

/// Farthest from `eye` first.
pub(super) fn slabs(mechanism: &'static Mechanism, pose: &Pose, eye: Vec3) -> Vec<CutSlab> {
    let (axis, cuts, mut runs) = (pose.axis(), &mechanism.solid.cuts, pose.layer_runs());
    sort_back_to_front(&mut runs, eye.dot(mechanism.solid.axes[axis.index()]), |(layers, _)| {
        [
            layers.start.checked_sub(1).map_or(f32::MIN, |below| cuts[below]),
            *cuts.get(layers.end - 1).unwrap_or(&f32::MAX),
        ]
    });
    runs.into_iter().map(|(layers, amount)| slab(mechanism, axis, layers, amount)).collect()
}

fn slab(mechanism: &'static Mechanism, axis: AxisId, layers: Range<usize>, amount: f32) -> CutSlab {
    let (solid, order) = (&mechanism.solid, mechanism.description.order_of(axis) as f32);
    let (direction, mut cells, mut cuts) = (solid.axes[axis.index()], Vec::new(), Vec::new());
    for place in mechanism.places() {
        let sticker = mechanism.sticker(place);
        if layers.contains(&sticker.layers[axis.index()].into()) {
            let (corners, outward) = (sticker.corners.clone(), solid.faces[sticker.face.index()].plane.normal);
            cells.push(Cell { corners, outward, sticker: Some(place), beyond: sticker.beyond.clone() });
        }
    }
    let above = (layers.end <= solid.cuts.len()).then(|| layers.end - 1);
    for (cut, side) in [(layers.start.checked_sub(1), -1.0), (above, 1.0)] {
        let Some(cut) = cut else { continue };
        cuts.push(Plane { normal: direction * side, distance: solid.cuts[cut] * side });
        cells.extend(
            solid.sections[axis.index()][cut].iter().map(|corners| Cell::bare(corners.clone(), direction * side)),
        );
    }
    let world_from_slab = Affine3A::from_axis_angle(direction, -(amount % order) * TAU / order);
    CutSlab { cells, cuts, solid: Some(solid), world_from_slab, is_turning: amount != 0.0 }
}
