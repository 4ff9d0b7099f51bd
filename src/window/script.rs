//! What is typed into the player, and what is wrong with it.

use std::ops::Range;

use crate::Error;
use crate::error::NotationError;
use crate::notation::Alg;
use crate::play::{Ending, ScriptOptions};
use crate::puzzle::{Puzzle, State, Turn};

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
pub(super) struct Editor {
    pub setup: String,
    pub moves: String,
    /// Everything else about the play. Its own setup and moves are not used.
    pub options: ScriptOptions,
    pub fault: Option<Fault>,
}

impl Editor {
    pub fn of(options: &ScriptOptions) -> Self {
        let (setup, moves) = (options.setup.source().to_owned(), options.moves.source().to_owned());
        Self { setup, moves, options: options.clone(), fault: None }
    }

    /// The cube that it starts from, where that was given by its stickers and has this size.
    pub fn given(&self, puzzle: Puzzle) -> Option<&State> {
        Some(&self.options.start).filter(|state| state.puzzle() == puzzle && **state != State::solved(puzzle))
    }

    /// Whether playing it would move anything.
    pub fn has_motion(&self, puzzle: Puzzle) -> bool {
        let has_start = !self.setup.trim().is_empty() || self.given(puzzle).is_some();
        !self.moves.trim().is_empty() || (has_start && self.options.ending != Ending::None)
    }

    /// Faults that only the whole play shows, such as a bad cue, are not found here.
    pub fn read(&self, puzzle: Puzzle) -> Result<ScriptOptions, Fault> {
        let parse = |field, text: &str| {
            let fits = |moves: Alg| Turn::all_of(&moves, puzzle, self.options.lowercase).map(|_| moves);
            puzzle.parse_alg(text).and_then(fits).map_err(|error: NotationError| Fault::new(field, error.into()))
        };
        let given = self.given(puzzle);
        let ending = match self.options.ending {
            _ if self.options.case => Ending::None,
            // Undoing the moves would not solve a cube that began unsolved.
            Ending::Reverse if given.is_some() => Ending::Solve(Default::default()),
            ending => ending,
        };
        Ok(ScriptOptions {
            start: given.cloned().unwrap_or_else(|| State::solved(puzzle)),
            setup: parse(Field::Setup, &self.setup)?,
            moves: parse(Field::Moves, &self.moves)?,
            ending,
            ..self.options.clone()
        })
    }
}
