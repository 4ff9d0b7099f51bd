//! The ways in which cubers count moves.

use std::fmt;

use super::{Puzzle, Turn, Turning};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metrics {
    /// Half turns: an outer block is one move, and an inner slice two.
    pub htm: usize,
    /// Quarter turns: the same, for each step of the shorter way round.
    pub qtm: usize,
    /// Slice turns: all but rotations.
    pub stm: usize,
    /// Executed turns: all.
    pub etm: usize,
}

impl Metrics {
    pub(crate) fn of(turns: &[Turn]) -> Self {
        let mut metrics = Self { etm: turns.len(), ..Self::default() };
        for turn in turns.iter().filter(|turn| !turn.is_whole()) {
            let (puzzle, layers) = (turn.puzzle(), turn.layers());
            let is_inner = *layers.start() > 0 && *layers.end() < puzzle.layer_count() - 1;
            let blocks = if is_inner && matches!(puzzle, Puzzle::Cube(_) | Puzzle::Cut(_)) { 2 } else { 1 };
            let parts = turn.shortest().into_iter().flat_map(Turn::parts);
            metrics.htm += blocks;
            metrics.qtm += blocks * parts.map(|part| part.amount().unsigned_abs() as usize).sum::<usize>();
            metrics.stm += 1;
        }
        metrics
    }
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} HTM, {} QTM, {} STM, {} ETM", self.htm, self.qtm, self.stm, self.etm)
    }
}
