//! The Square-1: two layers of wedges, and a middle in two halves, which one upright cut slices.

mod pieces;
mod profile;
mod read;
mod state;
#[cfg(test)]
mod tests;
mod wedge;

pub(super) use pieces::ANATOMY;
pub(crate) use pieces::is_corner;
pub(super) use profile::PROFILE;
pub use state::Square1State;
pub(crate) use state::{LAYERS, SLICE, UPRIGHT, order_of};
pub(crate) use wedge::{HEIGHTS, Wedge, slice_normal, towards_boundary};
