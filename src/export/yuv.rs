//! Frames as planar YUV 4:2:0 in BT.709's limited range, which is what video encoders take.
//!
//! ffmpeg could convert them, but it would go over every pixel of every frame, and most never change.

use yuv::{YuvChromaSubsampling, YuvConversionMode, YuvPlanarImageMut, YuvRange, YuvStandardMatrix};

use super::matte;
use crate::pixels::{Colour, Frame, FrameSize, Rect};

/// The library converts a row in blocks, and its last pixels one by one. Changes are widened to
/// whole blocks, so that a pixel is always rounded the same way.
const BLOCK: u32 = 64;
/// So many rows stay in the cache between being gathered and converted.
const STRIP: u32 = 8;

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
        let far = [rect.right().next_multiple_of(BLOCK), rect.bottom().next_multiple_of(2)];
        let rect = Rect::between([rect.x / BLOCK * BLOCK, rect.y / 2 * 2], far).intersection(self.size.rect());
        if rect.is_empty() {
            return;
        }
        let width = rect.width.next_multiple_of(2);
        let mut strip = YuvPlanarImageMut::alloc(width, STRIP, YuvChromaSubsampling::Yuv420);
        let mut pixels = vec![[0; 4]; (width * STRIP) as usize];
        for top in (rect.y..rect.bottom()).step_by(STRIP as usize) {
            for (y, row) in (top..).zip(pixels.chunks_mut(width as usize)) {
                self.gather(frame, rect, y, row);
            }
            let (range, matrix) = (YuvRange::Limited, YuvStandardMatrix::Bt709);
            yuv::rgba_to_yuv420(
                &mut strip,
                pixels.as_flattened(),
                4 * width,
                range,
                matrix,
                YuvConversionMode::Balanced,
            )
            .expect("the strip and its pixels are of one size");
            self.keep(&strip, Rect { y: top, height: STRIP, ..rect }.intersection(rect));
        }
    }

    /// Reads a row of `rect`, and deals with its alpha. Past an odd side, the last pixels stand in for their neighbours.
    fn gather(&mut self, frame: &Frame, rect: Rect, y: u32, row: &mut [[u8; 4]]) {
        let (y, width) = (y.min(rect.bottom() - 1), rect.width as usize);
        frame.read_row(rect.x, y, &mut row[..width]);
        row[row.len() - 1] = row[width - 1];
        match self.alpha {
            YuvAlpha::None => {}
            YuvAlpha::Plane => {
                let (full, quarter) = plane_lengths(self.size);
                let plane = &mut self.bytes[full + 2 * quarter + (y * self.size.width + rect.x) as usize..][..width];
                plane.iter_mut().zip(row).for_each(|(alpha, pixel)| *alpha = pixel[3]);
            }
            YuvAlpha::Matte(colour) => row.iter_mut().for_each(|pixel| *pixel = matte::flatten(*pixel, colour)),
        }
    }

    /// Copies a strip into the planes, at `rect`.
    fn keep(&mut self, strip: &YuvPlanarImageMut<'_, u8>, rect: Rect) {
        let (full, quarter) = plane_lengths(self.size);
        let planes = [(&strip.y_plane, 0, 1), (&strip.u_plane, full, 2), (&strip.v_plane, full + quarter, 2)];
        for (plane, start, step) in planes {
            let [x, y, width, height, stride] =
                [rect.x, rect.y, rect.width, rect.height, self.size.width].map(|pixels| pixels.div_ceil(step) as usize);
            for (y, row) in (y..y + height).zip(plane.borrow().chunks((strip.width / step) as usize)) {
                self.bytes[start + y * stride + x..][..width].copy_from_slice(&row[..width]);
            }
        }
    }
}

/// Of a plane with a sample for each pixel, and of one with a sample for every four.
fn plane_lengths(FrameSize { width, height }: FrameSize) -> (usize, usize) {
    (width as usize * height as usize, width.div_ceil(2) as usize * height.div_ceil(2) as usize)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::pixels::Patch;
    use crate::scramble::Random;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn converting_what_changed_is_the_same_as_converting_all(seed: u64, width in 1..200_u32, height in 1..22_u32) {
            let (mut random, size) = (Random::new(seed), FrameSize::new(width, height).unwrap());
            let [x, y] = [width, height].map(|side| random.below(side as usize) as u32);
            let rect = Rect { x, y, width: 1 + random.below(90) as u32, height: 1 + random.below(12) as u32 }.intersection(size.rect());
            let pixels = (0..rect.width * rect.height).map(|_| [0; 4].map(|_| random.below(256) as u8)).collect();
            let bare = Frame { size, background: Colour::hex(0xff0000), wallpaper: None, patches: Vec::new() };
            let frame = Frame { patches: vec![Patch { rect, pixels }.into()], ..bare.clone() };
            let [mut whole, mut part] = [(); 2].map(|()| Yuv::new(size, YuvAlpha::Plane));
            part.update(&bare, size.rect());
            // BT.709's red, in every pixel of every plane.
            let (full, quarter) = plane_lengths(size);
            let red = [vec![63_u8; full], vec![102; quarter], vec![240; quarter], vec![255; full]].concat();
            prop_assert!(part.bytes.iter().zip(red).all(|(byte, wanted)| byte.abs_diff(wanted) <= 1));
            part.update(&frame, rect);
            whole.update(&frame, size.rect());
            prop_assert!(whole.bytes == part.bytes);
        }
    }
}
