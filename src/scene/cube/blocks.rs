//! A slab's cubies as the blocks that are drawn.

use glam::{Affine3A, Vec3};

use super::{Slab, normal};
use crate::film::Moment;
use crate::pixels::Colour;
use crate::puzzle::StickerId;
use crate::puzzle::cube::{Axis, CubeSize, Cubie, Face, Facelet};
use crate::scene::shade::{Body, Surface};
use crate::scene::{Block, BlockKind, Lens, ShadeMap, StickerImage};

/// Past this size, or under this many pixels a cubie, one block for each slab with a filtered
/// image of the stickers is both faster and free of shimmer.
const MOST_CUBIES: usize = 12;
const FEWEST_PIXELS: f32 = 14.0;

/// A slab as the eye sees it.
pub(super) struct Facing<'a> {
    moment: &'a Moment<'a>,
    lens: &'a Lens,
    slab: &'a Slab,
    /// On each axis, the side that is nearer to the eye.
    sides: [Face; 3],
    /// Those of the sides that the eye is outside of.
    visible: [bool; 3],
    mirror: Vec3,
    shade_rows: [usize; 3],
    openness: f32,
}

impl<'a> Facing<'a> {
    pub(super) fn new(moment: &'a Moment<'a>, lens: &'a Lens, slab: &'a Slab) -> Self {
        let ([low, high], eye) = (slab.bounds(), slab.own(lens.eye()));
        let offset = eye - low.midpoint(high);
        let sides =
            Axis::ALL.map(|axis| if offset[axis as usize] >= 0.0 { axis.face() } else { axis.face().opposite() });
        let visible = offset.abs().cmpgt((high - low) / 2.0).into();
        let mirror = sides.map(normal).into_iter().sum();
        Self { moment, lens, slab, sides, visible, mirror, shade_rows: [0; 3], openness: 0.0 }
    }

    /// Adds to the map what the other slabs keep from its sides. It is `bodies[own]`.
    pub(super) fn shade(&mut self, map: &mut ShadeMap, bodies: &[Body], own: usize) {
        let [low, high] = self.mirrored_bounds();
        let world_from_block = self.slab.world_from_slab * Affine3A::from_scale(self.mirror);
        let along = |axis: usize| world_from_block.transform_vector3(Vec3::AXES[axis % 3] * (high - low));
        for axis in (0..3).filter(|&axis| self.visible[axis]) {
            let corner = world_from_block.transform_point3(low) + along(axis);
            let side = Surface { corner, sides: [along(axis + 1), along(axis + 2)], outward: along(axis).normalize() };
            self.shade_rows[axis] = map.add_side(side, bodies, own, self.lens);
        }
        self.openness = self.moment.pose.openness();
    }

    fn mirrored_bounds(&self) -> [Vec3; 2] {
        let [a, b] = self.slab.bounds().map(|corner| corner * self.mirror);
        [a.min(b), a.max(b)]
    }

    pub(super) fn visible_sides(&self) -> impl Iterator<Item = Face> {
        self.sides.into_iter().filter(|side| self.visible[side.axis() as usize])
    }

    /// One block for each face of a cubie that shows.
    pub(super) fn cubies(&self) -> impl Iterator<Item = Block> {
        self.visible_sides()
            .flat_map(move |side| self.slab.cubies_towards(side).map(move |cubie| self.cubie(cubie, side)))
    }

    /// Whether the slab's rounded outline may cut into a block's face.
    pub(super) fn kind_of(&self, block: &Block) -> BlockKind {
        let ([low, high], eye) = (block.slab, self.slab.own(self.lens.eye()) * self.mirror);
        // How much of a length across each side is seen, and how much must be to keep the outline away.
        let (slant, enough) = ((eye - high) / eye.length(), 0.2 + 4.0 * self.lens.pixel_size());
        let is_clear = |axis: usize| {
            let [below, above] = [block.centre - block.half_size - low, high - block.centre - block.half_size];
            let past_crease = slant[axis] * (high - low)[block.axis];
            below[axis] * slant[block.axis] > enough && (above[axis] * slant[block.axis]).max(past_crease) > enough
        };
        if is_clear((block.axis + 1) % 3) && is_clear((block.axis + 2) % 3) {
            BlockKind::Inner
        } else {
            BlockKind::AtOutline
        }
    }

