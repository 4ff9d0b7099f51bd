//! Collects what one lens sees, back to front.

use glam::Vec3;

use super::aids::{self, LabelPlace};
use super::lens::pixels_around;
use super::{Batch, Decal, DecalKind, Instances, Kite, KiteKind, Lens, ShadeMap};
use crate::film::Moment;
use crate::pixels::Rect;
use crate::puzzle::StickerId;

pub(super) struct Batches<'a> {
    pub moment: &'a Moment<'a>,
    pub lens: &'a Lens,
    pub viewport: Rect,
    pub list: Vec<Batch>,
    /// Only the studio finish has one.
    pub shade: Option<&'a mut ShadeMap>,
    /// Nothing stands still but the shadow, which is already in the list.
    pub is_all_turning: bool,
}

impl Batches<'_> {
    /// Whether what rests is drawn once for a whole turn. In the studio, the turn's shadow moves over it.
    pub(super) fn keeps_what_rests(&self) -> bool {
        self.moment.is_steady && self.shade.is_none()
    }

    /// `extent` is points of view space that the instances lie among.
    pub(super) fn push(&mut self, instances: Instances, extent: impl IntoIterator<Item = Vec3>, is_turning: bool) {
        let covered =
            pixels_around(extent.into_iter().map(|point| self.lens.project(point))).intersection(self.viewport);
        if !covered.is_empty() {
            self.list.push(Batch {
                instances,
                lens: *self.lens,
                covered,
                is_turning: self.is_all_turning || (is_turning && self.keeps_what_rests()),
            });
        }
    }

    pub(super) fn push_decals(&mut self, kind: DecalKind, decals: Vec<Decal>, is_turning: bool) {
        let extent: Vec<Vec3> = decals.iter().flat_map(Decal::corners).collect();
        self.push(Instances::Decals(kind, decals), extent, is_turning);
    }

    pub(super) fn push_kites(&mut self, kind: KiteKind, kites: Vec<Kite>, is_turning: bool) {
        let extent: Vec<Vec3> = kites.iter().flat_map(Kite::corners).collect();
        self.push(Instances::Kites(kind, kites), extent, is_turning);
    }

    /// The labels of the stickers at these places.
    pub(super) fn push_labels(&mut self, places: impl Iterator<Item = (StickerId, LabelPlace)>, is_turning: bool) {
        let Some(lettering) = self.moment.lettering else { return };
        if !aids::are_labels_legible(self.lens) {
            return;
        }
        let mut glyphs = Vec::new();
        for (sticker, place) in places {
            if let Some(label) = self.moment.label(sticker) {
                glyphs.extend(place.glyphs(&label, self.lens, &lettering.glyphs));
            }
        }
        self.push_decals(DecalKind::Glyph, glyphs, is_turning);
    }
}
