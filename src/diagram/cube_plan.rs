//! A cube's net and top view.

use glam::{UVec2, Vec2};

use super::areas::{self, Areas, cells, corners};
use super::last_layer::Arrow;
use super::plan::{HIGHLIGHT_WIDTH, STICKER_BORDER, STICKER_RADIUS};
use super::{PlanStyle, arrows};
use crate::look::StickerPaint;
use crate::puzzle::cube::{CubeSize, Cubie, Face, Facelet};
use crate::scene::{aids, half_size};
use crate::vector::Shape;

/// Where each face lies in the net, in faces across and down.
pub(super) const NET: [(Face, [usize; 2]); 6] =
    [(Face::U, [1, 0]), (Face::L, [0, 1]), (Face::F, [1, 1]), (Face::R, [2, 1]), (Face::B, [3, 1]), (Face::D, [1, 2])];

/// Pixels a cubie from which edges are put on whole pixels, to be crisp.
const CRISP: f32 = 12.0;
/// Past this size, and under `CRISP` pixels a cubie, stickers have no shapes of their own.
const MOST_TILES: usize = 10;
/// Pixels a cubie under which lines between stickers would hide them.
const RULED: f32 = 3.0;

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

/// Grids laid out in an area. The first is the U face.
pub(crate) struct CubePlan<'a> {
    style: PlanStyle<'a>,
    size: CubeSize,
    /// Pixels a cubie.
    scale: f32,
    grids: Vec<Grid>,
    /// The least and greatest corners of the rectangles of plastic that the grids lie on.
    plates: Vec<[Vec2; 2]>,
}

impl<'a> CubePlan<'a> {
    pub(crate) fn net(style: PlanStyle<'a>, size: CubeSize) -> Self {
        let side = size.get() as f32;
        let (gap, faces) = (0.12 + 0.05 * side, Vec2::new(4.0, 3.0));
        let mut plan = Self::fitted(style, size, faces * (side + gap));
        let (face, gap) = (side * plan.scale, plan.pixels(gap));
        let corner = plan.corner_of(faces * (face + gap) - gap);
        for (name, place) in NET {
            let corner = corner + Vec2::from(place.map(|faces| faces as f32)) * (face + gap);
            plan.push_face(name, corner);
            plan.plates.push([corner, corner + face]);
        }
        plan
    }

    pub(crate) fn top(style: PlanStyle<'a>, size: CubeSize) -> Self {
        let side = size.get() as f32;
        let (depth, gap) = (0.15 + 0.09 * side, 0.015 * side);
        let mut plan = Self::fitted(style, size, Vec2::splat(side + 2.0 * (depth + gap + STICKER_BORDER)));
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

    /// An empty plan at the scale that fits `extent` cubies in the area.
    fn fitted(style: PlanStyle<'a>, size: CubeSize, extent: Vec2) -> Self {
        let scale = style.scale_for(extent);
        Self {
            style,
            size,
            scale: if scale >= CRISP { scale.floor() } else { scale },
            grids: Vec::new(),
            plates: Vec::new(),
        }
    }

    /// The least and the greatest corner of a sticker of the net, with the plastic around it.
    pub(crate) fn bounds_of(&self, Facelet { face, row, column }: Facelet) -> [Vec2; 2] {
        let grid = &self.grids[NET.iter().position(|&(known, _)| known == face).unwrap_or(0)];
        let cell = Vec2::new(column as f32, row as f32);
        [grid.project(cell), grid.project(cell + 1.0)]
    }

    fn paint(&self, grid: &Grid, cell: UVec2) -> StickerPaint {
        (self.style.paint)((grid.place)(cell).id(self.size))
    }

    fn pixels(&self, cubies: f32) -> f32 {
        let pixels = cubies * self.scale;
        if self.scale >= CRISP && pixels > 0.75 { pixels.round() } else { pixels }
    }

    /// Where something of `size` pixels starts when it is centred in the area.
    fn corner_of(&self, size: Vec2) -> Vec2 {
        (self.style.middle() - size / 2.0).round()
    }

    fn push_face(&mut self, face: Face, corner: Vec2) {
        self.grids.push(Grid {
            corner,
            cell: Vec2::splat(self.scale),
            count: UVec2::splat(self.size.get() as u32),
            place: Box::new(move |cell| Facelet { face, row: cell.y as usize, column: cell.x as usize }),
        });
    }

    pub(super) fn shapes(&self, arrows: &[Arrow]) -> Vec<Shape> {
        let size = self.size;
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
            plates.polygon(corners([low + radius - margin, high - radius + margin]), self.style.body);
        }
        plates.shapes(radius).collect()
    }

    /// Each sticker is a square with a rim, since that is the shortest way to say a rounded one.
    fn tiles(&self) -> Vec<Shape> {
        // A 2x2 is as big as a 3x3, and so are its borders.
        let unit = (half_size(self.size.into()) / 1.5).min(1.0);
        let border = self.pixels(unit * self.style.border());
        let thinnest = self.grids.iter().map(|grid| grid.cell.min_element()).fold(self.scale, f32::min) / self.scale;
        let radius = self.pixels((unit * STICKER_RADIUS).min(0.25 * thinnest));
        let (mut tiles, mut within_highlights) = (Areas::default(), Areas::default());
        for grid in &self.grids {
            let ring = self.pixels(HIGHLIGHT_WIDTH * (grid.cell.min_element() / self.scale).sqrt());
            for cell in cells(grid.count) {
                let paint = self.paint(grid, cell);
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
        let margin = self.scale * (STICKER_BORDER + 0.016 * half_size(self.size.into()));
        let mut shapes = self.plates(margin, margin);
        for grid in &self.grids {
            let project = |cells| grid.project(cells);
            shapes.extend(areas::mosaic(grid.count, |cell| self.paint(grid, cell).solid(), project));
            if self.scale >= RULED {
                shapes.extend(areas::rules(grid.count, Vec2::splat(2.0 * STICKER_BORDER), project, self.style.body));
            }
        }
        shapes
    }

    fn label(&self, grid: &Grid, cell: UVec2) -> Option<Shape> {
        let label = (self.style.label)((grid.place)(cell).id(self.size))?;
        let fitting = 0.66 * grid.cell / Vec2::new(label.row.width.max(1.0), 1.0);
        let size = (label.size() * self.scale).min(fitting.min_element());
        Some(Shape::centred_text(label.row, grid.project(cell.as_vec2() + 0.5), size, label.ink))
    }
}
