//! The sound of a layer that lands: plastic that is struck, rings briefly and rattles.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;

/// 60 ms, by when it cannot be heard.
pub(super) const LENGTH: u64 = SAMPLE_RATE * 60 / 1000;
/// The pitch in hertz, the strength, and the seconds to fade by e, of each way that a cube rings.
const MODES: [(f32, f32, f32); 4] =
    [(420.0, 0.10, 0.010), (1250.0, 0.11, 0.006), (2700.0, 0.08, 0.004), (4600.0, 0.04, 0.002)];
const RATTLE: f32 = 0.07;
const RATTLE_SECONDS: f32 = 0.005;

/// Sample `at` of a film's click number `index`, from -1 to 1. No two sound quite alike.
pub(super) fn sample(index: usize, at: u64) -> f32 {
    let seconds = at as f32 / SAMPLE_RATE as f32;
    let own = (index as u64) << 32;
    let (pitch, strength) = (1.0 + 0.1 * noise(own | 1 << 31), 1.0 + 0.15 * noise(own | 1 << 30));
    let ring = |&(hertz, strength, fade): &(f32, f32, f32)| {
        strength * (TAU * hertz * pitch * seconds).sin() * (-seconds / fade).exp()
    };
    strength * (MODES.iter().map(ring).sum::<f32>() + RATTLE * noise(own | at) * (-seconds / RATTLE_SECONDS).exp())
}

/// From -1 to 1, with no pattern from one number to the next.
fn noise(number: u64) -> f32 {
    let spread = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread(spread(number + 1)) >> 40) as f32 / (1 << 23) as f32 - 1.0
}
