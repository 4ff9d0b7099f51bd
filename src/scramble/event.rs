//! The WCA's events, and their like on any other size of cube.

use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::puzzle::Puzzle;
use crate::puzzle::cube::CubeSize;
use crate::{Error, Result};

/// The WCA's ids of the retired puzzles that cubereel lacks.
pub(crate) const OTHER_PUZZLES: [&str; 2] = ["magic", "mmagic"];

/// The WCA's cube events by size and what follows the size in their ids, the retired ones last.
#[rustfmt::skip]
const CUBE_EVENTS: [(usize, &str); 14] = [
    (2, ""), (3, ""), (4, ""), (5, ""), (6, ""), (7, ""),
    (3, "oh"), (3, "fm"), (3, "bf"), (4, "bf"), (5, "bf"), (3, "mbf"), (3, "mbo"), (3, "ft"),
];

/// What a scramble is for, on any puzzle. [`Event`] is the same for cubes alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct AnyEvent {
    pub puzzle: Puzzle,
    /// What follows a cube's size in its id.
    suffix: &'static str,
}

/// How an event's scrambles differ from the plain ones of its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Plain,
    Blindfolded,
    FewestMoves,
}

impl AnyEvent {
    /// Ordinary speedsolving.
    pub(crate) fn for_puzzle(puzzle: Puzzle) -> Self {
        Self { puzzle, suffix: "" }
    }

    pub(crate) fn all_of_wca() -> impl Iterator<Item = Self> {
        let on_cube = |(cubies, suffix)| Some(Self { puzzle: CubeSize::new(cubies).ok()?.into(), suffix });
        let others = Puzzle::others().map(Self::for_puzzle);
        CUBE_EVENTS.into_iter().filter_map(on_cube).chain(others)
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
        format!("{}{manner}", self.puzzle.title())
    }

    /// How the puzzle is held for its scrambles, in words.
    pub(crate) fn hold(self) -> &'static str {
        self.puzzle.profile().map_or("white up and green in front", |profile| profile.hold)
    }

    /// Blindfolded, the clock starts before the first look.
    pub(crate) fn has_inspection(self) -> bool {
        self.variant() == Variant::Plain
    }

    /// Whether its rounds have three attempts, of which none is dropped.
    pub(crate) fn takes_mean_of_3(self) -> bool {
        self.variant() != Variant::Plain || self.puzzle.cube_size().is_some_and(|size| size.get() >= 6)
    }

    pub(super) fn variant(self) -> Variant {
        match self.suffix {
            "bf" | "mbf" | "mbo" => Variant::Blindfolded,
            "fm" => Variant::FewestMoves,
            _ => Variant::Plain,
        }
    }
}

impl FromStr for AnyEvent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let id = text.trim().to_lowercase();
        let known = Self::all_of_wca().find(|event| event.to_string() == id);
        known.or_else(|| id.parse().ok().map(Self::for_puzzle)).ok_or_else(|| {
            let fault = if OTHER_PUZZLES.contains(&id.as_str()) {
                "is a puzzle that cubereel lacks"
            } else {
                "is not an event"
            };
            let ids: Vec<_> = Self::all_of_wca().map(|event| event.to_string()).collect();
            invalid!("{text:?} {fault}; it scrambles {}, and any size from 2x2 to 128x128", ids.join(", "))
        })
    }
}

/// The WCA's id, or the size where the WCA has no such event.
impl fmt::Display for AnyEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.puzzle {
            Puzzle::Cube(size) if CUBE_EVENTS.contains(&(size.get(), self.suffix)) => {
                write!(f, "{0}{0}{0}{1}", size.get(), self.suffix)
            }
            Puzzle::Cube(size) => size.fmt(f),
            other => f.write_str(other.profile().map_or("", |profile| profile.event)),
        }
    }
}

/// What a cube's scramble is for. It parses from a WCA id such as `333bf`, or from a size such as
/// `9x9`. The default is the 3x3. For other puzzles, see [`Puzzle::scramble`](crate::Puzzle::scramble).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Event(pub(super) AnyEvent);

impl Event {
    /// Ordinary speedsolving of a cube of any size.
    pub fn for_size(size: CubeSize) -> Self {
        Self(AnyEvent::for_puzzle(size.into()))
    }

    /// The size of its cube.
    pub fn size(self) -> CubeSize {
        self.0.puzzle.cube_size().unwrap_or_default()
    }
}

impl FromStr for Event {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let event: AnyEvent = text.parse()?;
        if event.puzzle.cube_size().is_some() { Ok(Self(event)) } else { Err(invalid!("{text:?} is not a cube")) }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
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
    fn each_event_has_the_wcas_inspection_and_format() {
        let rules =
            |id: &str| id.parse::<AnyEvent>().map(|event| (event.has_inspection(), event.takes_mean_of_3())).unwrap();
        assert_eq!(["222", "333", "333oh", "555", "pyram"].map(rules), [(true, false); 5]);
        assert_eq!(["666", "777"].map(rules), [(true, true); 2]);
        assert_eq!(["333bf", "444bf", "555bf", "333fm"].map(rules), [(false, true); 4]);
    }

    #[test]
    fn other_puzzles_are_told_from_misspellings() {
        for (id, fault) in [
            ("Magic", "cubereel lacks"),
            ("pyram", "is not a cube"),
            ("222bf", "is not an event"),
            ("", "is not an event"),
        ] {
            assert!(id.parse::<Event>().unwrap_err().to_string().contains(fault), "{id}");
        }
    }
}
