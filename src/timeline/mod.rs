//! Time to the state and the turns in flight. Knows nothing of drawing or clocks.

mod keyframes;
mod schedule;
#[cfg(test)]
mod tests;
mod time;
mod timing;

pub(crate) use keyframes::Keyframes;
pub(crate) use schedule::Twist;
pub(crate) use schedule::{Pose, Timeline};
pub use time::Fps;
pub(crate) use time::Time;
pub use timing::{Easing, Timing};
