//! Recording to a file or a folder.

use std::io::BufWriter;
use std::ops::Range;
use std::path::Path;

use super::output::Draft;
use super::pipeline::Pipeline;
use super::{Ffmpeg, ffmpeg, frames};
use crate::Result;
use crate::error::invalid;
use crate::export::{
    ApngSink, Encoder, Format, GifPalette, GifSink, PictureFormat, Progress, RawVideo, RecordOptions, Recording,
};
use crate::film::Film;
use crate::render::Renderer;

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
    record_to(path, prepare(film, path, options)?, renderer, progress)
}

/// Makes every check that needs no adapter.
pub(crate) fn prepare<'a>(film: &'a Film, path: &Path, options: &'a RecordOptions) -> Result<Recording<'a>> {
    let recording = Recording::new(film, recording_format(path)?, options)?;
    Ffmpeg::check(recording.format)?;
    Ok(recording)
}

/// Returns the number of frames drawn.
pub(crate) fn record_to(
    path: &Path,
    recording: Recording<'_>,
    renderer: &mut Renderer,
    mut progress: impl FnMut(Progress),
) -> Result<u64> {
    renderer.gpu().check_size(recording.size())?;
    recording.options.cancel.check()?;
    let pipeline = Pipeline { recording, renderer, progress: &mut progress };
    if recording.format.is_folder() {
        frames::record(pipeline, path)?;
    } else {
        let draft = Draft::new(path)?;
        encode(pipeline, &draft, path)?;
        recording.options.cancel.check()?;
        draft.publish()?;
    }
    let Range { start, end } = recording.indices();
    Ok(end - start)
}

fn encode(pipeline: Pipeline<'_>, draft: &Draft, path: &Path) -> Result<()> {
    let (recording, file) = (pipeline.recording, BufWriter::new(draft.file()));
    match recording.format.encoder {
        Encoder::Ffmpeg(codec) => {
            let video = RawVideo::new(recording, codec);
            let (options, cancel) = (video.ffmpeg_options(), &recording.options.cancel);
            ffmpeg::encode(&options, draft, path, cancel, |pipe| pipeline.drain_into(video.writing_to(pipe), path))
        }
        Encoder::Gif => {
            let palette = GifPalette::of(recording, pipeline.renderer)?;
            pipeline.drain_into(GifSink::new(file, recording, palette).map_err(draft.failed())?, path)
        }
        Encoder::Apng => {
            let sink = ApngSink::new(draft.file(), recording).map_err(draft.failed())?;
            pipeline.drain_into(sink, path)
        }
        Encoder::Frames => Err(invalid!("frames go into a folder, not into {}", path.display())),
    }
}

/// The format that a path's extension chooses.
pub(crate) fn recording_format(path: &Path) -> Result<Format> {
    if path.as_os_str().is_empty() {
        return Err(invalid!("the path to record to is empty; write . for this folder"));
    }
    let extension = if path.is_dir() { None } else { extension(path) };
    if let Some(still) = extension.as_ref().and_then(|extension| extension.parse::<PictureFormat>().ok()) {
        return Err(invalid!(
            "a .{still} file is one picture, which `cubereel image -o FILE` draws; \
             for an animation record to .apng, or to a folder of frames"
        ));
    }
    Format::of_extension(extension.as_deref())
}

pub(crate) fn picture_format(path: &Path) -> Result<PictureFormat> {
    let format = extension(path).and_then(|extension| extension.parse().ok());
    let known = PictureFormat::NAMES.join(" or .");
    format.ok_or_else(|| invalid!("a picture's name ends in .{known}, and {} does not", path.display()))
}

/// None for a path that ends in `/`, which names a folder.
fn extension(path: &Path) -> Option<String> {
    if path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
        return None;
    }
    Some(path.extension()?.to_string_lossy().into_owned())
}
