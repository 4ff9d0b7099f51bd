//! Users' files: reading them as they were saved, writing them whole, and recording to them.

pub(crate) mod ffmpeg;
pub(crate) mod folders;
mod frames;
pub(crate) mod input;
mod manifest;
pub(crate) mod output;
mod pipeline;
mod record;

pub(crate) use ffmpeg::Ffmpeg;
pub use record::record;
pub(crate) use record::{picture_format, prepare, record_to, recording_format};
