use super::*;
use crate::play::{Script, ScriptOptions};
use crate::puzzle::cube::{CubeTurn, Face, Rotation};
use crate::puzzle::{Puzzle, State, Turn, inverse, spell};
use crate::solve::{Method, SolveOptions};
use crate::testing::{cube_showing, options, state_after, turns};

const SUNE: &str = "R U R' U R U2 R'";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const CROSS: &str = "D' R' F L D2";
/// One for each slot. None needs a turn of F or B.
const PAIRS: [&str; 4] = ["U R U' R'", "U' L' U L", "U' R' U R", "U L U' L'"];

fn general(moves: &str) -> Vec<Turn> {
    Turn::spelt(Puzzle::default(), moves)
}

fn analysis_of(start: &State, turns: &[Turn]) -> Analysis {
    let inspection = turns.iter().take_while(|turn| turn.is_whole()).count();
    Analysis::new(start, turns, inspection, SolvingMethod::Auto).unwrap()
}

/// That of the first `made` of these stages, on the cube that all of them solve.
fn analysis_of_stages(stages: &[&str], made: usize) -> Analysis {
    let all = general(&stages.join(" "));
    let start = state_after(3, "").after(&inverse(&all));
    analysis_of(&start, &general(&stages[..made].join(" ")))
}

fn captions(stages: &[&str]) -> Vec<String> {
    let analysis = analysis_of_stages(stages, stages.len());
    let without_f2l_case = |stage: &FoundStage| {
        stage.caption.replace(&format!(" · {}", stage.case.filter(|it| it.starts_with("F2L")).unwrap_or("none")), "")
    };
    analysis.stages.iter().map(without_f2l_case).collect()
}

fn random_states() -> impl Iterator<Item = State> {
    include_str!("../../tests/vectors/states-3x3.txt").lines().map(|line| cube_showing(line).into())
}

fn solution(state: &State, method: Method, cross: Option<&str>) -> crate::solve::Solution {
    state.solve(&SolveOptions { method, cross: cross.map(str::to_owned), ..SolveOptions::default() }).unwrap()
}

#[test]
fn the_solvers_own_stages_are_found_on_any_colour_and_in_any_hold() {
    let colours = ["white", "red", "green", "yellow", "orange", "blue"];
    for (index, (state, hold)) in random_states().zip(Rotation::all()).enumerate().take(12) {
        let (method, found) = if index % 3 == 2 { (Method::Roux, "Roux") } else { (Method::Cfop, "CFOP") };
        let solution = solution(&state, method, Some(colours[index % 6]));
        // The same solve by somebody who holds the cube another way throughout.
        let held = |turn: &Turn| Turn::from(hold.turn(turn.on_cube().unwrap()));
        let start =
            state.clone().after(&hold.turns(crate::method::THREE).into_iter().map(Turn::from).collect::<Vec<_>>());
        let moves: Vec<Turn> = solution.stages.iter().flat_map(|stage| stage.turns()).collect();
        let analysis = analysis_of(&start, &moves.iter().map(held).collect::<Vec<_>>());
        assert_eq!((analysis.method_title(), analysis.bottom), (Some(found), Some(Face::ALL[index % 6])), "{index}");
        let last_layer = |name: &str| ["oll", "pll", "cmll"].contains(&name);
        let mut end = 0;
        for stage in &solution.stages {
            end += stage.turns().len();
            if last_layer(stage.name) || stage.name == "second-block" {
                let own = analysis.stages.iter().find(|it| it.name == stage.name).unwrap();
                assert!(own.case == stage.case && own.end.abs_diff(end) <= 1, "{index} {own:?} {end}");
            }
        }
    }
}

#[test]
fn other_methods_are_called_other() {
    for (index, state) in random_states().enumerate().take(30) {
        let method = [Method::Short, Method::Blind, Method::Beginner][index % 3];
        let moves: Vec<Turn> = solution(&state, method, None).stages.iter().flat_map(|stage| stage.turns()).collect();
        let analysis = analysis_of(&state, &moves);
        assert_eq!(
            (analysis.method, analysis.stages.last().map(|it| (it.name, it.end))),
            (None, Some(("other", moves.len()))),
            "{index}"
        );
    }
    assert_eq!(analysis_of(&state_after(3, "R U"), &general("U' R'")).method, None);
    let big = Turn::spelt(crate::testing::size(4), "Rw'");
    assert_eq!(analysis_of(&state_after(4, "Rw"), &big).method, None);
}

