//! From pixels back to the puzzle: which sticker is under the pointer, and which layers a drag turns.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::Lens;
use super::cube::normal;
use super::lens::half_size;
use crate::puzzle::cube::{Axis, CubeSize, CubeTurn, Cubie, Face};
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::{AxisId, Puzzle, StickerId, Turn, Turning};
use crate::timeline::Twist;

/// A face that is seen edge on would spin wildly if it followed the pointer exactly, so its
/// stickers count as at least this fraction of their full size.
const LEAST_FORESHORTENING: f32 = 0.6;

/// A sticker that the pointer has taken hold of, on a puzzle at rest.
#[derive(Clone, Debug)]
pub(crate) struct Grab {
    #[cfg(test)]
    place: StickerId,
    /// One for each turn that carries the sticker off its face.
    handles: Vec<Handle>,
}

/// Layers that follow the pointer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handle {
    turn: Turn,
    /// The drag, in pixels, that makes one clockwise step.
    step: Vec2,
}

struct Ray {
    eye: Vec3,
    direction: Vec3,
}

impl Ray {
    /// Where it meets the front of the plane at `distance` along `normal`.
    fn meets(&self, normal: Vec3, distance: f32) -> Option<Vec3> {
        let (height, approach) = (self.eye.dot(normal) - distance, -self.direction.dot(normal));
        (height > 0.0 && approach > 0.0).then(|| self.eye + self.direction * height / approach)
    }
}

impl Grab {
    /// The sticker that shows at `pixel`, if any does.
    pub(crate) fn at(lens: &Lens, puzzle: Puzzle, pixel: Vec2) -> Option<Self> {
        let offset = (pixel - lens.centre) / lens.focal_length;
        let direction = lens.view_from_world.inverse().transform_vector3(Vec3::new(offset.x, -offset.y, -1.0));
        let ray = Ray { eye: lens.eye(), direction };
        match puzzle {
            Puzzle::Cube(size) => Face::ALL.into_iter().find_map(|face| Self::on_cube(lens, &ray, size, face)),
            Puzzle::Cut(puzzle) => {
                puzzle.mechanism().places().find_map(|place| Self::on_sticker(lens, &ray, puzzle, place))
            }
        }
    }

    fn on_cube(lens: &Lens, ray: &Ray, size: CubeSize, face: Face) -> Option<Self> {
        let half = half_size(size.into());
        let point = ray.meets(normal(face), half).filter(|point| point.abs().max_element() <= half * 1.0001)?;
        let cubie = Cubie((point + half).to_array().map(|along| (along as usize).min(size.last())));
        let handle = |step: usize| {
            let axis = Axis::ALL[(face.axis() as usize + step) % 3];
            let layer = cubie.0[axis as usize];
            let heading = normal(face).cross(normal(axis.face())) * half;
            Handle::new(lens, CubeTurn::along(size, axis, layer..=layer, 1).into(), point, heading)
        };
        Some(Self {
            #[cfg(test)]
            place: cubie.facelet(face, size).id(size),
            handles: vec![handle(1), handle(2)],
        })
    }

    fn on_sticker(lens: &Lens, ray: &Ray, puzzle: CutPuzzle, place: StickerId) -> Option<Self> {
        let (mechanism, sticker) = (puzzle.mechanism(), puzzle.mechanism().sticker(place));
        let plane = mechanism.solid.faces[sticker.face.index()].plane;
        let point = ray.meets(plane.normal, plane.distance)?;
        let mut sides = sticker.corners.iter().zip(sticker.corners.iter().cycle().skip(1));
        if sides.any(|(&from, &to)| (to - from).cross(point - from).dot(plane.normal) < -1e-4) {
            return None;
        }
        let mut handles = Vec::new();
        for axis in mechanism.axis_ids() {
            let direction = mechanism.solid.axes[axis.index()];
            let along_face = plane.normal.cross(direction);
            // About its own normal, a face keeps its stickers.
            if along_face.length() < 0.01 {
                continue;
            }
            // Near an axis the sticker hardly moves, and the layer would race to keep up.
            let radius = point.reject_from(direction).length().max(half_size(Puzzle::Cut(puzzle)));
            let turn = smallest_turn(puzzle, axis, sticker.layers[axis.index()]);
            handles.extend(turn.map(|turn| Handle::new(lens, turn, point, along_face.normalize() * radius)));
        }
        Some(Self {
            #[cfg(test)]
            place,
            handles,
        })
    }

    /// The handle that runs most nearly along `drag`.
    pub(crate) fn handle(&self, drag: Vec2) -> Option<Handle> {
        let misalignment = |handle: &Handle| -handle.step.normalize_or_zero().dot(drag).abs();
        self.handles.iter().copied().min_by(|a, b| misalignment(a).total_cmp(&misalignment(b)))
    }
}

