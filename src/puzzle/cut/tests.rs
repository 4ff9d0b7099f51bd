use std::collections::HashMap;

use super::*;
use crate::notation::Alg;
use crate::puzzle::{Puzzle, State, StickerId, Turn, read_state, reversal, spell};
use crate::testing::{pyraminx, pyraminx_after, rows_of};

const PLACES: &str = include_str!("../../../tests/vectors/pyraminx.stickers.tsv");
const STATES: &str = include_str!("../../../tests/vectors/pyraminx.tsv");

fn mechanism() -> &'static Mechanism {
    CutPuzzle::named("pyraminx").unwrap().mechanism()
}

/// Our place for each face and index of the vectors, which give a point on each sticker.
fn places() -> HashMap<(&'static str, usize), StickerId> {
    let scale = mechanism().solid.faces[0].plane.distance;
    let place = |row: HashMap<&str, &'static str>| {
        let point = glam::Vec3::from(["x", "y", "z"].map(|axis| row[axis].parse().unwrap())) * scale;
        let place =
            mechanism().places().find(|&place| middle(&mechanism().sticker(place).corners).distance(point) < 0.01);
        ((row["face"], row["index"].parse().unwrap()), place.unwrap())
    };
    rows_of(PLACES).map(place).collect()
}

#[test]
fn every_vector_gives_its_stickers_and_its_order() {
    let (puzzle, places) = (pyraminx(), places());
    let faces = puzzle.face_names();
    assert_eq!((places.len(), rows_of(STATES).count()), (36, 73));
    for row in rows_of(STATES) {
        let own_dialect = puzzle.dialect(row["notation"].parse().unwrap()).unwrap();
        for dialect in [own_dialect, puzzle.usual_dialect()] {
            let alg = Alg::parse(row["moves"], dialect).unwrap();
            let mut state = State::solved(puzzle);
            state.apply(&alg).unwrap();
            for (face, colours) in row["stickers"].split(' ').map(|face| face.split_once(':').unwrap()) {
                let shown = (0..9).map(|index| faces[state.colour(places[&(face, index)]).index()].as_str());
                assert_eq!(shown.collect::<Vec<_>>().join(","), colours, "{} on {face}", row["moves"]);
            }
            assert_eq!(state.to_string().parse::<State>().unwrap(), state);
            assert_eq!(pyraminx_after(&alg.to_string()), state);
            let mut order = 1;
            while !state.is_fresh() {
                state.apply(&alg).unwrap();
                order += 1;
            }
            assert_eq!(order.to_string(), row["order"], "{}", row["moves"]);
        }
    }
}

#[test]
fn the_solid_has_the_pieces_of_a_pyraminx() {
    let count = |kind| mechanism().pieces.iter().filter(|piece| piece.kind == kind).count();
    assert_eq!((["tip", "centre", "edge"].map(count), mechanism().orientations.len()), ([4, 4, 6], 12));
    let named =
        |name| mechanism().pieces_named(name).iter().map(|piece| piece.name.as_str()).collect::<Vec<_>>().join(" ");
    assert_eq!(["u", "B", "df", "RFL", "UF"].map(named), ["u", "B", "DF", "u U", ""]);
    assert_eq!(mechanism().net_rows().iter().map(Vec::len).collect::<Vec<_>>(), [11, 9, 7, 5, 3, 1]);
}

#[test]
fn turns_are_shortened_and_printed_as_cubing_js_reads_them() {
    let puzzle = pyraminx();
    let turns = |moves| Turn::all_of(&puzzle.parse_alg(moves).unwrap(), puzzle, Default::default()).unwrap();
    assert_eq!(spell(&turns("Rw' [l] [u'] Dw2 u")), "BR' Lv y' D2 u");
    assert_eq!(spell(&reversal(&turns("R U U u L L' B2 l3"))), "B u' U R'");
    assert_eq!(spell(&puzzle.core_rotations(&turns("R Rw U"))), "Lv'");
}

#[test]
fn a_move_that_it_lacks_is_refused_at_its_place() {
    let twizzle = pyraminx().dialect("twizzle".parse().unwrap()).unwrap();
    for (moves, dialect, column, cause) in [
        ("R M2", pyraminx().usual_dialect(), 3, "a pyraminx has no move M2"),
        ("R 2U", pyraminx().usual_dialect(), 3, "no move 2U"),
        ("U x", pyraminx().usual_dialect(), 3, "no move x"),
        ("R Uw", pyraminx().usual_dialect(), 3, "no move Uw"),
        ("R Dv'", pyraminx().usual_dialect(), 3, "no move Dv"),
        ("R [U']", pyraminx().usual_dialect(), 3, "two ways"),
        ("RBL'U", pyraminx().usual_dialect(), 2, "two ways"),
        ("U Rw", twizzle, 3, "Rw is not twizzle notation, but sheet"),
        ("U [r]", twizzle, 3, "[r] is not twizzle"),
    ] {
        let error = Alg::parse(moves, dialect).unwrap_err();
        assert!(error.column() == column && error.message().contains(cause), "{error}");
    }
    assert_eq!(pyraminx_after("(RU’)2 [L, b]"), pyraminx_after("R U' R U' L b L' b'"));
    assert_eq!(pyraminx_after("LW Y'"), pyraminx_after("Lw y'"));
    let sheet = pyraminx().dialect("sheet".parse().unwrap()).unwrap();
    let mut rotated = State::solved(pyraminx());
    rotated.apply(&Alg::parse("[U']", sheet).unwrap()).unwrap();
    assert_eq!(rotated, pyraminx_after("y'"));
    assert!(Puzzle::default().dialect("sheet".parse().unwrap()).is_err());
}

#[test]
fn colours_are_read_however_it_is_held_or_made() {
    let state = pyraminx_after("R U' [l] B l");
    for (colours, names) in [
        ("grby", ["green", "red", "blue", "yellow"]),
        ("gbry", ["green", "blue", "red", "yellow"]),
        ("goby", ["green", "orange", "blue", "yellow"]),
    ] {
        let text: String =
            state.to_string().chars().map(|face| colours.as_bytes()["FLRD".find(face).unwrap()] as char).collect();
        let reading = read_state(&text, None).unwrap();
        assert_eq!((&reading.state, reading.colours.unwrap()), (&state, names.to_vec()));
    }
}

#[test]
fn what_is_no_pyraminx_is_refused_with_the_cause() {
    for (text, cause) in [
        ("FFFFFFFFF LLLLLLLLL RRRRRRRRR DDDDDDDD", "36 stickers, not 35"),
        ("FFFFFFFFF LLLLLLLLL RRRRRRRRR DDDDDDDDF", "F has 10 and D has 8"),
        ("FFFFFFFFF LLLLLLLLL RRRRRRRRR DDDDDDDDU", "column 39"),
        ("GGGGGGGGG RRRRRRRRR BBBBBBBBB YYYYYYYYP", "in its colours, G R B Y"),
        ("GGGGGGGGG RRRRRRRRR BBBBBBBBB YYYYYYYYO", "in its colours, G R B Y"),
        ("LFFFFFFFF LLLLFLLLL RRRRRRRRR DDDDDDDDD", "the tip at u shows L, F, R, and no piece"),
    ] {
        let error = read_state(text, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
