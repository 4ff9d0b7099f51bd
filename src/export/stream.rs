//! Overlaps drawing, readback and encoding, with a fixed number of frames in each.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use super::{Job, Progress};
use crate::Result;
use crate::pixels::Frame;
use crate::render::{Pending, Renderer};

/// Frames that the device works on while an earlier one is read back, and also frames that wait
/// for an encoder; fewer where they would hold more than `QUEUE_PIXELS`.
const QUEUE_FRAMES: u64 = 3;
const QUEUE_PIXELS: u64 = 32 << 20;
/// Keeps progress and cancelling lively through a long rest.
const LONGEST_RUN: u64 = 256;

/// Frames in a row that are all the same, so that they are drawn and encoded once.
pub(super) struct Run {
    pub frame: Frame,
    pub indices: Range<u64>,
}

/// The frames of a job, ready to be drawn.
pub(super) struct Stream<'a> {
    pub job: &'a Job<'a>,
    pub renderer: &'a mut Renderer,
    pub progress: &'a mut dyn FnMut(Progress),
}

impl Stream<'_> {
    /// Draws every frame and hands each run to one of the encoders, which have a thread each.
    /// A single encoder gets the runs in order.
    pub fn feed(mut self, encoders: impl IntoIterator<Item = impl FnMut(Run) -> Result<()> + Send>) -> Result<()> {
        let (sender, receiver) = sync_channel(self.depth());
        let receiver = Arc::new(Mutex::new(Some(receiver)));
        thread::scope(|scope| {
            let spawn = |mut encode| {
                let receiver = Arc::clone(&receiver);
                scope.spawn(move || {
                    let outcome =
                        std::iter::from_fn(|| receiver.lock().ok()?.as_ref()?.recv().ok()).try_for_each(&mut encode);
                    // Closing the queue stops the drawing and the other encoders.
                    drop(receiver.lock().map(|mut queue| queue.take()));
                    outcome
                })
            };
            let threads: Vec<_> = encoders.into_iter().map(spawn).collect();
            drop(receiver);
            let drawn = self.draw(sender);
            let encoded = threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            encoded.fold(drawn, Result::and)
        })
    }

    fn depth(&self) -> usize {
        (QUEUE_PIXELS / self.job.film.look().size.pixels()).min(QUEUE_FRAMES) as usize
    }

    /// Ends quietly if the queue is closed, since the encoder that closed it knows why.
    fn draw(&mut self, queue: SyncSender<Run>) -> Result<()> {
        let (job, all) = (self.job, self.job.indices());
        let mut scenes = all.clone().map(|index| (index, job.film.moment(job.fps.time_of(index)).scene())).peekable();
        let mut pending: VecDeque<(Pending, Range<u64>)> = VecDeque::new();
        loop {
            job.options.cancel.check()?;
            while pending.len() <= self.depth()
                && let Some((first, scene)) = scenes.next()
            {
                let frame = self.renderer.submit(&scene)?;
                let same = std::iter::from_fn(|| {
                    scenes.next_if(|(index, next)| index - first < LONGEST_RUN && *next == scene)
                });
                pending.push_back((frame, first..first + 1 + same.count() as u64));
            }
            let Some((frame, indices)) = pending.pop_front() else { return Ok(()) };
            let progress = Progress { done: indices.end - all.start, total: all.end - all.start };
            if queue.send(Run { frame: self.renderer.finish(frame)?, indices }).is_err() {
                return Ok(());
            }
            (self.progress)(progress);
        }
    }
}
