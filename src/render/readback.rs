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
    submission: wgpu::SubmissionIndex,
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
        // A failure shows when the mapped range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        Readback { rect, buffer, submission }
    }

    /// Waits for the pixels, which were drawn over `background`.
    pub(super) fn finish(&mut self, gpu: &Gpu, readback: Readback, background: Colour) -> Result<Arc<Patch>> {
        let Readback { rect, buffer, submission } = readback;
        gpu.wait(submission)?;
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
