//! The 24 ways to hold a cube.

use std::sync::LazyLock;

use super::{Axis, CubeSize, CubeTurn, Cubie, Face, Facelet};

/// A rotation of the whole cube: for each face, where it ends up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rotation([Face; 6]);

/// A rotation, and the axes and quarters of the fewest moves that make it.
type Spelling = (Rotation, Vec<(Axis, i32)>);

static SPELLINGS: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let mut found = vec![(Rotation::IDENTITY, Vec::new())];
    for known in 0..24 {
        for step in Axis::ALL.into_iter().flat_map(|axis| [1, -1, 2].map(|quarters| (axis, quarters))) {
            let rotation = found[known].0.then(Rotation::about(step.0, step.1));
            if found.iter().all(|(other, _)| *other != rotation) {
                found.push((rotation, [&found[known].1[..], &[step]].concat()));
            }
        }
    }
    found
});

impl Rotation {
    pub(crate) const IDENTITY: Self = Self(Face::ALL);

    /// All 24, the identity first and the others by the moves they take.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        SPELLINGS.iter().map(|(rotation, _)| *rotation)
    }

    /// `quarters` clockwise, looking at the face that `axis` points to.
    pub(crate) fn about(axis: Axis, quarters: i32) -> Self {
        use Face::*;
        let quarter = Self([[B, R, U, F, L, D], [U, F, L, D, B, R], [R, D, F, L, U, B]][axis as usize]);
        (0..quarters.rem_euclid(4)).fold(Self::IDENTITY, |rotation, _| rotation.then(quarter))
    }

    /// How `turns` rotate the cube's core, which the centres of an odd cube show.
    pub(crate) fn of_turns(turns: &[CubeTurn]) -> Self {
        let moves_core = |turn: &&CubeTurn| {
            let middle = [turn.size().last() / 2, turn.size().get() / 2];
            middle.iter().all(|layer| turn.layers().contains(layer))
        };
        turns.iter().filter(moves_core).fold(Self::IDENTITY, |rotation, turn| rotation.then(turn.rotation()))
    }

    pub(crate) fn then(self, next: Self) -> Self {
        Self(self.0.map(|face| next.face(face)))
    }

    pub(crate) fn inverse(self) -> Self {
        let mut sources = Face::ALL;
        Face::ALL.into_iter().for_each(|face| sources[self.face(face) as usize] = face);
        Self(sources)
    }

    /// Where `face` ends up.
    pub(crate) fn face(self, face: Face) -> Face {
        self.0[face as usize]
    }

    pub(crate) fn cubie(self, cubie: Cubie, size: CubeSize) -> Cubie {
        let mut layers = [0; 3];
        for (axis, layer) in Axis::ALL.into_iter().zip(cubie.0) {
            let face = self.face(axis.face());
            layers[face.axis() as usize] = if face.is_positive() { layer } else { size.last() - layer };
        }
        Cubie(layers)
    }

    pub(crate) fn facelet(self, facelet: Facelet, size: CubeSize) -> Facelet {
        self.cubie(facelet.cubie(size), size).facelet(self.face(facelet.face), size)
    }

    /// The turn that moves the same pieces once the cube has been rotated.
    pub(crate) fn turn(self, turn: CubeTurn) -> CubeTurn {
        let face = turn.axis().face();
        CubeTurn::new(turn.size(), self.face(face), turn.depths(face), turn.quarters())
    }

    /// The fewest of `x`, `y` and `z` that make it.
    pub(crate) fn turns(self, size: CubeSize) -> Vec<CubeTurn> {
        let steps = SPELLINGS.iter().filter(|(rotation, _)| *rotation == self).flat_map(|(_, steps)| steps);
        steps.map(|&(axis, quarters)| CubeTurn::whole(size, axis, quarters)).collect()
    }
}

impl CubeTurn {
    /// How it rotates the layers that it moves.
    pub(crate) fn rotation(self) -> Rotation {
        Rotation::about(self.axis(), self.quarters())
    }
}
