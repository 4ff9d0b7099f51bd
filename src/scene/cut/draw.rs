//! A plane-cut puzzle's shadow, hint stickers, slabs and labels, in the order in which they are drawn.

use glam::Vec3;

use super::{Cell, CutSlab, kites};
use crate::pixels::Colour;
use crate::puzzle::cut::{Mechanism, middle};
use crate::puzzle::{Puzzle, StickerId};
use crate::scene::aids::{self, LabelPlace};
use crate::scene::batches::Batches;
use crate::scene::lens::half_size;
use crate::scene::material::POLYGON_CORNER;
use crate::scene::{Kite, KiteKind, Lens};

// Lengths are in the cubies of a 3x3.
/// From the lowest face down to the floor.
const FLOOR_GAP: f32 = 0.09;
/// From where the shadow begins to fade to where it is gone, and how much of that is past the puzzle.
pub(crate) const SHADOW_WIDTH: f32 = 1.15;
const SHADOW_OVERHANG: f32 = 0.72;
/// From a sticker to its hint.
const HINT_HEIGHT: f32 = 2.2;

pub(in crate::scene) fn draw(batches: &mut Batches<'_>, mechanism: &'static Mechanism) {
    let Batches { moment, lens, .. } = *batches;
    let in_view = |points: &[Vec3]| -> Vec<Vec3> {
        points.iter().map(|&point| lens.view_from_world.transform_point3(point)).collect()
    };
    let slabs = CutSlab::back_to_front(&moment.pose, mechanism, lens.eye());

    if moment.look.has_shadow()
        && let Some(colour) = aids::shadow_colour(lens)
    {
        batches.push_kites(
            KiteKind::Shadow,
            kites::plain(&in_view(&shadow_outline(mechanism)), SHADOW_WIDTH, colour),
            false,
        );
    }
    if moment.look.hint_stickers {
        for slab in &slabs {
            let mut hints = Vec::new();
            for (place, corners, presence) in hint_cells(slab, lens) {
                let paint = moment.sticker(place);
                let highlight = paint.highlight.unwrap_or(Colour::TRANSPARENT);
                let plain = kites::plain(&in_view(&corners), POLYGON_CORNER, paint.colour.faded(presence));
                hints.extend(plain.into_iter().map(|kite| Kite { highlight, ..kite }));
            }
            batches.push_kites(KiteKind::HintSticker, hints, slab.is_turning);
        }
    }
    for slab in &slabs {
        let cells = slab.visible_cells(lens);
        batches.push_kites(KiteKind::Plastic, kites::plastic(moment, lens, slab, &cells), slab.is_turning);
        let places = cells.iter().filter_map(|cell| Some((cell.sticker?, label_place(slab, cell))));
        batches.push_labels(places, slab.is_turning);
    }
}

/// Where the shadow is gone, in world space: the face that the puzzle stands on, grown.
pub(crate) fn shadow_outline(mechanism: &Mechanism) -> Vec<Vec3> {
    let lowest = mechanism.solid.faces.iter().min_by(|a, b| a.plane.normal.y.total_cmp(&b.plane.normal.y));
    let Some(face) = lowest else { return Vec::new() };
    let base = Cell { corners: face.corners.clone(), outward: face.plane.normal, sticker: None };
    let (centre, growth) = (middle(&base.corners), 1.0 + SHADOW_OVERHANG / base.inner_radius());
    base.corners.iter().map(|&corner| centre + (corner - centre) * growth + Vec3::NEG_Y * FLOOR_GAP).collect()
}

/// The slab's hidden stickers, each with where it floats in world space and how much of it shows.
pub(crate) fn hint_cells(slab: &CutSlab, lens: &Lens) -> Vec<(StickerId, Vec<Vec3>, f32)> {
    let (eye, half) = (slab.own(lens.eye()), half_size(Puzzle::default()));
    let mut hints = Vec::new();
    for cell in slab.cells() {
        let presence = aids::hint_presence(cell.height_of(eye) / half);
        if let Some(place) = cell.sticker
            && presence > 0.0
        {
            let floating = |&corner: &Vec3| slab.world_from_slab.transform_point3(corner + cell.outward * HINT_HEIGHT);
            hints.push((place, cell.corners.iter().map(floating).collect(), presence));
        }
    }
    hints
}

pub(crate) fn label_place(slab: &CutSlab, cell: &Cell) -> LabelPlace {
    LabelPlace {
        centre: slab.world_from_slab.transform_point3(middle(&cell.corners)),
        outward: slab.world_from_slab.transform_vector3(cell.outward),
        // A square has its corners to spare, which a triangle lacks.
        scale: 1.8 * cell.inner_radius(),
    }
}
