//! Overlaps drawing with encoding, with a fixed number of frames in between.

use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use crate::export::{Progress, Recording, Run, Runs, Sink};
use crate::render::Renderer;
use crate::{Error, Result};

/// The runs that wait for an encoder. It is emptied to stop the drawing and the other encoders.
type Queue = Mutex<Option<Receiver<Run>>>;

type Encode<'a> = dyn FnMut(Run) -> Result<()> + 'a;

/// The frames of a recording, ready to be drawn.
pub(super) struct Pipeline<'a> {
    pub recording: Recording<'a>,
    pub renderer: &'a mut Renderer,
    pub progress: &'a mut dyn FnMut(Progress),
}

impl Pipeline<'_> {
    /// Draws every frame, and has each run encoded by one of so many encoders, in any order.
    ///
    /// A software adapter leaves cores idle between its passes. Encoders that make way for it work in
    /// those gaps, and this thread encodes whatever they have no time for.
    pub(super) fn feed_any<E>(self, count: usize, new_encoder: impl Fn() -> E) -> Result<()>
    where
        E: FnMut(Run) -> Result<()> + Send,
    {
        let makes_way = self.renderer.is_software();
        let mut own = makes_way.then(&new_encoder);
        let others = (usize::from(makes_way)..count.max(1 + usize::from(makes_way))).map(|_| new_encoder());
        self.feed(others, own.as_mut().map(|own| own as &mut Encode<'_>))
    }

    /// Each of `encoders` has a thread. A single one, without `own`, gets the runs in order.
    fn feed(
        self,
        encoders: impl IntoIterator<Item = impl FnMut(Run) -> Result<()> + Send>,
        mut own: Option<&mut Encode<'_>>,
    ) -> Result<()> {
        let Self { recording, renderer, progress } = self;
        let runs = Runs::new(renderer, recording.film, recording.fps, recording.indices());
        let (sender, receiver) = sync_channel(runs.queue_length());
        let (queue, makes_way) = (&Mutex::new(Some(receiver)), own.is_some());
        thread::scope(|scope| {
            let spawn = |encode| scope.spawn(move || serve(queue, encode, makes_way));
            let threads: Vec<_> = encoders.into_iter().map(spawn).collect();
            let mut outcome = draw(runs, sender, own.as_deref_mut(), recording, progress);
            if let (Some(encode), Ok(())) = (own, &outcome) {
                outcome = serve(queue, encode, false);
            }
            for thread in threads {
                outcome = outcome.and(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            outcome
        })
    }

    /// Feeds one sink, which writes the file that the user knows as `name`.
    pub(super) fn drain_into(self, mut sink: impl Sink + Send, name: &Path) -> Result<()> {
        self.feed([|run| sink.push(run).map_err(Error::io("write", name))], None)?;
        sink.finish().map_err(Error::io("write", name))
    }
}

/// Ends quietly if the queue is closed, since the encoder that closed it knows why.
fn draw(
    mut runs: Runs<'_>,
    queue: SyncSender<Run>,
    mut own: Option<&mut Encode<'_>>,
    recording: Recording<'_>,
    progress: &mut dyn FnMut(Progress),
) -> Result<()> {
    let all = recording.indices();
    loop {
        recording.options.cancel.check()?;
        let Some(run) = pollster::block_on(runs.next_run())? else { return Ok(()) };
        let done = run.indices.end - all.start;
        let is_closed = match (queue.try_send(run), &mut own) {
            (Ok(()), _) => false,
            (Err(TrySendError::Full(run)), Some(encode)) => encode(run).map(|()| false)?,
            (Err(TrySendError::Full(run)), None) => queue.send(run).is_err(),
            (Err(TrySendError::Disconnected(_)), _) => true,
        };
        if is_closed {
            return Ok(());
        }
        progress(Progress { done, total: all.end - all.start });
    }
}

fn serve(queue: &Queue, mut encode: impl FnMut(Run) -> Result<()>, makes_way: bool) -> Result<()> {
    let _closing = CloseOnDrop(queue);
    if makes_way {
        lower_priority();
    }
    while let Some(run) = next_in(queue) {
        encode(run)?;
    }
    Ok(())
}

/// That of this thread alone, which is what `nice` changes only on Linux.
fn lower_priority() {
    // SAFETY: it takes only a number.
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    unsafe {
        libc::nice(16)
    };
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
