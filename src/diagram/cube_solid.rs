//! The cube in perspective, through the lens that a rendered frame uses.

use glam::{UVec2, Vec2, Vec3};

use super::areas::{self, Areas, cells};
use super::{last_layer, shading};
use crate::Result;
use crate::error::invalid;
use crate::film::Moment;
use crate::look::{Look, StickerPaint, Style};
use crate::pixels::Colour;
use crate::puzzle::cube::{Cube, CubeSize, Cubie, Face, Facelet};
use crate::scene::aids::{self, LabelPlace};
use crate::scene::cube::{self, Slab, normal};
use crate::scene::material::{GROOVE, STICKER_BORDER, TIGHT_CORNER, WIDE_CORNER};
use crate::scene::{Decal, Lens, box_corners, half_size};
use crate::vector::{Shape, convex_hull};

/// Past this size, stickers have no shapes of their own.
const MOST_TILES: usize = 17;
/// Pixels a cubie under which lines between stickers would hide them.
const RULED: f32 = 5.0;

/// How a style rounds its pieces, in cubies. Corners are drawn as parabolas, which need a little
/// more than a circle's radius to look as round.
struct Rounding {
    /// The radius of the cube's edges.
    edge: f32,
    /// The radii of the colours' corners: at the cube's edges, and facing the middle of a face.
    tight: f32,
    wide: f32,
}

const STICKERS: Rounding =
    Rounding { edge: 0.075, tight: 1.25 * (TIGHT_CORNER - STICKER_BORDER), wide: WIDE_CORNER - 0.03 };
const STICKERLESS: Rounding = Rounding { edge: 0.03, tight: 0.09, wide: WIDE_CORNER + 0.01 };

pub(super) fn shapes(moment: &Moment<'_>, size: CubeSize) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for lens in moment.lenses().iter().rev() {
        let slabs = Slab::back_to_front(&moment.pose, size, lens.eye());
        let sides = |slab| Face::ALL.map(|face| Side::new(moment, lens, slab, face));
        if moment.look.has_shadow() {
            shapes.extend(shadow(size, lens));
        }
        if moment.look.hint_stickers {
            shapes.extend(slabs.iter().flat_map(sides).filter(Side::has_stickers).flat_map(Side::hint_stickers));
        }
        for slab in &slabs {
            shapes.extend(silhouette(moment.look, lens, slab));
            for side in sides(slab).iter().filter(|side| side.is_visible()) {
                shapes.extend(side.plastic());
                if side.has_stickers() {
                    shapes.extend(side.stickers().into_iter().chain(side.labels()));
                }
            }
        }
    }
    shapes
}

/// The arrows on U, in each view that shows it.
pub(super) fn arrows(moment: &Moment<'_>, cube: &Cube) -> Result<Vec<Shape>> {
    if !moment.pose.twists.is_empty() {
        return Err(invalid!("arrows cannot be drawn in the middle of a turn; choose another time"));
    }
    let (arrows, half) = (last_layer::arrows(cube)?, half_size(cube.size().into()));
    let above: Vec<Lens> = moment.lenses().into_iter().filter(|lens| lens.eye().y > half).collect();
    if above.is_empty() {
        return Err(invalid!("arrows are drawn on U, which this camera cannot see"));
    }
    let on_top = |point: Vec2| Vec3::new(point.x - half, half, point.y - half);
    let seen = |lens| super::arrows::shapes(&arrows, cube.size(), |point| Lens::pixel_of(lens, on_top(point)));
    Ok(above.iter().flat_map(seen).collect())
}

fn rounding(look: &Look) -> Rounding {
    if look.style == Style::Stickerless { STICKERLESS } else { STICKERS }
}

/// The render's shadow, as the square where it has half its strength, blurred.
fn shadow(size: CubeSize, lens: &Lens) -> Option<Shape> {
    let Decal { centre, right, up, colour, .. } = cube::shadow(size, lens)?;
    let project = |point: Vec2| lens.project(centre + right * point.x + up * point.y);
    let mut square = Areas::default();
    square.rounded([-0.65, 0.65].map(Vec2::splat), [0.25; 4], project, colour);
    shading::blurred(square, Vec2::AXES.map(|axis| project(0.13 * axis) - project(Vec2::ZERO)), colour)
}

