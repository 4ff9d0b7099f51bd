//! The shadows of the studio finish. They are soft, so a small image for each flat side holds them,
//! and a pixel looks its light up instead of working it out.

mod body;
mod floor;

pub(super) use body::Body;
pub(super) use floor::floor;
use glam::{Vec2, Vec3};

use super::Lens;
use super::material::STUDIO_KEY;
use crate::timeline::Pose;

/// The map's size in texels.
pub(crate) const WIDTH: usize = 64;
pub(crate) const MOST_ROWS: usize = 2048;
/// The side of a tile for one side of a slab.
pub(crate) const TILE: usize = 24;
/// The sine of the angle from the middle of the key light to its edge.
const KEY_RADIUS: f32 = 0.42;
/// As a fraction of a side: how near to an edge its light begins to become that of the next side.
const EDGE_REACH: f32 = 0.09;

/// Square tiles, one under another. A texel is how much of the key light arrives, and how much of
/// the light from all round. The first tile has no shadow.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShadeMap {
    pub texels: Vec<[u8; 2]>,
    /// How far the cuts have come open. Light gets round a slab's edges only then.
    openness: f32,
}

/// A flat rectangle that shadows fall on, in world space.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub corner: Vec3,
    /// From there along each side.
    pub sides: [Vec3; 2],
    pub outward: Vec3,
}

impl Surface {
    /// The point at these fractions of its sides.
    fn at(&self, fractions: Vec2) -> Vec3 {
        self.corner + self.sides[0] * fractions.x + self.sides[1] * fractions.y
    }

    /// Where a point of it is in its tile, which begins at `row`.
    pub(super) fn texel_of(&self, point: Vec3, row: usize) -> Vec2 {
        let fractions = Vec2::from(self.sides.map(|side| side.dot(point - self.corner) / side.length_squared()));
        fractions.clamp(Vec2::ZERO, Vec2::ONE) * (TILE - 1) as f32 + Vec2::new(0.5, row as f32 + 0.5)
    }
}

impl ShadeMap {
    pub(super) fn new(pose: &Pose) -> Self {
        Self { texels: vec![[u8::MAX; 2]; WIDTH * TILE], openness: pose.openness() }
    }

    /// Adds the shadows that the other bodies cast on a side of `bodies[own]`, and returns the first row of their tile.
    pub(super) fn add_side(&mut self, side: Surface, bodies: &[Body], own: usize, lens: &Lens) -> usize {
        let others = bodies.iter().enumerate().filter(|&(index, _)| index != own).map(|(_, body)| body);
        let casters: Vec<&Body> = others.filter(|body| body.rises_over(side.corner, side.outward)).collect();
        if casters.is_empty() {
            return 0;
        }
        let key = lens.view_from_world.inverse().transform_vector3(STUDIO_KEY);
        let size = side.sides[0].length().max(side.sides[1].length());
        let light_at = |fractions: Vec2| {
            let (point, rounded) = bodies[own].nearest_within(side.at(fractions), 0.003 * size, EDGE_REACH * size);
            let normal = side.outward.lerp(rounded, self.openness).normalize();
            let [to_key, upwards] = least_clearances(&casters, point + normal * 0.008 * size, [key, normal]);
            // A light on the horizon is half hidden by the side itself, which its shading allows for.
            let unhindered = fraction_seen(key.dot(normal), KEY_RADIUS);
            let key_share = (fraction_seen(to_key, KEY_RADIUS) + 0.02) / (unhindered + 0.02);
            Vec2::new(key_share.min(1.0), 0.5 + 0.5 * upwards)
        };
        let tile = tile_of(TILE, 1, light_at);
        self.add_tile(&tile).unwrap_or(0)
    }

    /// Returns its first row, or nothing if the map is full.
    fn add_tile(&mut self, lights: &[Vec2]) -> Option<usize> {
        let (first_row, side) = (self.texels.len() / WIDTH, lights.len().isqrt());
        if first_row + side > MOST_ROWS {
            return None;
        }
        for row in lights.chunks(side) {
            self.texels.extend(row.iter().map(|light| (light * 255.0).round().to_array().map(|part| part as u8)));
            self.texels.resize(self.texels.len() + WIDTH - side, [u8::MAX; 2]);
        }
        Some(first_row)
    }
}

/// `light_at` takes the fractions of a surface's sides.
fn tile_of(side: usize, blurs: usize, light_at: impl Fn(Vec2) -> Vec2) -> Vec<Vec2> {
    let fractions = |index: usize| Vec2::new((index % side) as f32, (index / side) as f32) / (side - 1) as f32;
    let lights: Vec<Vec2> = (0..side * side).map(|index| light_at(fractions(index))).collect();
    (0..2 * blurs).fold(lights, |lights, _| blur_and_transpose(&lights, side))
}

fn least_clearances(bodies: &[&Body], point: Vec3, directions: [Vec3; 2]) -> [f32; 2] {
    let each = bodies.iter().map(|body| Vec2::from(body.clearances(point, directions)));
    each.fold(Vec2::ONE, Vec2::min).into()
}

/// How much shows of a round light whose middle clears an edge by `clearance`.
fn fraction_seen(clearance: f32, radius: f32) -> f32 {
    let across = (0.5 + 0.5 * clearance / radius).clamp(0.0, 1.0);
    across * across * (3.0 - 2.0 * across)
}

/// Takes the creases out of a square tile along its rows, and returns them as columns. The
/// ends stay as they are, to match the tile round the edge.
fn blur_and_transpose(values: &[Vec2], side: usize) -> Vec<Vec2> {
    let blurred = |row: &[Vec2], x: usize| match x {
        _ if x == 0 || x == side - 1 => row[x],
        _ => (row[x - 1] + 2.0 * row[x] + row[x + 1]) / 4.0,
    };
    (0..side).flat_map(|x| values.chunks(side).map(move |row| blurred(row, x))).collect()
}
