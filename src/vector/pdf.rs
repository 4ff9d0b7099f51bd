//! Drawings as the pages of a PDF. Text stays text, in the bundled font.

use std::collections::BTreeMap;

use glam::Vec2;
use pdf_writer::types::{CidFontType, FontFlags, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::{Path, PathSegment, Point};

use super::raster::rounded_rectangle;
use super::{Drawing, Shape, font};
use crate::pixels::Colour;

const FONT: Name = Name(b"Inter-SemiBold");
const GLYPH_ORDER: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A font's measures are in thousandths of an em.
const EM: f32 = 1000.0;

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
    /// The character of each glyph that is used.
    glyphs: BTreeMap<u16, char>,
    alphas: BTreeMap<u8, Ref>,
}

const CATALOGUE: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);
const FONT_ID: Ref = Ref::new(3);

impl Document {
    pub(crate) fn new(size: Vec2) -> Self {
        let (pages, glyphs, alphas) = Default::default();
        Self { pdf: Pdf::new(), size, next_id: Ref::new(4), pages, glyphs, alphas }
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
        self.pdf.stream(stream, &compressed(&content.finish())).filter(Filter::FlateDecode);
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
            Shape::Text { text, centre, em, .. } => {
                let start = *centre + *em * Vec2::new(-font::width(text), font::CAP_HEIGHT) / 2.0;
                let mut codes = Vec::new();
                for c in text.chars() {
                    self.glyphs.entry(font::glyph_number(c)).or_insert(if font::lacks(c) { '?' } else { c });
                    codes.extend(font::glyph_number(c).to_be_bytes());
                }
                let (along, up) = (em.x_axis, -em.y_axis);
                content.begin_text().set_font(FONT, 1.0);
                content.set_text_matrix([along.x, along.y, up.x, up.y, start.x, start.y]).show(Str(&codes)).end_text();
            }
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
        let mut pages = self.pdf.pages(PAGES);
        pages.kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        pages.media_box(Rect::new(0.0, 0.0, self.size.x, self.size.y));
        let mut resources = pages.resources();
        resources.fonts().pair(FONT, FONT_ID);
        let names: Vec<_> = self.alphas.iter().map(|(&alpha, &id)| (alpha_name(alpha), id)).collect();
        resources.ext_g_states().pairs(names.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        resources.finish();
        pages.finish();
        for (&alpha, &id) in &self.alphas {
            self.pdf.ext_graphics(id).non_stroking_alpha(f32::from(alpha) / 255.0);
        }
        self.embed_font();
        self.pdf.finish()
    }

    fn embed_font(&mut self) {
        let [glyphs, descriptor, file, characters] = [(); 4].map(|()| self.next_id.bump());
        let mut whole = self.pdf.type0_font(FONT_ID);
        whole.base_font(FONT).encoding_predefined(Name(b"Identity-H")).descendant_font(glyphs).to_unicode(characters);
        whole.finish();

        let mut set = self.pdf.cid_font(glyphs);
        set.subtype(CidFontType::Type0).base_font(FONT).system_info(GLYPH_ORDER).font_descriptor(descriptor);
        let (mut widths, mut map) = (set.widths(), UnicodeCmap::new(Name(b"Characters"), GLYPH_ORDER));
        for (&number, &c) in &self.glyphs {
            widths.consecutive(number, [EM * font::advance(c)]);
            map.pair(number, c);
        }
        widths.finish();
        set.finish();
        self.pdf.cmap(characters, &map.finish());

        let mut about = self.pdf.font_descriptor(descriptor);
        about.name(FONT).flags(FontFlags::SYMBOLIC).bbox(Rect::new(-EM, -EM / 2.0, 3.0 * EM, 1.2 * EM));
        about.italic_angle(0.0).ascent(EM).descent(-EM / 4.0).cap_height(EM * font::CAP_HEIGHT).stem_v(EM / 8.0);
        about.font_file3(file);
        about.finish();
        self.pdf
            .stream(file, &compressed(font::BYTES))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Subtype"), Name(b"OpenType"));
    }
}

fn alpha_name(alpha: u8) -> String {
    format!("alpha{alpha}")
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

fn trace(path: &Path, content: &mut Content) {
    // A hundredth of a pixel cannot be seen, and its digits would double the file.
    let rounded = |point: Point| (Vec2::new(point.x, point.y) * 100.0).round() / 100.0;
    let mut pen = Vec2::ZERO;
    for segment in path.segments() {
        let [first, second, to] = match segment {
            PathSegment::MoveTo(to) | PathSegment::LineTo(to) => [rounded(to); 3],
            PathSegment::QuadTo(via, to) => {
                let [via, to] = [via, to].map(rounded);
                [pen.lerp(via, 2.0 / 3.0), to.lerp(via, 2.0 / 3.0), to]
            }
            PathSegment::CubicTo(first, second, to) => [first, second, to].map(rounded),
            PathSegment::Close => [pen; 3],
        };
        match segment {
            PathSegment::MoveTo(_) => content.move_to(to.x, to.y),
            PathSegment::LineTo(_) => content.line_to(to.x, to.y),
            PathSegment::Close => content.close_path(),
            _ => content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y),
        };
        pen = to;
    }
}
