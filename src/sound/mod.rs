//! Clips, clicks and music to samples. Knows nothing of files or programs.

mod click;
mod clip;
mod mix;
#[cfg(test)]
mod tests;
mod voice;

pub(crate) use clip::{Clip, SAMPLE_RATE, Sample, Samples};
pub(crate) use mix::Soundtrack;
pub(crate) use voice::Voice;
