//! Polygons as the kites that are drawn.

use glam::{Vec2, Vec3};

use super::{Cell, CutSlab};
use crate::film::Moment;
use crate::look::StickerPaint;
use crate::pixels::Colour;
use crate::puzzle::cut::middle;
use crate::scene::material::POLYGON_CORNER;
use crate::scene::{Kite, KiteSide, Lens};
use crate::vector::sides_of;

/// A kite for each corner of a polygon in view space, with grooves all round and no outline.
pub(super) fn plain(corners: &[Vec3], corner_radius: f32, colour: Colour) -> Vec<Kite> {
    let (count, centre) = (corners.len(), middle(corners));
    let kite = |index: usize| {
        let side = |other: usize| KiteSide {
            middle: (corners[index] + corners[other % count]) / 2.0,
            bend: None,
            beyond: Colour::TRANSPARENT,
        };
        Kite {
            corner: corners[index],
            sides: [side(index + 1), side(index + count - 1)],
            middle: centre,
            corner_radius,
            colour,
            body: Colour::TRANSPARENT,
            highlight: Colour::TRANSPARENT,
            joint: None,
            outline: [[Vec2::ZERO, Vec2::X]; 4],
            outline_radius: 0.0,
        }
    };
    (0..count).map(kite).collect()
}

/// The visible cells of a slab, with their stickers.
pub(super) fn plastic(moment: &Moment<'_>, lens: &Lens, slab: &CutSlab, cells: &[&Cell]) -> Vec<Kite> {
    let (outline, outline_radius) = slab.outline(lens);
    let view_from_slab = lens.view_from_world * slab.world_from_slab;
    let mut all = Vec::new();
    for cell in cells {
        let corners: Vec<Vec3> = cell.corners.iter().map(|&corner| slab.in_view(corner, lens)).collect();
        let paint = cell.sticker.map_or(StickerPaint::plain(Colour::TRANSPARENT), |place| moment.sticker(place));
        for (index, mut kite) in plain(&corners, POLYGON_CORNER, paint.colour).into_iter().enumerate() {
            let sides = [index, (index + corners.len() - 1) % corners.len()];
            for (side, own) in sides.into_iter().zip(&mut kite.sides) {
                let Some(&Some(beyond)) = cell.beyond.get(side) else { continue };
                let neighbour = slab.cells.iter().find(|other| other.sticker == Some(beyond));
                own.bend = neighbour.map(|other| other.outward.angle_between(cell.outward));
                if cells.iter().any(|other| other.sticker == Some(beyond)) {
                    own.beyond = moment.sticker(beyond).colour;
                }
            }
            // A notch at a cut would open a hole between two slabs.
            let corner = cell.corners[index];
            let joint = if slab.across_cut(corner).is_some() {
                None
            } else {
                slab.solid.and_then(|it| it.edge_through(corner))
            };
            all.push(Kite {
                body: moment.look.body,
                highlight: paint.highlight.unwrap_or(Colour::TRANSPARENT),
                joint: joint.map(|direction| view_from_slab.transform_vector3(direction)),
                outline: nearest_sides(&outline, kite.corners().map(|corner| lens.project(corner))),
                outline_radius,
                ..kite
            });
        }
    }
    all
}

/// The four sides of `outline` that the corners reach farthest past. No others can cut into the kite.
fn nearest_sides(outline: &[Vec2], corners: [Vec2; 4]) -> [[Vec2; 2]; 4] {
    let reach = |[from, to]: [Vec2; 2]| {
        let outward = -(to - from).perp().normalize_or_zero();
        corners.iter().map(|&corner| outward.dot(corner - from)).fold(f32::MIN, f32::max)
    };
    let mut sides: Vec<(f32, [Vec2; 2])> = sides_of(outline).map(|side| (reach(side), side)).collect();
    sides.sort_by(|a, b| b.0.total_cmp(&a.0));
    // A slab of a pixel or two has no outline left, and is not drawn.
    let first = sides.first().map_or([Vec2::splat(1e6), Vec2::new(2e6, 1e6)], |&(_, side)| side);
    std::array::from_fn(|index| sides.get(index).map_or(first, |&(_, side)| side))
}
