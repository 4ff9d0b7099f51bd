//! Frames to files, through bounded queues. Knows nothing of the command line.

mod apng;
mod changes;
mod delays;
pub(crate) mod ffmpeg;
mod folder;
mod format;
mod gif;
mod manifest;
mod matte;
mod options;
mod picture;
pub(crate) mod png;
mod record;
mod stream;
mod video;
mod yuv;

pub(crate) use ffmpeg::Ffmpeg;
pub(crate) use format::Format;
pub use options::{Compression, Progress, RecordOptions, Shard};
pub(crate) use picture::{LazyRenderer, Picture, PictureFormat};
pub(crate) use record::Job;
pub use record::record;
