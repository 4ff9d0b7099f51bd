use glam::Vec3;
use proptest::prelude::*;

use super::*;
use crate::puzzle::{Puzzle, State, Turn};
use crate::scramble::{Random, instant_scramble};
use crate::testing::seeded;
use crate::timeline::{Pose, Twist};

/// Between which fractions of the way the ray is within the slab, if it passes through more than a sliver of it.
fn passage(slab: &CutSlab, eye: Vec3, target: Vec3) -> Option<[f32; 2]> {
    let (mut enters, mut leaves) = (f32::MIN, f32::MAX);
    for cell in &slab.cells {
        let (from, to) = (cell.height_of(slab.own(eye)), cell.height_of(slab.own(target)));
        if from > to { enters = enters.max(from / (from - to)) } else { leaves = leaves.min(from / (from - to)) }
    }
    (leaves - enters > 1e-4).then_some([enters, leaves])
}

const TURNING: [(&str, &str); 10] = [
    ("pyraminx", "Dw u"),
    ("pyraminx", "Rw l"),
    ("skewb", "R UL"),
    ("megaminx", "R DBL"),
    ("fto", "F B"),
    ("square1", "1,0 0,1"),
    ("square1", "0,1 1,0"),
    ("square1", "/"),
    ("square1", "/"),
    ("square1", ""),
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn slabs_are_convex_and_a_ray_meets_them_in_the_opposite_order_to_their_drawing(
        (puzzle, moves) in prop::sample::select(&TURNING[..]),
        seed in 0..500u64,
        amounts in prop::array::uniform2(prop_oneof![Just(0.0), -2.0..2.0f32]),
        eye in prop::array::uniform3(-1.0..1.0f32),
        targets in prop::collection::vec(prop::array::uniform3(-1.8..1.8f32), 40),
    ) {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let state = State::solved(puzzle).after(&instant_scramble(puzzle, &mut Random::new(seed)));
        let twists = Turn::spelt(puzzle, moves).into_iter().zip(amounts).map(|(turn, amount)| Twist { turn, amount }).collect();
        let eye = Vec3::from(eye).normalize() * 11.0;
        let slabs = slabs(&Pose { twists, ..Pose::at_rest(state) }, eye);
        let stickers = slabs.iter().flat_map(|slab| &slab.cells).filter(|cell| cell.sticker.is_some());
        prop_assert_eq!(stickers.count(), puzzle.sticker_count());
        for slab in &slabs {
            let corners = || slab.cells.iter().flat_map(|cell| &cell.corners);
            prop_assert!(slab.cells.iter().step_by(5).all(|cell| corners().all(|&corner| cell.height_of(corner) < 1e-3)));
        }
        for target in targets {
            let met: Vec<[f32; 2]> = slabs.iter().filter_map(|slab| passage(slab, eye, target.into())).collect();
            prop_assert!(met.is_sorted_by(|drawn_first, drawn_next| drawn_first[0] >= drawn_next[1] - 1e-3), "{met:?}");
        }
    }
}
