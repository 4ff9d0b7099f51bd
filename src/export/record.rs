//! A recording, from its checks to its last frame.

use std::ops::Range;
use std::path::Path;

use super::stream::Stream;
use super::{Ffmpeg, Format, Progress, RecordOptions, apng, folder, gif, video};
use crate::error::invalid;
use crate::files::output::Draft;
use crate::film::Film;
use crate::render::Renderer;
use crate::timeline::Fps;
use crate::{Result, limits};

/// Records a film to `path`, and returns the number of frames.
///
/// The extension chooses the format: `.gif` and `.apng` are built in, and `.mp4`, `.webm`, `.mov`
/// and `.webp` need `ffmpeg` on the PATH. A path that ends in `/`, is a folder or has no extension
/// gets PNG frames and a `manifest.json`. A file appears under its name only when it is whole, and
/// bad input is refused before anything is written or removed.
pub fn record(
    renderer: &mut Renderer,
    film: &Film,
    path: &Path,
    options: &RecordOptions,
    progress: impl FnMut(Progress),
) -> Result<u64> {
    Job::new(film, path, options)?.run(renderer, progress)
}

/// A recording that has passed every check that needs no adapter.
pub(crate) struct Job<'a> {
    pub(super) film: &'a Film,
    pub(super) path: &'a Path,
    pub(super) options: &'a RecordOptions,
    pub(super) format: Format,
    pub(super) fps: Fps,
    /// In the whole recording, whatever the shard.
    pub(super) frames: u64,
}

impl<'a> Job<'a> {
    pub fn new(film: &'a Film, path: &'a Path, options: &'a RecordOptions) -> Result<Self> {
        let format = Format::of_path(path)?;
        let fps = options.fps.unwrap_or(format.default_fps());
        let frames = fps.frames_in(film.timeline().length());
        if frames > limits::FRAMES {
            let most = limits::FRAMES;
            return Err(invalid!(
                "this would take {frames} frames, and the limit is {most}; lower the frame rate or the turn time"
            ));
        }
        if options.shard.is_some() && format != Format::Frames {
            return Err(invalid!("shards write a folder of frames, not {}", path.display()));
        }
        format.check(film.look(), fps, options.matte)?;
        Ffmpeg::check(format)?;
        Ok(Self { film, path, options, format, fps, frames })
    }

    /// The frames that this run draws.
    pub(super) fn indices(&self) -> Range<u64> {
        self.options.shard.map_or(0..self.frames, |shard| shard.part_of(self.frames))
    }

    /// Returns the number of frames drawn.
    pub fn run(&self, renderer: &mut Renderer, mut progress: impl FnMut(Progress)) -> Result<u64> {
        renderer.gpu().check_size(self.film.look().size)?;
        self.options.cancel.check()?;
        let stream = Stream { job: self, renderer, progress: &mut progress };
        match (self.format, self.format.codec()) {
            (_, Some(codec)) => self.write_file(|draft| video::record(stream, codec, draft)),
            (Format::Gif, _) => self.write_file(|draft| gif::record(stream, draft)),
            (Format::Apng, _) => self.write_file(|draft| apng::record(stream, draft)),
            _ => folder::record(stream),
        }?;
        Ok(self.indices().end - self.indices().start)
    }

    fn write_file(&self, write: impl FnOnce(&Draft) -> Result<()>) -> Result<()> {
        let draft = Draft::new(self.path)?;
        write(&draft)?;
        self.options.cancel.check()?;
        draft.publish()
    }
}
