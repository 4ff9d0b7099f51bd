//! Scrambles of plane-cut puzzles.

use super::Random;
use crate::puzzle::cut::{CutPuzzle, CutState, Solver};
use crate::puzzle::{State, StickerId, Turn, Turning, reversal};
use crate::solve::cut::{SmallPuzzle, fto};
use crate::{Cancel, Result};

/// Each line of a Megaminx's scramble has five pairs of moves, and then a turn of U.
pub(crate) const MEGAMINX_LINES: usize = 7;
pub(crate) const MEGAMINX_LINE: usize = 11;

pub(super) fn scramble(puzzle: CutPuzzle, random: &mut Random, cancel: &Cancel) -> Result<Vec<Turn>> {
    match puzzle.description().solver {
        Solver::Table(_) => Ok(from_table(SmallPuzzle::of(puzzle), random)),
        Solver::Megaminx => Ok(seven_lines(puzzle, random)),
        Solver::Fto => {
            let as_held = &puzzle.mechanism().orientations[0].destinations[..];
            Ok(reversal(&fto::solve(&random_fto(puzzle, random), &[as_held], cancel)?.turns()))
        }
    }
}

/// A uniformly random state that is far enough from solved, by moves of one length, then its tips.
fn from_table(SmallPuzzle { rules, table, tips }: &SmallPuzzle, random: &mut Random) -> Vec<Turn> {
    loop {
        let position = table.position_numbered(random.below(table.size()));
        let twist = |tip: &Turn| tip.with_amount(random.below(tip.order() as usize) as i32).shortest();
        let tips: Vec<Turn> = tips.iter().filter_map(twist).collect();
        let is_far_enough = table.distance(position).is_some_and(|it| it + tips.len() >= rules.least_distance);
        if is_far_enough && let Some(solution) = table.solution_of_length(position, rules.scramble_length) {
            return [reversal(&solution), tips].concat();
        }
    }
}

fn seven_lines(puzzle: CutPuzzle, random: &mut Random) -> Vec<Turn> {
    let (line, mut turns) = (Turn::spelt(puzzle, "(R++ D++)5 U"), Vec::new());
    for _ in 0..MEGAMINX_LINES {
        let mut is_backwards = false;
        for (index, &turn) in line.iter().enumerate() {
            // U goes the way of the last D.
            if index + 1 < MEGAMINX_LINE {
                is_backwards = random.below(2) == 1;
            }
            turns.push(if is_backwards { turn.undone() } else { turn });
        }
    }
    turns
}

/// Any state that turns can reach and that takes two moves or more, each as likely as the others.
pub(super) fn random_fto(puzzle: CutPuzzle, random: &mut Random) -> CutState {
    let (mechanism, moves) = (puzzle.mechanism(), Turn::spelt(puzzle, puzzle.description().moves));
    let has_centre = |place: StickerId| fto::has_centre(puzzle, mechanism.sticker(place).face);
    let triangles: (Vec<_>, Vec<_>) = mechanism.rings("triangle").into_iter().partition(|ring| has_centre(ring[0]));
    let orbits = [mechanism.rings("corner"), mechanism.rings("edge"), triangles.0, triangles.1];
    loop {
        let mut homes: Vec<StickerId> = mechanism.places().collect();
        for rings in &orbits {
            for (places, mut piece) in rings.iter().zip(random.shuffled(rings.clone())) {
                // No sticker ever leaves its own four faces, so a corner has two ways round and an edge one.
                let is_astray = has_centre(piece[0]) != has_centre(places[0]);
                let twist = usize::from(is_astray) + 2 * random.below(piece.len().div_ceil(2));
                piece.rotate_left(twist);
                places.iter().zip(piece).for_each(|(place, home)| homes[place.index()] = home);
            }
        }
        let state = CutState::of_homes(puzzle, homes);
        let is_solved_by =
            |turn: Turn| (0..3).any(|it| State::Cut(state.clone()).after(&[turn.with_amount(it)]).is_solved());
        if fto::goals_of(&state).is_ok() && !moves.iter().copied().any(is_solved_by) {
            return state;
        }
    }
}

/// None merges with or cancels a neighbour.
pub(super) fn random_moves(puzzle: CutPuzzle, length: usize, random: &mut Random) -> Vec<Turn> {
    let moves = Turn::spelt(puzzle, puzzle.description().moves);
    let mut turns: Vec<Turn> = Vec::with_capacity(length);
    while turns.len() < length {
        let turn = moves[random.below(moves.len())];
        let amount = 1 + random.below(turn.order() as usize - 1) as i32;
        if turns.last().is_none_or(|last| last.axis_id() != turn.axis_id()) {
            turns.extend(turn.with_amount(amount).shortest());
        }
    }
    turns
}
