//! A plane-cut puzzle or a Square-1 in perspective, through the lens that a rendered frame uses.

use glam::{Vec2, Vec3};

use super::areas::{self, Areas};
use super::shading;
use crate::film::Moment;
use crate::look::Style;
use crate::pixels::Colour;
use crate::puzzle::Puzzle;
use crate::puzzle::cut::middle;
use crate::scene::cut::{self, Cell, CutSlab, SHADOW_WIDTH};
use crate::scene::material::{GROOVE, POLYGON_CORNER};
use crate::scene::{Lens, aids};
use crate::vector::{Shape, inset};

pub(super) fn shapes(moment: &Moment<'_>) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for lens in moment.lenses().iter().rev() {
        let slabs = cut::slabs(&moment.pose, lens.eye());
        if moment.look.has_shadow() {
            shapes.extend(shadow(moment.puzzle(), lens));
        }
        if moment.look.hint_stickers {
            shapes.extend(slabs.iter().flat_map(|slab| hint_stickers(moment, lens, slab)));
        }
        for slab in &slabs {
            let (outline, radius) = slab.outline(lens);
            shapes.extend(areas::polygon(outline, radius, shading::silhouette_colour(moment.look)));
            shapes.extend(surface(moment, lens, slab));
        }
    }
    shapes
}

/// A flat polygon of world space on axes of its own, where it can be inset and rounded.
struct Outline<'a> {
    lens: &'a Lens,
    corners: Vec<Vec2>,
    origin: Vec3,
    axes: [Vec3; 2],
}

impl<'a> Outline<'a> {
    fn new(corners: &[Vec3], lens: &'a Lens) -> Self {
        let origin = middle(corners);
        let across = (corners[0] - origin).normalize();
        let axes = [across, (corners[1] - origin).reject_from(across).normalize()];
        let flat = |&corner: &Vec3| Vec2::from(axes.map(|axis| axis.dot(corner - origin)));
        Self { lens, corners: corners.iter().map(flat).collect(), origin, axes }
    }

    fn project(&self, point: Vec2) -> Vec2 {
        self.lens.pixel_of(self.origin + self.axes[0] * point.x + self.axes[1] * point.y)
    }

    /// Adds what lies at least `border` within the polygon, once its corners have this radius.
    fn add_to(&self, areas: &mut Areas, border: f32, radius: f32, fill: Colour) {
        let radius = (radius - border).max(0.0);
        areas.rounded_polygon(&inset(&self.corners, border), radius, |point| self.project(point), fill);
    }
}

/// The render's shadow, as the polygon where it has half its strength, blurred.
fn shadow(puzzle: Puzzle, lens: &Lens) -> Option<Shape> {
    let (outline, colour) = (Outline::new(&cut::shadow_outline(puzzle), lens), aids::shadow_colour(lens)?);
    let mut area = Areas::default();
    outline.add_to(&mut area, SHADOW_WIDTH / 2.0, SHADOW_WIDTH, colour);
    let steps = Vec2::AXES.map(|axis| outline.project(0.22 * SHADOW_WIDTH * axis) - outline.project(Vec2::ZERO));
    shading::blurred(area, steps, colour)
}

fn hint_stickers(moment: &Moment<'_>, lens: &Lens, slab: &CutSlab) -> Vec<Shape> {
    let (mut rims, mut stickers) = (Areas::default(), Areas::default());
    for (place, corners, presence) in cut::hint_cells(slab, lens) {
        let (outline, paint) = (Outline::new(&corners, lens), moment.sticker(place));
        let (rim, border) = shading::hint_rim(paint);
        outline.add_to(&mut rims, shading::HINT_GAP, POLYGON_CORNER, rim.faded(presence));
        outline.add_to(
            &mut stickers,
            border,
            POLYGON_CORNER,
            shading::hint_colour(moment.look, paint.colour).faded(presence),
        );
    }
    rims.shapes(0.0).chain(stickers.shapes(0.0)).collect()
}

/// The plastic of each piece, then the stickers, then their labels.
fn surface(moment: &Moment<'_>, lens: &Lens, slab: &CutSlab) -> Vec<Shape> {
    let look = moment.look;
    let (mut plastic, mut stickers, mut labels) = (Areas::default(), Areas::default(), Vec::new());
    for cell in slab.visible_cells(lens) {
        let Cell { corners, sticker, .. } = cell;
        let in_world: Vec<Vec3> = corners.iter().map(|&corner| slab.world_from_slab.transform_point3(corner)).collect();
        let (outline, place) = (Outline::new(&in_world, lens), cut::label_place(slab, cell));
        let lit = |colour| shading::lit(look, lens, colour, place.outward);
        let paint = sticker.map(|sticker| moment.sticker(sticker));
        if let Some(highlight) = paint.and_then(|paint| paint.highlight) {
            outline.add_to(&mut plastic, GROOVE, POLYGON_CORNER, lit(shading::highlight_colour(look, highlight)));
        } else if look.style == Style::Stickers || (look.style == Style::Stickerless && sticker.is_none()) {
            outline.add_to(&mut plastic, GROOVE, POLYGON_CORNER, lit(shading::plastic_colour(look, sticker.is_some())));
        }
        if let Some(paint) = paint {
            outline.add_to(
                &mut stickers,
                shading::border(look.style, paint, cell.inner_radius()),
                POLYGON_CORNER,
                lit(paint.colour),
            );
        }
        if let Some(label) = sticker.and_then(|sticker| moment.label(sticker))
            && aids::are_labels_legible(lens)
        {
            labels.push(shading::label_shape(label, place, lens));
        }
    }
    plastic.shapes(0.0).chain(stickers.shapes(0.0)).chain(labels).collect()
}
