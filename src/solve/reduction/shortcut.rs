//! Reduces a cube that is only a few turns from reduced, by a beam search that mends seams.
//!
//! A seam is a pair of neighbouring stickers of different colours. Turning a block changes only the
//! seams along the cuts at its two ends, so every turn's effect can be read off without making it.

use std::collections::HashSet;

use super::shortlist::Shortlist;
use super::skeleton::skeleton;
use crate::puzzle::cube::{Axis, Cube, CubeSize, CubeTurn, Face, Facelet, Rotation};
use crate::puzzle::simplify;
use crate::{Cancel, Result};

/// The stickers in the whole beam, which so narrows as cubes grow.
const BEAM_STICKERS: usize = 120_000;
/// The search seldom undoes more turns than this, even on a large cube.
const MOST_TURNS: usize = 48;

/// Turns after which the cube is a solvable 3x3, if a brief search finds any.
pub(super) fn find(cube: &Cube, cancel: &Cancel) -> Result<Option<Vec<CubeTurn>>> {
    let size = cube.size();
    let rings = Rings::new(size);
    let width = (BEAM_STICKERS / (6 * size.stickers_a_face())).clamp(8, 400);
    let mut beam = vec![(cube.clone(), Vec::new())];
    let mut seen = HashSet::new();
    for left in (0..=(3 * size.get()).min(MOST_TURNS)).rev() {
        let mut next = Shortlist::new(width);
        for (index, (cube, turns)) in beam.iter().enumerate() {
            cancel.check()?;
            let seams = rings.seams(cube);
            if seams.inner() == 0 && skeleton(cube)?.is_solvable() {
                return Ok(Some(simplify(turns.iter().copied())));
            }
            // A turn mends at most two rings of seams. Equal seams nearly always mean one cube, reached twice.
            if seams.inner() <= left * 8 * size.get() && seen.insert(seams.0.concat()) {
                seams.offer_turns(size, index, &mut next);
            }
        }
        let extend = |(_, (index, turn)): (usize, (usize, CubeTurn))| {
            let (cube, turns): &(Cube, Vec<CubeTurn>) = &beam[index];
            (cube.clone().after(&[turn]), [turns, &[turn][..]].concat())
        };
        beam = next.into_items().into_iter().map(extend).collect();
    }
    Ok(None)
}

/// For each axis and each depth under its face, the stickers around that layer, clockwise.
struct Rings([Vec<Vec<usize>>; 3]);

impl Rings {
    fn new(size: CubeSize) -> Self {
        Self(Axis::ALL.map(|axis| {
            let side = if axis == Axis::Y { Face::F } else { Face::U };
            let mut rings = vec![Vec::new(); size.get()];
            for rotation in (0..4).map(|quarters| Rotation::about(axis, quarters)) {
                for facelet in Facelet::of_face(side, size) {
                    rings[facelet.cubie(size).depth(axis.face(), size)]
                        .push(rotation.facelet(facelet, size).index(size));
                }
            }
            rings
        }))
    }

    fn seams(&self, cube: &Cube) -> Seams {
        let colours: Vec<_> = cube.colours().collect();
        Seams(self.0.each_ref().map(|rings| {
            let rings: Vec<Vec<_>> = rings.iter().map(|ring| ring.iter().map(|&at| colours[at]).collect()).collect();
            let cut = |depth: usize| {
                let (near, far) = (&rings[depth - 1], &rings[depth]);
                [0, 1, 2, 3].map(|quarters| {
                    let (passed, ahead) = far.split_at(quarters * rings.len());
                    differences(near, ahead) + differences(&near[ahead.len()..], passed)
                })
            };
            (0..=rings.len()).map(|depth| if depth % rings.len() == 0 { [0; 4] } else { cut(depth) }).collect()
        }))
    }
}

fn differences(first: &[Face], second: &[Face]) -> usize {
    first.iter().zip(second).filter(|(first, second)| first != second).count()
}

/// For each axis and the cut above each depth, its seams once the near side has turned 0 to 3 quarters.
/// The two ends of the cube count as cuts without seams.
struct Seams([Vec<[usize; 4]>; 3]);

impl Seams {
    /// The seams that no outer turn can mend. A reduced cube has none.
    fn inner(&self) -> usize {
        self.0.iter().flat_map(|cuts| &cuts[2..cuts.len() - 2]).map(|cut| cut[0]).sum()
    }

    /// Offers every block turn at a price for the seams that it would leave. Those on its own cuts cost
    /// a little more, since undoing the latest turn tends to leave them clean.
    fn offer_turns(&self, size: CubeSize, from: usize, shortlist: &mut Shortlist<(usize, CubeTurn)>) {
        let n = size.get();
        let total: usize = self.0.iter().flatten().map(|cut| cut[0]).sum();
        for (axis, cuts) in Axis::ALL.into_iter().zip(&self.0) {
            let blocks = (0..n).flat_map(|near| (near + 1..=n).map(move |far| (near, far)));
            // An outer block of more than half the cube does the same as the rest of the cube.
            for (near, far) in blocks.filter(|&(near, far)| !(near == 0 && 2 * far > n || far == n && 2 * near <= n)) {
                let others = total - cuts[near][0] - cuts[far][0];
                for quarters in 1..4 {
                    let turn = || (from, CubeTurn::new(size, axis.face(), near..=far - 1, quarters as i32));
                    shortlist.offer(4 * others + 5 * (cuts[near][4 - quarters] + cuts[far][quarters]), turn);
                }
            }
        }
    }
}
