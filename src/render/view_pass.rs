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
    /// The background. Copying the part that is needed is quicker than clearing a whole texture.
    ground: Target,
    /// Its viewport, colour and picture.
    ground_shows: Option<(Rect, Colour, Option<Arc<Patch>>)>,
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
        self.lay_ground(&mut encoder, &texture, covered);
        let pass = painter::begin(&mut encoder, &target, None, Start::OnPicture);
        self.draw(pass, &[Layer::plain(&self.view.batches)], covered);
        self.reader.submit(self.gpu, encoder, &texture, self.view.viewport, covered)
    }

    /// The pixels of what stands still, which are drawn only if they have changed.
    pub(super) async fn backdrop(&mut self, behind: &[Batch], in_front: &[Batch]) -> Result<Arc<Patch>> {
        let Self { view, background, wallpaper, .. } = *self;
        self.targets.backdrop.take_if(|backdrop| !backdrop.suits(view, background, wallpaper));
        if let Some(backdrop) = &self.targets.backdrop {
            return Ok(backdrop.pixels.clone());
        }
        let (texture, target) = self.targets.still.holding(self.gpu, view.viewport, FORMAT);
        let (_, marks) = self.targets.marks.holding(self.gpu, view.viewport, Stencil::FORMAT);
        let mut encoder = self.encoder();
        let layers = [
            Layer::stencilled(in_front, Stencil::Mark, 1),
            Layer::stencilled(behind, Stencil::Match, 0),
            Layer::stencilled(in_front, Stencil::Match, 1),
        ];
        self.lay_ground(&mut encoder, &texture, view.viewport);
        self.draw(painter::begin(&mut encoder, &target, Some(&marks), Start::OnPicture), &layers, view.viewport);
        self.gpu.queue.submit([encoder.finish()]);
        let readback = self.submit_on_backdrop(&[], in_front, Batch::covered_by(&view.batches));
        let pixels = self.reader.finish(self.gpu, readback, background).await?;
        self.targets.backdrop =
            Some(Backdrop { view: view.clone(), background, wallpaper: wallpaper.cloned(), pixels: pixels.clone() });
        Ok(pixels)
    }

    /// Draws the turn over a copy of the backdrop.
    pub(super) fn submit_turn(&mut self, turning: &[Batch], in_front: &[Batch]) -> Readback {
        self.submit_on_backdrop(turning, in_front, Batch::covered_by(turning))
    }

    fn submit_on_backdrop(&mut self, turning: &[Batch], in_front: &[Batch], covered: Rect) -> Readback {
        let viewport = self.view.viewport;
        let (texture, target) = self.targets.drawn.holding(self.gpu, viewport, FORMAT);
        let (still, _) = self.targets.still.holding(self.gpu, viewport, FORMAT);
        let (_, marks) = self.targets.marks.holding(self.gpu, viewport, Stencil::FORMAT);
        let mut encoder = self.encoder();
        let part = covered.within(viewport);
        encoder.copy_texture_to_texture(region(&still, part), region(&texture, part), extent(part.width, part.height));
        if in_front.is_empty() {
            self.draw(painter::begin(&mut encoder, &target, None, Start::GoOn), &[Layer::plain(turning)], covered);
        } else {
            let [turning, in_front] = [turning, in_front].map(|batches| Layer::stencilled(batches, Stencil::Match, 0));
            let layers = [turning, Layer { only_outlines: true, ..in_front }];
            self.draw(painter::begin(&mut encoder, &target, Some(&marks), Start::GoOn), &layers, covered);
        }
        self.reader.submit(self.gpu, encoder, &texture, viewport, covered)
    }

    /// Puts a part of the background into the texture.
    fn lay_ground(&mut self, encoder: &mut wgpu::CommandEncoder, texture: &Texture, part: Rect) {
        let viewport = self.view.viewport;
        let (ground, _) = self.targets.ground.holding(self.gpu, viewport, FORMAT);
        let wanted = Some((viewport, self.background, self.wallpaper.cloned()));
        if self.targets.ground_shows != wanted {
            let pixels = match self.wallpaper {
                Some(wallpaper) => wallpaper.premultiplied(viewport),
                None => vec![self.background.premultiplied(); viewport.width as usize * viewport.height as usize],
            };
            let bytes_per_row = Some(4 * viewport.width);
            let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None };
            let size = extent(viewport.width, viewport.height);
            self.gpu.queue.write_texture(ground.as_image_copy(), pixels.as_flattened(), layout, size);
            self.targets.ground_shows = wanted;
        }
        let part = part.within(viewport);
        encoder.copy_texture_to_texture(region(&ground, part), region(texture, part), extent(part.width, part.height));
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
