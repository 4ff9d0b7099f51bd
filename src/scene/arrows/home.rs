//! The arrow from a piece to its home.

use glam::{Vec2, Vec3};

use super::geometry::{Point, sticker_point};
use crate::puzzle::{Puzzle, State, StickerId, Turning};
use crate::scene::Lens;
use crate::timeline::{Pointer, Pose};
use crate::vector::Arrow;

/// As a fraction of the puzzle's radius in the picture.
const WIDTH: f32 = 0.034;
/// How far it bows outwards, as a fraction of its length, so that it does not look like a turn.
const BOW: f32 = 0.3;
const SAMPLES: u8 = 24;

/// None where the piece is at home. It is dashed while either end is out of sight.
pub(super) fn arrow(pointer: &Pointer, pose: &Pose, lens: &Lens) -> Option<Arrow> {
    let puzzle = pose.state.puzzle();
    let on_piece = |place: StickerId| {
        let twists =
            pose.twists.iter().filter(|it| it.turn.layers().contains(&pose.state.layer_of(place, it.turn.axis_id())));
        twists.fold(sticker_point(&pose.state, place), |point, &twist| point.twisted(twist))
    };
    // A layer turns away from under a home, but the whole puzzle takes it along.
    let reshaped = (puzzle == Puzzle::Square1).then(|| State::solved(puzzle));
    let solved = reshaped.as_ref().unwrap_or(&pose.state);
    let at_home = |&place: &StickerId| {
        let rotations = pose.twists.iter().filter(|twist| twist.turn.is_whole());
        rotations.fold(sticker_point(solved, place), |point, &twist| point.twisted(twist))
    };
    let places = puzzle.stickers().filter(|&place| pointer.homes.contains(&pose.state.home(place)));
    let (from, is_from_seen) = end(&places.map(on_piece).collect::<Vec<_>>(), lens);
    let (to, is_to_seen) = end(&pointer.targets.iter().map(at_home).collect::<Vec<_>>(), lens);

    let sideways = (to - from).perp() * BOW;
    let bow = if sideways.dot(from.midpoint(to) - lens.centre) < 0.0 { -sideways } else { sideways };
    let point = |along: f32| from.lerp(to, along) + bow * 2.0 * along * (1.0 - along);
    let points = (1..=SAMPLES).map(|step| point(f32::from(step) / f32::from(SAMPLES))).collect();
    let is_dashed = !(is_from_seen && is_to_seen);
    let arrow = Arrow { points, width: WIDTH * lens.radius, heads: 1, is_dashed, fill: pointer.colour };
    // Straight through the puzzle, it would seem to point at the piece itself.
    let is_end_on = is_dashed && arrow.length() < 0.4 * lens.radius;
    (arrow.is_legible() && !is_end_on).then_some(arrow)
}

/// The pixel in the middle of those of a piece's stickers that can be seen, and whether any can.
fn end(stickers: &[Point], lens: &Lens) -> (Vec2, bool) {
    let seen: Vec<Point> = stickers.iter().copied().filter(|point| point.facing(lens.eye()) > 0.0).collect();
    let counted = if seen.is_empty() { stickers } else { &seen };
    let middle = counted.iter().map(|point| point.place).sum::<Vec3>() / counted.len().max(1) as f32;
    (lens.pixel_of(middle), !seen.is_empty())
}
