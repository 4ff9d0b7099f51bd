//! Frames as planar YUV 4:2:0 in BT.709's limited range, which is what video encoders take.
//!
//! ffmpeg could convert them, but it would go over every pixel of every frame, and most never change.

use super::matte;
use crate::pixels::{Colour, Frame, FrameSize, Rect};

/// The weights of red, green and blue, in units of 2^-15. They fit 16 bits, so that even the oldest
/// vector instructions can multiply by them.
const LUMA: [i32; 3] = [5983, 20127, 2032];
const BLUE_DIFFERENCE: [i32; 3] = [-3298, -11094, 14392];
const RED_DIFFERENCE: [i32; 3] = [14392, -13072, -1320];

/// What becomes of a frame's alpha.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum YuvAlpha {
    /// Every pixel is opaque.
    None,
    /// It is a fourth plane.
    Plane,
    Matte(Colour),
}

pub(super) struct Yuv {
    size: FrameSize,
    alpha: YuvAlpha,
    /// The planes, one after another.
    pub bytes: Vec<u8>,
}

impl Yuv {
    pub(super) fn new(size: FrameSize, alpha: YuvAlpha) -> Self {
        let (full, quarter) = plane_lengths(size);
        Self { size, alpha, bytes: vec![0; full + 2 * quarter + if alpha == YuvAlpha::Plane { full } else { 0 }] }
    }

    /// Converts `rect` of the frame, and as much around it as shares its chroma.
    pub(super) fn update(&mut self, frame: &Frame, rect: Rect) {
        let corners = Rect::between([rect.x & !1, rect.y & !1], [rect.right(), rect.bottom()].map(|far| far + far % 2));
        let rect = corners.intersection(self.size.rect());
        let (left, width, stride) = (rect.x as usize, rect.width as usize, self.size.width as usize);
        let (full, quarter) = plane_lengths(self.size);
        let (luma, rest) = self.bytes.split_at_mut(full);
        let (blue, rest) = rest.split_at_mut(quarter);
        let (red, alpha) = rest.split_at_mut(quarter);
        let mut rows = [0; 2].map(|_| vec![[0; 4]; width.next_multiple_of(2)]);
        for top in (rect.y..rect.bottom()).step_by(2) {
            for (y, row) in (top..).zip(&mut rows) {
                // At an odd side, the last pixels stand in for their missing neighbours.
                let y = y.min(rect.bottom() - 1);
                frame.read_row(rect.x, y, &mut row[..width]);
                if width % 2 == 1 {
                    row[width] = row[width - 1];
                }
                let start = y as usize * stride + left;
                match self.alpha {
                    YuvAlpha::None => {}
                    YuvAlpha::Plane => {
                        alpha[start..start + width].iter_mut().zip(&*row).for_each(|(to, pixel)| *to = pixel[3])
                    }
                    YuvAlpha::Matte(colour) => row.iter_mut().for_each(|pixel| *pixel = matte::flatten(*pixel, colour)),
                }
                luma_row(row, &mut luma[start..start + width]);
            }
            let start = top as usize / 2 * stride.div_ceil(2) + left / 2;
            chroma_row(&rows, &mut blue[start..], &mut red[start..]);
        }
    }
}

/// Of a plane with a sample for each pixel, and of one with a sample for every four.
fn plane_lengths(FrameSize { width, height }: FrameSize) -> (usize, usize) {
    (width as usize * height as usize, width.div_ceil(2) as usize * height.div_ceil(2) as usize)
}

fn weigh(fractions: [i32; 3], [r, g, b]: [u32; 3]) -> i32 {
    fractions[0] * r as i32 + fractions[1] * g as i32 + fractions[2] * b as i32
}

fn luma_row(pixels: &[[u8; 4]], luma: &mut [u8]) {
    for (luma, &pixel) in luma.iter_mut().zip(pixels) {
        let pixel = u32::from_le_bytes(pixel);
        *luma =
            ((weigh(LUMA, [pixel & 0xff, pixel >> 8 & 0xff, pixel >> 16 & 0xff]) + (16 << 15) + (1 << 14)) >> 15) as u8;
    }
}

fn chroma_row([upper, lower]: &[Vec<[u8; 4]>; 2], blue: &mut [u8], red: &mut [u8]) {
    let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
    for ((blue, red), (&[a, b], &[c, d])) in blue.iter_mut().zip(red).zip(squares) {
        let [a, b, c, d] = [a, b, c, d].map(u32::from_le_bytes);
        // Red and blue are far enough apart in a word to be summed at once.
        let sum = |mask: u32| (a & mask) + (b & mask) + (c & mask) + (d & mask);
        let (outer, green) = (sum(0x00ff_00ff), sum(0xff00));
        let sums = [outer & 0x3ff, green >> 8, outer >> 16];
        let sample = |fractions| ((weigh(fractions, sums) + (128 << 17) + (1 << 16)) >> 17) as u8;
        *blue = sample(BLUE_DIFFERENCE);
        *red = sample(RED_DIFFERENCE);
    }
}
