//! A solution, in the stages and lines that explain it.

use std::fmt;

use crate::puzzle::cube::{Facelet, Turn, sign};

/// Moves that solve a cube. It prints as flat SiGN.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub(crate) stages: Vec<Stage>,
}

/// A part of a method, such as the corners.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    /// One lowercase word, as `--stage` takes it.
    pub name: &'static str,
    /// The letters to memorise, in a blindfold method; else empty.
    pub memo: String,
    pub lines: Vec<Instruction>,
}

/// Moves that are explained together, such as one blindfold shot.
#[derive(Clone, Debug, Default)]
pub(crate) struct Instruction {
    /// Runs of moves that are shown apart, such as setup, swap and undo.
    pub parts: Vec<Vec<Turn>>,
    /// What the moves do; may be empty.
    pub comment: String,
    /// The stickers to watch, by their places when the line begins: the buffer, then the target.
    pub highlights: Vec<Facelet>,
}

impl Stage {
    /// A stage of one unexplained line.
    pub fn plain(name: &'static str, turns: Vec<Turn>) -> Self {
        Self { name, memo: String::new(), lines: vec![Instruction { parts: vec![turns], ..Instruction::default() }] }
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.lines.iter().flat_map(Instruction::turns)
    }
}

impl Instruction {
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.parts.iter().flatten().copied()
    }
}

impl Solution {
    /// The number of moves.
    pub fn len(&self) -> usize {
        self.stages.iter().flat_map(Stage::turns).count()
    }

    /// Whether the cube was solved already.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn turns(&self) -> Vec<Turn> {
        self.stages.iter().flat_map(Stage::turns).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sign(&self.turns()))
    }
}
