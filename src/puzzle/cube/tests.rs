use proptest::prelude::*;

use super::*;
use crate::puzzle::{reversal, simplify, spell};
use crate::testing::{cube_after, seeded, size, turns};

#[test]
fn every_vector_gives_its_state() {
    let rows: Vec<_> = include_str!("../../../tests/vectors/notation.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 252);
    for row in rows {
        let [n, alg, facelets] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        assert_eq!(cube_after(n.parse().unwrap(), &alg.replace("\\n", "\n")).to_string(), facelets, "{alg}");
    }
}

#[test]
fn a_size_gives_moves_their_meaning() {
    for (n, typed, meant) in [
        (4, "M E S", "2-3Rw' 2-3Uw' 2-3Fw"),
        (3, "m e s 2R", "M E S M'"),
        (3, "3Rw 1R 3R r 2-3Rw", "x R L' Rw Lw'"),
        (2, "Rw 2R", "x L'"),
        (5, "M 4R 2-5Uw 3-4r", "3R' 2L' 4Dw' 2-3Lw'"),
    ] {
        assert_eq!(spell(&turns(n, typed)), meant);
    }
    for (n, typed) in [(3, "R 4R"), (3, "R 4Rw"), (2, "R M"), (128, "R 99999999999r")] {
        let error = CubeTurn::all_of(&typed.parse().unwrap(), size(n), Lowercase::Wide).unwrap_err();
        assert_eq!(error.column(), 3, "{error}");
    }
}

#[test]
fn lowercase_slices_flip_one_edge_pair() {
    let parity = "r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2".parse().unwrap();
    let cube = Cube::solved(size(4)).after(&CubeTurn::all_of(&parity, size(4), Lowercase::Slice).unwrap());
    let moved: Vec<_> = Facelet::all(size(4)).filter(|&at| cube.colour(at) != at.face).collect();
    assert_eq!(moved.iter().map(|at| at.index(size(4))).collect::<Vec<_>>(), [13, 14, 33, 34]);
}

#[test]
fn reversal_cancels_across_commuting_layers_and_in_cascades() {
    for (moves, reversed) in [
        ("R L R'", "L'"),
        ("R U U' R'", ""),
        ("F R L U2 U2 R' L' F", "F2"),
        ("L L R3 R4", "R L2"),
        ("U R 2R Rw' U", "U2"),
    ] {
        assert_eq!(spell(&reversal(&turns(4, moves))), reversed, "{moves}");
    }
}

#[test]
fn rotations_agree_with_turning_the_whole_cube() {
    assert_eq!(Rotation::all().count(), 24);
    for rotation in Rotation::all() {
        let cube = Cube::solved(size(4)).after(&rotation.turns(size(4)));
        assert!(cube.is_solved());
        assert!(Facelet::all(size(4)).all(|home| cube.home(rotation.facelet(home, size(4))) == home));
        assert_eq!(rotation.then(rotation.inverse()), Rotation::IDENTITY);
    }
}

fn any_turns() -> impl Strategy<Value = (CubeSize, Vec<CubeTurn>)> {
    (2..10usize).prop_flat_map(|n| {
        let turn = (0..6usize, 0..n, 0..n, prop_oneof![-5..0, 1..6]).prop_map(move |(face, a, b, quarters)| {
            CubeTurn::new(size(n), Face::ALL[face], a.min(b)..=a.max(b), quarters)
        });
        (Just(size(n)), prop::collection::vec(turn, 0..40))
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_reversal_brings_every_sticker_home((size, moves) in any_turns()) {
        let back = reversal(&moves);
        let cube = Cube::solved(size).after(&moves).after(&back);
        prop_assert!(Facelet::all(size).all(|facelet| cube.home(facelet) == facelet));
        prop_assert_eq!(simplify(back.clone()), back);
    }

    #[test]
    fn flat_sign_reads_back_as_the_same_turns((size, moves) in any_turns()) {
        prop_assert_eq!(turns(size.get(), &spell(&moves)), moves);
    }

    #[test]
    fn colours_identify_every_piece((size, moves) in any_turns()) {
        let cube = Cube::solved(size).after(&moves);
        let read = Cube::from_colours(&cube.colours().collect::<Vec<_>>()).unwrap();
        prop_assert_eq!(&read, &cube);
        let mut homes: Vec<_> = Facelet::all(size).map(|facelet| read.home(facelet)).collect();
        homes.sort();
        prop_assert!(homes.into_iter().eq(Facelet::all(size)));
        for facelet in Facelet::all(size).filter(|facelet| facelet.cubie(size).faces(size).count() > 1) {
            prop_assert_eq!(read.home(facelet), cube.home(facelet));
        }
    }

    #[test]
    fn a_rotated_turn_moves_the_same_pieces((size, moves) in any_turns(), index in 0..24usize) {
        let rotation = Rotation::all().nth(index).unwrap();
        let rotated: Vec<_> = moves.iter().map(|&turn| rotation.turn(turn)).collect();
        let orientation = rotation.turns(size);
        prop_assert_eq!(Cube::solved(size).after(&orientation).after(&rotated), Cube::solved(size).after(&moves).after(&orientation));
    }
}
