//! Finds what slabs hide completely, so that its pixels are never shaded.

use glam::{Affine3A, Vec3};

use super::Slab;
use crate::scene::Lens;

/// In cubies: more than the rounding and notches take off a slab's outline.
const ROUNDING: f32 = 0.1;

/// The part of a slab that is certainly opaque, as the eye sees it.
pub(super) struct Occluder {
    slab_from_view: Affine3A,
    /// The corners of its box, from the eye.
    bounds: [Vec3; 2],
}

impl Occluder {
    pub(super) fn new(slab: &Slab, lens: &Lens) -> Self {
        let slab_from_view = (lens.view_from_world * slab.world_from_slab).inverse();
        let ([low, high], eye) = (slab.bounds(), Vec3::from(slab_from_view.translation));
        let inset = ROUNDING + 3.0 * lens.pixel_size();
        Self { slab_from_view, bounds: [low + inset - eye, high - inset - eye] }
    }

    /// Whether the convex shape with these corners in view space lies within its outline.
    pub(super) fn hides(&self, corners: &[Vec3]) -> bool {
        let [low, high] = self.bounds;
        let meets = |corner: &Vec3| {
            let sight = self.slab_from_view.transform_vector3(*corner);
            let (first, second) = (low / sight, high / sight);
            first.min(second).max_element() < first.max(second).min_element()
        };
        low.cmplt(high).all() && corners.iter().all(meets)
    }
}
