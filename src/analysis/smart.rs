//! A timer's record as the moves were made. A smart cube feels only its outer layers turn against its
//! centres, so it reports `M` as `R L'`, and knows nothing of how it is held.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use super::{Analysis, SolvingMethod};
use crate::method::THREE;
use crate::puzzle::Turn;
use crate::puzzle::cube::{Axis, CubeTurn, Face, Rotation};

/// Opposite layers that turn within this time were a slice.
const TOGETHER: Duration = Duration::from_millis(70);
// How unlikely each way to have made a move is. The likeliest reading of the whole solve is taken.
/// Of a turn of each face, in the order of [`Face::ALL`].
const FACE_COSTS: [u64; 6] = [0, 0, 3, 2, 1, 5];
const SLICE_AS_TWO_TURNS: u64 = 20;
const WIDE: u64 = 9;
const WIDE_IN_ROUX: u64 = 1;
/// Of ending a stage in a hold that its method does not have.
const WRONG_HOLD: u64 = 1000;

/// A turn, and how many of the recorded ones are done once it is.
pub(crate) type Made = (Turn, usize);

/// One recorded turn, or the two of a slice.
struct Gesture {
    turns: Vec<CubeTurn>,
    recorded: Range<usize>,
}

/// One way to have made the gestures so far.
#[derive(Clone)]
struct Way {
    cost: u64,
    /// How the cube was held before the last of them, and the turns that this was made by.
    before: Rotation,
    turns: Vec<CubeTurn>,
}

/// The inspection by the fewest rotations; and for a smart cube, its slices, with the first face down.
/// A stage that ended in the middle of a slice gets all of it.
pub(crate) fn as_turned(turns: &[Turn], times: &[Duration], inspection: usize, analysis: &mut Analysis) -> Vec<Made> {
    let on_cube: Vec<CubeTurn> = turns.iter().filter_map(|turn| turn.on_cube()).collect();
    let is_outer = |turn: &CubeTurn| turn.size() == THREE && !turn.layers().contains(&1);
    let Some(size) = on_cube.first().map(|turn| turn.size()) else { return turns.iter().copied().zip(1..).collect() };
    if !on_cube.iter().all(is_outer) {
        let rotations = Rotation::of_turns(&on_cube[..inspection]).turns(size);
        let rest = turns.iter().copied().zip(1..).skip(inspection);
        return rotations.into_iter().map(|turn| (turn.into(), inspection)).chain(rest).collect();
    }
    let gestures = gestures(on_cube, times);
    for stage in &mut analysis.stages {
        stage.end = gestures[gestures.partition_point(|it| it.recorded.end < stage.end)].recorded.end;
    }
    let (hold, ways) = likeliest(&gestures, analysis);
    let mut made: Vec<Made> = hold.turns(THREE).into_iter().map(|turn| (turn.into(), 0)).collect();
    for (gesture, turns) in gestures.iter().zip(ways) {
        let first_end = gesture.recorded.end + 1 - turns.len();
        made.extend(turns.into_iter().map(Turn::from).zip(first_end..));
    }
    made
}

fn gestures(mut turns: Vec<CubeTurn>, times: &[Duration]) -> Vec<Gesture> {
    let (mut gestures, mut next) = (Vec::new(), 0);
    while let Some(&turn) = turns.get(next) {
        let is_near = |&other: &usize| turns[other].axis() == turn.axis() && times[other] - times[next] <= TOGETHER;
        let goes_along = |&other: &usize| {
            turns[other].layers() != turn.layers() && (turns[other].quarters() - turn.quarters()) % 4 == 0
        };
        let partner = (next + 1..turns.len()).take(2).take_while(is_near).find(goes_along);
        // `M2` may come as `R R L' L'`. Turns of one axis can be made in any order.
        if let Some(partner) = partner {
            turns.swap(next + 1, partner);
        }
        let recorded = next..next + 1 + usize::from(partner.is_some());
        next = recorded.end;
        gestures.push(Gesture { turns: turns[recorded.clone()].to_vec(), recorded });
    }
    gestures
}

