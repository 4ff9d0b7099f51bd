//! Work on another thread, which wakes the window when it has news.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::{Cancel, Error, Result};

/// How soon the window shows that work has got further.
const PROGRESS_DELAY: Duration = Duration::from_millis(150);

/// Dropping it cancels the work, and does not wait for it.
pub(super) struct Task<T> {
    outcome: Receiver<Result<T>>,
    worker: Worker,
}

/// The work's side of a task.
#[derive(Clone)]
pub(super) struct Worker {
    pub cancel: Cancel,
    progress: Arc<Mutex<Option<f32>>>,
    window: egui::Context,
}

impl Worker {
    pub(super) fn report(&self, done: u64, total: u64) {
        if let Ok(mut progress) = self.progress.lock() {
            *progress = Some(done as f32 / total.max(1) as f32);
        }
        self.window.request_repaint_after(PROGRESS_DELAY);
    }
}

impl<T: Send + 'static> Task<T> {
    pub(super) fn spawn(window: &egui::Context, work: impl FnOnce(&Worker) -> Result<T> + Send + 'static) -> Self {
        let worker = Worker { cancel: Cancel::default(), progress: Arc::default(), window: window.clone() };
        let (sender, outcome) = mpsc::channel();
        let own = worker.clone();
        // A thread that cannot start drops the sender, which `wait` reports.
        let _ = std::thread::Builder::new().spawn(move || {
            if sender.send(work(&own)).is_ok() {
                own.window.request_repaint();
            }
        });
        Self { outcome, worker }
    }

    /// The outcome, if it comes within `patience`. The task is then spent.
    pub(super) fn wait(&self, patience: Duration) -> Option<Result<T>> {
        match self.outcome.recv_timeout(patience) {
            Ok(outcome) => Some(outcome),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Error::Environment("a background thread died".into()))),
        }
    }

    /// Empties `slot` if its task has ended.
    pub(super) fn collect(slot: &mut Option<Self>) -> Option<Result<T>> {
        let outcome = slot.as_ref()?.wait(Duration::ZERO)?;
        *slot = None;
        Some(outcome)
    }

    /// From 0 to 1, once the work has reported any.
    pub(super) fn progress(&self) -> Option<f32> {
        *self.worker.progress.lock().ok()?
    }

    pub(super) fn cancel(&self) {
        self.worker.cancel.cancel();
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.worker.cancel.cancel();
    }
}
