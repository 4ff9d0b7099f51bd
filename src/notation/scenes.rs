//! Cutting a lesson file at its `@scene` cues, before it is known how each scene's moves are read.

use std::ops::Range;

use super::Offset;
use super::set_lines::{first_word, lines};
use crate::text::is_line_break;

/// The text before the first cue, which may be empty, and then each scene from its cue on. A cue
/// begins a comment that is alone on its line, or ends one that follows moves.
pub(crate) fn split_scenes(text: &str) -> Vec<(Offset, &str)> {
    let is_cue = |word: &str| word.eq_ignore_ascii_case("@scene");
    let mut offsets = vec![Offset::default()];
    if !text.contains('@') {
        return vec![(offsets[0], text)];
    }
    let mut comments = comments_in(text).peekable();
    let mut is_due = false;
    for line in lines(text).filter(|line| !line.text.trim().is_empty()) {
        let mut own = None;
        while let Some(comment) = comments.next_if(|comment| comment.end <= line.start + line.text.len()) {
            own = Some(&text[comment]).filter(|comment| !comment.starts_with("/*"));
        }
        let alone = own.and(line.comment());
        if is_due || alone.is_some_and(|comment| is_cue(first_word(comment).0)) {
            offsets.push(Offset { lines: line.number - 1, bytes: line.start });
        }
        let last_word = own.and_then(|comment| comment.trim_start_matches(['/', '#']).split_whitespace().next_back());
        is_due = alone.is_none() && last_word.is_some_and(is_cue);
    }
    let ends = offsets.iter().skip(1).map(|next| next.bytes).chain([text.len()]);
    offsets.iter().zip(ends).map(|(&offset, end)| (offset, &text[offset.bytes..end])).collect()
}

/// Where each comment stands, with its markers, even in text that cannot be parsed.
pub(crate) fn comments_in(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + text[at..].find(['/', '#'])?;
            let rest = &text[start..];
            let length = if rest.starts_with("//") || rest.starts_with('#') {
                rest.find(is_line_break).unwrap_or(rest.len())
            } else if let Some(inside) = rest.strip_prefix("/*") {
                inside.find("*/").map_or(rest.len(), |end| end + "/**/".len())
            } else {
                at = start + 1;
                continue;
            };
            at = start + length;
            return Some(start..at);
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_cut_where_a_cue_stands_and_nowhere_else() {
        let parts = [
            "R\r\n/* \r\n// @scene\r\n*/ // a @scene here is a word\r\n",
            "  //@Scene Two\r\nU // then @scene\r\n\r\n",
            "// @set case\r\n// @scenery\r\nF",
        ];
        let text = parts.concat();
        let found: Vec<_> = split_scenes(&text).into_iter().map(|(offset, part)| (offset.lines, part)).collect();
        assert_eq!(found, [(0, parts[0]), (4, parts[1]), (7, parts[2])]);
        assert_eq!(split_scenes("// @scene\nR").len(), 2);
    }
}
