//! What is written on the stickers.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::puzzle::cube::{Facelet, Letters};
use crate::puzzle::{Puzzle, StickerId};
use crate::text::with_article;
use crate::{Error, Result};

/// Writing on the stickers. It parses from `speffz`, `index`, or 24 letters of one's own scheme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    /// Without letters, each sticker shows its index in a facelet string.
    letters: Option<Letters>,
}

impl Labels {
    pub(crate) fn letters(&self) -> Option<&Letters> {
        self.letters.as_ref()
    }

    /// Refuses letters on a puzzle that has no lettering scheme.
    pub(crate) fn check(&self, puzzle: Puzzle) -> Result<()> {
        if self.letters.is_some() && puzzle.cube_size().is_none() {
            return Err(invalid!(
                "{} has no lettering scheme, but its stickers can be labelled by index",
                with_article(puzzle)
            ));
        }
        Ok(())
    }

    /// The label of the sticker that belongs at `home`.
    pub(crate) fn text(&self, home: StickerId, puzzle: Puzzle) -> Option<String> {
        let Some(letters) = &self.letters else { return Some(home.index().to_string()) };
        let size = puzzle.cube_size()?;
        letters.letter(Facelet::of_id(home, size), size).map(String::from)
    }

    /// Every character that a label may hold, in order.
    pub(crate) fn alphabet(&self) -> String {
        let Some(letters) = &self.letters else { return "0123456789".to_owned() };
        letters.to_string().chars().collect::<BTreeSet<char>>().into_iter().collect()
    }
}

impl FromStr for Labels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let letters = match text.trim().to_ascii_lowercase().as_str() {
            "index" => None,
            "speffz" => Some(Letters::default()),
            _ => Some(text.parse()?),
        };
        Ok(Self { letters })
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.letters {
            None => f.write_str("index"),
            Some(letters) if *letters == Letters::default() => f.write_str("speffz"),
            Some(letters) => letters.fmt(f),
        }
    }
}
