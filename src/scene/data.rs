//! What a frame is made of. Two frames with equal scenes have equal pixels.

use std::sync::Arc;

use glam::{Affine3A, BVec3, Vec2, Vec3};

use super::{Lens, ShadeMap};
use crate::look::Style;
use crate::pixels::{Colour, FrameSize, Patch, Rect};
use crate::vector::{Drawing, GlyphAtlas};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub size: FrameSize,
    pub background: Colour,
    /// The background picture.
    pub wallpaper: Option<Arc<Patch>>,
    /// Clear of each other.
    pub views: Vec<View>,
    /// For motion blur: the same views at several instants, whose mean is recorded in their place.
    pub exposure: Vec<Vec<View>>,
    /// What is drawn flat, over the views and under the text: arrows, or a Clock.
    pub flat: Vec<Drawing>,
    /// Text and the logo, each clear of the others.
    pub overlays: Vec<Drawing>,
}

/// A puzzle in its own part of the picture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    /// It does not change as layers turn, so that whatever stands still keeps exactly its pixels.
    pub viewport: Rect,
    pub style: Style,
    /// Back to front.
    pub batches: Vec<Batch>,
    pub stickers: Option<StickerImage>,
    pub glyphs: Option<Arc<GlyphAtlas>>,
    /// Only the studio finish has one.
    pub shade: Option<ShadeMap>,
}

/// Instances of one kind that may be drawn in any order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Batch {
    pub instances: Instances,
    pub lens: Lens,
    /// The part of the viewport that they cover.
    pub covered: Rect,
    /// It is part of a turn that the rest of the view stands still for.
    pub is_turning: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Instances {
    Blocks(BlockKind, Vec<Block>),
    Kites(KiteKind, Vec<Kite>),
    Decals(DecalKind, Vec<Decal>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BlockKind {
    /// Faces that the outline of their slab does not reach, so that they hide all that is behind them.
    Inner,
    AtOutline,
}

/// One face of a rounded box: a cubie, or on a fine-grained cube a whole slab. Lengths are in cubies.
///
/// At most three faces of a box can be seen. Its axes are mirrored so that those are always the
/// faces at +x, +y and +z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Block {
    /// Which of the three it is.
    pub axis: usize,
    pub view_from_block: Affine3A,
    pub is_mirrored: BVec3,
    /// From the centre of the cube, on the mirrored axes, as the slab is too.
    pub centre: Vec3,
    pub half_size: Vec3,
    /// The least and the greatest corner of the slab that it turns with.
    pub slab: [Vec3; 2],
    pub half_cube: f32,
    /// Those of its three faces; transparent for none, and faint for one on the opposite face.
    pub stickers: [Colour; 3],
    pub body: Colour,
    pub highlight: Colour,
    /// Where the tile of the slab's side begins in the shade map.
    pub shade_row: usize,
    /// How far the cuts between slabs have come open.
    pub openness: f32,
}

/// The part of a flat, convex polygon that is nearest to one of its corners. Only two sides matter
/// there, so one shader can round a polygon with any number of them. Points are in view space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kite {
    pub corner: Vec3,
    pub sides: [KiteSide; 2],
    /// Of the whole polygon.
    pub middle: Vec3,
    pub corner_radius: f32,
    /// Transparent for a face that a turn lays open.
    pub colour: Colour,
    pub body: Colour,
    pub highlight: Colour,
    /// Where the corner lies between two pieces on an edge of the puzzle: the direction of that edge.
    pub joint: Option<Vec3>,
    /// The nearest sides of the slab's outline, in pixels, before it is grown by `outline_radius`.
    pub outline: [[Vec2; 2]; 4],
    pub outline_radius: f32,
    /// The plastic around its sticker.
    pub border: f32,
    /// How far from the middle to its sides it has one colour, from 0 to 1.
    pub flat: f32,
    /// The texel of the shade map at each of its `corners`.
    pub shade: [Vec2; 4],
}

