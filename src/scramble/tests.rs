//! Scrambles of the puzzles that are no cubes.

use super::*;
use crate::Cancel;
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::square1::is_corner;
use crate::puzzle::{Puzzle, State, Turn, simplify, spell};
use crate::testing::{after, assert_uniform};

fn scrambles(event: &str, count: u64) -> impl Iterator<Item = Vec<Turn>> {
    let event = event.parse().unwrap();
    (0..count).map(move |index| competition(event, 7, index, &Cancel::default()).unwrap())
}

fn states(event: &str, count: u64) -> Vec<State> {
    scrambles(event, count).map(|turns| after(event, &spell(&turns))).collect()
}

#[test]
fn a_pyraminx_or_a_skewb_gets_eleven_moves_then_any_tips_in_order_and_is_never_easy() {
    for (event, least) in [("pyram", 6), ("skewb", 7)] {
        for turns in scrambles(event, 1000) {
            let letters = spell(&turns).replace([' ', '\''], "");
            let (moves, tips) = letters.split_at(11);
            assert!(moves.chars().all(|c| "ULRB".contains(c)), "{letters}");
            assert_eq!("ulrb".chars().filter(|&tip| tips.contains(tip)).collect::<String>(), tips);
            assert_eq!(simplify(turns.clone()), turns);
            assert!(after(event, &spell(&turns)).solve(&Default::default()).unwrap().len() >= least);
        }
    }
}

#[test]
fn the_others_have_the_wcas_forms() {
    for turns in scrambles("minx", 20) {
        let lines: Vec<String> = in_lines(&turns).map(spell).collect();
        let is_right = |line: &String| line.ends_with("D++ U") || line.ends_with("D-- U'");
        let unsigned = |line: &String| line.replace("++", "").replace("--", "").replace('\'', "");
        assert!(
            lines.len() == 7 && lines.iter().all(|line| is_right(line) && unsigned(line) == "R D ".repeat(5) + "U")
        );
    }
    for text in scrambles("clock", 200).map(|turns| spell(&turns)) {
        let names: Vec<&str> = text.split(' ').map(|word| word.trim_end_matches(|c| "0123456+-".contains(c))).collect();
        assert!(
            names.join(" ") == "UR DR DL UL U R D L ALL y U R D L ALL" && !text.contains("6-") && !text.contains("0-")
        );
    }
    for turns in scrambles("sq1", 4) {
        let is_usual = |pair: [i32; 2]| pair != [0, 0] && pair.iter().all(|steps| (-5..=6).contains(steps));
        assert!(turns.len() >= 11 && turns.iter().filter_map(|turn| turn.as_pair()).all(is_usual));
        assert!(turns.windows(2).all(|two| two[0].as_pair().is_some() != two[1].as_pair().is_some()));
        assert_eq!(after("sq1", &spell(&turns)).first_blocked(&[Turn::SLICE]), None);
    }
}

/// Each sticker that can come to a place is as likely there as any other.
#[test]
fn random_states_are_uniform() {
    let mut random = Random::new(7);
    let of_fto = (0..3000).map(|_| State::Cut(cut::random_fto(CutPuzzle::named("fto"), &mut random))).collect();
    let kinds = [&[3, 12][..], &[1, 6, 9, 12], &[12]];
    for (all, kinds) in [states("pyram", 4000), states("skewb", 4000), of_fto].into_iter().zip(kinds) {
        for place in all[0].puzzle().stickers() {
            let count = all.iter().map(|state| state.home(place)).collect::<std::collections::HashSet<_>>().len();
            assert!(kinds.contains(&count), "{place:?}: {count}");
            assert_uniform(all.iter().map(|state| state.home(place)), count);
        }
    }
    let clocks = states("clock", 1200);
    for place in 0..18 {
        assert_uniform(
            clocks.iter().map(|state| state.to_string().replace("/ ", "").split(' ').nth(place).map(str::to_owned)),
            12,
        );
    }
    let square1s: Vec<_> = (0..60_000).map(|_| square1::random_state(&mut random)).collect();
    assert_uniform(square1s.iter().map(|state| state.layers.map(|slots| slots.map(is_corner))), 3678);
    let first_edge = |slots: &[u8]| slots.iter().copied().find(|&piece| !is_corner(piece));
    assert_uniform(square1s.iter().map(|state| (first_edge(state.layers.as_flattened()), state.is_flipped)), 16);
}

#[test]
fn a_scramble_reaches_the_state_that_was_drawn() {
    let drawn = State::Cut(cut::random_fto(CutPuzzle::named("fto"), &mut Random::stream(7, 0)));
    assert_eq!(states("fto", 1), [drawn]);
    assert_eq!(states("sq1", 1), [State::Square1(square1::random_state(&mut Random::stream(7, 0)))]);
}

#[test]
fn random_moves_are_as_many_as_asked_and_can_be_made() {
    for puzzle in Puzzle::others() {
        let moves = ScrambleKind::RandomMoves(31).generate(puzzle, 7, &Cancel::default()).unwrap();
        assert!(moves.move_count() == 31 && !after(&puzzle.to_string(), moves.source()).is_solved(), "{moves}");
    }
}

/// Users keep seeds, so these must never change.
#[test]
fn a_seed_is_pinned_to_its_states() {
    let pyraminxes: Vec<String> = states("pyram", 2).iter().map(State::to_string).collect();
    assert_eq!(pyraminxes, ["FLFDLDRDDRRFLLLFRDRRDDDLFDFFLFRRFLRL", "FDRFLLRRRLDLFLLDLDRLFLRDDFDFFDFFRRRD"]);
    let pinned = [
        ("skewb", "RDRUULBFRRFFFFLUBDLDBRLULDBBDU"),
        (
            "fto",
            "U,BR,BR,F,BR,BL,BR,U,F L,D,L,D,L,B,R,B,L U,U,BL,BR,F,U,BL,BL,F R,B,D,B,R,L,B,R,R \
             D,B,R,L,R,R,B,D,B F,BL,U,BR,U,BR,U,BR,F L,D,D,D,L,B,R,L,D BL,F,BR,BL,F,BL,F,BL,U",
        ),
        ("sq1", "DL UFR UFR DR UBR UBR DBR DBR UBL UBL UL DF / UR UF DFR DFR DFL DFL DBL DBL UFL UFL DB UB / square"),
        ("clock", "4 4 10 1 10 0 5 1 3 / 2 1 8 5 2 7 9 11 7 / y2"),
    ];
    assert_eq!(pinned.map(|(event, _)| states(event, 1)[0].to_string()), pinned.map(|(_, state)| state));
    assert_eq!(spell(&scrambles("minx", 1).next().unwrap()[..11]), "R-- D-- R++ D++ R-- D++ R-- D++ R-- D++ U");
    let random_moves =
        |puzzle| ScrambleKind::RandomMoves(8).generate(puzzle, 7, &Cancel::default()).unwrap().to_string();
    assert_eq!(
        Puzzle::others().map(random_moves).collect::<Vec<_>>(),
        [
            "B' r B l r' b' L U'",
            "B' L B U L' B' U R'",
            "D2' L FR' D2 BR2 D' FR' D2",
            "L' BL' L B' BL BR F U'",
            "(4,-4) / (6,0) / (-3,0) / (-3,3) /",
            "y2 UR1+ R2- L4- y2 UR6+ UL2- y2"
        ]
    );
}
