//! Convex polygons in space, and the planes that cut them.

use glam::Vec3;

/// Points nearer than this are the same. Rounding is far smaller, and any sticker far larger.
pub(super) const TOLERANCE: f32 = 1e-3;
/// Farther from the centre than any puzzle reaches.
const FAR: f32 = 16.0;

/// Its corners, anticlockwise as it is seen from the side that it faces.
pub(crate) type Polygon = Vec<Vec3>;

/// The points whose projection on `normal` is `distance`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    pub normal: Vec3,
    pub distance: f32,
}

impl Plane {
    /// Positive on the side that it faces.
    pub(crate) fn height_of(self, point: Vec3) -> f32 {
        point.dot(self.normal) - self.distance
    }

    pub(crate) fn holds(self, point: Vec3) -> bool {
        self.height_of(point).abs() < TOLERANCE
    }

    pub(crate) fn flipped(self) -> Self {
        Self { normal: -self.normal, distance: -self.distance }
    }

    /// The part of it that lies behind all of `bounds`.
    pub(super) fn within(self, bounds: &[Self]) -> Polygon {
        let right = self.normal.any_orthonormal_vector() * FAR;
        let (up, centre) = (self.normal.cross(right), self.normal * self.distance);
        let square = vec![centre + right, centre + up, centre - right, centre - up];
        bounds.iter().fold(square, |polygon, bound| bound.part_behind(&polygon))
    }

    /// What is left of `polygon` once all in front of this plane is cut off.
    fn part_behind(self, polygon: &[Vec3]) -> Polygon {
        let mut kept = Vec::new();
        for (from, to) in sides(polygon) {
            let (from_height, to_height) = (self.height_of(from), self.height_of(to));
            if from_height < TOLERANCE {
                kept.push(from);
            }
            if from_height * to_height < 0.0 && !self.holds(from) && !self.holds(to) {
                kept.push(from.lerp(to, from_height / (from_height - to_height)));
            }
        }
        kept
    }
}

/// The parts that `planes` cut `polygon` into.
pub(super) fn split(polygon: Polygon, planes: &[Plane]) -> Vec<Polygon> {
    let mut parts = vec![polygon];
    for plane in planes {
        let halves = |part: Polygon| match part.iter().all(|&corner| plane.holds(corner)) {
            true => vec![part],
            false => vec![plane.part_behind(&part), plane.flipped().part_behind(&part)],
        };
        parts = parts.into_iter().flat_map(halves).filter(|part| part.len() >= 3).collect();
    }
    parts
}

/// Each corner with the next.
pub(super) fn sides(polygon: &[Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// The mean of the corners.
pub(crate) fn middle(polygon: &[Vec3]) -> Vec3 {
    polygon.iter().sum::<Vec3>() / polygon.len() as f32
}

/// The angle from one direction round to another, as it is seen from where `axis` points.
pub(super) fn degrees_clockwise(from: Vec3, to: Vec3, axis: Vec3) -> i32 {
    let [from, to] = [from, to].map(|direction| direction.reject_from_normalized(axis));
    (to.cross(from).dot(axis).atan2(from.dot(to)).to_degrees().round() as i32).rem_euclid(360)
}

/// Gives corners that are the same point exactly the same coordinates, so that no pixel can fall
/// between two polygons.
#[derive(Default)]
pub(super) struct Welder(Vec<Vec3>);

impl Welder {
    pub(super) fn weld(&mut self, mut polygon: Polygon) -> Polygon {
        for corner in &mut polygon {
            match self.0.iter().find(|known| known.distance(*corner) < TOLERANCE) {
                Some(known) => *corner = *known,
                None => self.0.push(*corner),
            }
        }
        polygon
    }
}
