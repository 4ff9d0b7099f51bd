//! The text of a case, set for print.

use glam::Vec2;

use super::sheet::{AlgSheet, ShownAlg, ShownCase};
use crate::Result;
use crate::error::invalid;
use crate::handout::pages::{INK, Pages, QUIET, TextRow, height, rows};
use crate::look::Look;
use crate::media::Media;
use crate::pixels::Colour;
use crate::platform::Platform;
use crate::typeset::{Coverage, Typeface, Weight, lack_warning};

const FAULT: Colour = Colour::hex(0xb3261e);
/// A case that is too long for its place gets smaller type, down to this fraction.
const SMALLEST: f32 = 0.45;
/// What a count needs at the end of a row, in the sizes of its moves.
const COUNT_EMS: f32 = 1.4;

/// The typefaces that have all of a sheet's letters.
pub(crate) struct Type {
    pub(super) regular: Typeface,
    pub(super) bold: Typeface,
    /// About the letters that no font has.
    pub warning: Option<String>,
}

/// Rows of text, with a small remark at the right of the first.
struct Paragraph {
    rows: Vec<TextRow>,
    aside: Vec<TextRow>,
    space_above: f32,
    /// A line sets an alternative apart from the one before, which may have several rows.
    has_rule: bool,
}

/// A case's name, algorithms and notes, one under the other.
pub(super) struct CaseText {
    paragraphs: Vec<Paragraph>,
    width: f32,
}

impl AlgSheet {
    /// The font of `look` comes first, then the bundled one, then whatever the machine has.
    pub(crate) fn find_type(&self, look: &Look, media: &Media) -> Result<Type> {
        let cover = |weight: Weight| -> Result<Coverage> {
            let of_cases = self.cases.iter().flat_map(|case| {
                let algs = case.algs.iter().map(|alg| &alg.text);
                [&case.name, &case.group].into_iter().chain(algs).chain(&case.notes).chain(&case.faults)
            });
            let texts = of_cases.chain([&self.title]).map(String::as_str);
            let own = look.font.as_ref().map(|font| media.font(font, weight)).transpose()?;
            Ok(Coverage::new(texts, weight, own, |cluster| media.font_with(cluster, weight)))
        };
        let (regular, bold) = (cover(Weight::Regular)?, cover(Weight::Bold)?);
        let warning = lack_warning(&regular.lacking.iter().map(String::as_str).collect(), Platform::CURRENT);
        let warning = warning.map(|text| text.replace("frames show", "the PDF shows"));
        Ok(Type { regular: regular.typeface, bold: bold.typeface, warning })
    }
}

impl CaseText {
    /// With moves of `size` points, or as much smaller as it takes to fit `room`.
    pub(super) fn fitted(case: &ShownCase, fonts: &Type, size: f32, room: Vec2) -> Result<Self> {
        let sizes =
            std::iter::successors(Some(size), |size| Some(0.9 * size)).take_while(|&own| own >= SMALLEST * size);
        sizes.map(|size| Self::new(case, fonts, size, room.x)).find(|text| text.height() <= room.y).ok_or_else(|| {
            let name: String = case.name.chars().take(40).collect();
            invalid!("the case {name:?} has too much text for its place in print; give it fewer alternatives or notes")
        })
    }

    fn new(case: &ShownCase, fonts: &Type, size: f32, width: f32) -> Self {
        let (small, narrow) = (0.75 * size, width - COUNT_EMS * size);
        let aside = |text: String| rows(&text, &fonts.regular, small, QUIET, width);
        let name_width = if case.probability.is_some() { narrow - 2.0 * size } else { width };
        let mut paragraphs = vec![Paragraph {
            rows: rows(&case.name, &fonts.bold, 1.05 * size, INK, name_width),
            aside: aside(case.probability.clone().unwrap_or_default()),
            space_above: 0.0,
            has_rule: false,
        }];
        let alg = |(index, alg): (usize, &ShownAlg)| {
            let (moves, remark) = alg.moves_and_remark();
            let opening = if alg.opening.is_empty() { String::new() } else { format!("[{}] ", alg.opening) };
            let text = opening + moves;
            let lines = text.lines().flat_map(|line| between_triggers(line, &fonts.regular, narrow / size));
            let moves = lines.flat_map(|line| rows(&line, &fonts.regular, size, INK, narrow));
            let count = alg.length.map(|length| length.number().to_string()).unwrap_or_default();
            let rows = moves.chain(rows(remark, &fonts.regular, small, QUIET, narrow)).collect();
            Paragraph { rows, aside: aside(count), space_above: 0.3 * size, has_rule: index > 0 }
        };
        paragraphs.extend(case.algs.iter().enumerate().map(alg));
        for (texts, ink) in [(&case.notes, QUIET), (&case.faults, FAULT)] {
            let rows =
                |text: &String| text.lines().flat_map(|line| rows(line, &fonts.regular, small, ink, width)).collect();
            paragraphs.extend(texts.iter().map(|text| Paragraph {
                rows: rows(text),
                aside: Vec::new(),
                space_above: 0.2 * size,
                has_rule: false,
            }));
        }
        Self { paragraphs, width }
    }

    pub(super) fn height(&self) -> f32 {
        self.paragraphs.iter().map(|paragraph| paragraph.space_above + height(&paragraph.rows)).sum()
    }

    pub(super) fn write(&self, pages: &mut Pages, mut corner: Vec2) {
        for Paragraph { rows, aside, space_above, has_rule } in &self.paragraphs {
            if *has_rule {
                pages.rule(corner + Vec2::Y * space_above / 2.0, Vec2::X * self.width);
            }
            corner.y += space_above;
            pages.write(rows, corner, self.width);
            let lower = (height(&rows[..rows.len().min(1)]) - height(aside)) / 2.0;
            pages.write_aligned(aside, corner + Vec2::Y * lower, self.width, |_| 1.0);
            corner.y += height(rows);
        }
    }
}

/// Lines of at most so many ems, broken only outside round brackets. One that must be longer is left so.
fn between_triggers(moves: &str, typeface: &Typeface, ems: f32) -> Vec<String> {
    let (mut triggers, mut is_open) = (Vec::<String>::new(), false);
    for word in moves.split_whitespace() {
        match triggers.last_mut() {
            Some(trigger) if is_open => *trigger += &format!(" {word}"),
            _ => triggers.push(word.to_owned()),
        }
        is_open = word.rfind(['(', ')']).map_or(is_open, |at| word[at..].starts_with('('));
    }
    let (mut lines, mut room) = (Vec::<String>::new(), 0.0);
    for trigger in triggers {
        let width = typeface.width(&trigger);
        match lines.last_mut() {
            Some(line) if width <= room => *line += &format!(" {trigger}"),
            _ => {
                lines.push(trigger);
                room = ems;
            }
        }
        room -= width + typeface.width(" ");
    }
    lines
}
