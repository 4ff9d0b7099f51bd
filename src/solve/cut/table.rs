//! The distance of every state from solved, tips aside.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::coordinate::Coordinate;
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::{StickerId, Turn, Turning};

const UNREACHED: u8 = u8::MAX;

/// A state is numbered by two coordinates, which between them hold all but the tips.
pub(crate) struct DistanceTable {
    /// Each of the solver's moves, by each amount.
    pub(super) moves: Vec<Turn>,
    /// Each tip by one step.
    pub tips: Vec<Turn>,
    pub(super) coordinates: [Coordinate; 2],
    pub(super) distances: Vec<u8>,
}

impl DistanceTable {
    /// Built when it is first asked for.
    pub(crate) fn of(puzzle: CutPuzzle) -> &'static Self {
        static TABLES: [OnceLock<DistanceTable>; CutPuzzle::COUNT] = [const { OnceLock::new() }; CutPuzzle::COUNT];
        TABLES[puzzle.index()].get_or_init(|| Self::new(puzzle))
    }

    fn new(puzzle: CutPuzzle) -> Self {
        let (mechanism, description) = (puzzle.mechanism(), puzzle.description());
        let by_each_amount =
            |turn: Turn| (1..description.order).filter_map(move |amount| turn.with_amount(amount).shortest());
        let moves: Vec<Turn> = Turn::listed(puzzle, description.solving.moves).flat_map(by_each_amount).collect();
        let tips = Turn::listed(puzzle, description.solving.tips).collect();
        let coordinates = description.solving.kinds.map(|kind| Coordinate::new(mechanism, kind, &moves));
        let distances = vec![UNREACHED; coordinates[0].size() * coordinates[1].size()];
        let mut table = Self { moves, tips, coordinates, distances };
        table.fill();
        table
    }

    /// Breadth first from the solved state, which sorts first in both coordinates.
    fn fill(&mut self) {
        let mut distances = std::mem::take(&mut self.distances);
        distances[0] = 0;
        let mut queue = VecDeque::from([0u32]);
        while let Some(index) = queue.pop_front() {
            let distance = distances[index as usize] + 1;
            for next in self.successors(index as usize) {
                if distances[next] == UNREACHED {
                    distances[next] = distance;
                    queue.push_back(next as u32);
                }
            }
        }
        self.distances = distances;
    }

    /// The state that each move leads to.
    fn successors(&self, index: usize) -> impl Iterator<Item = usize> {
        let [first, second] = &self.coordinates;
        let pairs = first.successors(index / second.size()).iter().zip(second.successors(index % second.size()));
        pairs.map(|(&high, &low)| high as usize * second.size() + low as usize)
    }

    /// States are numbered from 0 to under this. Not every number need be a state.
    pub(crate) fn size(&self) -> usize {
        self.distances.len()
    }

    /// None for a number that no moves reach.
    pub(crate) fn distance(&self, index: usize) -> Option<usize> {
        (self.distances[index] != UNREACHED).then(|| self.distances[index].into())
    }

    /// The number of a state, if moves can solve it to the scrambling hold.
    pub(super) fn index_of(&self, home: impl Fn(StickerId) -> StickerId) -> Option<usize> {
        let [first, second] = &self.coordinates;
        let index = first.index_of(&home)? * second.size() + second.index_of(&home)?;
        self.distance(index).map(|_| index)
    }

    /// A solution of exactly `length` moves, no two in a row on one axis.
    pub(crate) fn solution_of_length(&self, index: usize, length: usize) -> Option<Vec<Turn>> {
        let mut path = Vec::new();
        self.extend(&mut path, index, length).then_some(path)
    }

    fn extend(&self, path: &mut Vec<Turn>, index: usize, left: usize) -> bool {
        if usize::from(self.distances[index]) > left {
            return false;
        }
        if left == 0 {
            return true;
        }
        for (&turn, next) in self.moves.iter().zip(self.successors(index)) {
            if path.last().is_some_and(|last| last.axis_id() == turn.axis_id()) {
                continue;
            }
            path.push(turn);
            if self.extend(path, next, left - 1) {
                return true;
            }
            path.pop();
        }
        false
    }
}