/// Of the puzzle's moves that turn this layer, the one that takes the fewest others along.
fn smallest_turn(puzzle: CutPuzzle, axis: AxisId, layer: u8) -> Option<Turn> {
    let turns = puzzle.description().vocabulary.moves.iter().map(|listed| Turn::of_listed(puzzle, listed, 1));
    let fitting = turns.filter(|turn| turn.axis_id() == axis && turn.layers().contains(&layer.into()));
    fitting.min_by_key(|turn| turn.layers().count())
}

impl Handle {
    /// `heading` is where a clockwise turn takes `point`, for each radian.
    fn new(lens: &Lens, turn: Turn, point: Vec3, heading: Vec3) -> Self {
        let radian = (lens.pixel_of(point + heading * 0.01) - lens.pixel_of(point)) * 100.0;
        let length = radian.length().max(LEAST_FORESHORTENING * heading.length() / lens.pixel_size());
        Self { turn, step: radian.normalize_or(Vec2::X) * length * TAU / turn.order() as f32 }
    }

    /// Where the layers stand once the pointer has moved by `drag` pixels in all.
    pub(crate) fn twist(&self, drag: Vec2) -> Twist {
        Twist { turn: self.turn, amount: drag.dot(self.step) / self.step.length_squared() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::Camera;
    use crate::puzzle::cube::{Cube, Facelet};
    use crate::testing::size;

    const CAMERAS: [&str; 9] =
        ["30,35", "-30,215", "0,0", "90,0", "-90,0", "10,100,45", "-50,-60,170", "40,150", "0,-90"];

    fn centre(place: Facelet, size: CubeSize) -> Vec3 {
        Vec3::from(place.cubie(size).0.map(|layer| layer as f32)) - size.last() as f32 / 2.0 + normal(place.face) / 2.0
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
            let grab = Grab::at(&lens, size.into(), lens.pixel_of(centre(place, size))).unwrap();
            assert_eq!(grab.place, place.id(size));
        }
        assert!(Grab::at(&lens("30,35", size(3)), size(3).into(), Vec2::new(130.0, 40.0)).is_none());
    }

    #[test]
    fn a_drag_towards_a_neighbouring_face_takes_the_sticker_there() {
        for (lens, size, place) in visible().into_iter().filter(|(_, size, _)| size.get() < 20) {
            for towards in Face::ALL.into_iter().filter(|face| face.axis() != place.face.axis()) {
                let from = lens.pixel_of(centre(place, size));
                let way = (lens.pixel_of(centre(place, size) + normal(towards) * 0.1) - from).normalize();
                let handle = Grab::at(&lens, size.into(), from).unwrap().handle(way * 10.0).unwrap();
                let twist = handle.twist(way * handle.step.length());
                let turn = twist.turn.with_amount(twist.amount.round() as i32).on_cube().unwrap();
                let cube = Cube::solved(size).after(&[turn]);
                assert!(
                    Facelet::of_face(towards, size).any(|now| cube.home_index(now) == place.index(size)),
                    "{place:?} to {towards}"
                );
            }
        }
    }

    #[test]
    fn a_drag_on_a_pyraminx_turns_the_tip_the_vertex_or_the_face() {
        let (lens, mechanism) = (lens("20,0", size(3)), CutPuzzle::named("pyraminx").unwrap().mechanism());
        let centre = |place| lens.pixel_of(crate::puzzle::cut::middle(&mechanism.sticker(StickerId(place)).corners));
        // From one sticker of F towards another in the same row, or along the same edge.
        for (from, towards, turn) in [(3, 1, "U"), (1, 3, "U'"), (5, 7, "D"), (6, 3, "R"), (1, 6, "L"), (0, 4, "BL")] {
            let grab = Grab::at(&lens, crate::testing::pyraminx(), centre(from)).unwrap();
            let drag = centre(towards) - centre(from);
            let twist = grab.handle(drag).unwrap().twist(drag);
            assert_eq!(
                (grab.place.0, twist.turn.with_amount(twist.amount.signum() as i32).to_string()),
                (from, turn.into())
            );
        }
        let tip = Grab::at(&lens, crate::testing::pyraminx(), centre(0)).unwrap();
        assert_eq!(tip.handle(Vec2::X).unwrap().turn.to_string(), "u");
    }

    #[test]
    fn the_sticker_stays_under_the_pointer() {
        let (lens, grabbed) = (lens("0,0", size(3)), Vec3::new(0.0, 1.0, 1.5));
        let drag = Vec2::new(-30.0, 0.0);
        let twist = Grab::at(&lens, size(3).into(), lens.pixel_of(grabbed)).unwrap().handle(drag).unwrap().twist(drag);
        assert_eq!(twist.turn.to_string(), "U");
        let turned = glam::Quat::from_rotation_y(-twist.amount * TAU / 4.0) * grabbed;
        assert!(lens.pixel_of(turned).distance(lens.pixel_of(grabbed) + drag) < 2.0);
    }
}
