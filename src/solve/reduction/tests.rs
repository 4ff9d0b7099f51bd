use super::*;
use crate::scramble::{Random, random_moves};
use crate::testing::size;

fn random_cube(n: usize, seed: u64) -> Cube {
    Cube::solved(size(n)).after(&random_moves(size(n), 60 * n, &mut Random::new(seed)))
}

#[test]
fn random_4x4s_become_solvable_3x3s() {
    for seed in 0..8 {
        let cube = random_cube(4, seed);
        let reduced = cube.clone().after(&four::reduce(&cube, &Cancel::default()).unwrap());
        let small = skeleton(&reduced).unwrap();
        small.check_solvable().unwrap();
        for Facelet { face, row, column } in Facelet::all(size(4)) {
            let stands_for = Facelet { face, row: row.div_ceil(2), column: column.div_ceil(2) };
            assert_eq!(reduced.colour(Facelet { face, row, column }), small.colour(stands_for));
        }
    }
}
