//! The cube in perspective, through the lens that a rendered frame uses.

use glam::{Mat2, UVec2, Vec2, Vec3};

use super::areas::{self, Areas, cells};
use super::last_layer;
use crate::Result;
use crate::error::invalid;
use crate::film::Moment;
use crate::look::{StickerPaint, Style};
use crate::pixels::Colour;
use crate::puzzle::cube::{Cubie, Face, Facelet};
use crate::scene::{Lens, Slab, aids, normal};
use crate::vector::Shape;

/// Past this size, stickers have no shapes of their own.
const MOST_TILES: usize = 17;
/// Pixels a cubie under which lines between stickers would hide them.
const RULED: f32 = 3.0;
/// In view space. Mirrors `shaders/block.wgsl`.
const KEY_LIGHT: Vec3 = Vec3::new(-0.362, 0.724, 0.587);
const BLACK: Colour = Colour::hex(0);

// Lengths are in cubies.
const GROOVE: f32 = 0.022;
const HIGHLIGHT_BORDER: f32 = 0.15;

/// How a style cuts its pieces.
struct Cut {
    /// The radius of the cube's edges.
    edge: f32,
    /// The plastic around each colour.
    border: f32,
    /// The radii of the colours' corners. As on a speedcube, those that face the middle are wide.
    tight: f32,
    wide: f32,
}

const STICKERS: Cut = Cut { edge: 0.075, border: 0.068, tight: 0.12, wide: 0.26 };
const STICKERLESS: Cut = Cut { edge: 0.03, border: 0.013, tight: 0.09, wide: 0.3 };

