use std::collections::HashMap;

use super::*;
use crate::notation::Alg;
use crate::puzzle::{Puzzle, State, StickerId, Turn, read_state, reversal, spell};
use crate::testing::{after, order_of, pyraminx, pyraminx_after, rows_of};

macro_rules! vectors {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../../../tests/vectors/", $name, ".stickers.tsv")),
            include_str!(concat!("../../../tests/vectors/", $name, ".tsv")),
        )
    };
}

fn mechanism() -> &'static Mechanism {
    CutPuzzle::named("pyraminx").mechanism()
}

/// Our place for each face and index of the vectors, which give a point on each sticker.
fn places(puzzle: CutPuzzle, table: &'static str) -> HashMap<(&'static str, usize), StickerId> {
    let mechanism = puzzle.mechanism();
    let place = |row: HashMap<&str, &'static str>| {
        let point = glam::Vec3::from(["x", "y", "z"].map(|axis| row[axis].parse().unwrap()));
        let point = point * mechanism.solid.faces[0].plane.distance;
        let place = mechanism.places().find(|&place| middle(&mechanism.sticker(place).corners).distance(point) < 0.06);
        ((row["face"], row["index"].parse().unwrap()), place.unwrap())
    };
    rows_of(table).map(place).collect()
}

#[test]
fn every_vector_gives_its_stickers_and_its_order() {
    let all = [vectors!("pyraminx"), vectors!("skewb"), vectors!("megaminx"), vectors!("fto")];
    for (name, stickers, states) in all {
        let (puzzle, places) = (name.parse::<Puzzle>().unwrap(), places(CutPuzzle::named(name), stickers));
        let faces = puzzle.face_names();
        assert!(places.len() == puzzle.sticker_count() && rows_of(states).count() > 60);
        for row in rows_of(states) {
            let alg = Alg::parse(row["moves"], puzzle.dialect(row["notation"].parse().unwrap()).unwrap()).unwrap();
            let mut state = State::solved(puzzle);
            state.apply(&alg).unwrap();
            for (face, colours) in row["stickers"].split(' ').map(|face| face.split_once(':').unwrap()) {
                let indices = 0..places.len() / faces.len();
                let shown = indices.map(|index| faces[state.colour(places[&(face, index)]).index()].as_str());
                assert_eq!(shown.collect::<Vec<_>>().join(","), colours, "{name}: {} on {face}", row["moves"]);
            }
            assert_eq!(state.to_string().parse::<State>().unwrap(), state);
            assert_eq!(after(name, &spell(&Turn::all_of(&alg, puzzle, Default::default()).unwrap())), state);
            if puzzle == pyraminx() {
                assert_eq!(pyraminx_after(&alg.to_string()), state);
            }
            // Some scrambles take minutes to come round.
            if row["order"].parse::<usize>().unwrap() * alg.move_count() < 100_000 {
                assert_eq!(order_of(puzzle, &alg).unwrap().to_string(), row["order"], "{name}: {}", row["moves"]);
            }
        }
    }
}

#[test]
fn each_solid_has_the_pieces_and_the_holds_of_its_puzzle() {
    for (name, kinds, holds) in [
        ("skewb", [("centre", 6), ("corner", 8), ("edge", 0)], 24),
        ("megaminx", [("centre", 12), ("corner", 20), ("edge", 30)], 60),
        ("fto", [("triangle", 24), ("corner", 6), ("edge", 12)], 24),
    ] {
        let (puzzle, mechanism) = (name.parse::<Puzzle>().unwrap(), CutPuzzle::named(name).mechanism());
        assert_eq!(kinds.map(|(kind, _)| (kind, mechanism.anatomy.of_kind(kind).count())), kinds);
        assert_eq!(puzzle.orientations().len(), holds);
        for rotations in puzzle.orientations() {
            assert_eq!(after(name, &spell(&rotations)).rotations_from_fresh(), Some(rotations));
        }
    }
    let named = |puzzle, name| {
        let pieces = CutPuzzle::named(puzzle).mechanism().anatomy.pieces_named(name);
        pieces.iter().map(|piece| piece.name.as_str()).collect::<Vec<_>>().join(" ")
    };
    let names = ["FR", "fr-centre", "BRU", "R_F_FR", "UB"].map(|name| named("megaminx", name));
    assert_eq!(names, ["F-R", "FR-centre", "U-BR", "F-R-FR", ""]);
    assert_eq!(["U", "u2", "LFRU"].map(|name| named("fto", name)), ["U1 U2 U3", "U2", "U-R-F-L"]);
}

