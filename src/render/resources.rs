//! Buffers and textures that are kept from frame to frame, and remade when they no longer fit.

use wgpu::{Buffer, BufferUsages, Device, Queue, Texture, TextureFormat, TextureUsages};

use crate::pixels::Rect;
use crate::vector::Drawing;

pub(super) fn buffer(device: &Device, label: &str, size: u64, usage: BufferUsages) -> Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size,
        usage: usage | BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

pub(super) fn extent(width: u32, height: u32) -> wgpu::Extent3d {
    wgpu::Extent3d { width, height, depth_or_array_layers: 1 }
}

pub(super) fn texture(
    device: &Device,
    label: &str,
    size: wgpu::Extent3d,
    format: TextureFormat,
    usage: TextureUsages,
) -> Texture {
    let dimension = wgpu::TextureDimension::D2;
    device.create_texture(&wgpu::TextureDescriptor {
        label: Some(label),
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension,
        format,
        usage,
        view_formats: &[],
    })
}

/// Where a copy starts in a texture.
pub(super) fn region(texture: &Texture, rect: Rect) -> wgpu::TexelCopyTextureInfo<'_> {
    wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x: rect.x, y: rect.y, z: 0 }, ..texture.as_image_copy() }
}

/// Writes `bytes` to the start of `target`, which grows to hold them.
pub(super) fn upload(device: &Device, queue: &Queue, target: &mut Buffer, bytes: &[u8]) {
    if target.size() < bytes.len() as u64 {
        *target = buffer(device, "instances", (bytes.len() as u64).next_power_of_two(), target.usage());
    }
    queue.write_buffer(target, 0, bytes);
}

/// Fills as many of a texture's first rows as there are `texels` for.
pub(super) fn write_rows(queue: &Queue, texture: &Texture, texels: &[u8]) {
    let row = texture.width() * texture.format().block_copy_size(None).unwrap_or(1);
    let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row), rows_per_image: None };
    queue.write_texture(texture.as_image_copy(), texels, layout, extent(texture.width(), texels.len() as u32 / row));
}

/// A texture for shaders to read, bound beside what every shader needs.
#[derive(Debug)]
pub(super) struct Image {
    pub texture: Texture,
    pub bindings: wgpu::BindGroup,
}

impl Image {
    /// `texels` fill the whole texture.
    pub(super) fn write(&self, queue: &Queue, texels: &[u8]) {
        write_rows(queue, &self.texture, texels);
    }
}

/// The pixels of the last frame's overlays, since most of them are the same in the next.
#[derive(Debug)]
pub(super) struct Overlays<T>(Vec<(Drawing, T)>);

impl<T> Default for Overlays<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Overlays<T> {
    /// Calls `make` for each drawing that is new.
    pub(super) fn update(&mut self, drawings: &[Drawing], mut make: impl FnMut(&Drawing) -> T) {
        let mut old = std::mem::take(&mut self.0);
        for drawing in drawings {
            let kept = old.iter().position(|(known, _)| known == drawing).map(|index| old.swap_remove(index));
            self.0.push(kept.unwrap_or_else(|| (drawing.clone(), make(drawing))));
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &(Drawing, T)> {
        self.0.iter()
    }
}
