//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::play::{Play, PlayOptions};
use crate::puzzle::cube::{Cube, CubeSize, Face, Lowercase, Turn};

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1974), failure_persistence: None, ..Config::default() }
}

pub fn size(cubies: usize) -> CubeSize {
    CubeSize::new(cubies).unwrap()
}

pub fn turns(cubies: usize, moves: &str) -> Vec<Turn> {
    Turn::all_of(&moves.parse().unwrap(), size(cubies), Lowercase::Wide).unwrap()
}

pub fn cube_after(cubies: usize, moves: &str) -> Cube {
    Cube::solved(size(cubies)).after(&turns(cubies, moves))
}

pub fn cube_showing(facelets: &str) -> Cube {
    Cube::from_colours(&facelets.chars().map(|letter| Face::from_letter(letter).unwrap()).collect::<Vec<_>>()).unwrap()
}

pub fn options(cubies: usize, moves: &str) -> PlayOptions {
    PlayOptions { cube: Cube::solved(size(cubies)), moves: moves.parse().unwrap(), ..PlayOptions::default() }
}

pub fn play(cubies: usize, moves: &str) -> Play {
    Play::new(options(cubies, moves)).unwrap()
}
