//! What a reduction needs to know of a 4x4.

use std::array;

use super::moves::{BlockTurn, SIZE};
use crate::puzzle::cube::{self, CORNERS, Cube, Face, Piece, Rotation};
use crate::solve::reduction::orbit::{Orbit, PLACES, Permutation, permute, sides_of, wing_showing};

#[derive(Clone, Copy)]
pub(super) struct Pieces {
    centres: [Face; PLACES],
    /// For each wing, named by its home, the place where it is.
    pub wings: Permutation,
    pub corners_are_odd: bool,
}

impl Pieces {
    /// The solved cube, rotated.
    pub(super) fn solved(orientation: Rotation) -> Self {
        Self::read(&Cube::solved(SIZE), orientation)
    }

    /// Reads a cube, with each colour renamed after the face that `names` takes it to.
    pub(super) fn read(cube: &Cube, names: Rotation) -> Self {
        let rename = |colour| names.face(colour);
        let homes = Orbit::wings(SIZE, 1).wing_homes(cube);
        let homes = homes.map(|home| wing_showing(sides_of(home.into()).map(rename)) as u8);
        let corners = CORNERS.map(|faces| Piece::showing(cube.colours_at(faces), &CORNERS).unwrap_or_default());
        Self {
            centres: Orbit::centres(SIZE, 1, 1).colours(cube).map(rename),
            wings: permute(&array::from_fn(|place| place as u8), &homes),
            // Every rotation is an even permutation of the corners, so their names do not matter.
            corners_are_odd: cube::is_odd(&corners),
        }
    }

    pub(super) fn after(self, next: &BlockTurn) -> Self {
        Self {
            centres: permute(&self.centres, &next.centres),
            wings: self.wings.map(|place| next.wings[usize::from(place)]),
            corners_are_odd: self.corners_are_odd ^ next.is_quarter(),
        }
    }

    /// One bit for each place that holds a centre of these colours.
    pub(super) fn centres_of(&self, colours: &[Face]) -> u32 {
        (0..PLACES).filter(|&place| colours.contains(&self.centres[place])).map(|place| 1 << place).sum()
    }
}
