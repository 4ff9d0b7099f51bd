//! Exporting what is shown, in the background.

use std::path::PathBuf;
use std::time::Duration;

use super::desk::Desk;
use super::pointer::Pointer;
use super::task::{Task, Worker};
use crate::Result;
use crate::diagram::Projection;
use crate::export::{LazyRenderer, Picture, RecordOptions};
use crate::files::{self, output};
use crate::film::Film;
use crate::look::{Camera, Look};
use crate::pixels::FrameSize;
use crate::timeline::{Time, Timing};

/// How long closing the window waits for a cancelled export to remove its unfinished file.
const TIDYING: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
pub(super) enum Product {
    Picture(Picture, Time),
    Recording,
}

/// Everything that decides an export.
pub(super) struct Order {
    pub film: Film,
    pub product: Product,
    pub path: PathBuf,
    pub options: RecordOptions,
    /// The look that the command line would give this product unasked.
    pub usual: Look,
}

/// The export form, whose texts are as the user typed them, and the export under way.
pub(super) struct Exporter {
    /// Its extension chooses the format.
    pub path: String,
    pub size: String,
    pub fps: String,
    pub view: Projection,
    pub arrows: bool,
    /// Ends with what to tell the user.
    pub task: Option<Task<String>>,
    options: RecordOptions,
    adapter: Option<String>,
}

impl Exporter {
    pub fn new(size: Option<FrameSize>, options: RecordOptions, adapter: Option<String>) -> Self {
        Self {
            path: "cube.gif".into(),
            size: size.map(|size| size.to_string()).unwrap_or_default(),
            fps: options.fps.map(|fps| fps.to_string()).unwrap_or_default(),
            view: Projection::default(),
            arrows: false,
            task: None,
            options,
            adapter,
        }
    }

    /// What is shown, from the viewpoint and at the speed that it is shown.
    pub fn order(&self, desk: &Desk, pointer: &Pointer, speed: f32) -> Result<Order> {
        let path = super::typed_path(&self.path)?;
        let picture = files::picture_format(&path).ok();
        let usual = match picture {
            Some(format) => format.default_look(),
            None => files::recording_format(&path)?.default_look(),
        };
        let mut look = seen_through(desk.fitted_look(), pointer);
        look.size = if self.size.trim().is_empty() { usual.size } else { self.size.parse()? };
        if look.background == Look::default().background {
            look.background = usual.background;
        }
        let timing = desk.reel.as_ref().map_or(&desk.timing, |reel| reel.film.timing());
        let film = Film::of_script(desk.shown()?, hurried(timing, if picture.is_some() { 1.0 } else { speed }), look)?;
        let product = picture.map_or(Product::Recording, |format| {
            let picture =
                Picture { format, projection: self.view, arrows: self.arrows, compression: self.options.compression };
            Product::Picture(picture, desk.reel.as_ref().map_or(film.length(), |reel| reel.time()))
        });
        let fps =
            Some(self.fps.trim()).filter(|fps| !fps.is_empty() && picture.is_none()).map(str::parse).transpose()?;
        Ok(Order { film, product, path, options: RecordOptions { fps, ..self.options.clone() }, usual })
    }

    pub fn start(&mut self, window: &egui::Context, order: Order) {
        // A device of its own, as the window's cannot be resized while another thread draws on it.
        let renderer = LazyRenderer::new(self.adapter.as_deref());
        self.task = Some(Task::spawn(window, move |worker| order.fulfil(renderer, worker)));
    }

    pub fn abandon(&mut self) {
        if let Some(task) = self.task.take() {
            task.cancel();
            task.wait(TIDYING);
        }
    }
}

impl Order {
    fn fulfil(self, mut renderer: LazyRenderer, worker: &Worker) -> Result<String> {
        match self.product {
            Product::Picture(picture, time) => {
                let bytes = picture.encode(&self.film, time, &mut renderer)?;
                worker.cancel.check()?;
                output::write(&self.path, &bytes)?;
            }
            Product::Recording => {
                let options = RecordOptions { cancel: worker.cancel.clone(), ..self.options };
                let recording = files::prepare(&self.film, &self.path, &options)?;
                files::record_to(&self.path, recording, renderer.get()?, |progress| {
                    worker.report(progress.done, progress.total)
                })?;
            }
        }
        Ok(format!("Exported {}", std::path::absolute(&self.path).unwrap_or(self.path).display()))
    }
}

/// The look with the trackball and zoom in it, in numbers short enough for a command.
fn seen_through(mut look: Look, pointer: &Pointer) -> Look {
    if pointer.has_moved_view() {
        let Camera { latitude, longitude, roll } = Camera::of_rotation(pointer.orbit * look.camera.view_from_world());
        // Adding zero turns -0 into 0.
        let [latitude, longitude, roll] = [latitude, longitude, roll].map(|angle| (angle * 10.0).round() / 10.0 + 0.0);
        look.camera = Camera::new(latitude, longitude, roll);
        look.zoom = ((look.zoom * pointer.zoom * 100.0).round() / 100.0).clamp(0.05, 20.0);
    }
    look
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
