//! The pieces that highlights follow.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::Highlights;
use super::piece::PieceName;
use crate::pixels::Colour;
use crate::puzzle::{Puzzle, State, StickerId};
use crate::{Error, Result};

/// Hues that no sticker has: for tracked pieces and a buffer, then for a target.
pub(super) const HIGHLIGHTS: [Colour; 2] = [Colour::hex(0xff2fd2), Colour::hex(0x19e3ff)];

/// Pieces to highlight as they travel. It parses from `DFR,FR=cyan`, or `none`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track(Vec<(PieceName, Colour)>);

impl Track {
    /// Refuses a piece that the puzzle lacks.
    pub(crate) fn check(&self, puzzle: Puzzle) -> Result<()> {
        for (piece, _) in &self.0 {
            piece.check(puzzle)?;
        }
        Ok(())
    }

    /// The homes of each piece's stickers, and its colour, on a solved puzzle that is held as `solved` is.
    pub(crate) fn pieces(&self, solved: &State) -> Vec<(Vec<StickerId>, Colour)> {
        let homes = |piece: &PieceName| piece.stickers(solved.puzzle()).into_iter().map(|at| solved.home(at)).collect();
        self.0.iter().map(|(piece, colour)| (homes(piece), *colour)).collect()
    }

    /// What it highlights there.
    pub(crate) fn resolve(&self, solved: &State) -> Highlights {
        let mut by_home = BTreeMap::new();
        for (homes, colour) in self.pieces(solved) {
            for home in homes {
                by_home.entry(home).or_insert(colour);
            }
        }
        Highlights(by_home.into_iter().collect())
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
        let entry = |(piece, colour): &(PieceName, Colour)| {
            if *colour == HIGHLIGHTS[0] { piece.to_string() } else { format!("{piece}={colour}") }
        };
        let entries: Vec<_> = self.0.iter().map(entry).collect();
        f.write_str(&if entries.is_empty() { "none".to_owned() } else { entries.join(",") })
    }
}
