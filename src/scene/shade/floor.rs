//! The shadow on the floor, which has the puzzle's shape.

use glam::{Vec2, Vec3};

use super::{Body, ShadeMap, Surface, WIDTH, fraction_seen, least_clearances, tile_of};
use crate::scene::material::STUDIO_KEY;
use crate::scene::{Decal, Lens, aids};

/// In half cubes: from the puzzle down to the floor, and from the middle of the shadow to where it is gone.
const HOVER: f32 = 0.14;
const REACH: f32 = 2.3;
/// The light that casts it hangs higher than the key light, so that it stays in the picture.
const KEY_SHARE: f32 = 0.36;
const LIGHT_RADIUS: f32 = 0.36;
/// So many take the spikes off the shadow of a sharp corner.
const BLURS: usize = 8;

/// `depth` is from the puzzle's centre down to its lowest face, and `half` is half a cube.
pub(in crate::scene) fn floor(
    map: &mut ShadeMap,
    bodies: &[Body],
    lens: &Lens,
    depth: f32,
    half: f32,
) -> Option<Decal> {
    let colour = aids::shadow_colour(lens)?;
    let key = lens.view_from_world.inverse().transform_vector3(STUDIO_KEY);
    let (light, height) = ((KEY_SHARE * key + Vec3::Y).normalize(), depth + HOVER * half);
    let centre = Vec3::NEG_Y * height - 0.6 * height * light.with_y(0.0);
    let [right, up] = [Vec3::X, Vec3::NEG_Z].map(|axis| axis * REACH * half);
    let surface = Surface { corner: centre - right - up, sides: [2.0 * right, 2.0 * up], outward: Vec3::Y };
    let bodies: Vec<&Body> = bodies.iter().collect();
    let light_at = |fractions: Vec2| {
        let inside = fraction_seen(0.78 - (2.0 * fractions - 1.0).length(), 0.2);
        if inside == 0.0 {
            return Vec2::ONE;
        }
        let [to_light, upwards] = least_clearances(&bodies, surface.at(fractions), [light, Vec3::Y]);
        Vec2::ONE.lerp(Vec2::new(fraction_seen(to_light, LIGHT_RADIUS), fraction_seen(upwards + 0.12, 0.8)), inside)
    };
    Some(Decal {
        cell: map.add_tile(&tile_of(WIDTH, BLURS, light_at))?,
        ..Decal::new(lens.view_from_world, [centre, right, up], colour)
    })
}
