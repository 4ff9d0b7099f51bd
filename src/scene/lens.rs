//! The camera's place and projection. World space has the cube at its origin, one unit a cubie.

use glam::{Affine3A, Quat, Vec2, Vec3};

use crate::pixels::Rect;

/// From the cube's centre to the eye, in half cubes: the gentle perspective of a long lens.
const DISTANCE: f32 = 7.5;
/// How much of its circle the sphere that holds every turn fills at zoom 1.
const FILL: f32 = 0.92;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    pub view_from_world: Affine3A,
    /// Where the cube's centre appears, in pixels.
    pub centre: Vec2,
    /// Pixels that a unit covers at a distance of one unit.
    pub focal_length: f32,
    /// The radius in pixels of the sphere that holds every turn.
    pub radius: f32,
}

impl Lens {
    /// Frames a sphere of `reach` half cubes in a circle of pixels.
    pub fn new(rotation: Quat, half_cube: f32, reach: f32, centre: Vec2, circle_radius: f32) -> Self {
        let radius = FILL * circle_radius;
        Self {
            view_from_world: Affine3A::from_rotation_translation(rotation, Vec3::NEG_Z * DISTANCE * half_cube),
            centre,
            focal_length: radius * (DISTANCE * DISTANCE - reach * reach).sqrt() / reach,
            radius,
        }
    }

    /// The eye, in world space.
    pub fn eye(&self) -> Vec3 {
        self.view_from_world.inverse().translation.into()
    }

    /// The pixel that shows a point of view space.
    pub fn project(&self, point: Vec3) -> Vec2 {
        self.centre + Vec2::new(point.x, -point.y) * self.focal_length / -point.z
    }

    /// The size of a pixel at the cube's centre, in cubies.
    pub fn pixel(&self) -> f32 {
        -self.view_from_world.translation.z / self.focal_length
    }

    /// As the shaders take it.
    pub(super) fn packed(&self) -> [f32; 4] {
        [self.centre.x, self.centre.y, self.focal_length, 0.0]
    }
}

/// The whole pixels around `points`, with room for their smoothed edges.
pub(super) fn pixels_around(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let (low, high) = points.into_iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), p| (low.min(p), high.max(p)));
    let whole = |corner: Vec2| corner.to_array().map(|coordinate| coordinate as u32);
    Rect::between(whole(low - 3.0), whole(high + 4.0))
}
