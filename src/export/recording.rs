//! A film that is fit to be recorded in a format.

use std::ops::Range;

use super::{Format, RecordOptions};
use crate::error::invalid;
use crate::film::Film;
use crate::pixels::FrameSize;
use crate::timeline::Fps;
use crate::{Result, limits};

/// A recording that has passed every check that needs no adapter and no file.
#[derive(Clone, Copy)]
pub(crate) struct Recording<'a> {
    pub film: &'a Film,
    pub options: &'a RecordOptions,
    pub format: Format,
    pub fps: Fps,
    /// In the whole recording, whatever the shard.
    pub frames: u64,
}

impl<'a> Recording<'a> {
    pub(crate) fn new(film: &'a Film, format: Format, options: &'a RecordOptions) -> Result<Self> {
        let fps = options.fps.unwrap_or(format.default_fps());
        let frames = fps.frames_in(film.length());
        if frames > limits::FRAMES {
            let most = limits::FRAMES;
            return Err(invalid!(
                "this would take {frames} frames, and the limit is {most}; lower the frame rate or the turn time"
            ));
        }
        if options.shard.is_some() && !format.is_folder() {
            return Err(invalid!("shards write a folder of frames, not one {} file", format.name));
        }
        format.check(film.look(), fps, options)?;
        Ok(Self { film, options, format, fps, frames })
    }

    pub(crate) fn size(&self) -> FrameSize {
        self.film.look().size
    }

    /// The frames that are drawn here: all of them, or the shard's.
    pub(crate) fn indices(&self) -> Range<u64> {
        self.options.shard.map_or(0..self.frames, |shard| shard.part_of(self.frames))
    }
}
