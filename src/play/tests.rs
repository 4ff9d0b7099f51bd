use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::puzzle::cube::{Face, Facelet};
use crate::puzzle::spell;
use crate::testing::{options, pyraminx_after, script, size, state_after};

#[test]
fn a_case_starts_the_usual_way_up_and_ends_solved() {
    for (n, moves) in [(3, "x R' U R' D2 R U' R' D2 R2"), (3, "y' R' U' R"), (3, "r U R' U' M U R U' R'"), (5, "3Rw U")]
    {
        let case = Script::new(ScriptOptions { case: true, ..options(n, moves) }).unwrap();
        let centre = |face| case.start().as_cube().unwrap().colour(Facelet { face, row: n / 2, column: n / 2 });
        assert_eq!(Face::ALL.map(centre), Face::ALL, "{moves}");
        assert!(case.end().is_solved() && case.leading_rotations().is_empty());
    }
    let onto_setup = ScriptOptions { case: true, setup: "F2".parse().unwrap(), ..options(3, "R U") };
    assert_eq!(Script::new(onto_setup).unwrap().end(), state_after(3, "F2"));
}

/// The pieces of a case that are not as on a solved cube held the usual way, each by its faces.
fn unsolved_in_case(n: usize, moves: &str) -> Vec<String> {
    let case = Script::new(ScriptOptions { case: true, ..options(n, moves) }).unwrap();
    assert!(case.end().is_solved(), "{moves}");
    let (cube, size) = (case.start().as_cube().unwrap(), size(n));
    let wrong = Facelet::all(size).filter(|&at| cube.colour(at) != at.face);
    let pieces: BTreeSet<String> = wrong.map(|at| at.cubie(size).faces(size).map(Face::letter).collect()).collect();
    pieces.into_iter().collect()
}

#[test]
fn a_parity_case_starts_with_its_edges_on_top() {
    let oll = "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'";
    let edge = "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 3Rw' U2 Rw U2 Rw' U2 Rw'";
    let pure = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
    for (n, moves) in [
        (4, oll),
        (4, pure),
        (4, "2R2 U2 2R2 Uw2 2R2 Uw2"),
        (4, "Rw' U2 Lw F2 Lw' F2 Rw2 U2 Rw U2 Rw' U2 F2 Rw2 F2"),
        (5, edge),
        (5, pure),
        (6, &oll.replace("Rw", "3Rw").replace("Lw", "3Lw")),
        (6, &edge.replace("3Rw", "4Rw")),
        (6, "2-3Rw2 U2 2-3Rw2 3Uw2 2-3Rw2 3Uw2"),
        (7, &edge.replace("3Rw", "5Rw")),
        (7, &edge.replace("3Rw", "4r").replace("Rw", "3Rw").replace("Lw", "3Lw")),
    ] {
        let unsolved = unsolved_in_case(n, moves);
        assert!(unsolved.iter().all(|piece| piece.contains('U') && piece.len() > 1), "{n}: {moves}: {unsolved:?}");
    }
}

#[test]
fn a_roux_case_starts_with_both_blocks_in_place() {
    for moves in [
        "M' U M'",
        "M U2 M",
        "M' U2 M' U2 M' U M'",
        "M2 U M' U2 M",
        "E2 M E2 M",
        "r U' r2 U r2 U r2 U' r",
        "r U R' U' R' F R F'",
        "x R' U R' D2 R U' R' D2 R2 x'",
        "R U R' U' R' F R F' M",
    ] {
        let unsolved = unsolved_in_case(3, moves);
        let in_a_block = |piece: &String| piece.contains(['L', 'R']) && !piece.contains('U');
        assert!(!unsolved.iter().any(in_a_block), "{moves}: {unsolved:?}");
    }
}

#[test]
fn a_case_of_a_pyraminx_starts_with_its_centres_in_place() {
    for moves in ["R' L R L'", "Rw U Rw' Dw", "[l] y R U R'"] {
        let options = ScriptOptions {
            start: pyraminx_after(""),
            moves: moves.parse().unwrap(),
            case: true,
            ..Default::default()
        };
        let case = Script::new(options).unwrap();
        let solution = case.start().solve(&Default::default()).unwrap();
        assert!(case.end().is_solved() && case.start().clone().after(&solution.turns()).is_fresh(), "{moves}");
    }
}

