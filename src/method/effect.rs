//! What an algorithm does: the case that it solves, and whether another one solves that too.

use super::goals::{BLOCKS_AND_CORNERS, BOTH_BLOCKS, FIRST_BLOCK, THREE_LAYERS, TOP_ORIENTED, TWO_LAYERS};
use super::pieces::TOP_CORNERS;
use super::{Goal, HeldCube, Moves, THREE};
use crate::puzzle::cube::{Cube, CubeTurn, Rotation};
use crate::puzzle::{Puzzle, State, Turn, Turning, inverse};

/// Corners and edges.
const PIECES: usize = 20;

/// What one algorithm makes of another's case, once the top is turned to suit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Different,
    /// It finishes the stage, as two algorithms for one OLL do, but leaves other pieces elsewhere.
    SameStage,
    Same,
}

/// None where it cannot be told, since only the 3x3's stages are known.
pub(crate) fn likeness(puzzle: Puzzle, first: &[Turn], second: &[Turn]) -> Option<Likeness> {
    if puzzle != THREE.into() {
        return solves_case_of(puzzle, first, second).then_some(Likeness::Same);
    }
    let [first, second]: [Vec<CubeTurn>; 2] =
        [first, second].map(|turns| turns.iter().filter_map(|turn| turn.on_cube()).collect());
    let (case, second) = (case_of(&first), upright(&second));
    let ends: Vec<HeldCube> = openings().iter().map(|opening| end_of(&case, opening, &second)).collect();
    let is_reached = |goal: &Goal| ends.iter().any(|end| is_met_but_for_top(goal, end));
    Some(if is_reached(&THREE_LAYERS) {
        Likeness::Same
    } else if next_goals(&held(&case)).into_iter().any(is_reached) {
        Likeness::SameStage
    } else {
        Likeness::Different
    })
}

/// What the methods would reach next from here.
fn next_goals(case: &HeldCube) -> Vec<&'static Goal> {
    let has_twisted_corners = !Goal::default().and_oriented(&[TOP_CORNERS]).is_met(case);
    let (has_layers, has_blocks) = (TWO_LAYERS.is_met(case), BOTH_BLOCKS.is_met(case));
    // Blindfold commutators move three pieces, and two that share one would seem to solve the same slot.
    let is_building = !has_blocks && THREE_LAYERS.count_met(case) < PIECES - 3;
    let goals: [(&Goal, bool); 4] = [
        (&TWO_LAYERS, is_building),
        (&TOP_ORIENTED, has_layers && !TOP_ORIENTED.is_met(case)),
        (&BOTH_BLOCKS, is_building && FIRST_BLOCK.is_met(case)),
        (&BLOCKS_AND_CORNERS, has_blocks && has_twisted_corners),
    ];
    goals.into_iter().filter(|&(_, is_next)| is_next).map(|(goal, _)| goal).collect()
}

fn solves_case_of(puzzle: Puzzle, first: &[Turn], second: &[Turn]) -> bool {
    let case = State::solved(puzzle).after(&inverse(first));
    let top = puzzle.parse_alg("U").and_then(|top| Turn::all_of(&top, puzzle, Default::default())).unwrap_or_default();
    let steps = top.first().map_or(1, |turn| turn.order() as usize);
    let level = inverse(&puzzle.case_rotations(second));
    let start = State::solved(puzzle).after(&puzzle.case_rotations(first)).after(&inverse(first));
    let solves = |before: usize| {
        let end = start.clone().after(&top.repeat(before)).after(second).after(&level);
        (0..steps).any(|after| end.clone().after(&top.repeat(after)).is_solved())
    };
    case.after(second).is_solved() || (0..steps).any(solves)
}

/// The turns, and then the rotations that hold the cube as it was held at first.
pub(super) fn upright(turns: &[CubeTurn]) -> Vec<CubeTurn> {
    [turns, &inverse(&Rotation::of_case(turns).turns(THREE))].concat()
}

/// The 3x3 that the turns solve, the usual way up.
pub(super) fn case_of(turns: &[CubeTurn]) -> Cube {
    Cube::solved(THREE).after(&inverse(&upright(turns)))
}

pub(super) fn held(cube: &Cube) -> HeldCube {
    HeldCube::new(cube, Rotation::IDENTITY)
}

/// What may come before an algorithm: a turn of the top, or failing that a `y` and such a turn.
pub(super) fn openings() -> Vec<Vec<CubeTurn>> {
    let (rotations, top_turns) = (Moves::of_y(), Moves::of_top());
    rotations.iter().flat_map(|y| top_turns.iter().map(|top| [y.turns(), top.turns()].concat())).collect()
}

/// What `opening` and then `turns`, which are upright, make of a cube. Its hold is kept.
pub(super) fn end_of(cube: &Cube, opening: &[CubeTurn], turns: &[CubeTurn]) -> HeldCube {
    held(&cube.clone().after(&upright(opening)).after(&turned(turns, Rotation::of_turns(opening).inverse())))
}

fn turned(turns: &[CubeTurn], rotation: Rotation) -> Vec<CubeTurn> {
    turns.iter().map(|&turn| rotation.turn(turn)).collect()
}

/// Whether a turn of the top is all that it still needs, at most.
pub(super) fn is_met_but_for_top(goal: &Goal, cube: &HeldCube) -> bool {
    goal.is_met(cube) || Moves::of_top()[1..].iter().any(|top| goal.is_met_after(cube, top.turns()[0]))
}
