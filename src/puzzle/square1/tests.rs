use crate::puzzle::{Puzzle, State, Turn, reversal, spell};
use crate::testing::{after, order_of, rows_of};

#[test]
fn every_vector_gives_its_pieces_or_is_refused_at_its_slice() {
    let rows: Vec<_> = rows_of(include_str!("../../../tests/vectors/square1.tsv")).collect();
    assert!(rows.len() > 60);
    for row in rows {
        let (moves, mut state) = (Puzzle::Square1.parse_alg(row["moves"]).unwrap(), State::solved(Puzzle::Square1));
        if let Err(crate::Error::Notation(error)) = state.apply(&moves) {
            let slices = row["moves"][..error.bytes().end].matches('/').count();
            assert_eq!((slices.to_string().as_str(), state.is_fresh()), (row["illegal_slice"], true));
            continue;
        }
        assert_eq!(state.to_string(), [row["top"], row["bottom"], row["middle"]].join(" / "), "{}", row["moves"]);
        assert_eq!(state.first_blocked(&[Turn::SLICE]).is_none(), row["can_slice"] == "yes");
        assert_eq!(order_of(Puzzle::Square1, &moves).map_or("-".into(), |order| order.to_string()), row["order"]);
        assert_eq!(state.to_string().parse::<State>().unwrap(), state);
        assert_eq!(after("sq1", &moves.to_string()), state);
        state.apply(&moves.inverse()).unwrap();
        assert!(state.is_solved());
    }
}

#[test]
fn moves_are_read_as_sheets_write_them() {
    for (typed, meant) in [
        ("1,0/−3, 0 \\ // a comment", "(1,0) / (-3,0) /"),
        ("（1，0）/// a comment\n/* more */ 0,+3", "(1,0) / (0,3)"),
        ("(/ 6,0)2 [(1,0): /]", "/ (6,0) / (6,0) (1,0) / (-1,0)"),
    ] {
        assert_eq!(spell(&Turn::spelt(Puzzle::Square1, typed)), meant);
    }
    for (typed, cause) in
        [("1 0 / 3 0", "a pair of numbers"), ("1,0//3,0", "two ways"), ("/ U", "no move U"), ("100,0", "pair")]
    {
        assert!(Puzzle::Square1.parse_alg(typed).unwrap_err().message().contains(cause), "{typed}");
    }
    assert_eq!(spell(&reversal(&Turn::spelt(Puzzle::Square1, "6,0 / 3,1 0,2 / / 4,9 / 0,6"))), "(0,6) / (5,0) / (6,0)");
}

#[test]
fn a_state_may_name_each_corner_once_and_is_refused_with_the_cause() {
    let brief = "top: ufl ul ulb ub ubr ur urf uf\nbottom: DF DFR DR DBR DB DBL DL DFL\nSquare";
    assert!(brief.parse::<State>().unwrap().is_fresh());
    let solved = State::solved(Puzzle::Square1).to_string();
    for (text, cause) in [
        (brief.replace("ur ", "uf "), "UR fills 0 slots"),
        (brief.replace("DB ", "DX "), "line 2, column 23"),
        (solved.replacen("UFL UL", "UL UFL", 1), "UFL needs two neighbouring slots of the top"),
    ] {
        let error = text.parse::<State>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
