//! What a frame is made of. Two frames with equal scenes have equal pixels.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use crate::flat::{Drawing, GlyphAtlas};
use crate::look::{Colour, FrameSize, Rect, Style};

/// A rounded box of whole cubies: one cubie, or on a fine-grained cube a whole slab. Its axes are
/// mirrored so that the faces that can be seen are those at +x, +y and +z. Lengths are in cubies.
///
/// Mirrors `Block` in `shaders/block.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct Block {
    /// The rows of the matrix from the block's centre to view space.
    pub view_from_block: [[f32; 4]; 3],
    pub lens: [f32; 4],
    /// Its centre from the cube's, then half the cube's side.
    pub centre: [f32; 4],
    /// Half its size, then the size of a pixel.
    pub half_size: [f32; 4],
    /// The corners of the slab that it turns with, from the cube's centre; then nothing.
    pub slab: [[f32; 4]; 2],
    /// The stickers of its three faces, transparent for none, then its plastic.
    pub colours: [[u8; 4]; 4],
    pub highlight: [u8; 4],
    /// Bit `i` is set where axis `i` is mirrored.
    pub mirrored: u32,
    pub padding: [u32; 2],
}

/// A flat quad in view space.
///
/// Mirrors `Decal` in `shaders/decal.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct Decal {
    pub centre: [f32; 4],
    /// From its centre to the middle of its right and top edges.
    pub right: [f32; 4],
    pub up: [f32; 4],
    pub lens: [f32; 4],
    /// What its kind needs to know.
    pub detail: [f32; 4],
    pub colour: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DecalKind {
    /// Its detail is the left, top, right and bottom, in pixels, before which it fades out.
    Shadow,
    /// A rounded sticker with a dark rim.
    Sticker,
    /// Its detail is its cell of the glyph atlas, and the number of cells.
    Glyph,
}

/// A run of the scene's blocks or decals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Batch {
    Blocks(Range<u32>),
    Decals(DecalKind, Range<u32>),
}

/// Every sticker's colour, for blocks of more than one cubie. The faces +x, -x, +y, -y, +z and -z
/// lie under one another; across and down a face run the two axes that follow its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StickerImage {
    pub side: u32,
    pub texels: Vec<[u8; 4]>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub size: FrameSize,
    pub background: Colour,
    pub style: Style,
    /// Where blocks and decals may be drawn. It does not change as layers turn, so that whatever
    /// stands still keeps exactly its pixels.
    pub viewport: Rect,
    /// The part of the viewport that they do cover.
    pub covered: Rect,
    /// Back to front.
    pub batches: Vec<Batch>,
    pub blocks: Vec<Block>,
    pub decals: Vec<Decal>,
    pub stickers: Option<StickerImage>,
    pub glyphs: Option<Arc<GlyphAtlas>>,
    /// Text, clear of the viewport and of each other.
    pub overlays: Vec<Drawing>,
}

impl Scene {
    pub(super) fn push_blocks(&mut self, blocks: impl IntoIterator<Item = Block>) {
        let first = self.blocks.len() as u32;
        self.blocks.extend(blocks);
        let end = self.blocks.len() as u32;
        match self.batches.last_mut() {
            Some(Batch::Blocks(run)) => run.end = end,
            _ => self.batches.push(Batch::Blocks(first..end)),
        }
    }

    pub(super) fn push_decals(&mut self, kind: DecalKind, decals: impl IntoIterator<Item = Decal>) {
        let first = self.decals.len() as u32;
        self.decals.extend(decals);
        let run = first..self.decals.len() as u32;
        self.batches.extend((!run.is_empty()).then_some(Batch::Decals(kind, run)));
    }
}
