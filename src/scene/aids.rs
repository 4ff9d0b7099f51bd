//! What is drawn around and on any puzzle: its shadow, hint stickers and labels.

use glam::Vec3;

use super::{Decal, Lens};
use crate::film::Label;
use crate::pixels::Colour;
use crate::vector::GlyphAtlas;

/// How much light the middle of the shadow takes away.
const SHADOW_DENSITY: f32 = 0.42;
/// Pixels a sticker under which labels could not be read, and are left out.
pub(crate) const LEGIBLE: f32 = 8.0;

/// The colour of the middle of the shadow. It fades out as the camera sinks to the floor or rolls
/// the puzzle over.
pub(crate) fn shadow_colour(lens: &Lens) -> Option<Colour> {
    let up = lens.view_from_world.transform_vector3(Vec3::Y);
    let from_above = ((up.z + 0.08) / 0.25).clamp(0.0, 1.0);
    let upright = ((up.y + up.z * up.z - 0.3) / 0.4).clamp(0.0, 1.0);
    let strength = from_above * upright;
    (strength > 0.0).then(|| Colour::BLACK.faded(SHADOW_DENSITY * strength))
}

/// How much of a face's hint stickers shows. They fade in as the face turns away from the eye,
/// which is `height` half cubes above its plane.
pub(crate) fn hint_presence(height: f32) -> f32 {
    (0.6 - height).clamp(0.0, 1.0)
}

pub(crate) fn are_labels_legible(lens: &Lens) -> bool {
    lens.pixel_size() * LEGIBLE < 1.0
}

/// Where a label is written, in world space.
#[derive(Clone, Copy)]
pub(crate) struct LabelPlace {
    pub centre: Vec3,
    pub outward: Vec3,
    /// The side of a square sticker with as much room.
    pub scale: f32,
}

impl LabelPlace {
    /// The directions that are right and up for the writing, which stays upright as pieces turn.
    pub(crate) fn right_and_up(&self, lens: &Lens) -> [Vec3; 2] {
        let up = upright(self.outward, lens);
        [up.cross(self.outward), up]
    }

    /// A decal for each character.
    pub(super) fn glyphs(&self, label: &Label, lens: &Lens, atlas: &GlyphAtlas) -> Vec<Decal> {
        let ([right, up], em) = (self.right_and_up(lens), label.size() * self.scale);
        let half_cell = GlyphAtlas::CELL_EMS * em / 2.0;
        let mut pen = self.centre - right * label.row.width * em / 2.0;
        let mut decals = Vec::new();
        for (cell, width) in label.row.text.chars().filter_map(|c| atlas.cell_of(c)) {
            let advance = right * width * em;
            let place = [pen + advance / 2.0, right * half_cell, up * half_cell];
            decals.push(Decal { cell, ..Decal::new(lens.view_from_world, place, label.ink) });
            pen += advance;
        }
        decals
    }
}

/// Which way is up on a face: towards U on the sides, and away from the camera on top.
fn upright(outward: Vec3, lens: &Lens) -> Vec3 {
    let world_from_view = lens.view_from_world.inverse();
    let ahead = world_from_view.transform_vector3(Vec3::NEG_Z)
        + world_from_view.transform_vector3(Vec3::Y) * lens.eye().y.signum();
    let away =
        if ahead.x.abs() > ahead.z.abs() * 1.01 { Vec3::X * ahead.x.signum() } else { Vec3::Z * ahead.z.signum() };
    (Vec3::Y + away * outward.y)
        .reject_from_normalized(outward)
        .try_normalize()
        .unwrap_or(outward.any_orthonormal_vector())
}
