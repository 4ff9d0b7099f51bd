//! The second phase. Both layers are square, and stand so that a corner comes first in each. Four
//! moves keep them so: a quarter turn of either, and a slice before or after the edges.

use std::sync::LazyLock;

use crate::puzzle::Turn;
use crate::puzzle::square1::{Square1State, is_corner};
use crate::solve::permutation::{is_odd, rank};

const TOP: usize = 0;
const BOTTOM: usize = 1;
const SLICES: [usize; 2] = [2, 3];
const ORDERS: usize = 40_320;
/// The ways to choose which four of eight pieces are the top's.
const COLOURINGS: usize = 70;
const UNREACHED: u8 = u8::MAX;

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

/// The order of the corners and that of the edges, each by its rank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrangement {
    orders: [u16; 2],
    is_flipped: bool,
}

/// For the corners, and for the edges.
struct Tables {
    /// Where each move takes each order.
    orders: [Vec<[u16; 4]>; 2],
    /// Which of the colourings an order has.
    colourings: Vec<u8>,
    /// Slices to solved, for the order of these, the colouring of the others, and the middle.
    distances: [Vec<u8>; 2],
}

/// The pair that stands both layers with a corner first.
pub(super) fn alignment(state: &Square1State) -> [i32; 2] {
    state.layers.map(|slots| if is_corner(slots[0]) { 0 } else { -1 })
}

fn made(state: Square1State, turn: usize) -> Square1State {
    match turn {
        TOP => state.turned([3, 0]),
        BOTTOM => state.turned([0, 3]),
        2 => state.sliced(),
        _ => state.turned([1, 1]).sliced().turned([-1, -1]),
    }
}

/// The corners and the edges of an aligned state, each numbered as the solved one has them.
fn orders_of(state: &Square1State) -> [[u8; 8]; 2] {
    let pieces = |state: &Square1State, first: usize| -> [u8; 8] {
        std::array::from_fn(|index| state.layers.as_flattened()[3 * index + first])
    };
    let solved = Square1State::SOLVED.turned(alignment(&Square1State::SOLVED));
    [0, 2].map(|first| {
        let homes = pieces(&solved, first);
        pieces(state, first).map(|piece| homes.iter().position(|&home| home == piece).unwrap_or(0) as u8)
    })
}

impl Arrangement {
    /// None unless both layers are square and there is no parity. The state must be free to slice.
    pub(super) fn of(state: &Square1State) -> Option<Self> {
        let aligned = state.turned(alignment(state));
        let mut slots = aligned.layers.as_flattened().iter().enumerate();
        let [corners, edges] =
            slots.all(|(slot, &piece)| is_corner(piece) == (slot % 3 < 2)).then(|| orders_of(&aligned))?;
        let orders = [corners, edges].map(|order| rank(&order) as u16);
        (is_odd(&corners) == is_odd(&edges)).then_some(Self { orders, is_flipped: state.is_flipped })
    }

    fn after(self, turn: usize, tables: &Tables) -> Self {
        let orders = [0, 1].map(|kind| tables.orders[kind][usize::from(self.orders[kind])][turn]);
        Self { orders, is_flipped: self.is_flipped != SLICES.contains(&turn) }
    }

    /// Itself after each number of quarter turns of the top and of the bottom.
    fn turned_every_way(self, tables: &Tables) -> [([i32; 2], Self); 16] {
        let mut next = self;
        std::array::from_fn(|index| {
            let now = next;
            next = next.after(BOTTOM, tables);
            if index % 4 == 3 {
                next = next.after(TOP, tables);
            }
            ([3 * (index as i32 / 4), 3 * (index as i32 % 4)], now)
        })
    }

    fn index(self, kind: usize, tables: &Tables) -> usize {
        let colouring = tables.colourings[usize::from(self.orders[1 - kind])];
        (usize::from(self.orders[kind]) * COLOURINGS + usize::from(colouring)) * 2 + usize::from(self.is_flipped)
    }

