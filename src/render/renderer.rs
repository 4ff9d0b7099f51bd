//! Drawing without a window, and reading the pixels back.

use std::sync::Arc;
use std::time::Duration;

use image::RgbaImage;
use pollster::block_on;

use super::exposure::Exposure;
use super::readback::{Readback, Reader};
use super::resources::Overlays;
use super::view_pass::{FORMAT, ViewPass, ViewTargets};
use super::{AdapterChoice, Gpu, Painter};
use crate::Result;
use crate::film::Film;
use crate::pixels::{Frame, Patch, Rect};
use crate::scene::{Batch, Scene, View};
use crate::vector::Drawing;

/// Draws frames on a GPU, or on a software adapter where there is none. It is slow to make and
/// quick to use, so keep one for many frames.
///
/// ```
/// use std::time::Duration;
/// use cubereel::{Film, Look, Play, PlayOptions, Renderer, Timing};
///
/// let film = Film::new(Play::new(PlayOptions::default())?, Timing::default(), Look::default())?;
/// let image = Renderer::new(None)?.image(&film, Duration::ZERO)?;
/// assert_eq!(image.dimensions(), (1280, 720));
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Debug)]
pub struct Renderer {
    gpu: Gpu,
    painter: Painter,
    reader: Reader,
    /// For each of a scene's views.
    targets: Vec<ViewTargets>,
    overlays: Overlays<Arc<Patch>>,
    /// What they were drawn on.
    wallpaper: Option<Arc<Patch>>,
}

/// A frame that the device may still be drawing.
pub(crate) struct PendingFrame {
    /// Without the patches that are being read back.
    frame: Frame,
    readbacks: Vec<Readback>,
    /// Arrows and text that must wait for the pixels under them.
    in_front: Vec<Drawing>,
}

impl Renderer {
    /// Opens the adapter whose name holds `adapter`, or the software one for `cpu`; by default
    /// the best GPU, else the software one. `vulkan`, `dx12` or `metal`, alone or with a colon before
    /// the name, chooses the back end, as does the variable `WGPU_BACKEND`.
    pub fn new(adapter: Option<&str>) -> Result<Self> {
        let gpu = AdapterChoice::new(adapter)?.first_that_works(|candidate| block_on(Gpu::on(candidate.adapter)))?;
        Ok(Self::on(gpu))
    }

    pub(crate) fn on(gpu: Gpu) -> Self {
        let painter = Painter::new(&gpu.device, &gpu.queue, FORMAT);
        Self {
            gpu,
            painter,
            reader: Reader::default(),
            targets: Vec::new(),
            overlays: Overlays::default(),
            wallpaper: None,
        }
    }

    /// The name of the adapter that it draws on.
    pub fn adapter_name(&self) -> String {
        self.gpu.adapter.get_info().name
    }

    /// The frame at `time`, with straight alpha. Times past the end show the end.
    pub fn image(&mut self, film: &Film, time: Duration) -> Result<RgbaImage> {
        Ok(self.frame(&film.scene(time.into()))?.to_image())
    }

    pub(crate) fn is_software(&self) -> bool {
        self.gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub(crate) fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub(super) fn frame(&mut self, scene: &Scene) -> Result<Frame> {
        block_on(self.draw(scene))
    }

    /// Whatever reads pixels back is `async`, since a browser cannot block for them.
    pub(crate) async fn draw(&mut self, scene: &Scene) -> Result<Frame> {
        let pending = self.submit(scene).await?;
        self.finish(pending).await
    }

    /// Starts a frame without waiting for it. Several may be pending at once.
    ///
    /// The scene alone decides how it is drawn, never the frames before it, so that shards agree.
    pub(crate) async fn submit(&mut self, scene: &Scene) -> Result<PendingFrame> {
        self.gpu.check_size(scene.size)?;
        let Scene { size, background, .. } = *scene;
        let bare = Frame { size, background, wallpaper: scene.wallpaper.clone(), patches: Vec::new() };
        let mut frame = bare.clone();
        let mut readbacks = Vec::new();
        if scene.exposure.is_empty() {
            readbacks = self.submit_views(&scene.views, &mut frame).await?;
        } else {
            frame.patches.push(self.expose(&scene.exposure, &bare).await?.into());
        }
        let is_apart = |drawing: &Drawing| {
            let puzzle = scene.views.iter().map(|view| view.viewport).chain(scene.flat.iter().map(|it| it.rect));
            puzzle.into_iter().all(|rect| rect.intersection(drawing.rect).is_empty())
        };
        let (apart, over_puzzle): (Vec<Drawing>, Vec<Drawing>) = scene.overlays.iter().cloned().partition(is_apart);
        let in_front = scene.flat.iter().cloned().chain(over_puzzle).collect();
        if std::mem::replace(&mut self.wallpaper, scene.wallpaper.clone()) != scene.wallpaper {
            self.overlays = Overlays::default();
        }
        self.overlays.update(&apart, |drawing| Arc::new(drawing.rasterise_on(&bare)));
        frame.patches.extend(self.overlays.iter().map(|(_, patch)| patch.clone()));
        self.gpu.check()?;
        Ok(PendingFrame { frame, readbacks, in_front })
    }

    /// What stands still is added to `frame` at once.
    async fn submit_views(&mut self, views: &[View], frame: &mut Frame) -> Result<Vec<Readback>> {
        let mut readbacks = Vec::new();
        self.targets.resize_with(views.len(), ViewTargets::default);
        for (index, (view, targets)) in views.iter().zip(&mut self.targets).enumerate() {
            let (gpu, painter, reader) = (&self.gpu, &mut self.painter, &mut self.reader);
            let mut pass = ViewPass {
                gpu,
                painter,
                reader,
                targets,
                index,
                view,
                background: frame.background,
                wallpaper: frame.wallpaper.as_ref(),
            };
            if let Some([behind, turning, in_front]) = view.around_turn() {
                frame.patches.push(pass.backdrop(behind, in_front).await?);
                readbacks.push(pass.submit_turn(turning, in_front));
            } else if !view.batches.is_empty() {
                readbacks.push(pass.submit_whole());
            }
        }
        Ok(readbacks)
    }

    /// The mean of the views at all these instants, each drawn on `bare`.
    async fn expose(&mut self, instants: &[Vec<View>], bare: &Frame) -> Result<Patch> {
        let covered = instants.iter().flatten().map(|view| Batch::covered_by(&view.batches));
        let mut exposure = Exposure::new(covered.fold(Rect::default(), Rect::union));
        for views in instants {
            let mut frame = bare.clone();
            let readbacks = self.submit_views(views, &mut frame).await?;
            exposure.add(&self.finish(PendingFrame { frame, readbacks, in_front: Vec::new() }).await?);
        }
        Ok(exposure.mean(bare.background.rgba()))
    }

    /// Waits for a frame's pixels.
    pub(crate) async fn finish(
        &mut self,
        PendingFrame { mut frame, readbacks, in_front }: PendingFrame,
    ) -> Result<Frame> {
        for readback in readbacks {
            frame.patches.push(self.reader.finish(&self.gpu, readback, frame.background).await?);
        }
        in_front.iter().for_each(|drawing| drawing.lay_on(&mut frame));
        Ok(frame)
    }
}
