//! How much of the light a convex body keeps from a point.

use glam::Vec3;

use crate::puzzle::cut::Plane;

/// A slab, in world space.
pub(in crate::scene) struct Body {
    /// They face outwards.
    pub planes: Vec<Plane>,
    pub corners: Vec<Vec3>,
}

impl Body {
    /// Whether any of it reaches a plane.
    pub(super) fn rises_over(&self, point: Vec3, normal: Vec3) -> bool {
        self.corners.iter().any(|&corner| (corner - point).dot(normal) > -1e-3)
    }

    /// For a point in the plane of one of its sides: a point near it that is `margin` inside, and the normal
    /// there, which turns to that of the next side within `reach` of an edge.
    pub(super) fn nearest_within(&self, mut point: Vec3, margin: f32, reach: f32) -> (Vec3, Vec3) {
        let height = |plane: &Plane, point: Vec3| plane.normal.dot(point) - plane.distance + margin;
        for plane in &self.planes {
            point -= plane.normal * height(plane, point).max(0.0);
        }
        let near = self.planes.iter().map(|plane| plane.normal * (1.0 + height(plane, point) / reach).max(0.0));
        (point, near.sum::<Vec3>().normalize_or(Vec3::Y))
    }

    /// For each direction, the sine of the angle by which it passes the body, as that is seen from
    /// `point`. It is negative for one that meets it.
    pub(super) fn clearances(&self, point: Vec3, directions: [Vec3; 2]) -> [f32; 2] {
        let height = |plane: &Plane| plane.normal.dot(point) - plane.distance;
        let mut clearances = [-1.0_f32; 2];
        // The body lies behind every plane through the point that touches it.
        let mut pass = |normal: Vec3| {
            for (clearance, direction) in clearances.iter_mut().zip(directions) {
                *clearance = clearance.max(normal.dot(direction));
            }
        };
        for front in self.planes.iter().filter(|plane| height(plane) > 0.0) {
            pass(front.normal);
            // Its outline is where a side that faces the point meets one that does not.
            for back in self.planes.iter().filter(|plane| height(plane) <= 0.0) {
                pass((back.normal * height(front) - front.normal * height(back)).normalize_or(front.normal));
            }
        }
        clearances
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_clears_a_cube_by_the_angle_to_its_edge() {
        let sides = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
        let cube = Body { planes: sides.map(|normal| Plane { normal, distance: 1.0 }).collect(), corners: Vec::new() };
        // From here its top edge is 45 degrees up.
        let [up, towards] = cube.clearances(Vec3::new(2.0, 0.0, 0.0), [Vec3::Y, Vec3::NEG_X]);
        assert!((up - 0.5_f32.sqrt()).abs() < 1e-5 && (towards + 0.5_f32.sqrt()).abs() < 1e-5);
        assert_eq!(cube.clearances(Vec3::ZERO, [Vec3::Y, Vec3::X]), [-1.0; 2]);
    }
}
