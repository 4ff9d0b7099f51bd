//! Time to the state and the turns in flight. Knows nothing of drawing or clocks.

mod direction;
mod moment;
#[cfg(test)]
mod tests;
mod time;
mod timing;

pub(crate) use direction::Direction;
#[cfg(feature = "window")]
pub(crate) use moment::Twist;
pub(crate) use moment::{Moment, Timeline};
pub use time::Fps;
pub(crate) use time::Time;
pub use timing::{Easing, Timing};
