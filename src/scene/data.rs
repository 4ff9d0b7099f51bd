//! What a frame is made of. Two frames with equal scenes have equal pixels.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

use crate::look::Style;
use crate::pixels::{Colour, FrameSize, Rect};
use crate::vector::{Drawing, GlyphAtlas};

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
    /// Its centre, then the fraction of its side that is drawn.
    pub centre: [f32; 4],
    /// From its centre to the middle of its right and top edges, each followed by how far that way
    /// the middle of what is drawn lies.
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
    /// A rounded sticker. Its detail is the highlight that takes the place of its dark rim.
    Sticker,
    /// Its detail is its cell of the glyph atlas, and the number of cells.
    Glyph,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Instances {
    Blocks(Vec<Block>),
    Decals(DecalKind, Vec<Decal>),
}

/// Instances of one kind that may be drawn in any order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Batch {
    pub instances: Instances,
    /// The part of the viewport that they cover.
    pub covered: Rect,
    /// It is part of a turn that the rest of the scene stands still for.
    pub is_turning: bool,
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
    /// Back to front.
    pub batches: Vec<Batch>,
    pub stickers: Option<StickerImage>,
    pub glyphs: Option<Arc<GlyphAtlas>>,
    /// Text, clear of the viewport and of each other.
    pub overlays: Vec<Drawing>,
}

impl Block {
    /// In view space.
    pub(super) fn corners(&self) -> [Vec3; 8] {
        std::array::from_fn(|bits| {
            let corner = Vec4::from(std::array::from_fn(|axis| match axis {
                3 => 1.0,
                _ => (self.half_size[axis] + self.half_size[3]) * if bits >> axis & 1 == 1 { 1.0 } else { -1.0 },
            }));
            self.view_from_block.map(|row| Vec4::from(row).dot(corner)).into()
        })
    }
}

impl Decal {
    /// Those of the part that is drawn, in view space.
    pub(super) fn corners(&self) -> [Vec3; 4] {
        let [centre, right, up] = [self.centre, self.right, self.up].map(Vec4::from);
        let corner = |(x, y): (f32, f32)| centre + right * (right.w + x * centre.w) + up * (up.w + y * centre.w);
        [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|sides| corner(sides).truncate())
    }

    /// The same decal as a grid of parts, so that those that are hidden can be left out.
    pub(super) fn tiles(self) -> impl Iterator<Item = Self> {
        // A power of two, so that neighbours work out exactly the same corners.
        const SIDE: u8 = 8;
        (0..SIDE * SIDE).map(move |index| {
            let middle = |place: u8| f32::from(2 * place + 1) / f32::from(SIDE) - 1.0;
            let mut tile = self;
            (tile.centre[3], tile.right[3], tile.up[3]) =
                (1.0 / f32::from(SIDE), middle(index % SIDE), middle(index / SIDE));
            tile
        })
    }
}

impl Batch {
    pub fn covered_by(batches: &[Self]) -> Rect {
        batches.iter().fold(Rect::default(), |covered, batch| covered.union(batch.covered))
    }
}

impl Scene {
    /// The batches behind the turn, those of the turn, and those in front of it; or nothing where
    /// no batch is turning.
    pub fn around_turn(&self) -> Option<[&[Batch]; 3]> {
        let first = self.batches.iter().position(|batch| batch.is_turning)?;
        let last = self.batches.iter().rposition(|batch| batch.is_turning)?;
        Some([&self.batches[..first], &self.batches[first..=last], &self.batches[last + 1..]])
    }
}
