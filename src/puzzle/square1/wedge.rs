//! Where each piece is in space. Lengths are in the cubies of a 3x3, which is as large.

use glam::Vec3;

use super::pieces::{ANATOMY, LEFT_HALF, RIGHT_HALF, is_corner};
use super::state::Square1State;
use crate::puzzle::{StickerId, UnitVector};

/// Where the bottom, the middle and the top begin, and where the top ends.
pub(crate) const HEIGHTS: [f32; 4] = [-1.5, -0.38, 0.38, 1.5];
/// The azimuth of the front end of the cut, and that of a slot, in degrees.
const CUT: f32 = -15.0;
const SLOT: f32 = 30.0;
/// From the axis to where two pieces meet, and to the tip of a corner.
const JOINT_RADIUS: f32 = 1.552_914_3;
const TIP_RADIUS: f32 = 2.121_320_4;

/// A piece as it stands. Here slots run anticlockwise as seen from above, in every layer, so that
/// the first six are the right half.
#[derive(Clone, Debug)]
pub(crate) struct Wedge {
    /// 0 for the bottom.
    pub layer: usize,
    pub first_slot: usize,
    pub width: usize,
    /// The level corners of its outside, anticlockwise.
    pub rim: Vec<Vec3>,
    /// The sticker between each of those and the next.
    pub sides: Vec<StickerId>,
    /// That on the top or the bottom.
    pub cap: Option<StickerId>,
}

/// It points to the right half.
pub(crate) fn slice_normal() -> Vec3 {
    UnitVector(0.0, CUT + 90.0).vector()
}

/// Where the side of a slot ends.
pub(crate) fn towards_boundary(slot: usize) -> Vec3 {
    UnitVector(0.0, CUT + SLOT * (slot % 12) as f32).vector() * JOINT_RADIUS
}

impl Wedge {
    /// `tips` says after how many of its slots each of its outer corners stands.
    fn new(layer: usize, first_slot: usize, width: usize, tips: &[usize], sides: Vec<StickerId>) -> Self {
        let tip = |after: &usize| towards_boundary(first_slot + after) * TIP_RADIUS / JOINT_RADIUS;
        let mut rim = vec![towards_boundary(first_slot)];
        rim.extend(tips.iter().map(tip).chain([towards_boundary(first_slot + width)]));
        Self { layer, first_slot: first_slot % 12, width, rim, sides, cap: None }
    }

    /// Only where no piece lies across the cut does each belong to one half.
    pub(crate) fn is_on_right(&self) -> bool {
        self.first_slot < 6
    }

    pub(crate) fn stickers(&self) -> impl Iterator<Item = StickerId> {
        self.cap.into_iter().chain(self.sides.iter().copied())
    }
}

impl Square1State {
    /// The pieces of one layer, by their first slots.
    pub(crate) fn wedges(&self, layer: usize) -> Vec<Wedge> {
        let stickers_of = |piece: u8| ANATOMY.pieces[usize::from(piece)].stickers.clone();
        if layer == 1 {
            let (mut right, tips) = (stickers_of(RIGHT_HALF), if self.is_flipped { [1, 4] } else { [2, 5] });
            if self.is_flipped {
                right.reverse();
            }
            return vec![Wedge::new(1, 0, 6, &tips, right), Wedge::new(1, 6, 6, &[2, 5], stickers_of(LEFT_HALF))];
        }
        // The top's own order is the other way round.
        let is_top = layer == 2;
        let mut slots = self.layers[usize::from(!is_top)];
        if is_top {
            slots.reverse();
        }
        let wedge = |slot: usize| {
            let (mut sides, tips) = (stickers_of(slots[slot]), if is_corner(slots[slot]) { &[1][..] } else { &[] });
            let cap = sides.remove(0);
            if is_top {
                sides.reverse();
            }
            Wedge { cap: Some(cap), ..Wedge::new(layer, slot, 1 + tips.len(), tips, sides) }
        };
        (0..12).filter(|&slot| slots[slot] != slots[(slot + 11) % 12]).map(wedge).collect()
    }

    /// The piece that has this sticker.
    pub(crate) fn wedge_with(&self, sticker: StickerId) -> Option<Wedge> {
        (0..3).flat_map(|layer| self.wedges(layer)).find(|wedge| wedge.stickers().any(|own| own == sticker))
    }
}
