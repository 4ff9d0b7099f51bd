//! The 27 outer-block turns of a 4x4, and what each does to the pieces.

use std::sync::LazyLock;

use crate::puzzle::cube::{Axis, CubeSize, CubeTurn};
use crate::solve::reduction::orbit::{Orbit, PLACES, Permutation};

pub(super) const SIZE: CubeSize = CubeSize::of::<4>();

pub(super) struct BlockTurn {
    pub turn: CubeTurn,
    /// Which block of its axis turns: 0 and 1 are the faces, 2 is the wide turn.
    block: u8,
    pub centres: Permutation,
    pub wings: Permutation,
}

static ALL: LazyLock<Vec<BlockTurn>> = LazyLock::new(|| {
    let (centres, wings) = (Orbit::centres(SIZE, 1, 1), Orbit::wings(SIZE, 1));
    let mut moves = Vec::new();
    for face in Axis::ALL.map(Axis::face) {
        for (block, (face, depth)) in (0..).zip([(face, 0), (face.opposite(), 0), (face, 1)]) {
            for turn in [1, 2, -1].map(|quarters| CubeTurn::new(SIZE, face, 0..=depth, quarters)) {
                moves.push(BlockTurn {
                    turn,
                    block,
                    centres: centres.permutation(turn),
                    wings: wings.permutation(turn),
                });
            }
        }
    }
    moves
});

impl BlockTurn {
    /// The moves of a phase, numbered from 0.
    pub(super) fn of_phase(phase: usize) -> Vec<&'static Self> {
        ALL.iter().filter(|candidate| candidate.last_phase() >= phase).collect()
    }

    /// The last phase that may use it: in later ones it would undo earlier work. 3 is the 3x3 stage.
    fn last_phase(&self) -> usize {
        match (self.is_quarter(), self.is_wide(), self.turn.axis()) {
            (true, true, Axis::Y | Axis::Z) => 0,
            (true, _, Axis::X) => 1,
            (_, true, _) => 2,
            (_, false, _) => 3,
        }
    }

    /// Whether a phase may end with it. A move that the next phase has is left to that one.
    pub(super) fn ends(&self, phase: usize) -> bool {
        self.last_phase() == phase
    }

    pub(super) fn is_quarter(&self) -> bool {
        self.turn.quarters() % 2 != 0
    }

    pub(super) fn is_wide(&self) -> bool {
        self.block == 2
    }

    /// Turns of one axis commute, so a search tries them in one order only.
    pub(super) fn may_follow(&self, previous: &Self) -> bool {
        self.turn.axis() != previous.turn.axis() || self.block > previous.block
    }

    /// Moves a set of centres, given as one bit for each place. Higher bits stay as they are.
    pub(super) fn carry(&self, mut centres: u32) -> u32 {
        let mut carried = centres >> PLACES << PLACES;
        centres ^= carried;
        while centres != 0 {
            carried |= 1 << self.centres[centres.trailing_zeros() as usize];
            centres &= centres - 1;
        }
        carried
    }
}
