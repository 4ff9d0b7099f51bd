//! A puzzle's shadow, hint stickers, slabs and labels, in the order in which they are drawn.

use glam::Vec3;

use super::{Cell, CutSlab, kites, layers, wedges};
use crate::pixels::Colour;
use crate::puzzle::cut::middle;
use crate::puzzle::square1::{HEIGHTS, towards_boundary};
use crate::puzzle::{Puzzle, State, StickerId};
use crate::scene::aids::{self, LabelPlace};
use crate::scene::batches::Batches;
use crate::scene::lens::half_size;
use crate::scene::material::POLYGON_CORNER;
use crate::scene::shade::{self, Body};
use crate::scene::{DecalKind, Kite, KiteKind, Lens};
use crate::timeline::Pose;

// Lengths are in the cubies of a 3x3.
/// From the lowest face down to the floor.
const FLOOR_GAP: f32 = 0.09;
/// From where the shadow begins to fade to where it is gone, and how much of that is past the puzzle.
pub(crate) const SHADOW_WIDTH: f32 = 1.15;
const SHADOW_OVERHANG: f32 = 0.72;
/// From a sticker to its hint, and from the centre to the farthest hint that the picture has room for.
const HINT_HEIGHT: f32 = 2.2;
const HINT_REACH: f32 = 4.05;

/// Farthest from `eye` first. A cube and a Clock have none.
pub(crate) fn slabs(pose: &Pose, eye: Vec3) -> Vec<CutSlab> {
    match &pose.state {
        State::Cut(state) => layers::slabs(state.puzzle().mechanism(), pose, eye),
        State::Square1(state) => wedges::slabs(state, pose, eye),
        State::Cube(_) | State::Clock(_) => Vec::new(),
    }
}

pub(in crate::scene) fn draw(batches: &mut Batches<'_>) {
    let Batches { moment, lens, .. } = *batches;
    let in_view = |points: &[Vec3]| -> Vec<Vec3> {
        points.iter().map(|&point| lens.view_from_world.transform_point3(point)).collect()
    };
    let slabs = slabs(&moment.pose, lens.eye());

    let bodies: Vec<Body> =
        if batches.shade.is_some() { slabs.iter().map(CutSlab::body).collect() } else { Vec::new() };

    if let (Some(map), true) = (&mut batches.shade, moment.look.has_shadow()) {
        let depth = -shadow_outline(moment.puzzle())[0].y - FLOOR_GAP;
        let floor = shade::floor(map, &bodies, lens, depth, half_size(moment.puzzle()));
        batches.push_decals(DecalKind::Floor, floor.into_iter().collect(), false);
    } else if moment.look.has_shadow()
        && let Some(colour) = aids::shadow_colour(lens)
    {
        batches.push_kites(
            KiteKind::Shadow,
            kites::plain(&in_view(&shadow_outline(moment.puzzle())), SHADOW_WIDTH, colour),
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
    for (index, slab) in slabs.iter().enumerate() {
        let cells = slab.visible_cells(lens);
        let mut plastic = kites::plastic(moment, lens, slab, &cells);
        if let Some(map) = &mut batches.shade {
            kites::shade(&mut plastic, &cells, slab, map, &bodies, index, lens);
        }
        batches.push_kites(KiteKind::Plastic, plastic, slab.is_turning);
        let places = cells.iter().filter_map(|cell| Some((cell.sticker?, label_place(slab, cell))));
        batches.push_labels(places, slab.is_turning);
    }
}

/// Where the shadow is gone, in world space: the face that the puzzle stands on, grown.
pub(crate) fn shadow_outline(puzzle: Puzzle) -> Vec<Vec3> {
    let corners = match puzzle {
        Puzzle::Cut(puzzle) => {
            let faces = puzzle.mechanism().solid.faces.iter();
            faces
                .min_by(|a, b| a.plane.normal.y.total_cmp(&b.plane.normal.y))
                .map(|it| it.corners.clone())
                .unwrap_or_default()
        }
        // A Square-1 has many shapes, and a round shadow suits them all.
        _ => (0..12).map(|slot| (1.1 * towards_boundary(slot)).with_y(HEIGHTS[0])).collect(),
    };
    let base = Cell::bare(corners, Vec3::NEG_Y);
    let (centre, growth) = (middle(&base.corners), 1.0 + SHADOW_OVERHANG / base.inner_radius());
    base.corners.iter().map(|&corner| centre + (corner - centre) * growth + Vec3::NEG_Y * FLOOR_GAP).collect()
}

/// The slab's hidden stickers, each with where it floats in world space and how much of it shows.
pub(crate) fn hint_cells(slab: &CutSlab, lens: &Lens) -> Vec<(StickerId, Vec<Vec3>, f32)> {
    let (eye, half) = (slab.own(lens.eye()), half_size(Puzzle::default()));
    let mut hints = Vec::new();
    for cell in &slab.cells {
        let presence = aids::hint_presence(cell.height_of(eye) / half);
        if let Some(place) = cell.sticker
            && presence > 0.0
        {
            let distance = -cell.height_of(Vec3::ZERO);
            let height =
                HINT_HEIGHT.min((HINT_REACH.powi(2) - 3.0 * half * half + distance * distance).sqrt() - distance);
            let floating = |&corner: &Vec3| slab.world_from_slab.transform_point3(corner + cell.outward * height);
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
