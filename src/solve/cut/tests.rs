use super::*;
use crate::puzzle::State;
use crate::puzzle::cut::CutPuzzle;
use crate::solve::{Method, SolveOptions};
use crate::testing::{pyraminx_after, rows_of};

#[test]
fn the_states_at_each_distance_are_as_many_as_is_known() {
    let table = DistanceTable::of(CutPuzzle::named("pyraminx").unwrap());
    assert_eq!(table.size(), 933_120);
    for row in rows_of(include_str!("../../../tests/vectors/pyraminx.depths.tsv")) {
        let count = table.distances.iter().filter(|distance| distance.to_string() == row["depth"]).count();
        assert_eq!(count.to_string(), row["pyraminx"]);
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
