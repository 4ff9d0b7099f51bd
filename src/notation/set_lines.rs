//! The lines `// @set NAME VALUE` at the top of a lesson file.

use std::ops::Range;

use crate::text::is_line_break;
use crate::value::unquoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetLine<'a> {
    /// From 1.
    pub number: usize,
    /// In lower case, without the dashes of its flag.
    pub name: String,
    pub value: &'a str,
    /// Where it stands in the text, from its `@` on.
    pub bytes: Range<usize>,
}

/// Those that stand before the first line with anything but a comment.
pub(crate) fn set_lines(text: &str) -> Vec<SetLine<'_>> {
    let mut found = Vec::new();
    for line in lines(text) {
        let Some(comment) = line.comment() else { break };
        let (mark, rest) = first_word(comment);
        if mark.eq_ignore_ascii_case("@set") {
            let (name, value) = name_and_value(rest);
            let bytes = line.start + line.text.find('@').unwrap_or(0)..line.start + line.text.trim_end().len();
            found.push(SetLine { number: line.number, name, value, bytes });
        }
    }
    found
}

/// People also write `name: value` and `name=value`, and a remark after the value.
fn name_and_value(text: &str) -> (String, &str) {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ':' | '=');
    let (name, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    let name = name.trim_start_matches('-').to_ascii_lowercase();
    let value = rest.strip_prefix([':', '=']).unwrap_or(rest);
    let value = if name == "title" { value } else { value.split(" //").next().unwrap_or(value) };
    (name, unquoted(value.trim()))
}

/// The number of the first line with anything but a comment.
pub(crate) fn first_with_moves(text: &str) -> Option<usize> {
    lines(text).find(|line| line.comment().is_none()).map(|line| line.number)
}

pub(super) struct SourceLine<'a> {
    /// From 1.
    pub number: usize,
    pub start: usize,
    /// With its line break.
    pub text: &'a str,
}

impl<'a> SourceLine<'a> {
    /// Its comment, if it holds nothing else. That of a blank line is empty.
    pub(super) fn comment(&self) -> Option<&'a str> {
        let bare = self.text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        bare.strip_prefix("//").or(bare.strip_prefix('#')).or(bare.is_empty().then_some(""))
    }
}

/// A carriage return and the line feed after it are two of these, with one number.
pub(super) fn lines(text: &str) -> impl Iterator<Item = SourceLine<'_>> {
    let (mut start, mut number) = (0, 1);
    text.split_inclusive(is_line_break).map(move |line| {
        let found = SourceLine { number, start, text: line };
        start += line.len();
        number += usize::from(!(line.ends_with('\r') && text[start..].starts_with('\n')));
        found
    })
}

pub(super) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_read_as_editors_save_them_and_only_before_the_moves() {
        let text = "\u{feff}// A lesson\r\n\r\n  //@SET --Setup  \"R U'\" \r\n# @set captions\r\nR // @set zoom 2\n// @set a b";
        let found: Vec<_> = set_lines(text).into_iter().map(|line| (line.number, line.name, line.value)).collect();
        assert_eq!(found, [(3, "setup".into(), "R U'"), (4, "captions".into(), "")]);
        let loose = set_lines("// @set voice: espeak:de\n// @set accent=#fb0 // gold\n// @set title A // B");
        assert_eq!(loose.iter().map(|line| line.value).collect::<Vec<_>>(), ["espeak:de", "#fb0", "A // B"]);
    }
}
