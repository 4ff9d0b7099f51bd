//! The WCA's cube events, and their like on any other size.

use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::puzzle::cube::CubeSize;
use crate::{Error, Result};

/// The WCA's ids of puzzles that are not cubes.
pub(crate) const OTHER_PUZZLES: [&str; 8] = ["clock", "minx", "pyram", "skewb", "sq1", "fto", "magic", "mmagic"];

/// What a scramble is for. It parses from a WCA id such as `333bf`, or from a size such as `9x9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    size: CubeSize,
    /// What follows the size in its id.
    suffix: &'static str,
}

/// How an event's scrambles differ from the plain ones of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Plain,
    Blindfolded,
    FewestMoves,
}

impl Event {
    /// The WCA's cube events, the retired ones last.
    pub(crate) const WCA: [Self; 14] = [
        Self::of::<2>(""),
        Self::of::<3>(""),
        Self::of::<4>(""),
        Self::of::<5>(""),
        Self::of::<6>(""),
        Self::of::<7>(""),
        Self::of::<3>("oh"),
        Self::of::<3>("fm"),
        Self::of::<3>("bf"),
        Self::of::<4>("bf"),
        Self::of::<5>("bf"),
        Self::of::<3>("mbf"),
        Self::of::<3>("mbo"),
        Self::of::<3>("ft"),
    ];

    const fn of<const CUBIES: u8>(suffix: &'static str) -> Self {
        Self { size: CubeSize::of::<CUBIES>(), suffix }
    }

    /// Ordinary speedsolving of a cube of any size.
    pub fn for_size(size: CubeSize) -> Self {
        Self { size, suffix: "" }
    }

    /// The size of its cube.
    pub fn size(self) -> CubeSize {
        self.size
    }

    /// Its name in words, such as `3x3 blindfolded`.
    pub(crate) fn title(self) -> String {
        let manner = match self.suffix {
            "oh" => " one-handed",
            "fm" => " fewest moves",
            "bf" => " blindfolded",
            "mbf" => " multi-blind",
            "mbo" => " multi-blind, old style",
            "ft" => " with feet",
            _ => "",
        };
        format!("{}{manner}", self.size)
    }

    pub(super) fn variant(self) -> Variant {
        match self.suffix {
            "bf" | "mbf" | "mbo" => Variant::Blindfolded,
            "fm" => Variant::FewestMoves,
            _ => Variant::Plain,
        }
    }
}

/// The 3x3.
impl Default for Event {
    fn default() -> Self {
        Self::for_size(CubeSize::default())
    }
}

impl FromStr for Event {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let id = text.trim().to_lowercase();
        let known = Self::WCA.into_iter().find(|event| event.to_string() == id);
        known.or_else(|| id.parse().ok().map(Self::for_size)).ok_or_else(|| {
            let fault = if OTHER_PUZZLES.contains(&id.as_str()) { "is not a cube" } else { "is not an event" };
            let ids = Self::WCA.map(|event| event.to_string()).join(", ");
            invalid!("{text:?} {fault}; cubereel scrambles {ids}, and any size from 2x2 to 128x128")
        })
    }
}

/// The WCA's id, or the size where the WCA has no such event.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.size.get();
        if Self::WCA.contains(self) { write!(f, "{n}{n}{n}{}", self.suffix) } else { self.size.fmt(f) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::size;

    #[test]
    fn ids_and_sizes_are_read_and_printed() {
        for id in "222 333 444 555 666 777 333oh 333ft 333bf 333fm 333mbf 333mbo 444bf 555bf 8x8 128x128".split(' ') {
            assert_eq!(id.parse::<Event>().unwrap().to_string(), id);
        }
        assert_eq!(" 444BF ".parse::<Event>().unwrap().size(), size(4));
        assert_eq!("5x5x5".parse::<Event>().unwrap().to_string(), "555");
    }

    #[test]
    fn other_puzzles_are_told_from_misspellings() {
        for (id, fault) in [("Skewb", "is not a cube"), ("222bf", "is not an event"), ("", "is not an event")] {
            assert!(id.parse::<Event>().unwrap_err().to_string().contains(fault), "{id}");
        }
    }
}
