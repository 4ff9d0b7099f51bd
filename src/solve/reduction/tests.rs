use super::orbit::{Orbit, is_odd};
use super::*;
use crate::Error;
use crate::puzzle::cube::{CubeTurn, Face};
use crate::scramble::{Random, random_moves};
use crate::testing::{cube_after, size, turns};

/// A random cube. Its wings at depth 1, 2, ... are odd where bit 0, 1, ... of the seed is set.
fn random_cube(n: usize, seed: u64) -> Cube {
    let mut cube = Cube::solved(size(n)).after(&random_moves(size(n), 100 * n, &mut Random::new(seed)));
    for depth in 1..n / 2 {
        if is_odd(&Orbit::wings(size(n), depth).wing_homes(&cube)) != (seed >> (depth - 1) & 1 == 1) {
            cube.turn(CubeTurn::new(size(n), Face::F, depth..=depth, 1));
        }
    }
    let orientation = Rotation::all().nth(seed as usize * 7 % 24).unwrap();
    cube.after(&orientation.turns(size(n)))
}

fn solution(cube: &Cube) -> Solution {
    let solution = solve(cube, &Cancel::default()).unwrap();
    assert!(cube.clone().after(&solution.cube_turns()).is_solved(), "{cube}");
    solution
}

fn mean_length(n: usize, seeds: impl ExactSizeIterator<Item = u64>) -> usize {
    let count = seeds.len();
    seeds.map(|seed| solution(&random_cube(n, seed)).len()).sum::<usize>().div_ceil(count)
}

fn stage_names(solution: &Solution) -> Vec<&str> {
    solution.stages.iter().map(|stage| stage.name).collect()
}

#[test]
fn a_4x4_takes_under_50_moves_of_outer_blocks() {
    let solutions: Vec<_> = (0..10).map(|seed| solution(&random_cube(4, seed))).collect();
    assert!(solutions.iter().map(Solution::len).sum::<usize>() < 10 * 50);
    for solution in solutions {
        assert_eq!(stage_names(&solution), ["reduction", "3x3"]);
        // Competition scrambles allow no others.
        assert!(solution.cube_turns().iter().all(|turn| turn.layers().contains(&0) != turn.layers().contains(&3)));
        assert_eq!(simplify(solution.cube_turns()), solution.cube_turns());
    }
}

#[test]
fn sizes_5_to_7_are_short_with_every_parity() {
    for (n, bound) in [(5, 200), (6, 340), (7, 500)] {
        let mean = mean_length(n, [0, 1, 2, 3].into_iter());
        assert!(mean <= bound, "{n}: {mean}");
    }
}

#[test]
fn larger_cubes_take_under_three_moves_for_each_sticker() {
    for n in [8, 9, 10, 11, 12, 33] {
        let mean = mean_length(n, [0b01101, 0b10010].into_iter());
        assert!(mean < 3 * 6 * n * n, "{n}: {mean}");
    }
}

#[test]
fn each_stage_does_what_it_is_named_for() {
    let mut cube = random_cube(6, 5);
    let solution = solution(&cube);
    assert_eq!(stage_names(&solution), ["centres", "edges", "3x3"]);
    let agrees = |cube: &Cube, at: Facelet| {
        let inner = |line: usize| if line.is_multiple_of(5) { line } else { 1 };
        cube.colour(at) == cube.colour(Facelet { row: inner(at.row), column: inner(at.column), ..at })
    };
    let is_centre = |at: &Facelet| at.cubie(size(6)).faces(size(6)).count() == 1;
    solution.stages[0].turns().into_iter().for_each(|turn| cube.turn(turn.on_cube().unwrap()));
    assert!(Facelet::all(size(6)).filter(is_centre).all(|at| agrees(&cube, at)));
    solution.stages[1].turns().into_iter().for_each(|turn| cube.turn(turn.on_cube().unwrap()));
    assert!(Facelet::all(size(6)).all(|at| agrees(&cube, at)));
}

#[test]
fn equal_cubes_get_equal_solutions() {
    for n in [4, 6] {
        let turned = random_cube(n, 9);
        let read = Cube::from_colours(&turned.colours().collect::<Vec<_>>()).unwrap();
        assert!(Facelet::all(size(n)).any(|at| read.home(at) != turned.home(at)));
        assert_eq!(solution(&read).turns(), solution(&turned).turns());
    }
}

