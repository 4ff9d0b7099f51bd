//! How far every pair of values of two coordinates is from a goal.

use std::ops::ControlFlow;

use super::coordinate::Coordinate;
use crate::puzzle::{Puzzle, StickerId, Turn, Turning};

const UNREACHED: u8 = u8::MAX;

/// A value of each coordinate.
pub(crate) type Position = [usize; 2];

pub(crate) struct DistanceTable {
    pub(super) moves: Vec<Turn>,
    pub(super) coordinates: [Coordinate; 2],
    pub(super) distances: Vec<u8>,
}

/// Each of these moves by each amount.
pub(super) fn by_each_amount(puzzle: impl Into<Puzzle>, moves: &str) -> Vec<Turn> {
    let amounts = |turn: Turn| (1..turn.order()).filter_map(move |amount| turn.with_amount(amount).shortest());
    Turn::spelt(puzzle, moves).into_iter().flat_map(amounts).collect()
}

/// No layer turns twice in a row, and those of one axis turn in one order.
pub(super) fn may_follow(last: Option<&Turn>, next: Turn) -> bool {
    last.is_none_or(|last| last.axis_id() != next.axis_id() || last.layers().start() > next.layers().start())
}

impl DistanceTable {
    /// The goal is the solved puzzle, and all that the first `free_moves` of the moves make of it.
    pub(super) fn new(moves: Vec<Turn>, coordinates: [Coordinate; 2], free_moves: usize) -> Self {
        let distances = vec![UNREACHED; coordinates[0].size() * coordinates[1].size()];
        let mut table = Self { moves, coordinates, distances };
        let mut goals = Vec::from_iter(table.position_of(|place| place));
        while let Some(goal) = goals.pop() {
            let index = table.index_of(goal);
            if std::mem::replace(&mut table.distances[index], 0) != 0 {
                goals.extend((0..free_moves).map(|turn| table.after(goal, turn)));
            }
        }
        let mut distance = 0;
        while table.spread_from(distance) {
            distance += 1;
        }
        table
    }

    /// Marks what lies one move beyond this distance, and says whether anything does lie at it. Row
    /// by row, so that it touches only a few rows at a time.
    fn spread_from(&mut self, distance: u8) -> bool {
        let ([first, second], mut is_any) = (&self.coordinates, false);
        for high in 0..first.size() {
            for low in 0..second.size() {
                if self.distances[high * second.size() + low] != distance {
                    continue;
                }
                is_any = true;
                for (&high, &low) in first.successors(high).iter().zip(second.successors(low)) {
                    let next = &mut self.distances[high as usize * second.size() + low as usize];
                    *next = (*next).min(distance + 1);
                }
            }
        }
        is_any
    }

    fn index_of(&self, [high, low]: Position) -> usize {
        high * self.coordinates[1].size() + low
    }

    /// Positions are numbered from 0 to under this. Not every one need be a state.
    pub(crate) fn size(&self) -> usize {
        self.distances.len()
    }

    pub(crate) fn position_numbered(&self, index: usize) -> Position {
        [index / self.coordinates[1].size(), index % self.coordinates[1].size()]
    }

    /// None where the moves reach no such stickers. `home` says where the sticker at a place belongs.
    pub(super) fn position_of(&self, home: impl Fn(StickerId) -> StickerId) -> Option<Position> {
        Some([self.coordinates[0].index_of(&home)?, self.coordinates[1].index_of(&home)?])
    }

    /// Where the move of this index leads.
    pub(super) fn after(&self, position: Position, turn: usize) -> Position {
        [0, 1].map(|which| self.coordinates[which].successors(position[which])[turn] as usize)
    }

    /// None for a position that no moves reach.
    pub(crate) fn distance(&self, position: Position) -> Option<usize> {
        let distance = self.distances[self.index_of(position)];
        (distance != UNREACHED).then(|| distance.into())
    }

    pub(super) fn is_within(&self, position: Position, moves: usize) -> bool {
        usize::from(self.distances[self.index_of(position)]) <= moves
    }

    pub(super) fn shortest_solution(&self, position: Position) -> Option<Vec<Turn>> {
        self.solution_of_length(position, self.distance(position)?)
    }

    pub(crate) fn solution_of_length(&self, position: Position, length: usize) -> Option<Vec<Turn>> {
        self.each_solution(&mut Vec::new(), position, length, &mut |path| ControlFlow::Break(path.to_vec()))
            .break_value()
    }

    /// Offers every way to go on from `path` to the goal in exactly `left` moves, until one is taken.
    pub(super) fn each_solution<T>(
        &self,
        path: &mut Vec<Turn>,
        position: Position,
        left: usize,
        offer: &mut impl FnMut(&[Turn]) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if !self.is_within(position, left) {
            return ControlFlow::Continue(());
        }
        if left == 0 {
            return offer(path);
        }
        for (index, &turn) in self.moves.iter().enumerate() {
            if may_follow(path.last(), turn) {
                path.push(turn);
                self.each_solution(path, self.after(position, index), left - 1, offer)?;
                path.pop();
            }
        }
        ControlFlow::Continue(())
    }
}
