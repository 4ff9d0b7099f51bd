//! Turns for somebody who reads a Skewb's letters as algorithm sheets do.

use super::{State, Turn, Turning};
use crate::notation::Notation;

/// The same turns, printed in `notation` if that gives the usual letters other meanings. A corner that it
/// has no name for becomes the opposite one, which only leaves the puzzle held another way.
pub(crate) fn respelt(turns: &[Turn], notation: Notation) -> Vec<Turn> {
    let (Some(first), Notation::Sarah | Notation::Rubikskewb) = (turns.first(), notation) else { return turns.into() };
    let puzzle = first.puzzle();
    let listed = puzzle.vocabulary().into_iter().flat_map(|vocabulary| vocabulary.moves);
    let own = listed.filter(|listed| listed.notations.contains(&notation));
    let named: Vec<Turn> = own.flat_map(|it| [1, -1].map(|amount| Turn::of_listed(puzzle, it, amount))).collect();
    if turns.iter().all(|&turn| named.contains(&turn.with_amount(1))) {
        return turns.iter().map(|turn| turn.spelt_in(notation)).collect();
    }
    let (mut meant, mut shown, mut result) = (State::solved(puzzle), State::solved(puzzle), Vec::new());
    for &turn in turns {
        meant.turn(turn);
        let holds: Vec<State> = puzzle.orientations().iter().map(|rotations| meant.clone().after(rotations)).collect();
        if !holds.contains(&shown) {
            let same = named.iter().find(|&&other| holds.contains(&shown.clone().after(&[other])));
            let same = *same.expect("each axis has a corner with a name");
            shown.turn(same);
            result.push(same.spelt_in(notation));
        }
    }
    result
}
