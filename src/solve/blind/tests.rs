use std::collections::HashSet;

use super::*;
use crate::puzzle::Turn;
use crate::scramble::{Random, random_moves};
use crate::solve::SolveOptions;
use crate::testing::{cube_after, size};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

/// The solution, which is found from the stickers alone and checked here.
fn solved(cube: &Cube, method: Method) -> Solution {
    let read = cube.to_string().parse().unwrap();
    let solution = crate::solve::solve(&read, &SolveOptions { method, ..SolveOptions::default() }).unwrap();
    assert!(cube.clone().after(&solution.cube_turns()).is_solved());
    solution
}

/// Scrambled far enough to be random, with both parities, and held any way up.
fn random_cubes(n: usize, count: usize) -> impl Iterator<Item = Cube> {
    let mut random = Random::new(n as u64);
    (0..count).map(move |index| {
        let orientation = Rotation::all().nth(index % 24).unwrap().turns(size(n));
        Cube::solved(size(n)).after(&random_moves(size(n), 150, &mut random)).after(&orientation)
    })
}

fn parities(solution: &Solution) -> Vec<bool> {
    solution.stages.iter().map(|stage| stage.memo.replace(' ', "").len() % 2 == 1).collect()
}

fn comments(solution: &Solution) -> Vec<&str> {
    solution.stages.iter().flat_map(|stage| &stage.instructions).map(|line| line.comment.as_str()).collect()
}

#[test]
fn the_vectors_are_solved_within_the_mean_length() {
    for (method, most) in [(Method::Blind, 250), (Method::OldPochmann, 390)] {
        let states = include_str!("../../../tests/vectors/states-3x3.txt").lines();
        let lengths: Vec<_> = states.map(|state| solved(&state.parse().unwrap(), method).len()).collect();
        let mean = lengths.iter().sum::<usize>() / lengths.len();
        assert!(lengths.len() == 200 && mean <= most, "{mean}");
    }
}

#[test]
fn every_parity_is_solved_in_any_orientation() {
    for (n, method, combinations, most) in [
        (2, Method::Blind, 2, 150),
        (3, Method::Blind, 2, 250),
        (3, Method::OldPochmann, 2, 390),
        (4, Method::Blind, 8, 540),
    ] {
        let solutions: Vec<_> = random_cubes(n, 120).map(|cube| solved(&cube, method)).collect();
        assert_eq!(solutions.iter().map(parities).collect::<HashSet<_>>().len(), combinations);
        let mean = solutions.iter().map(Solution::len).sum::<usize>() / solutions.len();
        assert!(mean <= most, "{mean}");
    }
}

#[test]
fn each_shot_moves_the_highlighted_buffer_sticker_to_its_letter() {
    for (n, method) in [(2, Method::Blind), (3, Method::Blind), (3, Method::OldPochmann), (4, Method::Blind)] {
        for mut cube in random_cubes(n, 12) {
            let goal = goal(&cube);
            for line in solved(&cube, method).stages.iter().flat_map(|stage| &stage.instructions) {
                let before = cube.clone();
                cube.turn_all(&line.turns().filter_map(Turn::on_cube).collect::<Vec<_>>());
                let [buffer, target] = line.highlights[..] else { continue };
                let [buffer, target] = [buffer, target].map(|place| Facelet::of_id(place, cube.size()));
                assert_eq!(cube.home(buffer), before.home(target), "{}", line.comment);
                if !line.comment.contains("cycle break") {
                    let face = goal.face(before.colour(buffer));
                    assert_eq!(line.comment.chars().nth(3), Some(face.letter()), "{}", line.comment);
                }
            }
        }
    }
}

#[test]
fn the_memo_of_a_t_perm_is_as_traced_by_hand() {
    // It exchanges UR with UL, and UBR with UFR. The corners' buffer is neither.
    let solution = solved(&cube_after(3, T_PERM), Method::OldPochmann);
    assert_eq!(comments(&solution), ["D (UL)", "parity", "C (UFR), cycle break", "B (UBR)", "C (UFR)"]);
    let memos: Vec<_> = solution.stages.iter().map(|stage| (stage.name, stage.memo.as_str())).collect();
    assert_eq!(memos, [("edges", "D"), ("corners", "CB C")]);
    assert_eq!(crate::puzzle::spell(&solution.stages[1].instructions[1].parts[0].turns), "R D'");
}

#[test]
fn pieces_turned_in_place_take_two_shots() {
    // The first flips UF and UB; the second twists UFR and UBR.
    let flipped = solved(&cube_after(3, "(M' U)2 M' U2 (M U)2 M U2"), Method::Blind);
    assert_eq!(comments(&flipped)[..2], ["A (UB), cycle break: flipped in place", "Q (BU)"]);
    assert_eq!(comments(&flipped)[2..], ["C (UF), cycle break: flipped in place", "I (FU), now at S (BD)"]);
    let twisted = solved(&cube_after(3, "[(R' D' R D)2, U]"), Method::Blind);
    assert_eq!(
        comments(&twisted).iter().map(|line| line.contains("twisted")).collect::<Vec<_>>(),
        [true, false, true, false]
    );
}

#[test]
fn a_nearly_solved_cube_is_finished_the_way_it_is_held() {
    let orientation = |moves: &str| solved(&cube_after(4, &format!("{moves} {T_PERM}")), Method::Blind).to_string();
    assert_eq!(orientation("z2 y"), orientation(""));
}

#[test]
fn stickers_are_named_face_first() {
    let names = |kind, n, letters: &str| {
        letters.chars().map(|letter| Spots::new(kind, size(n)).name(spot(letter))).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(Kind::Corners, 3, "AP"), "UBL RDF");
    assert_eq!(names(Kind::Wings, 4, "ABCDISU"), "UBr URf UFl ULb FUr BDr DFr");
    assert_eq!(names(Kind::Centres, 4, "AC"), "Ubl Ufr");
}

#[test]
fn the_memo_is_in_ones_own_letters() {
    let letters = "αβγδ εζηθ ικλμ νξοπ ρστυ φχψω".parse().unwrap();
    let solution = solve(&cube_after(3, T_PERM), Method::OldPochmann, &letters).unwrap();
    assert_eq!((solution.stages[1].memo.as_str(), comments(&solution)[0]), ("γβ γ", "δ (UL)"));
}

#[test]
fn other_sizes_are_pointed_to_short() {
    let error = solve(&cube_after(5, "R"), Method::Blind, &Letters::default()).unwrap_err();
    assert!(error.to_string().contains("`short` solves a 5x5"));
}
