//! Tables that stand in for turning and reflecting a part of the cube.

use std::array;

use super::moves::{FaceTurn, REFLECTIONS, reflections};
use super::position::Pieces;

/// A number that sums up a part of the cube, and what becomes of each of its values.
pub(super) struct Coordinate<const MOVES: usize> {
    pub solved: u16,
    pub moved: Vec<[u16; MOVES]>,
    pub reflected: Vec<[u16; REFLECTIONS]>,
}

impl<const MOVES: usize> Coordinate<MOVES> {
    /// Tabulates `read`, whose values are under `bound`, over all that `moves` can do to a `part`.
    pub(super) fn new<const COUNT: usize, const SIDES: usize>(
        moves: &[FaceTurn; MOVES],
        part: impl Fn(FaceTurn) -> Pieces<COUNT, SIDES>,
        read: impl Fn(&Pieces<COUNT, SIDES>) -> u16,
        bound: usize,
    ) -> Self {
        let (effects, solved) = (moves.map(part), read(&Pieces::solved()));
        let (mut moved, mut seen) = (vec![[0; MOVES]; bound], vec![false; bound]);
        // Each value and move that first led to another value.
        let mut discoveries = Vec::new();
        let mut pending = vec![Pieces::solved()];
        seen[usize::from(solved)] = true;
        while let Some(pieces) = pending.pop() {
            let value = usize::from(read(&pieces));
            for (index, effect) in effects.iter().enumerate() {
                let next = pieces.then(effect);
                moved[value][index] = read(&next);
                if !std::mem::replace(&mut seen[usize::from(moved[value][index])], true) {
                    discoveries.push((value, index));
                    pending.push(next);
                }
            }
        }
        // The mirror image of a value is where the mirror images of its moves lead.
        let (images, mut reflected) = (reflections(moves), vec![[solved; REFLECTIONS]; bound]);
        for (value, index) in discoveries {
            reflected[usize::from(moved[value][index])] =
                array::from_fn(|way| moved[usize::from(reflected[value][way])][images[way][index]]);
        }
        Self { solved, moved, reflected }
    }
}
