//! Scrambles of plane-cut puzzles.

use super::Random;
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::{Turn, Turning, reversal};
use crate::solve::cut::DistanceTable;

/// A uniformly random state that is far enough from solved, by moves of one length, then its tips.
pub(super) fn scramble(puzzle: CutPuzzle, random: &mut Random) -> Vec<Turn> {
    let (table, rules) = (DistanceTable::of(puzzle), &puzzle.description().solving);
    loop {
        let index = random.below(table.size());
        let twist = |tip: &Turn| tip.with_amount(random.below(tip.order() as usize) as i32).shortest();
        let tips: Vec<Turn> = table.tips.iter().filter_map(twist).collect();
        let is_far_enough = table.distance(index).is_some_and(|distance| distance + tips.len() >= rules.least_distance);
        if is_far_enough && let Some(solution) = table.solution_of_length(index, rules.scramble_length) {
            return [reversal(&solution), tips].concat();
        }
    }
}

/// The moves of scrambles, tips among them. None merges with or cancels a neighbour.
pub(super) fn random_moves(puzzle: CutPuzzle, length: usize, random: &mut Random) -> Vec<Turn> {
    let rules = &puzzle.description().solving;
    let moves: Vec<Turn> = Turn::listed(puzzle, rules.moves).chain(Turn::listed(puzzle, rules.tips)).collect();
    let mut turns: Vec<Turn> = Vec::with_capacity(length);
    while turns.len() < length {
        let turn = moves[random.below(moves.len())];
        let amount = 1 + random.below(turn.order() as usize - 1) as i32;
        if turns.last().is_none_or(|last| last.axis_id() != turn.axis_id()) {
            turns.extend(turn.with_amount(amount).shortest());
        }
    }
    turns
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::puzzle::{State, StickerId, simplify, spell};
    use crate::testing::pyraminx;

    fn scrambles(count: u64) -> impl Iterator<Item = Vec<Turn>> {
        (0..count).map(|index| scramble(CutPuzzle::named("pyraminx").unwrap(), &mut Random::stream(7, index)))
    }

    #[test]
    fn a_scramble_is_eleven_moves_then_the_tips_in_order_and_never_easy() {
        for turns in scrambles(2000) {
            let letters = spell(&turns).replace([' ', '\''], "");
            let (moves, tips) = letters.split_at(11);
            assert!(moves.chars().all(|c| "ULRB".contains(c)), "{letters}");
            assert_eq!("ulrb".chars().filter(|&tip| tips.contains(tip)).collect::<String>(), tips);
            assert_eq!(simplify(turns.clone()), turns);
            assert!(State::solved(pyraminx()).after(&turns).solve(&Default::default()).unwrap().len() >= 6);
        }
    }

    /// Each of the 12 stickers of edges, and of the 3 of a tip or a centre, is as likely at a place as any other.
    #[test]
    fn states_are_uniform() {
        let states: Vec<State> = scrambles(6000).map(|turns| State::solved(pyraminx()).after(&turns)).collect();
        for place in pyraminx().stickers() {
            let mut counts: HashMap<StickerId, f64> = HashMap::new();
            states.iter().for_each(|state| *counts.entry(state.home(place)).or_default() += 1.0);
            let expected = 6000.0 / counts.len() as f64;
            let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
            // What chance exceeds once in 10,000 times, with 2 and 11 degrees of freedom.
            assert!(matches!((counts.len(), chi_squared), (3, ..18.5) | (12, ..37.4)), "{place:?}: {counts:?}");
        }
    }

    /// Users keep seeds, so this must never change.
    #[test]
    fn a_seed_is_pinned_to_its_states() {
        let states = scrambles(2).map(|turns| State::solved(pyraminx()).after(&turns).to_string());
        assert_eq!(
            states.collect::<Vec<_>>(),
            ["FLFDLDRDDRRFLLLFRDRRDDDLFDFFLFRRFLRL", "FDRFLLRRRLDLFLLDLDRLFLRDDFDFFDFFRRRD"]
        );
        assert_eq!(
            spell(&random_moves(CutPuzzle::named("pyraminx").unwrap(), 8, &mut Random::new(7))),
            "B' r B l r' b' L U'"
        );
    }
}
