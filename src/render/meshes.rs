//! The triangles that instances share. Their vertices are only numbers, which the shaders place.
//!
//! The first four are the corners of a quad. A block's face then has two more near each corner, which
//! cut the corners off its flat middle: first the one on the side along x, then that along y.

use std::ops::Range;

const QUAD: [[u16; 3]; 2] = [[0, 1, 2], [2, 1, 3]];
const MIDDLE: [[u16; 3]; 6] = [[4, 6, 7], [4, 7, 5], [5, 7, 11], [5, 11, 9], [9, 11, 10], [9, 10, 8]];
#[rustfmt::skip]
const RIM: [[u16; 3]; 12] = [
    [0, 4, 5], [1, 6, 7], [2, 8, 9], [3, 10, 11],
    [0, 1, 4], [4, 1, 6], [2, 3, 8], [8, 3, 10], [0, 2, 5], [5, 2, 9], [1, 3, 7], [7, 3, 11],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Mesh {
    Quad,
    /// The flat middle of a quad, and the rest of it.
    Middle,
    Rim,
}

impl Mesh {
    /// Those of all meshes, one after another.
    pub(super) fn all_indices() -> Vec<u16> {
        [&QUAD[..], &MIDDLE, &RIM].concat().into_flattened()
    }

    /// Where its own are among them.
    pub(super) fn range(self) -> Range<u32> {
        let (before, own) = match self {
            Self::Quad => (0, QUAD.len()),
            Self::Middle => (QUAD.len(), MIDDLE.len()),
            Self::Rim => (QUAD.len() + MIDDLE.len(), RIM.len()),
        };
        3 * before as u32..3 * (before + own) as u32
    }
}
