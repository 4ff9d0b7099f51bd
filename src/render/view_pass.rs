//! Drawing one view into textures of its own, and starting to read it back.

use std::sync::Arc;

use wgpu::{Texture, TextureFormat, TextureUsages, TextureView};

use super::backdrop::Backdrop;
use super::painter::{self, Layer, Placement, Start};
use super::pipelines::Stencil;
use super::readback::{Readback, Reader};
use super::resources::{self, extent, region};
use super::{Gpu, Painter};
use crate::Result;
use crate::pixels::{Colour, Patch, Rect};
use crate::scene::{Batch, View};

/// Shaders write encoded colours themselves; an sRGB target is much slower on a software adapter.
pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

#[derive(Debug, Default)]
pub(super) struct ViewTargets {
    drawn: Target,
    /// The backdrop's colours and its stencil.
    still: Target,
    marks: Target,
    backdrop: Option<Backdrop>,
}

/// A texture that holds a viewport in its top left corner, and grows when it must.
#[derive(Debug, Default)]
struct Target(Option<Texture>);

impl Target {
    fn holding(&mut self, gpu: &Gpu, viewport: Rect, format: TextureFormat) -> (Texture, TextureView) {
        self.0.take_if(|texture| texture.width() < viewport.width || texture.height() < viewport.height);
        let texture = self.0.get_or_insert_with(|| {
            let copies = if format == FORMAT {
                TextureUsages::COPY_SRC | TextureUsages::COPY_DST
            } else {
                TextureUsages::empty()
            };
            let size = extent(viewport.width, viewport.height);
            resources::texture(&gpu.device, "view", size, format, TextureUsages::RENDER_ATTACHMENT | copies)
        });
        (texture.clone(), texture.create_view(&Default::default()))
    }
}

pub(super) struct ViewPass<'a> {
    pub gpu: &'a Gpu,
    pub painter: &'a mut Painter,
    pub reader: &'a mut Reader,
    pub targets: &'a mut ViewTargets,
    /// Which of the scene's views it is.
    pub index: usize,
    pub view: &'a View,
    pub background: Colour,
    pub wallpaper: Option<&'a Arc<Patch>>,
}

impl ViewPass<'_> {
    pub(super) fn submit_whole(&mut self) -> Readback {
        let (texture, target) = self.targets.drawn.holding(self.gpu, self.view.viewport, FORMAT);
        let mut encoder = self.encoder();
        let covered = Batch::covered_by(&self.view.batches);
        let pass = painter::begin(&mut encoder, &target, None, self.lay_ground(&texture, covered));
        self.draw(pass, &[Layer::plain(&self.view.batches)], covered);
        self.reader.submit(self.gpu, encoder, &texture, self.view.viewport, covered)
    }

    /// The pixels of what stands still, which are drawn only if they have changed.
    pub(super) fn backdrop(&mut self, behind: &[Batch], in_front: &[Batch]) -> Result<Arc<Patch>> {
        let Self { view, background, wallpaper, .. } = *self;
        self.targets.backdrop.take_if(|backdrop| !backdrop.suits(view, background, wallpaper));
        if let Some(backdrop) = &self.targets.backdrop {
            return Ok(backdrop.pixels.clone());
        }
        let (texture, target) = self.targets.still.holding(self.gpu, view.viewport, FORMAT);
        let (_, marks) = self.targets.marks.holding(self.gpu, view.viewport, Stencil::FORMAT);
        let mut encoder = self.encoder();
        let layers = [
            Layer { batches: in_front, stencil: Stencil::Mark, reference: 1 },
            Layer { batches: behind, stencil: Stencil::Match, reference: 0 },
            Layer { batches: in_front, stencil: Stencil::Match, reference: 1 },
        ];
        let start = self.lay_ground(&texture, view.viewport);
        self.draw(painter::begin(&mut encoder, &target, Some(&marks), start), &layers, view.viewport);
        let readback = self.reader.submit(self.gpu, encoder, &texture, view.viewport, Batch::covered_by(&view.batches));
        let pixels = self.reader.finish(self.gpu, readback, background)?;
        self.targets.backdrop =
            Some(Backdrop { view: view.clone(), background, wallpaper: wallpaper.cloned(), pixels: pixels.clone() });
        Ok(pixels)
    }

    /// Draws the turn over a copy of the backdrop.
    pub(super) fn submit_turn(&mut self, turning: &[Batch], in_front: &[Batch]) -> Readback {
        let viewport = self.view.viewport;
        let (texture, target) = self.targets.drawn.holding(self.gpu, viewport, FORMAT);
        let (still, _) = self.targets.still.holding(self.gpu, viewport, FORMAT);
        let (_, marks) = self.targets.marks.holding(self.gpu, viewport, Stencil::FORMAT);
        let mut encoder = self.encoder();
        let covered = Batch::covered_by(turning).union(Batch::covered_by(in_front));
        let part = covered.within(viewport);
        encoder.copy_texture_to_texture(region(&still, part), region(&texture, part), extent(part.width, part.height));
        let layers = [turning, in_front].map(|batches| Layer { batches, stencil: Stencil::Match, reference: 0 });
        self.draw(painter::begin(&mut encoder, &target, Some(&marks), Start::GoOn), &layers, covered);
        self.reader.submit(self.gpu, encoder, &texture, viewport, covered)
    }

    /// Puts a part of the background picture into the texture, if there is one. Returns how a pass then starts.
    fn lay_ground(&self, texture: &Texture, part: Rect) -> Start {
        let Some(wallpaper) = self.wallpaper.filter(|wallpaper| !wallpaper.rect.intersection(part).is_empty()) else {
            return Start::Clear(self.background);
        };
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * part.width), rows_per_image: None };
        let (place, pixels) = (region(texture, part.within(self.view.viewport)), wallpaper.premultiplied(part));
        self.gpu.queue.write_texture(place, pixels.as_flattened(), layout, extent(part.width, part.height));
        Start::OnPicture
    }

    fn encoder(&self) -> wgpu::CommandEncoder {
        self.gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("view") })
    }

    fn draw(&mut self, mut pass: wgpu::RenderPass<'_>, layers: &[Layer<'_>], covered: Rect) {
        let own = self.view.viewport;
        let placement = Placement { index: self.index, viewport: own.within(own), scissor: covered.within(own) };
        self.painter.draw(&mut pass, self.view, layers, placement);
    }
}
