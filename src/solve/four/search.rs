//! Iterative deepening through one phase, from many starts at once.

use super::moves::BlockTurn;
use super::pieces::Pieces;
use crate::puzzle::cube::{CubeTurn, Rotation};
use crate::{Cancel, Result};

/// The states that one start may expand for one length, unless the search has gone on long. Some
/// starts lead to huge barren trees, and moving on from those keeps the worst time near the mean.
const PATIENCE: usize = 20_000;

/// A step of the method, as the search sees it.
pub(super) trait Phase {
    /// Which phase it is, from 0.
    const NUMBER: usize;

    /// The part of the cube that its tables know.
    type State: Copy;

    fn read(&self, pieces: &Pieces) -> Self::State;

    /// The state after one of [`BlockTurn::of_phase`].
    fn step(&self, state: Self::State, index: usize) -> Self::State;

    /// Whether to search on with `moves` left. With none left, whether the tables' goal is met.
    fn may_end_within(&self, state: Self::State, moves: u8) -> bool;

    /// Checks the part of the goal that no table knows.
    fn accepts(&self, _start: &Pieces, _path: &[&BlockTurn]) -> bool {
        true
    }
}

/// The beginning of a reduction.
#[derive(Clone)]
pub(super) struct Attempt {
    /// How the cube is rotated for the search.
    frame: Rotation,
    moves: Vec<&'static BlockTurn>,
    pieces: Pieces,
}

impl Attempt {
    pub(super) fn new(frame: Rotation, pieces: Pieces) -> Self {
        Self { frame, moves: Vec::new(), pieces }
    }

    /// Its moves, on the cube as it is really held.
    pub(super) fn turns(&self) -> impl Iterator<Item = CubeTurn> {
        self.moves.iter().map(|made| self.frame.inverse().turn(made.turn))
    }

    fn then(&self, path: &[&'static BlockTurn]) -> Self {
        let pieces = path.iter().fold(self.pieces, |pieces, next| pieces.after(next));
        Self { frame: self.frame, moves: [&self.moves, path].concat(), pieces }
    }
}

/// `wanted` ways to take any of `starts` through the phase, the shortest first, counting earlier moves.
pub(super) fn advance<P: Phase>(phase: &P, starts: &[Attempt], wanted: usize, cancel: &Cancel) -> Result<Vec<Attempt>> {
    let moves = BlockTurn::of_phase(P::NUMBER);
    let states: Vec<_> = starts.iter().map(|start| phase.read(&start.pieces)).collect();
    let mut search = Search::new(phase, &moves, wanted, cancel);
    // Each further move brings many times the endings, so there are soon enough.
    let mut length = 0_usize;
    loop {
        for (start, &state) in starts.iter().zip(&states) {
            let Some(left) = length.checked_sub(start.moves.len()) else { continue };
            search.limit = search.expanded + PATIENCE.max(search.expanded / 64);
            if phase.may_end_within(state, left as u8) && search.descend(start, state, moves.len(), left as u8) {
                cancel.check()?;
                return Ok(search.found);
            }
        }
        length += 1;
    }
}

struct Search<'a, P> {
    phase: &'a P,
    moves: &'a [&'static BlockTurn],
    /// For each move, and last for none, the moves worth trying next: in general, and to end the phase.
    successors: Vec<[Vec<usize>; 2]>,
    path: Vec<&'static BlockTurn>,
    found: Vec<Attempt>,
    wanted: usize,
    /// The states expanded so far, and the count at which the present start is left.
    expanded: usize,
    limit: usize,
    cancel: &'a Cancel,
}

impl<'a, P: Phase> Search<'a, P> {
    fn new(phase: &'a P, moves: &'a [&'static BlockTurn], wanted: usize, cancel: &'a Cancel) -> Self {
        let successors = (0..=moves.len()).map(|previous| {
            let follows = |&next: &usize| moves.get(previous).is_none_or(|previous| moves[next].may_follow(previous));
            let all: Vec<_> = (0..moves.len()).filter(follows).collect();
            let ending = all.iter().copied().filter(|&next| moves[next].ends(P::NUMBER)).collect();
            [all, ending]
        });
        let successors = successors.collect();
        Self { phase, moves, successors, path: Vec::new(), found: Vec::new(), wanted, expanded: 0, limit: 0, cancel }
    }

    /// Collects the endings exactly `left` moves away, and tells whether to stop.
    fn descend(&mut self, start: &Attempt, state: P::State, previous: usize, left: u8) -> bool {
        if left == 0 {
            if self.phase.accepts(&start.pieces, &self.path) {
                self.found.push(start.then(&self.path));
            }
            return self.found.len() == self.wanted;
        }
        if self.expanded == self.limit {
            return false;
        }
        self.expanded += 1;
        let kind = usize::from(left == 1);
        for choice in 0..self.successors[previous][kind].len() {
            let index = self.successors[previous][kind][choice];
            let next = self.phase.step(state, index);
            if self.phase.may_end_within(next, left - 1) {
                self.path.push(self.moves[index]);
                if self.descend(start, next, index, left - 1) {
                    return true;
                }
                self.path.pop();
            }
        }
        self.cancel.is_cancelled()
    }
}
