//! The look of the plastic and its light, which the shaders and the drawings for SVG both follow.
//!
//! Lengths are in cubies; other puzzles are scaled to be as large as a 3x3.

use glam::Vec3;

use crate::pixels::Colour;

/// Directions in view space. The lights stay with the camera, so no face is ever left dark.
pub(crate) const KEY_LIGHT: Vec3 = Vec3::new(-0.362, 0.724, 0.587);
pub(crate) const RIM_LIGHT: Vec3 = Vec3::new(0.80, 0.25, 0.545);
/// The key light of the studio finish, which is lower, so that more of its shadows show.
pub(crate) const STUDIO_KEY: Vec3 = Vec3::new(-0.52, 0.58, 0.627);
/// The brightness of a face that is side-on to the key light, and what facing it adds.
pub(crate) const BASE_SHADE: f32 = 0.85;
pub(crate) const KEY_SHADE: f32 = 0.15;

/// Half the width of the dark line between two pieces.
pub(crate) const GROOVE: f32 = 0.011;
/// The plastic around a sticker, and around one that is highlighted.
pub(crate) const STICKER_BORDER: f32 = 0.074;
pub(crate) const HIGHLIGHT_BORDER: f32 = 0.125;
/// The radii of a cubie's corners. As on a speedcube, those that face the middle are wide, but
/// less so on a corner piece.
pub(crate) const TIGHT_CORNER: f32 = 0.17;
pub(crate) const INNER_CORNER: f32 = 0.2;
pub(crate) const WIDE_CORNER: f32 = 0.29;
/// The radius of the corners of other puzzles' pieces, which are sharper and so lose more to it.
pub(crate) const POLYGON_CORNER: f32 = 0.155;
/// The radius of the corners of their outline.
pub(crate) const OUTLINE_CORNER: f32 = 0.09;

/// The brightness of coloured plastic inside the puzzle.
pub(crate) const INSIDE_SHADE: f32 = 0.72;

/// As fractions of a cube's shadow from its middle out: the square where it is darkest, and the fade around that.
pub(crate) const SHADOW_CORE: f32 = 0.36;
pub(crate) const SHADOW_FADE: f32 = 0.58;

/// The brightness of a hint sticker, and of its rim.
pub(crate) const HINT_SHADE: f32 = 0.95;
pub(crate) const HINT_RIM_SHADE: f32 = 0.45;

/// The plastic around a sticker, which is `usual` until a highlight fades in. That takes no more
/// of a small piece than of a cube's. `inner_radius` is from the middle of the piece's top to its nearest side.
pub(crate) fn border(usual: f32, highlight: Option<Colour>, inner_radius: f32) -> f32 {
    let frame = (2.0 * inner_radius * HIGHLIGHT_BORDER).clamp(0.8 * STICKER_BORDER, HIGHLIGHT_BORDER);
    usual + (frame - usual) * highlight.map_or(0.0, Colour::opacity)
}
