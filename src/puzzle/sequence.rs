//! Sequences of turns: inverting, shortening and printing them.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

use crate::puzzle::AxisId;

/// How far back along one axis a turn looks for a partner. It keeps the work linear.
const REACH: usize = 512;

/// What a sequence needs of its turns: those of any puzzle, or the cube's own, which its solvers use.
pub(crate) trait Turning: Copy + Display {
    fn axis_id(self) -> AxisId;

    /// The layers that move, counted along the axis.
    fn layers(self) -> RangeInclusive<usize>;

    /// Clockwise steps, seen from where the axis points.
    fn amount(self) -> i32;

    fn with_amount(self, amount: i32) -> Self;

    /// How many steps make a full circle.
    fn order(self) -> i32;

    /// The shortest turn with the same effect; none for a full circle.
    fn shortest(self) -> Option<Self>;

    fn undone(self) -> Self {
        self.with_amount(-self.amount())
    }

    /// It and another turn of its axis as one, if they can be written so.
    fn joined(self, other: Self) -> Option<Self> {
        (self.layers() == other.layers()).then(|| self.with_amount(self.amount() + other.amount()))
    }
}

/// The turns as flat moves, with a space between each two.
pub(crate) fn spell<T: Turning>(turns: &[T]) -> String {
    let mut text = String::new();
    for turn in turns {
        let space = if text.is_empty() { "" } else { " " };
        let _ = write!(text, "{space}{turn}");
    }
    text
}

pub(crate) fn inverse<T: Turning>(turns: &[T]) -> Vec<T> {
    turns.iter().rev().map(|turn| turn.undone()).collect()
}

/// Undoes `turns`, without their redundant moves.
pub(crate) fn reversal<T: Turning>(turns: &[T]) -> Vec<T> {
    simplify(inverse(turns))
}

/// Merges and cancels turns of the same layers, also across other turns of their axis.
pub(crate) fn simplify<T: Turning>(turns: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept: Vec<T> = Vec::new();
    for turn in turns {
        let on_its_axis = kept.iter().rev().take(REACH).take_while(|old| old.axis_id() == turn.axis_id()).count();
        let run = kept.len() - on_its_axis;
        match (run..kept.len()).find_map(|index| Some((index, turn.joined(kept[index])?))) {
            Some((index, joined)) => match joined.shortest() {
                Some(merged) => kept[index] = merged,
                None => drop(kept.remove(index)),
            },
            None => kept.extend(turn.shortest()),
        }
        if moves_nothing(&kept[run..], turn.order()) {
            kept.truncate(run);
        }
    }
    kept
}

/// Whether turns of one axis, such as `R 2R Rw'`, leave every layer as it was.
fn moves_nothing<T: Turning>(run: &[T], order: i32) -> bool {
    // A layer can differ from its neighbour only where some turn's range ends.
    let mut ends = run.iter().flat_map(|turn| [*turn.layers().start(), turn.layers().end() + 1]);
    ends.all(|layer| {
        let moving = run.iter().filter(|turn| turn.layers().contains(&layer));
        moving.map(|turn| turn.amount()).sum::<i32>() % order == 0
    })
}
