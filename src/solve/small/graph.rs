//! Finds every path of a given length to a goal, by meeting in the middle.
//!
//! The usual pruning tables hold distances for a part of the state. These instead hold whole
//! states, but only those near the goal, as a few hashed bits for each set of mirror images. That
//! prunes much harder for its size, and is built by walking a few moves out from the goal.

use std::ops::ControlFlow::{self, Break, Continue};

use super::coordinate::Coordinate;
use super::moves::{FaceTurn, REFLECTIONS};
use crate::Cancel;
use crate::puzzle::cube::Face;

/// In none of the graphs can fewer moves leave the goal and come back. `R L U2 R' L'` does.
const SHORTEST_ROUND_TRIP: usize = 5;

/// A Bloom filter of the states within some distance of the goal: it holds a few more by mistake.
struct Ball(Vec<u64>);

impl Ball {
    /// More bits mean fewer false hopes, but more cache misses.
    const BITS_A_STATE: usize = 8;

    fn with_room_for(states: usize) -> Self {
        Self(vec![0; (states * Self::BITS_A_STATE).div_ceil(64)])
    }

    /// The word that stands for a key, and the three bits in it.
    #[inline(always)]
    fn slot(&self, key: u64) -> (usize, u64) {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let word = ((hash >> 32) * self.0.len() as u64) >> 32;
        (word as usize, 1 << (hash >> 26 & 63) | 1 << (hash >> 20 & 63) | 1 << (hash >> 32 & 63))
    }

    #[inline(always)]
    fn insert(&mut self, key: u64) {
        let (word, bits) = self.slot(key);
        self.0[word] |= bits;
    }

    #[inline(always)]
    fn may_hold(&self, key: u64) -> bool {
        let (word, bits) = self.slot(key);
        self.0[word] & bits == bits
    }
}

/// How much more searching may be done, in states expanded: the same on every machine.
pub(super) struct Effort<'a> {
    pub left: u64,
    pub cancel: &'a Cancel,
}

impl Effort<'_> {
    fn spend(&mut self) -> ControlFlow<()> {
        if self.left == 0 || self.cancel.is_cancelled() {
            return Break(());
        }
        self.left -= 1;
        Continue(())
    }
}

/// The states that `PARTS` coordinates tell apart, joined by `MOVES` moves. The goal is the state
/// of the solved cube.
pub(super) struct Graph<const PARTS: usize, const MOVES: usize> {
    pub moves: [FaceTurn; MOVES],
    coordinates: [Coordinate<MOVES>; PARTS],
    goal: [u16; PARTS],
    /// For each face, a bit for each move that may follow a turn of it.
    followers: [u32; 6],
    /// For each value of the first coordinate, its lowest mirror image, and a bit for each reflection
    /// that gives it.
    lowest: Vec<(u16, u8)>,
    /// By radius.
    balls: Vec<Ball>,
}

impl<const PARTS: usize, const MOVES: usize> Graph<PARTS, MOVES> {
    /// Remembers the states up to `radius` moves from the goal.
    pub(super) fn new(moves: [FaceTurn; MOVES], coordinates: [Coordinate<MOVES>; PARTS], radius: usize) -> Self {
        let goal = coordinates.each_ref().map(|coordinate| coordinate.solved);
        let followers =
            Face::ALL.map(|last| moves.iter().rev().fold(0, |bits, next| bits << 1 | u32::from(next.may_follow(last))));
        let lowest = coordinates[0].reflected.iter().map(lowest_image).collect();
        let mut graph = Self { moves, coordinates, goal, followers, lowest, balls: Vec::new() };
        graph.balls = graph.balls_up_to(radius);
        graph
    }

