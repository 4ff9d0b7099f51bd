//! Arrows along the layers of a turn, where their sides can be seen.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use super::geometry::{Point, axis_direction, layer_bounds, surface_towards};
use crate::pixels::Colour;
use crate::puzzle::{Puzzle, Turn, Turning};
use crate::scene::{Lens, half_size};
use crate::vector::Arrow;

const INK: Colour = Colour::hex(0x14171c);
/// As a fraction of the puzzle's radius in the picture.
const WIDTH: f32 = 0.05;
/// Points around a layer.
const SAMPLES: usize = 120;
/// On a face that is more nearly edge-on than this, an arrow could not be read.
const LEAST_FACING: f32 = 0.16;

/// One for each layer, or for the first, middle and last of many. A half turn has two heads.
pub(super) fn arrows(turn: Turn, lens: &Lens) -> Vec<Arrow> {
    let (puzzle, (first, last)) = (turn.puzzle(), turn.layers().into_inner());
    let (axis, bounds) = (axis_direction(puzzle, turn.axis_id()), layer_bounds(puzzle, turn.axis_id()));
    if turn.amount() == 0 {
        return Vec::new();
    }
    let outwards = circle(axis, -turn.amount().signum() as f32);
    let arrow = |points: &[Vec3]| Arrow {
        points: points.iter().map(|&point| lens.pixel_of(point)).collect(),
        width: WIDTH * lens.radius,
        // A Square-1's steps are too many to count so.
        heads: if turn.as_pair().is_some() { 1 } else { turn.amount().unsigned_abs().clamp(1, 3) as usize },
        is_dashed: false,
        fill: INK,
    };
    let at_height = |height: f32| {
        let ring: Vec<Point> =
            outwards.iter().map(|&outward| surface_towards(puzzle, axis * height, outward)).collect();
        arrow(&visible_part(&ring, lens.eye()))
    };
    let along_layer = |layer: usize| {
        let (low, high) = (bounds[layer], bounds[layer + 1]);
        // Little may show of the middle of a Megaminx's band, or of half a Skewb.
        let is_thick = matches!(puzzle, Puzzle::Cut(_)) && high - low > 0.45 * (bounds[bounds.len() - 1] - bounds[0]);
        let fractions = if is_thick { &[0.22, 0.5, 0.78][..] } else { &[0.5] };
        let choices = fractions.iter().map(|fraction| at_height(low + fraction * (high - low)));
        let telling = choices.filter(|arrow| !is_thick || arrow.length() > 0.4 * lens.radius);
        telling.max_by(|a, b| a.length().total_cmp(&b.length()))
    };
    let mut layers = vec![first, first.midpoint(last), last];
    layers.dedup();
    let mut on_sides: Vec<Arrow> = layers.into_iter().filter_map(along_layer).filter(Arrow::is_legible).collect();
    let longest = on_sides.iter().map(Arrow::length).fold(0.0, f32::max);
    on_sides.retain(|arrow| arrow.length() > 0.4 * longest);
    if !on_sides.is_empty() {
        return on_sides;
    }
    // Seen along its axis it shows no side. The nearest layer gets a ring on it, and any other one around it.
    let is_from_above = lens.eye().dot(axis) > 0.0;
    let (height, is_nearest) =
        if is_from_above { (bounds[last + 1], last + 2 == bounds.len()) } else { (bounds[first], first == 0) };
    let radius = half_size(puzzle) * if is_nearest { 0.66 } else { 1.62 };
    let ring: Vec<Vec3> = outwards[..SAMPLES * 2 / 3].iter().map(|&outward| axis * height + outward * radius).collect();
    vec![arrow(&ring)]
}

/// Directions all round an axis; anticlockwise for a `sense` of 1.
fn circle(axis: Vec3, sense: f32) -> Vec<Vec3> {
    let towards = |step: usize| Quat::from_axis_angle(axis, sense * TAU * step as f32 / SAMPLES as f32);
    (0..SAMPLES).map(|step| towards(step) * axis.any_orthonormal_vector()).collect()
}

/// The longest stretch of a ring that faces the eye, less a little at each end.
fn visible_part(ring: &[Point], eye: Vec3) -> Vec<Vec3> {
    let is_seen = |point: &Point| point.facing(eye) > LEAST_FACING;
    let start = ring.iter().position(|point| !is_seen(point)).unwrap_or(0);
    let from_hidden = [&ring[start..], &ring[..start]].concat();
    let seen = from_hidden.split(|point| !is_seen(point)).max_by_key(|stretch| stretch.len()).unwrap_or_default();
    let margin = seen.len() / 8;
    seen[margin..seen.len() - margin].iter().map(|point| point.place).collect()
}
