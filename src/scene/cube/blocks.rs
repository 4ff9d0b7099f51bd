//! A slab's cubies as the blocks that are drawn.

use glam::{Affine3A, Vec3};

use super::{Slab, normal};
use crate::film::Moment;
use crate::pixels::Colour;
use crate::puzzle::StickerId;
use crate::puzzle::cube::{Axis, CubeSize, Cubie, Face, Facelet};
use crate::scene::{Block, Lens, StickerImage};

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
}

impl<'a> Facing<'a> {
    pub(super) fn new(moment: &'a Moment<'a>, lens: &'a Lens, slab: &'a Slab) -> Self {
        let ([low, high], eye) = (slab.bounds(), slab.own(lens.eye()));
        let offset = eye - low.midpoint(high);
        let sides =
            Axis::ALL.map(|axis| if offset[axis as usize] >= 0.0 { axis.face() } else { axis.face().opposite() });
        let visible = offset.abs().cmpgt((high - low) / 2.0).into();
        Self { moment, lens, slab, sides, visible, mirror: sides.map(normal).into_iter().sum() }
    }

    pub(super) fn visible_sides(&self) -> impl Iterator<Item = Face> {
        self.sides.into_iter().filter(|side| self.visible[side.axis() as usize])
    }

    /// One block for each cubie that shows.
    pub(super) fn cubies(&self) -> impl Iterator<Item = Block> {
        let shown_by = |cubie: &Cubie| {
            self.visible_sides().find(|&side| cubie.0[side.axis() as usize] == self.slab.outer_layer(side))
        };
        let cubies = self
            .visible_sides()
            .flat_map(move |side| self.slab.cubies_towards(side).filter(move |cubie| shown_by(cubie) == Some(side)));
        cubies.map(|cubie| self.cubie(cubie))
    }

    fn cubie(&self, cubie: Cubie) -> Block {
        let size = self.slab.size;
        let paint = |face: Face| self.moment.sticker(cubie.facelet(face, size).id(size));
        let stickers =
            self.sides.map(|side| if cubie.depth(side, size) == 0 { paint(side).colour } else { Colour::TRANSPARENT });
        let highlight = cubie.faces(size).next().and_then(|face| paint(face).highlight);
        self.block(self.slab.centre_of(cubie), Vec3::splat(0.5), stickers, highlight)
    }

    /// One block for the whole slab, whose colours come from the sticker image.
    pub(super) fn whole(&self) -> Block {
        let [low, high] = self.slab.bounds();
        let has_stickers = |side: Face| self.slab.stickers(side).next().is_some();
        let stickers =
            self.sides.map(|side| if has_stickers(side) { self.moment.look.body } else { Colour::TRANSPARENT });
        self.block(low.midpoint(high), (high - low) / 2.0, stickers, None)
    }

    fn block(&self, centre: Vec3, half_size: Vec3, stickers: [Colour; 3], highlight: Option<Colour>) -> Block {
        let slab_from_block = Affine3A::from_translation(centre) * Affine3A::from_scale(self.mirror);
        let [a, b] = self.slab.bounds().map(|corner| corner * self.mirror);
        Block {
            view_from_block: self.lens.view_from_world * self.slab.world_from_slab * slab_from_block,
            is_mirrored: self.mirror.cmplt(Vec3::ZERO),
            centre: centre * self.mirror,
            half_size,
            slab: [a.min(b), a.max(b)],
            half_cube: self.slab.size.get() as f32 / 2.0,
            stickers,
            body: self.moment.look.body,
            highlight: highlight.unwrap_or(Colour::TRANSPARENT),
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
