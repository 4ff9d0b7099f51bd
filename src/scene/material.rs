//! The look of the plastic and its light, which the shaders and the drawings for SVG both follow.
//!
//! Lengths are in cubies; other puzzles are scaled to be as large as a 3x3.

use glam::Vec3;

/// Directions in view space. The lights stay with the camera, so no face is ever left dark.
pub(crate) const KEY_LIGHT: Vec3 = Vec3::new(-0.362, 0.724, 0.587);
pub(crate) const RIM_LIGHT: Vec3 = Vec3::new(0.80, 0.25, 0.545);
/// The brightness of a face that is side-on to the key light, and what facing it adds.
pub(crate) const BASE_SHADE: f32 = 0.85;
pub(crate) const KEY_SHADE: f32 = 0.15;

/// Half the width of the dark line between two pieces.
pub(crate) const GROOVE: f32 = 0.011;
/// The plastic around a sticker, and around one that is highlighted.
pub(crate) const STICKER_BORDER: f32 = 0.074;
pub(crate) const HIGHLIGHT_BORDER: f32 = 0.15;
/// The radii of a cubie's corners. As on a speedcube, those that face the middle are wide, but
/// less so on a corner piece.
pub(crate) const TIGHT_CORNER: f32 = 0.17;
pub(crate) const INNER_CORNER: f32 = 0.2;
pub(crate) const WIDE_CORNER: f32 = 0.29;
/// The radius of the corners of other puzzles' pieces, which are sharper and so lose more to it.
pub(crate) const POLYGON_CORNER: f32 = 0.155;
/// The radius of the corners of their outline.
pub(crate) const OUTLINE_CORNER: f32 = 0.09;

/// The brightness of a hint sticker, and of its rim.
pub(crate) const HINT_SHADE: f32 = 0.95;
pub(crate) const HINT_RIM_SHADE: f32 = 0.45;
