//! What is typed into the player, and what is wrong with it.

use std::ops::Range;

use crate::error::NotationError;
use crate::media::Media;
use crate::notation::{Alg, Dialect, set_lines, split_scenes};
use crate::play::{Ending, ScriptOptions};
use crate::puzzle::{Puzzle, State, Turn};
use crate::recipe::{PlaySettings, Recipe};
use crate::solve::SolveOptions;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorField {
    Setup,
    Moves,
}

#[derive(Clone, Debug)]
pub(crate) struct EditorFault {
    pub field: EditorField,
    /// The bytes to mark; empty where no text is to blame.
    pub bytes: Range<usize>,
    pub message: String,
}

impl EditorFault {
    pub(crate) fn new(field: EditorField, error: Error) -> Self {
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
pub(crate) struct Editor {
    pub setup: String,
    pub moves: String,
    /// Everything else about the play. Its own setup and moves are not used.
    pub options: ScriptOptions,
    pub fault: Option<EditorFault>,
}

/// The `@set` lines that a player has taken on.
#[derive(Clone, Debug, Default)]
pub(super) struct Followed {
    /// Their names and values; none while they are still to be read.
    pub lines: Option<Vec<(String, String)>>,
    /// The settings that they gave, those of a theme and of a method included.
    pub names: Vec<&'static str>,
}

impl Followed {
    /// For an editor whose lines are in effect already.
    pub(super) fn of(editor: &Editor, media: &Media) -> Self {
        let recipe = editor.settings_recipe(media).and_then(|recipe| recipe.completed());
        Self {
            lines: Some(editor.set_lines()),
            names: recipe.map(|recipe| recipe.given().to_vec()).unwrap_or_default(),
        }
    }
}

impl Editor {
    /// The moves up to the first `@scene`.
    fn first_scene(&self) -> &str {
        split_scenes(&self.moves)[0].1
    }

    pub(crate) fn set_lines(&self) -> Vec<(String, String)> {
        set_lines(self.first_scene()).into_iter().map(|line| (line.name, line.value.to_owned())).collect()
    }

    /// Of its `@set` lines alone. The moves are left out, since their faults are marked where they stand.
    pub(super) fn settings_recipe(&self, media: &Media) -> Result<Recipe> {
        let end = set_lines(self.first_scene()).last().map_or(0, |line| line.bytes.end);
        Recipe::of_lesson(&self.moves[..end], &self.options.folder, media)
    }

    pub(crate) fn of(options: &ScriptOptions) -> Self {
        let (setup, moves) = (options.setup.source().to_owned(), options.source());
        Self { setup, moves, options: ScriptOptions { warnings: Vec::new(), ..options.clone() }, fault: None }
    }

    /// The same as settings. Its text is as it was typed, faults and all.
    pub(crate) fn settings(&self, puzzle: Puzzle) -> PlaySettings {
        let (options, notation) = (&self.options, self.dialect(puzzle).notation());
        let unless_empty = |text: &String| (!text.is_empty()).then(|| text.clone());
        PlaySettings {
            state: self.given(puzzle).map(State::to_string),
            setup: unless_empty(&self.setup),
            alg: unless_empty(&self.moves),
            case: options.case,
            solve: (options.ending != Ending::None).then_some(options.ending),
            cross: options.solver.cross.clone(),
            stage: options.stage.clone(),
            lowercase: options.lowercase,
            notation: (notation != puzzle.usual_dialect().notation()).then_some(notation),
            analysis: options.analysis,
            ..PlaySettings::default()
        }
    }

    pub(crate) fn of_settings(play: PlaySettings, puzzle: Puzzle) -> Result<Self> {
        let dialect = play.notation.map_or(Ok(puzzle.usual_dialect()), |notation| puzzle.dialect(notation))?;
        let options = ScriptOptions {
            start: play.state.map_or(Ok(State::solved(puzzle)), |text| text.parse())?,
            moves: Alg::parse("", dialect)?,
            case: play.case,
            ending: play.solve.unwrap_or_default(),
            solver: SolveOptions { cross: play.cross, ..SolveOptions::default() },
            stage: play.stage,
            lowercase: play.lowercase,
            analysis: play.analysis,
            ..ScriptOptions::default()
        };
        Ok(Self { setup: play.setup.unwrap_or_default(), moves: play.alg.unwrap_or_default(), options, fault: None })
    }

    /// The notation that it was opened with holds for as long as the puzzle has it.
    fn dialect(&self, puzzle: Puzzle) -> Dialect {
        puzzle.dialect(self.options.moves.dialect().notation()).unwrap_or(puzzle.usual_dialect())
    }

    /// The puzzle that it starts from, where that was given by its stickers and is of this puzzle.
    pub(crate) fn given(&self, puzzle: Puzzle) -> Option<&State> {
        Some(&self.options.start).filter(|state| state.puzzle() == puzzle && !state.is_fresh())
    }

    /// Whether playing it would move anything.
    pub(crate) fn has_motion(&self, puzzle: Puzzle) -> bool {
        let has_start = !self.setup.trim().is_empty() || self.given(puzzle).is_some();
        !self.moves.trim().is_empty() || (has_start && self.options.ending != Ending::None)
    }

    /// Faults that only the whole play shows, such as a bad cue, are not found here.
    pub(crate) fn read(&self, puzzle: Puzzle) -> Result<ScriptOptions, EditorFault> {
        let given = self.given(puzzle);
        let start = given.cloned().unwrap_or_else(|| State::solved(puzzle));
        let parse = |field, text: &str| {
            let fits = |moves: Alg| match field {
                EditorField::Setup => start.turns_of(&moves, self.options.lowercase).map(|_| moves),
                EditorField::Moves => Turn::all_of(&moves, puzzle, self.options.lowercase).map(|_| moves),
            };
            Alg::parse(text, self.dialect(puzzle))
                .and_then(fits)
                .map_err(|error: NotationError| EditorFault::new(field, error.into()))
        };
        let ending = match self.options.ending {
            _ if self.options.case => Ending::None,
            // Undoing the moves would not solve a puzzle that began unsolved.
            Ending::Reverse if given.is_some() => Ending::Solve(Default::default()),
            ending => ending,
        };
        let (setup, moves) = (parse(EditorField::Setup, &self.setup)?, parse(EditorField::Moves, self.first_scene())?);
        Ok(ScriptOptions {
            warnings: moves.mixed_notations().into_iter().collect(),
            start,
            setup,
            moves,
            later_scenes: self.moves[self.first_scene().len()..].to_owned(),
            ending,
            ..self.options.clone()
        })
    }
}
