//! The triangles that instances share. Their vertices are only numbers, which the shaders place.
//!
//! The first four are the corners of a quad. A block's face then has two more near each corner, which
//! cut the corners off its flat middle: first the one on the side along x, then that along y. A kite
//! has its first three again, nearer to its fourth.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Mesh {
    Quad,
    /// The flat middle of a block's face, and the rest of it.
    Middle,
    Rim,
    /// The same of a kite.
    KiteMiddle,
    KiteRim,
}

impl Mesh {
    const ALL: [Self; 5] = [Self::Quad, Self::Middle, Self::Rim, Self::KiteMiddle, Self::KiteRim];

    #[rustfmt::skip]
    fn triangles(self) -> &'static [[u16; 3]] {
        match self {
            Self::Quad => &[[0, 1, 2], [2, 1, 3]],
            Self::Middle => &[[4, 6, 7], [4, 7, 5], [5, 7, 11], [5, 11, 9], [9, 11, 10], [9, 10, 8]],
            Self::Rim => &[
                [0, 4, 5], [1, 6, 7], [2, 8, 9], [3, 10, 11],
                [0, 1, 4], [4, 1, 6], [2, 3, 8], [8, 3, 10], [0, 2, 5], [5, 2, 9], [1, 3, 7], [7, 3, 11],
            ],
            Self::KiteMiddle => &[[4, 5, 6], [6, 5, 3]],
            Self::KiteRim => &[[0, 1, 5], [0, 5, 4], [0, 4, 6], [0, 6, 2]],
        }
    }

    /// Those of all meshes, one after another.
    pub(super) fn all_indices() -> Vec<u16> {
        Self::ALL.map(Self::triangles).concat().into_flattened()
    }

    /// Where its own are among them.
    pub(super) fn range(self) -> Range<u32> {
        let before: usize = Self::ALL[..self as usize].iter().map(|mesh| mesh.triangles().len()).sum();
        3 * before as u32..3 * (before + self.triangles().len()) as u32
    }
}
