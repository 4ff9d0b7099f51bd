//! The library's front for cubes: a script that promises to be of one.

use super::{Ending, Script, ScriptOptions};
use crate::Result;
use crate::notation::{Alg, set_lines, split_scenes};
use crate::puzzle::State;
use crate::puzzle::cube::{Cube, CubeSize, Lowercase};
use crate::solve::SolveOptions;

/// What a [`Play`] is made from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayOptions {
    /// The cube before the setup; by default a solved 3x3.
    pub cube: Cube,
    /// Applied before the first frame, not animated.
    pub setup: Alg,
    /// Animated.
    pub moves: Alg,
    /// Start from the case that the moves solve, held as a cuber holds it.
    pub case: bool,
    /// What follows the moves.
    pub ending: Ending,
    /// How a solver goes about it. The method is the ending's.
    pub solver: SolveOptions,
    /// Play only this stage of the solution, from the state that it begins in.
    pub stage: Option<String>,
    /// What `r` means from 4x4 up.
    pub lowercase: Lowercase,
    /// The seed that the moves were drawn with, for a recording's manifest.
    pub seed: Option<u64>,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self {
            cube: Cube::solved(CubeSize::default()),
            setup: Alg::default(),
            moves: Alg::default(),
            case: false,
            ending: Ending::None,
            solver: SolveOptions::default(),
            stage: None,
            lowercase: Lowercase::Wide,
            seed: None,
        }
    }
}

/// A start, then moves, then a solution: everything that happens to a cube, and nothing of how it
/// looks. For any puzzle, see [`Recipe`](crate::Recipe).
///
/// ```
/// use cubereel::{Play, PlayOptions};
///
/// let mut options = PlayOptions::default();
/// options.moves = "R U R' U R U2 R'".parse()?;
/// options.case = true;
/// let sune = Play::new(options)?;
/// assert!(!sune.start().is_solved() && sune.end().is_solved());
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play {
    pub(crate) script: Script,
    start: Cube,
}

impl Play {
    /// Resolves the moves for the cube's size, and runs the solver if the ending asks for one.
    pub fn new(options: PlayOptions) -> Result<Self> {
        let PlayOptions { cube, setup, moves, case, ending, solver, stage, lowercase, seed } = options;
        let mut warnings = Vec::new();
        if let Some(line) = set_lines(moves.source()).first() {
            warnings.push(format!("line {}: only a Recipe reads @set", line.number));
        }
        if split_scenes(moves.source()).len() > 1 {
            warnings.push("only a Recipe reads @scene".to_owned());
        }
        let script = Script::new(ScriptOptions {
            start: cube.into(),
            setup,
            moves,
            case,
            ending,
            solver,
            stage,
            lowercase,
            seed,
            warnings,
            ..ScriptOptions::default()
        })?;
        Ok(Self { start: cube_of(script.start()), script })
    }

    /// The cube in the first frame.
    pub fn start(&self) -> &Cube {
        &self.start
    }

    /// The cube in the last frame.
    pub fn end(&self) -> Cube {
        cube_of(&self.script.end())
    }

    /// What is odd about the moves without being wrong, such as a misspelt cue.
    pub fn warnings(&self) -> &[String] {
        self.script.warnings()
    }
}

fn cube_of(state: &State) -> Cube {
    state.as_cube().cloned().expect("turns leave a cube a cube")
}
