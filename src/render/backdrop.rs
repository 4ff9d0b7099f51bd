//! What stands still during a turn, drawn once for all of the turn's frames.
//!
//! The backdrop holds what is behind the turning layers, and the opaque pixels of what is in front
//! of them, which the stencil marks. A frame then draws only the turning layers and the smoothed
//! outline in front of them, on the unmarked pixels.

use std::sync::Arc;

use crate::pixels::Patch;
use crate::scene::{Batch, Scene};

#[derive(Debug)]
pub(super) struct Backdrop {
    /// A scene that it is the backdrop of.
    pub scene: Scene,
    pub pixels: Arc<Patch>,
}

impl Backdrop {
    pub fn suits(&self, scene: &Scene) -> bool {
        fn still(scene: &Scene) -> impl PartialEq {
            let batches: Option<[&[Batch]; 2]> = scene.around_turn().map(|[behind, _, in_front]| [behind, in_front]);
            (scene.viewport, scene.background, scene.style, batches, &scene.stickers, &scene.glyphs)
        }
        still(&self.scene) == still(scene)
    }
}
