//! `cubereel compare`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;

use super::console::Console;
use super::look::FilmArgs;
use super::play::PlayArgs;
use super::record::{self, RecordArgs};
use crate::error::invalid;
use crate::export::{Format, RecordOptions};
use crate::film::{Film, FilmPlan};
use crate::{Result, files};

#[derive(Args)]
pub(super) struct CompareArgs {
    /// Two to four lesson files, each with a solve. Flags hold for all of them
    #[arg(value_name = "FILE", required = true, num_args = 2..=4, conflicts_with_all = ["alg", "alg_file", "url"])]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "PATH", help = record::help(), allow_hyphen_values = true, help_heading = "Recording")]
    record: PathBuf,
    #[command(flatten)]
    recording: RecordArgs,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    film: FilmArgs,
}

impl CompareArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let (started, options) = (Instant::now(), self.recording.options());
        let format = files::recording_format(&self.record)?;
        if options.subtitles.is_some() {
            return Err(invalid!("--subtitles: a comparison has none, as its solves would talk at once"));
        }
        if self.files.len() > 4 {
            return Err(invalid!("a comparison has two to four solves, not {}", self.files.len()));
        }
        let plans = self.files.iter().map(|file| self.plan(file, format, &options, console));
        let film = Film::side_by_side(plans.collect::<Result<_>>()?)?;
        let is_real = |film: &Film| film.segments().iter().any(|segment| segment.timeline().real_time().is_some());
        let all = || std::iter::once(&film).chain(film.neighbours()).zip(&self.files);
        if film.look().timer && all().any(|(film, _)| is_real(film)) {
            let untimed = all().filter(|(film, _)| !is_real(film)).map(|(_, file)| file.display());
            console.warn(
                untimed.map(|name| format!("{name} has no time, so its clock shows no result; add `// @set time S`")),
            );
        }
        record::record(&film, &self.record, options, started, console)
    }

    /// Unless it says otherwise, it has a clock, and its file's name for a title.
    fn plan(&self, file: &Path, format: Format, options: &RecordOptions, console: &Console) -> Result<FilmPlan> {
        let name = file.display();
        let resolved = record::checked(&self.film.added_to(self.play.recipe_of(file, console)?)?, format, options)?;
        let (has_timer, has_title) = (resolved.recipe.has("timer"), resolved.recipe.has("title"));
        let mut plan = resolved.plan(format.default_look())?;
        plan.look.timer |= !has_timer;
        if plan.look.title.is_empty() && !has_title {
            plan.look.title = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        if plan.timing.voice.is_some() {
            console.warn([format!("{name}: a comparison has no voice")]);
        }
        Ok(plan)
    }
}
