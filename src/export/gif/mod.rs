//! GIF: one palette for the whole film, and each picture holds only what changed.

mod census;
mod dither;
mod lzw;
mod palette;

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use gif::{DisposalMethod, EncodingError};

use self::census::Census;
use self::dither::Dither;
use self::palette::{CLEAR, Palette};
use super::changes::{Canvas, Changes};
use super::delays::Clock;
use super::stream::{Run, Stream};
use super::{Job, matte};
use crate::Result;
use crate::files::output::Draft;
use crate::pixels::{Colour, Rect};

/// A picture that changes nothing must still have a pixel.
const DOT: Rect = Rect { x: 0, y: 0, width: 1, height: 1 };

pub(super) fn record(stream: Stream<'_>, draft: &Draft) -> Result<()> {
    let palette = Palette::fit(&Census::of(stream.job, stream.renderer)?);
    let failed = |cause| draft.failed()(io_error(cause));
    let mut animation = Animation::new(BufWriter::new(draft.file()), stream.job, palette).map_err(failed)?;
    stream.feed([|run| animation.push(run).map_err(failed)])?;
    animation.finish().map_err(failed)
}

fn io_error(cause: EncodingError) -> io::Error {
    if let EncodingError::Io(cause) = cause { cause } else { io::Error::other(cause) }
}

/// Each picture is held back until the next, which says how long it lasts and what it must erase.
struct Animation<W: Write> {
    encoder: gif::Encoder<W>,
    clock: Clock,
    dither: Dither,
    matte: Option<Colour>,
    changes: Changes<u8>,
    /// What a viewer shows before it draws the pending picture.
    shown: Canvas<u8>,
    /// Outside this the pending picture is already shown.
    stale: Rect,
    pending_frames: Range<u64>,
}

impl<W: Write> Animation<W> {
    fn new(file: W, job: &Job<'_>, palette: Palette) -> Result<Self, EncodingError> {
        let size = job.film.look().size;
        let mut encoder = gif::Encoder::new(file, size.width as u16, size.height as u16, &palette.table())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            clock: Clock { fps: job.fps, ticks_a_second: 100 },
            dither: Dither::new(palette),
            matte: job.options.matte,
            changes: Changes::new(size, CLEAR),
            shown: Canvas::new(size, CLEAR),
            stale: size.rect(),
            pending_frames: 0..0,
        })
    }

    fn push(&mut self, Run { frame, indices }: Run) -> Result<(), EncodingError> {
        let mut pixels = Vec::new();
        let changed = self.changes.advance(&frame, |left, y, row| {
            pixels.resize(row.len(), [0; 4]);
            frame.read_row(left, y, &mut pixels);
            for (x, (index, &pixel)) in (left..).zip(row.iter_mut().zip(&pixels)) {
                *index = matte::cut_out(pixel, self.matte).map_or(CLEAR, |colour| self.dither.index(colour, x, y));
            }
        });
        if !self.pending_frames.is_empty() && !changed.is_empty() {
            self.write_pending(changed)?;
            self.pending_frames.start = indices.start;
        }
        self.pending_frames.end = indices.end;
        Ok(())
    }

    /// Writes the picture before the one that differs from it in `changed`.
    fn write_pending(&mut self, changed: Rect) -> Result<(), EncodingError> {
        let Changes { before: pending, after: next, .. } = &self.changes;
        // No picture can make a pixel clear. Only the one before it can, by erasing all its own rectangle.
        let vanishing = pending.differences(next, changed, |_, next| next == CLEAR);
        let mut erased = Rect::default();
        let mut delays = self.clock.delays(&self.pending_frames);
        while let Some(delay) = delays.next() {
            let erases = delays.len() == 0 && !vanishing.is_empty();
            let rect = std::mem::take(&mut self.stale).union(if erases { vanishing } else { Rect::default() });
            let rect = if rect.is_empty() { DOT } else { rect };
            self.encoder.write_lzw_pre_encoded_frame(&gif::Frame {
                delay,
                dispose: if erases { DisposalMethod::Background } else { DisposalMethod::Keep },
                transparent: Some(CLEAR),
                left: rect.x as u16,
                top: rect.y as u16,
                width: rect.width as u16,
                height: rect.height as u16,
                buffer: lzw::compress(&self.shown, pending, rect, &self.dither.palette).into(),
                ..gif::Frame::default()
            })?;
            self.shown.copy(pending, rect);
            if erases {
                self.shown.rows_mut(rect).for_each(|row| row.fill(CLEAR));
                erased = rect;
            }
        }
        self.stale = self.shown.differences(next, changed.union(erased), |_, _| true);
        Ok(())
    }

    fn finish(mut self) -> Result<(), EncodingError> {
        self.changes.settle();
        self.write_pending(Rect::default())?;
        Ok(self.encoder.into_inner()?.flush()?)
    }
}
