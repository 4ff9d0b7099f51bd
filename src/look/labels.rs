//! What is written on the stickers.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::cube::{CubeSize, Facelet, Letters};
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

    /// The label of the sticker that belongs at `home`.
    pub(crate) fn text(&self, home: Facelet, size: CubeSize) -> Option<String> {
        match &self.letters {
            Some(letters) => letters.letter(home, size).map(String::from),
            None => Some(home.index(size).to_string()),
        }
    }

    /// Every character that a label may hold.
    pub(crate) fn alphabet(&self) -> String {
        let three = CubeSize::default();
        let mut alphabet: Vec<char> = Facelet::all(three)
            .filter_map(|home| self.text(home, three))
            .flat_map(|text| text.chars().next_back())
            .collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        alphabet.into_iter().collect()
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