/// A box with rounded edges is a smaller box, grown all round. This one is a little too big, so
/// that it holds the square edges of the sides.
fn silhouette(look: &Look, lens: &Lens, slab: &Slab) -> Option<Shape> {
    let ([low, high], edge) = (slab.bounds(), rounding(look).edge);
    let radius = edge.max(0.006 * half_size(slab.size.into()));
    let core = box_corners([low + 0.6 * edge, high - 0.6 * edge]);
    let corners = core.map(|corner| lens.pixel_of(slab.world_from_slab.transform_point3(corner)));
    areas::polygon(convex_hull(corners.into()), radius / lens.pixel_size(), shading::silhouette_colour(look))
}

/// One side of a slab, as a grid with a cell for each cubie.
struct Side<'a> {
    moment: &'a Moment<'a>,
    lens: &'a Lens,
    slab: &'a Slab,
    face: Face,
    /// The slab's axes that the grid's own x and y run along.
    axes: [usize; 2],
    count: UVec2,
    /// Where the grid starts, in the slab's own space.
    origin: Vec3,
}

impl<'a> Side<'a> {
    fn new(moment: &'a Moment<'a>, lens: &'a Lens, slab: &'a Slab, face: Face) -> Self {
        let (axis, bounds) = (face.axis() as usize, slab.bounds());
        let axes = [1, 2].map(|next| (axis + next) % 3);
        let mut origin = bounds[0];
        origin[axis] = bounds[usize::from(face.is_positive())][axis];
        Self { moment, lens, slab, face, axes, count: axes.map(|axis| slab.layers[axis].len() as u32).into(), origin }
    }

    fn is_visible(&self) -> bool {
        (self.slab.own(self.lens.eye()) - self.origin).dot(normal(self.face)) > 0.0
    }

    /// The sides that a turn lays open have none.
    fn has_stickers(&self) -> bool {
        self.slab.stickers(self.face).next().is_some()
    }

    fn place(&self, cell: UVec2) -> Facelet {
        let mut layers = [0; 3];
        for (axis, step) in self.axes.into_iter().zip(cell.to_array()) {
            layers[axis] = self.slab.layers[axis].start + step as usize;
        }
        Cubie(layers).facelet(self.face, self.slab.size)
    }

    /// A point of the grid, in the slab's own space.
    fn own(&self, point: Vec2) -> Vec3 {
        self.origin + Vec3::AXES[self.axes[0]] * point.x + Vec3::AXES[self.axes[1]] * point.y
    }

    fn world(&self, point: Vec2) -> Vec3 {
        self.slab.world_from_slab.transform_point3(self.own(point))
    }

    fn project(&self, point: Vec2) -> Vec2 {
        self.lens.pixel_of(self.world(point))
    }

    fn outward(&self) -> Vec3 {
        self.slab.world_from_slab.transform_vector3(normal(self.face))
    }

    fn lit(&self, colour: Colour) -> Colour {
        shading::lit(self.moment.look, self.lens, colour, self.outward())
    }

    fn paint(&self, cell: UVec2) -> StickerPaint {
        self.moment.sticker(self.place(cell).id(self.slab.size))
    }

    fn is_tiled(&self) -> bool {
        self.slab.size.get() <= MOST_TILES
    }

    /// The lines between its cubies, where they would not hide the stickers.
    fn rules(&self, thickness: f32, fill: Colour) -> Option<Shape> {
        if self.lens.pixel_size() * RULED >= 1.0 {
            return None;
        }
        areas::rules(self.count, Vec2::splat(thickness), |point| self.project(point), fill)
    }

