//! From pixels back to the puzzle: which sticker is under the pointer, and which layers a drag turns.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::clock::{PITCH, dial_centre, twelve_of};
use super::cube::normal;
use super::cut::{self, Cell};
use super::lens::{Lens, half_size};
use crate::puzzle::clock::{self, ClockState};
use crate::puzzle::cube::{Axis, CubeSize, CubeTurn, Cubie, Face};
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::square1::{SLICE, UPRIGHT, slice_normal};
use crate::puzzle::{AxisId, Puzzle, State, StickerId, Turn, Turning};
use crate::timeline::{Pose, Twist};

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
    /// A Clock's hand points at the pointer instead.
    hand: Option<Hand>,
}

#[derive(Clone, Copy, Debug)]
struct Hand {
    /// From the middle of its dial to where the drag began.
    grabbed_at: Vec2,
    /// Where it points, from straight up.
    hour: f32,
    /// 1 if a clockwise turn takes it clockwise, else -1.
    sense: f32,
}

struct Ray {
    eye: Vec3,
    direction: Vec3,
}

impl Ray {
    fn through(lens: &Lens, pixel: Vec2) -> Self {
        let offset = (pixel - lens.centre) / lens.focal_length;
        let direction = lens.view_from_world.inverse().transform_vector3(Vec3::new(offset.x, -offset.y, -1.0));
        Self { eye: lens.eye(), direction }
    }

    fn meets_cell(&self, cell: &Cell) -> Option<Vec3> {
        let point = self.meets(cell.outward, -cell.height_of(Vec3::ZERO))?;
        let sides = cell.corners.iter().zip(cell.corners.iter().cycle().skip(1));
        let mut turns = sides.map(|(&from, &to)| (to - from).cross(point - from).dot(cell.outward));
        // Its corners may run either way round.
        (turns.clone().all(|turn| turn > -1e-4) || turns.all(|turn| turn < 1e-4)).then_some(point)
    }

    /// Where it meets the front of the plane at `distance` along `normal`.
    fn meets(&self, normal: Vec3, distance: f32) -> Option<Vec3> {
        let (height, approach) = (self.eye.dot(normal) - distance, -self.direction.dot(normal));
        (height > 0.0 && approach > 0.0).then(|| self.eye + self.direction * height / approach)
    }
}

impl Grab {
    /// The sticker of a cube that shows at `pixel`, if any does.
    pub(crate) fn on_cube(lens: &Lens, size: CubeSize, pixel: Vec2) -> Option<Self> {
        let ray = Ray::through(lens, pixel);
        Face::ALL.into_iter().find_map(|face| Self::on_face(lens, &ray, size, face))
    }

    /// The same for any other puzzle, whose state may decide its shape.
    pub(crate) fn on_other(lens: &Lens, state: &State, pixel: Vec2) -> Option<Self> {
        if let State::Clock(clock) = state {
            return Self::on_dial(lens, clock, pixel);
        }
        let (ray, slabs) = (Ray::through(lens, pixel), cut::slabs(&Pose::at_rest(state.clone()), lens.eye()));
        let mut nearest_first = slabs.iter().rev().flat_map(|slab| &slab.cells);
        let (cell, point) = nearest_first.find_map(|cell| Some((cell, ray.meets_cell(cell)?)))?;
        let place = cell.sticker?;
        let handles = match state.puzzle() {
            Puzzle::Cut(puzzle) => cut_handles(lens, puzzle, place, point),
            _ => square1_handles(lens, state, place, point),
        };
        Some(Self {
            #[cfg(test)]
            place,
            handles,
        })
    }

