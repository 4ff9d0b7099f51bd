//! What is typed into the player, and what is wrong with it.

use std::ops::Range;

use crate::Error;
use crate::error::NotationError;
use crate::notation::Alg;
use crate::play::{Ending, PlayOptions};
use crate::puzzle::cube::{Cube, CubeSize, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Setup,
    Moves,
}

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub field: Field,
    /// The bytes to mark; empty where no text is to blame.
    pub bytes: Range<usize>,
    pub message: String,
}

impl Fault {
    pub fn new(field: Field, error: Error) -> Self {
        match error {
            Error::Notation(error) => {
                let message = format!("Line {}, column {}: {}", error.line(), error.column(), error.message());
                Self { field, bytes: error.bytes(), message }
            }
            other => Self { field, bytes: 0..0, message: other.to_string() },
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Script {
    pub setup: String,
    pub moves: String,
    /// Everything else about the play. Its own setup and moves are not used.
    pub options: PlayOptions,
    pub fault: Option<Fault>,
}

impl Script {
    pub fn of(options: &PlayOptions) -> Self {
        let (setup, moves) = (options.setup.source().to_owned(), options.moves.source().to_owned());
        Self { setup, moves, options: options.clone(), fault: None }
    }

    /// The cube that it starts from, where that was given by its stickers and has this size.
    pub fn given(&self, size: CubeSize) -> Option<&Cube> {
        Some(&self.options.cube).filter(|cube| cube.size() == size && **cube != Cube::solved(size))
    }

    /// Whether playing it would move anything.
    pub fn has_motion(&self, size: CubeSize) -> bool {
        let has_start = !self.setup.trim().is_empty() || self.given(size).is_some();
        !self.moves.trim().is_empty() || (has_start && self.options.ending != Ending::None)
    }

    /// Faults that only the whole play shows, such as a bad cue, are not found here.
    pub fn read(&self, size: CubeSize) -> Result<PlayOptions, Fault> {
        let parse = |field, text: &str| {
            let fits = |moves: Alg| Turn::all_of(&moves, size, self.options.lowercase).map(|_| moves);
            text.parse().and_then(fits).map_err(|error: NotationError| Fault::new(field, error.into()))
        };
        let given = self.given(size);
        let ending = match self.options.ending {
            _ if self.options.case => Ending::None,
            // Undoing the moves would not solve a cube that began unsolved.
            Ending::Reverse if given.is_some() => Ending::Solve(Default::default()),
            ending => ending,
        };
        Ok(PlayOptions {
            cube: given.cloned().unwrap_or_else(|| Cube::solved(size)),
            setup: parse(Field::Setup, &self.setup)?,
            moves: parse(Field::Moves, &self.moves)?,
            ending,
            ..self.options.clone()
        })
    }
}
