//! A description's solid and cuts as polygons, and its faces unfolded.

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles};

use super::Description;
use super::polygon::{Plane, Polygon, Welder, middle, sides, split};
use crate::puzzle::AxisId;

/// From the centre to the farthest corner: that of a 3x3 in cubies, so that lengths of the look
/// mean the same on every puzzle.
const RADIUS: f32 = 2.598_076;

#[derive(Debug)]
pub(crate) struct Solid {
    pub faces: Vec<FaceShape>,
    pub axes: Vec<Vec3>,
    /// Where planes cross each axis.
    pub cuts: Vec<f32>,
    /// For each axis and each of its cuts, what the cut lays open: a polygon for each piece,
    /// facing along the axis.
    pub sections: Vec<Vec<Vec<Polygon>>>,
}

#[derive(Debug)]
pub(crate) struct FaceShape {
    pub plane: Plane,
    pub corners: Polygon,
    /// A polygon for each piece, row by row as the face lies in the net.
    pub cells: Vec<Polygon>,
    /// Takes the face into the plane of the net.
    unfolding: Affine3A,
}

impl FaceShape {
    /// Where a point of the face lies in the net, whose y runs down.
    pub(crate) fn in_net(&self, point: Vec3) -> Vec2 {
        self.unfolding.transform_point3(point).xy() * Vec2::new(1.0, -1.0)
    }

    /// What sorts cells into reading order. Triangles that point up and down share a row by their tops.
    pub(crate) fn row_and_column(&self, cell: &[Vec3]) -> [i32; 2] {
        let top = cell.iter().map(|&corner| self.in_net(corner).y).fold(f32::MAX, f32::min);
        // The odd offset keeps round coordinates, such as 0, off the boundary between two steps.
        [top, self.in_net(middle(cell)).x].map(|along| (along * 16.0 + 0.37).floor() as i32)
    }
}

impl Solid {
    pub(super) fn new(description: &Description) -> Self {
        let solid_of = |distance| -> Vec<Plane> {
            description.faces.iter().map(|face| Plane { normal: face.normal.vector(), distance }).collect()
        };
        let unscaled = solid_of(1.0);
        let scale = RADIUS / unscaled[0].within(&unscaled)[0].length();
        let solid = solid_of(scale);
        let axes: Vec<Vec3> = description.axes.iter().map(|axis| axis.vector()).collect();
        let cuts: Vec<f32> = description.cuts.iter().map(|cut| cut * scale).collect();
        let cuts_of = |normal: Vec3| cuts.iter().map(move |&distance| Plane { normal, distance });
        let knives: Vec<Plane> = axes.iter().copied().flat_map(cuts_of).collect();

        let mut welder = Welder::default();
        let mut cells_of = |plane: Plane| -> Vec<Polygon> {
            split(plane.within(&solid), &knives).into_iter().map(|cell| welder.weld(cell)).collect()
        };
        let face_of = |&plane: &Plane| FaceShape {
            plane,
            corners: plane.within(&solid),
            cells: cells_of(plane),
            unfolding: Affine3A::IDENTITY,
        };
        let mut faces: Vec<FaceShape> = solid.iter().map(face_of).collect();
        let sections = axes.iter().map(|&axis| cuts_of(axis).map(&mut cells_of).collect()).collect();

        unfold(&mut faces, description);
        for face in &mut faces {
            let mut cells = std::mem::take(&mut face.cells);
            cells.sort_by_key(|cell| face.row_and_column(cell));
            face.cells = cells;
        }
        Self { faces, axes, cuts, sections }
    }

    /// The layer of `axis` that a point lies in.
    pub(crate) fn layer_of(&self, point: Vec3, axis: AxisId) -> u8 {
        self.cuts.partition_point(|&cut| cut < point.dot(self.axes[axis.index()])) as u8
    }

    /// The direction of the solid's edge that a point lies on, unless it is at an end of it.
    pub(crate) fn edge_through(&self, point: Vec3) -> Option<Vec3> {
        let mut touched = self.faces.iter().map(|face| face.plane).filter(|plane| plane.holds(point));
        match (touched.next(), touched.next(), touched.next()) {
            (Some(first), Some(second), None) => Some(first.normal.cross(second.normal).normalize()),
            _ => None,
        }
    }
}

/// Turns the first face to the front, and swings each other one about the edge that joins it on.
fn unfold(faces: &mut [FaceShape], description: &Description) {
    faces[0].unfolding = Affine3A::from_quat(Quat::from_rotation_arc(faces[0].plane.normal, Vec3::Z));
    let index_of = |name: &str| description.faces.iter().position(|face| face.name == name);
    for (face, parent) in description.net.iter().filter_map(|(face, parent)| index_of(face).zip(index_of(parent))) {
        let plane = faces[parent].plane;
        let hinge = sides(&faces[face].corners).find(|&(from, to)| plane.holds(from) && plane.holds(to));
        let (on_hinge, _) = hinge.expect("a face unfolds from one that it touches");
        let swing = Affine3A::from_quat(Quat::from_rotation_arc(faces[face].plane.normal, plane.normal));
        let about_hinge = Affine3A::from_translation(on_hinge) * swing * Affine3A::from_translation(-on_hinge);
        faces[face].unfolding = faces[parent].unfolding * about_hinge;
    }
}
