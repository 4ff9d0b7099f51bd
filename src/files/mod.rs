//! Users' files: reading them as they were saved, writing them whole, and recording to them.

mod claim;
pub(crate) mod ffmpeg;
pub(crate) mod folders;
mod frames;
pub(crate) mod input;
mod ledger;
mod manifest;
pub(crate) mod media;
pub(crate) mod output;
mod pipeline;
mod record;
mod tracks;

pub(crate) use claim::Claim;
pub(crate) use ffmpeg::Ffmpeg;
pub(crate) use ledger::Ledger;
pub(crate) use media::disk_media;
pub use record::record;
pub(crate) use record::{Prepared, picture_format, recording_format, subtitle_format};
