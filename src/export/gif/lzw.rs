//! GIF's compression, with the freedom to choose pixels that make its strings longer.
//!
//! A pixel in the middle of a moving edge may be a little off, which shifts that edge by a fraction
//! of a pixel. The `gif` crate's own compressor takes pixels as they come.

use super::palette::{CLEAR, Palette};
use crate::export::changes::Canvas;
use crate::pixels::Rect;

const PIXEL_BITS: u8 = 8;
const RESET: u16 = 1 << PIXEL_BITS;
const END: u16 = RESET + 1;
const MOST_CODES: usize = 1 << 12;
/// How far off a pixel on an edge may be: a fraction of the step to its neighbours, and at most.
const SLACK: f32 = 0.9;
const MOST_SLACK: f32 = 22.0;

/// The image data of the picture that turns `rect` of `shown` into `wanted`: clear where they agree.
pub(super) fn compress(shown: &Canvas<u8>, wanted: &Canvas<u8>, rect: Rect, palette: &Palette) -> Vec<u8> {
    let mut coder = Coder::new();
    for (y, (shown, row)) in (rect.y..).zip(shown.rows(rect).zip(wanted.rows(rect))) {
        for (x, (&shown, &own)) in (rect.x..).zip(shown.iter().zip(row)) {
            let pixel = if shown == own { CLEAR } else { own };
            if coder.extend(pixel) {
                continue;
            }
            // What was erased may be drawn again and again, and must not come out differently each time.
            let slack = if pixel == CLEAR || shown == CLEAR { 0.0 } else { slack(wanted, x, y, palette) };
            if slack <= 0.0 {
                coder.begin(pixel);
                continue;
            }
            let free = coder.continuations().map(|other| (palette.gap(own, other), other));
            match free.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((gap, other)) if gap < slack => _ = coder.extend(other),
                _ => coder.begin(pixel),
            }
        }
    }
    coder.finish()
}

/// The square of how far off a pixel may be. It is none for a pixel of a plain area, even its last.
fn slack(picture: &Canvas<u8>, x: u32, y: u32, palette: &Palette) -> f32 {
    let at = |right, down| picture.get(x.wrapping_add_signed(right), y.wrapping_add_signed(down)).unwrap_or(CLEAR);
    let step = |right, down| palette.gap(at(0, 0), at(right, down));
    let steepest = step(-1, 0).min(step(1, 0)).max(step(0, -1).min(step(0, 1)));
    (steepest * SLACK * SLACK).min(MOST_SLACK * MOST_SLACK)
}

/// A string of pixels that has a code: an earlier string and one pixel more.
#[derive(Clone, Copy, Default)]
struct Entry {
    pixel: u8,
    /// The codes of a string that continues this one, and of the next that continues the same as this.
    child: Option<u16>,
    sibling: Option<u16>,
}

struct Coder {
    entries: Vec<Entry>,
    /// The pixels that are not yet written.
    string: Option<u16>,
    bytes: Vec<u8>,
    bits: u32,
    bit_count: u32,
}

impl Coder {
    fn new() -> Self {
        let entries = vec![Entry::default(); usize::from(END) + 1];
        let mut coder = Self { entries, string: None, bytes: vec![PIXEL_BITS], bits: 0, bit_count: 0 };
        coder.write(RESET);
        coder
    }

    fn children(&self) -> impl Iterator<Item = u16> {
        let first = self.string.and_then(|code| self.entries[usize::from(code)].child);
        std::iter::successors(first, |&code| self.entries[usize::from(code)].sibling)
    }

    /// The pixels that would cost nothing.
    fn continuations(&self) -> impl Iterator<Item = u8> {
        self.children().map(|code| self.entries[usize::from(code)].pixel)
    }

    /// Adds `pixel` if it costs nothing.
    fn extend(&mut self, pixel: u8) -> bool {
        let longer = self.children().find(|&code| self.entries[usize::from(code)].pixel == pixel);
        self.string = longer.or(self.string);
        longer.is_some()
    }

    /// Writes the string so far, and begins another with `pixel`.
    fn begin(&mut self, pixel: u8) {
        let Some(code) = self.string.replace(pixel.into()) else { return };
        self.write(code);
        if self.entries.len() < MOST_CODES {
            let longer = self.entries.len() as u16;
            let sibling = self.entries[usize::from(code)].child.replace(longer);
            self.entries.push(Entry { pixel, child: None, sibling });
        } else {
            self.write(RESET);
            self.entries.truncate(usize::from(END) + 1);
            self.entries.fill(Entry::default());
        }
    }

    /// Codes are as wide as the highest so far.
    fn write(&mut self, code: u16) {
        self.bits |= u32::from(code) << self.bit_count;
        self.bit_count += (self.entries.len() - 1).ilog2() + 1;
        while self.bit_count >= 8 {
            self.bytes.push(self.bits as u8);
            self.bits >>= 8;
            self.bit_count -= 8;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        // A decoder adds an entry after the last string too, which may widen the code that follows.
        self.begin(CLEAR);
        self.write(END);
        if self.bit_count > 0 {
            self.bytes.push(self.bits as u8);
        }
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(60))]

        #[test]
        fn another_decoder_reads_the_pixels_back(noise in prop::collection::vec(any::<u8>(), 1..20_000), bits in 0..8) {
            let pixels: Vec<u8> = noise.iter().map(|pixel| pixel >> bits).collect();
            let mut coder = Coder::new();
            for &pixel in &pixels {
                if !coder.extend(pixel) {
                    coder.begin(pixel);
                }
            }
            let width = pixels.len() as u16;
            let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
            let frame = gif::Frame { width, height: 1, buffer: coder.finish().into(), ..gif::Frame::default() };
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            let file = encoder.into_inner().unwrap();
            let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
            prop_assert_eq!(&decoder.read_next_frame().unwrap().unwrap().buffer[..], &pixels[..]);
            prop_assert!(decoder.read_next_frame().unwrap().is_none());
        }
    }
}
