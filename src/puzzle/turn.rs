//! A turn of any puzzle: an axis, a range of layers and an amount.

use std::fmt;
use std::ops::RangeInclusive;

use super::Puzzle;
use super::sequence::Turning;
use crate::error::NotationError;
use crate::notation::{Alg, Family, Move, NamedMove, Notation, StepKind};
use crate::puzzle::AxisId;
use crate::puzzle::cube::{Axis, CubeTurn, Lowercase, Rotation};
use crate::puzzle::cut::CutPuzzle;

/// It prints as a flat move, in a form that cubing.js accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    puzzle: Puzzle,
    axis: AxisId,
    layers: [u8; 2],
    amount: i32,
}

impl Turn {
    pub(crate) fn of_listed(puzzle: CutPuzzle, listed: &NamedMove, amount: i32) -> Self {
        Self {
            puzzle: Puzzle::Cut(puzzle),
            axis: AxisId(listed.axis),
            layers: listed.layers,
            amount: listed.direction * amount,
        }
    }

    /// The moves of these names, each by one step.
    pub(crate) fn listed(puzzle: CutPuzzle, names: &[&str]) -> impl Iterator<Item = Self> {
        let found = names.iter().filter_map(move |name| puzzle.description().vocabulary.find(name, Notation::Wca).ok());
        found.map(move |listed| Self::of_listed(puzzle, listed, 1))
    }

    /// What a written move means on this puzzle, or why it means nothing.
    pub(crate) fn of_move(
        written: Move,
        puzzle: Puzzle,
        notation: Notation,
        lowercase: Lowercase,
    ) -> Result<Self, String> {
        match (puzzle, written.family) {
            (Puzzle::Cube(size), _) => CubeTurn::of_move(written, size, lowercase).map(Self::from),
            (Puzzle::Cut(cut), Family::Listed(name)) => {
                let listed = cut.description().vocabulary.find(name.as_str(), notation)?;
                Ok(Self::of_listed(cut, listed, written.amount))
            }
            (Puzzle::Cut(_), Family::Cube(..)) => Err(format!("a {puzzle} has no move {written}")),
        }
    }

    /// The turns of an algorithm, without its pauses.
    pub(crate) fn all_of(alg: &Alg, puzzle: Puzzle, lowercase: Lowercase) -> Result<Vec<Self>, NotationError> {
        let alg = alg.suited_to(puzzle.usual_dialect())?;
        let mut turns = Vec::new();
        for step in alg.expand() {
            if let StepKind::Move(written) = step.kind {
                let turn = Self::of_move(written, puzzle, alg.dialect().notation(), lowercase);
                turns.push(turn.map_err(|cause| alg.error_at(step.span, cause))?);
            }
        }
        Ok(turns)
    }

    pub(crate) fn puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// None for a turn of another puzzle.
    pub(crate) fn on_cube(self) -> Option<CubeTurn> {
        Some(CubeTurn::along(self.puzzle.cube_size()?, Axis::ALL[self.axis.index()], self.layers(), self.amount))
    }

    pub(crate) fn inverse(self) -> Self {
        self.with_amount(-self.amount)
    }

    /// Whether it rotates the whole puzzle.
    pub(crate) fn is_whole(self) -> bool {
        self.layers() == (0..=self.puzzle.layer_count() - 1)
    }

    pub(crate) fn written(self) -> Move {
        match self.puzzle {
            Puzzle::Cube(size) => {
                CubeTurn::along(size, Axis::ALL[self.axis.index()], self.layers(), self.amount).written()
            }
            Puzzle::Cut(puzzle) => {
                let mut moves = puzzle.description().vocabulary.moves.iter();
                let listed = moves.find(|listed| (listed.axis, listed.layers) == (self.axis.0, self.layers));
                let listed = listed.expect("turns of such a puzzle are made only from its listed moves");
                Move::listed(listed.name, listed.direction * self.amount)
            }
        }
    }
}

impl Turning for Turn {
    fn axis_id(self) -> AxisId {
        self.axis
    }

    fn layers(self) -> RangeInclusive<usize> {
        self.layers[0].into()..=self.layers[1].into()
    }

    fn amount(self) -> i32 {
        self.amount
    }

    fn with_amount(self, amount: i32) -> Self {
        Self { amount, ..self }
    }

    fn order(self) -> i32 {
        match self.puzzle {
            Puzzle::Cube(_) => 4,
            Puzzle::Cut(puzzle) => puzzle.description().order,
        }
    }

    fn shortest(self) -> Option<Self> {
        if let Some(turn) = self.on_cube() {
            return turn.shortest().map(Self::from);
        }
        match self.amount.rem_euclid(self.order()) {
            0 => None,
            clockwise if 2 * clockwise > self.order() => Some(self.with_amount(clockwise - self.order())),
            clockwise => Some(self.with_amount(clockwise)),
        }
    }
}

impl From<CubeTurn> for Turn {
    fn from(turn: CubeTurn) -> Self {
        let layers = [*turn.layers().start() as u8, *turn.layers().end() as u8];
        Self { puzzle: turn.size().into(), axis: turn.axis_id(), layers, amount: turn.quarters() }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.written().fmt(f)
    }
}

impl Puzzle {
    /// The algorithm that plays these turns.
    pub(crate) fn alg_of(self, turns: &[Turn]) -> Alg {
        Alg::of_moves(turns.iter().map(|turn| turn.written()), self.usual_dialect())
    }

    /// Every way to hold it, as the fewest rotations that lead there; the first is none.
    pub(crate) fn orientations(self) -> Vec<Vec<Turn>> {
        match self {
            Self::Cube(size) => Rotation::all().map(|rotation| general(rotation.turns(size))).collect(),
            Self::Cut(puzzle) => puzzle.mechanism().orientations.iter().map(|way| self.rotations(&way.steps)).collect(),
        }
    }

    /// The fewest rotations that turn its core as `turns` do. The centres of an odd cube show the core.
    pub(crate) fn core_rotations(self, turns: &[Turn]) -> Vec<Turn> {
        match self {
            Self::Cube(size) => {
                let turns: Vec<CubeTurn> = turns.iter().filter_map(|turn| turn.on_cube()).collect();
                general(Rotation::of_turns(&turns).turns(size))
            }
            Self::Cut(puzzle) => {
                let mechanism = puzzle.mechanism();
                let with_core = turns.iter().filter(|turn| turn.layers().contains(&mechanism.core_layer()));
                self.rotations(&mechanism.orientation_after(with_core.map(|turn| (turn.axis, turn.amount))).steps)
            }
        }
    }

    /// The fewest rotations by which the solved puzzle is left turned, when `turns` solve a case
    /// that is held as a cuber holds it.
    pub(crate) fn case_rotations(self, turns: &[Turn]) -> Vec<Turn> {
        let Self::Cube(size) = self else { return self.core_rotations(turns) };
        let turns: Vec<CubeTurn> = turns.iter().filter_map(|turn| turn.on_cube()).collect();
        general(Rotation::of_case(&turns).turns(size))
    }

    fn rotations(self, steps: &[(AxisId, i32)]) -> Vec<Turn> {
        let layers = [0, self.layer_count() as u8 - 1];
        steps.iter().map(|&(axis, amount)| Turn { puzzle: self, axis, layers, amount }).collect()
    }
}

fn general(turns: Vec<CubeTurn>) -> Vec<Turn> {
    turns.into_iter().map(Turn::from).collect()
}
