//! Frames on a plain background, as unfiltered rows of RGBA.
//!
//! The picture is cut into tiles, and a tile's spans copy only from each other. So a tile that a turn
//! does not reach keeps its bits.

use super::huffman::{Code, Counts, LONGEST_COPY, Token, WINDOW};
use super::matcher::{Matcher, PIXEL};
use super::spans::{self, Span};
use crate::export::changes::Damage;
use crate::pixels::{Frame, FrameSize, Rect};

/// A plain span is exactly two of the longest copies, which cost least.
const TILE_WIDTH: u32 = 2 * LONGEST_COPY / PIXEL;
const TILE_HEIGHT: u32 = 24;
/// The byte that starts each row.
const NO_FILTER: u8 = 0;

pub(super) struct OnColour {
    pub size: FrameSize,
    code: Code,
    matcher: Matcher,
    /// Row by row.
    spans: Vec<Span>,
    damage: Damage,
}

impl OnColour {
    pub(super) fn new(size: FrameSize) -> Self {
        let spans = vec![Span::default(); (size.width.div_ceil(TILE_WIDTH) * size.height) as usize];
        let (code, matcher) = (usual_code(stride(size)), Matcher::default());
        Self { size, code, matcher, spans, damage: Damage::default() }
    }

    /// Appends the zlib stream of the frame to `bytes`.
    pub(super) fn compress(&mut self, frame: &Frame, bytes: Vec<u8>) -> Vec<u8> {
        let previous = self.damage.previous().cloned();
        let damaged = self.damage.advance(frame);
        for y in (0..self.size.height).step_by(TILE_HEIGHT as usize) {
            for x in (0..self.size.width).step_by(TILE_WIDTH as usize) {
                let tile = Rect { x, y, width: TILE_WIDTH, height: TILE_HEIGHT }.intersection(self.size.rect());
                // A run may go on from the pixel to its left.
                let read = Rect::between([x.saturating_sub(1), y], [tile.right(), tile.bottom()]);
                let is_damaged = damaged.iter().any(|rect| !rect.intersection(read).is_empty());
                if is_damaged && previous.as_ref().is_none_or(|previous| differ(previous, frame, read)) {
                    self.update(frame, tile, read);
                }
            }
        }
        spans::join(&self.spans, &self.code, bytes)
    }

    fn update(&mut self, frame: &Frame, tile: Rect, read: Rect) {
        let mut room = [[0; 4]; TILE_WIDTH as usize + 1];
        self.matcher.forget();
        for y in tile.y..tile.bottom() {
            let (left, pixels) =
                frame.row(read.x, y, &mut room[..read.width as usize]).split_at(usize::from(tile.x > 0));
            let span = &mut self.spans[(y * self.size.width.div_ceil(TILE_WIDTH) + tile.x / TILE_WIDTH) as usize];
            let mut checksum = simd_adler32::Adler32::new();
            span.bits.clear();
            if tile.x == 0 {
                self.code.write(Token::Byte(NO_FILTER), &mut span.bits);
                checksum.write(&[NO_FILTER]);
            }
            checksum.write(pixels.as_flattened());
            (span.checksum, span.length) = (checksum.finish(), u32::from(tile.x == 0) + tile.width * PIXEL);
            self.matcher.compress(left.first(), pixels, (y - tile.y) * stride(self.size), &self.code, &mut span.bits);
        }
    }
}

/// The bytes from one row to the next.
fn stride(size: FrameSize) -> u32 {
    1 + size.width * PIXEL
}

fn differ(first: &Frame, second: &Frame, rect: Rect) -> bool {
    let [mut room, mut other_room] = [[[0; 4]; TILE_WIDTH as usize + 1]; 2];
    let width = rect.width as usize;
    (rect.y..rect.bottom())
        .any(|y| first.row(rect.x, y, &mut room[..width]) != second.row(rect.x, y, &mut other_room[..width]))
}

/// A code for what frames are usually made of, in about the numbers that one at 1080p has.
fn usual_code(stride: u32) -> Code {
    let mut counts = Counts::of_all(0);
    for byte in 0..=u8::MAX {
        // Black plastic has the most shades.
        counts.add_many(Token::Byte(byte), if byte < 64 { 160 } else { 40 });
    }
    counts.add_many(Token::Byte(NO_FILTER), 1000);
    counts.add_many(Token::Byte(u8::MAX), 6000);
    counts.add_many(Token::copy(LONGEST_COPY, PIXEL), 22_000);
    for pixels in 1..=LONGEST_COPY / PIXEL {
        let count = 40 + 16_000 / (pixels + pixels * pixels / 8);
        counts.add_many(Token::copy(pixels * PIXEL, PIXEL), count / 3);
        counts.add_many(Token::copy(pixels * PIXEL, (1 + pixels) * PIXEL), count / 8);
        for (rows, share) in [(1, 24), (2, 6), (3, 2), (4, 1)].into_iter().filter(|(rows, _)| rows * stride < WINDOW) {
            counts.add_many(Token::copy(pixels * PIXEL, rows * stride), count * share / 48);
        }
    }
    Code::new(&counts)
}