    fn balls_up_to(&self, radius: usize) -> Vec<Ball> {
        let mut balls = vec![Ball::with_room_for(MOVES)];
        balls[0].insert(self.key(self.goal));
        // One of each set of mirror images in the last ball.
        let mut within = vec![self.key(self.goal)];
        for distance in 1..=radius {
            let mut ball = Ball::with_room_for(within.len() * MOVES);
            for inner in 0..within.len() {
                let state = std::array::from_fn(|part| (within[inner] >> (16 * (PARTS - 1 - part))) as u16);
                self.insert(state, &mut ball);
                for index in 0..MOVES {
                    let next = self.moved(state, index);
                    self.insert(next, &mut ball);
                    within.extend((distance < radius).then(|| self.key(next)));
                }
            }
            within.sort_unstable();
            within.dedup();
            balls.push(ball);
        }
        balls
    }

    /// Adds every key that a mirror image of `state` may have: there are several when its first
    /// coordinate is symmetric.
    #[inline(always)]
    fn insert(&self, state: [u16; PARTS], ball: &mut Ball) {
        let (lowest, ways) = self.lowest[usize::from(state[0])];
        for way in indices(ways.into()) {
            ball.insert(self.reflected_key(state, lowest, way));
        }
    }

    /// The mirror image of `state` whose first coordinate is lowest, as one number.
    #[inline(always)]
    fn key(&self, state: [u16; PARTS]) -> u64 {
        let (lowest, ways) = self.lowest[usize::from(state[0])];
        self.reflected_key(state, lowest, ways.trailing_zeros() as usize % REFLECTIONS)
    }

    #[inline(always)]
    fn reflected_key(&self, state: [u16; PARTS], first: u16, way: usize) -> u64 {
        let image = |part: usize| self.coordinates[part].reflected[usize::from(state[part])][way];
        (1..PARTS).fold(first.into(), |key, part| key << 16 | u64::from(image(part)))
    }

    #[inline(always)]
    fn moved(&self, mut state: [u16; PARTS], index: usize) -> [u16; PARTS] {
        for (part, coordinate) in state.iter_mut().zip(&self.coordinates) {
            *part = coordinate.moved[usize::from(*part)][index];
        }
        state
    }

    /// A number of moves that `state` needs at least.
    pub(super) fn lower_bound(&self, state: [u16; PARTS]) -> usize {
        let key = self.key(state);
        self.balls.iter().rposition(|ball| !ball.may_hold(key)).map_or(0, |radius| radius + 1)
    }

    /// Extends `path` in each way that takes `state` to the goal in exactly `length` moves, the
    /// last of which is needed, and shows it to `found`.
    ///
    /// Breaks when `found` does or the effort is spent. Either way `path` is left as it was.
    pub(super) fn search<'a>(
        &'a self,
        state: [u16; PARTS],
        length: usize,
        path: &mut Vec<&'a FaceTurn>,
        effort: &mut Effort,
        found: &mut impl FnMut(&mut Vec<&'a FaceTurn>, &mut Effort) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let rest = match (length, state == self.goal) {
            (0, true) => return found(path, effort),
            (0, false) | (1..SHORTEST_ROUND_TRIP, true) => return Continue(()),
            _ => length - 1,
        };
        effort.spend()?;
        let mut moves = path.last().map_or((1 << MOVES) - 1, |last| self.followers[last.face as usize]);
        if let Some(ball) = self.balls.get(rest) {
            // Without a branch between them, the look-ups wait for memory all at once.
            let mut hopeful = 0;
            for index in indices(moves) {
                hopeful |= u32::from(ball.may_hold(self.key(self.moved(state, index)))) << index;
            }
            moves = hopeful;
        }
        for index in indices(moves) {
            path.push(&self.moves[index]);
            let flow = self.search(self.moved(state, index), rest, path, effort, found);
            path.pop();
            flow?;
        }
        Continue(())
    }
}

fn lowest_image(images: &[u16; REFLECTIONS]) -> (u16, u8) {
    let lowest = images.iter().fold(u16::MAX, |lowest, &image| lowest.min(image));
    (lowest, images.iter().rev().fold(0, |ways, &image| ways << 1 | u8::from(image == lowest)))
}

/// The bits that are set, lowest first.
fn indices(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
