//! The lines `// @set NAME VALUE` at the top of a lesson file.

use crate::text::is_line_break;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetLine<'a> {
    /// From 1.
    pub number: usize,
    /// In lower case, without the dashes of its flag.
    pub name: String,
    pub value: &'a str,
    /// Where its `@` stands in the text.
    pub at: usize,
}

/// Those that stand before the first line with anything but a comment.
pub(crate) fn set_lines(text: &str) -> Vec<SetLine<'_>> {
    let (mut found, mut start, mut number) = (Vec::new(), 0, 1);
    for line in text.split_inclusive(is_line_break) {
        let bare = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let Some(comment) = bare.strip_prefix("//").or(bare.strip_prefix('#')).or(bare.is_empty().then_some("")) else {
            break;
        };
        let (mark, rest) = first_word(comment);
        if mark.eq_ignore_ascii_case("@set") {
            let (name, value) = first_word(rest);
            let (name, at) = (name.trim_start_matches('-').to_ascii_lowercase(), start + line.find('@').unwrap_or(0));
            found.push(SetLine { number, name, value: unquoted(value), at });
        }
        start += line.len();
        number += usize::from(!(line.ends_with('\r') && text[start..].starts_with('\n')));
    }
    found
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

/// People quote a value as they would in a shell.
fn unquoted(value: &str) -> &str {
    let inside = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_read_as_editors_save_them_and_only_before_the_moves() {
        let text = "\u{feff}// A lesson\r\n\r\n  //@SET --Setup  \"R U'\" \r\n# @set captions\r\nR // @set zoom 2\n// @set a b";
        let found: Vec<_> = set_lines(text).into_iter().map(|line| (line.number, line.name, line.value)).collect();
        assert_eq!(found, [(3, "setup".into(), "R U'"), (4, "captions".into(), "")]);
    }
}