/// One of the two sides that meet at a kite's corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KiteSide {
    pub middle: Vec3,
    /// Where it is on an edge of the puzzle, the angle between the two faces' normals; else it
    /// drops into a groove.
    pub bend: Option<f32>,
    /// The sticker round that edge, if it can be seen; else transparent. Inside the puzzle, the nearest sticker.
    pub beyond: Colour,
    /// How far a turn has laid its groove open.
    pub openness: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum KiteKind {
    Plastic,
    HintSticker,
    Shadow,
}

/// A flat rectangle in view space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decal {
    pub centre: Vec3,
    /// From its centre to the middle of its right and top edges.
    pub right: Vec3,
    pub up: Vec3,
    /// The square that is drawn, where the whole runs from -1 to 1.
    pub part_centre: Vec2,
    pub part_radius: f32,
    pub colour: Colour,
    /// What takes the place of a hint sticker's dark rim.
    pub highlight: Colour,
    /// A glyph's cell of the atlas, or the floor's first row in the shade map.
    pub cell: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DecalKind {
    Shadow,
    RoundShadow,
    /// The shadow in the shade map.
    Floor,
    HintSticker,
    Glyph,
}

/// Every sticker's colour, for blocks of more than one cubie. The faces +x, -x, +y, -y, +z and -z
/// lie under one another; across and down a face run the two axes that follow its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StickerImage {
    pub side: u32,
    pub texels: Vec<[u8; 4]>,
}

impl Block {
    /// Those of its face in view space, with `margin` all round.
    pub(super) fn corners(&self, margin: f32) -> [Vec3; 8] {
        let mut low = -self.half_size;
        low[self.axis] *= -1.0;
        box_corners([low - margin, self.half_size + margin]).map(|corner| self.view_from_block.transform_point3(corner))
    }
}

/// The eight corners of the box between a least and a greatest one.
pub(crate) fn box_corners(bounds: [Vec3; 2]) -> [Vec3; 8] {
    std::array::from_fn(|bits| Vec3::from([0, 1, 2].map(|axis| bounds[bits >> axis & 1][axis])))
}

impl Kite {
    pub(super) fn corners(&self) -> [Vec3; 4] {
        [self.corner, self.sides[0].middle, self.middle, self.sides[1].middle]
    }
}

impl Decal {
    /// All of the rectangle, from `[centre, right, up]` in the space that `view_from_own` leaves.
    pub(super) fn new(view_from_own: Affine3A, [centre, right, up]: [Vec3; 3], colour: Colour) -> Self {
        Self {
            centre: view_from_own.transform_point3(centre),
            right: view_from_own.transform_vector3(right),
            up: view_from_own.transform_vector3(up),
            part_centre: Vec2::ZERO,
            part_radius: 1.0,
            colour,
            highlight: Colour::TRANSPARENT,
            cell: 0,
        }
    }

    /// Those of the part that is drawn.
    pub(super) fn corners(&self) -> [Vec3; 4] {
        [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]].map(|corner| {
            let point = self.part_centre + Vec2::from(corner) * self.part_radius;
            self.centre + self.right * point.x + self.up * point.y
        })
    }

    /// The same decal as a grid of parts, so that those that are hidden can be left out.
    pub(super) fn tiles(self) -> impl Iterator<Item = Self> {
        // A power of two, so that neighbours work out exactly the same corners.
        const SIDE: u16 = 16;
        let middle = |place: u16| f32::from(2 * place + 1) / f32::from(SIDE) - 1.0;
        (0..SIDE * SIDE).map(move |index| Self {
            part_centre: Vec2::new(middle(index % SIDE), middle(index / SIDE)),
            part_radius: 1.0 / f32::from(SIDE),
            ..self
        })
    }
}

impl Batch {
    pub(crate) fn covered_by(batches: &[Self]) -> Rect {
        batches.iter().fold(Rect::default(), |covered, batch| covered.union(batch.covered))
    }
}

impl View {
    /// The batches behind the turn, those of the turn, and those in front of it; or nothing where
    /// no batch is turning.
    pub(crate) fn around_turn(&self) -> Option<[&[Batch]; 3]> {
        let first = self.batches.iter().position(|batch| batch.is_turning)?;
        let last = self.batches.iter().rposition(|batch| batch.is_turning)?;
        Some([&self.batches[..first], &self.batches[first..=last], &self.batches[last + 1..]])
    }
}
