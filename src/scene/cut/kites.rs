//! Polygons as the kites that are drawn.

use glam::{Vec2, Vec3};

use super::{Cell, CutSlab};
use crate::film::Moment;
use crate::look::{StickerPaint, Style};
use crate::pixels::Colour;
use crate::puzzle::cut::middle;
use crate::scene::material::{self, POLYGON_CORNER, STICKER_BORDER};
use crate::scene::shade::{Body, Surface};
use crate::scene::{Kite, KiteSide, Lens, ShadeMap};
use crate::vector::sides_of;

/// A kite for each corner of a polygon in view space, with grooves all round and no outline.
pub(super) fn plain(corners: &[Vec3], corner_radius: f32, colour: Colour) -> Vec<Kite> {
    let (count, centre) = (corners.len(), middle(corners));
    let kite = |index: usize| {
        let side = |other: usize| KiteSide {
            middle: (corners[index] + corners[other % count]) / 2.0,
            bend: None,
            beyond: Colour::TRANSPARENT,
            openness: 0.0,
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
            border: 0.0,
            flat: 0.0,
            shade: [Vec2::ZERO; 4],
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
        let border = material::border(STICKER_BORDER, paint.highlight, cell.inner_radius());
        let has_two_colours = cell.sticker.is_none() && moment.look.style == Style::Stickerless;
        let outward = view_from_slab.transform_vector3(cell.outward);
        let flat = if has_two_colours {
            0.0
        } else {
            clear_of_rim(cell, border, slanted_pixel(&corners, outward, lens)).min(within(&outline, &corners, lens))
        };
        for (index, mut kite) in plain(&corners, POLYGON_CORNER, paint.colour).into_iter().enumerate() {
            let sides = [index, (index + corners.len() - 1) % corners.len()];
            for (side, own) in sides.into_iter().zip(&mut kite.sides) {
                describe_side(own, moment, slab, cells, cell, side);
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
                border,
                flat,
                ..kite
            });
        }
    }
    all
}

/// The most of a polygon in view space that one pixel covers, along it.
fn slanted_pixel(corners: &[Vec3], outward: Vec3, lens: &Lens) -> f32 {
    let facing = corners.iter().map(|corner| -corner.normalize().dot(outward)).fold(1.0, f32::min);
    lens.pixel_size() / facing.max(1e-4)
}

/// How far from its middle to its sides a cell is clear of its sticker's smoothed and rounded edge.
fn clear_of_rim(cell: &Cell, border: f32, pixel: f32) -> f32 {
    let directions: Vec<Vec3> = (0..=cell.corners.len())
        .map(|index| [index, index + 1].map(|corner| cell.corners[corner % cell.corners.len()]))
        .map(|[from, to]| (to - from).normalize())
        .collect();
    // The sine of half the sharpest corner. The sharper that is, the more its rounding cuts off.
    let bluntness = directions.windows(2).map(|pair| (pair[0] + pair[1]).length() / 2.0).fold(1.0, f32::min);
    let depth = border.max(STICKER_BORDER) + 1.3 * pixel;
    (1.0 - (depth + (POLYGON_CORNER - depth).max(0.0) * (1.0 - bluntness)) / cell.inner_radius()).max(0.0)
}

/// How far from its middle to its corners a polygon in view space lies a pixel within `outline`.
fn within(outline: &[Vec2], corners: &[Vec3], lens: &Lens) -> f32 {
    let centre = lens.project(middle(corners));
    let corners: Vec<Vec2> = corners.iter().map(|&corner| lens.project(corner)).collect();
    let reach = |[from, to]: [Vec2; 2]| {
        let depth = |pixel: Vec2| (to - from).perp().normalize_or_zero().dot(pixel - from) - 1.0;
        let least = corners.iter().map(|&corner| depth(corner)).fold(0.0, f32::min);
        if depth(centre) > 0.0 { depth(centre) / (depth(centre) - least) } else { 0.0 }
    };
    sides_of(outline).map(reach).reduce(f32::min).unwrap_or(0.0)
}

/// Says what lies past the side of `cell` that begins at its corner `index`.
fn describe_side(
    side: &mut KiteSide,
    moment: &Moment<'_>,
    slab: &CutSlab,
    visible: &[&Cell],
    cell: &Cell,
    index: usize,
) {
    let (look, ends) = (moment.look, [index, index + 1].map(|corner| cell.corners[corner % cell.corners.len()]));
    if let Some(&Some(beyond)) = cell.beyond.get(index) {
        let neighbour = slab.cells.iter().find(|other| other.sticker == Some(beyond));
        side.bend = neighbour.map(|other| other.outward.angle_between(cell.outward));
        if visible.iter().any(|other| other.sticker == Some(beyond)) {
            side.beyond = moment.sticker(beyond).colour;
        }
    } else if cell.sticker.is_some() {
        if look.is_in_studio() && slab.is_cut_along(ends) {
            // Never quite 0, by which the shader knows a cut.
            side.openness = moment.pose.openness().max(1e-3);
        }
    } else if (look.style == Style::Stickerless || look.is_in_studio())
        && let Some((nearest, shared_ends)) = slab.sticker_along(ends, cell)
    {
        side.bend = (shared_ends == 2).then(|| nearest.outward.angle_between(cell.outward));
        side.beyond = nearest.sticker.map_or(Colour::TRANSPARENT, |place| moment.sticker(place).colour);
    }
}

/// Gives the kites of a slab's cells their places in the map, and adds the shadows there. The slab is `bodies[own]`.
pub(super) fn shade(
    kites: &mut [Kite],
    cells: &[&Cell],
    slab: &CutSlab,
    map: &mut ShadeMap,
    bodies: &[Body],
    own: usize,
    lens: &Lens,
) {
    let world_from_view = lens.view_from_world.inverse();
    let mut tiles: Vec<(Vec3, Surface, usize)> = Vec::new();
    for (kite, cell) in kites.iter_mut().zip(cells.iter().flat_map(|cell| cell.corners.iter().map(move |_| cell))) {
        let known = tiles.iter().find(|(outward, ..)| outward.abs_diff_eq(cell.outward, 1e-3)).copied();
        let (_, side, row) = known.unwrap_or_else(|| {
            let side = slab.side_towards(cell.outward);
            tiles.push((cell.outward, side, map.add_side(side, bodies, own, lens)));
            tiles[tiles.len() - 1]
        });
        kite.shade = kite.corners().map(|corner| side.texel_of(world_from_view.transform_point3(corner), row));
    }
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
