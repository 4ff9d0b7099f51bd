//! Breaking text into rows, where its script allows.

use std::ops::Range;
use std::sync::Arc;

use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::{Row, Typeface};

/// Fractions of the width to wrap at instead, if that adds no row: rows of even length read better
/// than full ones with a stray word under them.
const NARROWER: [f32; 4] = [0.6, 0.7, 0.8, 0.9];

/// Text that is measured once, and can then be wrapped at any width. Widths are in ems.
pub(crate) struct Paragraph<'a> {
    typeface: &'a Typeface,
    text: String,
    pub is_right_to_left: bool,
    words: Vec<Word>,
}

/// What stands between two places where a row may end.
struct Word {
    bytes: Range<usize>,
    width: f32,
    /// That of the space after it, which takes no room at the end of a row.
    space: f32,
}

/// Whether it has more letters that run from the right than from the left. Its first letter would
/// mislead, since a caption often begins with a move. Capitals do not count, as moves are made of them.
pub(crate) fn is_right_to_left(text: &str) -> bool {
    let lean = |c: char| match bidi_class(c) {
        BidiClass::R | BidiClass::AL => 1,
        BidiClass::L if !c.is_ascii_uppercase() => -1,
        _ => 0,
    };
    !text.is_ascii() && text.chars().map(lean).sum::<isize>() > 0
}

impl<'a> Paragraph<'a> {
    pub(crate) fn new(text: &str, typeface: &'a Typeface) -> Self {
        let is_space = |c: char| c.is_whitespace() && !matches!(c, '\u{a0}' | '\u{202f}');
        let spaced = text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let mut text: String = spaced.nfc().collect();
        let is_right_to_left = is_right_to_left(&text);
        if is_right_to_left {
            // Without the mark, the prime of the last move would stand to the left of the first.
            text = text.replace('′', "′\u{200e}");
        }
        let mut paragraph = Self { typeface, text, is_right_to_left, words: Vec::new() };
        let mut start = 0;
        for (end, _) in unicode_linebreak::linebreaks(&paragraph.text) {
            if end > start && !is_within_korean_word(&paragraph.text, end) {
                paragraph.words.push(paragraph.word(start..end));
                start = end;
            }
        }
        paragraph
    }

    fn word(&self, bytes: Range<usize>) -> Word {
        let text = &self.text[bytes.clone()];
        let space = if text.ends_with(' ') { self.typeface.width(" ") } else { 0.0 };
        Word { width: self.typeface.width(text.trim_end_matches(' ')), space, bytes }
    }

    /// Whether no word must be broken to fit rows of this width.
    pub(crate) fn has_room_for_words(&self, ems: f32) -> bool {
        self.words.iter().all(|word| word.width <= ems)
    }

    pub(crate) fn row_count(&self, ems: f32) -> usize {
        self.breaks(ems).len()
    }

    /// Rows that are as full as they can be.
    pub(crate) fn rows(&self, ems: f32) -> Vec<Arc<Row>> {
        self.breaks(ems).into_iter().map(|bytes| self.row(&self.text[bytes])).collect()
    }

    /// As many rows, of more even length.
    pub(crate) fn even_rows(&self, ems: f32) -> Vec<Arc<Row>> {
        let count = self.row_count(ems);
        let is_as_good = |&narrower: &f32| self.has_room_for_words(narrower) && self.row_count(narrower) == count;
        self.rows(NARROWER.map(|fraction| fraction * ems).into_iter().find(is_as_good).unwrap_or(ems))
    }

    /// A row that ends in an ellipsis instead of its last letters.
    pub(crate) fn cut_short(&self, row: &Row) -> Arc<Row> {
        let end = row.text.grapheme_indices(true).nth_back(1).map_or(0, |(at, _)| at);
        self.row(&format!("{}…", row.text[..end].trim_end()))
    }

    fn row(&self, text: &str) -> Arc<Row> {
        self.typeface.directed_row(text.trim_end_matches(' '), self.is_right_to_left)
    }

    fn breaks(&self, ems: f32) -> Vec<Range<usize>> {
        let (mut rows, mut room): (Vec<Range<usize>>, f32) = (Vec::new(), 0.0);
        let mut place = |word: &Word| {
            match rows.last_mut() {
                Some(row) if word.width <= room => row.end = word.bytes.end,
                _ => {
                    rows.push(word.bytes.clone());
                    room = ems;
                }
            }
            room -= word.width + word.space;
        };
        for word in &self.words {
            if word.width <= ems {
                place(word);
                continue;
            }
            for (at, letter) in self.text[word.bytes.clone()].grapheme_indices(true) {
                let start = word.bytes.start + at;
                place(&self.word(start..start + letter.len()));
            }
        }
        rows
    }
}

/// Unicode allows a break between any two syllables, but Korean is set in whole words.
fn is_within_korean_word(text: &str, at: usize) -> bool {
    let (before, after) = (text[..at].chars().next_back(), text[at..].chars().next());
    before.is_some_and(char::is_alphanumeric) && after.is_some_and(|c| c.script() == Script::Hangul)
}
