//! Short solutions of the 2x2 and 3x3, by searches whose tables are built in a blink.

mod coordinate;
mod graph;
mod moves;
mod position;
#[cfg(test)]
mod tests;
pub(crate) mod three;
pub(crate) mod two;

use crate::Error;
use crate::error::invalid;

fn none_exists(limit: usize) -> Error {
    invalid!("this cube has no solution of {limit} or fewer moves")
}
