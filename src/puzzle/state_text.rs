//! The letters or the words of a state as people write it, whatever stands between them.

use super::state_words::{colour_letter, first_word, has_colour_words, label, usual_colour_name};
use crate::error::NotationError;
use crate::limits::CUBE_SIZES;
use crate::notation::Face;
use crate::text::{is_line_break, plain};
use crate::{Error, Result};

const MOST_STICKERS: usize = 6 * *CUBE_SIZES.end() * *CUBE_SIZES.end();
/// For what is no sticker of a cube, and for what is no letter at all.
pub(super) const NO_STICKER: &str = "this is neither a face letter, U R F D L B, nor a colour letter, W Y G B R O; a colour may also be its whole word, and a face be named Top, Bottom, Left, Right, Front or Back";

/// One letter of the text.
#[derive(Clone, Copy)]
pub(super) struct StickerLetter {
    /// In upper case.
    pub letter: char,
    /// Its offset in the text.
    pub at: usize,
    /// Visible characters before it on its line.
    pub indent: usize,
    /// The face that was last named before it.
    pub label: Option<Face>,
}

/// An error that marks the character at offset `at`.
pub(super) fn fault(text: &str, at: usize, message: impl Into<String>) -> Error {
    let width = text[at..].chars().next().map_or(0, char::len_utf8);
    Error::Invalid(NotationError::new(text, at..at + width, message).to_string())
}

/// The letters of each line that has any.
pub(super) fn rows(text: &str) -> Result<Vec<Vec<StickerLetter>>> {
    let mut rows = vec![Vec::new()];
    let (mut indent, mut count) = (0, 0);
    let mut chars = text.char_indices().map(|(at, c)| (at, plain(c).to_ascii_uppercase())).peekable();
    let (has_words, mut face) = (has_colour_words(text), None);
    while let Some((at, mut c)) = chars.next() {
        if c.is_ascii_alphabetic() && !text[..at].ends_with(|before: char| before.is_ascii_alphabetic()) {
            let word = first_word(&text[at..]);
            let (length, letter) = match (label(&text[at..]), colour_letter(word)) {
                (Some((named, length)), _) => {
                    face = Some(named);
                    (length, ' ')
                }
                (None, Some(letter)) if has_words => (word.len(), letter),
                (None, _) => (0, c),
            };
            while chars.next_if(|&(later, _)| later < at + length).is_some() {}
            c = letter;
        }
        match c {
            '\n' => {
                if rows.last().is_some_and(|row| !row.is_empty()) {
                    rows.push(Vec::new());
                }
                indent = 0;
                continue;
            }
            // A terminal's colour code runs to its first letter.
            '\x1b' if chars.next_if(|&(_, c)| c == '[').is_some() => {
                chars.find(|(_, c)| c.is_ascii_alphabetic());
                continue;
            }
            _ if c == '#' || text[at..].starts_with("//") => {
                while chars.next_if(|&(_, c)| !is_line_break(c)).is_some() {}
            }
            // What people and programs draw between stickers.
            ' ' | ',' | ';' | '/' | '|' | '+' | '-' | '[' | ']' | '"' | '\'' | '─'..='╿' => {}
            _ if !c.is_ascii_alphabetic() => return Err(fault(text, at, NO_STICKER)),
            _ if count == MOST_STICKERS => {
                let most = CUBE_SIZES.end();
                return Err(fault(text, at, format!("there are more stickers than on a {most}x{most}, the limit")));
            }
            letter => {
                if let Some(row) = rows.last_mut() {
                    row.push(StickerLetter { letter, at, indent, label: face });
                }
                count += 1;
            }
        }
        indent += 1;
    }
    rows.retain(|row| !row.is_empty());
    Ok(rows)
}

/// What stands for one sticker, piece or dial.
#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: String,
    /// Its offset in the text.
    pub at: usize,
    /// What last stood before a colon.
    pub label: Option<String>,
}

impl Word {
    /// In any case. A colour may go by another of its names.
    pub(super) fn is(&self, name: &str) -> bool {
        usual_colour_name(&self.text).unwrap_or(&self.text).eq_ignore_ascii_case(name)
    }
}

impl From<&StickerLetter> for Word {
    fn from(sticker: &StickerLetter) -> Self {
        Self { text: sticker.letter.into(), at: sticker.at, label: sticker.label.map(|face| face.to_string()) }
    }
}

/// The words outside comments. It stops at more than any puzzle has, so a big cube's state costs nothing.
pub(super) fn words(text: &str) -> Vec<Word> {
    const MOST_WORDS: usize = 1000;
    let is_in_word = |c: char| c.is_alphanumeric() || matches!(plain(c), '-' | '\'');
    let (mut words, mut label, mut at): (Vec<Word>, _, _) = (Vec::new(), None, 0);
    while let (Some(next), true) = (text[at..].chars().next(), words.len() < MOST_WORDS) {
        let rest = &text[at..];
        let end_of = |is_end: &dyn Fn(char) -> bool| rest.find(is_end).unwrap_or(rest.len());
        at += if next == '#' || rest.starts_with("//") {
            end_of(&is_line_break)
        } else if rest.starts_with("\x1b[") {
            // A terminal's colour code runs to its first letter.
            (end_of(&|c| c.is_ascii_alphabetic()) + 1).min(rest.len())
        } else if next.is_alphanumeric() || plain(next) == '-' {
            let length = end_of(&|c| !is_in_word(c));
            let word: String = rest[..length].chars().map(plain).collect();
            // Only a Clock's z' has a prime; any other is a quotation mark.
            let word = if word == "z'" { &word } else { word.trim_end_matches('\'') };
            match words.last_mut() {
                _ if rest[length..].trim_start_matches([' ', '"']).starts_with([':', '：']) => {
                    label = Some(word.into())
                }
                Some(shade) if shade.is("light") || shade.is("dark") => shade.text += word,
                _ if word.contains(char::is_alphanumeric) => {
                    words.push(Word { text: word.into(), at, label: label.clone() })
                }
                _ => {}
            }
            length
        } else {
            next.len_utf8()
        };
    }
    words
}
