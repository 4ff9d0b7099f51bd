//! Exact time and frame rates, so that no frame is gained or lost to rounding.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;
use std::time::Duration;

use crate::error::invalid;
use crate::{Error, Result, limits, value};

/// Half nanoseconds, in which one and a half times any `Duration` is whole.
const TICKS_A_SECOND: u64 = 2_000_000_000;

/// A time since the start of a script, or a length of time. Sums saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Time(u64);

impl Time {
    pub(crate) const ZERO: Self = Self(0);

    /// Negative seconds give zero.
    pub(crate) fn from_seconds(seconds: f64) -> Self {
        Self((seconds * TICKS_A_SECOND as f64).round() as u64)
    }

    /// The last time that is earlier, if any is.
    pub(crate) fn just_before(self) -> Self {
        self - Duration::from_nanos(1).into()
    }

    pub(crate) fn seconds(self) -> f64 {
        self.0 as f64 / TICKS_A_SECOND as f64
    }

    pub(crate) fn centiseconds(self) -> u64 {
        self.0 / (TICKS_A_SECOND / 100)
    }

    /// How many of something that comes `rate` times a second have come by then.
    pub(crate) fn count(self, rate: u64) -> u64 {
        self.times(rate, TICKS_A_SECOND).0
    }

    pub(crate) fn duration(self) -> Duration {
        Duration::from_nanos(self.0.div_ceil(2))
    }

    pub(crate) fn times(self, numerator: u64, denominator: u64) -> Self {
        Self::saturating(u128::from(self.0) * u128::from(numerator) / u128::from(denominator.max(1)))
    }

    /// This time, on a scale where `from` has become `to`.
    pub(crate) fn rescaled(self, from: Self, to: Self) -> Self {
        self.times(to.0, from.0)
    }

    /// How far this time is from `start` to `end`, from 0 to 1.
    pub(crate) fn fraction_between(self, start: Self, end: Self) -> f32 {
        match self {
            _ if self >= end => 1.0,
            _ if self <= start => 0.0,
            _ => ((self - start).seconds() / (end - start).seconds()) as f32,
        }
    }

    fn saturating(ticks: u128) -> Self {
        Self(u64::try_from(ticks).unwrap_or(u64::MAX))
    }
}

impl From<Duration> for Time {
    fn from(length: Duration) -> Self {
        Self::saturating(length.as_nanos() * 2)
    }
}

impl Add for Time {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Time {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Frames a second, as an exact ratio. It parses from `60`, `29.97` or `30000/1001`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fps {
    frames: u64,
    seconds: u64,
}

impl Fps {
    /// `frames` in every `seconds`: at least one frame in 100 seconds, and at most 240 in one.
    pub fn new(frames: u64, seconds: u64) -> Result<Self> {
        let (mut divisor, mut rest) = (frames, seconds);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        if frames == 0 || frames > limits::FPS.saturating_mul(seconds) || seconds > frames.saturating_mul(100) {
            return Err(invalid!("the frame rate is from 0.01 to {} a second", limits::FPS));
        }
        Ok(Self { frames: frames / divisor, seconds: seconds / divisor })
    }

    pub(crate) const fn whole(frames: u64) -> Self {
        Self { frames, seconds: 1 }
    }

    /// Frames and seconds, in lowest terms.
    pub(crate) fn ratio(self) -> (u64, u64) {
        (self.frames, self.seconds)
    }

    pub(crate) fn per_second(self) -> f64 {
        self.frames as f64 / self.seconds as f64
    }

    /// The time that frame `index` shows.
    pub(crate) fn time_of(self, index: u64) -> Time {
        Time::saturating(
            (u128::from(index) * u128::from(TICKS_A_SECOND)).saturating_mul(self.seconds.into())
                / u128::from(self.frames),
        )
    }

    /// How many frames show `length` from its very start to its very end.
    pub(crate) fn frames_in(self, length: Time) -> u64 {
        let last = (u128::from(length.0) * u128::from(self.frames))
            .div_ceil(u128::from(self.seconds) * u128::from(TICKS_A_SECOND));
        u64::try_from(last + 1).unwrap_or(u64::MAX)
    }
}

/// 60 frames a second.
impl Default for Fps {
    fn default() -> Self {
        Self::whole(60)
    }
}

impl FromStr for Fps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (frames, seconds) = text.split_once('/').unwrap_or((text, "1"));
        match (value::billionths(frames), value::billionths(seconds)) {
            (Some(frames), Some(seconds)) => Self::new(frames, seconds),
            _ => Err(invalid!("a frame rate is written as 60, 29.97 or 30000/1001, not {text:?}")),
        }
    }
}

impl fmt::Display for Fps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.seconds == 1 { write!(f, "{}", self.frames) } else { write!(f, "{}/{}", self.frames, self.seconds) }
    }
}
