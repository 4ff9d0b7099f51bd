use super::shapes::SHAPES;
use super::*;
use crate::Cancel;
use crate::puzzle::{State, Turn};
use crate::testing::{after, rows_of};

fn slices(state: &State) -> usize {
    state.solve(&Default::default()).unwrap().turns().iter().filter(|turn| turn.as_pair().is_none()).count()
}

#[test]
fn the_shapes_are_as_many_as_is_known() {
    assert_eq!(SHAPES.exits.len(), 2 * 3678);
}

#[test]
fn scrambles_take_thirteen_slices_or_fewer_on_average_and_short_ones_no_more_than_they_have() {
    let mut of_scrambles = Vec::new();
    for row in rows_of(include_str!("../../../tests/vectors/square1.tsv")).filter(|row| row["kind"] != "illegal") {
        let (state, given) = (after("sq1", row["moves"]), row["moves"].matches('/').count());
        let State::Square1(pieces) = state else { panic!() };
        if row["kind"] == "scramble" {
            of_scrambles.push(slices(&state));
            assert!(!is_within(&pieces, 5, &Cancel::default()).unwrap());
        } else if given <= 5 {
            assert!(
                slices(&state) <= given && is_within(&pieces, given, &Cancel::default()).unwrap(),
                "{}",
                row["moves"]
            );
        }
    }
    assert!(
        of_scrambles.len() > 10 && of_scrambles.iter().sum::<usize>() <= 13 * of_scrambles.len(),
        "{of_scrambles:?}"
    );
    assert_eq!(after("sq1", "(2,1)").solve(&Default::default()).unwrap().turns(), [Turn::pair(-2, -1)]);
}

#[test]
fn a_search_can_be_cancelled() {
    let (State::Square1(state), cancel) = (after("sq1", "/ 3,3 / 1,2 /"), Cancel::default()) else { panic!() };
    cancel.cancel();
    assert!(matches!(solve(&state, &cancel), Err(crate::Error::Cancelled)));
}