#[test]
fn a_few_turns_are_undone_in_as_few() {
    for (n, moves) in [
        (4, "2R"),
        (4, "Rw U Fw' 2D2 L x"),
        (5, "3R"),
        (5, "Rw 2U' F 3Lw2 D y"),
        (7, "2-3R U 3Fw' 4D2 Lw B2"),
        (20, "7Rw 3U F' 4-9L2 10Dw"),
        (128, "64Rw 17U' 5-90F2"),
    ] {
        let solution = solution(&cube_after(n, moves));
        assert!(solution.len() <= moves.split(' ').count(), "{n}: {solution}");
    }
}

#[test]
fn a_reduced_cube_needs_only_the_3x3_stage() {
    for n in [4, 5, 8] {
        assert_eq!(stage_names(&solution(&cube_after(n, "R U2 F' L D B2 R' U F2 D' L2 B U' R2 z"))), ["3x3"]);
    }
}

#[test]
fn a_few_stray_pieces_get_a_short_answer() {
    let flipped_edge = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
    for n in [4, 5, 6, 9] {
        for (moves, bound) in [("[2R, U 2L' U']", 10), ("F [2U, R U R'] F'", 12), (flipped_edge, 15)] {
            let solution = solution(&cube_after(n, moves));
            assert!(solution.len() <= bound, "{n}, {moves}: {solution}");
        }
    }
}

/// They look reduced, but no 3x3 has a lone flipped edge or a lone swap.
#[test]
fn both_parities_of_even_cubes_are_mended() {
    for n in [4, 6, 8] {
        let flip = "r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2".to_owned();
        let swap = "r2 U2 r2 U2 u2 r2 u2".to_owned();
        for moves in [format!("{flip} R U {swap} F' D"), flip, swap] {
            let blocks =
                [('r', 'R'), ('l', 'L'), ('u', 'U')].map(|(slice, face)| (slice, format!("2-{}{face}", n / 2)));
            let cube = cube_after(n, &blocks.iter().fold(moves, |moves, (slice, block)| moves.replace(*slice, block)));
            assert!(skeleton(&cube).unwrap().check_solvable().is_err());
            let solution = solution(&cube);
            assert!(solution.len() <= 20 * n, "{n}: {solution}");
        }
    }
}

#[test]
fn every_solver_stops_when_cancelled() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert!(matches!(shortcut::find(&random_cube(5, 0), &cancel), Err(Error::Cancelled)));
    assert!(matches!(retrace::find(&cube_after(5, "2R U"), &cancel), Err(Error::Cancelled)));
    assert!(matches!(four::reduce(&random_cube(4, 0), &cancel), Err(Error::Cancelled)));
    assert!(matches!(big::reduce(&random_cube(5, 0), &cancel), Err(Error::Cancelled)));
    // A cancelled computation of the tables leaves nothing behind.
    solution(&random_cube(4, 0));
}

/// A cube after turns of single layers, no two of one layer in a row.
fn after_single_layers(n: usize, count: usize, seed: u64) -> Cube {
    let mut random = Random::new(seed);
    let mut turns = Vec::new();
    while turns.len() < count {
        let (face, depth, quarters) = (Face::ALL[random.below(3)], random.below(n), 1 + random.below(3));
        turns = simplify([turns, vec![CubeTurn::new(size(n), face, depth..=depth, quarters as i32)]].concat());
    }
    Cube::solved(size(n)).after(&turns)
}

#[test]
fn ten_single_layers_are_undone_in_at_most_30_moves_nine_times_in_ten() {
    assert!(solution(&cube_after(7, "F2 3L 2R2 2F 3L'")).len() <= 5);
    let cubes = [4, 5, 6, 7, 9, 12].into_iter().flat_map(|n| (0..5).map(move |seed| after_single_layers(n, 10, seed)));
    let short = cubes.filter(|cube| solution(&cube.clone().after(&turns(cube.size().get(), "x y"))).len() <= 30);
    assert!(short.count() >= 27);
}
