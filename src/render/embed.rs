//! Drawing into a texture of somebody else's device.

use std::time::Duration;

use wgpu::{Device, Queue, Texture, TextureUsages};

use super::Painter;
use crate::Result;
use crate::error::invalid;
use crate::film::Film;

/// Draws frames into your own wgpu textures. It follows wgpu's releases, and may change with them.
#[derive(Debug)]
pub struct TexturePainter {
    device: Device,
    queue: Queue,
    /// For the format of the last texture.
    painter: Option<(wgpu::TextureFormat, Painter)>,
}

impl TexturePainter {
    /// A painter for textures of `device`.
    pub fn new(device: &Device, queue: &Queue) -> Self {
        Self { device: device.clone(), queue: queue.clone(), painter: None }
    }

    /// Clears `texture`, draws the frame at `time` into its top left corner, and submits the work.
    /// Colours are sRGB-encoded and multiplied by their alpha.
    ///
    /// The texture must be an `Rgba8Unorm` or `Bgra8Unorm` render attachment with one sample, layer
    /// and mip level, at least as large as the film's look.
    pub fn draw(&mut self, film: &Film, time: Duration, texture: &Texture) -> Result<()> {
        let (size, format) = (film.look().size, texture.format());
        let is_plain = [texture.sample_count(), texture.depth_or_array_layers(), texture.mip_level_count()] == [1; 3];
        let is_unorm = matches!(format, wgpu::TextureFormat::Rgba8Unorm | wgpu::TextureFormat::Bgra8Unorm);
        if !(is_plain && is_unorm && texture.usage().contains(TextureUsages::RENDER_ATTACHMENT)) {
            return Err(invalid!(
                "the texture must be an Rgba8Unorm or Bgra8Unorm render attachment with one sample, layer and mip level"
            ));
        }
        if texture.width() < size.width || texture.height() < size.height {
            return Err(invalid!("a {size} frame does not fit a {}x{} texture", texture.width(), texture.height()));
        }
        self.painter.take_if(|(own, _)| *own != format);
        let (_, painter) =
            self.painter.get_or_insert_with(|| (format, Painter::new(&self.device, &self.queue, format)));
        let mut encoder = self.device.create_command_encoder(&Default::default());
        painter.paint(
            &mut encoder,
            &texture.create_view(&Default::default()),
            &film.moment(time.into()).scene(),
            [0, 0],
        );
        self.queue.submit([encoder.finish()]);
        Ok(())
    }
}
