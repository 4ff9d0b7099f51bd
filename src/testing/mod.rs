//! What the unit tests share.

pub(crate) mod fuzz;
mod readers;
pub(crate) mod sound;

use std::collections::HashMap;

use proptest::test_runner::{Config, RngSeed};

use crate::notation::Alg;
use crate::play::{Script, ScriptOptions};
use crate::puzzle::cube::{Cube, CubeSize, CubeTurn, Face, Lowercase};
use crate::puzzle::{Puzzle, State, Turn};

/// Property tests that try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1974), failure_persistence: None, ..Config::default() }
}

pub(crate) fn size(cubies: usize) -> CubeSize {
    CubeSize::new(cubies).unwrap()
}

pub(crate) fn turns(cubies: usize, moves: &str) -> Vec<CubeTurn> {
    CubeTurn::all_of(&moves.parse().unwrap(), size(cubies), Lowercase::Wide).unwrap()
}

pub(crate) fn cube_after(cubies: usize, moves: &str) -> Cube {
    Cube::solved(size(cubies)).after(&turns(cubies, moves))
}

pub(crate) fn pyraminx() -> Puzzle {
    "pyraminx".parse().unwrap()
}

pub(crate) fn pyraminx_after(moves: &str) -> State {
    after("pyraminx", moves)
}

pub(crate) fn after(puzzle: &str, moves: &str) -> State {
    let mut state = State::solved(puzzle.parse().unwrap());
    state.apply(&state.puzzle().parse_alg(moves).unwrap()).unwrap();
    state
}

/// How often the moves must be made to bring back the fresh puzzle, unless a slice is blocked on the way.
pub(crate) fn order_of(puzzle: Puzzle, moves: &Alg) -> Option<usize> {
    let (mut state, turns) = (State::solved(puzzle), Turn::all_of(moves, puzzle, Lowercase::Wide).unwrap());
    for order in 1.. {
        if state.first_blocked(&turns).is_some() {
            break;
        }
        state.turn_all(&turns);
        if state.is_fresh() {
            return Some(order);
        }
    }
    None
}

/// Checks that counts could be those of outcomes that are all as likely: chi-squared is under what
/// chance exceeds about once in 100,000 times.
pub(crate) fn assert_uniform<T: std::hash::Hash + Eq>(outcomes: impl Iterator<Item = T>, kinds: usize) {
    let mut counts: HashMap<T, f64> = HashMap::new();
    outcomes.for_each(|outcome| *counts.entry(outcome).or_default() += 1.0);
    let (expected, freedom) = (counts.values().sum::<f64>() / kinds as f64, (kinds - 1) as f64);
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    assert_eq!(counts.len(), kinds);
    assert!(chi_squared < freedom + 4.3 * (2.0 * freedom).sqrt() + 12.0, "{chi_squared} for {kinds} kinds");
}

pub(crate) fn state_after(cubies: usize, moves: &str) -> State {
    cube_after(cubies, moves).into()
}

/// The rows of tab-separated vectors, by the names in their first line.
pub(crate) fn rows_of(table: &'static str) -> impl Iterator<Item = HashMap<&'static str, &'static str>> {
    let names = table.lines().next().unwrap().split('\t');
    table.lines().skip(1).map(move |line| names.clone().zip(line.split('\t')).collect())
}

pub(crate) fn cube_showing(facelets: &str) -> Cube {
    Cube::from_colours(&facelets.chars().map(|letter| Face::from_letter(letter).unwrap()).collect::<Vec<_>>()).unwrap()
}

pub(crate) fn options(cubies: usize, moves: &str) -> ScriptOptions {
    ScriptOptions { start: state_after(cubies, ""), moves: moves.parse().unwrap(), ..ScriptOptions::default() }
}

pub(crate) fn script(cubies: usize, moves: &str) -> Script {
    Script::new(options(cubies, moves)).unwrap()
}
