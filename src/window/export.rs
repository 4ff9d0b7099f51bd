//! Exporting what is shown, in the background.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::paths::{suggested, typed_path};
use super::task::{Task, Worker};
use crate::diagram::Projection;
use crate::export::{LazyRenderer, Picture, RecordOptions, SubtitleFormat};
use crate::files::{self, Prepared, output};
use crate::film::{Film, FilmPlan};
use crate::look::{Look, Preset};
use crate::pixels::FrameSize;
use crate::player::{Notice, Playback, Player};
use crate::timeline::{Speed, Time, Timing};
use crate::{Cancel, Result};

/// How long closing the window waits for a cancelled export to remove its unfinished file.
const TIDYING: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub(super) enum ExportKind {
    Picture(Picture, Time),
    Recording,
}

/// Everything that decides an export.
pub(super) struct ExportRequest {
    pub film: Film,
    pub kind: ExportKind,
    pub path: PathBuf,
    pub options: RecordOptions,
    /// The look that the command line would give this kind unasked.
    pub defaults: Look,
    /// The lesson file that holds just the moves on show, if one does.
    pub moves_file: Option<PathBuf>,
}

/// Its texts are as the user typed them.
#[derive(Clone, PartialEq)]
pub(super) struct ExportForm {
    /// Its extension chooses the format.
    pub path: String,
    /// In place of the lesson's own.
    pub preset: Option<Preset>,
    pub size: String,
    pub fps: String,
    pub projection: Projection,
    pub arrows: bool,
    pub subtitles: Option<SubtitleFormat>,
    /// Whether the window shows the picture in the export's shape; by default, if that has a preset.
    pub is_previewed: Option<bool>,
}

pub(super) struct Exporter {
    pub form: ExportForm,
    /// The export under way. It ends with what to tell the user.
    pub task: Option<Task<Notice>>,
}

impl Exporter {
    /// `lesson` is the file that the window opens with.
    pub(super) fn new(size: Option<FrameSize>, lesson: Option<&Path>) -> Self {
        let form = ExportForm {
            path: suggested(
                &lesson.map_or("cube.gif".into(), |lesson| lesson.with_extension("mp4").display().to_string()),
            ),
            preset: None,
            size: size.map(|size| size.to_string()).unwrap_or_default(),
            fps: String::new(),
            projection: Projection::default(),
            arrows: false,
            subtitles: None,
            is_previewed: None,
        };
        Self { form, task: None }
    }

    /// The look that the command line would give this kind of file unasked.
    fn defaults(&self) -> Result<Look> {
        let path = typed_path(&self.form.path)?;
        match files::picture_format(&path) {
            Ok(format) => Ok(format.default_look()),
            Err(_) => Ok(files::recording_format(&path)?.default_look()),
        }
    }

    /// A look with the preset of the form, at the size that it has unless one is typed.
    pub(super) fn usual_shape(&self, look: Look) -> Look {
        match (self.form.preset, self.defaults()) {
            (Some(preset), _) => look.with_preset(preset),
            (None, Ok(defaults)) if look.preset.is_none() && look.size == Look::default().size => {
                Look { size: defaults.size, ..look }
            }
            (None, _) => look,
        }
    }

    /// A look in the export's own shape.
    fn shaped(&self, look: Look) -> Result<Look> {
        let look = self.usual_shape(look);
        if self.form.size.trim().is_empty() {
            return Ok(look);
        }
        let size = self.form.size.parse()?;
        Ok(if look.preset.is_some() { look.resized(size) } else { Look { size, ..look } })
    }

    pub(super) fn is_previewed(&self, look: &Look) -> bool {
        self.form.is_previewed.unwrap_or(self.form.preset.or(look.preset).is_some())
    }

    /// The look whose shape the window is to show, if any.
    pub(super) fn preview(&self, look: &Look) -> Option<Look> {
        let shaped = if self.is_previewed(look) { self.shaped(look.clone()).ok() } else { None };
        shaped.filter(|look| !look.margin.inside(look.size).is_empty())
    }

