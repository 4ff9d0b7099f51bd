//! How the letters of moves are read, which depends on the puzzle.

use crate::text::with_article;
use crate::value::named;

/// A way to write moves that users can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Notation {
    /// For cubes.
    Sign,
    /// That of blindfold sheets for big cubes: `r` is the inner slice, `m` the middle one and `M` all inner layers.
    Bld,
    /// That of fewest moves: what stands in round brackets is made on the inverse.
    Niss,
    /// That of scrambles. It also takes the moves that only another notation has.
    Wca,
    /// That of cubing.js.
    Twizzle,
    /// That of algorithm sheets.
    Sheet,
    /// Sarah Strong's, which names a Skewb's top corners.
    Sarah,
    /// Hers, with the bottom corners in lower case.
    Rubikskewb,
    /// That of the WCA's scrambler.
    Tnoodle,
}

named!(Notation, "a notation",
    "sign" => Self::Sign,
    "bld" => Self::Bld,
    "niss" => Self::Niss,
    "wca" => Self::Wca,
    "twizzle" => Self::Twizzle,
    "sheet" => Self::Sheet,
    "sarah" => Self::Sarah,
    "rubikskewb" => Self::Rubikskewb,
    "tnoodle" => Self::Tnoodle,
);

/// How a move's amount follows its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suffix {
    /// `R2'`.
    Primes,
    /// `R++`: a sign for each step.
    Signs,
    /// `UR3+`.
    Hours,
    /// The name stands alone.
    Bare,
}

/// A move of a puzzle whose moves can be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedMove {
    pub name: &'static str,
    pub suffix: Suffix,
    pub notations: &'static [Notation],
    pub axis: u8,
    /// The first and the last that turn, counted along the axis.
    pub layers: [u8; 2],
    /// 1 if it is clockwise seen from where the axis points, else -1.
    pub direction: i32,
}

impl NamedMove {
    pub(crate) const fn new(name: &'static str, notations: &'static [Notation], axis: u8, layers: [u8; 2]) -> Self {
        Self { name, suffix: Suffix::Primes, notations, axis, layers, direction: 1 }
    }

    /// The same layers, clockwise as they are seen from the other end of the axis.
    pub(crate) const fn backwards(self) -> Self {
        Self { direction: -self.direction, ..self }
    }

    pub(crate) const fn with(self, suffix: Suffix) -> Self {
        Self { suffix, ..self }
    }

    fn turns_like(&self, other: &Self) -> bool {
        (self.axis, self.layers, self.direction) == (other.axis, other.layers, other.direction)
    }
}

/// All the moves of one puzzle. Where several turn the same layers, the first is how they are printed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Vocabulary {
    pub puzzle: &'static str,
    pub moves: &'static [NamedMove],
    /// Letters that stand for several moves, and the notations that have them.
    pub abbreviations: &'static [(&'static str, &'static str, &'static [Notation])],
    /// The moves in a few words, for an error.
    pub summary: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// Faces, depths and slices, for a cube of any size.
    Cube(Notation),
    Listed(&'static Vocabulary, Notation),
    /// Pairs of numbers, and slashes.
    Square1,
}

impl Default for Dialect {
    fn default() -> Self {
        Self::SIGN
    }
}

impl Dialect {
    pub(crate) const SIGN: Self = Self::Cube(Notation::Sign);

    pub(crate) fn notation(self) -> Notation {
        match self {
            Self::Cube(notation) | Self::Listed(_, notation) => notation,
            Self::Square1 => Notation::Wca,
        }
    }

    /// Whether both read the moves of the same puzzles.
    pub(crate) fn is_akin_to(self, other: Self) -> bool {
        match (self, other) {
            (Self::Listed(own, _), Self::Listed(other, _)) => own.puzzle == other.puzzle,
            (Self::Cube(_), Self::Cube(_)) => true,
            _ => self == other,
        }
    }
}

impl Vocabulary {
    /// What `name` means in `notation`, or why it means nothing.
    pub(crate) fn find(&self, name: &str, suffix: Suffix, notation: Notation) -> Result<&'static NamedMove, String> {
        let mut readings = self.moves.iter().filter(|known| known.name == name && known.suffix == suffix);
        if let Some(own) = readings.clone().find(|known| known.notations.contains(&notation)) {
            return Ok(own);
        }
        let Some(foreign) = readings.next() else {
            return Err(format!("{} has no move {name}; its moves are {}", with_article(self.puzzle), self.summary));
        };
        if notation != Notation::Wca {
            return Err(format!("{name} is not {notation} notation, but {}", foreign.notations[0]));
        }
        let Some(other) = readings.find(|other| !other.turns_like(foreign)) else { return Ok(foreign) };
        let [first, second] = [foreign, other].map(|reading| {
            let usual = self.moves.iter().find(|known| known.turns_like(reading)).unwrap_or(reading);
            format!("{} as in {} notation", usual.name, reading.notations[0])
        });
        Err(format!("{name} can be read two ways: write {first}, or {second}, or choose that notation"))
    }

    pub(crate) fn has(&self, name: &str, suffix: Suffix) -> bool {
        self.moves.iter().any(|known| known.name == name && known.suffix == suffix)
    }
}
