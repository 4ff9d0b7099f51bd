//! Pieces named by their homes, and the highlights that follow them.

use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::pixels::Colour;
use crate::puzzle::cube::{CubeSize, Cubie, Face};
use crate::{Error, Result};

/// Hues that no sticker has: for tracked pieces and a buffer, then for a target.
pub(super) const HIGHLIGHTS: [Colour; 2] = [Colour::hex(0xff2fd2), Colour::hex(0x19e3ff)];

/// `DFR`, `UF` or `U`; or on big cubes `UFr` and `Ufr`, where a lowercase letter is the layer
/// under that face. An axis that is not named means all its inner layers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    /// Each face with the piece's depth under it.
    layers: Vec<(Face, usize)>,
}

impl Piece {
    pub fn holds(&self, cubie: Cubie, size: CubeSize) -> bool {
        let named = |face: Face| self.layers.iter().any(|(own, _)| own.axis() == face.axis());
        self.layers.iter().all(|&(face, depth)| cubie.depth(face, size) == depth) && cubie.faces(size).all(named)
    }

    /// Refuses a piece that this size lacks.
    pub fn check(&self, size: CubeSize) -> Result<()> {
        let has_inner_layer = self.layers.iter().any(|&(_, depth)| depth > 0);
        let least = if has_inner_layer { 4 } else { 2 + usize::from(self.layers.len() < 3) };
        if size.get() < least { Err(invalid!("a {size} has no piece {self}")) } else { Ok(()) }
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        // With no capital at all, the case says nothing: `dfr` is DFR.
        let mixed = text.contains(char::is_uppercase);
        let layer = |letter: char| Some((Face::from_letter(letter)?, usize::from(mixed && letter.is_lowercase())));
        let layers: Vec<_> = text.chars().map(layer).collect::<Option<_>>().unwrap_or_default();
        let repeats_axis =
            (1..layers.len()).any(|i| layers[..i].iter().any(|(face, _)| face.axis() == layers[i].0.axis()));
        if layers.is_empty() || repeats_axis {
            return Err(invalid!("{text:?} is not a piece; name it by its home, such as DFR, UF, U or UFr"));
        }
        Ok(Self { layers })
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |&(face, depth): &(Face, usize)| {
            if depth == 0 { face.letter() } else { face.letter().to_ascii_lowercase() }
        };
        f.write_str(&self.layers.iter().map(letter).collect::<String>())
    }
}

/// Pieces to highlight as they travel. It parses from `DFR,FR=cyan`, or `none`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track(Vec<(Piece, Colour)>);

impl Track {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The highlight of the piece that belongs at `home`.
    pub(crate) fn colour(&self, home: Cubie, size: CubeSize) -> Option<Colour> {
        self.0.iter().find(|(piece, _)| piece.holds(home, size)).map(|&(_, colour)| colour)
    }

    pub(crate) fn check(&self, size: CubeSize) -> Result<()> {
        self.0.iter().try_for_each(|(piece, _)| piece.check(size))
    }
}

impl FromStr for Track {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::default());
        }
        let entries = text.split([',', '+']).map(|entry| match entry.split_once('=') {
            Some((piece, colour)) => Ok((piece.parse()?, Colour::read_opaque(colour)?)),
            None => Ok((entry.parse()?, HIGHLIGHTS[0])),
        });
        entries.collect::<Result<_>>().map(Self)
    }
}

impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries: Vec<_> = self
            .0
            .iter()
            .map(
                |(piece, colour)| {
                    if *colour == HIGHLIGHTS[0] { piece.to_string() } else { format!("{piece}={colour}") }
                },
            )
            .collect();
        f.write_str(&if entries.is_empty() { "none".to_owned() } else { entries.join(",") })
    }
}
