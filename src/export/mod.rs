//! Frames to files, through bounded queues. Knows nothing of the command line.

mod folder;
mod format;
mod manifest;
mod options;
pub(crate) mod png;
mod record;
mod stream;

pub(crate) use format::Format;
pub use options::{Compression, Progress, RecordOptions, Shard};
pub(crate) use record::Job;
pub use record::record;
