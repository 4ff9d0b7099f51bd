//! The slabs of a Square-1. Planes part them in a fixed order: that of the slice while it turns,
//! then those between the layers, and within a layer those through the upright axis.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec3, Vec3Swizzles};

use super::slab::{Cell, CutSlab};
use crate::puzzle::cut::Plane;
use crate::puzzle::square1::{HEIGHTS, SLICE, Square1State, UPRIGHT, Wedge, slice_normal, towards_boundary};
use crate::puzzle::{AxisId, Turning};
use crate::scene::order::sort_back_to_front;
use crate::timeline::Pose;

/// Farthest from `eye` first.
pub(super) fn slabs(state: &Square1State, pose: &Pose, eye: Vec3) -> Vec<CutSlab> {
    let amount_of = |axis: AxisId, layer: usize| -> f32 {
        let own = pose.twists.iter().filter(|it| it.turn.axis_id() == axis && it.turn.layers().contains(&layer));
        own.map(|twist| twist.amount).sum()
    };
    let (slice, is_eye_on_right) = (amount_of(SLICE, 1), eye.dot(slice_normal()) > 0.0);
    let halves = if slice == 0.0 { vec![None] } else { vec![Some(!is_eye_on_right), Some(is_eye_on_right)] };
    let mut slabs = Vec::new();
    for is_right in halves {
        let sliced = if is_right == Some(true) { slice } else { 0.0 };
        let (world_from_half, mut layers) = (Affine3A::from_axis_angle(slice_normal(), -sliced * PI), [0, 1, 2]);
        let height = world_from_half.inverse().transform_point3(eye).y;
        sort_back_to_front(&mut layers, height, |&layer| [HEIGHTS[layer], HEIGHTS[layer + 1]]);
        for layer in layers {
            let (mut wedges, turned) = (state.wedges(layer), amount_of(UPRIGHT, layer));
            wedges.retain(|wedge| is_right.is_none_or(|is_right| wedge.is_on_right() == is_right));
            let world_from_slab = world_from_half * Affine3A::from_rotation_y(-turned * TAU / 12.0);
            let (mut groups, own_eye) = (convex_groups(wedges), world_from_slab.inverse().transform_point3(eye));
            groups.sort_by(|a, b| angle_from(own_eye, b).total_cmp(&angle_from(own_eye, a)));
            slabs.extend(groups.iter().map(|group| slab(group, world_from_slab, sliced != 0.0 || turned != 0.0)));
        }
    }
    slabs
}

fn width(wedges: &[Wedge]) -> usize {
    wedges.iter().map(|wedge| wedge.width).sum()
}

/// Whether there is a notch in the outline between a wedge and the next, as between two corners.
fn is_notched(wedge: &Wedge, next: &Wedge) -> bool {
    let (before, joint, after) = (wedge.rim[wedge.rim.len() - 2], next.rim[0], next.rim[1]);
    (joint - before).cross(after - joint).y < -0.01
}

/// Neighbours that are convex together are one slab, which saves drawing the sides between them.
fn convex_groups(mut wedges: Vec<Wedge>) -> Vec<Vec<Wedge>> {
    if width(&wedges) == 12 {
        let count = wedges.len();
        match (0..count).find(|&index| is_notched(&wedges[(index + count - 1) % count], &wedges[index])) {
            Some(after_notch) => wedges.rotate_left(after_notch),
            None => return vec![wedges],
        }
    }
    let mut groups: Vec<Vec<Wedge>> = Vec::new();
    for wedge in wedges {
        match groups.last_mut() {
            Some(group) if width(group) + wedge.width <= 6 && !is_notched(&group[group.len() - 1], &wedge) => {
                group.push(wedge)
            }
            _ => groups.push(vec![wedge]),
        }
    }
    groups
}

/// How far round the axis a group is from the eye. A line of sight only ever leads farther round.
fn angle_from(eye: Vec3, group: &[Wedge]) -> f32 {
    let span = width(group) as f32 * TAU / 12.0;
    let start = towards_boundary(group[0].first_slot).zx().angle_to(eye.zx() + 1e-6);
    let to_middle = ((start - span / 2.0 + PI).rem_euclid(TAU) - PI).abs();
    match to_middle {
        _ if to_middle < span / 2.0 => 0.0,
        _ if to_middle > PI - span / 2.0 => PI,
        _ => to_middle,
    }
}

fn slab(group: &[Wedge], world_from_slab: Affine3A, is_turning: bool) -> CutSlab {
    let layer = group[0].layer;
    let mut cells: Vec<Cell> = group.iter().flat_map(cells_of).collect();
    let below = (layer > 0).then_some(Plane { normal: Vec3::NEG_Y, distance: -HEIGHTS[layer] });
    let above = (layer < 2).then_some(Plane { normal: Vec3::Y, distance: HEIGHTS[layer + 1] });
    let mut cuts: Vec<Plane> = below.into_iter().chain(above).collect();
    let [first, last] = [0, width(group)].map(|slots| towards_boundary(group[0].first_slot + slots));
    let open_sides = match width(group) {
        12 => vec![],
        6 => vec![[last, first]],
        _ => vec![[last, Vec3::ZERO], [Vec3::ZERO, first]],
    };
    for [from, to] in open_sides {
        let side = upright_side(layer, from, to);
        cuts.push(Plane { normal: side.outward, distance: 0.0 });
        cells.push(side);
    }
    CutSlab { cells, cuts, solid: None, world_from_slab, is_turning }
}

/// Its outside, its top and its bottom.
fn cells_of(wedge: &Wedge) -> Vec<Cell> {
    let cap_if_in = |layer: usize| if wedge.layer == layer { wedge.cap } else { None };
    let (caps, mut cells) = ([cap_if_in(0), cap_if_in(2)], Vec::new());
    for (index, ends) in wedge.rim.windows(2).enumerate() {
        let [before, sticker, after] = [index.wrapping_sub(1), index, index + 1].map(|it| wedge.sides.get(it).copied());
        let beyond = vec![caps[0], after, caps[1], before];
        cells.push(Cell { sticker, beyond, ..upright_side(wedge.layer, ends[0], ends[1]) });
    }
    for (level, (sticker, outward)) in caps.into_iter().zip([Vec3::NEG_Y, Vec3::Y]).enumerate() {
        // A half of the middle has no corner at the axis.
        let outline = wedge.rim.iter().copied().chain((wedge.width < 6).then_some(Vec3::ZERO));
        let corners = outline.map(|corner| corner.with_y(HEIGHTS[wedge.layer + level])).collect();
        let beyond = if sticker.is_some() { wedge.sides.iter().copied().map(Some).collect() } else { Vec::new() };
        cells.push(Cell { corners, outward, sticker, beyond });
    }
    cells
}

/// `from` and `to` run anticlockwise round what it is a side of.
fn upright_side(layer: usize, from: Vec3, to: Vec3) -> Cell {
    let [low, high] = [HEIGHTS[layer], HEIGHTS[layer + 1]];
    Cell::bare(
        vec![from.with_y(low), to.with_y(low), to.with_y(high), from.with_y(high)],
        (to - from).cross(Vec3::Y).normalize(),
    )
}
