//! A Square-1 laid flat: the top from above, the bottom from below, and a bar for the front of the middle.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::areas::corners;
use super::cut_plan::CutPlan;
use crate::puzzle::square1::{Square1State, towards_boundary};

// Lengths are in cubies.
/// How much larger a layer is with its sides folded out, and its radius then.
const FLARE: f32 = 1.3;
const RADIUS: f32 = 2.8;
const BAR_HEIGHT: f32 = 0.6;
const GAP: f32 = 0.15;

/// As scramble sheets have it: one under another.
pub(super) fn net(state: &Square1State) -> CutPlan {
    let apart = Vec2::Y * (RADIUS + GAP + BAR_HEIGHT / 2.0);
    plan(state, [-apart, Vec2::ZERO, apart])
}

/// As algorithm sheets have it: side by side.
pub(super) fn top(state: &Square1State) -> CutPlan {
    let apart = Vec2::X * (RADIUS + GAP);
    plan(state, [-apart, Vec2::Y * (RADIUS - BAR_HEIGHT / 2.0), apart])
}

fn plan(state: &Square1State, [top, middle, bottom]: [Vec2; 3]) -> CutPlan {
    let mut plan = CutPlan::default();
    // The front is at the foot of the top, and at the head of the bottom.
    add_layer(&mut plan, state, 2, |point| top + point.xz());
    add_layer(&mut plan, state, 0, |point| bottom + point.xz() * Vec2::new(1.0, -1.0));
    let halves = state.wedges(1);
    let (right, left) = (&halves[0], &halves[1]);
    let cut = towards_boundary(0).x;
    let ends = [(left.sides[2], [-1.5, cut]), (right.sides[0], [cut, cut + right.rim[0].distance(right.rim[1])])];
    for (sticker, [from, to]) in ends {
        let bar = corners([middle + Vec2::new(from, -BAR_HEIGHT / 2.0), middle + Vec2::new(to, BAR_HEIGHT / 2.0)]);
        plan.plates.push(bar.into());
        plan.cells.push((sticker, bar.into()));
    }
    plan
}

fn add_layer(plan: &mut CutPlan, state: &Square1State, layer: usize, place: impl Fn(Vec3) -> Vec2) {
    let centre = place(Vec3::ZERO);
    for wedge in state.wedges(layer) {
        let outline = |scale: f32| wedge.rim.iter().map(|&corner| place(corner * scale)).chain([centre]).collect();
        plan.plates.push(outline(FLARE));
        plan.cells.extend(wedge.cap.map(|sticker| (sticker, outline(1.0))));
        for (&sticker, ends) in wedge.sides.iter().zip(wedge.rim.windows(2)) {
            plan.cells.push((sticker, [ends[0], ends[1], ends[1] * FLARE, ends[0] * FLARE].map(&place).into()));
        }
    }
    let along = (place(towards_boundary(0)) - centre).normalize();
    let cut = corners([Vec2::new(-RADIUS, -0.035), Vec2::new(RADIUS, 0.035)]);
    plan.lines.push(cut.map(|corner| centre + along.rotate(corner)).into());
    plan.room.extend([centre - RADIUS, centre + RADIUS]);
}
