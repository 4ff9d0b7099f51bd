//! The glyphs that a document uses, as Type 3 fonts. These are made of plain outlines, so any font
//! can be embedded, and only what is used of it.

use std::collections::HashMap;

use glam::{Mat2, Vec2};
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use tiny_skia::Transform;

use super::content::{trace, write_stream};
use crate::typeset::{Glyph, Row};

/// A Type 3 font holds no more.
const GLYPHS_A_FONT: usize = 256;
/// A font's measures are in thousandths of an em.
const EM: f32 = 1000.0;
/// No glyph reaches further from its origin.
const REACH: Rect = Rect { x1: -2.0 * EM, y1: -EM, x2: 4.0 * EM, y2: 2.0 * EM };

#[derive(Default)]
pub(super) struct Fonts {
    /// Each with the text that it stands for.
    glyphs: Vec<(Glyph, String)>,
    /// Where those with this id and text are among them.
    places: HashMap<(u32, String), Vec<usize>>,
}

impl Fonts {
    /// Shows a row from `start` on its baseline. The columns of `em` are one em along it and one down.
    pub(super) fn show(&mut self, row: &Row, start: Vec2, em: Mat2, content: &mut Content) {
        let (along, up) = (em.x_axis, -em.y_axis);
        content.begin_text().set_text_matrix([along.x, along.y, up.x, up.y, start.x, start.y]);
        let (mut font, mut pen) = (None, Vec2::ZERO);
        for glyph in &row.glyphs {
            let index = self.index_of(glyph, &row.text[glyph.bytes.clone()]);
            if font.replace(index / GLYPHS_A_FONT) != Some(index / GLYPHS_A_FONT) {
                content.set_font(Name(font_name(index / GLYPHS_A_FONT).as_bytes()), 1.0);
            }
            let step = ((glyph.place - pen) * EM).round() / EM;
            content.next_line(step.x, -step.y).show(Str(&[(index % GLYPHS_A_FONT) as u8]));
            pen += step;
        }
        content.end_text();
    }

    fn index_of(&mut self, glyph: &Glyph, text: &str) -> usize {
        let places = self.places.entry((glyph.id, text.to_owned())).or_default();
        if let Some(&known) = places.iter().find(|&&place| self.glyphs[place].0.font == glyph.font) {
            return known;
        }
        places.push(self.glyphs.len());
        self.glyphs.push((glyph.clone(), text.to_owned()));
        self.glyphs.len() - 1
    }

    /// Returns the name and the id of each font.
    pub(super) fn write(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Vec<(String, Ref)> {
        let fonts = self.glyphs.chunks(GLYPHS_A_FONT).enumerate();
        fonts.map(|(index, glyphs)| (font_name(index), write_font(glyphs, pdf, next_id))).collect()
    }
}

fn font_name(index: usize) -> String {
    format!("font{index}")
}

fn write_font(glyphs: &[(Glyph, String)], pdf: &mut Pdf, next_id: &mut Ref) -> Ref {
    let order = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut texts = UnicodeCmap::<u8>::new(Name(b"Characters"), order);
    let mut drawn: Vec<(String, Ref)> = Vec::new();
    for ((glyph, text), code) in glyphs.iter().zip(0..=u8::MAX) {
        // A glyph without text of its own would be copied as its code.
        texts.pair_with_multiple(code, if text.is_empty() { "\u{200b}" } else { text }.chars());
        let id = next_id.bump();
        write_stream(pdf, id, drawing_of(glyph));
        drawn.push((format!("glyph{code}"), id));
    }
    let (id, texts_id) = (next_id.bump(), next_id.bump());
    pdf.cmap(texts_id, &texts.finish());
    let mut font = pdf.type3_font(id);
    font.bbox(REACH).matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]).to_unicode(texts_id);
    font.first_char(0).last_char((glyphs.len() - 1) as u8).widths(glyphs.iter().map(|(glyph, _)| EM * glyph.advance));
    font.char_procs().pairs(drawn.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    font.encoding_custom().differences().consecutive(0, drawn.iter().map(|(name, _)| Name(name.as_bytes())));
    font.finish();
    id
}

fn drawing_of(glyph: &Glyph) -> Content {
    let mut content = Content::new();
    let outline = glyph.outline().and_then(|outline| outline.transform(Transform::from_scale(EM, -EM)));
    let [left, low, right, high] = outline.as_ref().map_or([0.0; 4], |outline| {
        let bounds = outline.bounds();
        [bounds.left().floor(), bounds.top().floor(), bounds.right().ceil(), bounds.bottom().ceil()]
    });
    content.start_shape_glyph(EM * glyph.advance, left, low, right, high);
    if let Some(outline) = &outline {
        trace(outline, &mut content);
        content.fill_nonzero();
    }
    content
}
