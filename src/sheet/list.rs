//! Lines of the form `name: moves`, or of moves alone.

use super::rows::{Place, Row, is_comment, trimmed};
use crate::notation::Alg;
use crate::text::plain;

/// A name is looked at as possible moves only up to this many bytes.
const LONGEST_SETUP: usize = 200;

/// The row of a line, unless that is blank or a comment.
pub(super) fn row(line: &str, place: Place) -> Option<Row> {
    let line = trimmed(line);
    if line.is_empty() || is_comment(line) {
        return None;
    }
    let (name, moves) = split(line).map_or(("", line), |(name, moves)| (trimmed(name), trimmed(moves)));
    let fault = may_be_conjugate(name, moves).then(|| {
        format!("this can be read two ways: write \"[{name}: …]\" for a conjugate or \"case {name}: …\" for a name")
    });
    Some(Row { place, name: name.to_owned(), moves: moves.to_owned(), fault, ..Row::default() })
}

/// Parts a line at its first colon outside brackets and comments.
fn split(line: &str) -> Option<(&str, &str)> {
    let mut depth = 0usize;
    for (at, c) in line.char_indices() {
        match plain(c) {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            ':' if depth == 0 => return Some((&line[..at], &line[at + c.len_utf8()..])),
            '/' if line[at..].starts_with("//") || line[at..].starts_with("/*") => return None,
            // In `OLL #21: …` it is part of the name.
            '#' if !line[at + c.len_utf8()..].starts_with(|c: char| c.is_ascii_digit()) => return None,
            _ => {}
        }
    }
    None
}

/// `F: R U R'` names the F permutation, but `F: [R, U]` and `R U': D` are how conjugates are written.
fn may_be_conjugate(name: &str, moves: &str) -> bool {
    let is_move = |word: &str| {
        word.starts_with(char::is_alphanumeric) && word.parse::<Alg>().is_ok_and(|alg| alg.step_count() == 1)
    };
    let is_moves = !name.is_empty() && name.len() <= LONGEST_SETUP && name.split_whitespace().all(is_move);
    is_moves && (moves.starts_with('[') || name.chars().any(|c| matches!(plain(c), ' ' | '\'')))
}