    /// Each dial makes the move whose pins are those around it.
    fn on_dial(lens: &Lens, state: &ClockState, pixel: Vec2) -> Option<Self> {
        let from_dial = |dial: usize| pixel - lens.centre - dial_centre(dial) * lens.radius;
        let dial = (0..9).find(|&dial| from_dial(dial).length() < PITCH / 2.0 * lens.radius)?;
        let (place, axis, from_front) = if lens.eye().z > 0.0 {
            (dial, clock::NEAR, dial)
        } else {
            (dial + 9, clock::FAR, clock::behind(dial + 9))
        };
        let pins = clock::pins_beside(from_front);
        let (hour, sense) =
            ((twelve_of(state, place) + state.hour(place)) as f32, clock::sense_of(axis, pins, place) as f32);
        let hand = Some(Hand { grabbed_at: from_dial(dial), hour, sense });
        Some(Self {
            #[cfg(test)]
            place: StickerId::new(place),
            handles: vec![Handle { turn: Turn::of_wheel(axis, pins, 1), step: Vec2::X, hand }],
        })
    }

    fn on_face(lens: &Lens, ray: &Ray, size: CubeSize, face: Face) -> Option<Self> {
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

    /// The handle that runs most nearly along `drag`.
    pub(crate) fn handle(&self, drag: Vec2) -> Option<Handle> {
        let misalignment = |handle: &Handle| -handle.step.normalize_or_zero().dot(drag).abs();
        self.handles.iter().copied().min_by(|a, b| misalignment(a).total_cmp(&misalignment(b)))
    }
}

fn cut_handles(lens: &Lens, puzzle: CutPuzzle, place: StickerId, point: Vec3) -> Vec<Handle> {
    let (mechanism, sticker) = (puzzle.mechanism(), puzzle.mechanism().sticker(place));
    let normal = mechanism.solid.faces[sticker.face.index()].plane.normal;
    let direction = |axis: AxisId| mechanism.solid.axes[axis.index()];
    // About its own normal, a face keeps its stickers.
    let mut axes: Vec<AxisId> = mechanism.axis_ids().take(mechanism.description.axes.len()).collect();
    axes.retain(|&axis| normal.cross(direction(axis)).length() > 0.01);
    let layer_of = |axis: AxisId| usize::from(sticker.layers[axis.index()]);
    let is_turned = |axis: &AxisId| mechanism.description.is_middle_turned || layer_of(*axis) != 1;
    // Where no layer that a hand turns would move it, the whole puzzle follows.
    let is_whole = !axes.iter().any(is_turned);
    axes.retain(|axis| is_whole || is_turned(axis));
    // Of two that run the same way, as on a Skewb, the one that moves it farther is meant.
    axes.sort_by(|&a, &b| point.dot(direction(a)).abs().total_cmp(&point.dot(direction(b)).abs()));
    let (mut handles, mut ways) = (Vec::new(), Vec::new());
    for axis in axes {
        let way = normal.cross(direction(axis)).normalize();
        if ways.iter().all(|known: &Vec3| known.cross(way).length() > 0.01) {
            // Near an axis the sticker hardly moves, and the layer would race to keep up.
            let radius = point.reject_from(direction(axis)).length().max(half_size(puzzle.into()));
            let turn = smallest_turn(puzzle, axis, |turn| {
                if is_whole { turn.is_whole() } else { turn.layers().contains(&layer_of(axis)) }
            });
            handles.extend(turn.map(|turn| Handle::new(lens, turn, point, way * radius)));
            ways.push(way);
        }
    }
    handles
}

/// Of the puzzle's moves about this axis that fit, the one that takes the fewest layers along.
fn smallest_turn(puzzle: CutPuzzle, axis: AxisId, fits: impl Fn(&Turn) -> bool) -> Option<Turn> {
    let turns = Puzzle::Cut(puzzle).vocabulary()?.moves.iter().map(|listed| Turn::of_listed(puzzle.into(), listed, 1));
    turns.filter(|turn| turn.axis_id() == axis && fits(turn)).min_by_key(|turn| turn.layers().count())
}

/// Its layer, unless that is the middle, and the right half while the slice is free.
fn square1_handles(lens: &Lens, state: &State, place: StickerId, point: Vec3) -> Vec<Handle> {
    let handle = |turn: Turn, axis: Vec3| {
        Handle::new(lens, turn, point, point.cross(axis).clamp_length_min(half_size(Puzzle::Square1)))
    };
    let layer = match state.layer_of(place, UPRIGHT) {
        0 => Some(Turn::pair(0, 1)),
        2 => Some(Turn::pair(1, 0)),
        _ => None,
    };
    let can_slice = state.layer_of(place, SLICE) == 1 && state.first_blocked(&[Turn::SLICE]).is_none();
    let slice = can_slice.then(|| handle(Turn::SLICE, slice_normal()));
    layer.map(|turn| handle(turn, Vec3::Y)).into_iter().chain(slice).collect()
}

impl Handle {
    /// `heading` is where a clockwise turn takes `point`, for each radian.
    fn new(lens: &Lens, turn: Turn, point: Vec3, heading: Vec3) -> Self {
        let radian = (lens.pixel_of(point + heading * 0.01) - lens.pixel_of(point)) * 100.0;
        let length = radian.length().max(LEAST_FORESHORTENING * heading.length() / lens.pixel_size());
        Self { turn, step: radian.normalize_or(Vec2::X) * length * TAU / turn.order() as f32, hand: None }
    }

