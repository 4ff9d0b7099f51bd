use super::*;
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::{Puzzle, State, StickerId};
use crate::solve::{Method, SolveOptions};
use crate::testing::{after, pyraminx_after, rows_of};

/// Through text, so that only the colours are known. The solution is checked before it is returned.
fn solution(puzzle: &str, moves: &str) -> Solution {
    after(puzzle, moves).to_string().parse::<State>().unwrap().solve(&SolveOptions::default()).unwrap()
}

#[test]
fn the_states_at_each_distance_are_as_many_as_is_known() {
    for (name, all) in [("pyraminx", 933_120), ("skewb", 3_149_280)] {
        let table = &SmallPuzzle::of(CutPuzzle::named(name)).table;
        assert_eq!(table.size(), all);
        for row in rows_of(include_str!("../../../tests/vectors/depths.tsv")) {
            let depth: u8 = row["depth"].parse().unwrap();
            assert_eq!(table.distances.iter().filter(|&&distance| distance == depth).count().to_string(), row[name]);
        }
    }
}

#[test]
fn a_skewb_is_solved_in_the_fewest_moves_however_it_is_held() {
    for row in rows_of(include_str!("../../../tests/vectors/skewb.solutions.tsv")) {
        for rotation in ["", "x y"] {
            assert_eq!(solution("skewb", &format!("{} {rotation}", row["scramble"])).len().to_string(), row["optimal"]);
        }
        assert!(after("skewb", &format!("{} {}", row["scramble"], row["solution"])).is_solved());
    }
}

#[test]
fn a_megaminx_takes_at_most_160_moves_on_average_in_names_that_every_program_reads_alike() {
    let rows = rows_of(include_str!("../../../tests/vectors/megaminx.tsv"));
    let mut lengths = Vec::new();
    for row in rows.filter(|row| matches!(row["notation"], "wca") || row["kind"] == "alg") {
        let found = solution("megaminx", row["moves"]);
        assert!(!found.to_string().contains("DB"));
        if row["kind"] == "scramble" {
            assert!(found.stages().map(|stage| stage.name).take(2).eq(["f2l", "s2l"]));
            lengths.push(found.len());
        }
    }
    assert!(lengths.len() > 10 && lengths.iter().sum::<usize>() <= 160 * lengths.len(), "{lengths:?}");
    assert_eq!(solution("megaminx", "R U2 BL' FR D y").len(), 5);
}

#[test]
fn an_fto_takes_at_most_30_moves_on_average_and_a_short_scramble_no_more_than_it_has() {
    let rows = rows_of(include_str!("../../../tests/vectors/fto.tsv")).filter(|row| row["kind"] == "scramble");
    let lengths: Vec<usize> = rows
        .take(4)
        .zip(["", "T", "Rv", "2U"])
        .map(|(row, more)| solution("fto", &format!("{} {more}", row["moves"])).len())
        .collect();
    assert!(lengths.iter().sum::<usize>() <= 30 * lengths.len(), "{lengths:?}");
    for moves in ["F", "R U R' U'", "BL D F' BR L"] {
        assert!(solution("fto", moves).len() <= moves.split(' ').count(), "{moves}");
    }
    let options = SolveOptions::default();
    options.cancel.cancel();
    assert!(matches!(after("fto", "R F").solve(&options), Err(crate::Error::Cancelled)));
}

#[test]
fn one_twisted_piece_or_one_swap_is_refused_with_the_cause() {
    // The pieces' stickers move round by so many places.
    for (name, kind, pieces, places, cause) in [
        ("skewb", "corner", 1, 1, "one of its corners is twisted"),
        ("skewb", "centre", 2, 1, "two of its centres are swapped"),
        ("skewb", "corner", 2, 3, "its corners do not fit together"),
        ("megaminx", "corner", 1, 1, "one of its corners is twisted"),
        ("megaminx", "corner", 2, 3, "two of its corners are swapped"),
        ("megaminx", "edge", 1, 1, "one of its edges is flipped"),
        ("megaminx", "edge", 2, 2, "two of its edges are swapped"),
        ("megaminx", "centre", 2, 1, "its centres are not in the order"),
        ("fto", "corner", 1, 1, "is twisted by a quarter"),
        ("fto", "corner", 1, 2, "one of its corners is twisted"),
        ("fto", "edge", 1, 1, "is flipped"),
        ("fto", "edge", 2, 2, "two of its edges are swapped"),
    ] {
        let puzzle = CutPuzzle::named(name);
        let mut homes: Vec<StickerId> = puzzle.mechanism().places().collect();
        let moved = puzzle.mechanism().rings(kind)[..pieces].concat();
        (0..moved.len()).for_each(|index| homes[moved[index].index()] = moved[(index + places) % moved.len()]);
        let state = State::Cut(CutState::of_homes(puzzle, homes)).after(&Puzzle::from(puzzle).orientations()[5]);
        let error = state.to_string().parse::<State>().unwrap().check_solvable().unwrap_err().to_string();
        assert!(error.contains(cause), "{name}: {error}");
    }
}

#[test]
fn solutions_are_the_shortest_however_it_is_held() {
    for row in rows_of(include_str!("../../../tests/vectors/pyraminx.solutions.tsv")) {
        for rotation in ["", "y", "[l] [b']"] {
            // Through text, so that only the colours are known.
            let mut state: State =
                pyraminx_after(&format!("{} {rotation}", row["scramble"])).to_string().parse().unwrap();
            let solution = state.solve(&SolveOptions::default()).unwrap();
            let length =
                |name| solution.stages().find(|stage| stage.name == name).map_or(0, |stage| stage.turns().len());
            assert_eq!(
                [length("layers"), length("tips")].map(|moves| moves.to_string()),
                [row["optimal"], row["tips"]]
            );
            state.apply(&solution.to_alg()).unwrap();
            assert!(state.is_solved());
        }
        for solution in ["solution", "cubingjs_solution"] {
            assert!(pyraminx_after(&format!("{} {}", row["scramble"], row[solution])).is_solved());
        }
    }
}

#[test]
fn an_impossible_pyraminx_is_refused_with_the_cause() {
    for (state, cause) in [
        // The edge between F and D.
        ("FFFFFFDFF LLLLLLLLL RRRRRRRRR DDFDDDDDD", "one of its edges is the wrong way round"),
        // The edges between F and L, and F and R.
        ("FFFFFFFFF LLLLLLLRL RRRRRLRRR DDDDDDDDD", "two of its edges are swapped"),
        // The tips u and l.
        ("FFFFFFFFF LLLLDLLLR LRRRRRRRR LDDDDDDDD", "the tip at u"),
    ] {
        let error = state.parse::<State>().and_then(|state| state.check_solvable()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn limits_and_methods_that_do_not_fit_are_refused() {
    let state = pyraminx_after("R U b");
    let within = |limit| state.solve(&SolveOptions { max_moves: Some(limit), ..SolveOptions::default() });
    assert!(within(3).is_ok() && within(2).is_err());
    let blind = state.solve(&SolveOptions { method: Method::Blind, ..SolveOptions::default() });
    assert!(blind.unwrap_err().to_string().contains("is for cubes"));
}
