//! Nets and top views that are made of polygons, and those of plane-cut puzzles.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::PlanStyle;
use super::areas::{self, Areas};
use super::journeys::{self, Journey};
use super::plan::{HIGHLIGHT_WIDTH, STICKER_RADIUS};
use crate::puzzle::cut::{Mechanism, middle};
use crate::puzzle::{FaceId, StickerId};
use crate::scene::aids::LEGIBLE;
use crate::vector::{Shape, convex_hull, inset, sides_of};

/// How much each face of the net shrinks about its middle, to leave a gap round it.
const FACE_SHRINK: f32 = 0.9;
/// Sharp corners lose more to rounding than square ones do.
const RADIUS: f32 = 0.55 * STICKER_RADIUS;

/// Polygons in the plane, in the cubies of a 3x3.
#[derive(Default)]
pub(super) struct CutPlan {
    pub plates: Vec<Vec<Vec2>>,
    pub cells: Vec<(StickerId, Vec<Vec2>)>,
    /// Thin shapes of plastic under the rest.
    pub lines: Vec<Vec<Vec2>>,
    /// Points that it leaves room for, so that a puzzle has one size whatever its shape.
    pub room: Vec<Vec2>,
}

impl CutPlan {
    pub(super) fn net(mechanism: &Mechanism) -> Self {
        let place = |face: FaceId, corners: &[Vec3]| -> Vec<Vec2> {
            let face = &mechanism.solid.faces[face.index()];
            corners.iter().map(|&corner| face.in_net(middle(&face.corners).lerp(corner, FACE_SHRINK))).collect()
        };
        let plates =
            mechanism.solid.faces.iter().enumerate().map(|(face, shape)| place(FaceId::new(face), &shape.corners));
        let cells =
            mechanism.places().map(|at| (at, place(mechanism.sticker(at).face, &mechanism.sticker(at).corners)));
        Self { plates: plates.collect(), cells: cells.collect(), ..Self::default() }
    }

    /// Straight down on it, with the front at the bottom. The lower a point is, the farther out it is drawn.
    pub(super) fn top(mechanism: &Mechanism) -> Self {
        let (view, distance) = (&mechanism.description.top_view, mechanism.solid.faces[0].plane.distance);
        let spread = |corner: &Vec3| corner.xz() * (view.spread)(1.0 - corner.y / distance);
        let is_in_view = |place: &StickerId| !view.is_one_layer || mechanism.sticker(*place).layers[0] == 2;
        let from_above = |place| (place, mechanism.sticker(place).corners.iter().map(spread).collect());
        let mut cells: Vec<(StickerId, Vec<Vec2>)> = mechanism.places().filter(is_in_view).map(from_above).collect();
        cells.retain(|(_, corners)| double_area(corners) < 0.0);
        let plates = vec![convex_hull(cells.iter().flat_map(|(_, corners)| corners.clone()).collect())];
        Self { plates, cells, ..Self::default() }
    }

    pub(super) fn shapes(&self, style: PlanStyle<'_>, journeys: &[Journey]) -> Vec<Shape> {
        let corners = || self.plates.iter().flatten().chain(&self.room).copied();
        let (low, high) = (corners().fold(Vec2::MAX, Vec2::min), corners().fold(Vec2::MIN, Vec2::max));
        let scale = style.scale_for(high - low + 2.0 * style.border());
        let project = |point: Vec2| style.middle() + (point - low.midpoint(high)) * scale;
        // Cells that are seen aslant are narrow, and keep their proportions by thinner borders.
        let thinnest = self.cells.iter().map(|(_, corners)| inner_radius(corners)).fold(f32::MAX, f32::min);
        let unit = (2.7 * thinnest).min(1.0);
        let (border, radius, ring) = (unit * style.border(), unit * RADIUS, unit * HIGHLIGHT_WIDTH * 0.7);

        let (mut plates, mut tiles, mut within_highlights) = (Areas::default(), Areas::default(), Areas::default());
        let mut labels = Vec::new();
        for plate in &self.plates {
            plates.polygon(inset(plate, border + radius).into_iter().map(project), style.body);
        }
        for (place, corners) in &self.cells {
            let paint = (style.paint)(*place);
            tiles.polygon(inset(corners, border + radius).into_iter().map(project), paint.solid());
            if paint.highlight.is_some() {
                within_highlights
                    .polygon(inset(corners, border + ring + radius / 3.0).into_iter().map(project), paint.colour);
            }
            let room = 1.8 * inner_radius(corners) * scale;
            if let Some(label) = (style.label)(*place)
                && room > LEGIBLE
            {
                let size = label.size() * room;
                labels.push(Shape::centred_text(label.row, project(inner_centre(corners)), size, label.ink));
            }
        }
        let middle_of = |place: StickerId| {
            let cell = self.cells.iter().find(|(own, _)| *own == place);
            cell.map_or(Vec2::ZERO, |(_, corners)| project(inner_centre(corners)))
        };
        let lines =
            self.lines.iter().filter_map(|line| areas::polygon(line.iter().copied().map(project), 0.0, style.body));
        lines
            .chain(plates.shapes((radius + 2.0 * border) * scale))
            .chain(tiles.shapes(radius * scale))
            .chain(within_highlights.shapes(radius / 3.0 * scale))
            .chain(labels)
            .chain(journeys::shapes(journeys, middle_of, scale))
            .collect()
    }
}

/// Negative where the corners run anticlockwise, as those of a sticker that faces the viewer do.
fn double_area(polygon: &[Vec2]) -> f32 {
    sides_of(polygon).map(|[from, to]| from.perp_dot(to)).sum()
}

/// The radius of the circle within a polygon that touches all its sides, and nearly so for any other.
fn inner_radius(polygon: &[Vec2]) -> f32 {
    let perimeter: f32 = sides_of(polygon).map(|[from, to]| from.distance(to)).sum();
    let width_across = |[from, to]: [Vec2; 2]| {
        let along = (to - from).normalize_or_zero();
        polygon.iter().map(|&corner| along.perp_dot(corner - from).abs()).fold(0.0, f32::max)
    };
    // No circle is wider than the polygon, however long that is.
    sides_of(polygon).map(|side| width_across(side) / 2.0).fold(double_area(polygon).abs() / perimeter, f32::min)
}

/// The centre of that circle.
fn inner_centre(polygon: &[Vec2]) -> Vec2 {
    let core = inset(polygon, 0.8 * inner_radius(polygon));
    core.iter().sum::<Vec2>() / core.len().max(1) as f32
}
