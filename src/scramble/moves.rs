//! Scrambles of cubes by random moves.

use super::Random;
use crate::puzzle::cube::{CubeSize, CubeTurn, Face};

/// Outer blocks up to half the cube deep, none of which merges with or cancels a neighbour.
pub(crate) fn random_moves(size: CubeSize, length: usize, random: &mut Random) -> Vec<CubeTurn> {
    // Half a cube turned from L, D or B is the other half turned from R, U or F.
    let depths = |face: Face| if face.is_positive() { size.get() / 2 } else { size.last() / 2 };
    let blocks: Vec<_> =
        Face::ALL.into_iter().flat_map(|face| (0..depths(face)).map(move |depth| (face, depth))).collect();
    let mut turns: Vec<CubeTurn> = Vec::with_capacity(length);
    while turns.len() < length {
        let (face, depth) = blocks[random.below(blocks.len())];
        let turn = CubeTurn::new(size, face, 0..=depth, [1, 2, -1][random.below(3)]);
        let mut same_axis = turns.iter().rev().take_while(|old| old.axis() == turn.axis());
        if same_axis.all(|old| old.layers() != turn.layers()) {
            turns.push(turn);
        }
    }
    turns
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{simplify, spell};
    use crate::testing::size;

    #[test]
    fn no_move_is_redundant() {
        for n in [2, 3, 4, 5, 12, 128] {
            let turns = random_moves(size(n), 2000, &mut Random::new(n as u64));
            assert_eq!(turns.len(), 2000);
            assert_eq!(simplify(turns.clone()), turns);
        }
    }

    /// Users keep seeds, so this must never change.
    #[test]
    fn a_seed_is_pinned() {
        assert_eq!(spell(&random_moves(size(3), 8, &mut Random::new(7))), "D F D B' F' D' R D2");
        assert_eq!(spell(&random_moves(size(6), 8, &mut Random::new(u64::MAX))), "Lw2 F Rw 3Fw' Dw U B' Dw2");
    }
}
