//! Time to the state and the turns in flight. Knows nothing of drawing or clocks.

mod flow;
mod keyframes;
mod narration;
mod pace;
mod pointers;
mod pose;
mod schedule;
mod scheduler;
mod splits;
#[cfg(test)]
mod tests;
mod time;
mod timing;

pub(crate) use keyframes::Keyframes;
pub(crate) use narration::Narration;
pub(crate) use pointers::Pointer;
pub(crate) use pose::{Pose, Twist};
pub(crate) use schedule::Timeline;
pub(crate) use scheduler::Card;
pub(crate) use splits::Split;
pub use time::Fps;
pub(crate) use time::Time;
pub use timing::{Easing, Timing};
pub(crate) use timing::{SOLVES, Speed};