pub(super) fn shapes(moment: &Moment<'_>) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for lens in moment.lenses().iter().rev() {
        let slabs = Slab::back_to_front(&moment.pose, lens.eye());
        let sides = |slab| Face::ALL.map(|face| Side::new(moment, lens, slab, face));
        if moment.look.has_shadow() {
            shapes.extend(shadow(moment, lens));
        }
        if moment.look.hint_stickers {
            shapes.extend(slabs.iter().flat_map(sides).filter(Side::has_stickers).flat_map(Side::hint_stickers));
        }
        for slab in &slabs {
            shapes.extend(silhouette(moment, lens, slab));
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
pub(super) fn arrows(moment: &Moment<'_>) -> Result<Vec<Shape>> {
    if !moment.pose.twists.is_empty() {
        return Err(invalid!("arrows cannot be drawn in the middle of a turn; choose another time"));
    }
    let (arrows, half) = (last_layer::arrows(&moment.pose.cube)?, moment.half_cube());
    let above: Vec<Lens> = moment.lenses().into_iter().filter(|lens| lens.eye().y > half).collect();
    if above.is_empty() {
        return Err(invalid!("arrows are drawn on U, which this camera cannot see"));
    }
    let on_top = |point: Vec2| Vec3::new(point.x - half, half, point.y - half);
    let seen = |lens| super::arrows::shapes(&arrows, moment.paint.size, |point| pixel(lens, on_top(point)));
    Ok(above.iter().flat_map(seen).collect())
}

/// The pixel that shows a point of world space.
fn pixel(lens: &Lens, point: Vec3) -> Vec2 {
    lens.project(lens.view_from_world.transform_point3(point))
}

fn cut(moment: &Moment<'_>) -> Cut {
    if moment.look.style == Style::Stickerless { STICKERLESS } else { STICKERS }
}

/// `colour` under the light, on a surface that is turned to it by the cosine `facing`.
fn lit(moment: &Moment<'_>, colour: Colour, facing: f32) -> Colour {
    let shade = if moment.look.style == Style::Flat { 1.0 } else { 0.85 + 0.15 * facing };
    BLACK.mix(colour, shade)
}

/// The render's shadow, as the square where it has half its strength, blurred.
fn shadow(moment: &Moment<'_>, lens: &Lens) -> Option<Shape> {
    let decal = aids::shadow(moment, lens, moment.area)?;
    let [centre, right, up] = [decal.centre, decal.right, decal.up].map(|vector| Vec3::from_slice(&vector));
    let project = |point: Vec2| lens.project(centre + right * point.x + up * point.y);
    let [across, along] = Vec2::AXES.map(|axis| project(0.13 * axis) - project(Vec2::ZERO));
    let spread = (across * across + along * along).map(f32::sqrt);
    let fill = BLACK.faded(decal.colour[3]);
    let mut square = Areas::default();
    square.rounded([-0.65, 0.65].map(Vec2::splat), [0.25; 4], project, fill);
    let Shape::Area { path, .. } = square.shapes(0.0).next()? else { return None };
    Some(Shape::Blur { path, spread, fill })
}

/// A box with rounded edges is a smaller box, grown all round. This one is a little too big, so
/// that it holds the square edges of the sides.
fn silhouette(moment: &Moment<'_>, lens: &Lens, slab: &Slab) -> Option<Shape> {
    let ([low, high], edge) = (slab.bounds(), cut(moment).edge);
    let (core, radius) = ([low + 0.6 * edge, high - 0.6 * edge], edge.max(0.006 * moment.half_cube()));
    let corner = |bits: usize| Vec3::from([0, 1, 2].map(|axis| core[bits >> axis & 1][axis]));
    let corners = (0..8).map(|bits| pixel(lens, slab.world_from_slab.transform_point3(corner(bits))));
    areas::polygon(convex_hull(corners.collect()), radius / lens.pixel(), lit(moment, moment.look.body, -0.2))
}

fn convex_hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = Vec::new();
    for _ in ["upper", "lower"] {
        let mut chain: Vec<Vec2> = Vec::new();
        for &point in &points {
            while matches!(chain[..], [.., a, b] if (b - a).perp_dot(point - a) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        hull.append(&mut chain);
        points.reverse();
    }
    hull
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
        Cubie(layers).facelet(self.face, self.moment.paint.size)
    }

    /// A point of the grid, in the slab's own space.
    fn own(&self, point: Vec2) -> Vec3 {
        self.origin + Vec3::AXES[self.axes[0]] * point.x + Vec3::AXES[self.axes[1]] * point.y
    }

    fn world(&self, point: Vec2) -> Vec3 {
        self.slab.world_from_slab.transform_point3(self.own(point))
    }

    fn project(&self, point: Vec2) -> Vec2 {
        pixel(self.lens, self.world(point))
    }

    fn outward(&self) -> Vec3 {
        self.slab.world_from_slab.transform_vector3(normal(self.face))
    }

    fn lit(&self, colour: Colour) -> Colour {
        lit(self.moment, colour, self.lens.view_from_world.transform_vector3(self.outward()).dot(KEY_LIGHT))
    }

    fn is_tiled(&self) -> bool {
        self.moment.paint.size.get() <= MOST_TILES
    }

    /// The lines between its cubies.
    fn rules(&self, thickness: f32, fill: Colour) -> Option<Shape> {
        let rules = || areas::rules(self.count, Vec2::splat(thickness), |point| self.project(point), fill);
        (self.lens.pixel() * RULED < 1.0).then(rules)?
    }

    /// The body, where it is more than the silhouette shows.
    fn plastic(&self) -> Vec<Shape> {
        let look = self.moment.look;
        if look.style == Style::Flat || self.has_stickers() && (look.style == Style::Stickerless || !self.is_tiled()) {
            return Vec::new();
        }
        // A slight sheen, without which the sides of black plastic would all look alike.
        let colour = self.lit(look.body.mix(Colour::hex(0xffffff), if self.has_stickers() { 0.02 } else { 0.07 }));
        let mut plate = Areas::default();
        plate.rounded([Vec2::splat(0.04), self.count.as_vec2() - 0.04], [0.14; 4], |point| self.project(point), colour);
        plate.shapes(0.0).chain(self.rules(GROOVE, BLACK.mix(colour, 0.3))).collect()
    }

    fn stickers(&self) -> Vec<Shape> {
        let (project, cut) = (|point| self.project(point), cut(self.moment));
        if !self.is_tiled() {
            let mut shapes =
                areas::mosaic(self.count, |cell| self.lit(self.moment.sticker(self.place(cell)).solid()), project);
            shapes.extend(self.rules(1.5 * cut.border + GROOVE, self.lit(self.moment.look.body)));
            return shapes;
        }
        let (mut highlights, mut stickers) = (Areas::default(), Areas::default());
        for cell in cells(self.count) {
            let paint = self.moment.sticker(self.place(cell));
            let mut border = cut.border;
            if let Some(highlight) = paint.highlight {
                let colour = self.lit(self.moment.look.body.mix(highlight.with_alpha(255), highlight.opacity()));
                highlights.rounded(within(cell, STICKERLESS.border), self.radii(cell, &STICKERLESS), project, colour);
                border += (HIGHLIGHT_BORDER - border) * highlight.opacity();
            }
            stickers.rounded(within(cell, border), self.radii(cell, &cut), project, self.lit(paint.colour));
        }
        highlights.shapes(0.0).chain(stickers.shapes(0.0)).collect()
    }

    fn radii(&self, cell: UVec2, cut: &Cut) -> [f32; 4] {
        let is_inner =
            |point| self.axes.iter().all(|&axis| self.own(point)[axis].abs() < self.moment.half_cube() - 0.25);
        let is_corner = self.place(cell).cubie(self.moment.paint.size).faces(self.moment.paint.size).count() == 3;
        let inner = if is_corner { cut.tight + 0.04 } else { cut.wide };
        areas::corners([cell, cell + 1].map(|corner| corner.as_vec2()))
            .map(|at| if is_inner(at) { inner } else { cut.tight })
    }

    fn labels(&self) -> impl Iterator<Item = Shape> {
        let up = aids::upright(self.outward(), self.lens);
        let directions = [up.cross(self.outward()), -up];
        cells(self.count).take_while(|_| self.lens.pixel() * aids::LEGIBLE < 1.0).filter_map(move |cell| {
            let (text, fill) = self.moment.label(self.place(cell))?;
            let (middle, half_em) = (self.world(cell.as_vec2() + 0.5), Moment::label_size(&text) / 2.0);
            let at = |offset: Vec3| pixel(self.lens, middle + offset * half_em);
            let [along, down] = directions.map(|direction| at(direction) - at(-direction));
            Some(Shape::Text { text, centre: at(Vec3::ZERO), em: Mat2::from_cols(along, down), fill })
        })
    }

    /// Copies of its stickers that float behind the cube, if it is turned away.
    fn hint_stickers(mut self) -> Vec<Shape> {
        let half = self.moment.half_cube();
        let presence = aids::hint_presence(self.slab.own(self.lens.eye()) / half, self.face);
        if presence <= 0.0 {
            return Vec::new();
        }
        self.origin += normal(self.face) * (aids::HINT_DISTANCE - 1.0) * half;
        let (project, paint) = (|point| self.project(point), |cell| self.moment.sticker(self.place(cell)));
        // They get as much light as a face that is turned well towards it.
        let shown = |colour| lit(self.moment, colour, 0.67).faded(presence);
        if !self.is_tiled() {
            let mosaic = areas::mosaic(self.count, |cell| shown(paint(cell).solid()), project);
            return mosaic.into_iter().chain(self.rules(0.1, BLACK.faded(0.5 * presence))).collect();
        }
        let (mut rims, mut stickers) = (Areas::default(), Areas::default());
        for cell in cells(self.count) {
            let StickerPaint { colour, highlight, .. } = paint(cell);
            let highlight = highlight.unwrap_or(Colour::TRANSPARENT);
            let rim = BLACK.mix(colour, 0.45).mix(highlight.with_alpha(255), highlight.opacity());
            rims.rounded(within(cell, 0.055), [0.17; 4], project, rim.faded(presence));
            stickers.rounded(within(cell, 0.085 + 0.08 * highlight.opacity()), [0.13; 4], project, shown(colour));
        }
        rims.shapes(0.0).chain(stickers.shapes(0.0)).collect()
    }
}

/// The least and greatest corner of a cell, less a border.
fn within(cell: UVec2, border: f32) -> [Vec2; 2] {
    [cell.as_vec2() + border, cell.as_vec2() + 1.0 - border]
}
