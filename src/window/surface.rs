//! Drawing the puzzle, and egui's panels over it, into the window.

use std::sync::Arc;

use egui_wgpu::{RendererOptions, ScreenDescriptor};
use wgpu::{CurrentSurfaceTexture, SurfaceConfiguration, SurfaceTexture, TextureFormat};
use winit::window::Window;

use super::puzzle_area::PuzzleArea;
use crate::platform::Platform;
use crate::render::{self, AdapterChoice, Candidate, Gpu, Painter};
use crate::{Error, Result};

/// Both the shaders and egui write encoded colours themselves.
const FORMATS: [TextureFormat; 3] = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm, TextureFormat::Rgb10a2Unorm];

pub(super) struct Surface {
    surface: wgpu::Surface<'static>,
    config: SurfaceConfiguration,
    is_configured: bool,
    painter: Painter,
    panels: egui_wgpu::Renderer,
    gpu: Gpu,
    instance: wgpu::Instance,
    window: Arc<Window>,
}

fn create(instance: &wgpu::Instance, window: &Arc<Window>) -> Result<wgpu::Surface<'static>> {
    instance.create_surface(window.clone()).map_err(cannot_draw)
}

fn cannot_draw(cause: impl std::fmt::Display) -> Error {
    Error::Environment(format!("cannot draw in the window: {cause}; {}", render::advice(Platform::CURRENT)))
}

impl Surface {
    pub(super) fn new(window: Arc<Window>, adapter: Option<&str>) -> Result<Self> {
        AdapterChoice::new(adapter)?.first_that_works(|candidate| Self::on(candidate, window.clone()))
    }

    fn on(Candidate { instance, adapter }: Candidate, window: Arc<Window>) -> Result<Self> {
        let surface = create(&instance, &window)?;
        if !adapter.is_surface_supported(&surface) {
            return Err(cannot_draw(format_args!("{} cannot reach this display", adapter.get_info().name)));
        }
        let gpu = pollster::block_on(Gpu::on(adapter))?;
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        let format = FORMATS.into_iter().find(|format| offered.contains(format));
        let (format, config) = format
            .zip(surface.get_default_config(&gpu.adapter, 1, 1))
            .ok_or_else(|| gpu.failed("it offers no pixel format that the window can use"))?;
        let options = RendererOptions { dithering: false, ..RendererOptions::default() };
        let mut opened = Self {
            config: SurfaceConfiguration { format, present_mode: wgpu::PresentMode::AutoVsync, ..config },
            is_configured: false,
            painter: Painter::new(&gpu.device, &gpu.queue, format),
            panels: egui_wgpu::Renderer::new(&gpu.device, format, options),
            surface,
            gpu,
            instance,
            window,
        };
        // An adapter that says it can draw here may still fail to, and then the next gets its turn.
        opened.configure(opened.size().map(|side| side.max(1)))?;
        Ok(opened)
    }

    pub(super) fn adapter_name(&self) -> String {
        self.gpu.adapter.get_info().name
    }

    fn size(&self) -> [u32; 2] {
        <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(self.most_pixels()))
    }

    fn configure(&mut self, [width, height]: [u32; 2]) -> Result<()> {
        self.config.width = width;
        self.config.height = height;
        self.is_configured = true;
        self.surface.configure(&self.gpu.device, &self.config);
        self.gpu.check()
    }

    pub(super) fn most_pixels(&self) -> u32 {
        self.gpu.device.limits().max_texture_dimension_2d
    }

    /// Returns whether the frame reached the screen.
    pub(super) fn draw(
        &mut self,
        area: &PuzzleArea,
        egui: &egui::Context,
        mut output: egui::FullOutput,
        is_hidden: bool,
    ) -> Result<bool> {
        for (id, changes) in output.textures_delta.set.drain() {
            changes.iter().for_each(|change| self.panels.update_texture(&self.gpu.device, &self.gpu.queue, id, change));
        }
        let freed = std::mem::take(&mut output.textures_delta.free);
        let target = if is_hidden { None } else { self.acquire(egui)? };
        let is_drawn = target.is_some();
        match target {
            Some(target) => {
                let meshes = egui.tessellate(output.shapes, output.pixels_per_point);
                self.present(target, area, &meshes, output.pixels_per_point);
            }
            // Uploads pile up until something is submitted.
            None => drop(self.gpu.queue.submit([])),
        }
        freed.iter().for_each(|id| self.panels.free_texture(id));
        self.gpu.check().map(|()| is_drawn)
    }

    /// The texture to draw into; none where this frame must be skipped.
    fn acquire(&mut self, egui: &egui::Context) -> Result<Option<SurfaceTexture>> {
        let [width, height] = self.size();
        if width == 0 || height == 0 {
            return Ok(None);
        }
        if !self.is_configured || (width, height) != (self.config.width, self.config.height) {
            self.configure([width, height])?;
        }
        let current = self.surface.get_current_texture();
        self.is_configured = matches!(current, CurrentSurfaceTexture::Success(_) | CurrentSurfaceTexture::Occluded);
        match current {
            CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target) => {
                return Ok(Some(target));
            }
            CurrentSurfaceTexture::Occluded => return Ok(None),
            CurrentSurfaceTexture::Lost => self.surface = create(&self.instance, &self.window)?,
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => {}
        }
        egui.request_repaint();
        Ok(None)
    }

    fn present(
        &mut self,
        target: SurfaceTexture,
        area: &PuzzleArea,
        meshes: &[egui::ClippedPrimitive],
        pixels_per_point: f32,
    ) {
        let Gpu { device, queue, .. } = &self.gpu;
        let view = target.texture.create_view(&Default::default());
        let mut encoder = device.create_command_encoder(&Default::default());
        let screen = ScreenDescriptor { size_in_pixels: [self.config.width, self.config.height], pixels_per_point };
        let uploads = self.panels.update_buffers(device, queue, &mut encoder, meshes, &screen);
        // In the middle of a resize, the scene may have been laid out for a larger window.
        let fitting = area.scene.as_ref().filter(|(scene, [x, y])| {
            x + scene.size.width <= self.config.width && y + scene.size.height <= self.config.height
        });
        let load = if let Some((scene, origin)) = fitting {
            self.painter.paint(&mut encoder, &view, scene, *origin);
            wgpu::LoadOp::Load
        } else {
            let [r, g, b, a] = area.background.rgba().map(|channel| f64::from(channel) / 255.0);
            wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a })
        };
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let attachment = wgpu::RenderPassColorAttachment { view: &view, depth_slice: None, resolve_target: None, ops };
        let pass = wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
        self.panels.render(&mut encoder.begin_render_pass(&pass).forget_lifetime(), meshes, &screen);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        self.window.pre_present_notify();
        queue.present(target);
    }
}
