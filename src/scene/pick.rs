//! From pixels back to the cube: which sticker is under the pointer, and which layer a drag turns.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};

use super::{Lens, normal};
use crate::puzzle::cube::{Axis, CubeSize, Cubie, Face};
use crate::timeline::Twist;

/// A face that is seen edge on would spin wildly if it followed the pointer exactly, so its
/// stickers count as at least this fraction of their full size.
const LEAST_FORESHORTENING: f32 = 0.6;

/// A sticker that is held, on a cube at rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grab {
    lens: Lens,
    size: CubeSize,
    face: Face,
    cubie: Cubie,
    /// Where it is held, in world space.
    point: Vec3,
}

/// A layer that follows the pointer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handle {
    axis: Axis,
    layer: usize,
    /// The drag, in pixels, that makes a clockwise quarter turn.
    quarter: Vec2,
}

impl Grab {
    /// The sticker that shows at `pixel`, if any does.
    pub fn at(lens: Lens, size: CubeSize, pixel: Vec2) -> Option<Self> {
        let offset = (pixel - lens.centre) / lens.focal_length;
        let ray = lens.view_from_world.inverse().transform_vector3(Vec3::new(offset.x, -offset.y, -1.0));
        let (eye, half) = (lens.eye(), size.get() as f32 / 2.0);
        Face::ALL.into_iter().find_map(|face| {
            let (height, approach) = (eye.dot(normal(face)) - half, -ray.dot(normal(face)));
            let point = eye + ray * height / approach;
            let is_hit = height > 0.0 && approach > 0.0 && point.abs().max_element() <= half * 1.0001;
            let cubie = Cubie((point + half).to_array().map(|along| (along as usize).min(size.last())));
            is_hit.then_some(Self { lens, size, face, cubie, point })
        })
    }

    /// Of the two layers that carry the sticker off its face, the one that runs more nearly along `drag`.
    pub fn handle(&self, drag: Vec2) -> Handle {
        let across = |step: usize| self.handle_about(Axis::ALL[(self.face.axis() as usize + step) % 3]);
        let alignment = |handle: &Handle| handle.quarter.normalize_or_zero().dot(drag).abs();
        let (first, second) = (across(1), across(2));
        if alignment(&first) >= alignment(&second) { first } else { second }
    }

    fn handle_about(&self, axis: Axis) -> Handle {
        let pixel = |point| self.lens.project(self.lens.view_from_world.transform_point3(point));
        let half = self.size.get() as f32 / 2.0;
        // Where a clockwise turn takes the middle of the face, for each radian.
        let heading = normal(self.face).cross(normal(axis.face())) * half;
        let radian = (pixel(self.point + heading * 0.01) - pixel(self.point)) * 100.0;
        let length = radian.length().max(LEAST_FORESHORTENING * half / self.lens.pixel());
        Handle { axis, layer: self.cubie.0[axis as usize], quarter: radian.normalize_or(Vec2::X) * length * FRAC_PI_2 }
    }
}

impl Handle {
    /// Where the layer stands once the pointer has moved by `drag` pixels in all.
    pub fn twist(&self, drag: Vec2) -> Twist {
        let quarters = drag.dot(self.quarter) / self.quarter.length_squared();
        Twist { axis: self.axis, first_layer: self.layer, last_layer: self.layer, quarters }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::Camera;
    use crate::puzzle::cube::{Cube, Facelet, Turn};
    use crate::testing::size;

    const CAMERAS: [&str; 9] =
        ["30,35", "-30,215", "0,0", "90,0", "-90,0", "10,100,45", "-50,-60,170", "40,150", "0,-90"];

    fn centre(place: Facelet, size: CubeSize) -> Vec3 {
        Vec3::from(place.cubie(size).0.map(|layer| layer as f32)) - size.last() as f32 / 2.0 + normal(place.face) / 2.0
    }

    fn pixel(lens: &Lens, point: Vec3) -> Vec2 {
        lens.project(lens.view_from_world.transform_point3(point))
    }

    fn lens(camera: &str, size: CubeSize) -> Lens {
        let rotation = camera.parse::<Camera>().unwrap().view_from_world();
        Lens::new(rotation, size.get() as f32 / 2.0, 3f32.sqrt(), Vec2::new(400.0, 300.0), 280.0)
    }

    /// Every sticker that faces each camera, on several sizes.
    fn visible() -> Vec<(Lens, CubeSize, Facelet)> {
        let views = [2, 3, 4, 7, 20].into_iter().flat_map(|n| CAMERAS.map(|camera| (lens(camera, size(n)), size(n))));
        let stickers = views.flat_map(|(lens, size)| Facelet::all(size).map(move |place| (lens, size, place)));
        let faces_eye = |&(lens, size, place): &(Lens, CubeSize, Facelet)| {
            (lens.eye() - centre(place, size)).normalize().dot(normal(place.face)) > 0.1
        };
        let all: Vec<_> = stickers.filter(faces_eye).collect();
        assert!(Face::ALL.iter().all(|&face| all.iter().any(|(.., place)| place.face == face)));
        all
    }

    #[test]
    fn every_visible_sticker_is_picked_where_it_is_drawn() {
        for (lens, size, place) in visible() {
            let grab = Grab::at(lens, size, pixel(&lens, centre(place, size))).unwrap();
            assert_eq!(grab.cubie.facelet(grab.face, size), place);
        }
        assert!(Grab::at(lens("30,35", size(3)), size(3), Vec2::new(130.0, 40.0)).is_none());
    }

    #[test]
    fn a_drag_towards_a_neighbouring_face_takes_the_sticker_there() {
        for (lens, size, place) in visible().into_iter().filter(|(_, size, _)| size.get() < 20) {
            for towards in Face::ALL.into_iter().filter(|face| face.axis() != place.face.axis()) {
                let from = pixel(&lens, centre(place, size));
                let way = (pixel(&lens, centre(place, size) + normal(towards) * 0.1) - from).normalize();
                let handle = Grab::at(lens, size, from).unwrap().handle(way * 10.0);
                let twist = handle.twist(way * handle.quarter.length());
                let depth = size.last() - twist.first_layer;
                let turn = Turn::new(size, twist.axis.face(), depth..=depth, twist.quarters.round() as i32);
                let cube = Cube::solved(size).after(&[turn]);
                assert!(Facelet::of_face(towards, size).any(|now| cube.home(now) == place), "{place:?} to {towards}");
            }
        }
    }

    #[test]
    fn the_sticker_stays_under_the_pointer() {
        let (lens, held) = (lens("0,0", size(3)), Vec3::new(0.0, 1.0, 1.5));
        let drag = Vec2::new(-30.0, 0.0);
        let twist = Grab::at(lens, size(3), pixel(&lens, held)).unwrap().handle(drag).twist(drag);
        assert_eq!((twist.axis, twist.first_layer), (Axis::Y, 2));
        let turned = glam::Quat::from_rotation_y(-twist.quarters * FRAC_PI_2) * held;
        assert!(pixel(&lens, turned).distance(pixel(&lens, held) + drag) < 2.0);
    }
}
