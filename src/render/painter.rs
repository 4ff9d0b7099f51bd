//! The one path from a scene to a texture, for recordings, the window and tests.

use std::sync::Arc;

use wgpu::{
    Buffer, BufferUsages, CommandEncoder, Device, Queue, RenderPass, TextureFormat, TextureUsages, TextureView,
};

use super::pipelines::{Material, Pipelines, Stencil};
use super::resources::{self, Image, extent, upload};
use crate::pixels::{Colour, Rect};
use crate::scene::{Batch, DecalKind, Instances, Scene};
use crate::vector::GlyphAtlas;

/// The mesh of a block: three quads, which the vertex shader places. A decal takes the first.
const INDICES: [u16; 18] = [0, 1, 2, 2, 1, 3, 4, 5, 6, 6, 5, 7, 8, 9, 10, 10, 9, 11];
const QUAD_INDICES: u32 = 6;

/// Batches, how they treat the stencil, and the reference that they mark or match.
pub(super) type Layer<'a> = (&'a [Batch], Stencil, u32);

/// Draws one scene for each submission. The target must not be an sRGB format, and is left with
/// its colours multiplied by their alpha.
#[derive(Debug)]
pub(crate) struct Painter {
    device: Device,
    queue: Queue,
    pipelines: Pipelines,
    sampler: wgpu::Sampler,
    viewport: Buffer,
    indices: Buffer,
    instances: Buffer,
    stickers: Option<Image>,
    glyphs: Option<(Arc<GlyphAtlas>, Image)>,
    overlays: resources::Overlays<Image>,
}

