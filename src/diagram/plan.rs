//! The views that lie flat: the net, and the top view of algorithm sheets.

use glam::{Quat, UVec2, Vec2};

use super::areas::{self, Areas, cells, corners};
use super::last_layer::Arrow;
use super::{NET, arrows};
use crate::film::Moment;
use crate::look::{Fade, Look, Paint, Style};
use crate::pixels::{Colour, FrameSize};
use crate::puzzle::cube::{Cube, Cubie, Face, Facelet, Rotation};
use crate::scene::aids;
use crate::timeline::Pose;
use crate::vector::svg::Svg;
use crate::vector::{Shape, font};

/// How much of the stage a plan fills at zoom 1.
const FILL: f32 = 0.96;
/// Pixels a cubie from which edges are put on whole pixels, to be crisp.
const CRISP: f32 = 12.0;
/// Past this size, and under `CRISP` pixels a cubie, stickers have no shapes of their own.
const MOST_TILES: usize = 10;
/// Pixels a cubie under which lines between stickers would hide them.
const RULED: f32 = 3.0;

// Lengths are in cubies.
const STICKER_BORDER: f32 = 0.045;
const STICKERLESS_BORDER: f32 = 0.016;
const HIGHLIGHT_WIDTH: f32 = 0.12;
const STICKER_RADIUS: f32 = 0.12;

/// Stickers in rows and columns.
struct Grid {
    /// In pixels, as is `cell`.
    corner: Vec2,
    cell: Vec2,
    count: UVec2,
    place: Box<dyn Fn(UVec2) -> Facelet>,
}

impl Grid {
    fn project(&self, cells: Vec2) -> Vec2 {
        self.corner + self.cell * cells
    }

    /// The corners of a cell, moved inwards by `inset` pixels.
    fn outline(&self, cell: UVec2, inset: f32) -> [Vec2; 4] {
        corners([self.project(cell.as_vec2()) + inset, self.project(cell.as_vec2() + 1.0) - inset])
    }
}

/// Grids laid out on a shot's stage. The first is the U face.
pub(super) struct Plan<'a> {
    moment: &'a Moment<'a>,
    /// Pixels a cubie.
    scale: f32,
    grids: Vec<Grid>,
    /// The least and greatest corners of the rectangles of plastic that the grids lie on.
    plates: Vec<[Vec2; 2]>,
}

impl<'a> Plan<'a> {
    pub fn net(moment: &'a Moment<'a>) -> Self {
        let side = 2.0 * moment.half_cube();
        let (gap, faces) = (0.12 + 0.05 * side, Vec2::new(4.0, 3.0));
        let mut plan = Self::fitted(moment, faces * (side + gap));
        let (face, gap) = (side * plan.scale, plan.pixels(gap));
        let corner = plan.corner_of(faces * (face + gap) - gap);
        for (name, place) in NET {
            let corner = corner + Vec2::from(place.map(|faces| faces as f32)) * (face + gap);
            plan.push_face(name, corner);
            plan.plates.push([corner, corner + face]);
        }
        plan
    }

    pub fn top(moment: &'a Moment<'a>) -> Self {
        let (size, side) = (moment.paint.size, 2.0 * moment.half_cube());
        let (depth, gap) = (0.15 + 0.09 * side, 0.015 * side);
        let mut plan = Self::fitted(moment, Vec2::splat(side + 2.0 * (depth + gap + STICKER_BORDER)));
        let (face, depth, gap) = (side * plan.scale, plan.pixels(depth), plan.pixels(gap));
        let corner = plan.corner_of(Vec2::splat(face));
        plan.push_face(Face::U, corner);
        plan.plates.extend(Vec2::AXES.map(|axis| axis * (gap + depth)).map(|out| [corner - out, corner + face + out]));
        for (side, outward) in [(Face::B, -Vec2::Y), (Face::R, Vec2::X), (Face::F, Vec2::Y), (Face::L, -Vec2::X)] {
            let (across, along) = (outward.abs(), 1.0 - outward.abs());
            plan.grids.push(Grid {
                corner: corner + across * if side.is_positive() { face + gap } else { -depth - gap },
                cell: along * plan.scale + across * depth,
                count: along.as_uvec2() * size.last() as u32 + 1,
                place: Box::new(move |cell| Cubie([cell.x as usize, size.last(), cell.y as usize]).facelet(side, size)),
            });
        }
        plan
    }

    /// An empty plan at the scale that fits `extent` cubies on the stage.
    fn fitted(moment: &'a Moment<'a>, extent: Vec2) -> Self {
        let room = Vec2::new(moment.area.width as f32, moment.area.height as f32);
        let scale = (room / extent).min_element() * FILL * moment.zoom;
        Self {
            moment,
            scale: if scale >= CRISP { scale.floor() } else { scale },
            grids: Vec::new(),
            plates: Vec::new(),
        }
    }

    fn pixels(&self, cubies: f32) -> f32 {
        let pixels = cubies * self.scale;
        if self.scale >= CRISP && pixels > 0.75 { pixels.round() } else { pixels }
    }

    /// Where something of `size` pixels starts when it is centred on the stage.
    fn corner_of(&self, size: Vec2) -> Vec2 {
        let area = self.moment.area;
        ((UVec2::new(area.x + area.right(), area.y + area.bottom()).as_vec2() - size) / 2.0).round()
    }

