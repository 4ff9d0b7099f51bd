//! What is drawn around and on the cube: its shadow, hint stickers and labels.

use glam::{Affine3A, Vec3};

use super::{Decal, Lens, Slab, normal};
use crate::film::Moment;
use crate::pixels::{Colour, Rect};
use crate::puzzle::cube::Face;
use crate::vector::{GlyphAtlas, font};

/// From the cube's centre to the plane of the hint stickers, in half cubes.
pub(crate) const HINT_DISTANCE: f32 = 2.3;
/// From the middle of the shadow to its faintest edge, in half cubes.
const SHADOW_REACH: f32 = 1.62;
/// How much light the middle of the shadow takes away.
const SHADOW_DENSITY: f32 = 0.42;
/// Pixels a cubie under which labels could not be read, and are left out.
pub(crate) const LEGIBLE: f32 = 8.0;

fn decal(
    lens: &Lens,
    world_from_own: Affine3A,
    [centre, right, up]: [Vec3; 3],
    colour: Colour,
    detail: [f32; 4],
) -> Decal {
    let view_from_own = lens.view_from_world * world_from_own;
    Decal {
        centre: view_from_own.transform_point3(centre).extend(1.0).into(),
        right: view_from_own.transform_vector3(right).extend(0.0).into(),
        up: view_from_own.transform_vector3(up).extend(0.0).into(),
        lens: lens.packed(),
        detail,
        colour: colour.fractions(),
    }
}

/// The shadow on the floor. It fades out as the camera sinks to the floor or rolls the cube over.
pub(crate) fn shadow(moment: &Moment<'_>, lens: &Lens, within: Rect) -> Option<Decal> {
    let (half, up) = (moment.half_cube(), lens.view_from_world.transform_vector3(Vec3::Y));
    let strength = ((up.z + 0.08) / 0.25).clamp(0.0, 1.0) * ((up.y + up.z * up.z - 0.3) / 0.4).clamp(0.0, 1.0);
    let place = [Vec3::NEG_Y * 1.06 * half, Vec3::X * SHADOW_REACH * half, Vec3::NEG_Z * SHADOW_REACH * half];
    let edges = [within.x, within.y, within.right(), within.bottom()].map(|edge| edge as f32);
    (strength > 0.0)
        .then(|| decal(lens, Affine3A::IDENTITY, place, Colour::hex(0).faded(SHADOW_DENSITY * strength), edges))
}

/// Copies of the slab's hidden stickers, floating where they can be seen.
pub(super) fn hint_stickers(moment: &Moment<'_>, lens: &Lens, slab: &Slab) -> Vec<Decal> {
    let (half, eye) = (moment.half_cube(), slab.own(lens.eye()));
    let mut decals = Vec::new();
    for face in Face::ALL {
        let hidden = hint_presence(eye / half, face);
        let [right, up] = [1, 2].map(|next| Vec3::AXES[(face.axis() as usize + next) % 3] * 0.45);
        for (place, centre) in slab.stickers(face).take_while(|_| hidden > 0.0) {
            let floating = centre + normal(face) * (HINT_DISTANCE - 1.0) * half;
            let paint = moment.sticker(place);
            let highlight = paint.highlight.unwrap_or(Colour::TRANSPARENT).fractions();
            decals.push(decal(
                lens,
                slab.world_from_slab,
                [floating, right, up],
                paint.colour.faded(hidden),
                highlight,
            ));
        }
    }
    decals
}

/// Hint stickers fade in as their face turns away from `eye`, which is in half cubes.
pub(crate) fn hint_presence(eye: Vec3, face: Face) -> f32 {
    (1.6 - eye.dot(normal(face))).clamp(0.0, 1.0)
}

/// The labels on one visible side of a slab. They stay upright as the pieces turn.
pub(super) fn labels(moment: &Moment<'_>, lens: &Lens, slab: &Slab, side: Face, atlas: &GlyphAtlas) -> Vec<Decal> {
    let outward = slab.world_from_slab.transform_vector3(normal(side));
    let up = upright(outward, lens);
    let right = up.cross(outward);
    let mut decals = Vec::new();
    for (place, centre) in slab.stickers(side).take_while(|_| lens.pixel() * LEGIBLE < 1.0) {
        let Some((text, colour)) = moment.label(place) else { continue };
        let em = Moment::label_size(&text);
        let mut pen = slab.world_from_slab.transform_point3(centre) - right * font::width(&text) * em / 2.0;
        for c in text.chars() {
            let (advance, half_cell) = (right * font::advance(c) * em, GlyphAtlas::CELL_EMS * em / 2.0);
            let place = [pen + advance / 2.0, right * half_cell, up * half_cell];
            let detail = atlas.cell_of(c).map(|cell| [cell as f32, atlas.cells() as f32, 0.0, 0.0]);
            decals.extend(detail.map(|detail| decal(lens, Affine3A::IDENTITY, place, colour, detail)));
            pen += advance;
        }
    }
    decals
}

/// Which way is up on a face: towards U on the sides, and away from the camera on top.
pub(crate) fn upright(outward: Vec3, lens: &Lens) -> Vec3 {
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
