//! Solvers of plane-cut puzzles.

mod coordinate;
mod few_moves;
pub(crate) mod fto;
mod fto_tables;
mod megaminx;
mod parity;
mod small;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use small::SmallPuzzle;

use crate::Result;
use crate::puzzle::cut::{CutState, Solver};
use crate::solve::{Solution, SolveOptions};

pub(super) fn check_solvable(state: &CutState) -> Result<()> {
    match state.puzzle().description().solver {
        Solver::Table(_) => small::shortest(state).map(drop),
        Solver::Megaminx => megaminx::goal_of(state).map(drop),
        Solver::Fto => fto::goals_of(state).map(drop),
    }
}

pub(super) fn solve(state: &CutState, options: &SolveOptions) -> Result<Solution> {
    options.cancel.check()?;
    match state.puzzle().description().solver {
        Solver::Table(_) => small::solve(state, options.max_moves),
        Solver::Megaminx => megaminx::solve(state, &options.cancel),
        Solver::Fto => fto::solve(state, &fto::goals_of(state)?, &options.cancel),
    }
}