    fn push_face(&mut self, face: Face, corner: Vec2) {
        self.grids.push(Grid {
            corner,
            cell: Vec2::splat(self.scale),
            count: UVec2::splat(self.moment.paint.size.get() as u32),
            place: Box::new(move |cell| Facelet { face, row: cell.y as usize, column: cell.x as usize }),
        });
    }

    pub fn shapes(&self, arrows: &[Arrow]) -> Vec<Shape> {
        let size = self.moment.paint.size;
        let mut shapes = if size.get() > MOST_TILES && self.scale < CRISP { self.mosaics() } else { self.tiles() };
        if self.scale > aids::LEGIBLE {
            shapes
                .extend(self.grids.iter().flat_map(|grid| cells(grid.count).filter_map(|cell| self.label(grid, cell))));
        }
        shapes.extend(arrows::shapes(arrows, size, |cubies| self.grids[0].project(cubies)));
        shapes
    }

    /// The plastic under the stickers, reaching `margin` pixels past them.
    fn plates(&self, margin: f32, radius: f32) -> Vec<Shape> {
        let mut plates = Areas::default();
        for [low, high] in &self.plates {
            plates.polygon(corners([low + radius - margin, high - radius + margin]), self.moment.look.body);
        }
        plates.shapes(radius).collect()
    }

    /// Each sticker is a square with a rim, since that is the shortest way to say a rounded one.
    fn tiles(&self) -> Vec<Shape> {
        let is_stickerless = self.moment.look.style == Style::Stickerless;
        // A 2x2 is as big as a 3x3, and so are its borders.
        let unit = (self.moment.half_cube() / 1.5).min(1.0);
        let border = self.pixels(unit * if is_stickerless { STICKERLESS_BORDER } else { STICKER_BORDER });
        let thinnest = self.grids.iter().map(|grid| grid.cell.min_element()).fold(self.scale, f32::min) / self.scale;
        let radius = self.pixels((unit * STICKER_RADIUS).min(0.25 * thinnest));
        let (mut tiles, mut within_highlights) = (Areas::default(), Areas::default());
        for grid in &self.grids {
            let ring = self.pixels(HIGHLIGHT_WIDTH * (grid.cell.min_element() / self.scale).sqrt());
            for cell in cells(grid.count) {
                let paint = self.moment.sticker((grid.place)(cell));
                tiles.polygon(grid.outline(cell, border + radius), paint.solid());
                if paint.highlight.is_some() {
                    within_highlights.polygon(grid.outline(cell, border + ring + radius / 3.0), paint.colour);
                }
            }
        }
        let mut shapes = self.plates(border, radius + 2.0 * border);
        shapes.extend(tiles.shapes(radius).chain(within_highlights.shapes(radius / 3.0)));
        shapes
    }

    fn mosaics(&self) -> Vec<Shape> {
        let margin = self.scale * (STICKER_BORDER + 0.016 * self.moment.half_cube());
        let mut shapes = self.plates(margin, margin);
        for grid in &self.grids {
            let project = |cells| grid.project(cells);
            shapes.extend(areas::mosaic(grid.count, |cell| self.moment.sticker((grid.place)(cell)).solid(), project));
            if self.scale >= RULED {
                shapes.extend(areas::rules(
                    grid.count,
                    Vec2::splat(2.0 * STICKER_BORDER),
                    project,
                    self.moment.look.body,
                ));
            }
        }
        shapes
    }

    fn label(&self, grid: &Grid, cell: UVec2) -> Option<Shape> {
        let (text, ink) = self.moment.label((grid.place)(cell))?;
        let fitting = 0.66 * grid.cell / Vec2::new(font::width(&text).max(1.0), 1.0);
        let size = (Moment::label_size(&text) * self.scale).min(fitting.min_element());
        Some(Shape::centred_text(text, grid.project(cell.as_vec2() + 0.5), size, ink))
    }
}

/// The net in the usual colours, as a 4:3 `<svg>` element with no ids and no background.
pub(crate) fn net_svg(cube: &Cube) -> String {
    let look = Look { size: FrameSize { width: 480, height: 360 }, background: Colour::TRANSPARENT, ..Look::default() };
    let moment = Moment {
        is_steady: false,
        look: &look,
        pose: Pose { cube: cube.clone(), twists: Vec::new(), steps: 0..0 },
        paint: Paint {
            size: cube.size(),
            scheme: look.scheme,
            held: Rotation::IDENTITY,
            mask: Fade { from: &look.mask, to: &look.mask, fraction: 1.0 },
            track: Fade { from: &look.track, to: &look.track, fraction: 1.0 },
            watched: &[],
        },
        view_from_world: Quat::IDENTITY,
        zoom: 1.0 / FILL,
        area: look.size.rect(),
        overlays: Vec::new(),
        glyphs: None,
    };
    let drawing = super::in_area(&moment, Plan::net(&moment).shapes(&[]));
    Svg { size: look.size, background: look.background, drawings: &[drawing] }.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cube_after;

    #[test]
    fn a_net_for_a_page_has_a_shape_for_each_sticker_and_no_ids() {
        let svg = net_svg(&cube_after(3, "R U F"));
        let stickers = |face: Face| {
            let fill = format!("<path fill=\"{}\"", Look::default().scheme.colour(face));
            svg.lines().filter(|line| line.starts_with(&fill)).map(|line| line.matches('z').count()).sum::<usize>()
        };
        assert_eq!(Face::ALL.map(stickers), [9; 6]);
        assert!(svg.starts_with("<svg ") && !svg.contains("id=") && svg.len() < 2000, "{svg}");
    }
}
