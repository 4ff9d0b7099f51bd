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

fn turns(moves: &str) -> Vec<crate::puzzle::cube::CubeTurn> {
    Moves::read(moves).turns().to_vec()
}

#[test]
fn coll_solves_every_case_and_flips_no_edge() {
    let kept = Goal::solved(&[CROSS, BOTTOM_CORNERS, MIDDLE_EDGES, CENTRES]).and_oriented(&[TOP_EDGES]);
    assert_complete(&cases::COLL, &["U", "R U R' U R U2 R'", "U R U' L' U R' U' L"], [648, 42], &kept);
}

/// The probabilities are those that cubers have published. What is left of 1 is the chance of a skip.
#[test]
fn each_set_has_its_cases_and_their_probabilities() {
    for (name, count, sum, samples) in [
        ("f2l", 41, 149.0 / 150.0, [("1", "2/75"), ("37", "1/150")]),
        ("oll", 57, 215.0 / 216.0, [("27", "1/54"), ("20", "1/216")]),
        ("pll", 21, 71.0 / 72.0, [("T", "1/18"), ("Na", "1/72")]),
        ("2look-oll", 10, 7.0 / 8.0 + 26.0 / 27.0, [("Angle", "1/2"), ("H", "2/27")]),
        ("2look-pll", 6, 5.0 / 6.0 + 11.0 / 12.0, [("Headlights", "2/3"), ("Z", "1/6")]),
        ("coll", 42, 161.0 / 162.0, [("Sune X", "2/81"), ("H rows", "1/81")]),
        ("cmll", 42, 161.0 / 162.0, [("L pure", "2/81"), ("O diagonal", "1/162")]),
    ] {
        let set: AlgSet = name.parse().unwrap();
        let fraction = |case: &SetCase| {
            let parts: Vec<f64> = case.probability().split('/').map(|part| part.parse().unwrap()).collect();
            parts[0] / parts[1]
        };
        assert_eq!(set.cases().len(), count);
        assert!((set.cases().iter().map(fraction).sum::<f64>() - sum).abs() < 1e-9, "{name}");
        for (case, probability) in samples {
            assert_eq!(set.case_named(case).unwrap().probability(), probability, "{name} {case}");
        }
        for case in set.cases() {
            assert!(set.solved_by(case.case.moves.turns()) == Ok(case), "{name} {}", case.name());
            assert!(format!("{name}:{}", case.name()).parse::<Selection>().unwrap().cases() == [case]);
        }
    }
}

#[test]
fn cases_are_picked_by_name_number_family_or_group() {
    for (text, expected) in [
        ("PLL: t-perm, ja", "pll:Ja,T"),
        ("pll:G", "pll:Ga,Gb,Gc,Gd"),
        ("pll:edges only", "pll:H,Ua,Ub,Z"),
        ("oll:sune,5-6", "oll:OLL 5,OLL 6,OLL 27"),
        ("oll:W", "oll:OLL 36,OLL 38"),
        ("2-look oll", "2look-oll"),
    ] {
        assert_eq!(text.parse::<Selection>().unwrap().to_string(), expected);
    }
    assert!("oll:58".parse::<Selection>().unwrap_err().to_string().contains("1 to 57"));
}

#[test]
fn a_check_finds_slips_other_cases_missing_cases_and_the_turn_that_is_needed() {
    let verdicts = |set, name, algs: &[&str]| {
        let (verdicts, remark) =
            SheetCheck::new(set).check(name, &algs.iter().map(|alg| turns(alg)).collect::<Vec<_>>());
        let words = |verdict| match verdict {
            Verdict::Solves(opening) => format!("[{opening}]"),
            Verdict::Wrong(cause) => cause,
        };
        verdicts.into_iter().map(words).chain(remark).collect::<Vec<_>>()
    };
    let sunes =
        ["R U R' U R U2 R'", "R' U2 R U R' U R", "y' R' U2 R U R' U R", "R U2 R' U' R U' R'", "R U R' U R U2 R", "U"];
    let expected = [
        "[]",
        "[U']",
        "[]",
        "solves OLL 26, while the first solves OLL 27",
        "solves no case of OLL: it does not keep the first two layers",
        "solves no case of OLL: it changes nothing that OLL is about",
    ];
    assert_eq!(verdicts(AlgSet::Oll, "Sune", &sunes), expected);
    // One ends held another way, and all four turns of the top suit the other.
    assert_eq!(verdicts(AlgSet::Pll, "Ab", &["x R' U R' D2 R U' R' D2 R2"]), ["[]", "it is called Ab, but solves Aa"]);
    assert_eq!(verdicts(AlgSet::Pll, "H", &["M2 U M2 U2 M2 U M2", "U M2 U' M2 U2 M2 U' M2 U2"]), ["[]", "[]"]);
    assert_eq!(verdicts(AlgSet::F2l, "4", &["R U R'", "L U L'", "U R U R'"]), ["[]", "[y2]", "[U']"]);

    let mut check = SheetCheck::new(AlgSet::TwoLookPll);
    for case in &AlgSet::TwoLookPll.cases()[1..] {
        check.check(case.name(), &[case.case.moves.turns().to_vec()]);
    }
    assert_eq!(check.missing(), ["Headlights"]);
}
