//! The places of a 3x3's stickers, and where turns take them.

use std::fmt;
use std::sync::LazyLock;

use crate::puzzle::cube::{Axis, CubeSize, CubeTurn, Cubie, Face, Facelet, Rotation};

pub(crate) const THREE: CubeSize = CubeSize::of::<3>();
pub(super) const SPOTS: usize = 54;

/// The place of a sticker on a 3x3. It is named by the faces of its piece, its own first: `DFR` lies on D.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot(u8);

/// For each axis and 0 to 3 quarters of the whole cube, where each spot goes.
static ROTATED: LazyLock<[[[Spot; SPOTS]; 4]; 3]> = LazyLock::new(|| {
    let rotated = |axis, quarters| Spot::ALL.map(|spot| spot.rotated(Rotation::about(axis, quarters)));
    Axis::ALL.map(|axis| [0, 1, 2, 3].map(|quarters| rotated(axis, quarters)))
});
static CUBIES: LazyLock<[Cubie; SPOTS]> = LazyLock::new(|| Spot::ALL.map(|spot| spot.facelet().cubie(THREE)));

impl Spot {
    pub(crate) const ALL: [Self; SPOTS] = {
        let mut all = [Self(0); SPOTS];
        let mut index = 0;
        while index < SPOTS {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// For names that stand in the code.
    pub(crate) fn named(name: &str) -> Self {
        let faces: Vec<Face> = name.chars().filter_map(Face::from_letter).collect();
        Self::of(Cubie::touching(&faces, THREE).facelet(faces[0], THREE))
    }

    pub(super) fn of(facelet: Facelet) -> Self {
        Self(facelet.index(THREE) as u8)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn facelet(self) -> Facelet {
        Facelet::from_index(self.index(), THREE)
    }

    pub(crate) fn face(self) -> Face {
        Face::ALL[self.index() / 9]
    }

    /// Whether its piece lies in the layer of `face`.
    pub(crate) fn is_in(self, face: Face) -> bool {
        CUBIES[self.index()].depth(face, THREE) == 0
    }

    /// The faces of its piece: up or down, then front or back, then right or left.
    pub(crate) fn faces(self) -> Vec<Face> {
        [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L].into_iter().filter(|&face| self.is_in(face)).collect()
    }

    pub(crate) fn is_on_piece_of(self, other: Self) -> bool {
        CUBIES[self.index()] == CUBIES[other.index()]
    }

    pub(crate) fn rotated(self, rotation: Rotation) -> Self {
        Self::of(rotation.facelet(self.facelet(), THREE))
    }

    /// Where `turn` takes the sticker that is here.
    pub(crate) fn after(self, turn: CubeTurn) -> Self {
        let axis = turn.axis() as usize;
        if !turn.layers().contains(&CUBIES[self.index()].0[axis]) {
            return self;
        }
        ROTATED[axis][turn.quarters().rem_euclid(4) as usize][self.index()]
    }
}

/// The name of its piece, as masks and cues take it.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.faces().into_iter().map(Face::letter).collect::<String>())
    }
}
