//! What the unit tests share.

pub(crate) mod fuzz;
mod readers;
pub(crate) mod sound;

use std::collections::HashMap;

use proptest::test_runner::{Config, RngSeed};

use crate::play::{Script, ScriptOptions};
use crate::puzzle::cube::{Cube, CubeSize, CubeTurn, Face, Lowercase};
use crate::puzzle::{Puzzle, State};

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
    let mut state = State::solved(pyraminx());
    state.apply(&pyraminx().parse_alg(moves).unwrap()).unwrap();
    state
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
