//! GIF: one palette for the whole film, and each picture holds only what changed.

mod census;
mod dither;
mod palette;

use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, EncodingError};

use self::dither::Dither;
use self::palette::{CLEAR, Palette};
use super::changes::{Canvas, Changes};
use super::delays::Clock;
use super::runs::{Run, Sink};
use super::{Recording, matte};
use crate::Result;
use crate::pixels::{Colour, Rect};
use crate::render::Renderer;

/// A picture that changes nothing must still have a pixel.
const DOT: Rect = Rect { x: 0, y: 0, width: 1, height: 1 };

/// The colours that suit a whole recording.
pub(crate) struct GifPalette(Palette);

impl GifPalette {
    /// Draws a sample of the frames.
    pub(crate) async fn of(recording: Recording<'_>, renderer: &mut Renderer) -> Result<Self> {
        Ok(Self(Palette::fit(&census::take(recording, renderer).await?)))
    }
}

fn io_error(cause: EncodingError) -> io::Error {
    if let EncodingError::Io(cause) = cause { cause } else { io::Error::other(cause) }
}

/// Each picture is kept back until the next, which says how long it lasts and what it must erase.
pub(crate) struct GifSink<W: Write> {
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

impl<W: Write> GifSink<W> {
    pub(crate) fn new(file: W, recording: Recording<'_>, GifPalette(palette): GifPalette) -> io::Result<Self> {
        let size = recording.size();
        let mut encoder =
            gif::Encoder::new(file, size.width as u16, size.height as u16, &palette.table()).map_err(io_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;
        Ok(Self {
            encoder,
            clock: Clock { fps: recording.fps, ticks_a_second: 100 },
            dither: Dither::new(palette),
            matte: recording.matte,
            changes: Changes::new(size, CLEAR),
            shown: Canvas::new(size, CLEAR),
            stale: size.rect(),
            pending_frames: 0..0,
        })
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
            let pairs = self.shown.rows(rect).zip(pending.rows(rect)).flat_map(|(shown, row)| shown.iter().zip(row));
            let changes: Vec<u8> = pairs.map(|(shown, &own)| if *shown == own { CLEAR } else { own }).collect();
            self.encoder.write_frame(&gif::Frame {
                delay,
                dispose: if erases { DisposalMethod::Background } else { DisposalMethod::Keep },
                transparent: Some(CLEAR),
                left: rect.x as u16,
                top: rect.y as u16,
                width: rect.width as u16,
                height: rect.height as u16,
                buffer: changes.into(),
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
}

impl<W: Write> Sink for GifSink<W> {
    fn push(&mut self, Run { frame, indices }: Run) -> io::Result<()> {
        let mut pixels = Vec::new();
        let changed = self.changes.advance(&frame, |left, y, row| {
            pixels.resize(row.len(), [0; 4]);
            frame.read_row(left, y, &mut pixels);
            for (x, (index, &pixel)) in (left..).zip(row.iter_mut().zip(&pixels)) {
                *index = matte::cut_out(pixel, self.matte).map_or(CLEAR, |colour| self.dither.index(colour, x, y));
            }
        });
        if !self.pending_frames.is_empty() && !changed.is_empty() {
            self.write_pending(changed).map_err(io_error)?;
            self.pending_frames.start = indices.start;
        }
        self.pending_frames.end = indices.end;
        Ok(())
    }

    fn finish(mut self) -> io::Result<()> {
        self.changes.settle();
        self.write_pending(Rect::default()).map_err(io_error)?;
        self.encoder.into_inner().map_err(io_error)?.flush()
    }
}
