//! Drawings as the pages of a PDF. Text stays text, in any font.

mod content;
mod fonts;

use std::collections::BTreeMap;

use glam::Vec2;
use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};

use self::content::{trace, write_stream};
use self::fonts::Fonts;
use super::raster::rounded_rectangle;
use super::{Drawing, Shape};
use crate::pixels::Colour;

/// A drawing, with where its own origin lies on the page and how many points a pixel of it takes.
pub(crate) struct Placed {
    pub drawing: Drawing,
    pub origin: Vec2,
    pub scale: f32,
}

/// A PDF while its pages are being added.
pub(crate) struct Document {
    pdf: Pdf,
    /// In points.
    size: Vec2,
    next_id: Ref,
    pages: Vec<Ref>,
    fonts: Fonts,
    alphas: BTreeMap<u8, Ref>,
}

const CATALOGUE: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);

impl Document {
    pub(crate) fn new(size: Vec2) -> Self {
        let (pages, fonts, alphas) = Default::default();
        Self { pdf: Pdf::new(), size, next_id: Ref::new(3), pages, fonts, alphas }
    }

    pub(crate) fn add_page(&mut self, drawings: &[Placed]) {
        let mut content = Content::new();
        // Drawings count downwards from the top.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, self.size.y]).set_line_join(LineJoinStyle::RoundJoin);
        for Placed { drawing, origin, scale } in drawings {
            let [x, y, width, height] =
                [drawing.rect.x, drawing.rect.y, drawing.rect.width, drawing.rect.height].map(|it| it as f32);
            content.save_state().transform([*scale, 0.0, 0.0, *scale, origin.x, origin.y]);
            content.rect(x, y, width, height).clip_nonzero().end_path();
            let ground = Shape::Tile {
                corner: Vec2::new(x, y),
                size: Vec2::new(width, height),
                radius: 0.0,
                fill: drawing.background,
            };
            for shape in [&ground].into_iter().chain(&drawing.shapes).filter(|shape| shape.fill().opacity() > 0.0) {
                self.draw(shape, &mut content);
            }
            content.restore_state();
        }
        let (page, stream) = (self.next_id.bump(), self.next_id.bump());
        write_stream(&mut self.pdf, stream, content);
        self.pdf.page(page).parent(PAGES).contents(stream);
        self.pages.push(page);
    }

    fn draw(&mut self, shape: &Shape, content: &mut Content) {
        self.choose_colour(shape.fill(), content);
        match shape {
            Shape::Tile { corner, size, radius, .. } => {
                rounded_rectangle(*corner, *size, *radius).inspect(|path| trace(path, content));
                content.fill_nonzero();
            }
            Shape::Area { path, rim, .. } => {
                content.set_line_width(2.0 * rim);
                trace(path, content);
                if *rim > 0.0 {
                    content.fill_nonzero_and_stroke()
                } else {
                    content.fill_nonzero()
                };
            }
            // PDF cannot blur, and a shadow with a hard edge would look like part of the puzzle.
            Shape::Blur { .. } => {}
            // Sheets are printed without logo and background.
            Shape::Picture(_) => {}
            Shape::Text { row, centre, em, .. } => self.fonts.show(row, *centre + *em * row.origin(), *em, content),
        }
    }

    fn choose_colour(&mut self, colour: Colour, content: &mut Content) {
        let ([red, green, blue, _], alpha) = (colour.fractions(), colour.rgba()[3]);
        self.alphas.entry(alpha).or_insert_with(|| self.next_id.bump());
        content.set_parameters(Name(alpha_name(alpha).as_bytes()));
        content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    }

    pub(crate) fn finish(mut self, title: &str) -> Vec<u8> {
        self.pdf.catalog(CATALOGUE).pages(PAGES);
        self.pdf.document_info(self.next_id.bump()).title(TextStr(title)).producer(TextStr("cubereel"));
        let fonts = self.fonts.write(&mut self.pdf, &mut self.next_id);
        let mut pages = self.pdf.pages(PAGES);
        pages.kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        pages.media_box(Rect::new(0.0, 0.0, self.size.x, self.size.y));
        let mut resources = pages.resources();
        resources.fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        let names: Vec<_> = self.alphas.iter().map(|(&alpha, &id)| (alpha_name(alpha), id)).collect();
        resources.ext_g_states().pairs(names.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        resources.finish();
        pages.finish();
        for (&alpha, &id) in &self.alphas {
            self.pdf.ext_graphics(id).non_stroking_alpha(f32::from(alpha) / 255.0);
        }
        self.pdf.finish()
    }
}

fn alpha_name(alpha: u8) -> String {
    format!("alpha{alpha}")
}
