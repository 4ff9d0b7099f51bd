//! Tables of distances to a goal, small enough to compute on every run.

use std::collections::HashMap;

use crate::{Cancel, Result};

/// The values that moves can give some part of the cube, numbered, with the effect of each move.
pub(super) struct Coordinate {
    numbers: HashMap<u32, u16>,
    /// A row for each number, with a column for each move.
    steps: Vec<u16>,
    moves: usize,
}

impl Coordinate {
    pub(super) fn explore(start: u32, moves: usize, step: impl Fn(u32, usize) -> u32) -> Self {
        let (mut values, mut numbers, mut steps) = (vec![start], HashMap::from([(start, 0)]), Vec::new());
        while let Some(&value) = values.get(steps.len() / moves) {
            steps.extend((0..moves).map(|index| {
                *numbers.entry(step(value, index)).or_insert_with_key(|&new| {
                    values.push(new);
                    values.len() as u16 - 1
                })
            }));
        }
        Self { numbers, steps, moves }
    }

    pub(super) fn values(&self) -> impl Iterator<Item = u32> {
        self.numbers.keys().copied()
    }

    fn row(&self, number: usize) -> &[u16] {
        &self.steps[number * self.moves..][..self.moves]
    }
}

/// The exact distance of every combination of two coordinates.
pub(super) struct PairTable {
    pub coordinates: [Coordinate; 2],
    distances: Vec<u8>,
}

impl PairTable {
    pub(super) fn new(
        coordinates: [Coordinate; 2],
        goals: impl Iterator<Item = [u32; 2]>,
        cancel: &Cancel,
    ) -> Result<Self> {
        let [rows, columns] = coordinates.each_ref().map(|coordinate| coordinate.numbers.len());
        let mut table = Self { coordinates, distances: vec![u8::MAX; rows * columns] };
        for goal in goals {
            let index = table.index(table.number(goal));
            table.distances[index] = 0;
        }
        let Self { coordinates: [first, second], distances } = &mut table;
        for distance in 0.. {
            if !distances.contains(&distance) {
                break;
            }
            for row in 0..rows {
                cancel.check()?;
                for column in 0..columns {
                    if distances[row * columns + column] == distance {
                        for (&row, &column) in first.row(row).iter().zip(second.row(column)) {
                            let next = &mut distances[usize::from(row) * columns + usize::from(column)];
                            *next = (distance + 1).min(*next);
                        }
                    }
                }
            }
        }
        Ok(table)
    }

    /// The numbers of two values, which the earlier phases have made reachable.
    pub(super) fn number(&self, values: [u32; 2]) -> [u16; 2] {
        [0, 1].map(|part| self.coordinates[part].numbers[&values[part]])
    }

    #[inline]
    pub(super) fn step(&self, [row, column]: [u16; 2], index: usize) -> [u16; 2] {
        let [first, second] = &self.coordinates;
        [first.steps[usize::from(row) * first.moves + index], second.steps[usize::from(column) * second.moves + index]]
    }

    #[inline]
    pub(super) fn distance(&self, numbers: [u16; 2]) -> u8 {
        self.distances[self.index(numbers)]
    }

    #[inline]
    fn index(&self, [row, column]: [u16; 2]) -> usize {
        usize::from(row) * self.coordinates[1].numbers.len() + usize::from(column)
    }
}

/// The exact distances of the states near a goal, out of too many to list. States are 1 to 60 bits.
pub(super) struct Ball {
    radius: u8,
    /// An open hash table of `state << 4 | distance`, with 0 for a free slot.
    slots: Vec<u64>,
}

impl Ball {
    /// `slots` is a power of two, and more than the states within `radius` moves.
    pub(super) fn new(
        goal: u64,
        radius: u8,
        slots: usize,
        moves: usize,
        step: impl Fn(u64, usize) -> u64,
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut ball = Self { radius, slots: vec![0; slots] };
        ball.insert(goal, 0);
        let mut shell = vec![goal];
        for distance in 1..=radius {
            for state in std::mem::take(&mut shell) {
                cancel.check()?;
                for next in (0..moves).map(|index| step(state, index)) {
                    if ball.insert(next, distance) && distance < radius {
                        shell.push(next);
                    }
                }
            }
        }
        Ok(ball)
    }

    /// False only if the goal is more than `moves` away.
    #[inline]
    pub(super) fn may_reach(&self, state: u64, moves: u8) -> bool {
        moves > self.radius || {
            let entry = self.slots[self.slot(state)];
            entry != 0 && entry & 15 <= moves.into()
        }
    }

    /// Tells whether the state is new.
    fn insert(&mut self, state: u64, distance: u8) -> bool {
        let slot = self.slot(state);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.slots[slot] = state << 4 | u64::from(distance);
        }
        is_new
    }

    /// The slot that holds the state, or else the free one where it would go.
    #[inline]
    fn slot(&self, state: u64) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut slot = (state.wrapping_mul(GOLDEN_RATIO) >> (64 - self.slots.len().trailing_zeros())) as usize;
        while self.slots[slot] != 0 && self.slots[slot] >> 4 != state {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}