    /// Where the layers stand once the pointer has moved by `drag` pixels in all.
    pub(crate) fn twist(&self, drag: Vec2) -> Twist {
        let amount = match self.hand {
            Some(Hand { grabbed_at, hour, sense }) => {
                let pointed_at = (grabbed_at + drag).perp().to_angle() * 12.0 / TAU;
                sense * ((pointed_at - hour + 6.0).rem_euclid(12.0) - 6.0)
            }
            None => drag.dot(self.step) / self.step.length_squared(),
        };
        Twist { turn: self.turn, amount }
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
            let grab = Grab::on_cube(&lens, size, lens.pixel_of(centre(place, size))).unwrap();
            assert_eq!(grab.place, place.id(size));
        }
        assert!(Grab::on_cube(&lens("30,35", size(3)), size(3), Vec2::new(130.0, 40.0)).is_none());
    }

    #[test]
    fn a_drag_towards_a_neighbouring_face_takes_the_sticker_there() {
        for (lens, size, place) in visible().into_iter().filter(|(_, size, _)| size.get() < 20) {
            for towards in Face::ALL.into_iter().filter(|face| face.axis() != place.face.axis()) {
                let from = lens.pixel_of(centre(place, size));
                let way = (lens.pixel_of(centre(place, size) + normal(towards) * 0.1) - from).normalize();
                let handle = Grab::on_cube(&lens, size, from).unwrap().handle(way * 10.0).unwrap();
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
        let (lens, mechanism) = (lens("20,0", size(3)), CutPuzzle::named("pyraminx").mechanism());
        let centre = |place| lens.pixel_of(crate::puzzle::cut::middle(&mechanism.sticker(StickerId(place)).corners));
        // From one sticker of F towards another in the same row, or along the same edge.
        for (from, towards, turn) in [(3, 1, "U"), (1, 3, "U'"), (5, 7, "D"), (6, 3, "R"), (1, 6, "L"), (0, 4, "BL")] {
            let grab = Grab::on_other(&lens, &crate::testing::pyraminx_after(""), centre(from)).unwrap();
            let drag = centre(towards) - centre(from);
            let twist = grab.handle(drag).unwrap().twist(drag);
            assert_eq!(
                (grab.place.0, twist.turn.with_amount(twist.amount.signum() as i32).to_string()),
                (from, turn.into())
            );
        }
        let tip = Grab::on_other(&lens, &crate::testing::pyraminx_after(""), centre(0)).unwrap();
        assert_eq!(tip.handle(Vec2::X).unwrap().turn.to_string(), "u");
    }

    #[test]
    fn the_sticker_stays_under_the_pointer() {
        let (lens, grabbed) = (lens("0,0", size(3)), Vec3::new(0.0, 1.0, 1.5));
        let drag = Vec2::new(-30.0, 0.0);
        let twist = Grab::on_cube(&lens, size(3), lens.pixel_of(grabbed)).unwrap().handle(drag).unwrap().twist(drag);
        assert_eq!(twist.turn.to_string(), "U");
        let turned = glam::Quat::from_rotation_y(-twist.amount * TAU / 4.0) * grabbed;
        assert!(lens.pixel_of(turned).distance(lens.pixel_of(grabbed) + drag) < 2.0);
    }
}
