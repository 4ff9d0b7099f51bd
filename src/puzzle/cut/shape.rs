//! A description's solid and cuts as polygons, and its faces unfolded.

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3, Vec3Swizzles};

use super::description::NetPart;
use super::polygon::{Plane, Polygon, TOLERANCE, Welder, degrees_clockwise, middle, sides, split};
use super::{Description, StickerOrder};
use crate::puzzle::AxisId;

/// From the centre to the farthest corner: that of a 3x3 in cubies, so that lengths of the look
/// mean the same on every puzzle.
const RADIUS: f32 = 2.598_076;

#[derive(Debug)]
pub(crate) struct Solid {
    pub faces: Vec<FaceShape>,
    /// Those that have cuts, then those of rotations alone.
    pub axes: Vec<Vec3>,
    /// Where planes cross each axis.
    pub cuts: Vec<f32>,
    /// For each axis that has cuts and each of them, what the cut lays open: a polygon for each piece,
    /// facing along the axis.
    pub sections: Vec<Vec<Vec<Polygon>>>,
}

#[derive(Debug)]
pub(crate) struct FaceShape {
    pub plane: Plane,
    pub corners: Polygon,
    /// A polygon for each piece, in the order of a state.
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

    /// What sorts cells clockwise: the centre first, and of two on one ray the outer.
    fn angle_and_depth(&self, cell: &[Vec3]) -> [i32; 2] {
        let first = self.corners.iter().min_by_key(|&&corner| self.row_and_column(&[corner])).unwrap_or(&Vec3::ZERO);
        let offset = middle(cell) - middle(&self.corners);
        let is_centre = offset.length() < TOLERANCE;
        let angle = if is_centre { -1 } else { degrees_clockwise(*first, offset, self.plane.normal) };
        [angle, (-16.0 * offset.length()) as i32]
    }
}

impl Solid {
    pub(super) fn new(description: &Description) -> Self {
        let solid_of = |distance| -> Vec<Plane> {
            description.profile.faces.iter().map(|face| Plane { normal: face.normal.vector(), distance }).collect()
        };
        let unscaled = solid_of(1.0);
        let scale = RADIUS / unscaled[0].within(&unscaled)[0].length();
        let solid = solid_of(scale);
        let mut axes: Vec<Vec3> = description.axes.iter().map(|axis| axis.vector()).collect();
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
            cells.sort_by_key(|cell| match description.sticker_order {
                StickerOrder::RowByRow => face.row_and_column(cell),
                StickerOrder::Clockwise => face.angle_and_depth(cell),
            });
            face.cells = cells;
        }
        axes.extend(description.rotation_axes.iter().map(|(axis, _)| axis.vector()));
        Self { faces, axes, cuts, sections }
    }

    /// The layer of `axis` that a point lies in.
    pub(crate) fn layer_of(&self, point: Vec3, axis: AxisId) -> u8 {
        if axis.index() >= self.sections.len() {
            return 0;
        }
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

fn unfold(faces: &mut [FaceShape], description: &Description) {
    let index_of = |name: &str| description.profile.faces.iter().position(|face| face.name == name);
    for part in description.net {
        let (NetPart::Seen { faces: names, .. } | NetPart::Unfolded { faces: names, .. }) = *part;
        for face in names.split(' ').filter_map(index_of) {
            faces[face].unfolding = match *part {
                NetPart::Seen { from: [latitude, longitude], right, .. } => {
                    let view = Quat::from_euler(EulerRot::XYZ, latitude.to_radians(), -longitude.to_radians(), 0.0);
                    Affine3A::from_rotation_translation(view, Vec3::X * right * RADIUS)
                }
                NetPart::Unfolded { from, .. } => swung_out(&faces[face], &faces[index_of(from).unwrap_or(0)]),
            };
        }
    }
}

/// The unfolding of a face that swings about the edge that it shares with `parent`.
fn swung_out(face: &FaceShape, parent: &FaceShape) -> Affine3A {
    let hinge = sides(&face.corners).find(|&(from, to)| parent.plane.holds(from) && parent.plane.holds(to));
    let (on_hinge, _) = hinge.expect("a face unfolds from one that it touches");
    let swing = Affine3A::from_quat(Quat::from_rotation_arc(face.plane.normal, parent.plane.normal));
    parent.unfolding * Affine3A::from_translation(on_hinge) * swing * Affine3A::from_translation(-on_hinge)
}