    /// What is shown, from the viewpoint and at the speed that it is shown.
    pub(super) fn request(&self, player: &Player, speed: f32) -> Result<ExportRequest> {
        let (form, path, defaults) = (&self.form, typed_path(&self.form.path)?, self.defaults()?);
        let mut plan = player.shown_plan()?;
        plan.look = self.shaped(plan.look)?;
        if plan.look.background == Look::default().background {
            plan.look.background = defaults.background;
        }
        let mut options = RecordOptions::default();
        let picture = files::picture_format(&path).map(|format| Picture {
            format,
            projection: form.projection,
            arrows: form.arrows,
        });
        if picture.is_err() {
            plan.timing = hurried(&plan, speed);
            options.subtitles =
                form.subtitles.map(|format| path.components().as_path().with_extension(format.to_string()));
            if !form.fps.trim().is_empty() {
                plan.files.fps = Some(form.fps.parse()?);
            }
        }
        let mut film = plan.film()?;
        if film.sound_source().is_some() && files::recording_format(&path).is_ok_and(|format| format.sound.is_empty()) {
            let mut plan = film.plan();
            plan.timing.is_mute = true;
            film = plan.film()?;
        }
        let time = player.playback().map_or(film.length(), Playback::time);
        let kind = picture.map_or(ExportKind::Recording, |picture| ExportKind::Picture(picture, time));
        Ok(ExportRequest { film, kind, path, options, defaults, moves_file: None })
    }

    pub(super) fn cancel(&self) {
        if let Some(task) = &self.task {
            task.cancel();
        }
    }

    pub(super) fn start(&mut self, window: &egui::Context, request: ExportRequest) {
        // A device of its own, as the window's cannot be resized while another thread draws on it.
        let renderer = LazyRenderer::new(request.film.files().adapter.as_deref());
        self.task = Some(Task::spawn(window, move |worker| request.run(renderer, worker)));
    }

    /// Waits for the export under way, unless `interrupt` is thrown.
    pub(super) fn finish(&mut self, interrupt: &Cancel) {
        while self.task.is_some() && !interrupt.is_cancelled() {
            self.task.take_if(|task| task.wait(POLL).is_some());
        }
    }

    pub(super) fn abandon(&mut self) {
        if let Some(task) = self.task.take() {
            task.cancel();
            task.wait(TIDYING);
        }
    }
}

impl ExportRequest {
    fn run(self, mut renderer: LazyRenderer, worker: &Worker) -> Result<Notice> {
        let mut warning = None;
        match self.kind {
            ExportKind::Picture(picture, time) => {
                let bytes = picture.encode(&self.film, time, &mut renderer)?;
                worker.cancel.check()?;
                output::write(&self.path, &bytes)?;
            }
            ExportKind::Recording => {
                let options = RecordOptions { cancel: worker.cancel.clone(), ..self.options };
                let recording = Prepared::new(&self.film, &self.path, &options)?;
                recording
                    .record(&self.path, renderer.get()?, |progress| worker.report(progress.done, progress.total))?;
                warning = recording.warning();
            }
        }
        let news = format!("Exported {}", std::path::absolute(&self.path).unwrap_or(self.path).display());
        Ok(match warning {
            Some(warning) => Notice::Problem(format!("{news}. {warning}")),
            None => Notice::News(news),
        })
    }
}

fn hurried(plan: &FilmPlan, speed: f32) -> Timing {
    let timing = &plan.timing;
    let scale =
        |length: Duration| Duration::from_micros((length.as_secs_f64() * 1e6 / f64::from(speed)).round() as u64);
    // The clock of a real solve stays true.
    if timing.time.is_some() || plan.scenes.iter().any(|scene| !scene.script.times().is_empty()) {
        return Timing { hold: scale(timing.hold), speed: Speed::of(speed), ..timing.clone() };
    }
    Timing {
        turn_time: scale(timing.turn_time),
        hold: scale(timing.hold),
        duration: timing.duration.map(scale),
        ..timing.clone()
    }
}
