//! What follows the moves.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::Puzzle;
use crate::solve::{METHODS, Method};
use crate::{Error, Result, value};

/// What follows the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Nothing.
    #[default]
    None,
    /// The moves and the setup are undone.
    Reverse,
    /// A solver takes over.
    Solve(Method),
}

impl Ending {
    /// Nothing, the reversal, then each method.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::None, Self::Reverse].into_iter().chain(METHODS.iter().map(|info| Self::Solve(info.method)))
    }

    /// Whether a menu offers it for this kind of puzzle.
    pub(crate) fn suits(self, puzzle: Puzzle) -> bool {
        match self {
            Self::Solve(method) => puzzle.cube_size().is_some() || !method.info().is_for_cubes_only,
            Self::None | Self::Reverse => true,
        }
    }

    /// The settings that it brings, where nothing says otherwise.
    pub(crate) fn settings(self) -> &'static [(&'static str, &'static str)] {
        if let Self::Solve(method) = self { method.info().settings } else { &[] }
    }

    pub(crate) fn is_lesson(self) -> bool {
        matches!(self, Self::Solve(method) if method.gives_lessons())
    }

    /// As a flag takes it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Reverse => "reverse",
            Self::Solve(method) => method.info().name,
        }
    }

    /// Its name in a menu, and what it does.
    pub(crate) fn title_and_about(self) -> (&'static str, &'static str) {
        match self {
            Self::None => ("Nothing", "Stop after the moves"),
            Self::Reverse => ("Reverse", "Undo the moves, without the redundant ones"),
            Self::Solve(method) => (method.info().title, method.info().about),
        }
    }
}

impl FromStr for Ending {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        value::choose(text, "a solving method", &Self::all().map(|ending| (ending.name(), ending)).collect::<Vec<_>>())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
