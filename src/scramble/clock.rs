//! Scrambles of the Clock.

use super::Random;
use crate::puzzle::{Puzzle, State, Turn, Turning};
use crate::solve::clock_distance;

/// Each state comes from just one choice of hours for these.
const PATTERN: &str = "UR1+ DR1+ DL1+ UL1+ U1+ R1+ D1+ L1+ ALL1+ y2 U1+ R1+ D1+ L1+ ALL1+";

/// A uniformly random state that takes two moves or more.
pub(super) fn scramble(random: &mut Random) -> Vec<Turn> {
    loop {
        let any_hours = |turn: Turn| if turn.is_whole() { turn } else { turn.with_amount(random.below(12) as i32 - 5) };
        let turns: Vec<Turn> = Turn::spelt(Puzzle::Clock, PATTERN).into_iter().map(any_hours).collect();
        if matches!(State::solved(Puzzle::Clock).after(&turns), State::Clock(state) if clock_distance(&state) >= 2) {
            return turns;
        }
    }
}

/// None merges with or cancels a neighbour.
pub(super) fn random_moves(length: usize, random: &mut Random) -> Vec<Turn> {
    let (moves, mut turns) = (Turn::spelt(Puzzle::Clock, PATTERN), Vec::new());
    while turns.len() < length {
        let turn = moves[random.below(10)];
        if turns.last().is_none_or(|last: &Turn| last.layers() != turn.layers()) {
            turns.extend(turn.with_amount(1 + random.below(turn.order() as usize - 1) as i32).shortest());
        }
    }
    turns
}
