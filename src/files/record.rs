//! Recording to a file or a folder.

use std::ffi::OsString;
use std::io::BufWriter;
use std::ops::Range;
use std::path::Path;

use super::output::{self, Draft};
use super::pipeline::Pipeline;
use super::tracks::Tracks;
use super::{Ffmpeg, ffmpeg, frames};
use crate::Result;
use crate::error::invalid;
use crate::export::{
    ApngSink, Codec, Encoder, Format, GifPalette, GifSink, PictureFormat, Progress, RawVideo, RecordOptions, Recording,
    SubtitleFormat,
};
use crate::film::Film;
use crate::render::Renderer;

/// Records a film to `path`, and returns the number of frames.
///
/// The extension chooses the format: `.gif` and `.apng` are built in, and `.mp4`, `.webm`, `.mov`
/// and `.webp` need `ffmpeg` on the PATH. A path that ends in `/`, is a folder or has no extension
/// gets PNG frames and a `manifest.json`. Only `.mp4`, `.webm` and `.mov` take a film with sound.
/// A file appears under its name only when it is whole, and
/// bad input is refused before anything is written or removed. A finished file that cannot have its
/// name is kept under another, which the error tells.
pub fn record(
    renderer: &mut Renderer,
    film: &Film,
    path: &Path,
    options: &RecordOptions,
    progress: impl FnMut(Progress),
) -> Result<u64> {
    Prepared::new(film, path, options)?.record(path, renderer, progress)
}

/// A recording that has passed every check that needs no adapter.
pub(crate) struct Prepared<'a> {
    recording: Recording<'a>,
    /// None for a format that is built in.
    video: Option<(Ffmpeg, Codec, Tracks)>,
    subtitles: Option<(&'a Path, SubtitleFormat)>,
}

impl<'a> Prepared<'a> {
    pub(crate) fn new(film: &'a Film, path: &Path, options: &'a RecordOptions) -> Result<Self> {
        let recording = Recording::new(film, recording_format(path)?, options)?;
        let mut prepared = Self { recording, video: None, subtitles: None };
        if let Some(path) = &options.subtitles {
            prepared.subtitles = Some((path, subtitle_format(path).map_err(options.wording.blame("subtitles"))?));
        }
        if !recording.format.codecs().is_empty() {
            let (ffmpeg, codec) = Ffmpeg::for_format(recording.format)?;
            let tracks = Tracks::of(recording, &ffmpeg)?;
            prepared.video = Some((ffmpeg, codec, tracks));
        }
        Ok(prepared)
    }

    /// What will not be quite as it was asked for.
    pub(crate) fn warning(&self) -> Option<String> {
        let (ffmpeg, codec, _) = self.video.as_ref()?;
        if self.recording.film.look().background.is_opaque() { None } else { ffmpeg.alpha_warning(*codec) }
    }

    /// Returns the number of frames drawn.
    pub(crate) fn record(
        &self,
        path: &Path,
        renderer: &mut Renderer,
        mut progress: impl FnMut(Progress),
    ) -> Result<u64> {
        let recording = self.recording;
        renderer.gpu().check_size(recording.size())?;
        recording.options.cancel.check()?;
        // Drafted first, so that a place that cannot be written costs no drawing.
        let subtitles =
            self.subtitles.map(|(path, format)| output::draft(path, format.write(recording.film).as_bytes()));
        let subtitles = subtitles.transpose()?;
        let pipeline = Pipeline { recording, renderer, progress: &mut progress };
        if recording.format.is_folder() {
            frames::record(pipeline, path)?;
        } else {
            let draft = Draft::new(path)?;
            self.encode(pipeline, &draft, path)?;
            recording.options.cancel.check()?;
            draft.publish_or_keep()?;
        }
        subtitles.map_or(Ok(()), Draft::publish)?;
        let Range { start, end } = recording.indices();
        Ok(end - start)
    }

    fn encode(&self, pipeline: Pipeline<'_>, draft: &Draft, path: &Path) -> Result<()> {
        let recording = self.recording;
        if let Some((ffmpeg, codec, tracks)) = &self.video {
            let video = RawVideo::new(recording, *codec);
            let words = |options: String| options.split(' ').map(OsString::from).collect::<Vec<_>>();
            let ([input, output], cancel) = (video.ffmpeg_options().map(words), &recording.options.cancel);
            let tracks = tracks.write(cancel)?;
            let options = [&input[..], &tracks.inputs, &tracks.outputs, &output].concat();
            let feed = |pipe: &mut _| pipeline.drain_into(video.writing_to(pipe), path);
            return ffmpeg::encode(ffmpeg, &options, draft, path, cancel, feed);
        }
        match recording.format.encoder {
            Encoder::Gif => {
                let palette = pollster::block_on(GifPalette::of(recording, pipeline.renderer))?;
                let file = BufWriter::new(draft.file());
                pipeline.drain_into(GifSink::new(file, recording, palette).map_err(draft.failed())?, path)
            }
            Encoder::Apng => {
                let sink = ApngSink::new(draft.file(), recording).map_err(draft.failed())?;
                pipeline.drain_into(sink, path)
            }
            Encoder::Ffmpeg(_) | Encoder::Frames => Err(invalid!("no built-in encoder writes {}", path.display())),
        }
    }
}

/// The format that a path's extension chooses.
pub(crate) fn recording_format(path: &Path) -> Result<Format> {
    if path.as_os_str().is_empty() {
        return Err(invalid!("the path to record to is empty; write . for this folder"));
    }
    check_name(path)?;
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
    check_name(path)?;
    let format = extension(path).and_then(|extension| extension.parse().ok());
    let known = PictureFormat::NAMES.join(", .");
    format.ok_or_else(|| invalid!("a picture's name ends in one of .{known}, and {} does not", path.display()))
}

pub(crate) fn subtitle_format(path: &Path) -> Result<SubtitleFormat> {
    check_name(path)?;
    let format = extension(path).and_then(|extension| extension.parse().ok());
    let known = SubtitleFormat::NAMES.join(" or .");
    format.ok_or_else(|| invalid!("the name of subtitles ends in .{known}, and {} does not", path.display()))
}

/// Refuses what only looks like a name, such as an extension alone.
fn check_name(path: &Path) -> Result<()> {
    output::check_name(path)?;
    let text = path.to_string_lossy();
    let name = text.rsplit(std::path::is_separator).next().unwrap_or_default();
    let Some(extension) = name.strip_prefix('.') else { return Ok(()) };
    if Format::of_extension(Some(extension)).is_ok() || extension.parse::<PictureFormat>().is_ok() {
        return Err(invalid!("{text} has no name before its extension; write something like cube{name}"));
    }
    Ok(())
}

/// None for a path that ends in `/`, which names a folder.
fn extension(path: &Path) -> Option<String> {
    if path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
        return None;
    }
    Some(path.extension()?.to_string_lossy().into_owned())
}
