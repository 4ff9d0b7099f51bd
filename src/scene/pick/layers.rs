//! Which layers a sticker can pull along, on the puzzles that are no cubes.

use glam::Vec3;

use super::Handle;
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::square1::{SLICE, UPRIGHT, slice_normal};
use crate::puzzle::{AxisId, Puzzle, State, StickerId, Turn, Turning};
use crate::scene::{Lens, half_size};

pub(super) fn cut_handles(lens: &Lens, puzzle: CutPuzzle, place: StickerId, point: Vec3) -> Vec<Handle> {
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
pub(super) fn square1_handles(lens: &Lens, state: &State, place: StickerId, point: Vec3) -> Vec<Handle> {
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
