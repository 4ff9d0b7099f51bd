//! Orbits: the sets of 24 places that a wing or a centre can travel among.
//!
//! Each rotation of the cube takes one place on U to a different place of its orbit, so every orbit
//! numbers its places alike, and an outer turn moves all orbits of one kind the same way.

use std::array;
use std::sync::LazyLock;

use crate::puzzle::cube::{Cube, CubeSize, CubeTurn, Face, Facelet, Rotation};

/// The places in an orbit.
pub(crate) const PLACES: usize = 24;

/// For each place, where its piece goes.
pub(crate) type Permutation = [u8; PLACES];

/// For each place, the rotation that takes place 0 there.
static ROTATIONS: LazyLock<[Rotation; PLACES]> = LazyLock::new(|| {
    let mut rotations: Vec<_> = Rotation::all().collect();
    rotations.sort_by_key(|rotation| rotation.face(Face::U));
    array::from_fn(|place| rotations[place])
});

/// The face that a place lies on.
pub(crate) fn face_of(place: usize) -> Face {
    Face::ALL[place / 4]
}

/// The faces of a wing's place, in the order that tells it from the other wing of its edge.
pub(crate) fn sides_of(place: usize) -> [Face; 2] {
    [Face::U, Face::F].map(|face| ROTATIONS[place].face(face))
}

/// The place of the wing that shows these colours in this order.
pub(crate) fn wing_showing(colours: [Face; 2]) -> usize {
    (0..PLACES).position(|place| sides_of(place) == colours).unwrap_or(0)
}

/// The other place on the same edge.
pub(crate) fn partner_of(place: usize) -> usize {
    let [first, second] = sides_of(place);
    wing_showing([second, first])
}

/// Whether a permutation takes an odd number of swaps.
pub(crate) fn is_odd(permutation: &[u8]) -> bool {
    let later_but_lower = |(at, item)| permutation[at..].iter().filter(|&later| later < item).count();
    permutation.iter().enumerate().map(later_but_lower).sum::<usize>() % 2 == 1
}

/// What is in each place after the pieces have moved.
pub(crate) fn permute<T: Copy>(pieces: &[T; PLACES], permutation: &Permutation) -> [T; PLACES] {
    let mut moved = *pieces;
    permutation.iter().zip(pieces).for_each(|(&to, &piece)| moved[usize::from(to)] = piece);
    moved
}

/// One sticker of each of 24 wings or centres.
pub(crate) struct Orbit {
    size: CubeSize,
    facelets: [Facelet; PLACES],
}

impl Orbit {
    /// The centres that can reach this row and column of a face.
    pub(crate) fn centres(size: CubeSize, row: usize, column: usize) -> Self {
        let first = Facelet { face: Face::U, row, column };
        Self { size, facelets: ROTATIONS.map(|rotation| rotation.facelet(first, size)) }
    }

    /// The wings that lie `depth` layers from a corner.
    pub(crate) fn wings(size: CubeSize, depth: usize) -> Self {
        Self::centres(size, size.last(), depth)
    }

    pub(crate) fn permutation(&self, turn: CubeTurn) -> Permutation {
        let rotation = turn.rotation();
        array::from_fn(|place| {
            let facelet = self.facelets[place];
            let moves = turn.layers().contains(&facelet.cubie(self.size).0[turn.axis() as usize]);
            let target = if moves { rotation.facelet(facelet, self.size) } else { facelet };
            self.facelets.iter().position(|&other| other == target).unwrap_or(place) as u8
        })
    }

    /// The colour in each place.
    pub(crate) fn colours(&self, cube: &Cube) -> [Face; PLACES] {
        self.facelets.map(|facelet| cube.colour(facelet))
    }

    /// For each place of an orbit of wings, the place where its wing belongs.
    pub(crate) fn wing_homes(&self, cube: &Cube) -> Permutation {
        let colours = |place: usize| cube.colours_on(self.facelets[place].cubie(self.size), sides_of(place));
        array::from_fn(|place| wing_showing(colours(place)) as u8)
    }
}
