//! The line from the eye through a pixel.

use glam::{Vec2, Vec3};

use crate::scene::Lens;
use crate::scene::cut::Cell;

pub(super) struct Ray {
    eye: Vec3,
    direction: Vec3,
}

impl Ray {
    pub(super) fn through(lens: &Lens, pixel: Vec2) -> Self {
        let offset = (pixel - lens.centre) / lens.focal_length;
        let direction = lens.view_from_world.inverse().transform_vector3(Vec3::new(offset.x, -offset.y, -1.0));
        Self { eye: lens.eye(), direction }
    }

    pub(super) fn meets_cell(&self, cell: &Cell) -> Option<Vec3> {
        let point = self.meets(cell.outward, -cell.height_of(Vec3::ZERO))?;
        let sides = cell.corners.iter().zip(cell.corners.iter().cycle().skip(1));
        let mut turns = sides.map(|(&from, &to)| (to - from).cross(point - from).dot(cell.outward));
        // Its corners may run either way round.
        (turns.clone().all(|turn| turn > -1e-4) || turns.all(|turn| turn < 1e-4)).then_some(point)
    }

    /// Where it meets the front of the plane at `distance` along `normal`.
    pub(super) fn meets(&self, normal: Vec3, distance: f32) -> Option<Vec3> {
        let (height, approach) = (self.eye.dot(normal) - distance, -self.direction.dot(normal));
        (height > 0.0 && approach > 0.0).then(|| self.eye + self.direction * height / approach)
    }
}
