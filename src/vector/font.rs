//! The bundled font: measuring, wrapping and outlining text.

use std::sync::LazyLock;

use glam::Vec2;
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{DrawSettings, OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

pub(crate) static BYTES: &[u8] = include_bytes!("../../assets/Inter-SemiBold.otf");
/// The height of a capital, in ems.
pub(crate) const CAP_HEIGHT: f32 = 0.727;

struct Font {
    glyphs: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
    units_an_em: f32,
}

static FONT: LazyLock<Font> = LazyLock::new(|| {
    let font = FontRef::new(BYTES).expect("the bundled font is valid");
    Font {
        glyphs: font.charmap(),
        metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
        outlines: font.outline_glyphs(),
        units_an_em: font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into(),
    }
});

/// A character that the font lacks shows as a question mark.
fn glyph(c: char) -> GlyphId {
    FONT.glyphs.map(if c.is_whitespace() { ' ' } else { c }).or(FONT.glyphs.map('?')).unwrap_or_default()
}

pub(super) fn glyph_number(c: char) -> u16 {
    glyph(c).to_u32() as u16
}

pub(crate) fn lacks(c: char) -> bool {
    !c.is_whitespace() && FONT.glyphs.map(c).is_none()
}

/// In ems.
pub(crate) fn advance(c: char) -> f32 {
    FONT.metrics.advance_width(glyph(c)).unwrap_or_default() / FONT.units_an_em
}

/// In ems.
pub(crate) fn width(text: &str) -> f32 {
    text.chars().map(advance).sum()
}

/// Breaks text into rows at most `ems` wide, between words where it can.
pub(crate) fn wrap(text: &str, ems: f32) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    let mut room = 0.0;
    for word in text.split_whitespace() {
        let spaced = advance(' ') + width(word);
        if let Some(row) = rows.last_mut()
            && spaced <= room
        {
            row.extend([" ", word]);
            room -= spaced;
            continue;
        }
        room = 0.0;
        for c in word.chars() {
            match rows.last_mut() {
                Some(row) if advance(c) <= room => row.push(c),
                _ => {
                    rows.push(c.into());
                    room = ems;
                }
            }
            room -= advance(c);
        }
    }
    rows
}

/// The outline of `text`, `size` pixels to the em, from the left end of its baseline; y runs down.
pub(crate) fn outline(text: &str, origin: Vec2, size: f32) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), origin, scale: Vec2::new(size, -size) / FONT.units_an_em };
    for c in text.chars() {
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        FONT.outlines.get(glyph(c))?.draw(settings, &mut pen).ok()?;
        pen.origin.x += advance(c) * size;
    }
    pen.path.finish()
}

struct Pen {
    path: PathBuilder,
    origin: Vec2,
    scale: Vec2,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Vec2 {
        self.origin + self.scale * Vec2::new(x, y)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        let (control, to) = (self.place(x0, y0), self.place(x, y));
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let (first, second, to) = (self.place(x0, y0), self.place(x1, y1), self.place(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_within_the_width() {
        let text = "Insert the  pair, then Donaudampfschifffahrtsgesellschaft x";
        let rows = wrap(text, 6.0);
        assert_eq!(rows[..2], ["Insert the", "pair, then"]);
        assert!(rows.iter().all(|row| width(row) <= 6.0));
        assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""));
    }
}
