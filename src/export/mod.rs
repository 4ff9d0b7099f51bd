//! Frames to the bytes of each format. Knows nothing of puzzles, files or threads.

mod apng;
mod changes;
mod chapters;
mod delays;
mod format;
mod frames;
mod gif;
mod matte;
mod options;
mod picture;
pub(crate) mod png;
mod recording;
mod runs;
mod subtitles;
mod video;
mod yuv;

pub(crate) use apng::ApngSink;
pub(crate) use chapters::chapter_file;
pub(crate) use format::{Codec, Encoder, FORMATS, Format, InPage};
pub use frames::Frames;
pub(crate) use gif::{GifPalette, GifSink};
pub use options::{Progress, RecordOptions, Shard};
pub(crate) use picture::{LazyRenderer, Picture, PictureFormat};
pub(crate) use recording::Recording;
pub(crate) use runs::{Run, Runs, Sink};
pub(crate) use subtitles::SubtitleFormat;
pub(crate) use video::RawVideo;
