//! Drawing without a window, and reading the pixels back.

use std::sync::Arc;
use std::time::Duration;

use image::RgbaImage;
use wgpu::{Texture, TextureFormat, TextureUsages, TextureView};

use super::backdrop::Backdrop;
use super::painter::{self, Layer};
use super::pipelines::Stencil;
use super::readback::{Readback, Reader};
use super::resources::{self, Overlays, extent, region};
use super::{Gpu, Painter};
use crate::Result;
use crate::film::Film;
use crate::pixels::{Frame, Patch, Rect};
use crate::scene::{Batch, Scene};

/// Shaders write encoded colours themselves; an sRGB target is much slower on a software adapter.
const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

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
    target: Canvas,
    /// The backdrop's colours and its stencil.
    still: Canvas,
    marks: Canvas,
    backdrop: Option<Backdrop>,
    overlays: Overlays<Arc<Patch>>,
}

/// A frame that the device may still be drawing.
pub(crate) struct PendingFrame {
    /// Without the patch that is being read back.
    frame: Frame,
    readback: Option<Readback>,
}

/// A texture that holds a viewport in its top left corner, and grows when it must.
#[derive(Debug, Default)]
struct Canvas(Option<Texture>);

impl Canvas {
    fn holding(&mut self, gpu: &Gpu, viewport: Rect, format: TextureFormat) -> (Texture, TextureView) {
        let kept =
            self.0.take().filter(|texture| texture.width() >= viewport.width && texture.height() >= viewport.height);
        let copies =
            if format == FORMAT { TextureUsages::COPY_SRC | TextureUsages::COPY_DST } else { TextureUsages::empty() };
        let size = extent(viewport.width, viewport.height);
        let texture = kept.unwrap_or_else(|| {
            resources::texture(&gpu.device, size, format, TextureUsages::RENDER_ATTACHMENT | copies)
        });
        (self.0.insert(texture.clone()).clone(), texture.create_view(&Default::default()))
    }
}

impl Renderer {
    /// Opens the adapter whose name holds `adapter`, or the software one for `cpu`; by default
    /// the best GPU, else the software one.
    pub fn new(adapter: Option<&str>) -> Result<Self> {
        let gpu = Gpu::open(Gpu::adapters(&Gpu::instance()), adapter)?;
        let painter = Painter::new(&gpu.device, &gpu.queue, FORMAT);
        Ok(Self {
            gpu,
            painter,
            reader: Reader::default(),
            target: Canvas::default(),
            still: Canvas::default(),
            marks: Canvas::default(),
            backdrop: None,
            overlays: Overlays::default(),
        })
    }

    /// The name of the adapter that it draws on.
    pub fn adapter_name(&self) -> String {
        self.gpu.adapter.get_info().name
    }

    /// The frame at `time`, with straight alpha. Times past the end show the end.
    pub fn image(&mut self, film: &Film, time: Duration) -> Result<RgbaImage> {
        Ok(self.frame(&film.moment(time.into()).scene())?.to_image())
    }

    pub(crate) fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub(crate) fn frame(&mut self, scene: &Scene) -> Result<Frame> {
        let pending = self.submit(scene)?;
        self.finish(pending)
    }

    /// Starts a frame without waiting for it. Several may be pending at once.
    ///
    /// The scene alone decides how it is drawn, never the frames before it, so that shards agree.
    pub(crate) fn submit(&mut self, scene: &Scene) -> Result<PendingFrame> {
        self.gpu.check_size(scene.size)?;
        let mut frame = Frame { size: scene.size, background: scene.background, patches: Vec::new() };
        let readback = match scene.around_turn() {
            Some([behind, turning, in_front]) => {
                frame.patches.push(self.backdrop(scene, behind, in_front)?);
                Some(self.submit_turn(scene, turning, in_front))
            }
            None => (!scene.batches.is_empty()).then(|| self.submit_whole(scene)),
        };
        self.overlays.update(&scene.overlays, |drawing| Arc::new(drawing.rasterise()));
        frame.patches.extend(self.overlays.iter().map(|(_, patch)| patch.clone()));
        self.gpu.check()?;
        Ok(PendingFrame { frame, readback })
    }

    /// Waits for a frame's pixels.
    pub(crate) fn finish(&mut self, PendingFrame { mut frame, readback }: PendingFrame) -> Result<Frame> {
        if let Some(readback) = readback {
            frame.patches.push(self.reader.finish(&self.gpu, readback, frame.background)?);
        }
        Ok(frame)
    }

    fn submit_whole(&mut self, scene: &Scene) -> Readback {
        let (target, view) = self.target.holding(&self.gpu, scene.viewport, FORMAT);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let covered = Batch::covered_by(&scene.batches);
        let pass = painter::begin(&mut encoder, &view, None, Some(scene.background));
        self.draw(pass, scene, &[(&scene.batches, Stencil::Absent, 0)], covered);
        self.reader.submit(&self.gpu, encoder, &target, scene.viewport, covered)
    }

    fn backdrop(&mut self, scene: &Scene, behind: &[Batch], in_front: &[Batch]) -> Result<Arc<Patch>> {
        if let Some(backdrop) = self.backdrop.as_ref().filter(|backdrop| backdrop.suits(scene)) {
            return Ok(backdrop.pixels.clone());
        }
        self.backdrop = None;
        let (still, view) = self.still.holding(&self.gpu, scene.viewport, FORMAT);
        let (_, marks) = self.marks.holding(&self.gpu, scene.viewport, Stencil::FORMAT);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let pass = painter::begin(&mut encoder, &view, Some(&marks), Some(scene.background));
        let layers = [(in_front, Stencil::Mark, 1), (behind, Stencil::Match, 0), (in_front, Stencil::Match, 1)];
        self.draw(pass, scene, &layers, scene.viewport);
        let readback =
            self.reader.submit(&self.gpu, encoder, &still, scene.viewport, Batch::covered_by(&scene.batches));
        let pixels = self.reader.finish(&self.gpu, readback, scene.background)?;
        self.backdrop = Some(Backdrop { scene: scene.clone(), pixels: pixels.clone() });
        Ok(pixels)
    }

    fn submit_turn(&mut self, scene: &Scene, turning: &[Batch], in_front: &[Batch]) -> Readback {
        let (target, view) = self.target.holding(&self.gpu, scene.viewport, FORMAT);
        let (still, _) = self.still.holding(&self.gpu, scene.viewport, FORMAT);
        let (_, marks) = self.marks.holding(&self.gpu, scene.viewport, Stencil::FORMAT);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let covered = Batch::covered_by(turning).union(Batch::covered_by(in_front));
        let part = covered.within(scene.viewport);
        encoder.copy_texture_to_texture(region(&still, part), region(&target, part), extent(part.width, part.height));
        let pass = painter::begin(&mut encoder, &view, Some(&marks), None);
        self.draw(pass, scene, &[(turning, Stencil::Match, 0), (in_front, Stencil::Match, 0)], covered);
        self.reader.submit(&self.gpu, encoder, &target, scene.viewport, covered)
    }

    fn draw(&mut self, mut pass: wgpu::RenderPass<'_>, scene: &Scene, layers: &[Layer<'_>], covered: Rect) {
        self.painter.draw(
            &mut pass,
            scene,
            layers,
            scene.viewport.within(scene.viewport),
            covered.within(scene.viewport),
        );
    }
}
