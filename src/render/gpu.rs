//! Choosing an adapter, and a device whose failures are errors rather than panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use wgpu::{Adapter, DeviceType};

use crate::error::invalid;
use crate::pixels::FrameSize;
use crate::{Error, Result};

/// What to install where there is no adapter.
pub(crate) const ADVICE: &str = if cfg!(any(windows, target_os = "macos")) {
    "update the graphics driver"
} else {
    "without a GPU, install Mesa's software driver: `apt install mesa-vulkan-drivers libvulkan1` on Debian \
     and Ubuntu, `dnf install mesa-vulkan-drivers` on Fedora, `pacman -S vulkan-swrast` on Arch"
};

#[derive(Debug)]
pub(crate) struct Gpu {
    pub adapter: Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The first thing that went wrong on the device.
    failure: Arc<OnceLock<String>>,
}

impl Gpu {
    pub(crate) fn instance() -> wgpu::Instance {
        let flags = wgpu::InstanceFlags::empty().with_env();
        wgpu::Instance::new(wgpu::InstanceDescriptor {
            flags,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        })
    }

    /// Every adapter, the best first.
    pub(crate) fn adapters(instance: &wgpu::Instance) -> Vec<Adapter> {
        let mut adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
        adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
            DeviceType::DiscreteGpu => 0,
            DeviceType::IntegratedGpu => 1,
            DeviceType::VirtualGpu | DeviceType::Other => 2,
            DeviceType::Cpu => 3,
        });
        adapters
    }

    /// Opens the best of `adapters` that `wanted` names: by part of its name, or as `cpu`.
    pub(crate) fn open(adapters: Vec<Adapter>, wanted: Option<&str>) -> Result<Self> {
        let none_found = |kind| Error::Environment(format!("no {kind} adapter was found; {ADVICE}"));
        let names: Vec<_> = adapters.iter().map(|adapter| adapter.get_info().name).collect();
        let wanted = wanted.map(str::to_lowercase);
        let fits = |adapter: &Adapter| match wanted.as_deref() {
            None => true,
            Some("cpu") => adapter.get_info().device_type == DeviceType::Cpu,
            Some(part) => adapter.get_info().name.to_lowercase().contains(part),
        };
        let mut error = match wanted.as_deref() {
            Some("cpu") => none_found("software"),
            Some(part) if !names.is_empty() => {
                invalid!("no adapter's name holds {part:?}; there is {}", names.join(", "))
            }
            _ => none_found("graphics"),
        };
        for adapter in adapters.into_iter().filter(fits) {
            match Self::on(adapter) {
                Ok(gpu) => return Ok(gpu),
                Err(cause) => error = cause,
            }
        }
        Err(error)
    }

    fn on(adapter: Adapter) -> Result<Self> {
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|cause| Error::Environment(format!("cannot open {}: {cause}", adapter.get_info().name)))?;
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |reason, detail| {
            drop(on_loss.set(format!("it was lost ({reason:?}) {detail}")))
        });
        Ok(Self { adapter, device, queue, failure })
    }

    /// The error for whatever has gone wrong on the device so far.
    pub(crate) fn check(&self) -> Result<()> {
        self.failure.get().map_or(Ok(()), |cause| Err(self.failed(cause.trim_end())))
    }

    pub(crate) fn check_size(&self, size: FrameSize) -> Result<()> {
        let most = self.device.limits().max_texture_dimension_2d;
        if size.width.max(size.height) > most {
            return Err(invalid!(
                "{size} is too large for {}, which draws {most} pixels a side",
                self.adapter.get_info().name
            ));
        }
        Ok(())
    }

    /// Blocks until the device has done `submission`.
    pub(crate) fn wait(&self, submission: wgpu::SubmissionIndex) -> Result<()> {
        self.check()?;
        let wait = wgpu::PollType::Wait { submission_index: Some(submission), timeout: None };
        // wgpu panics when the device is lost during a wait.
        let outcome = catch_unwind(AssertUnwindSafe(|| self.device.poll(wait)));
        self.check()?;
        outcome.map_err(|_| self.failed("it was lost"))?.map(drop).map_err(|cause| self.failed(cause))
    }

    pub(crate) fn failed(&self, cause: impl std::fmt::Display) -> Error {
        Error::Environment(format!("the graphics device {} failed: {cause}", self.adapter.get_info().name))
    }
}