    /// The body, where it is more than the silhouette shows.
    fn plastic(&self) -> Vec<Shape> {
        let look = self.moment.look;
        if look.style == Style::Flat || self.has_stickers() && (look.style == Style::Stickerless || !self.is_tiled()) {
            return Vec::new();
        }
        let colour = self.lit(shading::plastic_colour(look, self.has_stickers()));
        let mut plate = Areas::default();
        plate.rounded([Vec2::splat(0.04), self.count.as_vec2() - 0.04], [0.14; 4], |point| self.project(point), colour);
        plate.shapes(0.0).chain(self.rules(2.0 * GROOVE, Colour::BLACK.mix(colour, 0.3))).collect()
    }

    fn stickers(&self) -> Vec<Shape> {
        let (project, look) = (|point| self.project(point), self.moment.look);
        if !self.is_tiled() {
            let mut shapes = areas::mosaic(self.count, |cell| self.lit(self.paint(cell).solid()), project);
            let border = shading::border(look.style, StickerPaint::plain(look.body), 0.5);
            shapes.extend(self.rules(1.5 * border + 2.0 * GROOVE, self.lit(look.body)));
            return shapes;
        }
        let (mut highlights, mut stickers) = (Areas::default(), Areas::default());
        for cell in cells(self.count) {
            let paint = self.paint(cell);
            if let Some(highlight) = paint.highlight {
                let colour = self.lit(shading::highlight_colour(look, highlight));
                highlights.rounded(
                    within(cell, shading::STICKERLESS_BORDER),
                    self.radii(cell, &STICKERLESS),
                    project,
                    colour,
                );
            }
            let bounds = within(cell, shading::border(look.style, paint, 0.5));
            stickers.rounded(bounds, self.radii(cell, &rounding(look)), project, self.lit(paint.colour));
        }
        highlights.shapes(0.0).chain(stickers.shapes(0.0)).collect()
    }

    fn radii(&self, cell: UVec2, rounding: &Rounding) -> [f32; 4] {
        let size = self.slab.size;
        let is_inner =
            |point| self.axes.iter().all(|&axis| self.own(point)[axis].abs() < half_size(size.into()) - 0.25);
        let is_corner_piece = self.place(cell).cubie(size).faces(size).count() == 3;
        let inner = if is_corner_piece { rounding.tight + 0.04 } else { rounding.wide };
        let corners = areas::corners([cell, cell + 1].map(|corner| corner.as_vec2()));
        corners.map(|at| if is_inner(at) { inner } else { rounding.tight })
    }

    fn labels(&self) -> Vec<Shape> {
        if !aids::are_labels_legible(self.lens) {
            return Vec::new();
        }
        let shape = |cell: UVec2| {
            let label = self.moment.label(self.place(cell).id(self.slab.size))?;
            let place = LabelPlace { centre: self.world(cell.as_vec2() + 0.5), outward: self.outward(), scale: 1.0 };
            Some(shading::label_shape(label, place, self.lens))
        };
        cells(self.count).filter_map(shape).collect()
    }

    /// Copies of its stickers that float behind the cube, if it is turned away.
    fn hint_stickers(mut self) -> Vec<Shape> {
        let (presence, offset) = cube::hint_offset(self.slab, self.face, self.lens);
        if presence <= 0.0 {
            return Vec::new();
        }
        self.origin += offset;
        let project = |point| self.project(point);
        let shown = |colour| shading::hint_colour(self.moment.look, colour).faded(presence);
        if !self.is_tiled() {
            let mosaic = areas::mosaic(self.count, |cell| shown(self.paint(cell).solid()), project);
            return mosaic.into_iter().chain(self.rules(0.1, Colour::BLACK.faded(0.5 * presence))).collect();
        }
        let (mut rims, mut stickers) = (Areas::default(), Areas::default());
        for cell in cells(self.count) {
            let (rim, border) = shading::hint_rim(self.paint(cell));
            rims.rounded(within(cell, shading::HINT_GAP), [0.17; 4], project, rim.faded(presence));
            stickers.rounded(within(cell, border), [0.13; 4], project, shown(self.paint(cell).colour));
        }
        rims.shapes(0.0).chain(stickers.shapes(0.0)).collect()
    }
}

/// The least and greatest corner of a cell, less a border.
fn within(cell: UVec2, border: f32) -> [Vec2; 2] {
    [cell.as_vec2() + border, cell.as_vec2() + 1.0 - border]
}
