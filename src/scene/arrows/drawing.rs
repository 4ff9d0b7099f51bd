//! All the arrows of a moment.

use super::{home, turn};
use crate::film::Moment;
use crate::puzzle::Puzzle;
use crate::scene::lens::pixels_around;
use crate::vector::{Arrow, Drawing};

impl Moment<'_> {
    pub(crate) fn arrows(&self) -> Option<Drawing> {
        if self.is_card || self.puzzle() == Puzzle::Clock || (self.next_turns.is_empty() && self.pointers.is_empty()) {
            return None;
        }
        let mut arrows: Vec<Arrow> = Vec::new();
        for lens in &self.lenses() {
            arrows
                .extend(self.next_turns.iter().flat_map(|next| next.parts()).flat_map(|next| turn::arrows(next, lens)));
            arrows.extend(self.pointers.iter().filter_map(|pointer| home::arrow(pointer, &self.pose, lens)));
        }
        let rect = pixels_around(arrows.iter().flat_map(Arrow::bounds)).intersection(self.bounds());
        let shapes: Vec<_> = arrows.iter().flat_map(Arrow::shapes).collect();
        (!shapes.is_empty() && !rect.is_empty()).then_some(Drawing { rect, background: self.look.background, shapes })
    }
}
