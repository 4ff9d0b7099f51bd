//! Slabs: the convex parts of a puzzle that each stand at one angle.

use glam::{Affine3A, Mat3, Vec2, Vec3};

use crate::puzzle::StickerId;
use crate::puzzle::cut::{Plane, Solid, middle};
use crate::scene::Lens;
use crate::scene::material::OUTLINE_CORNER;
use crate::scene::shade::{Body, Surface};
use crate::vector::{convex_hull, inset};

/// In pixels. An outline is smoothed inwards, so slabs grow across their cuts to leave no seam.
const GROWTH: f32 = 0.75;

/// Its own space is world space as it would be without its turn.
pub(crate) struct CutSlab {
    /// Its whole surface.
    pub cells: Vec<Cell>,
    /// Where it meets other slabs. They face those.
    pub(super) cuts: Vec<Plane>,
    /// The whole that it is part of, where that keeps its shape.
    pub(super) solid: Option<&'static Solid>,
    pub world_from_slab: Affine3A,
    pub is_turning: bool,
}

/// One flat side of one piece, in its slab's own space.
pub(crate) struct Cell {
    pub corners: Vec<Vec3>,
    pub outward: Vec3,
    /// None for a side that a turn lays open.
    pub sticker: Option<StickerId>,
    /// For the side from each corner to the next: the same piece's sticker round the edge there.
    pub(super) beyond: Vec<Option<StickerId>>,
}

impl Cell {
    pub(super) fn bare(corners: Vec<Vec3>, outward: Vec3) -> Self {
        Self { corners, outward, sticker: None, beyond: Vec::new() }
    }

    /// How far `point` is in front of it.
    pub(crate) fn height_of(&self, point: Vec3) -> f32 {
        (point - self.corners[0]).dot(self.outward)
    }

    /// From its middle to its nearest side.
    pub(crate) fn inner_radius(&self) -> f32 {
        let centre = middle(&self.corners);
        let next = self.corners.iter().cycle().skip(1);
        let distances =
            self.corners.iter().zip(next).map(|(&from, &to)| (centre - from).reject_from(to - from).length());
        distances.fold(f32::MAX, f32::min)
    }
}

impl CutSlab {
    /// A point of world space, in its own.
    pub(crate) fn own(&self, point: Vec3) -> Vec3 {
        self.world_from_slab.inverse().transform_point3(point)
    }

    /// The cells that face the eye. The slab is convex, so none of them hides another.
    pub(crate) fn visible_cells(&self, lens: &Lens) -> Vec<&Cell> {
        let eye = self.own(lens.eye());
        self.cells.iter().filter(|cell| cell.height_of(eye) > 0.0).collect()
    }

    pub(super) fn body(&self) -> Body {
        let mut body = Body { planes: Vec::new(), corners: Vec::new() };
        for cell in &self.cells {
            let normal = self.world_from_slab.transform_vector3(cell.outward);
            if body.planes.iter().all(|known| !known.normal.abs_diff_eq(normal, 1e-3)) {
                body.planes.push(Plane { normal, distance: -cell.height_of(Vec3::ZERO) });
            }
            body.corners.extend(cell.corners.iter().map(|&corner| self.world_from_slab.transform_point3(corner)));
        }
        body
    }

    /// The rectangle around the cells that face this way.
    pub(super) fn side_towards(&self, outward: Vec3) -> Surface {
        let cells = self.cells.iter().filter(|cell| cell.outward.abs_diff_eq(outward, 1e-3));
        let (across, down) = outward.any_orthonormal_pair();
        let axes = Mat3::from_cols(across, down, outward);
        let points = cells.flat_map(|cell| &cell.corners).map(|&corner| axes.transpose() * corner);
        let (low, high) = points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)));
        let in_world = |point: Vec3| self.world_from_slab.transform_vector3(axes * point);
        let sides = [Vec3::X, Vec3::Y].map(|axis| in_world(axis * (high - low)));
        Surface { corner: in_world(low), sides, outward: in_world(Vec3::Z) }
    }

    /// Whether the side between these corners lies on one of its cuts.
    pub(super) fn is_cut_along(&self, ends: [Vec3; 2]) -> bool {
        self.cuts.iter().any(|cut| ends.iter().all(|&end| cut.holds(end)))
    }

    /// For a side inside the puzzle: the sticker that shares it, with 2, or else one that shares an end, with 1.
    pub(super) fn sticker_along(&self, ends: [Vec3; 2], inside: &Cell) -> Option<(&Cell, usize)> {
        let shared = |cell: &Cell, corners: &[Vec3]| {
            corners.iter().filter(|end| cell.corners.iter().any(|corner| corner.abs_diff_eq(**end, 1e-3))).count()
        };
        // Only its own piece's stickers share a whole side with it.
        let own = self.cells.iter().filter(|cell| cell.sticker.is_some() && shared(cell, &inside.corners) >= 2);
        own.map(|cell| (cell, shared(cell, &ends))).max_by_key(|&(_, count)| count)
    }

    /// For a point on its cuts, the way across them to the next slab.
    pub(crate) fn across_cut(&self, point: Vec3) -> Option<Vec3> {
        self.cuts.iter().filter(|cut| cut.holds(point)).map(|cut| cut.normal).reduce(|sum, normal| sum + normal)
    }

    /// A point of its surface, in view space.
    pub(crate) fn in_view(&self, point: Vec3, lens: &Lens) -> Vec3 {
        let grown = point + self.across_cut(point).unwrap_or_default() * GROWTH * lens.pixel_size();
        lens.view_from_world.transform_point3(self.world_from_slab.transform_point3(grown))
    }

    /// Its outline in pixels: a polygon, to be grown by a radius, which rounds its corners.
    pub(crate) fn outline(&self, lens: &Lens) -> (Vec<Vec2>, f32) {
        let corners = self.cells.iter().flat_map(|cell| cell.corners.iter().copied());
        let hull = convex_hull(corners.map(|corner| lens.project(self.in_view(corner, lens))).collect());
        // The outline fades over its last pixel, so the radius is never less.
        let radius = (OUTLINE_CORNER / lens.pixel_size()).max(1.0);
        (without_bumps(inset(&hull, radius)), radius)
    }
}

/// Leaves out the corners that only rounding has kept off a straight side.
fn without_bumps(mut polygon: Vec<Vec2>) -> Vec<Vec2> {
    const FLAT: f32 = 0.02;
    let mut index = 0;
    while index < polygon.len() && polygon.len() > 3 {
        let [before, corner, after] = [polygon.len() - 1, 0, 1].map(|step| polygon[(index + step) % polygon.len()]);
        if (after - before).normalize_or_zero().perp_dot(corner - before).abs() < FLAT {
            polygon.remove(index);
        } else {
            index += 1;
        }
    }
    polygon
}
