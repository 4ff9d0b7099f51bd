use crate::puzzle::{Puzzle, State, Turn, spell};
use crate::testing::{after, order_of, rows_of};

#[test]
fn every_vector_gives_its_hours_its_side_and_its_pins() {
    let rows: Vec<_> = rows_of(include_str!("../../../tests/vectors/clock.tsv")).collect();
    assert!(rows.len() > 60);
    for row in rows {
        let (moves, state) = (Puzzle::Clock.parse_alg(row["moves"]).unwrap(), after("clock", row["moves"]));
        let State::Clock(clock) = state else { panic!() };
        assert_eq!(clock.sides(), [row["near"], row["far"]], "{}", row["moves"]);
        assert_eq!(clock.is_turned_over, row["turned_over"] == "yes");
        assert_eq!(clock.pins_up().join(" "), row["pins_up"].replace('-', ""));
        assert_eq!(order_of(Puzzle::Clock, &moves).unwrap().to_string(), row["order"]);
        assert_eq!(state.to_string().parse::<State>().unwrap(), state);
        assert_eq!(spell(&Turn::spelt(Puzzle::Clock, row["moves"])), row["moves"]);
    }
}

/// As cubing.js defines them.
#[test]
fn rotations_and_far_moves_are_their_conjugates() {
    for (moves, same) in [
        ("UR1+", "z' UL1+ z"),
        ("DL2-", "z UL2- z'"),
        ("x2 U1+", "y2 z2 U1+"),
        ("BUR1+", "y2 UL1- y2"),
        ("BR2+ B1-", "y2 L2- ALL1+ y2"),
        ("z y2 R1+", "y2 z' R1+"),
    ] {
        let state = after("clock", moves);
        assert_eq!(state, after("clock", same), "{moves}");
        assert_eq!(state.to_string().parse::<State>().unwrap(), state);
    }
}

#[test]
fn a_move_without_its_hours_or_its_sign_is_refused() {
    for moves in ["U", "UR3", "UR+3", "R'", "ALL100+"] {
        assert!(Puzzle::Clock.parse_alg(moves).unwrap_err().message().contains("hours and a sign"), "{moves}");
    }
}

#[test]
fn a_solution_has_at_most_fourteen_moves_and_no_more_than_the_scramble() {
    for row in rows_of(include_str!("../../../tests/vectors/clock.tsv")) {
        let length = after("clock", row["moves"]).solve(&Default::default()).unwrap().len();
        assert!(length <= row["moves"].matches(['+', '-']).count().min(14), "{}", row["moves"]);
        assert_eq!(after("clock", &format!("{} z", row["moves"])).solve(&Default::default()).unwrap().len(), length);
    }
    let stuck: State = "12 12 3  12 12 12  12 12 12 / 0 0 0 0 0 0 0 0 0".parse().unwrap();
    assert!(
        stuck
            .check_solvable()
            .unwrap_err()
            .to_string()
            .contains("at UR shows 3, so the one behind it on the same wheel must show 9")
    );
}
