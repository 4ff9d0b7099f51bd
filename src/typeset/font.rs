//! One font: which characters it has, and the outlines of its glyphs.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, OnceLock};

use glam::Vec2;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::PathBuilder;

use super::bundled::{self, FontBytes};
use crate::Result;
use crate::error::invalid;

/// The height of a capital, in ems, where a font does not say.
const USUAL_CAP_HEIGHT: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    /// For sentences.
    Regular,
    /// For titles and moves.
    Bold,
}

impl Weight {
    /// On the scale of CSS and OpenType.
    pub(crate) fn number(self) -> u16 {
        match self {
            Self::Regular => 400,
            Self::Bold => 600,
        }
    }
}

/// Cheap to clone, and equal only to its clones.
#[derive(Clone)]
pub(crate) struct Font(Source);

#[derive(Clone)]
enum Source {
    /// It is opened only once text needs it, since a browser must fetch it first.
    Bundled(Weight),
    Own(Arc<Face>),
}

struct Face {
    bytes: FontBytes,
    index: u32,
    shaper: harfrust::Font,
    family: String,
    name: String,
    cap_height: f32,
}

// It never changes, and a `Film` that holds one promises both.
impl UnwindSafe for Face {}
impl RefUnwindSafe for Face {}

static BUNDLED: [OnceLock<Face>; 2] = [OnceLock::new(), OnceLock::new()];

impl Face {
    fn new(bytes: FontBytes, index: u32, weight: Weight) -> Result<Self> {
        let data = (*bytes).as_ref();
        if data.starts_with(b"wOF") {
            return Err(invalid!("this is a web font; use its .ttf or .otf"));
        }
        let unreadable = || invalid!("this is not a TrueType or OpenType font, or it is damaged");
        let tables = FontRef::from_index(data, index).map_err(|_| unreadable())?;
        let metrics = tables.metrics(Size::new(1.0), LocationRef::default());
        let any_instance = harfrust::Font::new(bytes.clone(), index).ok_or_else(unreadable)?;
        if metrics.units_per_em == 0 || !tables.charmap().has_map() || tables.outline_glyphs().format().is_none() {
            return Err(invalid!("this font has no outlines of letters, or it is damaged"));
        }
        let shaper = any_instance.instance_builder().variations([("wght", f32::from(weight.number()))]).build();
        let named = |id| tables.localized_strings(id).english_or_first().map(|name| name.to_string());
        let family = named(StringId::TYPOGRAPHIC_FAMILY_NAME).or(named(StringId::FAMILY_NAME)).unwrap_or_default();
        let name = named(StringId::FULL_NAME).unwrap_or(family.clone());
        let cap_height = metrics.cap_height.filter(|height| (0.4..1.0).contains(height)).unwrap_or(USUAL_CAP_HEIGHT);
        Ok(Self { bytes, index, shaper, family, name, cap_height })
    }
}

impl Font {
    pub(crate) fn bundled(weight: Weight) -> Self {
        Self(Source::Bundled(weight))
    }

    /// `index` chooses among the fonts of a collection, and `weight` within a variable font.
    pub(crate) fn new(bytes: FontBytes, index: u32, weight: Weight) -> Result<Self> {
        Ok(Self(Source::Own(Arc::new(Face::new(bytes, index, weight)?))))
    }

    fn face(&self) -> &Face {
        match self.0 {
            Source::Own(ref face) => face,
            Source::Bundled(weight) => BUNDLED[weight as usize].get_or_init(|| {
                Face::new(bundled::file(weight == Weight::Bold), 0, weight).expect("the bundled fonts are valid")
            }),
        }
    }

    /// Such as `Inter`.
    pub(crate) fn family(&self) -> &str {
        &self.face().family
    }

    /// Such as `Inter Semi Bold`.
    pub(crate) fn name(&self) -> &str {
        &self.face().name
    }

    /// Its whole file, and its index there.
    pub(crate) fn file(&self) -> (&FontBytes, u32) {
        (&self.face().bytes, self.face().index)
    }

    /// In ems.
    pub(super) fn cap_height(&self) -> f32 {
        self.face().cap_height
    }

    pub(super) fn shaper(&self) -> &harfrust::Font {
        &self.face().shaper
    }

    pub(super) fn units_an_em(&self) -> f32 {
        self.face().shaper.units_per_em().into()
    }

    pub(super) fn has(&self, cluster: &str) -> bool {
        can_draw((*self.face().bytes).as_ref(), self.face().index, cluster)
    }

    /// Adds a glyph's outline in ems, from `origin` on the baseline; y runs down.
    pub(super) fn trace(&self, glyph: u32, origin: Vec2, path: &mut PathBuilder) {
        let Ok(tables) = FontRef::from_index((*self.face().bytes).as_ref(), self.face().index) else { return };
        let mut pen = Pen { path, origin, scale: Vec2::new(1.0, -1.0) / self.units_an_em() };
        let settings =
            DrawSettings::unhinted(Size::unscaled(), LocationRef::new(self.face().shaper.normalized_coords()));
        if let Some(outline) = tables.outline_glyphs().get(GlyphId::new(glyph)) {
            // A damaged glyph is drawn as far as it goes.
            let _ = outline.draw(settings, &mut pen);
        }
    }
}

/// Whether the font in these bytes has outlines for a letter and its marks. Colour emoji have none.
pub(crate) fn can_draw(file: &[u8], index: u32, cluster: &str) -> bool {
    let Ok(tables) = FontRef::from_index(file, index) else { return false };
    let (glyphs, in_colour) = (tables.charmap(), tables.color_glyphs());
    let is_drawn = |c: char| glyphs.map(c).is_some_and(|id| id != GlyphId::NOTDEF && in_colour.get(id).is_none());
    cluster.chars().all(|c| is_invisible(c) || is_drawn(c)) && tables.outline_glyphs().format().is_some()
}

/// Joiners, variation selectors and marks of direction steer shaping, and need no glyph.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0100}'..='\u{e01ef}')
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Source::Bundled(own), Source::Bundled(other)) => own == other,
            (Source::Own(own), Source::Own(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

struct Pen<'a> {
    path: &'a mut PathBuilder,
    origin: Vec2,
    scale: Vec2,
}

impl Pen<'_> {
    fn place(&self, x: f32, y: f32) -> Vec2 {
        self.origin + self.scale * Vec2::new(x, y)
    }
}

impl OutlinePen for Pen<'_> {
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
