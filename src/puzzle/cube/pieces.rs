//! Corners and edges as pieces: which one is where, and which way round.

use super::Face::{self, *};
use super::{CubeSize, Cubie};

/// The corners in Kociemba's order, each with its faces clockwise from U or D.
pub(crate) const CORNERS: [[Face; 3]; 8] =
    [[U, R, F], [U, F, L], [U, L, B], [U, B, R], [D, F, R], [D, L, F], [D, B, L], [D, R, B]];

/// The edges in Kociemba's order: four of U, four of D, then the four between them.
pub(crate) const EDGES: [[Face; 2]; 12] =
    [[U, R], [U, F], [U, L], [U, B], [D, R], [D, F], [D, L], [D, B], [F, R], [F, L], [B, L], [B, R]];

/// What sits in one place of [`CORNERS`] or [`EDGES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    /// The place where it belongs.
    pub home: u8,
    /// Which of the place's faces its first sticker lies on.
    pub twist: u8,
}

impl Piece {
    /// The one of `places` that shows `colours` in this cyclic order.
    pub(crate) fn showing<const SIDES: usize>(colours: [Face; SIDES], places: &[[Face; SIDES]]) -> Option<Self> {
        let mut all = (0..places.len()).flat_map(|home| (0..SIDES).map(move |twist| (home, twist)));
        all.find(|&(home, twist)| (0..SIDES).all(|side| colours[(side + twist) % SIDES] == places[home][side]))
            .map(|(home, twist)| Self { home: home as u8, twist: twist as u8 })
    }
}

/// Whether it takes an odd number of swaps to bring the pieces home.
pub(crate) fn is_odd(pieces: &[Piece]) -> bool {
    let later_but_lower = |place: usize| pieces[place..].iter().filter(|later| later.home < pieces[place].home).count();
    (0..pieces.len()).map(later_but_lower).sum::<usize>() % 2 == 1
}

/// One of the 24 places in an orbit of edge pieces off the middle.
///
/// A wing cannot flip in place, so when each is read clockwise around its nearer corner, the two
/// with the same colours read in opposite orders.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing {
    /// Its faces, in that order.
    pub faces: [Face; 2],
    /// The third face of that corner.
    pub near: Face,
}

impl Wing {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let around = |[a, b, c]: [Face; 3]| [([a, b], c), ([b, c], a), ([c, a], b)];
        CORNERS.into_iter().flat_map(around).map(|(faces, near)| Self { faces, near })
    }

    /// Its cubie in the orbit that lies `depth` layers from the corners.
    pub(crate) fn cubie(self, depth: usize, size: CubeSize) -> Cubie {
        Cubie::touching(&self.faces, size).at_depth(self.near, depth, size)
    }
}

impl Cubie {
    /// The cubie that touches all of `faces` and otherwise lies in the middle layers.
    pub(crate) fn touching(faces: &[Face], size: CubeSize) -> Self {
        faces.iter().fold(Self([size.get() / 2; 3]), |cubie, &face| cubie.at_depth(face, 0, size))
    }

    /// This cubie, slid along an axis until `depth` layers lie between it and `face`.
    pub(crate) fn at_depth(mut self, face: Face, depth: usize, size: CubeSize) -> Self {
        self.0[face.axis() as usize] = if face.is_positive() { size.last() - depth } else { depth };
        self
    }
}
