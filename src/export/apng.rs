//! Animated PNG: lossless, and each picture holds only the rectangle that changed.

use std::io::{self, BufWriter, Seek, Write};
use std::ops::Range;

use png::{BlendOp, EncodingError};

use super::Recording;
use super::changes::Changes;
use super::delays::Clock;
use super::png::END_BYTES;
use super::runs::{Run, Sink};
use crate::film::Compression;
use crate::pixels::Rect;

const CLEAR: [u8; 4] = [0; 4];

fn io_error(cause: EncodingError) -> io::Error {
    if let EncodingError::IoError(cause) = cause { cause } else { io::Error::other(cause) }
}

fn start<W: Write>(file: W, recording: Recording<'_>, pictures: u32) -> Result<png::Writer<W>, EncodingError> {
    let size = recording.size();
    let mut encoder = png::Encoder::new(file, size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    let level = if recording.compression == Compression::Fast { 3 } else { 9 };
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    encoder.set_animated(pictures, 0)?;
    encoder.write_header()
}

/// What is drawn over the canvas, and for which frames.
struct Change {
    rect: Rect,
    pixels: Vec<[u8; 4]>,
    blend: BlendOp,
    frames: Range<u64>,
}

/// `W` is a handle on the file, such as `&File`. A copy of it writes the header again at the end.
pub(crate) struct ApngSink<'a, W: Write> {
    file: W,
    recording: Recording<'a>,
    writer: png::Writer<BufWriter<W>>,
    clock: Clock,
    changes: Changes<[u8; 4]>,
    /// Kept back until it is known how long it lasts.
    pending: Change,
    written: u32,
}

impl<'a, W: Write + Copy> ApngSink<'a, W> {
    pub(crate) fn new(file: W, recording: Recording<'a>) -> io::Result<Self> {
        let size = recording.size();
        Ok(Self {
            file,
            recording,
            writer: start(BufWriter::new(file), recording, u32::MAX).map_err(io_error)?,
            // Delays are fractions, so nearly every frame rate is exact.
            clock: Clock { fps: recording.fps, ticks_a_second: recording.fps.ratio().0.try_into().unwrap_or(u16::MAX) },
            changes: Changes::new(size, CLEAR),
            pending: Change { rect: size.rect(), pixels: Vec::new(), blend: BlendOp::Source, frames: 0..0 },
            written: 0,
        })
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
        self.pending = Change { rect, pixels, blend, frames: first_frame..first_frame };
    }

    fn write_pending(&mut self) -> Result<(), EncodingError> {
        let Change { rect, pixels, blend, frames } = &self.pending;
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
}

impl<W: Write + Seek + Copy> Sink for ApngSink<'_, W> {
    fn push(&mut self, Run { frame, indices }: Run) -> io::Result<()> {
        let changed = self.changes.advance(&frame, |x, y, row| frame.read_row(x, y, row));
        if self.pending.frames.is_empty() {
            self.pending.pixels = self.changes.after.pixels.clone();
        } else if !changed.is_empty() {
            self.write_pending().map_err(io_error)?;
            self.keep_pending(changed, indices.start);
        }
        self.pending.frames.end = indices.end;
        Ok(())
    }

    fn finish(mut self) -> io::Result<()> {
        self.write_pending().map_err(io_error)?;
        self.writer.finish().map_err(io_error)?;
        // The header counts the pictures, which is known only now.
        let mut header = Vec::new();
        drop(start(&mut header, self.recording, self.written).map_err(io_error)?);
        self.file.rewind()?;
        self.file.write_all(&header[..header.len() - END_BYTES])
    }
}
