//! The order in which slabs are drawn.

/// Sorts slabs farthest first. They are convex and stacked on one axis, so the planes between them
/// decide what hides what, and no depth buffer is needed. `extent` says between which heights on
/// that axis a slab lies, and `eye` is the eye's height.
pub(super) fn sort_back_to_front<T>(slabs: &mut [T], eye: f32, extent: impl Fn(&T) -> [f32; 2]) {
    let gap = |slab: &T| {
        let [low, high] = extent(slab);
        (low - eye).max(eye - high)
    };
    slabs.sort_by(|a, b| gap(b).total_cmp(&gap(a)));
}