#[test]
fn reverse_undoes_moves_and_setup() {
    let script =
        Script::new(ScriptOptions { setup: "F R".parse().unwrap(), ending: Ending::Reverse, ..options(3, "L R' . U") });
    assert_eq!(script.unwrap().turns().map(|turns| spell(&turns)), ["L R' U", "U' L' F'"]);
}

#[test]
fn leading_rotations_hold_the_cube() {
    assert_eq!(spell(script(3, "z2 // inspection\nR y").leading_rotations()), "z2");
}

#[test]
fn only_separate_layers_share_a_beat() {
    let joined: Vec<_> =
        script(3, "(U D') (R r) (R M L) (R U)").steps().iter().map(|step| u8::from(step.with_previous)).collect();
    assert_eq!(joined, [0, 1, 0, 0, 0, 1, 1, 0, 0]);
}

#[test]
fn a_line_takes_its_own_comment_or_the_heading_above() {
    let script = script(3, "R U // cross @zoom 2\r\nF\r\n// pair\r\n\r\nD . D\r\n// unused\r\nB # own");
    let lines: Vec<_> = script.lines().iter().map(|line| (line.steps.clone(), &*line.comment)).collect();
    assert_eq!(lines, [(0..2, "cross"), (2..3, ""), (3..6, "pair"), (6..7, "own")]);
}

#[test]
fn cues_stand_between_steps() {
    let script = script(
        3,
        "// @mask cross\n(R U)2 // a@b.c @camera -30,35 1s @title By @me 2s\nF /* @TRACK DFR */ B // @camra 1",
    );
    let cue = |step, change, seconds: Option<u64>| Cue {
        step,
        change,
        length: seconds.map(Duration::from_secs),
        is_trailing: step > 0,
    };
    let expected = [
        cue(0, Change::Mask("cross".parse().unwrap()), None),
        cue(4, Change::Camera("-30,35".parse().unwrap()), Some(1)),
        cue(4, Change::Title("By @me 2s".into()), None),
        cue(5, Change::Track("DFR".parse().unwrap()), None),
    ];
    assert_eq!(script.cues(), expected);
    assert!(matches!(script.warnings(), [only] if only.starts_with("line 3, column 25: @camra is not a cue")));
}

#[test]
fn a_caption_keeps_every_word_that_is_no_cue() {
    for (moves, caption, warnings) in [
        ("R // Follow @Coach for more", "Follow @Coach for more", 1),
        ("R // Follow @@zoom for more @zoom 2", "Follow @zoom for more", 0),
        ("R /* first */ U // second", "first second", 0),
        ("R /*304*/ U /*512*/", "", 0),
    ] {
        let script = script(3, moves);
        assert_eq!((&*script.lines()[0].comment, script.warnings().len()), (caption, warnings), "{moves}");
    }
}

#[test]
fn a_bad_cue_value_is_an_error_at_its_place() {
    for (moves, place) in [
        ("R\nU // @zoom big", "line 2, column 12"),
        ("// @camera 30", "line 1, column 12"),
        ("// @mask", "line 1, column 4"),
        ("// @track UFr", "line 1, column 11"),
        ("// @turn-time 0", "line 1, column 15"),
        ("// @zoom 2 -1s", "line 1, column 10"),
    ] {
        let error = Script::new(options(3, moves)).unwrap_err().to_string();
        assert!(error.starts_with(place), "{error}");
    }
}

#[test]
fn a_blindfold_shot_is_captioned_part_by_part_while_its_pieces_are_watched() {
    let shot = "F R U' R' U' R U R' F' R U R' U' R' F R F'";
    let ending = Ending::Solve(crate::Method::Blind);
    let script = Script::new(ScriptOptions { setup: shot.parse().unwrap(), ending, ..options(2, "") }).unwrap();
    let lines: Vec<_> =
        script.lines().iter().map(|line| (line.steps.len(), &*line.comment, line.watched.len())).collect();
    assert_eq!(
        lines,
        [(1, "Corners: C (UFR) · set up", 2), (15, "Corners: C (UFR) · swap", 2), (1, "Corners: C (UFR) · undo", 2)]
    );
}
