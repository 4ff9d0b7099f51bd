//! One row of text, shaped: its glyphs from left to right, each from the first font that has it.

use std::ops::Range;
use std::sync::OnceLock;

use glam::Vec2;
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use tiny_skia::{Path, PathBuilder};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::{Font, Weight};

/// Lengths are in ems.
#[derive(Debug)]
pub(crate) struct Row {
    pub text: String,
    pub weight: Weight,
    pub is_right_to_left: bool,
    pub width: f32,
    pub cap_height: f32,
    pub glyphs: Vec<Glyph>,
    /// No font has some of its characters, and question marks stand for them.
    pub has_gaps: bool,
    outline: OnceLock<Option<Path>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Glyph {
    pub font: Font,
    pub id: u32,
    /// From the left end of the row's baseline; y runs down.
    pub place: Vec2,
    pub advance: f32,
    /// The bytes of the row's text that it stands for. Of several glyphs, the first has them all.
    pub bytes: Range<usize>,
}

/// Text of one direction and script in one font, which is what a shaper takes.
struct Run<'a> {
    bytes: Range<usize>,
    /// None where no font has it.
    font: Option<&'a Font>,
    script: Script,
}

impl Row {
    /// There is at least one font.
    pub(super) fn shape(text: &str, is_right_to_left: bool, fonts: &[Font], weight: Weight) -> Self {
        let mut row = Self {
            text: text.to_owned(),
            weight,
            is_right_to_left,
            width: 0.0,
            cap_height: fonts[0].cap_height(),
            glyphs: Vec::new(),
            has_gaps: false,
            outline: OnceLock::new(),
        };
        if text.is_empty() {
            return row;
        }
        let bidi = ParagraphBidiInfo::new(text, Some(if is_right_to_left { Level::rtl() } else { Level::ltr() }));
        let (levels, from_the_left) = bidi.visual_runs(0..text.len());
        for bytes in from_the_left {
            let is_backwards = levels[bytes.start].is_rtl();
            let mut runs = runs(text, bytes, fonts);
            if is_backwards {
                runs.reverse();
            }
            runs.into_iter().for_each(|run| row.push_run(run, is_backwards));
        }
        row
    }

    fn push_run(&mut self, run: Run<'_>, is_backwards: bool) {
        let mut buffer = Buffer::new();
        buffer.push_str(if run.font.is_some() { &self.text[run.bytes.clone()] } else { "?" });
        buffer.set_direction(if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        self.has_gaps |= run.font.is_none();
        let font = run.font.cloned().unwrap_or_else(|| Font::bundled(self.weight));
        if harfrust::shape(&ShaperFont::new(font.shaper()), &mut buffer, ShapeOptions::new()).is_err() {
            self.has_gaps = true;
            return;
        }
        let start_of = |info: &harfrust::GlyphInfo| run.bytes.start + info.cluster as usize;
        let mut starts: Vec<usize> = buffer.glyph_infos().iter().map(start_of).collect();
        starts.sort_unstable();
        let mut previous = None;
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let start = start_of(info);
            let next = starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(run.bytes.end);
            let end = if previous.replace(start) == Some(start) { start } else { next };
            let offset = Vec2::new(position.x_offset as f32, -(position.y_offset as f32)) / font.units_an_em();
            let advance = position.x_advance as f32 / font.units_an_em();
            let place = Vec2::X * self.width + offset;
            self.glyphs.push(Glyph { font: font.clone(), id: info.glyph_id, place, advance, bytes: start..end });
            self.width += advance;
        }
    }

    /// From the middle of its capitals to the left end of its baseline.
    pub(crate) fn origin(&self) -> Vec2 {
        Vec2::new(-self.width, self.cap_height) / 2.0
    }

    /// Around the middle of its capitals; y runs down. None for a row that is blank.
    pub(crate) fn outline(&self) -> Option<&Path> {
        let trace = || {
            let mut path = PathBuilder::new();
            for glyph in &self.glyphs {
                glyph.font.trace(glyph.id, self.origin() + glyph.place, &mut path);
            }
            path.finish()
        };
        self.outline.get_or_init(trace).as_ref()
    }
}

impl Glyph {
    /// From its own origin; y runs down.
    pub(crate) fn outline(&self) -> Option<Path> {
        let mut path = PathBuilder::new();
        self.font.trace(self.id, Vec2::ZERO, &mut path);
        path.finish()
    }
}

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.glyphs == other.glyphs
    }
}

/// With this, an `Arc` of a row equals its clones at a glance.
impl Eq for Row {}

/// In the order of the text. Spaces and signs go with the script before them.
fn runs<'a>(text: &str, bytes: Range<usize>, fonts: &'a [Font]) -> Vec<Run<'a>> {
    let is_shared = |script: Script| matches!(script, Script::Common | Script::Inherited | Script::Unknown);
    let mut runs: Vec<Run<'a>> = Vec::new();
    for (at, cluster) in text[bytes.clone()].grapheme_indices(true) {
        let own = bytes.start + at..bytes.start + at + cluster.len();
        let font = fonts.iter().find(|font| font.has(cluster));
        let script = cluster.chars().next().map_or(Script::Common, |c| c.script());
        let goes_on = |run: &Run<'_>| {
            font.is_some() && run.font == font && (run.script == script || is_shared(script) || is_shared(run.script))
        };
        match runs.last_mut() {
            Some(run) if goes_on(run) => {
                run.bytes.end = own.end;
                run.script = if is_shared(script) { run.script } else { script };
            }
            _ => runs.push(Run { bytes: own, font, script }),
        }
    }
    runs
}
