//! One move as it is written, before a cube's size gives it a meaning.

use std::fmt;

use super::Face;

/// Which layers a move names. Depths count from 1 at the move's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layers {
    /// `R`, `2R`.
    Single(u16),
    /// `Rw`, `3Rw`, `2-3Rw`: from one depth to another, both included.
    Block(u16, u16),
    /// `r`, `3r`: a block from the face to this depth, or in parity sheets that layer alone.
    Lowercase(u16),
    /// `M`.
    Middle,
    /// `m`.
    Inner,
    /// `x`.
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// The face whose clockwise the move follows: L for `M`, R for `x`.
    pub face: Face,
    pub layers: Layers,
    /// Clockwise quarter turns. `R2'` is -2: it turns the other way from `R2`.
    pub amount: i32,
}

impl Move {
    pub fn inverse(self) -> Self {
        Self { amount: -self.amount, ..self }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let face = self.face.letter();
        let by_axis = |letters: [char; 3]| letters[self.face.axis() as usize];
        match self.layers {
            Layers::Single(1) => write!(f, "{face}"),
            Layers::Single(depth) => write!(f, "{depth}{face}"),
            Layers::Block(1, 2) => write!(f, "{face}w"),
            Layers::Block(1, to) => write!(f, "{to}{face}w"),
            Layers::Block(from, to) => write!(f, "{from}-{to}{face}w"),
            Layers::Lowercase(2) => write!(f, "{}", face.to_ascii_lowercase()),
            Layers::Lowercase(depth) => write!(f, "{depth}{}", face.to_ascii_lowercase()),
            Layers::Middle => write!(f, "{}", by_axis(['M', 'E', 'S'])),
            Layers::Inner => write!(f, "{}", by_axis(['m', 'e', 's'])),
            Layers::Whole => write!(f, "{}", by_axis(['x', 'y', 'z'])),
        }?;
        write_amount(f, self.amount)
    }
}

/// Writes the suffix of a move or a group: nothing, `'`, `2` or `2'`.
pub(super) fn write_amount(f: &mut fmt::Formatter<'_>, amount: i32) -> fmt::Result {
    if amount.abs() != 1 {
        write!(f, "{}", amount.abs())?;
    }
    f.write_str(if amount < 0 { "'" } else { "" })
}
