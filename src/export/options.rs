//! What a recording can be asked for, and what it reports.

use std::ops::Range;
use std::str::FromStr;

use crate::error::invalid;
use crate::pixels::Colour;
use crate::setting::Takes::Value;
use crate::setting::{Setting, Settings, Wording, field, write, write_given};
use crate::timeline::Fps;
use crate::value::named;
use crate::{Cancel, Error, Result};

/// How hard PNG frames are compressed. The pixels are the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compression {
    /// Quick to write.
    #[default]
    Fast,
    /// Smaller files, many times slower.
    Small,
}

named!(Compression, "a compression", "fast" => Self::Fast, "small" => Self::Small);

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

/// How [`record`](crate::record) goes about it.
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
    pub(crate) wording: Wording,
}

#[rustfmt::skip]
impl Settings for RecordOptions {
    const HEADING: &'static str = "Look";
    const TABLE: &'static [Setting<Self>] = &[
        Setting::new("fps", Value("F"), field!(fps, Fps::from_str, write_given),
            "Frames a second, such as 29.97 or 30000/1001 [default: 60; for GIF 50, which is also its limit]")
            .under("Timing"),
        Setting::new("matte", Value("COLOR"), field!(matte, Colour::read_opaque, write_given),
            "What the edges of a transparent GIF blend into"),
        Setting::new("compression", Value("HOW"), field!(compression, Compression::from_str, write),
            "How hard PNG files are compressed: fast or small [default: fast]"),
    ];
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
