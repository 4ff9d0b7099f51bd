//! What the surface draws under the panels.

use crate::limits;
use crate::pixels::{Colour, FrameSize, Rect};
use crate::scene::Scene;

pub(super) struct PuzzleArea {
    /// With the window's pixel for its top left corner.
    pub scene: Option<(Scene, [u32; 2])>,
    /// Always opaque.
    pub background: Colour,
}

/// Where in the window's own pixels a picture goes.
#[derive(Clone, Copy)]
pub(super) struct PicturePlace {
    pub corner: [u32; 2],
    pub size: FrameSize,
}

impl PicturePlace {
    pub(super) fn of(ui: &egui::Ui, area: egui::Rect) -> Self {
        let whole = |corner: egui::Pos2| [corner.x, corner.y].map(|points| (points * ui.pixels_per_point()) as u32);
        let Rect { x, y, width, height } = Rect::between(whole(area.min), whole(area.max));
        let [width, height] = [width, height].map(|side| side.clamp(1, limits::PIXELS));
        Self { corner: [x, y], size: FrameSize { width, height } }
    }
}
