//! The last phase's moves keep the wings in two halves, high and low. Each edge has a place in both.
//!
//! A pairing has four bits for each edge: the edge where the partner of its high wing sits.

use std::array;

use super::moves::BlockTurn;
use super::pieces::Pieces;
use super::tables::Coordinate;
use crate::solve::reduction::orbit::{PLACES, partner_of};

pub(super) struct Halves {
    /// One bit for each high place.
    high: u32,
    /// Each edge's high and low place.
    edges: [[u8; 2]; 12],
    edge_of: [u8; PLACES],
}

impl Halves {
    pub(super) fn new() -> Self {
        let moves = BlockTurn::of_phase(2);
        let reached = Coordinate::explore(0, moves.len(), |place, index| moves[index].wings[place as usize].into());
        let mut highs: Vec<_> = reached.values().map(|place| place as u8).collect();
        highs.sort_unstable();
        let edges: [_; 12] = array::from_fn(|edge| [highs[edge], partner_of(highs[edge].into()) as u8]);
        let mut edge_of = [0; PLACES];
        for (edge, places) in (0..).zip(edges) {
            places.into_iter().for_each(|place| edge_of[usize::from(place)] = edge);
        }
        Self { high: highs.iter().map(|place| 1 << place).sum(), edges, edge_of }
    }

    /// Whether each edge has a wing in either half, with an even number of edges the wrong way round.
    pub(super) fn splits_evenly(&self, place_of: impl Fn(u8) -> u8) -> bool {
        let mut is_even = true;
        for [high, low] in self.edges {
            let is_flipped = self.is_high(place_of(low));
            if is_flipped == self.is_high(place_of(high)) {
                return false;
            }
            is_even ^= is_flipped;
        }
        is_even
    }

    /// For each edge's two wings, the edge where the one in the high half sits.
    pub(super) fn high_edges(&self, pieces: &Pieces) -> [u8; 12] {
        self.locate(pieces).map(|[high, _]| high)
    }

    pub(super) fn pairing(&self, pieces: &Pieces) -> u64 {
        self.locate(pieces).into_iter().map(|[high, low]| u64::from(low) << (4 * high)).sum()
    }

    pub(super) fn pairing_step(&self, made: &BlockTurn) -> PairingStep {
        let moved =
            self.edges.map(|places| places.map(|place| self.edge_of[usize::from(made.wings[usize::from(place)])]));
        let entry = |high: usize, low: usize| moved.get(low).map_or(0, |low| u64::from(low[1]) << (4 * moved[high][0]));
        PairingStep(array::from_fn(|byte| {
            array::from_fn(|lows| entry(2 * byte, lows & 15) | entry(2 * byte + 1, lows >> 4))
        }))
    }

    fn is_high(&self, place: u8) -> bool {
        self.high >> place & 1 == 1
    }

    /// For each edge's two wings, the edges where they sit: the one in the high half first.
    fn locate(&self, pieces: &Pieces) -> [[u8; 2]; 12] {
        self.edges.map(|wings| {
            let mut places = wings.map(|wing| pieces.wings[usize::from(wing)]);
            places.sort_by_key(|&place| !self.is_high(place));
            places.map(|place| self.edge_of[usize::from(place)])
        })
    }
}

/// For each byte of a pairing, what it adds to the pairing after some move.
pub(super) struct PairingStep([[u64; 256]; 6]);

impl PairingStep {
    #[inline]
    pub(super) fn apply(&self, pairing: u64) -> u64 {
        let part = |byte: usize| self.0[byte][usize::from((pairing >> (8 * byte)) as u8)];
        part(0) | part(1) | part(2) | part(3) | part(4) | part(5)
    }
}

/// How many edges do not hold a pair.
#[inline]
pub(super) fn unpaired(pairing: u64) -> u8 {
    const PAIRED: u64 = 0xba98_7654_3210;
    let wrong = pairing ^ PAIRED;
    ((wrong | wrong >> 1 | wrong >> 2 | wrong >> 3) & 0x1111_1111_1111).count_ones() as u8
}