    /// The shortest solution of an aligned state, if that has at most so many slices. `work` counts what is tried.
    pub(super) fn solution(self, most_slices: usize, work: &mut u64) -> Option<Vec<Turn>> {
        let mut backwards =
            (0..=most_slices).find_map(|slices| self.solution_backwards(slices, None, &TABLES, work))?;
        backwards.reverse();
        Some(backwards)
    }

    fn solution_backwards(
        self,
        left: usize,
        last: Option<usize>,
        tables: &Tables,
        work: &mut u64,
    ) -> Option<Vec<Turn>> {
        *work += 1;
        if (0..2).any(|kind| usize::from(tables.distances[kind][self.index(kind, tables)]) > left) {
            return None;
        }
        for ([top, bottom], turned) in self.turned_every_way(tables) {
            if left == 0 && turned.orders == [0, 0] {
                let [back_top, back_bottom] = alignment(&Square1State::SOLVED);
                return Some(vec![Turn::pair(top - back_top, bottom - back_bottom)]);
            }
            for (shift, slice) in (0..).zip(SLICES) {
                if left > 0
                    && (top, bottom, last) != (0, 0, Some(slice))
                    && let Some(mut turns) =
                        turned.after(slice, tables).solution_backwards(left - 1, Some(slice), tables, work)
                {
                    turns.extend([Turn::pair(-shift, -shift), Turn::SLICE, Turn::pair(top + shift, bottom + shift)]);
                    return Some(turns);
                }
            }
        }
        None
    }
}

impl Tables {
    fn new() -> Self {
        let all = all_orders();
        let solved = Square1State::SOLVED.turned(alignment(&Square1State::SOLVED));
        let sources = [0, 1, 2, 3].map(|turn| orders_of(&made(solved, turn)));
        let successors = |kind: usize| {
            let after =
                |order: &[u8; 8], turn: usize| rank(&sources[turn][kind].map(|from| order[usize::from(from)])) as u16;
            all.iter().map(|order| [0, 1, 2, 3].map(|turn| after(order, turn))).collect()
        };
        let masks: Vec<u8> = (0..=u8::MAX).filter(|mask| mask.count_ones() == 4).collect();
        let colouring = |order: &[u8; 8]| {
            let mask = order.iter().fold(0, |mask, &piece| mask << 1 | u8::from(piece < 4));
            masks.partition_point(|&other| other < mask) as u8
        };
        let colourings = all.iter().map(colouring).collect();
        let mut tables = Self { orders: [0, 1].map(successors), colourings, distances: Default::default() };
        tables.distances = [0, 1].map(|kind| tables.find_distances(kind));
        tables
    }

    /// Breadth first. States that differ by turns of the layers are as far, so one stands for all sixteen.
    fn find_distances(&self, kind: usize) -> Vec<u8> {
        let mut distances = vec![UNREACHED; ORDERS * COLOURINGS * 2];
        let mut level = vec![Arrangement { orders: [0, 0], is_flipped: false }];
        for distance in 0.. {
            let mut next = Vec::new();
            for found in level {
                if distances[found.index(kind, self)] != UNREACHED {
                    continue;
                }
                for (_, turned) in found.turned_every_way(self) {
                    distances[turned.index(kind, self)] = distance;
                    let sliced = SLICES.map(|slice| turned.after(slice, self));
                    next.extend(sliced.into_iter().filter(|it| distances[it.index(kind, self)] == UNREACHED));
                }
            }
            if next.is_empty() {
                break;
            }
            level = next;
        }
        distances
    }
}

/// Every order of eight things, by rank.
fn all_orders() -> Vec<[u8; 8]> {
    let order = |mut rank: usize| {
        let (mut left, mut later_orders): (Vec<u8>, _) = ((0..8).collect(), ORDERS);
        std::array::from_fn(|_| {
            later_orders /= left.len();
            let next = left.remove(rank / later_orders);
            rank %= later_orders;
            next
        })
    };
    (0..ORDERS).map(order).collect()
}
