//! What turns of an odd order never do: swap just two pieces, or twist just one.

use crate::error::invalid;
use crate::puzzle::StickerId;
use crate::puzzle::cut::CutPuzzle;
use crate::solve::permutation::is_odd;
use crate::{Error, Result};

pub(super) fn impossible(puzzle: CutPuzzle, cause: &str) -> Error {
    invalid!("this {puzzle} cannot be solved: {cause}")
}

/// Checks the edges and the corners. `home` says where the sticker at a place belongs.
pub(super) fn check(puzzle: CutPuzzle, home: impl Fn(StickerId) -> StickerId) -> Result<()> {
    for (kind, turned) in [("edge", "flipped"), ("corner", "twisted")] {
        let rings = puzzle.mechanism().rings(kind);
        let origin = |ring: &Vec<StickerId>| {
            let mut all = rings.iter().enumerate();
            all.find_map(|(piece, other)| Some((piece, other.iter().position(|&place| place == home(ring[0]))?)))
        };
        let (pieces, twists): (Vec<usize>, Vec<usize>) = rings.iter().filter_map(origin).unzip();
        if twists.iter().sum::<usize>() % rings[0].len() != 0 {
            return Err(impossible(puzzle, &format!("one of its {kind}s is {turned}")));
        }
        if is_odd(&pieces) {
            return Err(impossible(puzzle, &format!("two of its {kind}s are swapped")));
        }
    }
    Ok(())
}