impl Painter {
    pub fn new(device: &Device, queue: &Queue, format: TextureFormat) -> Self {
        let buffer = |usage| resources::buffer(device, 256, usage);
        let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
        let painter = Self {
            device: device.clone(),
            queue: queue.clone(),
            pipelines: Pipelines::new(device, format),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor { mag_filter, min_filter, ..Default::default() }),
            viewport: buffer(BufferUsages::UNIFORM),
            indices: buffer(BufferUsages::INDEX),
            instances: buffer(BufferUsages::VERTEX),
            stickers: None,
            glyphs: None,
            overlays: Default::default(),
        };
        queue.write_buffer(&painter.indices, 0, bytemuck::cast_slice(&INDICES));
        painter
    }

    /// Clears `target` to the scene's background, and draws the whole scene with its top left
    /// corner at `origin`. The scene must lie within the target.
    pub fn paint(&mut self, encoder: &mut CommandEncoder, target: &TextureView, scene: &Scene, [x, y]: [u32; 2]) {
        let mut overlays = std::mem::take(&mut self.overlays);
        overlays.update(&scene.overlays, |drawing| {
            let image = self.image(drawing.rect.width, drawing.rect.height, TextureFormat::Rgba8Unorm);
            image.write(&self.queue, drawing.rasterise().pixels.as_flattened());
            image
        });
        let placed = |rect: Rect| Rect { x: rect.x + x, y: rect.y + y, ..rect };
        let mut pass = begin(encoder, target, None, Some(scene.background));
        let viewport = placed(scene.viewport);
        self.draw(&mut pass, scene, &[(&scene.batches, Stencil::Absent, 0)], viewport, viewport);
        for (drawing, image) in overlays.iter() {
            confine(&mut pass, placed(drawing.rect), placed(drawing.rect));
            pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint16);
            pass.set_pipeline(self.pipelines.get(Material::Overlay, Stencil::Absent));
            pass.set_bind_group(0, &image.bindings, &[]);
            pass.draw_indexed(0..QUAD_INDICES, 0, 0..1);
        }
        self.overlays = overlays;
    }

    /// Draws layers of the scene with its viewport at `place`, and only within `scissor`.
    pub(super) fn draw(
        &mut self,
        pass: &mut RenderPass<'_>,
        scene: &Scene,
        layers: &[Layer<'_>],
        place: Rect,
        scissor: Rect,
    ) {
        if scissor.is_empty() {
            return;
        }
        let Rect { x, y, width, height } = scene.viewport;
        let viewport = [x, y, width, height].map(|pixels| pixels as f32);
        self.queue.write_buffer(&self.viewport, 0, bytemuck::cast_slice(&viewport));
        let batches = layers
            .iter()
            .flat_map(|&(batches, stencil, reference)| batches.iter().map(move |batch| (batch, stencil, reference)));
        let all: Vec<&[u8]> = batches.clone().map(|(batch, ..)| bytes_of(batch)).collect();
        upload(&self.device, &self.queue, &mut self.instances, &all.concat());
        let (stickers, glyphs) = (self.sticker_bindings(scene), self.glyph_bindings(scene));
        confine(pass, place, scissor);
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint16);
        let mut end = 0;
        for (batch, stencil, reference) in batches {
            let start = end;
            end += bytes_of(batch).len() as u64;
            let (material, indices, count) = match &batch.instances {
                Instances::Blocks(blocks) => {
                    let material = Material::Block { style: scene.style, whole_slabs: scene.stickers.is_some() };
                    (material, INDICES.len() as u32, blocks.len())
                }
                Instances::Decals(..) if stencil == Stencil::Mark => continue,
                Instances::Decals(kind, decals) => (Material::Decal(*kind), QUAD_INDICES, decals.len()),
            };
            if count > 0 {
                let glyphs = glyphs.as_ref().filter(|_| material == Material::Decal(DecalKind::Glyph));
                pass.set_pipeline(self.pipelines.get(material, stencil));
                pass.set_stencil_reference(reference);
                pass.set_bind_group(0, glyphs.unwrap_or(&stickers), &[]);
                pass.set_vertex_buffer(0, self.instances.slice(start..end));
                pass.draw_indexed(0..indices, 0, 0..count as u32);
            }
        }
    }

    /// The sticker image, or a single texel for a scene without one.
    fn sticker_bindings(&mut self, scene: &Scene) -> wgpu::BindGroup {
        let side = scene.stickers.as_ref().map_or(1, |stickers| stickers.side);
        let kept = self.stickers.take().filter(|image| image.texture.width() == side);
        let image = kept.unwrap_or_else(|| self.image(side, 6 * side, TextureFormat::Rgba8Unorm));
        if let Some(stickers) = &scene.stickers {
            image.write(&self.queue, stickers.texels.as_flattened());
        }
        self.stickers.insert(image).bindings.clone()
    }

    fn glyph_bindings(&mut self, scene: &Scene) -> Option<wgpu::BindGroup> {
        let atlas = scene.glyphs.as_ref()?;
        let kept = self.glyphs.take().filter(|(known, _)| known == atlas);
        let glyphs = kept.unwrap_or_else(|| {
            let image =
                self.image(GlyphAtlas::CELL as u32, (atlas.cells() * GlyphAtlas::CELL) as u32, TextureFormat::R8Unorm);
            image.write(&self.queue, &atlas.texels);
            (atlas.clone(), image)
        });
        Some(self.glyphs.insert(glyphs).1.bindings.clone())
    }

    fn image(&self, width: u32, height: u32, format: TextureFormat) -> Image {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let texture = resources::texture(&self.device, extent(width, height), format, usage);
        let view = texture.create_view(&Default::default());
        let bound = [
            self.viewport.as_entire_binding(),
            wgpu::BindingResource::TextureView(&view),
            wgpu::BindingResource::Sampler(&self.sampler),
        ];
        let entries: Vec<_> =
            (0..).zip(bound).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
        let descriptor = wgpu::BindGroupDescriptor { label: None, layout: &self.pipelines.bindings, entries: &entries };
        Image { texture, bindings: self.device.create_bind_group(&descriptor) }
    }
}

fn bytes_of(batch: &Batch) -> &[u8] {
    match &batch.instances {
        Instances::Blocks(blocks) => bytemuck::cast_slice(blocks),
        Instances::Decals(_, decals) => bytemuck::cast_slice(decals),
    }
}

/// Begins a pass that clears its attachments if it is given a background, and else keeps them.
pub(super) fn begin<'a>(
    encoder: &'a mut CommandEncoder,
    view: &TextureView,
    stencil: Option<&TextureView>,
    background: Option<Colour>,
) -> RenderPass<'a> {
    fn operations<T>(clear: Option<T>) -> wgpu::Operations<T> {
        wgpu::Operations { load: clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear), store: wgpu::StoreOp::Store }
    }
    let clear = background.map(|colour| colour.premultiplied().map(|channel| f64::from(channel) / 255.0));
    let ops = operations(clear.map(|[r, g, b, a]| wgpu::Color { r, g, b, a }));
    let stencil_ops = Some(operations(background.map(|_| 0)));
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        depth_stencil_attachment: stencil.map(|view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops: None,
            stencil_ops,
        }),
        ..Default::default()
    })
}

fn confine(pass: &mut RenderPass<'_>, Rect { x, y, width, height }: Rect, scissor: Rect) {
    pass.set_viewport(x as f32, y as f32, width as f32, height as f32, 0.0, 1.0);
    pass.set_scissor_rect(scissor.x, scissor.y, scissor.width, scissor.height);
}
