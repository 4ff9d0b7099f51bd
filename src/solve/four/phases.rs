//! The goals of the three phases, and the tables that lead to them.

use super::halves::{Halves, PairingStep, unpaired};
use super::moves::BlockTurn;
use super::pieces::Pieces;
use super::search::Phase;
use super::tables::{Ball, Coordinate, PairTable};
use crate::puzzle::cube::{Axis, Face, Rotation};
use crate::solve::reduction::orbit::{PLACES, is_odd};
use crate::{Cancel, Result};

/// The bit that carries a parity along with a set of centres.
const ODD: u32 = 1 << PLACES;

/// Phase 0: the centres of R and L gather on those two faces.
pub(super) struct Gather {
    moves: Vec<&'static BlockTurn>,
    near: Ball,
}

impl Gather {
    pub(super) fn new(cancel: &Cancel) -> Result<Self> {
        let moves = BlockTurn::of_phase(Self::NUMBER);
        let goal = Pieces::solved(Rotation::IDENTITY).centres_of(&[Face::R, Face::L]);
        let step = |centres, index: usize| moves[index].carry(centres as u32).into();
        Ok(Self { near: Ball::new(goal.into(), 5, 1 << 18, moves.len(), step, cancel)?, moves })
    }
}

impl Phase for Gather {
    const NUMBER: usize = 0;
    type State = u32;

    fn read(&self, pieces: &Pieces) -> u32 {
        pieces.centres_of(&[Face::R, Face::L])
    }

    fn step(&self, centres: u32, index: usize) -> u32 {
        self.moves[index].carry(centres)
    }

    fn may_end_within(&self, centres: u32, moves: u8) -> bool {
        self.near.may_reach(centres.into(), moves)
    }
}

/// Phase 1: all centres reach their own axes, those of R and L in a pattern that half turns solve.
/// The wings become an even permutation, with the two of each edge in different [`Halves`].
pub(super) struct Separate {
    centres: PairTable,
    halves: Halves,
}

impl Separate {
    pub(super) fn new(next: &Pair, cancel: &Cancel) -> Result<Self> {
        let solved = Self::values(&Pieces::solved(Rotation::IDENTITY));
        let coordinates = coordinates(Self::NUMBER, solved, |made| made.is_wide() && made.is_quarter());
        let patterns = next.centres.coordinates[1].values().filter(|pattern| pattern & ODD == 0);
        let centres = PairTable::new(coordinates, patterns.map(|pattern| [solved[0], pattern]), cancel)?;
        Ok(Self { centres, halves: Halves::new() })
    }

    fn values(pieces: &Pieces) -> [u32; 2] {
        let parity = if is_odd(&pieces.wings) { ODD } else { 0 };
        [pieces.centres_of(&[Face::U, Face::D]), pieces.centres_of(&[Face::R]) | parity]
    }
}

impl Phase for Separate {
    const NUMBER: usize = 1;
    type State = [u16; 2];

    fn read(&self, pieces: &Pieces) -> [u16; 2] {
        self.centres.number(Self::values(pieces))
    }

    fn step(&self, centres: [u16; 2], index: usize) -> [u16; 2] {
        self.centres.step(centres, index)
    }

    fn may_end_within(&self, centres: [u16; 2], moves: u8) -> bool {
        self.centres.distance(centres) <= moves
    }

    /// About one ending in 2,600 passes.
    fn accepts(&self, start: &Pieces, path: &[&BlockTurn]) -> bool {
        self.halves.splits_evenly(|wing| {
            path.iter().fold(start.wings[usize::from(wing)], |place, next| next.wings[usize::from(place)])
        })
    }
}

/// Phase 2: the centres are solved and the wings pair up, with the parity of the corners.
pub(super) struct Pair {
    centres: PairTable,
    halves: Halves,
    steps: Vec<PairingStep>,
    near: Ball,
}

impl Pair {
    /// The table of pairings reaches this far: about 620,000 of the 239 million.
    const RADIUS: u8 = 7;

    pub(super) fn new(cancel: &Cancel) -> Result<Self> {
        let halves = Halves::new();
        let steps: Vec<_> =
            BlockTurn::of_phase(Self::NUMBER).into_iter().map(|made| halves.pairing_step(made)).collect();
        let solved = Pieces::solved(Rotation::IDENTITY);
        let step = |pairing, index: usize| steps[index].apply(pairing);
        let near = Ball::new(halves.pairing(&solved), Self::RADIUS, 1 << 21, steps.len(), step, cancel)?;

        let coordinates = coordinates(Self::NUMBER, Self::values(&solved, &halves), BlockTurn::is_wide);
        let half_turns = Axis::ALL.into_iter().map(|axis| Rotation::about(axis, 2)).chain([Rotation::IDENTITY]);
        let goals = half_turns.map(|orientation| Self::values(&Pieces::solved(orientation), &halves));
        Ok(Self { centres: PairTable::new(coordinates, goals, cancel)?, halves, steps, near })
    }

    fn values(pieces: &Pieces, halves: &Halves) -> [u32; 2] {
        let parity = if is_odd(&halves.high_edges(pieces)) == pieces.corners_are_odd { 0 } else { ODD };
        [pieces.centres_of(&[Face::U, Face::F]), pieces.centres_of(&[Face::R]) | parity]
    }
}

impl Phase for Pair {
    const NUMBER: usize = 2;
    type State = ([u16; 2], u64);

    fn read(&self, pieces: &Pieces) -> Self::State {
        (self.centres.number(Self::values(pieces, &self.halves)), self.halves.pairing(pieces))
    }

    fn step(&self, (centres, pairing): Self::State, index: usize) -> Self::State {
        (self.centres.step(centres, index), self.steps[index].apply(pairing))
    }

    fn may_end_within(&self, (centres, pairing): Self::State, moves: u8) -> bool {
        let distance = self.centres.distance(centres);
        // Beyond the table, follow only paths that pair about an edge a move. This measured guess
        // gives up some short endings: it costs about one move, and searches over ten times as fast.
        let is_on_course = moves < Self::RADIUS || 2 * unpaired(pairing) + distance <= 2 * moves + 3;
        distance <= moves && is_on_course && self.near.may_reach(pairing, moves)
    }
}

/// Two sets of centres under a phase's moves. The second carries a parity that some moves change.
fn coordinates(phase: usize, solved: [u32; 2], changes_parity: fn(&BlockTurn) -> bool) -> [Coordinate; 2] {
    let moves = BlockTurn::of_phase(phase);
    [(solved[0], 0), (solved[1], ODD)].map(|(start, parity)| {
        Coordinate::explore(start, moves.len(), |centres, index| {
            moves[index].carry(centres) ^ if changes_parity(moves[index]) { parity } else { 0 }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A state that could not would keep the search going for ever.
    #[test]
    fn every_arrangement_of_centres_can_reach_its_goal() {
        let (_, separate, pair) = super::super::phases(&Cancel::default()).unwrap();
        // Choose 8 places of 16, or 4 of 8; on R and L, 12 of those patterns reach the last phase.
        for (table, counts) in [(&separate.centres, [12_870, 70 * 2]), (&pair.centres, [70 * 70, 12 * 2])] {
            assert_eq!(
                table.coordinates.each_ref().map(|coordinate| coordinate.values().count()),
                counts.map(usize::from)
            );
            let mut states = (0..counts[0]).flat_map(|row| (0..counts[1]).map(move |column| [row, column]));
            assert!(states.all(|state| table.distance(state) < u8::MAX));
        }
    }
}
