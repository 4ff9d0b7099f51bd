//! Follows the pieces from the buffer, as a solver does while memorising.

use super::methods::Kind;
use super::spots::Spots;
use crate::puzzle::cube::{Cube, Letters, Rotation};

/// Why a spot is shot at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// The sticker in the buffer belongs there.
    Home,
    /// The buffer holds its own piece, and this one is unsolved.
    CycleBreak,
    /// The same, where this piece is in its place but the wrong way round.
    Misoriented,
}

/// The targets that solve one kind of piece, as if shots had no side effects.
///
/// `goal` takes each colour to the face where it is to end. Where the choice is free, the target
/// of least `cost` is taken.
pub(super) fn trace(
    cube: &Cube,
    goal: Rotation,
    spots: &Spots,
    buffer: usize,
    cost: impl Fn(usize) -> usize,
) -> Vec<(usize, Reason)> {
    // Centres of one colour are alike, so they are all taken for the first of their face.
    let wanted = |spot: usize| if spots.kind == Kind::Centres { spot - spot % 4 } else { spot };
    let mut orientation: [usize; Letters::COUNT] =
        std::array::from_fn(|spot| wanted(spots.at(goal.facelet(cube.home(spots.facelet(spot)), spots.size))));
    let buffer_piece: Vec<_> = spots.piece(buffer).collect();
    let mut targets = Vec::new();
    loop {
        let unsolved =
            (0..Letters::COUNT).filter(|spot| orientation[*spot] != wanted(*spot) && !buffer_piece.contains(spot));
        let is_home = |spot: usize| wanted(spot) == orientation[buffer];
        let ends_cycle = |spot: usize| orientation[spot] == wanted(buffer);
        let Some(target) = unsolved.min_by_key(|&spot| (!is_home(spot), ends_cycle(spot), cost(spot))) else {
            return targets;
        };
        let reason = if is_home(target) {
            Reason::Home
        } else if spots.piece(target).any(|spot| spot == orientation[target]) {
            Reason::Misoriented
        } else {
            Reason::CycleBreak
        };
        targets.push((target, reason));
        buffer_piece.iter().zip(spots.piece(target)).for_each(|(&here, there)| orientation.swap(here, there));
    }
}
