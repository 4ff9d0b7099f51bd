//! Time to the state and the turns in flight. Knows nothing of drawing or clocks.

mod keyframes;
mod pointers;
mod pose;
mod schedule;
#[cfg(test)]
mod tests;
mod time;
mod timing;

pub(crate) use keyframes::Keyframes;
pub(crate) use pointers::Pointer;
pub(crate) use pose::{Pose, Twist};
pub(crate) use schedule::Timeline;
pub use time::Fps;
pub(crate) use time::Time;
pub use timing::{Easing, Timing};
