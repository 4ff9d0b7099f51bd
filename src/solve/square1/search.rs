//! Tries ever longer ways to the cube's shape, for one from which the whole solution is shorter.

use super::cube_shape::{Arrangement, alignment};
use super::shapes::SHAPES;
use crate::error::invalid;
use crate::puzzle::square1::Square1State;
use crate::puzzle::{Turn, simplify};
use crate::solve::{Solution, Stage};
use crate::{Cancel, Result};

/// A longer second phase is slow to find, and another first phase soon gives a shorter one.
const LONGEST_SECOND_PHASE: usize = 8;
/// In positions: how long a shorter solution is looked for.
const WORK: u64 = 1_500_000;
/// A solution of so few is never missed, so that a short scramble does not get a long one.
const FEW_SLICES: usize = 5;
/// No state needs more than 13, and the first solution that is found never has this many.
const MOST_SLICES: usize = 20;

struct Search<'a> {
    start: Square1State,
    cancel: &'a Cancel,
    work: u64,
    /// Once there is a solution.
    most_work: u64,
    /// Only solutions with fewer slices are of use.
    bound: usize,
    best: Option<[Vec<Turn>; 2]>,
}

/// The pair that frees the slice.
fn freeing(state: &Square1State) -> Result<[i32; 2]> {
    let free = |layer: usize| {
        let name = ["top", "bottom"][layer];
        let stuck =
            || invalid!("this square1 cannot be solved: however its {name} is turned, a corner blocks the slice");
        state.free_turns(layer).next().ok_or_else(stuck)
    };
    Ok([free(0)?, free(1)?])
}

pub(in crate::solve) fn check_solvable(state: &Square1State) -> Result<()> {
    freeing(state).map(drop)
}

pub(crate) fn solve(state: &Square1State, cancel: &Cancel) -> Result<Solution> {
    let mut found = search(state, FEW_SLICES, WORK, cancel)?;
    if found.is_none() {
        found = search(state, MOST_SLICES, WORK, cancel)?;
    }
    let [shape, rest] = found.ok_or_else(|| invalid!("the search for a solution of this square1 reached its limit"))?;
    Ok(Solution::of_stages([Stage::plain("cube-shape", shape), Stage::plain("pieces", rest)]))
}

/// Whether so few slices can solve it. The answer is exact, and quick up to about five.
pub(crate) fn is_within(state: &Square1State, slices: usize, cancel: &Cancel) -> Result<bool> {
    Ok(search(state, slices, 0, cancel)?.is_some())
}

fn search(state: &Square1State, most_slices: usize, most_work: u64, cancel: &Cancel) -> Result<Option<[Vec<Turn>; 2]>> {
    let [top, bottom] = freeing(state)?;
    let start = state.turned([top, bottom]);
    let Some(shape) = SHAPES.number_of(&start) else { return Ok(None) };
    let mut search = Search { start, cancel, work: 0, most_work, bound: most_slices + 1, best: None };
    for slices in 0.. {
        if slices >= search.bound || search.is_spent() {
            break;
        }
        search.extend(&mut Vec::new(), shape, slices);
    }
    cancel.check()?;
    Ok(search.best.map(|mut phases| {
        let first = usize::from(phases[0].is_empty());
        phases[first].insert(0, Turn::pair(top, bottom));
        phases.map(simplify)
    }))
}

impl Search<'_> {
    fn is_spent(&self) -> bool {
        (self.best.is_some() && self.work > self.most_work) || self.cancel.is_cancelled()
    }

    /// Tries every way to reach the cube's shape by exactly `left` more pairs and slices.
    fn extend(&mut self, pairs: &mut Vec<[i32; 2]>, shape: usize, left: usize) {
        let distance = usize::from(SHAPES.distances[shape]);
        // A last slice from the cube's shape to itself belongs to the second phase.
        if distance > left || (distance == 0 && left == 1) || pairs.len() + left >= self.bound || self.is_spent() {
            return;
        }
        self.work += 1;
        if left == 0 {
            return self.finish(pairs);
        }
        for exit in &SHAPES.exits[shape] {
            if exit.pair != [0, 0] || pairs.is_empty() {
                pairs.push(exit.pair.map(i32::from));
                self.extend(pairs, exit.shape.into(), left - 1);
                pairs.pop();
            }
        }
    }

    fn finish(&mut self, pairs: &[[i32; 2]]) {
        // Numbering a state takes as long as trying this many.
        self.work += 20;
        let state = pairs.iter().fold(self.start, |state, &pair| state.turned(pair).sliced());
        let most_slices = (self.bound - 1 - pairs.len()).min(LONGEST_SECOND_PHASE);
        let Some(mut rest) = Arrangement::of(&state).and_then(|it| it.solution(most_slices, &mut self.work)) else {
            return;
        };
        self.bound = pairs.len() + rest.iter().filter(|&&turn| turn == Turn::SLICE).count();
        let [top, bottom] = alignment(&state);
        rest.insert(0, Turn::pair(top, bottom));
        let first = pairs.iter().flat_map(|&[top, bottom]| [Turn::pair(top, bottom), Turn::SLICE]);
        self.best = Some([first.collect(), rest]);
    }
}
