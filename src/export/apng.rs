//! Animated PNG: lossless, and each picture holds only the rectangle that changed.

use std::io::{self, BufWriter, Seek, Write};
use std::ops::Range;

use png::{BlendOp, EncodingError};

use super::changes::Changes;
use super::delays::Clock;
use super::stream::{Run, Stream};
use super::{Compression, Job};
use crate::Result;
use crate::files::output::Draft;
use crate::pixels::Rect;

const CLEAR: [u8; 4] = [0; 4];
/// The closing chunk of every PNG.
const END_BYTES: usize = 12;

pub(super) fn record(stream: Stream<'_>, draft: &Draft) -> Result<()> {
    let job = stream.job;
    let failed = |cause| draft.failed()(io_error(cause));
    let mut animation = Animation::new(BufWriter::new(draft.file()), job).map_err(failed)?;
    stream.feed([|run| animation.push(run).map_err(failed)])?;
    let pictures = animation.finish().map_err(failed)?;
    // The header counts the pictures, which is known only now.
    let mut header = Vec::new();
    start(&mut header, job, pictures).map(drop).map_err(failed)?;
    let mut file = draft.file();
    file.rewind().and_then(|()| file.write_all(&header[..header.len() - END_BYTES])).map_err(draft.failed())
}

fn io_error(cause: EncodingError) -> io::Error {
    if let EncodingError::IoError(cause) = cause { cause } else { io::Error::other(cause) }
}

fn start<W: Write>(file: W, job: &Job<'_>, pictures: u32) -> Result<png::Writer<W>, EncodingError> {
    let size = job.film.look().size;
    let mut encoder = png::Encoder::new(file, size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    let level = if job.options.compression == Compression::Fast { 3 } else { 9 };
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    encoder.set_animated(pictures, 0)?;
    encoder.write_header()
}

/// What is drawn over the canvas, and for which frames.
struct Picture {
    rect: Rect,
    pixels: Vec<[u8; 4]>,
    blend: BlendOp,
    frames: Range<u64>,
}

struct Animation<W: Write> {
    writer: png::Writer<W>,
    clock: Clock,
    changes: Changes<[u8; 4]>,
    /// Held back until it is known how long it lasts.
    pending: Picture,
    written: u32,
}

impl<W: Write> Animation<W> {
    fn new(file: W, job: &Job<'_>) -> Result<Self, EncodingError> {
        let size = job.film.look().size;
        Ok(Self {
            writer: start(file, job, u32::MAX)?,
            // Delays are fractions, so nearly every frame rate is exact.
            clock: Clock { fps: job.fps, ticks_a_second: job.fps.ratio().0.try_into().unwrap_or(u16::MAX) },
            changes: Changes::new(size, CLEAR),
            pending: Picture { rect: size.rect(), pixels: Vec::new(), blend: BlendOp::Source, frames: 0..0 },
            written: 0,
        })
    }

    fn push(&mut self, Run { frame, indices }: Run) -> Result<(), EncodingError> {
        let changed = self.changes.advance(&frame, |x, y, row| frame.read_row(x, y, row));
        if self.pending.frames.is_empty() {
            self.pending.pixels = self.changes.after.pixels.clone();
        } else if !changed.is_empty() {
            self.write_pending()?;
            self.keep_pending(changed, indices.start);
        }
        self.pending.frames.end = indices.end;
        Ok(())
    }

    fn keep_pending(&mut self, rect: Rect, first_frame: u64) {
        let Changes { before, after, .. } = &self.changes;
        // Clear pixels compress best, but can mean "unchanged" only if all the others cover what was there.
        let covers = before.differences(after, rect, |_, after| after[3] != 255).is_empty();
        let mut pixels = std::mem::take(&mut self.pending.pixels);
        pixels.clear();
        for (before, after) in before.rows(rect).zip(after.rows(rect)) {
            pixels.extend(
                before.iter().zip(after).map(|(before, after)| if covers && before == after { CLEAR } else { *after }),
            );
        }
        let blend = if covers { BlendOp::Over } else { BlendOp::Source };
        self.pending = Picture { rect, pixels, blend, frames: first_frame..first_frame };
    }

    fn write_pending(&mut self) -> Result<(), EncodingError> {
        let Picture { rect, pixels, blend, frames } = &self.pending;
        let nothing = (Rect::between([0, 0], [1, 1]), &[CLEAR][..], BlendOp::Over);
        let pictures = std::iter::once((*rect, &pixels[..], *blend)).chain(std::iter::repeat(nothing));
        for (delay, (rect, pixels, blend)) in self.clock.delays(frames).zip(pictures) {
            self.writer.reset_frame_position()?;
            self.writer.set_frame_dimension(rect.width, rect.height)?;
            self.writer.set_frame_position(rect.x, rect.y)?;
            self.writer.set_frame_delay(delay, self.clock.ticks_a_second)?;
            self.writer.set_blend_op(blend)?;
            self.writer.write_image_data(pixels.as_flattened())?;
            self.written += 1;
        }
        Ok(())
    }

    /// Returns the number of pictures.
    fn finish(mut self) -> Result<u32, EncodingError> {
        self.write_pending()?;
        self.writer.finish().map(|()| self.written)
    }
}
