//! Overlaps drawing with encoding, with a fixed number of frames in between.

use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use crate::export::{Progress, Recording, Run, Runs, Sink};
use crate::render::Renderer;
use crate::{Error, Result};

/// The runs that wait for an encoder. It is emptied to stop the drawing and the other encoders.
type Queue = Mutex<Option<Receiver<Run>>>;

/// The frames of a recording, ready to be drawn.
pub(super) struct Pipeline<'a> {
    pub recording: Recording<'a>,
    pub renderer: &'a mut Renderer,
    pub progress: &'a mut dyn FnMut(Progress),
}

impl Pipeline<'_> {
    /// Draws every frame and hands each run to one of the encoders, which have a thread each.
    /// A single encoder gets the runs in order.
    pub(super) fn feed(self, encoders: impl IntoIterator<Item = impl FnMut(Run) -> Result<()> + Send>) -> Result<()> {
        let Self { recording, renderer, progress } = self;
        let runs = Runs::new(renderer, recording.film, recording.fps, recording.indices());
        let (sender, receiver) = sync_channel(runs.queue_length());
        let queue = &Mutex::new(Some(receiver));
        thread::scope(|scope| {
            let threads: Vec<_> = encoders.into_iter().map(|encode| scope.spawn(|| serve(queue, encode))).collect();
            let mut outcome = draw(runs, sender, recording, progress);
            for thread in threads {
                outcome = outcome.and(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            outcome
        })
    }

    /// Feeds one sink, which writes the file that the user knows as `name`.
    pub(super) fn drain_into(self, mut sink: impl Sink + Send, name: &Path) -> Result<()> {
        self.feed([|run| sink.push(run).map_err(Error::io("write", name))])?;
        sink.finish().map_err(Error::io("write", name))
    }
}

/// Ends quietly if the queue is closed, since the encoder that closed it knows why.
fn draw(
    mut runs: Runs<'_>,
    queue: SyncSender<Run>,
    recording: Recording<'_>,
    progress: &mut dyn FnMut(Progress),
) -> Result<()> {
    let all = recording.indices();
    loop {
        recording.options.cancel.check()?;
        let Some(run) = runs.next_run()? else { return Ok(()) };
        let done = run.indices.end - all.start;
        if queue.send(run).is_err() {
            return Ok(());
        }
        progress(Progress { done, total: all.end - all.start });
    }
}

fn serve(queue: &Queue, mut encode: impl FnMut(Run) -> Result<()>) -> Result<()> {
    let _closing = CloseOnDrop(queue);
    while let Some(run) = next_in(queue) {
        encode(run)?;
    }
    Ok(())
}

fn next_in(queue: &Queue) -> Option<Run> {
    queue.lock().ok()?.as_ref()?.recv().ok()
}

/// Closes the queue however an encoder ends, so that the drawing never waits on nobody.
struct CloseOnDrop<'a>(&'a Queue);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}
