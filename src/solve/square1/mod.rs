//! Solves a Square-1 in two phases: to the shape of a cube without parity, and then within that shape.
//! Only slices count, and layers turn for free.

mod cube_shape;
mod search;
mod shapes;
#[cfg(test)]
mod tests;

pub(super) use search::check_solvable;
pub(crate) use search::{is_within, solve};
