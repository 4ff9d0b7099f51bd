//! Exporting what is shown, in the background.

use std::path::PathBuf;
use std::time::Duration;

use super::paths::{suggested, typed_path};
use super::task::{Task, Worker};
use crate::diagram::Projection;
use crate::export::{LazyRenderer, Picture, RecordOptions};
use crate::files::{self, Prepared, output};
use crate::film::Film;
use crate::look::Look;
use crate::pixels::FrameSize;
use crate::player::{Notice, Playback, Player};
use crate::timeline::{Time, Timing};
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
}

/// Its texts are as the user typed them.
#[derive(Clone, PartialEq)]
pub(super) struct ExportForm {
    /// Its extension chooses the format.
    pub path: String,
    pub size: String,
    pub fps: String,
    pub projection: Projection,
    pub arrows: bool,
}

pub(super) struct Exporter {
    pub form: ExportForm,
    /// The export under way. It ends with what to tell the user.
    pub task: Option<Task<Notice>>,
    options: RecordOptions,
    adapter: Option<String>,
}

impl Exporter {
    pub(super) fn new(size: Option<FrameSize>, options: RecordOptions, adapter: Option<String>) -> Self {
        let form = ExportForm {
            path: suggested("cube.gif"),
            size: size.map(|size| size.to_string()).unwrap_or_default(),
            fps: options.fps.map(|fps| fps.to_string()).unwrap_or_default(),
            projection: Projection::default(),
            arrows: false,
        };
        Self { form, task: None, options, adapter }
    }

    /// What is shown, from the viewpoint and at the speed that it is shown.
    pub(super) fn request(&self, player: &Player, speed: f32) -> Result<ExportRequest> {
        let (form, path) = (&self.form, typed_path(&self.form.path)?);
        let picture = files::picture_format(&path).ok();
        let defaults = match picture {
            Some(format) => format.default_look(),
            None => files::recording_format(&path)?.default_look(),
        };
        let mut look = player.look_as_seen();
        look.size = if form.size.trim().is_empty() { defaults.size } else { form.size.parse()? };
        if look.background == Look::default().background {
            look.background = defaults.background;
        }
        let timing = hurried(player.shown_timing(), if picture.is_some() { 1.0 } else { speed });
        let film = Film::of_script(player.shown_script()?, timing, look)?;
        let mut options = RecordOptions { fps: None, ..self.options.clone() };
        let kind = match picture {
            Some(format) => {
                let picture = Picture {
                    format,
                    projection: form.projection,
                    arrows: form.arrows,
                    compression: options.compression,
                };
                ExportKind::Picture(picture, player.playback().map_or(film.length(), Playback::time))
            }
            None if form.fps.trim().is_empty() => ExportKind::Recording,
            None => {
                options.fps = Some(form.fps.parse()?);
                ExportKind::Recording
            }
        };
        Ok(ExportRequest { film, kind, path, options, defaults })
    }

    pub(super) fn cancel(&self) {
        if let Some(task) = &self.task {
            task.cancel();
        }
    }

    pub(super) fn start(&mut self, window: &egui::Context, request: ExportRequest) {
        // A device of its own, as the window's cannot be resized while another thread draws on it.
        let renderer = LazyRenderer::new(self.adapter.as_deref());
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

fn hurried(timing: &Timing, speed: f32) -> Timing {
    let scale =
        |length: Duration| Duration::from_micros((length.as_secs_f64() * 1e6 / f64::from(speed)).round() as u64);
    Timing {
        turn_time: scale(timing.turn_time),
        hold: scale(timing.hold),
        duration: timing.duration.map(scale),
        ..*timing
    }
}
