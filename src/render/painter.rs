//! The one path from a scene to a texture, for recordings, the window and tests.

use std::sync::Arc;

use wgpu::{
    Buffer, BufferUsages, CommandEncoder, Device, Queue, RenderPass, TextureFormat, TextureUsages, TextureView,
};

use super::instances;
use super::materials::Material;
use super::meshes::Mesh;
use super::pipelines::{Pipelines, Stencil};
use super::resources::{self, Image, Overlays, extent, upload};
use crate::pixels::{Colour, Patch, Rect};
use crate::scene::{Batch, DecalKind, Scene, View, shade};
use crate::vector::{Drawing, GlyphAtlas, Shape};

/// For a texture that shaders read.
const SAMPLED: TextureUsages = TextureUsages::TEXTURE_BINDING.union(TextureUsages::COPY_DST);

/// Batches, with how they treat the stencil.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    pub batches: &'a [Batch],
    pub stencil: Stencil,
    /// What they mark it with, or must match.
    pub reference: u32,
    /// Only what smooths their outlines is drawn, as the rest is there already.
    pub only_outlines: bool,
}

impl<'a> Layer<'a> {
    pub(super) fn plain(batches: &'a [Batch]) -> Self {
        Self::stencilled(batches, Stencil::Absent, 0)
    }

    pub(super) fn stencilled(batches: &'a [Batch], stencil: Stencil, reference: u32) -> Self {
        Self { batches, stencil, reference, only_outlines: false }
    }
}

/// Where a view is drawn in a target.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// Which of the scene's views it is.
    pub index: usize,
    pub viewport: Rect,
    /// Nothing is drawn outside this.
    pub scissor: Rect,
}

/// Draws one scene for each submission. The target must not be an sRGB format, and is left with
/// its colours multiplied by their alpha.
#[derive(Debug)]
pub(crate) struct Painter {
    device: Device,
    queue: Queue,
    pipelines: Pipelines,
    sampler: wgpu::Sampler,
    indices: Buffer,
    /// Each view has its own, since all are written before any is drawn.
    views: Vec<ViewResources>,
    overlays: Overlays<Image>,
}

#[derive(Debug)]
struct ViewResources {
    viewport: Buffer,
    instances: Buffer,
    stickers: Option<Image>,
    glyphs: Option<(Arc<GlyphAtlas>, Image)>,
    shade: wgpu::Texture,
}

impl Painter {
    pub(crate) fn new(device: &Device, queue: &Queue, format: TextureFormat) -> Self {
        let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
        let sampler = wgpu::SamplerDescriptor { label: Some("bilinear"), mag_filter, min_filter, ..Default::default() };
        let indices = Mesh::all_indices();
        let mut painter = Self {
            device: device.clone(),
            queue: queue.clone(),
            pipelines: Pipelines::new(device, format),
            sampler: device.create_sampler(&sampler),
            indices: resources::buffer(device, "indices", size_of_val(&indices[..]) as u64, BufferUsages::INDEX),
            views: Vec::new(),
            overlays: Overlays::default(),
        };
        queue.write_buffer(&painter.indices, 0, bytemuck::cast_slice(&indices));
        painter.make_room_for(0);
        painter
    }

    /// Clears `target` to the scene's background, and draws the whole scene with its top left
    /// corner at `origin`. The scene must lie within the target.
    pub(crate) fn paint(
        &mut self,
        encoder: &mut CommandEncoder,
        target: &TextureView,
        scene: &Scene,
        [x, y]: [u32; 2],
    ) {
        let mut overlays = std::mem::take(&mut self.overlays);
        let background = scene.background;
        let as_drawing =
            |picture: Arc<Patch>| Drawing { rect: picture.rect, background, shapes: vec![Shape::Picture(picture)] };
        let behind = Vec::from_iter(scene.wallpaper.clone().map(as_drawing));
        let drawings: Vec<Drawing> = behind.iter().chain(&scene.flat).chain(&scene.overlays).cloned().collect();
        overlays.update(&drawings, |drawing| {
            let image = self.image(0, "text", [drawing.rect.width, drawing.rect.height], TextureFormat::Rgba8Unorm);
            let bare = Drawing { background: Colour::TRANSPARENT, ..drawing.clone() };
            image.write(&self.queue, bare.rasterise().pixels.as_flattened());
            image
        });
        let placed = |rect: Rect| Rect { x: rect.x + x, y: rect.y + y, ..rect };
        let mut pass = begin(encoder, target, None, Start::Clear(background));
        for (drawing, image) in overlays.iter().take(behind.len()) {
            self.draw_image(&mut pass, image, placed(drawing.rect));
        }
        for (index, view) in scene.views.iter().enumerate() {
            let viewport = placed(view.viewport);
            self.draw(
                &mut pass,
                view,
                &[Layer::plain(&view.batches)],
                Placement { index, viewport, scissor: viewport },
            );
        }
        for (drawing, image) in overlays.iter().skip(behind.len()) {
            self.draw_image(&mut pass, image, placed(drawing.rect));
        }
        self.overlays = overlays;
    }

