use std::collections::{HashMap, HashSet};

use super::pieces::*;
use super::*;
use crate::puzzle::cube::Rotation;
use crate::testing::cube_after;

fn after(moves: &str) -> HeldCube {
    HeldCube::SOLVED.after(Moves::read(moves).turns())
}

/// Every cube that `generators` reach and `goal` tells apart.
fn all_reached(generators: &[&str], goal: &Goal) -> Vec<HeldCube> {
    let generators: Vec<_> = generators.iter().map(|moves| Moves::read(moves)).collect();
    let (mut all, mut seen) = (vec![HeldCube::SOLVED], HashSet::from([goal.pattern(&HeldCube::SOLVED)]));
    let mut next = 0;
    while let Some(&cube) = all.get(next) {
        let further = generators.iter().map(|moves| cube.after(moves.turns()));
        all.extend(further.filter(|cube| seen.insert(goal.pattern(cube))));
        next += 1;
    }
    all
}

/// Every state is a case under some turn of the top, or needs only that turn. Nothing else is spoilt.
fn assert_complete(set: &CaseSet, generators: &[&str], [states, cases]: [usize; 2], kept: &Goal) {
    let all = all_reached(generators, set.goal());
    assert_eq!((all.len(), set.cases().len()), (states, cases));
    let mut met = HashSet::new();
    for cube in all {
        if let Some(found) = set.recognise(&cube) {
            let end = found.applied_to(cube);
            assert!(set.goal().is_met(&end) && kept.is_met(&end), "{}", found.case.name);
            assert_eq!(end.hold(), Rotation::IDENTITY, "{}", found.case.name);
            met.insert(found.case.name);
        } else {
            assert!(Moves::of_top().iter().any(|turn| set.goal().is_met(&cube.after(turn.turns()))), "{cube:?}");
        }
    }
    let missed: Vec<_> = set.cases().iter().map(|case| case.name).filter(|name| !met.contains(name)).collect();
    assert_eq!(missed, [""; 0]);
}

const LAST_LAYER: [&str; 4] = ["U", "R U R' U R U2 R'", "F R U R' U' F'", "U R U' L' U R' U' L"];
const CENTRES: &str = "U F";

#[test]
fn every_case_of_each_set_is_known_and_solved_under_every_turn_of_the_top() {
    let two_layers = Goal::solved(&[CROSS, BOTTOM_CORNERS, MIDDLE_EDGES, CENTRES]);
    // A corner lies 15 ways and an edge 10; 3^3 twists and 2^3 flips; 4!^2 / 2 orders; 4! orders and 3^3 twists.
    let other_slots = Goal::solved(&[CROSS, "DFL DBR DBL FL BR BL", CENTRES]);
    assert_complete(&F2L, &["U", "R U R'", "F' U F"], [150, 41], &other_slots);
    assert_complete(&OLL, &LAST_LAYER, [216, 57], &two_layers);
    let swaps = ["U", "R U R' U' R' F R2 U' R' U' R U R' F'", "R U' R U R U R U' R' U' R2"];
    assert_complete(&PLL, &swaps, [288, 21], &two_layers.and_oriented(&[TOP_EDGES, TOP_CORNERS]));
    assert_complete(&CMLL, &LAST_LAYER, [648, 42], &Goal::solved(&[LEFT_BLOCK, RIGHT_BLOCK]));
}

#[test]
fn cases_have_the_names_that_other_algorithms_for_them_have() {
    let name = |set: &CaseSet, moves: &str| {
        let case = HeldCube::SOLVED.after(&crate::puzzle::inverse(Moves::read(moves).turns()));
        set.recognise(&case).unwrap().case.name
    };
    for (set, moves, expected) in [
        (&OLL, "R' U2 R U R' U R", "OLL 27"),
        (&OLL, "F (R U R' U')3 F'", "OLL 21"),
        (&OLL, "R2 D R' U2 R D' R' U2 R'", "OLL 23"),
        (&OLL, "R U' R2 D' r U' r' D R2 U R'", "OLL 1"),
        (&OLL, "M R U R' U R U2 R' U M'", "OLL 11"),
        (&OLL, "l' U' l L' U' L U l' U l", "OLL 15"),
        (&OLL, "f R U R' U' f'", "OLL 44"),
        (&OLL, "f' L' U' L U f", "OLL 43"),
        (&F2L, "F2 L' U' L U F2", "F2L 5"),
        (&F2L, "r' U2 R2 U R2 U r", "F2L 8"),
        (&F2L, "F R U R' U' F' R U' R'", "F2L 9"),
        (&CMLL, "r U' r' F R' F' R", "Sune back slash"),
        (&PLL, "R U' R U R U R U' R' U' R2", "Ua"),
    ] {
        assert_eq!(name(set, moves), expected);
    }
    for (expected, moves) in
        include_str!("../../examples/pll.csv").lines().skip(1).filter_map(|row| row.split_once(','))
    {
        assert_eq!(name(&PLL, moves), expected);
    }
}

#[test]
fn a_held_cube_turns_as_a_cube_does_and_names_its_pieces_as_it_is_held() {
    let moves = "R u2 M' x F D' y' S L2 z";
    let held = after(moves);
    assert_eq!(held, HeldCube::new(&cube_after(3, moves), held.hold()));
    assert!(Goal::solved(&[CROSS, TOP_CORNERS]).is_met(&after("x y")));
    assert_eq!(Moves::read("(R U R')2 F' r M").mirrored().to_string(), "(L' U' L)2 F Lw' M");
}

/// The counts are those that cubers have published for the cross, in half turns.
#[test]
fn the_search_finds_optimal_crosses() {
    let goal = Goal::solved(&[CROSS]);
    let search = Search::new("R L F D U B", &goal, &[CROSS]);
    let mut counts = HashMap::new();
    let quarter_turns = ["R", "L", "F", "D", "U", "B"];
    for cube in all_reached(&quarter_turns, &goal) {
        *counts.entry(search.shortest(&cube, 1)[0].len()).or_insert(0) += 1;
    }
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|moves| counts[&moves]),
        [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]
    );
}