    fn cubie(&self, cubie: Cubie, shown: Face) -> Block {
        let size = self.slab.size;
        let paint = |face: Face| self.moment.sticker(cubie.facelet(face, size).id(size));
        let stickers = self.sides.map(|side| match (cubie.depth(side, size), cubie.depth(side.opposite(), size)) {
            (0, _) => paint(side).colour,
            // Coloured plastic shows it on the inside.
            (_, 0) => paint(side.opposite()).colour.faded(0.25),
            _ => Colour::TRANSPARENT,
        });
        let highlight = cubie.faces(size).next().and_then(|face| paint(face).highlight);
        self.block(shown, self.slab.centre_of(cubie), Vec3::splat(0.5), stickers, highlight)
    }

    /// One block for each side of the whole slab, whose colours come from the sticker image.
    pub(super) fn whole(&self) -> impl Iterator<Item = Block> {
        let [low, high] = self.slab.bounds();
        let has_stickers = |side: Face| self.slab.stickers(side).next().is_some();
        let stickers =
            self.sides.map(|side| if has_stickers(side) { self.moment.look.body } else { Colour::TRANSPARENT });
        self.visible_sides().map(move |side| self.block(side, low.midpoint(high), (high - low) / 2.0, stickers, None))
    }

    fn block(
        &self,
        side: Face,
        centre: Vec3,
        half_size: Vec3,
        stickers: [Colour; 3],
        highlight: Option<Colour>,
    ) -> Block {
        let slab_from_block = Affine3A::from_translation(centre) * Affine3A::from_scale(self.mirror);
        Block {
            axis: side.axis() as usize,
            view_from_block: self.lens.view_from_world * self.slab.world_from_slab * slab_from_block,
            is_mirrored: self.mirror.cmplt(Vec3::ZERO),
            centre: centre * self.mirror,
            half_size,
            slab: self.mirrored_bounds(),
            half_cube: self.slab.size.get() as f32 / 2.0,
            stickers,
            body: self.moment.look.body,
            highlight: highlight.unwrap_or(Colour::TRANSPARENT),
            shade_row: self.shade_rows[side.axis() as usize],
            openness: self.openness,
        }
    }
}

/// None where the cubies are few and large enough to be drawn one by one.
pub(in crate::scene) fn sticker_image(moment: &Moment<'_>, size: CubeSize, lens: &Lens) -> Option<StickerImage> {
    if size.get() <= MOST_CUBIES && lens.pixel_size() * FEWEST_PIXELS <= 1.0 {
        return None;
    }
    let cube = moment.pose.state.as_cube()?;
    let is_plain = moment.paint.is_plain();
    let colour_at = |place: Facelet| {
        if is_plain {
            return moment.paint.scheme.colours()[cube.colour(place) as usize];
        }
        moment.paint.sticker(StickerId::new(cube.home_index(place))).solid()
    };
    let mut texels = Vec::with_capacity(6 * size.stickers_a_face());
    for face in Axis::ALL.into_iter().flat_map(|axis| [axis.face(), axis.face().opposite()]) {
        let axis = face.axis() as usize;
        let mut cubie = Cubie([0; 3]);
        for down in 0..size.get() {
            for across in 0..size.get() {
                (cubie.0[(axis + 1) % 3], cubie.0[(axis + 2) % 3]) = (across, down);
                texels.push(colour_at(cubie.facelet(face, size)).rgba());
            }
        }
    }
    Some(StickerImage { side: size.get() as u32, texels })
}
