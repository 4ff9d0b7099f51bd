//! Places on the cube: where a cubie sits, and where a sticker lies in the net.

use super::{CubeSize, Face};
use crate::puzzle::StickerId;

/// The place of a cubie: its layer along X, Y and Z, counted from the L, D and B sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cubie(pub [usize; 3]);

impl Cubie {
    /// How many layers lie between it and `face`.
    pub(crate) fn depth(self, face: Face, size: CubeSize) -> usize {
        let layer = self.0[face.axis() as usize];
        if face.is_positive() { size.last() - layer } else { layer }
    }

    /// The faces that it shows a sticker on: three for a corner, one for a centre.
    pub(crate) fn faces(self, size: CubeSize) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| self.depth(face, size) == 0)
    }

    /// Its place as seen from `face`, which is its sticker if it lies on that face.
    pub(crate) fn facelet(self, face: Face, size: CubeSize) -> Facelet {
        let (top, left) = top_and_left(face);
        Facelet { face, row: self.depth(top, size), column: self.depth(left, size) }
    }
}

/// The place of a sticker. Rows run down and columns right, as the face lies in the net.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Facelet {
    pub face: Face,
    pub row: usize,
    pub column: usize,
}

impl Facelet {
    /// Every place, in the order of facelet strings.
    pub(crate) fn all(size: CubeSize) -> impl Iterator<Item = Self> {
        Face::ALL.into_iter().flat_map(move |face| Self::of_face(face, size))
    }

    pub(crate) fn of_face(face: Face, size: CubeSize) -> impl Iterator<Item = Self> {
        (0..size.get()).flat_map(move |row| (0..size.get()).map(move |column| Self { face, row, column }))
    }

    pub(crate) fn from_index(index: usize, size: CubeSize) -> Self {
        let face = Face::ALL[index / size.stickers_a_face()];
        Self { face, row: index / size.get() % size.get(), column: index % size.get() }
    }

    /// Its position in a facelet string.
    pub(crate) fn index(self, size: CubeSize) -> usize {
        (self.face as usize * size.get() + self.row) * size.get() + self.column
    }

    pub(crate) fn of_id(id: StickerId, size: CubeSize) -> Self {
        Self::from_index(id.index(), size)
    }

    pub(crate) fn id(self, size: CubeSize) -> StickerId {
        StickerId::new(self.index(size))
    }

    pub(crate) fn cubie(self, size: CubeSize) -> Cubie {
        let (top, left) = top_and_left(self.face);
        let mut layers = [0; 3];
        for (face, depth) in [(self.face, 0), (top, self.row), (left, self.column)] {
            layers[face.axis() as usize] = if face.is_positive() { size.last() - depth } else { depth };
        }
        Cubie(layers)
    }
}

/// The faces that border `face` above and to the left, as it lies in the net.
const fn top_and_left(face: Face) -> (Face, Face) {
    use Face::*;
    [(B, L), (U, F), (U, L), (F, L), (U, B), (U, R)][face as usize]
}
