//! The moves of one line, without the numbers, times and labels around them.

use crate::sheet::cells::{Census, Content, Line, trimmed, without_bullet};
use crate::sheet::formats::delimited::{self, SEPARATORS};
use crate::value::unquoted;

/// The moves of a line that no header explains. `has_labels` says that earlier lines had some.
pub(super) fn moves_in(line: &str, has_labels: bool) -> String {
    let before_comment = line.split("//").next().unwrap_or_default();
    for separator in SEPARATORS.into_iter().filter(|&separator| before_comment.contains(separator)) {
        let cells = cells_of(line, separator);
        // A comma or a bar may also stand between moves.
        let takes_short = matches!(separator, '\t' | ';') || (has_labels && separator == ',');
        let is_label = |cell: &String| match Content::of(cell) {
            Content::Short => takes_short && !cell.contains(' '),
            content => content != Content::Moves && !cell.is_empty() && !cell.contains(['(', '[', ')', ']', '/']),
        };
        let is_moves = |cell: &&String| Census::of(cell).is_moves() && Census::of(cell).is_clean();
        if let (Some(moves), true) = (cells.iter().find(is_moves), cells.iter().any(is_label)) {
            return moves.clone();
        }
    }
    let rest = without_time(without_number(unquoted(without_bullet(line.trim_start())), has_labels));
    let read = Line::of_moves(rest);
    if !read.label.is_empty() && Census::of(&read.moves).is_moves() {
        return read.moves;
    }
    // An error then counts the columns of the line as it stands.
    if rest == line.trim_start() { line.to_owned() } else { rest.to_owned() }
}

/// `12. R U`, `12 R U`, and for a spare scramble `E1 R U`.
fn without_number(line: &str, has_labels: bool) -> &str {
    let spare = ["Extra ", "E", "X", "#"].iter().find_map(|mark| line.strip_prefix(mark));
    let number = spare.unwrap_or(line);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_move = line.starts_with(['E', 'X']) && !has_labels && !number.starts_with('1');
    match rest.strip_prefix(['.', ')', ':', '\t']) {
        _ if rest.len() == number.len() => line,
        Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit()) || rest.contains([',', 'w']) => rest.trim_start(),
        None if rest.starts_with(' ') && !is_move && Census::of(rest).is_moves() => rest.trim_start(),
        _ => line,
    }
}

/// csTimer puts a result such as `(15.31+)` or `DNF(12.08)[a remark]` before a scramble, and a date after it.
fn without_time(text: &str) -> &str {
    let word = text.split([' ', '\t', '[']).next().unwrap_or_default();
    let is_time = word.contains("DNF") || (word.contains('.') && word.contains(|c: char| c.is_ascii_digit()));
    if !is_time || word.contains([',', '/', '@']) || word.replace("DNF", "").contains(char::is_alphabetic) {
        return text;
    }
    let rest = &text[word.len()..];
    let rest = rest.strip_prefix('[').and_then(|remark| remark.split_once(']')).map_or(rest, |(_, rest)| rest);
    let is_date = |date: &str| date.split('-').next().is_some_and(|year| year.len() == 4) && date.contains(':');
    let rest = rest.rsplit_once('@').filter(|(_, date)| is_date(date)).map_or(rest, |(moves, _)| moves);
    rest.trim_start_matches(')').trim()
}

pub(super) fn cells_of(mut line: &str, separator: char) -> Vec<String> {
    delimited::cells(&mut line, separator).map(|cell| trimmed(&cell).trim_matches('`').to_owned()).collect()
}

pub(super) fn is_megaminx(moves: &str) -> bool {
    ["D++", "D--", "D–", "D—"].iter().any(|turn| moves.contains(turn))
}

/// The lines of a cell are one Megaminx's scramble, or else the cubes of a multi-blind attempt.
pub(super) fn each_scramble(moves: &str) -> Vec<String> {
    let lines = moves.lines().map(str::trim).filter(|line| !line.is_empty());
    if is_megaminx(moves) {
        return vec![lines.collect::<Vec<_>>().join(" ")];
    }
    lines.map(|line| without_number(line, false).to_owned()).collect()
}
