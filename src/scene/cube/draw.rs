//! A cube's shadow, hint stickers, slabs and labels, in the order in which they are drawn.

use glam::{Vec2, Vec3};

use super::blocks::Facing;
use super::occluder::Occluder;
use super::{Slab, normal};
use crate::film::Moment;
use crate::pixels::Colour;
use crate::puzzle::StickerId;
use crate::puzzle::cube::{CubeSize, Face};
use crate::scene::aids::{self, LabelPlace};
use crate::scene::batches::Batches;
use crate::scene::lens::{HINT_DISTANCE, half_size};
use crate::scene::material::{SHADOW_CORE, SHADOW_FADE};
use crate::scene::shade::{self, Body};
use crate::scene::{Block, BlockKind, Decal, DecalKind, Instances, Lens};

/// In half cubes: from the middle of the shadow to its faintest edge, and from the cube's centre
/// down to the floor.
const SHADOW_REACH: f32 = 1.62;
const FLOOR_DEPTH: f32 = 1.06;

pub(in crate::scene) fn draw(batches: &mut Batches<'_>, size: CubeSize, as_whole_slabs: bool) {
    let Batches { moment, lens, .. } = *batches;
    let slabs = Slab::back_to_front(&moment.pose, size, lens.eye());
    // What stands still through a turn must not change with what the turn hides of it.
    let occluder = |slab: &Slab| (!(slab.is_turning && batches.keeps_what_rests())).then(|| Occluder::new(slab, lens));
    let occluders: Vec<Option<Occluder>> = slabs.iter().map(occluder).collect();
    let is_hidden =
        |corners: &[Vec3], in_front: &[Option<Occluder>]| in_front.iter().flatten().any(|one| one.hides(corners));

    let bodies: Vec<Body> = if batches.shade.is_some() { slabs.iter().map(Slab::body).collect() } else { Vec::new() };

    if moment.look.has_shadow() && moment.look.spin != 0.0 && batches.shade.is_none() {
        push_still_shadow(batches, size);
    } else if moment.look.has_shadow() {
        let half = half_size(size.into());
        let (kind, decal) = match &mut batches.shade {
            Some(map) => (DecalKind::Floor, shade::floor(map, &bodies, lens, half, half)),
            None => (DecalKind::Shadow, shadow(size, lens)),
        };
        let tiles = decal.into_iter().flat_map(Decal::tiles).filter(|tile| has_shadow(tile, kind));
        batches.push_decals(kind, tiles.filter(|tile| !is_hidden(&tile.corners(), &occluders)).collect(), false);
    }
    if moment.look.hint_stickers {
        for slab in &slabs {
            batches.push_decals(DecalKind::HintSticker, hint_stickers(moment, lens, slab), slab.is_turning);
        }
    }
    for (index, slab) in slabs.iter().enumerate() {
        let mut facing = Facing::new(moment, lens, slab);
        if let Some(map) = &mut batches.shade {
            facing.shade(map, &bodies, index);
        }
        let mut blocks: Vec<Block> = if as_whole_slabs { facing.whole().collect() } else { facing.cubies().collect() };
        blocks.retain(|block| !is_hidden(&block.corners(lens.pixel_size()), &occluders[index + 1..]));
        let extent = slab.corners().map(|corner| lens.view_from_world.transform_point3(corner));
        let (inner, outer) = blocks.into_iter().partition(|block| facing.kind_of(block) == BlockKind::Inner);
        batches.push(Instances::Blocks(BlockKind::Inner, inner), extent, slab.is_turning);
        batches.push(Instances::Blocks(BlockKind::AtOutline, outer), extent, slab.is_turning);
        batches.push_labels(facing.visible_sides().flat_map(|side| label_places(slab, side)), slab.is_turning);
    }
}

/// While the camera circles, the shadow is round. It then stays as it is, and is drawn and compressed once.
fn push_still_shadow(batches: &mut Batches<'_>, size: CubeSize) {
    let lens = batches.lens.without_longitude();
    let tiles =
        shadow(size, &lens).into_iter().flat_map(Decal::tiles).filter(|tile| has_shadow(tile, DecalKind::RoundShadow));
    let mut own = Batches { lens: &lens, list: Vec::new(), shade: None, is_all_turning: false, ..*batches };
    own.push_decals(DecalKind::RoundShadow, tiles.collect(), false);
    batches.list.append(&mut own.list);
    batches.is_all_turning = true;
}

/// Whether any of the shadow reaches a tile of it, which those in its corners lack.
fn has_shadow(tile: &Decal, kind: DecalKind) -> bool {
    let nearest = (tile.part_centre.abs() - tile.part_radius).max(Vec2::ZERO);
    match kind {
        DecalKind::Shadow => (nearest - SHADOW_CORE).max(Vec2::ZERO).length() < 0.95 * SHADOW_FADE,
        _ => nearest.length() < 1.0,
    }
}

pub(crate) fn shadow(size: CubeSize, lens: &Lens) -> Option<Decal> {
    let half = half_size(size.into());
    let place = [Vec3::NEG_Y * FLOOR_DEPTH * half, Vec3::X * SHADOW_REACH * half, Vec3::NEG_Z * SHADOW_REACH * half];
    Some(Decal::new(lens.view_from_world, place, aids::shadow_colour(lens)?))
}

/// How much the hint stickers of a slab's face show, and from its stickers to them.
pub(crate) fn hint_offset(slab: &Slab, face: Face, lens: &Lens) -> (f32, Vec3) {
    let half = half_size(slab.size.into());
    let presence = aids::hint_presence((slab.own(lens.eye()) / half).dot(normal(face)) - 1.0);
    (presence, normal(face) * (HINT_DISTANCE - 1.0) * half)
}

/// Copies of the slab's hidden stickers, floating where they can be seen.
fn hint_stickers(moment: &Moment<'_>, lens: &Lens, slab: &Slab) -> Vec<Decal> {
    let view_from_slab = lens.view_from_world * slab.world_from_slab;
    let mut decals = Vec::new();
    for face in Face::ALL {
        let (presence, offset) = hint_offset(slab, face, lens);
        if presence == 0.0 {
            continue;
        }
        let [right, up] = [1, 2].map(|next| Vec3::AXES[(face.axis() as usize + next) % 3] / 2.0);
        for (place, centre) in slab.stickers(face) {
            let paint = moment.sticker(place);
            let decal = Decal::new(view_from_slab, [centre + offset, right, up], paint.colour.faded(presence));
            decals.push(Decal { highlight: paint.highlight.unwrap_or(Colour::TRANSPARENT), ..decal });
        }
    }
    decals
}

fn label_places(slab: &Slab, side: Face) -> impl Iterator<Item = (StickerId, LabelPlace)> {
    let outward = slab.world_from_slab.transform_vector3(normal(side));
    let at = move |centre| LabelPlace { centre: slab.world_from_slab.transform_point3(centre), outward, scale: 1.0 };
    slab.stickers(side).map(move |(place, centre)| (place, at(centre)))
}
