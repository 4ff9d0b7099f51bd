//! A film that is fit to be recorded in a format.

use std::ops::Range;

use super::{Format, RecordOptions};
use crate::error::invalid;
use crate::film::{Compression, Film};
use crate::pixels::{Colour, FrameSize};
use crate::timeline::{Fps, Time};
use crate::{Result, limits};

/// A recording that has passed every check that needs no adapter and no file.
#[derive(Clone, Copy)]
pub(crate) struct Recording<'a> {
    pub film: &'a Film,
    pub options: &'a RecordOptions,
    pub format: Format,
    pub fps: Fps,
    pub matte: Option<Colour>,
    pub compression: Compression,
    /// In the whole recording, whatever the shard.
    pub frames: u64,
}

impl<'a> Recording<'a> {
    pub(crate) fn new(film: &'a Film, format: Format, options: &'a RecordOptions) -> Result<Self> {
        let own = film.files();
        let (fps, matte) = (options.fps.or(own.fps).unwrap_or(format.default_fps()), options.matte.or(own.matte));
        let compression =
            if options.compression == Compression::default() { own.compression } else { options.compression };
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
        for segment in film.all_segments() {
            format.check(&segment.look, fps, matte, options.wording)?;
        }
        format.check_sound(film.sound_source(), options.wording)?;
        Ok(Self { film, options, format, fps, matte, compression, frames })
    }

    pub(crate) fn size(&self) -> FrameSize {
        self.film.look().size
    }

    /// Until its last frame has been shown.
    pub(crate) fn length(&self) -> Time {
        self.fps.time_of(self.frames)
    }

    /// The frames that are drawn here: all of them, or the shard's.
    pub(crate) fn indices(&self) -> Range<u64> {
        self.options.shard.map_or(0..self.frames, |shard| shard.part_of(self.frames))
    }
}
