//! A film's frames in order, drawn a few ahead so that the device is never idle.

use std::collections::VecDeque;
use std::ops::Range;

use crate::Result;
use crate::film::Film;
use crate::pixels::Frame;
use crate::render::{PendingFrame, Renderer};
use crate::scene::Scene;
use crate::timeline::Fps;

/// Frames that the device works on while an earlier one is read back; fewer where they would hold
/// more than `QUEUE_PIXELS`.
const QUEUE_FRAMES: u64 = 3;
const QUEUE_PIXELS: u64 = 32 << 20;
/// Keeps progress and cancelling lively through a long rest.
const LONGEST_RUN: u64 = 256;

/// Frames in a row that are all the same, so that they are drawn and encoded once.
pub(crate) struct Run {
    pub frame: Frame,
    pub indices: Range<u64>,
}

/// Takes the runs of a recording in order, and encodes them.
pub(crate) trait Sink {
    fn push(&mut self, run: Run) -> std::io::Result<()>;

    fn finish(self) -> std::io::Result<()>;
}

pub(crate) struct Runs<'a> {
    renderer: &'a mut Renderer,
    film: &'a Film,
    fps: Fps,
    /// The frames that are still to be submitted.
    left: Range<u64>,
    /// The scene of the first of them, if it has been made.
    next_scene: Option<Scene>,
    submitted: VecDeque<(PendingFrame, Range<u64>)>,
}

impl<'a> Runs<'a> {
    pub(crate) fn new(renderer: &'a mut Renderer, film: &'a Film, fps: Fps, indices: Range<u64>) -> Self {
        Self { renderer, film, fps, left: indices, next_scene: None, submitted: VecDeque::new() }
    }

    /// How many frames may wait in a queue.
    pub(crate) fn queue_length(&self) -> usize {
        (QUEUE_PIXELS / self.film.look().size.pixels()).min(QUEUE_FRAMES) as usize
    }

    fn scene(&self, index: u64) -> Scene {
        self.film.scene(self.fps.time_of(index))
    }

    async fn submit_run(&mut self) -> Result<()> {
        let first = self.left.start;
        let scene = self.next_scene.take().unwrap_or_else(|| self.scene(first));
        let frame = self.renderer.submit(&scene).await?;
        self.left.start += 1;
        while !self.left.is_empty() && self.left.start - first < LONGEST_RUN {
            let next = self.scene(self.left.start);
            if next != scene {
                self.next_scene = Some(next);
                break;
            }
            self.left.start += 1;
        }
        self.submitted.push_back((frame, first..self.left.start));
        Ok(())
    }

    /// None after the last.
    pub(crate) async fn next_run(&mut self) -> Result<Option<Run>> {
        while self.submitted.len() <= self.queue_length() && !self.left.is_empty() {
            self.submit_run().await?;
        }
        let Some((frame, indices)) = self.submitted.pop_front() else { return Ok(None) };
        Ok(Some(Run { frame: self.renderer.finish(frame).await?, indices }))
    }
}
