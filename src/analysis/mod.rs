//! Somebody's solve to its method, its stages and their cases.

mod choice;
mod layers;
mod roux;
mod smart;
mod stage;
#[cfg(test)]
mod tests;
mod track;
mod usual;

pub(crate) use choice::{Analysis, SolvingMethod};
pub(crate) use smart::as_turned;
pub(crate) use stage::FoundStage;
