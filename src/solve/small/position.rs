//! A 3x3 as its twenty moving pieces, and the numbers that sum up parts of it.

use std::array;

use crate::puzzle::cube::{CORNERS, Cube, CubeSize, CubeTurn, EDGES, Face, Piece, Rotation};

/// `COUNT` pieces of `SIDES` stickers each, by place. It is also the rearrangement that makes it
/// from the solved cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pieces<const COUNT: usize, const SIDES: usize>([Piece; COUNT]);

pub(super) type Corners = Pieces<8, 3>;
pub(super) type Edges = Pieces<12, 2>;

/// The edges between U and D come after this many others.
const OUTSIDE_SLICE: usize = 8;

impl<const COUNT: usize, const SIDES: usize> Pieces<COUNT, SIDES> {
    pub(super) fn solved() -> Self {
        Self(array::from_fn(|home| Piece { home: home as u8, twist: 0 }))
    }

    /// Reads a solvable cube on which `held` takes each colour to the face where it must end up.
    fn read(cube: &Cube, orientation: Rotation, places: &[[Face; SIDES]; COUNT]) -> Self {
        let colours = places.map(|place| cube.colours_at(place).map(|colour| orientation.face(colour)));
        Self(colours.map(|colours| Piece::showing(colours, places).unwrap_or_default()))
    }

    pub(super) fn then(mut self, next: &Self) -> Self {
        let before = self.0;
        for (piece, from) in self.0.iter_mut().zip(&next.0) {
            *piece = before[usize::from(from.home)];
            piece.twist += from.twist;
            piece.twist -= if piece.twist >= SIDES as u8 { SIDES as u8 } else { 0 };
        }
        self
    }

    fn inverse(self) -> Self {
        let mut inverse = self;
        for (place, Piece { home, twist }) in (0..).zip(self.0) {
            inverse.0[usize::from(home)] = Piece { home: place, twist: (SIDES as u8 - twist) % SIDES as u8 };
        }
        inverse
    }

    /// Every piece's twist or flip. The last follows from the others.
    pub(super) fn twists(&self) -> u16 {
        self.0[..COUNT - 1].iter().fold(0, |number, piece| number * SIDES as u16 + u16::from(piece.twist))
    }

    /// The order of the pieces of U and D, while they all are in those layers.
    pub(super) fn outer_order(&self) -> u16 {
        rank(&self.0[..OUTSIDE_SLICE])
    }
}

impl Corners {
    /// The corners of a solvable cube, for turns that leave the DBL corner where it is.
    pub(super) fn around_dbl(cube: &Cube) -> Self {
        let anchor = [Face::D, Face::B, Face::L];
        Self::read(cube, orientation(cube.colours_at(anchor), anchor), &CORNERS)
    }
}

impl Edges {
    /// A bit for each place that holds an edge of the slice between U and D.
    pub(super) fn slice_places(&self) -> u16 {
        self.0.iter().fold(0, |bits, piece| bits << 1 | u16::from(usize::from(piece.home) >= OUTSIDE_SLICE))
    }

    /// The order of the slice's edges, while they are all in it.
    pub(super) fn slice_order(&self) -> u16 {
        rank(&self.0[OUTSIDE_SLICE..])
    }
}

/// The pieces of a 3x3, relative to its centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub corners: Corners,
    pub edges: Edges,
}

impl Position {
    /// Reads a solvable 3x3.
    pub(super) fn of(cube: &Cube) -> Self {
        let orientation = orientation(Face::ALL.map(|face| cube.colours_at([face])[0]), Face::ALL);
        Self { corners: Pieces::read(cube, orientation, &CORNERS), edges: Pieces::read(cube, orientation, &EDGES) }
    }

    /// What an outer turn does, whatever size it was made for.
    pub(super) fn of_turn(face: Face, quarters: i32) -> Self {
        let size = CubeSize::of::<3>();
        Self::of(&Cube::solved(size).after(&[CubeTurn::outer(size, face, quarters)]))
    }

    pub(super) fn then(self, next: &Self) -> Self {
        Self { corners: self.corners.then(&next.corners), edges: self.edges.then(&next.edges) }
    }

    pub(super) fn inverse(self) -> Self {
        Self { corners: self.corners.inverse(), edges: self.edges.inverse() }
    }
}

/// The rotation that takes `colours` to `faces`.
fn orientation<const COUNT: usize>(colours: [Face; COUNT], faces: [Face; COUNT]) -> Rotation {
    let fits = |rotation: &Rotation| colours.map(|colour| rotation.face(colour)) == faces;
    Rotation::all().find(fits).unwrap_or(Rotation::IDENTITY)
}

/// Which of the n! orders the pieces are in.
#[inline]
fn rank(pieces: &[Piece]) -> u16 {
    let mut rank = 0;
    for (place, piece) in pieces.iter().enumerate() {
        let lower = pieces[place + 1..].iter().filter(|later| later.home < piece.home).count();
        rank = rank * (pieces.len() - place) + lower;
    }
    rank as u16
}
