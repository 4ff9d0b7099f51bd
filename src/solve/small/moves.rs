//! The face turns that a search may use, and their mirror images.

use std::array;

use super::position::{Corners, Edges, Position};
use crate::puzzle::cube::{Axis, CubeSize, CubeTurn, Face};

/// The ways to reflect a cube: a bit for each axis that is reversed.
pub(super) const REFLECTIONS: usize = 8;

/// A turn of one face.
#[derive(Clone, Copy, Debug)]
pub(super) struct FaceTurn {
    pub face: Face,
    quarters: i32,
    pub effect: Position,
}

impl FaceTurn {
    /// The three turns of each of `free`, then the half turn of each of `halves`.
    pub(super) fn set<const MOVES: usize>(free: &[Face], halves: &[Face]) -> [Self; MOVES] {
        let free = free.iter().flat_map(|&face| [1, 2, -1].map(|quarters| (face, quarters)));
        let all: Vec<_> = free.chain(halves.iter().map(|&face| (face, 2))).collect();
        debug_assert_eq!(all.len(), MOVES);
        array::from_fn(|index| {
            let (face, quarters) = all[index];
            Self { face, quarters, effect: Position::of_turn(face, quarters) }
        })
    }

    pub(super) fn corners(self) -> Corners {
        self.effect.corners
    }

    pub(super) fn edges(self) -> Edges {
        self.effect.edges
    }

    pub(super) fn turn(&self, size: CubeSize) -> CubeTurn {
        CubeTurn::outer(size, self.face, self.quarters)
    }

    /// Whether it is a quarter turn of a side.
    pub(super) fn is_beyond_phase_two(&self) -> bool {
        self.quarters != 2 && self.face.axis() != Axis::Y
    }

    /// Whether it may come straight after `last`. Opposite faces commute, so one order is enough.
    pub(super) fn may_follow(&self, last: Face) -> bool {
        last.axis() != self.face.axis() || last < self.face
    }

    /// Which of `moves` it looks like in a mirror.
    fn reflected(&self, reflection: usize, moves: &[Self]) -> Option<usize> {
        let face = if reflection >> self.face.axis() as usize & 1 == 1 { self.face.opposite() } else { self.face };
        let quarters = if reflection.count_ones() % 2 == 1 { -self.quarters } else { self.quarters };
        moves.iter().position(|other| other.face == face && (other.quarters - quarters) % 4 == 0)
    }
}

/// For each reflection, what each move becomes. One that leads out of the set changes nothing.
pub(super) fn reflections<const MOVES: usize>(moves: &[FaceTurn; MOVES]) -> [Vec<usize>; REFLECTIONS] {
    array::from_fn(|reflection| {
        let images: Option<_> = moves.iter().map(|each| each.reflected(reflection, moves)).collect();
        images.unwrap_or_else(|| (0..MOVES).collect())
    })
}
