//! The six faces and three axes that moves are named after.

use std::fmt;

/// An axis of the cube: X points to R, Y to U and Z to F.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Axis {
    X,
    Y,
    Z,
}

impl Axis {
    pub(crate) const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// The face that the axis points to.
    pub(crate) const fn face(self) -> Face {
        [Face::R, Face::U, Face::F][self as usize]
    }
}

/// A face, in the order of facelet strings. It also names the colour that belongs there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Face {
    U,
    R,
    F,
    D,
    L,
    B,
}

impl Face {
    pub(crate) const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    /// Reads a face letter in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    /// Where it is, in a learner's words.
    pub(crate) const fn word(self) -> &'static str {
        ["top", "right", "front", "bottom", "left", "back"][self as usize]
    }

    pub(crate) const fn axis(self) -> Axis {
        [Axis::Y, Axis::X, Axis::Z][self as usize % 3]
    }

    /// Whether its axis points to this face rather than away from it.
    pub(crate) const fn is_positive(self) -> bool {
        (self as usize) < 3
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}
