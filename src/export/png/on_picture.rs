//! Frames with a background picture, which has no runs to find but never changes.
//!
//! Its rows are cut into spans, with a Huffman code that suits the picture.

use std::sync::Arc;

use super::huffman::{Code, Counts, LONGEST_COPY, Token};
use super::spans::{self, Span};
use crate::export::changes::Damage;
use crate::pixels::{Frame, Patch, Rect};

/// Pixels in a span.
const SPAN: u32 = 64;
/// Pixels that are looked at together for whether they repeat. Single ones come too irregularly for a branch.
const GROUP: usize = 4;
/// The byte that starts a row in which each pixel is given by how it differs from the one to its left.
const SUB_FILTER: u8 = 1;
/// The code is made from every so many rows of the picture.
const SAMPLED_ROWS: usize = 16;

pub(super) struct OnPicture {
    pub wallpaper: Arc<Patch>,
    /// 3 for an opaque picture, else 4.
    channels: usize,
    code: Code,
    /// Row by row.
    spans: Vec<Span>,
    /// What they stand for. Most of what may have changed in a frame has not.
    differences: Vec<[u8; 4]>,
    damage: Damage,
}

impl OnPicture {
    pub(super) fn new(wallpaper: Arc<Patch>, channels: usize) -> Self {
        let Rect { width, height, .. } = wallpaper.rect;
        // The puzzle and its text are taken to be a sixteenth of the work.
        let mut counts = Counts::of_all(width * height.div_ceil(SAMPLED_ROWS as u32) / 16);
        let mut differences = Vec::new();
        for row in (0..height).step_by(SAMPLED_ROWS).filter_map(|y| wallpaper.row(y)) {
            subtract_neighbours(row, &mut differences);
            for piece in pieces(&differences) {
                match piece {
                    Piece::Plain(pixels) => {
                        pixels.iter().flat_map(|it| &it[..channels]).for_each(|&byte| counts.add(Token::Byte(byte)));
                    }
                    Piece::Repeats(pixels) => counts.add(repeat(pixels, channels)),
                }
            }
        }
        let spans = vec![Span::default(); (width.div_ceil(SPAN) * height) as usize];
        let differences = vec![[0; 4]; width as usize * height as usize];
        Self { wallpaper, channels, code: Code::new(&counts), spans, differences, damage: Damage::default() }
    }

    /// Appends the zlib stream of a frame with this picture to `bytes`.
    pub(super) fn compress(&mut self, frame: &Frame, bytes: Vec<u8>) -> Vec<u8> {
        for rect in self.damage.advance(frame) {
            self.update(frame, rect);
        }
        spans::join(&self.spans, &self.code, bytes)
    }

    fn update(&mut self, frame: &Frame, rect: Rect) {
        let (width, in_row) = (frame.size.width, frame.size.width.div_ceil(SPAN));
        // The pixel to the right of a change is given by its difference too.
        let columns = rect.x / SPAN..(rect.right() / SPAN + 1).min(in_row);
        let (left, right) = (columns.start * SPAN, (columns.end * SPAN).min(width));
        // So the pixel to the left of the first is needed. Left of a row, PNG has zero.
        let mut pixels = vec![[0; 4]; (right - left) as usize + 1];
        let (mut differences, mut plain) = (Vec::new(), Vec::new());
        for y in rect.y..rect.bottom() {
            frame.read_row(left.saturating_sub(1), y, &mut pixels[usize::from(left == 0)..]);
            subtract_neighbours(&pixels, &mut differences);
            for (column, differences) in columns.clone().zip(differences.chunks(SPAN as usize)) {
                let span = &mut self.spans[(y * in_row + column) as usize];
                let known = &mut self.differences[(y * width + column * SPAN) as usize..][..differences.len()];
                if span.length > 0 && known == differences {
                    continue;
                }
                known.copy_from_slice(differences);
                span.bits.clear();
                plain.clear();
                if column == 0 {
                    self.code.write(Token::Byte(SUB_FILTER), &mut span.bits);
                    plain.push(SUB_FILTER);
                }
                for piece in pieces(differences) {
                    match piece {
                        Piece::Plain(pixels) => self.code.write_pixels(pixels, self.channels, &mut span.bits),
                        Piece::Repeats(pixels) => self.code.write(repeat(pixels, self.channels), &mut span.bits),
                    }
                }
                append_channels(differences, self.channels, &mut plain);
                (span.checksum, span.length) = (simd_adler32::adler32(&plain.as_slice()), plain.len() as u32);
            }
        }
    }
}

/// Each pixel but the first, less the one before it.
fn subtract_neighbours(pixels: &[[u8; 4]], differences: &mut Vec<[u8; 4]>) {
    differences.resize(pixels.len() - 1, [0; 4]);
    let pairs = pixels[1..].as_flattened().iter().zip(pixels.as_flattened());
    for (difference, (own, left)) in differences.as_flattened_mut().iter_mut().zip(pairs) {
        *difference = own.wrapping_sub(*left);
    }
}

fn append_channels(pixels: &[[u8; 4]], channels: usize, bytes: &mut Vec<u8>) {
    if channels == 4 {
        return bytes.extend_from_slice(pixels.as_flattened());
    }
    let start = bytes.len();
    bytes.resize(start + 3 * pixels.len(), 0);
    for (colour, &[r, g, b, _]) in bytes[start..].as_chunks_mut().0.iter_mut().zip(pixels) {
        *colour = [r, g, b];
    }
}

enum Piece<'a> {
    Plain(&'a [[u8; 4]]),
    /// So many pixels are as the one before them.
    Repeats(usize),
}

fn pieces(differences: &[[u8; 4]]) -> impl Iterator<Item = Piece<'_>> {
    let repeats =
        |at: usize| at > 0 && differences.get(at..at + GROUP).is_some_and(|it| *it == [differences[at - 1]; GROUP]);
    let mut at = 0;
    std::iter::from_fn(move || {
        let (start, is_repeat) = (at, repeats(at));
        let last = differences.len().min(start + LONGEST_COPY as usize / 4);
        while at < last && repeats(at) == is_repeat {
            at = last.min(at + GROUP);
        }
        (at > start).then(|| if is_repeat { Piece::Repeats(at - start) } else { Piece::Plain(&differences[start..at]) })
    })
}

fn repeat(pixels: usize, channels: usize) -> Token {
    Token::copy((pixels * channels) as u32, channels as u32)
}
