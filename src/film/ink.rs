//! The colours of text, chosen so that it can be read on whatever lies behind it.

use std::sync::Arc;

use glam::{Mat2, Vec2};

use crate::look::Look;
use crate::pixels::{Colour, Patch, Rect};
use crate::typeset::Row;
use crate::vector::Shape;

/// Text is hard to read on what is nearer to it than this in luma.
const LEAST_CONTRAST: f32 = 100.0;
/// It gets an outline if more than one in so many pixels of a background picture are.
const RARELY: usize = 50;
/// Pixels from one sample of a picture to the next.
const STRIDE: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ink {
    pub text: Colour,
    pub accent: Colour,
    pub outline: Option<Colour>,
    /// What text can be put on where the puzzle passes behind it. Text with an outline needs nothing.
    pub ground: Option<Colour>,
}

impl Ink {
    /// `area` holds all the text.
    pub(super) fn new(look: &Look, wallpaper: Option<&Patch>, area: Rect) -> Self {
        let behind = wallpaper.map_or(vec![look.background], |wallpaper| samples(wallpaper, area));
        let (ground, is_known) = (mean(&behind), behind.iter().all(|colour| colour.is_opaque()));
        let text = look.text_colour.unwrap_or(if is_known { ground.ink() } else { Colour::WHITE });
        let too_near = behind.iter().filter(|colour| (colour.luma() - text.luma()).abs() < LEAST_CONTRAST).count();
        let is_plain = is_known && (wallpaper.is_none() || too_near * RARELY <= behind.len());
        Self { text, accent: look.accent, outline: (!is_plain).then(|| text.ink()), ground: is_plain.then_some(ground) }
    }

    /// `strength` is below 1 for text that stands back.
    pub(super) fn write(self, row: Arc<Row>, centre: Vec2, size: f32, strength: f32) -> Shape {
        // An outline would show through letters that were faded.
        let fill =
            self.outline.map_or(self.text.faded(strength), |outline| outline.mix(self.text, 0.3 + 0.7 * strength));
        Shape::Text { row, centre, em: Mat2::from_diagonal(Vec2::splat(size)), fill, outline: self.outline }
    }

    /// For text that comes into sight, or leaves it.
    pub(super) fn faded(self, fraction: f32) -> Self {
        Self { text: self.text.faded(fraction), outline: self.outline.map(|it| it.faded(fraction)), ..self }
    }
}

fn samples(wallpaper: &Patch, area: Rect) -> Vec<Colour> {
    let rows = (area.y..area.bottom()).step_by(STRIDE).filter_map(|y| wallpaper.row(y));
    let pixels = rows.flat_map(|row| row[area.x as usize..area.right() as usize].iter().step_by(STRIDE));
    pixels.map(|&pixel| Colour::from_rgba(pixel)).collect()
}

fn mean(colours: &[Colour]) -> Colour {
    let sum = |channel: usize| colours.iter().map(|colour| usize::from(colour.rgba()[channel])).sum::<usize>();
    Colour::from_rgba([0, 1, 2, 3].map(|channel| (sum(channel) / colours.len().max(1)) as u8))
}