#[test]
fn notations_that_conflict_are_never_guessed() {
    let read = |puzzle: &str, notation: &str, moves: &str| {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let alg = Alg::parse(moves, puzzle.dialect(notation.parse().unwrap()).unwrap()).map_err(|it| it.to_string())?;
        Ok::<_, String>((spell(&Turn::all_of(&alg, puzzle, Default::default()).unwrap()), alg.mixed_notations()))
    };
    for (puzzle, notation, moves, printed) in [
        ("skewb", "sarah", "S Y2 H'", "UR' F UR F' y2 UR' F UR F'"),
        ("skewb", "wca", "r' f R UL", "R' D R UL"),
        ("megaminx", "wca", "R–D++ R- dR bL' DBR", "R-- D++ dr' FR BL' DBR"),
        ("megaminx", "tnoodle", "DR", "FR"),
        ("megaminx", "twizzle", "DR d2'", "DBR D--"),
        ("fto", "sheet", "Rw Rs' [R] BLo", "r 2R' Rv Rv'"),
    ] {
        assert_eq!(read(puzzle, notation, moves), Ok((printed.to_owned(), None)));
    }
    for (puzzle, notation, moves, cause) in [
        ("megaminx", "wca", "DR", "write DBR as in twizzle notation, or FR as in tnoodle"),
        ("megaminx", "wca", "U++", "U takes no + or -"),
        ("megaminx", "wca", "FRU", "two ways"),
        ("skewb", "wca", "S", "in sarah notation"),
        ("skewb", "sarah", "U", "U is not sarah notation"),
        ("fto", "wca", "[R]", "or Rv for the rotation"),
    ] {
        assert!(read(puzzle, notation, moves).unwrap_err().contains(cause), "{moves}");
    }
    assert!(read("skewb", "wca", "y R' F R F'").unwrap().1.unwrap().contains("notation sarah"));
    assert!(read("skewb", "wca", "r' R r R'").unwrap().1.unwrap().contains("notation rubikskewb"));
}

#[test]
fn a_state_in_words_is_read_in_colours_and_face_by_face_in_any_order() {
    let state = after("megaminx", "R U F' BL D2 FL");
    let colours = "white,Dark Green,red,blue,yellow,violet,light-blue,beige,pink,lightgreen,orange,Gray";
    let (colours, names): (Vec<_>, _) = (colours.split(',').collect(), state.puzzle().face_names());
    let words: Vec<_> = state.puzzle().stickers().map(|place| colours[state.colour(place).index()]).collect();
    let lines =
        names.iter().zip(words.chunks(11)).rev().map(|(name, face)| format!("{name}: {} // x", face.join(", ")));
    let reading = read_state(&lines.collect::<Vec<_>>().join("\r\n"), None).unwrap();
    assert_eq!((&reading.state, reading.colours.as_ref().unwrap()[6]), (&state, "sky"));
    assert_eq!(read_state(&reading.letters(), None).unwrap().state, state);
    let short = read_state(&words[3..].join(" "), None).unwrap_err().to_string();
    assert!(short.contains("132 stickers, not 129"), "{short}");
    let skewb = "Back: BBBBB\nTop: WWWWW\nRight: RRRRR\nFront: GGGGG\nDown: YYYYY\nLeft: OOOOO";
    assert_eq!(skewb.parse::<State>().unwrap(), after("skewb", ""));
}

#[test]
fn a_skewbs_case_keeps_its_first_layer_down() {
    let skewb: Puzzle = "skewb".parse().unwrap();
    for moves in ["UR' F UR F'", "y UR' F UR F' y2 F UR' F' UR", "x R' UR R UR'", "B UR' F UR F' F"] {
        let turns = Turn::spelt(skewb, moves);
        let case = State::solved(skewb).after(&skewb.case_rotations(&turns)).after(&crate::puzzle::inverse(&turns));
        let at_home = skewb.stickers().filter(|&place| case.colour(place) == skewb.face_of(place));
        assert!(at_home.count() >= 13 && case.after(&turns).is_solved(), "{moves}");
    }
}

#[test]
fn the_solid_has_the_pieces_of_a_pyraminx() {
    let count = |kind| mechanism().anatomy.of_kind(kind).count();
    assert_eq!((["tip", "centre", "edge"].map(count), mechanism().orientations.len()), ([4, 4, 6], 12));
    let named = |name| {
        mechanism().anatomy.pieces_named(name).iter().map(|piece| piece.name.as_str()).collect::<Vec<_>>().join(" ")
    };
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
