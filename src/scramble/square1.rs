//! Scrambles of the Square-1.

use super::Random;
use crate::puzzle::square1::{Square1State, is_corner};
use crate::puzzle::{Turn, Turning, reversal};
use crate::solve::square1;
use crate::{Cancel, Result};

/// One slice more makes at least the eleven pairs and slices that the WCA asks for.
const TOO_FEW_SLICES: usize = 5;

pub(super) fn scramble(random: &mut Random, cancel: &Cancel) -> Result<Vec<Turn>> {
    loop {
        let state = random_state(random);
        if !square1::is_within(&state, TOO_FEW_SLICES, cancel)? {
            let turns = reversal(&square1::solve(&state, cancel)?.turns());
            return Ok(turns
                .into_iter()
                .map(|turn| if turn.as_pair().is_some() { turn } else { Turn::SLICE })
                .collect());
        }
    }
}

/// Any state that can be sliced, each as likely as the others: the pieces in any order, until one
/// has no corner across the cut or between the layers.
pub(super) fn random_state(random: &mut Random) -> Square1State {
    loop {
        let pieces = random.shuffled((0..16).collect());
        let slots: Vec<u8> =
            pieces.into_iter().flat_map(|piece| vec![piece; 1 + usize::from(is_corner(piece))]).collect();
        if [6, 12, 18].iter().all(|&cut| slots[cut - 1] != slots[cut]) {
            let layers = [0, 12].map(|first| std::array::from_fn(|slot| slots[first + slot]));
            return Square1State { layers, is_flipped: random.below(2) == 1 };
        }
    }
}

/// Pairs that free the slice, and slices, by turns.
pub(super) fn random_moves(length: usize, random: &mut Random) -> Vec<Turn> {
    let (mut state, mut turns) = (Square1State::SOLVED, Vec::new());
    while turns.len() < length {
        let pair = [0, 1].map(|layer| {
            let free: Vec<i32> = state.free_turns(layer).collect();
            free[random.below(free.len())]
        });
        if let Some(turn) = Turn::pair(pair[0], pair[1]).shortest() {
            state = state.turned(pair).sliced();
            turns.extend([turn, Turn::SLICE]);
        }
    }
    turns.truncate(length);
    turns
}
