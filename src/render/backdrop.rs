//! What stands still during a turn, drawn once for all of the turn's frames.
//!
//! The backdrop holds what is behind the turning layers, and the opaque pixels of what is in front
//! of them, which the stencil marks. A frame then draws only the turning layers and the smoothed
//! outline in front of them, on the unmarked pixels.

use std::sync::Arc;

use crate::pixels::{Colour, Patch};
use crate::scene::{Batch, View};

#[derive(Debug)]
pub(super) struct Backdrop {
    /// A view that it is the backdrop of, and what was behind that.
    pub view: View,
    pub background: Colour,
    pub wallpaper: Option<Arc<Patch>>,
    pub pixels: Arc<Patch>,
}

impl Backdrop {
    pub(super) fn suits(&self, view: &View, background: Colour, wallpaper: Option<&Arc<Patch>>) -> bool {
        fn still(view: &View) -> impl PartialEq {
            let batches: Option<[&[Batch]; 2]> = view.around_turn().map(|[behind, _, in_front]| [behind, in_front]);
            (view.viewport, view.style, batches, &view.stickers, &view.glyphs)
        }
        self.background == background && self.wallpaper.as_ref() == wallpaper && still(&self.view) == still(view)
    }
}
