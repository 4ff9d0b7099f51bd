//! The scene of a moment.

use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3};

use super::blocks::{self, Facing};
use super::lens::pixels_around;
use super::occluder::Occluder;
use super::{Batch, Decal, DecalKind, Instances, Lens, Scene, Slab, aids};
use crate::film::Moment;
use crate::pixels::Rect;

/// How far the shadow spreads, as a multiple of the sphere that holds every turn.
const SHADOW_SPREAD: f32 = 1.3;

impl Moment<'_> {
    /// The main view, then the back view if there is one.
    pub fn lenses(&self) -> Vec<Lens> {
        let corner = Vec2::new(self.area.x as f32, self.area.y as f32);
        let room = Vec2::new(self.area.width as f32, self.area.height as f32);
        let middle = corner + room / 2.0;
        let outermost = if self.look.hint_stickers { aids::HINT_DISTANCE } else { 1.0 };
        let reach = (outermost * outermost + 2.0).sqrt();
        let lens =
            |rotation, centre, radius: f32| Lens::new(rotation, self.half_cube(), reach, centre, radius * self.zoom);
        if !self.look.back_view {
            return vec![lens(self.view_from_world, middle, room.min_element() / 2.0)];
        }
        // The largest two equal circles: side by side where there is room, else on the diagonal.
        let diameter = room.min_element().min(room.element_sum() - (2.0 * room.element_product()).sqrt());
        let apart = ((room - diameter) / 2.0).clamp_length_max(diameter * 0.55);
        let behind = Quat::from_rotation_y(PI) * self.view_from_world;
        vec![lens(self.view_from_world, middle - apart, diameter / 2.0), lens(behind, middle + apart, diameter / 2.0)]
    }

    pub fn scene(&self) -> Scene {
        let lenses = self.lenses();
        let spread = |lens: &Lens| [-1.0, 1.0].map(|side| lens.centre + side * SHADOW_SPREAD * lens.radius);
        let viewport = pixels_around(lenses.iter().flat_map(spread)).intersection(self.area);
        let fine_grained = blocks::is_fine_grained(self, &lenses[0]);
        let views = lenses.iter().rev().flat_map(|lens| self.batches(lens, viewport, fine_grained));
        Scene {
            size: self.look.size,
            background: self.look.background,
            style: self.look.style,
            viewport,
            batches: views.filter(|batch| !batch.covered.is_empty()).collect(),
            stickers: fine_grained.then(|| blocks::sticker_image(self)),
            glyphs: self.glyphs.clone(),
            overlays: self.overlays.clone(),
        }
    }

    fn batches(&self, lens: &Lens, viewport: Rect, fine_grained: bool) -> Vec<Batch> {
        let batch = |instances, around: Rect, turns: bool| Batch {
            instances,
            covered: around.intersection(viewport),
            is_turning: turns && self.is_steady,
        };
        let decals = |kind, decals: Vec<Decal>, turns| {
            let around = pixels_around(decals.iter().flat_map(Decal::corners).map(|corner| lens.project(corner)));
            batch(Instances::Decals(kind, decals), around, turns)
        };
        let slabs = Slab::back_to_front(&self.pose, lens.eye());
        // What stands still through a turn must not change with what the turn hides of it.
        let occluder = |slab: &Slab| (!(slab.is_turning && self.is_steady)).then(|| Occluder::new(slab, lens));
        let occluders: Vec<_> = slabs.iter().map(occluder).collect();
        let shows = |corners: &[Vec3], first_occluder: usize| {
            !occluders[first_occluder..].iter().flatten().any(|occluder| occluder.hides(corners))
        };
        let mut batches = Vec::new();
        if self.look.has_shadow() {
            let tiles = aids::shadow(self, lens, viewport).into_iter().flat_map(Decal::tiles);
            batches.push(decals(DecalKind::Shadow, tiles.filter(|tile| shows(&tile.corners(), 0)).collect(), false));
        }
        for slab in slabs.iter().filter(|_| self.look.hint_stickers) {
            batches.push(decals(DecalKind::Sticker, aids::hint_stickers(self, lens, slab), slab.is_turning));
        }
        for (index, slab) in slabs.iter().enumerate() {
            let facing = Facing::new(self, lens, slab);
            let mut blocks: Vec<_> = if fine_grained { vec![facing.whole()] } else { facing.cubies().collect() };
            blocks.retain(|block| shows(&block.corners(), index + 1));
            let corners = slab.corners().map(|corner| lens.project(lens.view_from_world.transform_point3(corner)));
            batches.push(batch(Instances::Blocks(blocks), pixels_around(corners), slab.is_turning));
            if let Some(atlas) = &self.glyphs {
                let labels = facing.visible_sides().flat_map(|side| aids::labels(self, lens, slab, side, atlas));
                batches.push(decals(DecalKind::Glyph, labels.collect(), slab.is_turning));
            }
        }
        batches
    }
}
