//! A rectangle of finished pixels.

use crate::pixels::{Colour, Rect};

/// RGBA with straight alpha, row by row without padding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub rect: Rect,
    pub pixels: Vec<[u8; 4]>,
}

impl Patch {
    /// From pixels that were blended over `background`, which leaves their colours multiplied by
    /// their alpha. Bare background comes out exact, so that the patch's edge does not show.
    pub(crate) fn from_premultiplied(rect: Rect, mut pixels: Vec<[u8; 4]>, background: Colour) -> Self {
        let bare = background.premultiplied();
        if !background.is_opaque() {
            for pixel in pixels.iter_mut().filter(|pixel| pixel[3] != 255) {
                let alpha = u32::from(pixel[3]);
                let straight = |channel: u8| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8;
                *pixel = match *pixel {
                    blended if blended == bare || alpha == 0 => background.rgba(),
                    [r, g, b, a] => [straight(r), straight(g), straight(b), a],
                };
            }
        }
        Self { rect, pixels }
    }

    /// The pixels of a part of it, with their colours multiplied by their alpha.
    pub(crate) fn premultiplied(&self, part: Rect) -> Vec<[u8; 4]> {
        let Rect { x, width, .. } = part.within(self.rect);
        let mut pixels = Vec::with_capacity(part.width as usize * part.height as usize);
        for row in (part.y..part.bottom()).filter_map(|y| self.row(y)) {
            pixels.extend_from_slice(&row[x as usize..(x + width) as usize]);
        }
        for pixel in pixels.iter_mut().filter(|pixel| pixel[3] != 255) {
            *pixel = Colour::from_rgba(*pixel).premultiplied();
        }
        pixels
    }

    /// The pixels of the picture's row `y`, if the patch reaches it.
    pub(crate) fn row(&self, y: u32) -> Option<&[[u8; 4]]> {
        let width = self.rect.width as usize;
        let start = y.checked_sub(self.rect.y)? as usize * width;
        self.pixels.get(start..start + width).filter(|row| !row.is_empty())
    }
}
