//! A solution, in the stages and instructions that explain it.

use std::fmt;

use crate::notation::{Alg, Notation};
use crate::puzzle::cube::CubeTurn;
use crate::puzzle::{Puzzle, StickerId, Turn, respelt, spell};

/// Moves that solve a puzzle. It prints as flat moves.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub(crate) stages: Vec<Stage>,
}

/// A part of a [`Solution`], such as the corners.
#[derive(Clone, Debug)]
pub struct Stage {
    pub(crate) name: &'static str,
    /// The name of the case that it solves, where its method has a set of them.
    pub(crate) case: Option<&'static str>,
    /// The letters to memorise, in a blindfold method; else empty.
    pub(crate) memo: String,
    pub(crate) instructions: Vec<Instruction>,
}

/// Moves that are explained together, such as one blindfold shot.
#[derive(Clone, Debug, Default)]
pub(crate) struct Instruction {
    pub parts: Vec<Part>,
    /// What the moves do; may be empty.
    pub comment: String,
    /// The stickers to watch, by their places when it begins: in a shot the buffer, then the target.
    pub highlights: Vec<StickerId>,
    /// In a lesson, where the comment is what the learner is told.
    pub direction: Option<Direction>,
}

/// How a line of a lesson is written and shown. Its parts are spelt as cues take them.
#[derive(Clone, Debug)]
pub(crate) struct Direction {
    /// With their brackets and repeats; empty for a line that only speaks.
    pub moves: String,
    pub title: String,
    /// The rotations from a fresh cube to how this one is held. Mask and pieces are named so.
    pub hold: String,
    pub mask: &'static str,
    pub tracked: Vec<String>,
    /// Whether an arrow leads from the first tracked piece to its home.
    pub points_home: bool,
    pub camera: &'static str,
}

/// A run of moves that is shown apart from its neighbours.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// What it is for, such as `set up`, where that needs saying.
    pub role: Option<&'static str>,
    pub turns: Vec<Turn>,
}

impl Part {
    pub(crate) fn new(role: Option<&'static str>, turns: impl IntoIterator<Item = impl Into<Turn>>) -> Self {
        Self { role, turns: turns.into_iter().map(Into::into).collect() }
    }
}

impl Instruction {
    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn> {
        self.parts.iter().flat_map(|part| &part.turns).copied()
    }
}

impl Stage {
    /// A stage of one unexplained run of moves.
    pub(crate) fn plain(name: &'static str, turns: Vec<impl Into<Turn>>) -> Self {
        let only = Instruction { parts: vec![Part::new(None, turns)], ..Instruction::default() };
        Self { name, case: None, memo: String::new(), instructions: vec![only] }
    }

    /// One lowercase word, as the command's `--stage` takes it.
    pub fn name(&self) -> &str {
        self.name
    }

    /// The case that it solves, such as `OLL 27` or `T`, where its method has named cases.
    pub fn case(&self) -> Option<&str> {
        self.case
    }

    /// The number of its moves. The rotations of a lesson and of a Clock only say how to hold it, and do not count.
    pub(crate) fn len(&self) -> usize {
        let count = |line: &Instruction| {
            let only_holds =
                |turn: &Turn| turn.is_whole() && (line.direction.is_some() || turn.puzzle() == Puzzle::Clock);
            line.turns().filter(|turn| !only_holds(turn)).count()
        };
        self.instructions.iter().map(count).sum()
    }

    /// Its moves.
    pub fn to_alg(&self) -> Alg {
        alg_of(&self.turns())
    }

    pub(crate) fn turns(&self) -> Vec<Turn> {
        self.instructions.iter().flat_map(Instruction::turns).collect()
    }
}

impl Solution {
    /// Those of the stages that have anything to do.
    pub(crate) fn of_stages(stages: impl IntoIterator<Item = Stage>) -> Self {
        Self { stages: stages.into_iter().filter(|stage| !stage.turns().is_empty()).collect() }
    }

    /// The number of moves. The rotations of `beginner`, `cfop` and `roux` do not count, nor does a Clock's `y2`.
    pub fn len(&self) -> usize {
        self.stages.iter().map(Stage::len).sum()
    }

    /// Whether the puzzle was solved already.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// All its moves, to apply or to play.
    ///
    /// ```
    /// use cubereel::{Cube, CubeSize, SolveOptions, solve};
    ///
    /// let mut cube = Cube::solved(CubeSize::new(3)?);
    /// cube.apply(&"[R, U] F2".parse()?)?;
    /// cube.apply(&solve(&cube, &SolveOptions::default())?.to_alg())?;
    /// assert!(cube.is_solved());
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn to_alg(&self) -> Alg {
        alg_of(&self.turns())
    }

    /// Its stages, in order.
    ///
    /// ```
    /// use cubereel::{Puzzle, SolveOptions, State};
    ///
    /// let pyraminx: Puzzle = "pyraminx".parse()?;
    /// let mut state = State::solved(pyraminx);
    /// state.apply(&pyraminx.parse_alg("R U b")?)?;
    /// let solution = state.solve(&SolveOptions::default())?;
    /// let stages = solution.stages().map(|stage| format!("{}: {}", stage.name(), stage.to_alg()));
    /// assert_eq!(stages.collect::<Vec<_>>(), ["layers: U' R'", "tips: b'"]);
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn stages(&self) -> impl ExactSizeIterator<Item = &Stage> {
        self.stages.iter()
    }

    pub(crate) fn turns(&self) -> Vec<Turn> {
        self.stages.iter().flat_map(Stage::turns).collect()
    }

    /// For a reader of this notation. Only a Skewb's solution changes, and that has one part.
    pub(crate) fn respelt(mut self, notation: Notation) -> Self {
        for part in self.stages.iter_mut().flat_map(|stage| &mut stage.instructions).flat_map(|it| &mut it.parts) {
            part.turns = respelt(&part.turns, notation);
        }
        self
    }

    /// For the cube's solvers, which build on each other's solutions.
    pub(crate) fn cube_turns(&self) -> Vec<CubeTurn> {
        self.turns().into_iter().filter_map(Turn::on_cube).collect()
    }
}

fn alg_of(turns: &[Turn]) -> Alg {
    turns.first().map_or_else(Alg::default, |first| first.puzzle().alg_of(turns))
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(&self.turns()))
    }
}
