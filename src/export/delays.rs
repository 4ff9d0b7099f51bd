//! How long each picture of an animation shows, in the 16-bit fields of GIF and APNG.

use std::ops::Range;

use crate::timeline::Fps;

/// Rounds the time at which each frame begins, never a delay, so that errors do not add up.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub fps: Fps,
    pub ticks_a_second: u16,
}

impl Clock {
    fn tick_of(self, frame: u64) -> u64 {
        let (frames, seconds) = self.fps.ratio();
        let doubled =
            2 * u128::from(frame) * u128::from(seconds) * u128::from(self.ticks_a_second) / u128::from(frames);
        doubled.div_ceil(2) as u64
    }

    /// The ticks that `frames` last: one delay, or several alike where one would overflow.
    pub(super) fn delays(self, frames: &Range<u64>) -> impl ExactSizeIterator<Item = u16> + use<> {
        let ticks = self.tick_of(frames.end) - self.tick_of(frames.start);
        let count = ticks.div_ceil(u16::MAX.into()).max(1);
        (0..count as usize).map(move |piece| ((ticks + piece as u64) / count) as u16)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn delays_add_up_and_none_is_too_short_for_a_gif(
            hundredths in 1..=5000u64,
            runs in prop::collection::vec(prop_oneof![Just(1), 1..200_000u64], 1..20),
        ) {
            let clock = Clock { fps: Fps::new(hundredths, 100).unwrap(), ticks_a_second: 100 };
            let (mut frames, mut ticks) = (0, 0.0);
            for run in runs {
                for delay in clock.delays(&(frames..frames + run)) {
                    prop_assert!(delay >= 2);
                    ticks += f64::from(delay);
                }
                frames += run;
                prop_assert!((ticks - frames as f64 * 10_000.0 / hundredths as f64).abs() < 0.501);
            }
        }
    }
}
