//! Where a Clock's parts lie.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;

use crate::puzzle::clock::ClockState;
use crate::puzzle::{Turn, Turning};

/// From one dial to the next.
pub(in crate::scene) const PITCH: f32 = 0.5;
pub(super) const DIAL: f32 = 0.185;
/// Where the marks of the hours begin and end.
pub(super) const MARKS: [f32; 2] = [0.203, 0.228];
pub(super) const PIN: f32 = 0.066;
pub(super) const WHEEL: f32 = 0.25;
/// From the centre to a wheel's, along each axis.
pub(super) const WHEEL_PLACE: f32 = 0.6;
pub(super) const RIM: f32 = 0.025;

/// The middle of a side's dial.
pub(in crate::scene) fn dial_centre(dial: usize) -> Vec2 {
    (Vec2::new((dial % 3) as f32, (dial / 3) as f32) - 1.0) * PITCH
}

/// The hours from straight up to the twelve of the side that this place is on.
pub(in crate::scene) fn twelve_of(state: &ClockState, place: usize) -> i32 {
    3 * if place < 9 { state.twelve } else { -state.twelve }
}

pub(super) fn towards_hour(hour: f32) -> Vec2 {
    Vec2::from_angle(hour * TAU / 12.0 - FRAC_PI_2)
}

pub(super) fn pins_of(turn: Turn) -> u8 {
    *turn.layers().start() as u8
}
