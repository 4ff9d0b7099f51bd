//! Puts a play together from its options.

use super::script::Script;
use super::{CaptionLine, Cue, Step};
use crate::Result;
use crate::error::invalid;
use crate::notation::Alg;
use crate::puzzle::cube::{self, Cube, CubeSize, Lowercase, Rotation, Turn};
use crate::solve::{Method, SolveOptions, solve};
use crate::value::named;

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

named!(Ending, "a solving method",
    "reverse" => Self::Reverse,
    "short" => Self::Solve(Method::Short),
    "blind" => Self::Solve(Method::Blind),
    "old-pochmann" => Self::Solve(Method::OldPochmann),
    "none" => Self::None,
);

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
    /// Start from the case that the moves solve, and end where the play would have started.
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

/// A start, then moves, then a solution: everything that happens, and nothing of how it looks.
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
    options: PlayOptions,
    start: Cube,
    script: Script,
    /// How many of the steps are the moves; the rest are the solution.
    moves: usize,
    held: Rotation,
}

impl Play {
    /// Resolves the moves for the cube's size, and runs the solver if the ending asks for one.
    pub fn new(options: PlayOptions) -> Result<Self> {
        if options.case && options.ending != Ending::None {
            return Err(invalid!("a case ends solved already, so no solution can follow it"));
        }
        let size = options.cube.size();
        let setup = Turn::all_of(&options.setup, size, options.lowercase)?;
        let script = Script::of_alg(&options.moves, size, options.lowercase)?;
        let turns: Vec<Turn> = script.steps.iter().filter_map(Step::turn).collect();
        let mut play = Self {
            start: options.cube.clone().after(&setup),
            moves: script.steps.len(),
            held: Rotation::IDENTITY,
            script,
            options,
        };
        if play.options.case {
            // Ending turned by the moves' rotations is what leaves the start the usual way up.
            play.start.turn_all(&Rotation::of_turns(&turns).turns(size));
            play.start.turn_all(&cube::inverse(&turns));
        } else {
            play.held = Rotation::of_turns(&turns[..turns.iter().take_while(|turn| turn.is_whole()).count()]);
        }
        match (play.options.ending, &play.options.stage) {
            (Ending::Solve(method), _) => play.push_solution(method)?,
            (_, Some(stage)) => return Err(invalid!("only a solver's solution has a stage such as {stage:?}")),
            (Ending::Reverse, _) => {
                play.script.push_turns(&cube::reversal(&[setup, turns].concat()), "Reversed", Vec::new())
            }
            (Ending::None, _) => {}
        }
        Ok(play)
    }

    fn push_solution(&mut self, method: Method) -> Result<()> {
        let mut cube = self.end();
        let mut solution = solve(&cube, &SolveOptions { method, ..self.options.solver.clone() })?;
        if let Some(stage) = &self.options.stage {
            let earlier;
            (earlier, solution) = solution.only_stage(stage)?;
            cube.turn_all(&earlier);
            self.start = cube.clone();
            self.moves = 0;
            self.script.drop_steps();
        }
        self.script.push_solution(&solution, cube);
        Ok(())
    }

    /// The cube in the first frame.
    pub fn start(&self) -> &Cube {
        &self.start
    }

    /// The cube in the last frame.
    pub fn end(&self) -> Cube {
        let mut cube = self.start.clone();
        self.steps().iter().filter_map(Step::turn).for_each(|turn| cube.turn(turn));
        cube
    }

    /// What is odd about the moves without being wrong, such as a misspelt cue.
    pub fn warnings(&self) -> &[String] {
        &self.script.warnings
    }

    /// The cube that a single picture or state stands for: the end, but the start of a case.
    pub(crate) fn subject(&self) -> Cube {
        if self.options.case { self.start.clone() } else { self.end() }
    }

    pub(crate) fn options(&self) -> &PlayOptions {
        &self.options
    }

    pub(crate) fn size(&self) -> CubeSize {
        self.start.size()
    }

    /// The moves, then the solution.
    pub(crate) fn steps(&self) -> &[Step] {
        &self.script.steps
    }

    /// The index of the solution's first step.
    pub(crate) fn solution_start(&self) -> usize {
        self.moves
    }

    /// The turns of the moves and of the solution.
    pub(crate) fn turns(&self) -> [Vec<Turn>; 2] {
        <[&[Step]; 2]>::from(self.steps().split_at(self.moves))
            .map(|steps| steps.iter().filter_map(Step::turn).collect())
    }

    pub(crate) fn lines(&self) -> &[CaptionLine] {
        &self.script.lines
    }

    pub(crate) fn cues(&self) -> &[Cue] {
        &self.script.cues
    }

    /// How the rotations that the moves begin with hold the cube.
    pub(crate) fn held(&self) -> Rotation {
        self.held
    }
}
