//! Slabs: the runs of layers that stand at one angle.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use glam::{Affine3A, Vec3};

use crate::puzzle::StickerId;
use crate::puzzle::cube::{CubeSize, Cubie, Face};
use crate::puzzle::cut::Plane;
use crate::scene::data::box_corners;
use crate::scene::order::sort_back_to_front;
use crate::scene::shade::Body;
use crate::timeline::Pose;

/// The outward direction of a face.
pub(crate) fn normal(face: Face) -> Vec3 {
    Vec3::AXES[face.axis() as usize] * if face.is_positive() { 1.0 } else { -1.0 }
}

/// A box of cubies. Its own space is world space as it would be without its turn.
#[derive(Clone, Debug)]
pub(crate) struct Slab {
    pub size: CubeSize,
    /// Its layers along each axis.
    pub layers: [Range<usize>; 3],
    pub world_from_slab: Affine3A,
    pub is_turning: bool,
}

impl Slab {
    /// The cube's slabs, farthest from `eye` first.
    pub(crate) fn back_to_front(pose: &Pose, size: CubeSize, eye: Vec3) -> Vec<Self> {
        let axis = pose.axis().index();
        let slab = |(run, quarters): (Range<usize>, f32)| {
            let mut layers = [(); 3].map(|()| 0..size.get());
            layers[axis] = run;
            let world_from_slab = Affine3A::from_axis_angle(Vec3::AXES[axis], -(quarters % 4.0) * FRAC_PI_2);
            Self { size, layers, world_from_slab, is_turning: quarters != 0.0 }
        };
        let mut slabs: Vec<Self> = pose.layer_runs().into_iter().map(slab).collect();
        sort_back_to_front(&mut slabs, eye[axis], |slab| slab.bounds().map(|corner| corner[axis]));
        slabs
    }

    /// Its least and greatest corner, in its own space.
    pub(crate) fn bounds(&self) -> [Vec3; 2] {
        let half = self.size.get() as f32 / 2.0;
        [
            Vec3::from(self.layers.clone().map(|run| run.start as f32)) - half,
            Vec3::from(self.layers.clone().map(|run| run.end as f32)) - half,
        ]
    }

    /// Its eight corners, in world space.
    pub(crate) fn corners(&self) -> [Vec3; 8] {
        box_corners(self.bounds()).map(|corner| self.world_from_slab.transform_point3(corner))
    }

    pub(super) fn body(&self) -> Body {
        let corners = self.corners();
        let plane = |face: Face| {
            let normal = self.world_from_slab.transform_vector3(normal(face));
            Plane { normal, distance: corners.iter().map(|corner| corner.dot(normal)).fold(f32::MIN, f32::max) }
        };
        Body { planes: Face::ALL.map(plane).into(), corners: corners.into() }
    }

    /// A point of world space, in its own.
    pub(crate) fn own(&self, point: Vec3) -> Vec3 {
        self.world_from_slab.inverse().transform_point3(point)
    }

    /// A cubie's centre, in its own space.
    pub(crate) fn centre_of(&self, cubie: Cubie) -> Vec3 {
        Vec3::from(cubie.0.map(|layer| layer as f32)) - self.size.last() as f32 / 2.0
    }

    /// Its outermost layer towards `face`.
    pub(crate) fn outer_layer(&self, face: Face) -> usize {
        let layers = &self.layers[face.axis() as usize];
        if face.is_positive() { layers.end - 1 } else { layers.start }
    }

    /// The cubies of its outermost layer towards `face`.
    pub(crate) fn cubies_towards(&self, face: Face) -> impl Iterator<Item = Cubie> + use<> {
        let mut layers = self.layers.clone();
        layers[face.axis() as usize] = self.outer_layer(face)..self.outer_layer(face) + 1;
        let [xs, ys, zs] = layers;
        xs.flat_map(move |x| {
            let zs = zs.clone();
            ys.clone().flat_map(move |y| zs.clone().map(move |z| Cubie([x, y, z])))
        })
    }

    /// Its stickers on `face`, each with its centre in the slab's own space.
    pub(crate) fn stickers(&self, face: Face) -> impl Iterator<Item = (StickerId, Vec3)> {
        let on_face = self.cubies_towards(face).take_while(move |cubie| cubie.depth(face, self.size) == 0);
        on_face.map(move |cubie| {
            (cubie.facelet(face, self.size).id(self.size), self.centre_of(cubie) + normal(face) / 2.0)
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::cube::{Axis, CubeTurn};
    use crate::testing::{seeded, size, state_after};
    use crate::timeline::Twist;

    /// How far along the ray it enters the slab, if it passes through more than a sliver of it.
    fn entry(slab: &Slab, eye: Vec3, target: Vec3) -> Option<f32> {
        let (from, [low, high]) = (slab.own(eye), slab.bounds());
        let along = slab.own(target) - from;
        let (first, second) = ((low - from) / along, (high - from) / along);
        let (enters, leaves) = (first.min(second).max_element(), first.max(second).min_element());
        (leaves - enters > 1e-4).then_some(enters)
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_ray_meets_the_slabs_in_the_opposite_order_to_their_drawing(
            quarters in prop::collection::vec(prop_oneof![Just(0.0), -2.0..2.0f32], 2..8),
            axis in 0..3usize,
            eye in prop::array::uniform3(-1.0..1.0f32),
            targets in prop::collection::vec(prop::array::uniform3(-0.5..0.5f32), 40),
        ) {
            let n = quarters.len();
            let twist = |(layer, quarters)| Twist { turn: CubeTurn::along(size(n), Axis::ALL[axis], layer..=layer, 1).into(), amount: quarters };
            let twists = quarters.into_iter().enumerate().map(twist).collect();
            let eye = Vec3::from(eye).normalize() * 3.75 * n as f32;
            let slabs = Slab::back_to_front(&Pose { state: state_after(n, ""), twists, steps: 0..0 }, size(n), eye);
            for target in targets {
                let met: Vec<f32> = slabs.iter().filter_map(|slab| entry(slab, eye, Vec3::from(target) * n as f32)).collect();
                prop_assert!(met.is_sorted_by(|drawn_first, drawn_next| drawn_first >= drawn_next), "{met:?}");
            }
        }
    }
}