#[test]
fn skips_merged_moves_and_one_look_are_named() {
    let [first, second, third, fourth] = PAIRS;
    let (flip, oll) = ("U' F' U F", "F R U R' U' F'");
    let begin = |rest: &[&str]| captions(&[&[CROSS, flip, second, third], rest].concat())[4..].to_vec();
    assert_eq!(begin(&[fourth, oll, T_PERM, "U"]), ["Pair 4", "OLL 45", "PLL · T perm"]);
    assert_eq!(begin(&[fourth, T_PERM]), ["Pair 4, OLL skip", "PLL · T perm"]);
    assert_eq!(begin(&[fourth, oll, "U2"]), ["Pair 4", "OLL 45, PLL skip", "AUF"]);
    assert_eq!(begin(&[fourth, "U"]), ["Pair 4, last layer skip", "AUF"]);
    // The Niklas twists the corners as an Antisune does, and also solves them.
    assert!(begin(&[fourth, "R U' L' U R' U' L U"])[1].starts_with("Last layer · OLL 2"));
    // The pair's last move and the first of the Antisune from the back are one.
    let merged = captions(&[CROSS, "U F U' F'", third, fourth, "U R U' R2", "U' R U' R' U2 R", T_PERM]);
    assert_eq!(merged[4..], ["Pair 4", "OLL 26", "PLL · T perm"]);
    let xcross = captions(&["F' L D2 R' D", second, flip, third, SUNE, T_PERM]);
    assert_eq!(xcross[..2], ["XCross", "Pair 2"]);
    // The bottom stays turned while a pair goes in.
    let pseudo = captions(&[CROSS, second, third, "D", first, "D'", "U2 F' U F U2 L U' L'", oll, T_PERM]);
    assert!(pseudo.ends_with(&["OLL 45".into(), "PLL · T perm".into()]), "{pseudo:?}");
}

#[test]
fn zz_is_told_by_its_edges() {
    let named = |first_stage: &[&str]| {
        let stages = [first_stage, &PAIRS, &[SUNE, T_PERM]].concat();
        let analysis = analysis_of_stages(&stages, stages.len());
        (analysis.method_title(), analysis.stages[0].name, analysis.stages[0].end)
    };
    assert_eq!(named(&["B U F' R D"]), (Some("ZZ"), "eocross", 5));
    assert_eq!(named(&["B U F' R D", "L U R' U2 L2 U' R2 U L' U R"]), (Some("ZZ"), "eoline", 5));
    assert_eq!(named(&["B U F' R D", "F' U F"]).0, Some("CFOP"));
}

#[test]
fn an_unfinished_solve_keeps_the_stages_that_it_reached() {
    let stages = [CROSS, "U' F' U F", PAIRS[1], "U' R'", "U R", PAIRS[3], SUNE];
    let analysis = analysis_of_stages(&stages, 4);
    let found: Vec<_> = analysis.stages.iter().map(|stage| (stage.name, stage.end)).collect();
    assert_eq!(
        (analysis.method_title(), &found[..]),
        (Some("CFOP"), &[("cross", 5), ("pair-1", 9), ("pair-2", 13), ("other", 15)][..])
    );
}

#[test]
fn the_usual_way_reaches_the_same_stage() {
    let solve = [
        "z2 y",
        "U R2 R2 D' R' F L D2",
        "U' F' U F",
        "x x' U U2 U U' L' U L",
        PAIRS[2],
        "d y L U' L'",
        "F R U R' U' F'",
        "y",
        T_PERM,
    ];
    let all = general(&solve.join(" "));
    let start = state_after(3, "").after(&inverse(&all));
    let (analysis, mut before, mut count) = (analysis_of(&start, &all), 0, 0);
    for stage in &analysis.stages {
        if let Some((moves, length)) = stage.usual_way(&all[..before]) {
            let other = [&all[..before], &general(&moves)].concat();
            let again = Analysis::new(&start, &other, 2, SolvingMethod::Cfop).unwrap();
            // Another cross leaves other pairs, and may bring one with it.
            assert!(again.stages.iter().any(|it| it.name == stage.name && it.end == other.len()), "{moves}: {again:?}");
            assert!(stage.name != "cross" || length <= 6);
            count += 1;
        }
        before = stage.end;
    }
    assert!(count >= 6, "{analysis:?}");
}

/// What a smart cube would report: quarter turns of the outer layers, those of a slice 20 ms apart.
fn reported(moves: &str) -> String {
    let quarters = turns(3, moves).into_iter().flat_map(|turn| {
        std::iter::repeat_n(turn.with_quarters(turn.quarters().signum()), turn.quarters().unsigned_abs() as usize)
    });
    let felt = track::against_centres(&quarters.collect::<Vec<CubeTurn>>());
    let stamped = |(index, turns): (usize, &Vec<CubeTurn>)| {
        turns.iter().zip(0..).map(|(turn, part)| format!("{turn}@{} ", 150 * index + 20 * part)).collect::<String>()
    };
    felt.iter().enumerate().map(stamped).collect()
}

#[test]
fn a_smart_cubes_record_is_written_as_it_was_turned() {
    let roux =
        "z2 U R U2 B U' r F' R' U R' M' U r U' R U2 R' U' r' U r U2 R2 F R F' R M U M U M' U M U2 M' U' M' U2 M' U2";
    let cfop = format!("x2 y {CROSS} U' F' U F {} r U R' U' M U R U' R' M2 U M2 U2 M2 U M2", PAIRS[1..].join(" "));
    for solve in [roux, &cfop] {
        let setup = spell(&inverse(&general(solve)));
        let options = ScriptOptions {
            setup: setup.parse().unwrap(),
            analysis: Some(SolvingMethod::Auto),
            ..options(3, &reported(solve))
        };
        let script = Script::new(options).unwrap();
        let written = script.spelt(0..script.steps().len());
        assert!(script.end().is_solved() && script.times().is_sorted());
        // Nothing says which side faced the solver, but with these moves only one is likely.
        let last_layer = &solve[solve.len() - 40..];
        assert!(written.ends_with(last_layer), "{written}");
        assert_eq!(script.analysis().unwrap().stages[0].name, "inspection");
    }
}
