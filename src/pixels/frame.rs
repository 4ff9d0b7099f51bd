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
        self.read_layers(&self.patches, x, y, pixels);
    }

    /// As many pixels as there is `room` for. They are copied there only if no single patch has them all.
    pub(crate) fn row<'a>(&'a self, x: u32, y: u32, room: &'a mut [[u8; 4]]) -> &'a [[u8; 4]] {
        let wanted = Rect { x, y, width: room.len() as u32, height: 1 };
        let top = self.patches.iter().rfind(|patch| !patch.rect.intersection(wanted).is_empty());
        if let Some(patch) = top.filter(|patch| patch.rect.intersection(wanted) == wanted)
            && let Some(row) = patch.row(y)
        {
            return &row[(x - patch.rect.x) as usize..][..room.len()];
        }
        self.read_row(x, y, room);
        room
    }

    /// Takes what the top patch there has, and only the rest from under it, so that nothing is copied twice.
    fn read_layers(&self, patches: &[Arc<Patch>], x: u32, y: u32, pixels: &mut [[u8; 4]]) {
        let wanted = Rect { x, y, width: pixels.len() as u32, height: 1 };
        let Some(top) = patches.iter().rposition(|patch| !patch.rect.intersection(wanted).is_empty()) else {
            return match self.wallpaper.as_ref().and_then(|wallpaper| wallpaper.row(y)) {
                Some(row) => pixels.copy_from_slice(&row[x as usize..wanted.right() as usize]),
                None => pixels.fill(self.background.rgba()),
            };
        };
        let (patch, shared) = (&patches[top], patches[top].rect.intersection(wanted));
        let (left, rest) = pixels.split_at_mut((shared.x - x) as usize);
        let (covered, right) = rest.split_at_mut(shared.width as usize);
        if let Some(row) = patch.row(y) {
            covered.copy_from_slice(&row[(shared.x - patch.rect.x) as usize..][..covered.len()]);
        }
        self.read_layers(&patches[..top], x, y, left);
        self.read_layers(&patches[..top], shared.right(), y, right);
    }

    pub(crate) fn to_image(&self) -> RgbaImage {
        let mut image = RgbaImage::new(self.size.width, self.size.height);
        for (y, row) in (0..).zip(image.as_chunks_mut().0.chunks_mut(self.size.width as usize)) {
            self.read_row(0, y, row);
        }
        image
    }
}
