//! `--record`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;

use super::console::Console;
use super::flags::AS_FLAGS;
use super::look::FilmArgs;
use super::play::PlayArgs;
use crate::error::invalid;
use crate::export::{Format, RecordOptions, Shard};
use crate::files::Prepared;
use crate::film::Film;
use crate::recipe::{Recipe, Resolved, Scrambling};
use crate::render::Renderer;
use crate::{Result, files};

#[derive(Args, Clone)]
#[command(next_help_heading = "Recording")]
pub(super) struct RecordArgs {
    /// Also write the captions to this .srt or .vtt file
    #[arg(long, value_name = "FILE", requires = "record", allow_hyphen_values = true)]
    subtitles: Option<PathBuf>,
    /// Render only part I of N of the frames; shards may write to one folder at once
    #[arg(long, value_name = "I/N", requires = "record")]
    shard: Option<Shard>,
    /// Overwrite frames and a manifest.json that cubereel did not write
    #[arg(long, requires = "record")]
    force: bool,
}

pub(super) fn help() -> String {
    let extensions: Vec<_> = Format::files().map(|format| format.extension).collect();
    format!("Render without a display: to .{}, or to a folder of PNG frames", extensions.join(", ."))
}

impl RecordArgs {
    pub(super) fn options(&self) -> RecordOptions {
        let Self { subtitles, shard, force } = self.clone();
        RecordOptions { subtitles, shard, force, wording: AS_FLAGS, ..RecordOptions::default() }
    }
}

pub(super) fn run(path: &Path, play: &PlayArgs, args: &FilmArgs, own: &RecordArgs, console: &Console) -> Result<()> {
    let (started, format, options) = (Instant::now(), files::recording_format(path)?, own.options());
    options.subtitles.as_deref().map(files::subtitle_format).transpose().map_err(AS_FLAGS.blame("subtitles"))?;
    let mut recipe = args.added_to(play.recipe(console)?)?;
    recipe.has_subtitles = options.subtitles.is_some();
    let resolved = checked(&recipe, format, &options)?;
    record(&resolved.film(format.default_look())?, path, options, started, console)
}

/// Reads the recipe, and refuses what can be refused before any solver runs.
pub(super) fn checked(recipe: &Recipe, format: Format, options: &RecordOptions) -> Result<Resolved> {
    let resolved = recipe.resolve(Scrambling::Always)?;
    if options.shard.is_some() && resolved.has_drawn_seed() {
        return Err(invalid!("shards of a generated scramble need --seed, or each would draw its own"));
    }
    resolved.check_recording(format, options)?;
    Ok(resolved)
}

pub(super) fn record(
    film: &Film,
    path: &Path,
    mut options: RecordOptions,
    started: Instant,
    console: &Console,
) -> Result<()> {
    console.warn(film.warnings());
    options.cancel = console.interrupt();
    let recording = Prepared::new(film, path, &options)?;
    console.warn(recording.warning());
    let mut renderer = Renderer::new(film.files().adapter.as_deref())?;
    let bar = console.progress(0, "frames");
    let frames = recording.record(path, &mut renderer, |progress| {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    })?;
    drop(bar);
    let seconds = started.elapsed().as_secs_f64();
    let seed = film.script().options().seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    let (place, adapter) = (path.display(), renderer.adapter_name());
    console.note(format_args!("Recorded {frames} frames to {place} in {seconds:.2} s on {adapter}{seed}"));
    Ok(())
}