/// The hold to begin in, and the turns of each gesture.
fn likeliest(gestures: &[Gesture], analysis: &Analysis) -> (Rotation, Vec<Vec<CubeTurn>>) {
    let is_roux = analysis.method == Some(SolvingMethod::Roux);
    let holds: HashMap<usize, Rotation> = analysis.stages.iter().filter_map(|it| Some((it.end, it.hold?))).collect();
    let shares =
        |held: Rotation, wanted: Rotation, face: Face| held.inverse().face(face) == wanted.inverse().face(face);
    let may_begin = |held: Rotation| match analysis.stages.iter().find_map(|stage| stage.hold) {
        Some(wanted) => shares(held, wanted, if is_roux { Face::L } else { Face::D }),
        None => held == Rotation::IDENTITY,
    };
    let all: Vec<Rotation> = Rotation::all().collect();
    let index_of = |hold: Rotation| all.iter().position(|&known| known == hold).unwrap_or(0);
    let begin = |&before: &Rotation| may_begin(before).then_some(Way { cost: 0, before, turns: Vec::new() });
    // After each gesture: for each hold, the likeliest way to be in it.
    let mut table: Vec<Vec<Option<Way>>> = vec![all.iter().map(begin).collect()];
    for gesture in gestures {
        let mut next: Vec<Option<Way>> = vec![None; all.len()];
        for (&before, way) in all.iter().zip(&table[table.len() - 1]) {
            let Some(way) = way else { continue };
            for (cost, turns) in readings(gesture, before, if is_roux { WIDE_IN_ROUX } else { WIDE }) {
                let after = before.then(Rotation::of_turns(&turns));
                let is_wrong = holds.get(&gesture.recorded.end).is_some_and(|&wanted| {
                    !shares(after, wanted, Face::D) || (is_roux && !shares(after, wanted, Face::L))
                });
                let (cost, best) =
                    (way.cost + cost + if is_wrong { WRONG_HOLD } else { 0 }, &mut next[index_of(after)]);
                if best.as_ref().is_none_or(|best| cost < best.cost) && (!holds.is_empty() || is_plain(&turns)) {
                    *best = Some(Way { cost, before, turns });
                }
            }
        }
        table.push(next);
    }
    let last = all.iter().zip(&table[table.len() - 1]).filter_map(|(&hold, way)| Some((hold, way.as_ref()?.cost)));
    let mut hold = last.min_by_key(|&(_, cost)| cost).map_or(Rotation::IDENTITY, |(hold, _)| hold);
    let mut ways = Vec::new();
    for row in table[1..].iter_mut().rev() {
        let Some(way) = row[index_of(hold)].take() else { break };
        hold = way.before;
        ways.push(way.turns);
    }
    ways.reverse();
    (hold, ways)
}

/// Without a method to go by, nothing is taken for a wide move.
fn is_plain(turns: &[CubeTurn]) -> bool {
    turns.iter().all(|turn| turn.layers().count() == 1)
}

/// The ways to make a gesture on a cube that is held so, each with its cost.
fn readings(gesture: &Gesture, held: Rotation, wide_cost: u64) -> Vec<(u64, Vec<CubeTurn>)> {
    let turns: Vec<CubeTurn> = gesture.turns.iter().map(|&turn| held.turn(turn)).collect();
    let (axis, is_far) = (turns[0].axis(), *turns[0].layers().start() == 0);
    let face = if is_far { axis.face().opposite() } else { axis.face() };
    let other_layers = |layers| vec![CubeTurn::along(THREE, axis, layers, -turns[0].quarters())];
    let (own_cost, other) = match turns.len() {
        1 => {
            let cost = wide_cost + 6 * FACE_COSTS[face.opposite() as usize];
            (FACE_COSTS[face as usize], (cost, other_layers(if is_far { 1..=2 } else { 0..=1 })))
        }
        _ => (SLICE_AS_TWO_TURNS, (FACE_COSTS[axis.face() as usize], other_layers(1..=1))),
    };
    // `U D'` is made with two hands at once, and hardly ever as `E`.
    if axis == Axis::Y { vec![(FACE_COSTS[face as usize], turns)] } else { vec![(own_cost, turns), other] }
}
