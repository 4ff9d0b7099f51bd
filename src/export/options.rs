//! What a recording can be asked for, and what it reports.

use std::ops::Range;
use std::path::PathBuf;
use std::str::FromStr;

use crate::error::invalid;
use crate::film::Compression;
use crate::pixels::Colour;
use crate::setting::Wording;
use crate::timeline::Fps;
use crate::{Cancel, Error, Result};

/// One of several equal parts of a recording's frames. It parses from `2/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// Part number `index`, from 1, of `count`.
    pub fn new(index: u32, count: u32) -> Result<Self> {
        if !(1..=count).contains(&index) {
            return Err(invalid!("there is no shard {index} of {count}; they are counted from 1"));
        }
        Ok(Self { index, count })
    }

    pub(super) fn part_of(self, frames: u64) -> Range<u64> {
        let boundary = |index: u32| frames * u64::from(index) / u64::from(self.count);
        boundary(self.index - 1)..boundary(self.index)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('/').map(|(index, count)| (index.trim().parse(), count.trim().parse())) {
            Some((Ok(index), Ok(count))) => Self::new(index, count),
            _ => Err(invalid!("a shard is written I/N, such as 2/8, not {text:?}")),
        }
    }
}

/// How [`record`](crate::record) goes about it. Where one is left at its default, the film's own
/// setting holds, such as the `@set fps` of a lesson file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RecordOptions {
    /// Frames a second; by default 60, or 50 for a GIF.
    pub fps: Option<Fps>,
    /// What a format without full alpha blends see-through pixels into.
    pub matte: Option<Colour>,
    /// How hard PNG frames are compressed.
    pub compression: Compression,
    /// Record only this fraction of the frames, into a folder that other shards may be writing too.
    pub shard: Option<Shard>,
    /// Overwrite frames and a manifest that cubereel did not write.
    pub force: bool,
    /// Stops the recording from another thread.
    pub cancel: Cancel,
    /// Where the captions are written too, as `.srt` or `.vtt`.
    pub subtitles: Option<PathBuf>,
    pub(crate) wording: Wording,
}

/// How far a recording has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Frames that are drawn.
    pub done: u64,
    /// Frames to draw in all.
    pub total: u64,
}
