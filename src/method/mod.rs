//! What people's methods are made of: a cube as it is held, goals, sets of cases, and a search for few pieces.

mod cases;
mod goal;
pub(crate) mod goals;
mod held;
mod moves;
mod search;
mod spot;
#[cfg(test)]
mod tests;

pub(crate) use cases::{CMLL, Case, CaseSet, F2L, Match, OLL, PLL};
pub(crate) use goal::{Goal, pieces};
pub(crate) use held::HeldCube;
pub(crate) use moves::Moves;
pub(crate) use search::Search;
pub(crate) use spot::{Spot, THREE};
