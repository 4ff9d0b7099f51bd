//! A turn of any puzzle: an axis, a range of layers and an amount.

use std::fmt;
use std::ops::RangeInclusive;

use super::Puzzle;
use super::sequence::Turning;
use crate::error::NotationError;
use crate::notation::{Alg, Family, Move, NamedMove, Notation, StepKind, Suffix};
use crate::puzzle::cube::{Axis, CubeTurn, Lowercase};
use crate::puzzle::{AxisId, square1};
use crate::text::with_article;

/// It prints as a flat move that the usual notation reads, and that cubing.js does where it has the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    puzzle: Puzzle,
    axis: AxisId,
    layers: [u8; 2],
    amount: i32,
    /// What a Square-1's bottom does while its top turns by `amount`, as the pair is written.
    bottom: i8,
    /// Whose name for it is printed, where notations differ.
    notation: Notation,
}

impl Turn {
    pub(crate) const SLICE: Self = Self::new(Puzzle::Square1, square1::SLICE, [1, 1], 1);

    pub(super) const fn new(puzzle: Puzzle, axis: AxisId, layers: [u8; 2], amount: i32) -> Self {
        Self { puzzle, axis, layers, amount, bottom: 0, notation: Notation::Wca }
    }

    pub(crate) fn spelt_in(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// A Square-1's `(top,bottom)`.
    pub(crate) fn pair(top: i32, bottom: i32) -> Self {
        if top == 0 && bottom != 0 {
            return Self::new(Puzzle::Square1, square1::UPRIGHT, [0, 0], -bottom);
        }
        Self { bottom: bottom as i8, ..Self::new(Puzzle::Square1, square1::UPRIGHT, [2, 2], top) }
    }

    /// Hours of a Clock's wheel, on the axis of the side whose pins these are.
    pub(crate) fn of_wheel(axis: AxisId, pins: u8, hours: i32) -> Self {
        Self::new(Puzzle::Clock, axis, [pins, pins], hours)
    }

    pub(crate) fn as_pair(self) -> Option<[i32; 2]> {
        let amounts = if self.layers == [0, 0] { [0, -self.amount] } else { [self.amount, self.bottom.into()] };
        (self.puzzle == Puzzle::Square1 && self.axis == square1::UPRIGHT).then_some(amounts)
    }

    /// What it is made of, each with one amount: itself, or the two halves of a pair.
    pub(crate) fn parts(self) -> impl Iterator<Item = Self> {
        let bottom = (self.bottom != 0).then(|| Self::pair(0, self.bottom.into()));
        [Self { bottom: 0, ..self }].into_iter().chain(bottom)
    }

    pub(crate) fn of_listed(puzzle: Puzzle, listed: &NamedMove, amount: i32) -> Self {
        Self::new(puzzle, AxisId(listed.axis), listed.layers, listed.direction * amount)
    }

    /// The turns of moves that stand in the source of this program.
    pub(crate) fn spelt(puzzle: impl Into<Puzzle>, moves: &str) -> Vec<Self> {
        let puzzle = puzzle.into();
        let turns = puzzle.parse_alg(moves).and_then(|alg| Self::all_of(&alg, puzzle, Lowercase::Wide));
        turns.expect("the program's own moves are good notation")
    }

    /// What a written move means on this puzzle, or why it means nothing.
    pub(crate) fn of_move(
        written: Move,
        puzzle: Puzzle,
        notation: Notation,
        lowercase: Lowercase,
    ) -> Result<Self, String> {
        match (puzzle, puzzle.vocabulary(), written.family) {
            (Puzzle::Cube(size), ..) => CubeTurn::of_move(written, size, notation, lowercase).map(Self::from),
            (_, Some(vocabulary), Family::Listed(name, suffix)) => {
                Ok(Self::of_listed(puzzle, vocabulary.find(name.as_str(), suffix, notation)?, written.amount))
            }
            (Puzzle::Square1, _, Family::Pair(top, bottom)) => Ok(Self::pair(top.into(), bottom.into())),
            (Puzzle::Square1, _, Family::Slice) => Ok(Self::SLICE),
            _ => Err(format!("{} has no move {written}", with_article(puzzle))),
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

    /// Whether it rotates the whole puzzle.
    pub(crate) fn is_whole(self) -> bool {
        self.layers() == (0..=self.puzzle.layer_count() - 1)
    }

    /// Whether they share an axis and no layer, so that they can be made at once.
    pub(crate) fn is_beside(self, other: Self) -> bool {
        self.axis == other.axis
            && self.parts().chain(other.parts()).count() == 2
            && (self.layers[1] < other.layers[0] || other.layers[1] < self.layers[0])
    }

    /// How long it takes, in halves of a cube's quarter turn.
    pub(crate) fn half_beats(self) -> u32 {
        let steps = self.parts().map(|part| part.amount.unsigned_abs()).max().unwrap_or(0);
        match (self.puzzle, self.order()) {
            (Puzzle::Cube(_) | Puzzle::Cut(_), _) => steps.min(3) + 1,
            // Their steps are small, so they go by the angle.
            (_, 12) => steps.div_ceil(3).clamp(1, 3) + 1,
            _ => 3,
        }
    }

    pub(crate) fn written(self) -> Move {
        if let Some(turn) = self.on_cube() {
            return turn.written();
        }
        let Some(vocabulary) = self.puzzle.vocabulary() else {
            let short = |steps: i32| (steps % 120) as i8;
            return self.as_pair().map_or(Move::slice(), |[top, bottom]| Move::pair(short(top), short(bottom)));
        };
        // Only the WCA's two steps are written with signs.
        let fits = |listed: &&NamedMove| {
            (listed.axis, listed.layers) == (self.axis.0, self.layers)
                && (listed.suffix != Suffix::Signs || self.amount.abs() == 2)
        };
        let mut names = vocabulary.moves.iter().filter(fits);
        let own = names.clone().find(|listed| listed.notations.contains(&self.notation));
        let listed = own.or(names.next()).expect("such a puzzle's turns are made from its listed moves");
        Move::listed(listed.name, listed.suffix, listed.direction * self.amount)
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
        self.puzzle.order(self.axis)
    }

    fn shortest(self) -> Option<Self> {
        if let Some(turn) = self.on_cube() {
            return turn.shortest().map(Self::from);
        }
        let nearest = |amount: i32| match amount.rem_euclid(self.order()) {
            clockwise if 2 * clockwise > self.order() => clockwise - self.order(),
            clockwise => clockwise,
        };
        let shortest = match self.as_pair() {
            Some([top, bottom]) => Self::pair(nearest(top), nearest(bottom)),
            None => self.with_amount(nearest(self.amount)),
        };
        (shortest.amount != 0).then_some(shortest)
    }

    fn undone(self) -> Self {
        Self { amount: -self.amount, bottom: -self.bottom, ..self }
    }

    fn joined(self, other: Self) -> Option<Self> {
        if let (Some(own), Some(other)) = (self.as_pair(), other.as_pair()) {
            return Some(Self::pair((own[0] + other[0]) % 12, (own[1] + other[1]) % 12));
        }
        (self.layers == other.layers).then(|| self.with_amount(self.amount + other.amount))
    }
}

impl From<CubeTurn> for Turn {
    fn from(turn: CubeTurn) -> Self {
        let layers = [*turn.layers().start() as u8, *turn.layers().end() as u8];
        Self::new(turn.size().into(), turn.axis_id(), layers, turn.quarters())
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
}
