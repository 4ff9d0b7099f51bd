//! One move as it is written, before a puzzle gives it a meaning.

use std::fmt;

use super::{Face, Suffix};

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

/// The name of a listed move. It needs no allocation, as an algorithm may have a million moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveName([u8; 6]);

impl MoveName {
    /// A vocabulary's names are short and ASCII.
    pub(crate) fn new(name: &str) -> Self {
        let mut bytes = [b' '; 6];
        bytes[..name.len()].copy_from_slice(name.as_bytes());
        Self(bytes)
    }

    pub(crate) fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default().trim_end()
    }
}

/// A move without its amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// The face is the one whose clockwise the move follows: L for `M`, R for `x`.
    Cube(Face, Layers),
    Listed(MoveName, Suffix),
    /// A Square-1's `(top,bottom)`, which holds its own amounts.
    Pair(i8, i8),
    /// A Square-1's `/`.
    Slice,
}

/// One move of an [`Alg`](crate::Alg). It prints as it is written, such as `Rw2'`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) family: Family,
    pub(crate) amount: i32,
}

impl Move {
    pub(crate) fn on_cube(face: Face, layers: Layers, amount: i32) -> Self {
        Self { family: Family::Cube(face, layers), amount }
    }

    pub(crate) fn listed(name: &str, suffix: Suffix, amount: i32) -> Self {
        Self { family: Family::Listed(MoveName::new(name), suffix), amount }
    }

    pub(crate) fn pair(top: i8, bottom: i8) -> Self {
        Self { family: Family::Pair(top, bottom), amount: 1 }
    }

    pub(crate) fn slice() -> Self {
        Self { family: Family::Slice, amount: 1 }
    }

    /// The rotation that follows `face`.
    pub(super) fn rotation(face: Face, amount: i32) -> Self {
        Self::on_cube(face.axis().face(), Layers::Whole, if face.is_positive() { amount } else { -amount })
    }

    /// How many steps it turns clockwise: 1 for `R`, -1 for `R'` and -2 for `R2'`. It is 1 for
    /// every move of a Square-1.
    pub fn amount(self) -> i32 {
        self.amount
    }

    /// The move that undoes it.
    #[must_use]
    pub fn inverse(self) -> Self {
        match self.family {
            Family::Pair(top, bottom) => Self::pair(-top, -bottom),
            Family::Slice | Family::Listed(_, Suffix::Bare) => self,
            _ => Self { amount: -self.amount, ..self },
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, sign) = (self.amount.unsigned_abs(), if self.amount < 0 { "-" } else { "+" });
        match self.family {
            Family::Cube(face, layers) => write_layers(f, face, layers).and_then(|()| write_amount(f, self.amount)),
            Family::Listed(name, Suffix::Primes) => {
                // The amount of `[u]` stands within its brackets.
                let opening = name.as_str().trim_end_matches(']');
                f.write_str(opening)?;
                write_amount(f, self.amount)?;
                f.write_str(&name.as_str()[opening.len()..])
            }
            Family::Listed(name, Suffix::Signs) => write!(f, "{}{}", name.as_str(), sign.repeat(count as usize)),
            Family::Listed(name, Suffix::Hours) => write!(f, "{}{count}{sign}", name.as_str()),
            Family::Listed(name, Suffix::Bare) => f.write_str(name.as_str()),
            Family::Pair(top, bottom) => write!(f, "({top},{bottom})"),
            Family::Slice => f.write_str("/"),
        }
    }
}

fn write_layers(f: &mut fmt::Formatter<'_>, face: Face, layers: Layers) -> fmt::Result {
    let by_axis = |letters: [char; 3]| letters[face.axis() as usize];
    let lowercase = face.letter().to_ascii_lowercase();
    match layers {
        Layers::Single(1) => write!(f, "{face}"),
        Layers::Single(depth) => write!(f, "{depth}{face}"),
        Layers::Block(1, 2) => write!(f, "{face}w"),
        Layers::Block(1, to) => write!(f, "{to}{face}w"),
        Layers::Block(from, to) => write!(f, "{from}-{to}{face}w"),
        Layers::Lowercase(2) => write!(f, "{lowercase}"),
        Layers::Lowercase(depth) => write!(f, "{depth}{lowercase}"),
        Layers::Middle => write!(f, "{}", by_axis(['M', 'E', 'S'])),
        Layers::Inner => write!(f, "{}", by_axis(['m', 'e', 's'])),
        Layers::Whole => write!(f, "{}", by_axis(['x', 'y', 'z'])),
    }
}

/// Writes the suffix of a move or a group: nothing, `'`, `2` or `2'`.
pub(super) fn write_amount(f: &mut fmt::Formatter<'_>, amount: i32) -> fmt::Result {
    if amount.abs() != 1 {
        write!(f, "{}", amount.abs())?;
    }
    f.write_str(if amount < 0 { "'" } else { "" })
}
