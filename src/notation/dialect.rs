//! How the letters of moves are read, which depends on the puzzle.

use crate::value::named;

/// A way to write moves that users can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// For cubes.
    Sign,
    /// That of scrambles. It also takes the moves that only another notation has.
    Wca,
    /// That of cubing.js.
    Twizzle,
    /// That of algorithm sheets.
    Sheet,
}

named!(Notation, "a notation",
    "sign" => Self::Sign,
    "wca" => Self::Wca,
    "twizzle" => Self::Twizzle,
    "sheet" => Self::Sheet,
);

/// A move of a puzzle whose moves can be listed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NamedMove {
    pub name: &'static str,
    pub notations: &'static [Notation],
    pub axis: u8,
    /// The first and the last that turn, counted along the axis.
    pub layers: [u8; 2],
    /// 1 if it is clockwise seen from where the axis points, else -1.
    pub direction: i32,
}

/// All the moves of one puzzle. Where several turn the same layers, the first is how they are printed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Vocabulary {
    pub puzzle: &'static str,
    pub moves: &'static [NamedMove],
    /// The moves in a few words, for an error.
    pub summary: &'static str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// Faces, depths and slices, for a cube of any size.
    #[default]
    Sign,
    Listed(&'static Vocabulary, Notation),
}

impl Dialect {
    pub(crate) fn notation(self) -> Notation {
        match self {
            Self::Sign => Notation::Sign,
            Self::Listed(_, notation) => notation,
        }
    }

    /// Whether both read the moves of the same puzzles.
    pub(crate) fn is_akin_to(self, other: Self) -> bool {
        match (self, other) {
            (Self::Listed(own, _), Self::Listed(other, _)) => own.puzzle == other.puzzle,
            _ => self == other,
        }
    }
}

impl Vocabulary {
    /// What `name` means in `notation`, or why it means nothing.
    pub(crate) fn find(&self, name: &str, notation: Notation) -> Result<&'static NamedMove, String> {
        let mut readings = self.moves.iter().filter(|known| known.name == name);
        if let Some(own) = readings.clone().find(|known| known.notations.contains(&notation)) {
            return Ok(own);
        }
        match readings.next() {
            Some(foreign) if notation == Notation::Wca => Ok(foreign),
            Some(foreign) => Err(format!("{name} is not {notation} notation, but {}", foreign.notations[0])),
            None => Err(format!("a {} has no move {name}; its moves are {}", self.puzzle, self.summary)),
        }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.moves.iter().any(|known| known.name == name)
    }
}
