//! A finished frame: a background with patches on it.

use std::sync::Arc;

use image::RgbaImage;

use super::Patch;
use crate::pixels::{Colour, FrameSize, Rect};

/// Most of a frame is background, so only the rest is drawn, read back and searched for changes.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub size: FrameSize,
    pub background: Colour,
    /// The background picture. It covers the whole frame, in place of the colour.
    pub wallpaper: Option<Arc<Patch>>,
    /// Each replaces what is under it. Frames in a row share those that did not change.
    pub patches: Vec<Arc<Patch>>,
}

impl Frame {
    /// Fills `pixels` with those of row `y`, from column `x` on.
    pub(crate) fn read_row(&self, x: u32, y: u32, pixels: &mut [[u8; 4]]) {
        match self.wallpaper.as_ref().and_then(|wallpaper| wallpaper.row(y)) {
            Some(row) => pixels.copy_from_slice(&row[x as usize..x as usize + pixels.len()]),
            None => pixels.fill(self.background.rgba()),
        }
        for patch in &self.patches {
            let shared = patch.rect.intersection(Rect { x, y, width: pixels.len() as u32, height: 1 });
            if !shared.is_empty()
                && let Some(row) = patch.row(y)
            {
                let (from, to, width) =
                    ((shared.x - patch.rect.x) as usize, (shared.x - x) as usize, shared.width as usize);
                pixels[to..to + width].copy_from_slice(&row[from..from + width]);
            }
        }
    }

    pub(crate) fn to_image(&self) -> RgbaImage {
        let mut image = RgbaImage::new(self.size.width, self.size.height);
        for (y, row) in (0..).zip(image.as_chunks_mut().0.chunks_mut(self.size.width as usize)) {
            self.read_row(0, y, row);
        }
        image
    }
}
