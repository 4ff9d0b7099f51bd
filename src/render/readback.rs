//! Copying a rectangle of a texture back from the device.

use std::sync::Arc;

use wgpu::{Buffer, BufferUsages, CommandEncoder, Texture};

use super::Gpu;
use super::resources::{self, extent, region};
use crate::Result;
use crate::pixels::{Colour, Patch, Rect};

/// Pixels that the device may still be drawing.
pub(super) struct Readback {
    rect: Rect,
    buffer: Buffer,
    mapping: Mapping,
}

/// A buffer on its way to where it can be read.
#[cfg(not(target_family = "wasm"))]
struct Mapping(wgpu::SubmissionIndex);

#[cfg(not(target_family = "wasm"))]
impl Mapping {
    fn begin(buffer: &Buffer, submission: wgpu::SubmissionIndex) -> Self {
        // A failure shows when the mapped range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        Self(submission)
    }

    /// It blocks, so here no future of the renderer is ever pending.
    async fn wait(self, gpu: &Gpu) -> Result<()> {
        gpu.wait(self.0)
    }
}

#[cfg(target_family = "wasm")]
struct Mapping(futures_channel::oneshot::Receiver<Result<(), wgpu::BufferAsyncError>>);

#[cfg(target_family = "wasm")]
impl Mapping {
    fn begin(buffer: &Buffer, _: wgpu::SubmissionIndex) -> Self {
        let (sender, receiver) = futures_channel::oneshot::channel();
        buffer.map_async(wgpu::MapMode::Read, .., |outcome| drop(sender.send(outcome)));
        Self(receiver)
    }

    /// With WebGL, the host must poll the device meanwhile.
    async fn wait(self, gpu: &Gpu) -> Result<()> {
        let is_mapped = matches!(self.0.await, Ok(Ok(())));
        gpu.check()?;
        if is_mapped { Ok(()) } else { Err(gpu.failed("it was lost")) }
    }
}

/// Patches that are remembered for their memory. More are in use only with very many encoders.
const MOST_LENT: usize = 32;

/// Keeps memory from frame to frame, since fresh pages cost as much as copying into them.
#[derive(Debug, Default)]
pub(super) struct Reader {
    spare: Vec<Buffer>,
    /// The latest patches, whose pixels are used again once nobody else holds them.
    lent: Vec<Arc<Patch>>,
}

fn row_bytes(rect: Rect) -> u32 {
    (4 * rect.width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

impl Reader {
    /// Submits `encoder`, followed by a copy of `rect` from the texture that holds `viewport`.
    pub(super) fn submit(
        &mut self,
        gpu: &Gpu,
        mut encoder: CommandEncoder,
        texture: &Texture,
        viewport: Rect,
        rect: Rect,
    ) -> Readback {
        let most_bytes = u64::from(row_bytes(viewport)) * u64::from(viewport.height);
        let kept = self.spare.pop().filter(|buffer| buffer.size() >= most_bytes);
        let buffer =
            kept.unwrap_or_else(|| resources::buffer(&gpu.device, "readback", most_bytes, BufferUsages::MAP_READ));
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row_bytes(rect)), rows_per_image: None };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(
            region(texture, rect.within(viewport)),
            destination,
            extent(rect.width, rect.height),
        );
        let submission = gpu.queue.submit([encoder.finish()]);
        Readback { rect, mapping: Mapping::begin(&buffer, submission), buffer }
    }

    /// Waits for the pixels, which were drawn over `background`.
    pub(super) async fn finish(&mut self, gpu: &Gpu, readback: Readback, background: Colour) -> Result<Arc<Patch>> {
        let Readback { rect, buffer, mapping } = readback;
        mapping.wait(gpu).await?;
        let returned = self.lent.iter().position(|patch| Arc::strong_count(patch) == 1);
        let patch = returned.and_then(|index| Arc::into_inner(self.lent.swap_remove(index)));
        let mut pixels = patch.map(|patch| patch.pixels).unwrap_or_default();
        pixels.clear();
        pixels.reserve_exact(rect.width as usize * rect.height as usize);
        let mapped = buffer.get_mapped_range(..).map_err(|cause| gpu.failed(cause))?;
        for row in mapped.chunks(row_bytes(rect) as usize).take(rect.height as usize) {
            pixels.extend_from_slice(&row.as_chunks().0[..rect.width as usize]);
        }
        drop(mapped);
        buffer.unmap();
        self.spare.push(buffer);
        let patch = Arc::new(Patch::from_premultiplied(rect, pixels, background));
        self.lent.truncate(MOST_LENT - 1);
        self.lent.push(patch.clone());
        Ok(patch)
    }
}
