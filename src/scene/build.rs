//! The scene of a moment.

use super::batches::Batches;
use super::lens::pixels_around;
use super::{Lens, Scene, ShadeMap, View, clock, cube, cut};
use crate::film::Moment;
use crate::look::Look;
use crate::puzzle::Puzzle;

/// How far the shadow spreads, as a multiple of the sphere that holds every turn.
const SHADOW_SPREAD: f32 = 1.3;

impl Moment<'_> {
    pub(crate) fn scene(&self) -> Scene {
        let Look { size, background, .. } = *self.look;
        let is_clock = self.puzzle() == Puzzle::Clock;
        Scene {
            size,
            background,
            wallpaper: self.wallpaper.clone(),
            views: if self.is_card || is_clock { Vec::new() } else { vec![self.view()] },
            exposure: Vec::new(),
            flat: Vec::from_iter(if is_clock && !self.is_card { Some(clock::drawing(self)) } else { self.arrows() }),
            overlays: self.overlays(),
        }
    }

    pub(crate) fn view(&self) -> View {
        let lenses = self.lenses();
        let spread = |lens: &Lens| [-1.0, 1.0].map(|side| lens.centre + side * SHADOW_SPREAD * lens.radius);
        let viewport = pixels_around(lenses.iter().flat_map(spread)).intersection(self.bounds());
        let stickers = self.puzzle().cube_size().and_then(|size| cube::sticker_image(self, size, &lenses[0]));
        let (mut all, mut shade) = (Vec::new(), self.look.is_in_studio().then(|| ShadeMap::new(&self.pose)));
        for lens in lenses.iter().rev() {
            let mut batches = Batches {
                moment: self,
                lens,
                viewport,
                list: Vec::new(),
                shade: shade.as_mut(),
                is_all_turning: false,
            };
            match self.puzzle() {
                Puzzle::Cube(size) => cube::draw(&mut batches, size, stickers.is_some()),
                _ => cut::draw(&mut batches),
            }
            all.append(&mut batches.list);
        }
        let glyphs = self.lettering.map(|lettering| lettering.glyphs.clone());
        View { viewport, style: self.look.style, batches: all, stickers, glyphs, shade }
    }
}
