//! The Clock: nine dials on each side, of which those at the corners share their wheels.

mod profile;
mod read;
mod state;
#[cfg(test)]
mod tests;

pub(super) use profile::{ANATOMY, PROFILE};
pub use state::ClockState;
pub(crate) use state::{
    CORNERS, FAR, LAYERS, NEAR, PINS, X2, Y2, Z, behind, mirrored_pins, order_of, pins_beside, sense_of,
};
