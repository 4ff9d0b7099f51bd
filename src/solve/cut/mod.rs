//! Shortest solutions of plane-cut puzzles that are small enough to list all their states.

mod coordinate;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub(super) use solver::{check_solvable, solve};
pub(crate) use table::DistanceTable;
