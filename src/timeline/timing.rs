//! How long things take.

use std::time::Duration;

use crate::Result;
use crate::error::invalid;
use crate::value::{self, named};

/// How a turn gathers and loses speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Easing {
    /// Starts and stops gently.
    #[default]
    Smooth,
    /// One speed throughout.
    Linear,
    /// No motion: the state changes when the turn's time is up.
    Step,
}

named!(Easing, "an easing", "smooth" => Self::Smooth, "linear" => Self::Linear, "step" => Self::Step);

impl Easing {
    /// The fraction of the motion that is done after this fraction of the time.
    pub(crate) fn apply(self, fraction: f32) -> f32 {
        match self {
            Self::Smooth => fraction * fraction * (3.0 - 2.0 * fraction),
            Self::Linear => fraction,
            Self::Step => fraction.floor(),
        }
    }
}

/// The pace of a play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// A quarter turn or a pause; 0.25 s by default. A half turn takes 1.5 times that, and
    /// anything longer twice.
    pub turn_time: Duration,
    /// The rest at the start, before a solution and at the end; 0.5 s by default.
    pub hold: Duration,
    /// How a turn gathers and loses speed.
    pub easing: Easing,
    /// Scales the moves to last this long; where there are none, the solution.
    pub duration: Option<Duration>,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            turn_time: Duration::from_millis(250),
            hold: Duration::from_millis(500),
            easing: Easing::Smooth,
            duration: None,
        }
    }
}

impl Timing {
    /// Sets one setting, named and spelt as its flag is.
    pub(crate) fn set(&mut self, name: &str, text: &str) -> Result<()> {
        match name {
            "turn-time" => self.turn_time = value::positive_seconds(text)?,
            "hold" => self.hold = value::seconds(text)?,
            "easing" => self.easing = text.parse()?,
            "duration" => self.duration = Some(value::positive_seconds(text)?),
            _ => return Err(invalid!("{name:?} is not a setting")),
        }
        Ok(())
    }

    /// Every setting that has a value, as [`set`](Self::set) takes it.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        let seconds = |length: Duration| length.as_secs_f64().to_string();
        let always =
            [("turn-time", seconds(self.turn_time)), ("hold", seconds(self.hold)), ("easing", self.easing.to_string())];
        always.into_iter().chain(self.duration.map(|length| ("duration", seconds(length)))).collect()
    }

    /// Refuses values that are out of range. Fields are public, so they may not have come through `set`.
    pub(crate) fn check(&self) -> Result<()> {
        self.settings().iter().try_for_each(|(name, text)| Self::default().set(name, text))
    }
}