    fn draw_image(&mut self, pass: &mut RenderPass<'_>, image: &Image, rect: Rect) {
        confine(pass, rect, rect);
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint16);
        pass.set_pipeline(self.pipelines.get(Material::Overlay, Stencil::Absent));
        pass.set_bind_group(0, &image.bindings, &[]);
        pass.draw_indexed(Mesh::Quad.range(), 0, 0..1);
    }

    pub(super) fn draw(&mut self, pass: &mut RenderPass<'_>, view: &View, layers: &[Layer<'_>], placement: Placement) {
        let Placement { index, viewport, scissor } = placement;
        if scissor.is_empty() {
            return;
        }
        self.make_room_for(index);
        let (mut bytes, mut draws) = (Vec::new(), Vec::new());
        for layer in layers {
            for batch in layer.batches {
                let (mut materials, start) = (Material::of(batch, view), bytes.len() as u64);
                materials.retain(|material| material.is_plastic() || layer.stencil != Stencil::Mark);
                materials.retain(|material| !(layer.only_outlines && material.is_opaque()));
                if !materials.is_empty() {
                    let count = instances::pack(batch, &mut bytes);
                    draws.extend(
                        materials.into_iter().map(|material| (layer, material, start..bytes.len() as u64, count)),
                    );
                }
            }
        }
        if let Some(map) = &view.shade {
            resources::write_rows(&self.queue, &self.views[index].shade, map.texels.as_flattened());
        }
        let Rect { x, y, width, height } = view.viewport;
        let in_picture = [x, y, width, height].map(|pixels| pixels as f32);
        self.queue.write_buffer(&self.views[index].viewport, 0, bytemuck::cast_slice(&in_picture));
        upload(&self.device, &self.queue, &mut self.views[index].instances, &bytes);
        let (stickers, glyphs) = (self.sticker_bindings(index, view), self.glyph_bindings(index, view));

        confine(pass, viewport, scissor);
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint16);
        for (layer, material, range, count) in draws.into_iter().filter(|&(.., count)| count > 0) {
            let bindings = match (material, &glyphs) {
                (Material::Decal(DecalKind::Glyph), Some(glyphs)) => glyphs,
                _ => &stickers,
            };
            pass.set_pipeline(self.pipelines.get(material, layer.stencil));
            pass.set_stencil_reference(layer.reference);
            pass.set_bind_group(0, bindings, &[]);
            pass.set_vertex_buffer(0, self.views[index].instances.slice(range));
            pass.draw_indexed(material.mesh().range(), 0, 0..count);
        }
    }

    fn make_room_for(&mut self, index: usize) {
        while self.views.len() <= index {
            let size = extent(shade::WIDTH as u32, shade::MOST_ROWS as u32);
            self.views.push(ViewResources {
                viewport: resources::buffer(&self.device, "viewport", 256, BufferUsages::UNIFORM),
                instances: resources::buffer(&self.device, "instances", 256, BufferUsages::VERTEX),
                stickers: None,
                glyphs: None,
                shade: resources::texture(&self.device, "shade", size, TextureFormat::Rg8Unorm, SAMPLED),
            });
        }
    }

    /// The sticker image, or a single texel for a view without one.
    fn sticker_bindings(&mut self, index: usize, view: &View) -> wgpu::BindGroup {
        let side = view.stickers.as_ref().map_or(1, |stickers| stickers.side);
        let kept = self.views[index].stickers.take().filter(|image| image.texture.width() == side);
        let image = kept.unwrap_or_else(|| self.image(index, "stickers", [side, 6 * side], TextureFormat::Rgba8Unorm));
        if let Some(stickers) = &view.stickers {
            image.write(&self.queue, stickers.texels.as_flattened());
        }
        self.views[index].stickers.insert(image).bindings.clone()
    }

    fn glyph_bindings(&mut self, index: usize, view: &View) -> Option<wgpu::BindGroup> {
        let atlas = view.glyphs.as_ref()?;
        let kept = self.views[index].glyphs.take().filter(|(known, _)| known == atlas);
        let glyphs = kept.unwrap_or_else(|| {
            let size = [GlyphAtlas::CELL, atlas.cells() * GlyphAtlas::CELL].map(|texels| texels as u32);
            let image = self.image(index, "glyphs", size, TextureFormat::R8Unorm);
            image.write(&self.queue, &atlas.texels);
            (atlas.clone(), image)
        });
        Some(self.views[index].glyphs.insert(glyphs).1.bindings.clone())
    }

    /// A texture that is bound beside the viewport of the view at `index`.
    fn image(&self, index: usize, label: &str, [width, height]: [u32; 2], format: TextureFormat) -> Image {
        let texture = resources::texture(&self.device, label, extent(width, height), format, SAMPLED);
        let [view, shade] = [&texture, &self.views[index].shade].map(|it| it.create_view(&Default::default()));
        let bound = [
            self.views[index].viewport.as_entire_binding(),
            wgpu::BindingResource::TextureView(&view),
            wgpu::BindingResource::Sampler(&self.sampler),
            wgpu::BindingResource::TextureView(&shade),
        ];
        let entries: Vec<_> =
            (0..).zip(bound).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
        let descriptor =
            wgpu::BindGroupDescriptor { label: Some(label), layout: &self.pipelines.bindings, entries: &entries };
        Image { texture, bindings: self.device.create_bind_group(&descriptor) }
    }
}

/// What a pass does with what its attachments hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    Clear(Colour),
    /// Keeps the colours, and clears the stencil.
    OnPicture,
    /// Keeps both.
    GoOn,
}

pub(super) fn begin<'a>(
    encoder: &'a mut CommandEncoder,
    view: &TextureView,
    stencil: Option<&TextureView>,
    start: Start,
) -> RenderPass<'a> {
    fn operations<T>(clear: Option<T>) -> wgpu::Operations<T> {
        wgpu::Operations { load: clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear), store: wgpu::StoreOp::Store }
    }
    let background = if let Start::Clear(colour) = start { Some(colour) } else { None };
    let clear = background.map(|colour| colour.premultiplied().map(|channel| f64::from(channel) / 255.0));
    let ops = operations(clear.map(|[r, g, b, a]| wgpu::Color { r, g, b, a }));
    let stencil_ops = Some(operations((start != Start::GoOn).then_some(0)));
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
