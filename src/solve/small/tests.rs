use std::collections::HashSet;

use super::graph::Effort;
use super::three::Search;
use crate::puzzle::cube::{Cube, CubeTurn, Face, Rotation};
use crate::scramble::{Random, random_moves};
use crate::solve::{Solution, SolveOptions};
use crate::testing::{cube_after, cube_showing, size, turns};
use crate::{Cancel, Error, Result};

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

fn within(max_moves: Option<usize>, cube: &Cube) -> Result<Solution> {
    crate::solve(cube, &SolveOptions { max_moves, ..SolveOptions::default() })
}

/// The length of the solution, once the model has confirmed it.
fn length(max_moves: Option<usize>, cube: &Cube) -> usize {
    let solution = within(max_moves, cube).unwrap();
    assert!(cube.clone().after(&turns(cube.size().get(), &solution.to_string())).is_solved(), "{cube}");
    solution.len()
}

fn vectors() -> impl Iterator<Item = Cube> {
    include_str!("../../../tests/vectors/states-3x3.txt").lines().map(cube_showing)
}

fn scrambled(n: usize, moves: usize, seed: u64) -> Cube {
    Cube::solved(size(n)).after(&random_moves(size(n), moves, &mut Random::new(seed)))
}

/// The states at each distance from solved, by a plain breadth-first search on stickers.
fn by_distance(n: usize, faces: &[Face], farthest: usize) -> Vec<Vec<Cube>> {
    let moves: Vec<_> =
        faces.iter().flat_map(|&face| (1..4).map(move |by| CubeTurn::outer(size(n), face, by))).collect();
    let mut layers = vec![vec![Cube::solved(size(n))]];
    let mut seen = HashSet::from([layers[0][0].to_string()]);
    for distance in 0..farthest {
        let reached = layers[distance].iter().flat_map(|cube| moves.iter().map(|&turn| cube.clone().after(&[turn])));
        layers.push(reached.filter(|cube| seen.insert(cube.to_string())).collect());
    }
    layers
}

#[test]
fn every_vector_is_solved_in_twenty_moves() {
    assert_eq!(vectors().filter(|cube| length(Some(20), cube) <= 20).count(), 200);
}

#[test]
fn without_a_limit_solutions_are_shortened_and_repeatable() {
    let lengths: Vec<_> = vectors().take(20).map(|cube| length(None, &cube)).collect();
    assert!(lengths.iter().all(|&length| length <= 21) && lengths.iter().sum::<usize>() <= 20 * 20, "{lengths:?}");
    let cube = scrambled(3, 30, 1);
    assert_eq!(within(None, &cube).unwrap().to_string(), within(None, &cube).unwrap().to_string());
}

#[test]
fn any_orientation_and_moved_centres_are_taken() {
    for (rotation, seed) in Rotation::all().zip(0..) {
        assert!(
            length(Some(21), &scrambled(3, 30, seed).after(&turns(3, "M E")).after(&rotation.turns(size(3)))) <= 21
        );
        assert!(length(None, &scrambled(2, 30, seed).after(&turns(2, "L D")).after(&rotation.turns(size(2)))) <= 11);
        assert_eq!(length(None, &Cube::solved(size(3)).after(&rotation.turns(size(3)))), 0);
    }
}

#[test]
fn near_states_get_their_true_distance() {
    // The counts are the published ones for the half-turn metric.
    for (n, faces, counts) in
        [(2, &Face::ALL[..3], &[1, 9, 54, 321, 1847, 9992][..]), (3, &Face::ALL[..], &[1, 18, 243, 3240])]
    {
        let layers = by_distance(n, faces, counts.len() - 1);
        assert_eq!(layers.iter().map(Vec::len).collect::<Vec<_>>(), counts);
        for (distance, layer) in layers.iter().enumerate() {
            assert!(layer.iter().step_by(7).all(|cube| length(None, cube) == distance), "{n}x{n} at {distance}");
        }
    }
}

#[test]
fn a_short_scramble_is_never_outdone() {
    for seed in 0..300 {
        let moves = 4 + seed as usize % 8;
        assert!(length(None, &scrambled(2, moves, seed)) <= moves);
        assert!(length(Some(if moves <= 7 { 21 } else { moves }), &scrambled(3, moves, seed)) <= moves);
    }
    // These stay within the second phase's group, or leave it only briefly.
    for (moves, fewest) in [("M2 E2 S2", 6), ("(R2 U2)3", 6), ("R L U2 R' L'", 5), ("R U R' U R U2 R'", 7)] {
        assert_eq!(length(None, &cube_after(3, moves)), fewest, "{moves}");
    }
}

#[test]
fn a_limit_that_cannot_be_met_says_so() {
    for (cube, limit) in [(cube_after(3, "R U F"), 2), (cube_after(3, SUPERFLIP), 11), (cube_after(2, "R U"), 0)] {
        let message = within(Some(limit), &cube).unwrap_err().to_string();
        assert_eq!(message, format!("this cube has no solution of {limit} or fewer moves"));
    }
    assert!(
        within(Some(99), &cube_after(4, "R")).unwrap_err().to_string().contains("a 2x2, a 3x3, a pyraminx or a skewb")
    );
    assert_eq!(length(Some(usize::MAX), &cube_after(2, "R")) + length(Some(usize::MAX), &cube_after(3, "R")), 2);
}

#[test]
fn the_superflip_is_solved_and_too_little_effort_is_reported() {
    let superflip = cube_after(3, SUPERFLIP);
    assert!((20..=21).contains(&length(None, &superflip)));
    let effort = Effort { left: 100_000, cancel: &Cancel::default() };
    let error = Search::new(19, 0, &|_| true).run(&superflip, effort).unwrap_err();
    assert!(error.to_string().starts_with("the search gave up"), "{error}");
}

#[test]
fn a_search_can_be_cancelled() {
    let options = SolveOptions { max_moves: Some(19), ..SolveOptions::default() };
    std::thread::scope(|scope| {
        let search = scope.spawn(|| crate::solve(&cube_after(3, SUPERFLIP), &options));
        options.cancel.cancel();
        assert!(matches!(search.join().unwrap(), Err(Error::Cancelled)));
    });
    assert!(matches!(crate::solve(&scrambled(2, 20, 0), &options), Err(Error::Cancelled)));
}
