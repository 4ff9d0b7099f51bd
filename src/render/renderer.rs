//! Drawing without a window, and reading the pixels back.

use std::sync::Arc;
use std::time::Duration;

use image::RgbaImage;
use wgpu::{Buffer, BufferUsages, Texture, TextureFormat, TextureUsages};

use super::resources::{self, Overlays, extent};
use super::{Gpu, Painter};
use crate::Result;
use crate::flat::{Frame, Patch};
use crate::look::Rect;
use crate::scene::{Film, Scene};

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
    target: Option<Texture>,
    /// Readback buffers that no pending frame is using.
    spare: Vec<Buffer>,
    overlays: Overlays<Arc<Patch>>,
}

/// A frame that the device may still be drawing.
pub(crate) struct Pending {
    /// All of it but the cube.
    frame: Frame,
    cube: Option<(Rect, Buffer, wgpu::SubmissionIndex)>,
}

fn row_bytes(width: u32) -> u32 {
    (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

impl Renderer {
    /// Opens the adapter whose name holds `adapter`, or the software one for `cpu`; by default
    /// the best GPU, else the software one.
    pub fn new(adapter: Option<&str>) -> Result<Self> {
        let gpu = Gpu::open(Gpu::adapters(&Gpu::instance()), adapter)?;
        let painter = Painter::new(&gpu.device, &gpu.queue, FORMAT);
        Ok(Self { gpu, painter, target: None, spare: Vec::new(), overlays: Overlays::default() })
    }

    /// The name of the adapter that it draws on.
    pub fn adapter_name(&self) -> String {
        self.gpu.adapter.get_info().name
    }

    /// The frame at `time`, with straight alpha. Times past the end show the end.
    pub fn image(&mut self, film: &Film, time: Duration) -> Result<RgbaImage> {
        Ok(self.frame(&film.shot(time.into()).scene())?.to_image())
    }

    pub(crate) fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub(crate) fn frame(&mut self, scene: &Scene) -> Result<Frame> {
        let pending = self.submit(scene)?;
        self.finish(pending)
    }

    /// Starts a frame without waiting for it. Several may be pending at once.
    pub(crate) fn submit(&mut self, scene: &Scene) -> Result<Pending> {
        self.gpu.check_size(scene.size)?;
        let cube = (!scene.covered.is_empty()).then(|| self.submit_cube(scene));
        self.overlays.update(&scene.overlays, |drawing| Arc::new(drawing.rasterise()));
        let patches = self.overlays.iter().map(|(_, patch)| patch.clone()).collect();
        self.gpu.check()?;
        Ok(Pending { frame: Frame { size: scene.size, background: scene.background, patches }, cube })
    }

    fn submit_cube(&mut self, scene: &Scene) -> (Rect, Buffer, wgpu::SubmissionIndex) {
        let Scene { viewport, covered, .. } = *scene;
        let device = &self.gpu.device;
        let kept =
            self.target.take().filter(|target| target.width() >= viewport.width && target.height() >= viewport.height);
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let target = self.target.insert(
            kept.unwrap_or_else(|| resources::texture(device, extent(viewport.width, viewport.height), FORMAT, usage)),
        );
        let most_bytes = u64::from(row_bytes(viewport.width)) * u64::from(viewport.height);
        let kept = self.spare.pop().filter(|buffer| buffer.size() >= most_bytes);
        let buffer = kept.unwrap_or_else(|| resources::buffer(device, most_bytes, BufferUsages::MAP_READ));

        let mut encoder = device.create_command_encoder(&Default::default());
        self.painter.paint_viewport(&mut encoder, &target.create_view(&Default::default()), scene);
        let origin = wgpu::Origin3d { x: covered.x - viewport.x, y: covered.y - viewport.y, z: 0 };
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(row_bytes(covered.width)),
            rows_per_image: None,
        };
        encoder.copy_texture_to_buffer(
            wgpu::TexelCopyTextureInfo { origin, ..target.as_image_copy() },
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            extent(covered.width, covered.height),
        );
        let submission = self.gpu.queue.submit([encoder.finish()]);
        // A failure shows when the mapped range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        (covered, buffer, submission)
    }

    /// Waits for a frame's pixels.
    pub(crate) fn finish(&mut self, Pending { mut frame, cube }: Pending) -> Result<Frame> {
        let Some((rect, buffer, submission)) = cube else { return Ok(frame) };
        self.gpu.wait(submission)?;
        let mut pixels = Vec::with_capacity(rect.width as usize * rect.height as usize);
        let mapped = buffer.get_mapped_range(..).map_err(|cause| self.gpu.failed(cause))?;
        for row in mapped.chunks(row_bytes(rect.width) as usize).take(rect.height as usize) {
            pixels.extend_from_slice(&row.as_chunks().0[..rect.width as usize]);
        }
        drop(mapped);
        buffer.unmap();
        self.spare.push(buffer);
        frame.patches.push(Arc::new(Patch::from_premultiplied(rect, pixels, frame.background)));
        Ok(frame)
    }
}
