//! The arrows of a last-layer case as shapes.

use glam::Vec2;

use super::areas::polygon;
use super::last_layer::{Arrow, Spot};
use crate::pixels::Colour;
use crate::puzzle::cube::CubeSize;
use crate::vector::Shape;

/// Dark within a light outline, they show on stickers of any colour, and where they cross.
const INK: Colour = Colour::hex(0x14171c);
const HALO: Colour = Colour::WHITE;

// Lengths are in the cubies of a 3x3.
const HALF_SHAFT: f32 = 0.036;
const HALF_HEAD: f32 = 0.145;
const HEAD_LENGTH: f32 = 0.3;
const HALO_WIDTH: f32 = 0.032;
/// From a piece to the tail of its arrow, which leaves room for the head that arrives there.
const CLEARANCE: f32 = 0.31;
/// Arrows between corners pass those of edges this far off, by running nearer the rim.
const LANE: f32 = 0.2;
/// In the cube's own cubies: how far from a corner's middle its arrows may stray towards the rim.
const MOST_OUTWARD: f32 = 0.16;

/// `project` takes the U face, in cubies from its back left corner, to pixels. Only the ends of
/// the arrows go through it, since foreshortened heads are hard to read.
pub(super) fn shapes(arrows: &[Arrow], size: CubeSize, project: impl Fn(Vec2) -> Vec2) -> Vec<Shape> {
    let side = size.get() as f32;
    // Arrows get a little finer as the pieces get smaller.
    let unit = (side / 3.0).powf(0.8);
    let middle = Vec2::splat(side / 2.0);
    let [across, down] = Vec2::AXES.map(|axis| project(middle + axis * unit).distance(project(middle)));
    let unit_pixels = across.midpoint(down);
    let mut shapes = Vec::new();
    for arrow in arrows {
        let [from, to] = [arrow.from, arrow.to].map(|spot| project(anchor(spot, side, unit)));
        shapes.extend(between(from, to, arrow.is_swap, unit_pixels));
    }
    shapes
}

/// One arrow, where a cubie has `unit` pixels.
pub(super) fn between(from: Vec2, to: Vec2, is_swap: bool, unit: f32) -> impl Iterator<Item = Shape> {
    let outline = outline(from, to, is_swap, unit);
    polygon(outline.iter().copied(), HALO_WIDTH * unit, HALO).into_iter().chain(polygon(outline, 0.0, INK))
}

fn anchor(Spot(halves): Spot, side: f32, unit: f32) -> Vec2 {
    let centre = Vec2::from(halves.map(|half| half as f32 / 2.0));
    let from_middle = centre - side / 2.0;
    let at_rim = from_middle.abs().cmpgt(Vec2::splat(side / 2.0 - 0.75));
    let outward = Vec2::select(at_rim, from_middle.signum(), Vec2::ZERO);
    let for_corners = MOST_OUTWARD.min(0.5 - LANE * unit);
    centre + outward * if at_rim.all() { for_corners } else { for_corners - LANE * unit }
}

fn outline(from: Vec2, to: Vec2, is_swap: bool, unit: f32) -> Vec<Vec2> {
    // Between neighbouring pieces, the whole arrow shrinks to leave room for its heads.
    let unit = unit.min(from.distance(to) / (3.0 * HEAD_LENGTH));
    let ahead = (to - from).normalize_or_zero() * unit;
    let head = |tip: Vec2, ahead: Vec2| {
        let across = [HALF_SHAFT, HALF_HEAD, 0.0, -HALF_HEAD, -HALF_SHAFT];
        let back = [0.86, 1.0, 0.0, 1.0, 0.86].map(|fraction| fraction * HEAD_LENGTH);
        across.into_iter().zip(back).map(move |(across, back)| tip + ahead.perp() * across - ahead * back)
    };
    if is_swap {
        return head(to, ahead).chain(head(from, -ahead)).collect();
    }
    let tail = [-HALF_SHAFT, HALF_SHAFT].map(|across| from + ahead * CLEARANCE + ahead.perp() * across);
    head(to, ahead).chain(tail).collect()
}
