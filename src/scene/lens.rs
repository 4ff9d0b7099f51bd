//! The camera's place and projection. World space has the puzzle at its origin, one unit a cubie.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3};

use crate::film::Moment;
use crate::pixels::Rect;
use crate::puzzle::Puzzle;

/// From the cube's centre to the eye, in half cubes: the gentle perspective of a long lens.
pub(crate) const EYE_DISTANCE: f32 = 7.5;
/// From a cube's centre to the plane of its hint stickers, in half cubes.
pub(crate) const HINT_DISTANCE: f32 = 2.3;
/// How much of its circle the sphere that holds every turn fills at zoom 1.
const FILL: f32 = 0.92;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    pub view_from_world: Affine3A,
    /// Where the puzzle's centre appears, in pixels.
    pub centre: Vec2,
    /// Pixels that a unit covers at a distance of one unit.
    pub focal_length: f32,
    /// The radius in pixels of the sphere that holds every turn.
    pub radius: f32,
}

impl Lens {
    /// Frames a sphere of `reach` half cubes in a circle of pixels.
    pub(crate) fn new(rotation: Quat, half_cube: f32, reach: f32, centre: Vec2, circle_radius: f32) -> Self {
        let radius = FILL * circle_radius;
        Self {
            view_from_world: Affine3A::from_rotation_translation(rotation, Vec3::NEG_Z * EYE_DISTANCE * half_cube),
            centre,
            focal_length: radius * (EYE_DISTANCE * EYE_DISTANCE - reach * reach).sqrt() / reach,
            radius,
        }
    }

    /// For the front and the back of something flat and round: the front on the left, or above in a tall area.
    pub(crate) fn side_by_side(area: Rect, zoom: f32) -> [Self; 2] {
        let room = Vec2::new(area.width as f32, area.height as f32);
        let middle = Vec2::new(area.x as f32, area.y as f32) + room / 2.0;
        let radius = zoom * (room.max_element() / 4.0).min(room.min_element() / 2.0);
        let apart = radius * if room.x >= room.y { Vec2::X } else { Vec2::Y };
        [(0.0, -apart), (PI, apart)]
            .map(|(angle, shift)| Self::new(Quat::from_rotation_y(angle), 1.0, 1.0, middle + shift, radius))
    }

    /// The same lens as it would be at one fixed longitude, and exactly so for all of them.
    pub(super) fn without_longitude(&self) -> Self {
        let up = (self.view_from_world.transform_vector3(Vec3::Y) * 1024.0).round().normalize();
        let rotation = Quat::from_rotation_arc(Vec3::Y, up);
        Self {
            view_from_world: Affine3A::from_rotation_translation(rotation, self.view_from_world.translation.into()),
            ..*self
        }
    }

    /// The eye, in world space.
    pub(crate) fn eye(&self) -> Vec3 {
        self.view_from_world.inverse().translation.into()
    }

    /// The pixel that shows a point of view space.
    pub(crate) fn project(&self, point: Vec3) -> Vec2 {
        self.centre + Vec2::new(point.x, -point.y) * self.focal_length / -point.z
    }

    /// The size of a pixel at the puzzle's centre, in cubies.
    pub(crate) fn pixel_size(&self) -> f32 {
        -self.view_from_world.translation.z / self.focal_length
    }

    /// The pixel that shows a point of world space.
    pub(crate) fn pixel_of(&self, point: Vec3) -> Vec2 {
        self.project(self.view_from_world.transform_point3(point))
    }
}

/// Half the side of a cube. Other puzzles are as large as a 3x3.
pub(crate) fn half_size(puzzle: Puzzle) -> f32 {
    puzzle.cube_size().unwrap_or_default().get() as f32 / 2.0
}

impl Moment<'_> {
    /// The main lens, then that of the back view if there is one.
    pub(crate) fn lenses(&self) -> Vec<Lens> {
        let corner = Vec2::new(self.area.x as f32, self.area.y as f32);
        let room = Vec2::new(self.area.width as f32, self.area.height as f32);
        let middle = corner + room / 2.0;
        if self.puzzle() == Puzzle::Clock {
            return Lens::side_by_side(self.area, self.zoom).into();
        }
        let outermost = if self.look.hint_stickers { HINT_DISTANCE } else { 1.0 };
        let reach = (outermost * outermost + 2.0).sqrt();
        let half = half_size(self.puzzle());
        let lens =
            |rotation, centre, radius: f32| Lens::new(rotation, half, reach, centre, radius * self.zoom * self.scale);
        if !self.look.back_view {
            return vec![lens(self.view_from_world, middle, room.min_element() / 2.0)];
        }
        // The largest two equal circles: side by side where there is room, else on the diagonal.
        let diameter = room.min_element().min(room.element_sum() - (2.0 * room.element_product()).sqrt());
        let apart = ((room - diameter) / 2.0).clamp_length_max(diameter * 0.55);
        let behind = Quat::from_rotation_y(PI) * self.view_from_world;
        vec![lens(self.view_from_world, middle - apart, diameter / 2.0), lens(behind, middle + apart, diameter / 2.0)]
    }
}

/// The whole pixels around `points`, with room for their smoothed edges.
pub(super) fn pixels_around(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let (low, high) = points.into_iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), p| (low.min(p), high.max(p)));
    let whole = |corner: Vec2| corner.to_array().map(|coordinate| coordinate as u32);
    Rect::between(whole(low - 3.0), whole(high + 4.0))
}
