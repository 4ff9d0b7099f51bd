//! The one device of a page, and the canvas on which all its players are drawn in turn.

use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;
use wgpu::{CompositeAlphaMode, CurrentSurfaceTexture, SurfaceConfiguration};

use super::failure::Outcome;
use crate::render::{Gpu, Painter};
use crate::scene::Scene;
use crate::{Error, limits};

#[wasm_bindgen(raw_module = "#host")]
extern "C" {
    #[wasm_bindgen(js_name = reportLoss)]
    fn report_loss();
}

#[wasm_bindgen]
pub struct Canvas {
    gpu: Gpu,
    surface: wgpu::Surface<'static>,
    config: SurfaceConfiguration,
    painter: Painter,
}

/// A scene on its way from a player to the canvas.
#[wasm_bindgen]
pub struct Frame(pub(super) Scene);

fn cannot_draw(cause: impl std::fmt::Display) -> Error {
    Error::Environment(format!("this browser cannot draw the puzzle: {cause}"))
}

#[wasm_bindgen]
impl Canvas {
    pub async fn open(canvas: OffscreenCanvas) -> Outcome<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let surface = instance.create_surface(wgpu::SurfaceTarget::OffscreenCanvas(canvas)).map_err(cannot_draw)?;
        let wanted = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let gpu = Gpu::on(instance.request_adapter(&wanted).await.map_err(cannot_draw)?).await?;
        gpu.device.set_device_lost_callback(|_, _| report_loss());

        let usual = surface.get_default_config(&gpu.adapter, 0, 0).ok_or_else(|| cannot_draw("it has no canvas"))?;
        // WebGL's canvas is always so, and wgpu lets it be asked for only of WebGPU's.
        let is_webgpu = gpu.adapter.get_info().backend == wgpu::Backend::BrowserWebGpu;
        let alpha_mode = if is_webgpu { CompositeAlphaMode::PreMultiplied } else { usual.alpha_mode };
        let config = SurfaceConfiguration { format: usual.format.remove_srgb_suffix(), alpha_mode, ..usual };
        Ok(Self { painter: Painter::new(&gpu.device, &gpu.queue, config.format), gpu, surface, config })
    }

    /// WebGL hands pixels back only to those who keep asking.
    pub fn poll(&self) {
        // A failure shows in whatever is waiting for them.
        let _ = self.gpu.device.poll(wgpu::PollType::Poll);
    }

    /// In pixels.
    #[wasm_bindgen(js_name = longestSide)]
    pub fn longest_side(&self) -> u32 {
        limits::BROWSER_PIXELS.min(self.gpu.device.limits().max_texture_dimension_2d)
    }

    /// The canvas takes the frame's size.
    pub fn show(&mut self, frame: Frame) -> Outcome<()> {
        let (scene, Gpu { device, queue, .. }) = (&frame.0, &self.gpu);
        self.gpu.check_size(scene.size)?;
        if (self.config.width, self.config.height) != (scene.size.width, scene.size.height) {
            (self.config.width, self.config.height) = (scene.size.width, scene.size.height);
            self.surface.configure(device, &self.config);
        }
        let (CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target)) =
            self.surface.get_current_texture()
        else {
            report_loss();
            return Err(self.gpu.failed("it was lost").into());
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        self.painter.paint(&mut encoder, &target.texture.create_view(&Default::default()), scene, [0, 0]);
        queue.submit([encoder.finish()]);
        queue.present(target);
        Ok(self.gpu.check()?)
    }
}

impl Canvas {
    pub(super) fn gpu(&self) -> &Gpu {
        &self.gpu
    }
}
