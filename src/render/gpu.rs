//! A device whose failures are errors rather than panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use wgpu::Adapter;

use crate::error::invalid;
use crate::pixels::FrameSize;
use crate::{Error, Result};

#[derive(Clone, Debug)]
pub(crate) struct Gpu {
    pub adapter: Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The first thing that went wrong on the device.
    failure: Arc<OnceLock<String>>,
}

impl Gpu {
    pub(crate) async fn on(adapter: Adapter) -> Result<Self> {
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter
            .request_device(&descriptor)
            .await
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

    /// Blocks until the device has done `submission`, which a browser does not allow.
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
