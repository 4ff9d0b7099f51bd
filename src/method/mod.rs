//! What people's methods are made of: a cube as it is held, goals, sets of cases, and a search for few pieces.

mod alg_set;
mod cases;
mod check;
mod effect;
mod goal;
pub(crate) mod goals;
mod held;
mod moves;
mod search;
mod selection;
mod spot;
#[cfg(test)]
mod tests;

pub(crate) use alg_set::{AlgSet, SetCase};
pub(crate) use cases::{CMLL, Case, CaseSet, F2L, Match, OLL, PLL};
pub(crate) use check::{SheetCheck, Verdict};
pub(crate) use effect::{Likeness, likeness};
pub(crate) use goal::{Goal, pieces};
pub(crate) use held::HeldCube;
pub(crate) use moves::Moves;
pub(crate) use search::Search;
pub(crate) use selection::Selection;
pub(crate) use spot::{Spot, THREE};
