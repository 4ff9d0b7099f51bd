//! Parts a line into its label, its moves and the remark after them, and moves into alternatives.

use super::census::Census;
use crate::notation::Alg;
use crate::text::plain;

/// A label is looked for only within so many bytes.
const LONGEST_LABEL: usize = 200;
/// And, without a sign after it, within so many words.
const MOST_WORDS: usize = 8;
const DASHES: [&str; 9] = ["\t", " - ", " – ", " — ", " = ", " -> ", " => ", " → ", " | "];
const OR: [&str; 10] = [" or ", " OR ", " Or ", " o ", " ou ", " oder ", "或", "|", ";", " / "];

/// How a label is set off from its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    None,
    Colon,
    /// A dash, a tab or the like.
    Sign,
    Space,
}

#[derive(Debug)]
pub(crate) struct Line<'a> {
    pub label: &'a str,
    pub kind: Label,
    /// With any remark as a comment.
    pub moves: String,
}

impl<'a> Line<'a> {
    pub(crate) fn read(line: &'a str) -> Self {
        let line = without_bullet(line);
        let (kind, (label, moves)) = if let Some(parts) = at_colon(line) {
            (Label::Colon, parts)
        } else if let Some(parts) = at_dash(line) {
            (Label::Sign, parts)
        } else if let Some(parts) = at_space(line) {
            (Label::Space, parts)
        } else {
            (Label::None, ("", line))
        };
        Self { label: label.trim(), kind, moves: with_remark_as_comment(moves.trim()) }
    }

    /// The same where a colon after moves makes a conjugate.
    pub(crate) fn of_moves(line: &'a str) -> Self {
        let read = Self::read(line);
        if read.kind == Label::Colon && Census::of(read.label).is_clean() {
            return Self { label: "", kind: Label::None, moves: with_remark_as_comment(without_bullet(line)) };
        }
        read
    }

    /// `F: R U R'` names the F permutation, but `F: [R, U]` and `R U': D` are how conjugates are written.
    pub(crate) fn may_be_conjugate(&self) -> bool {
        let is_move = |word: &str| {
            word.starts_with(char::is_alphanumeric) && word.parse::<Alg>().is_ok_and(|alg| alg.step_count() == 1)
        };
        let Self { label, kind, moves } = self;
        let is_moves = *kind == Label::Colon && !label.is_empty() && label.split_whitespace().all(is_move);
        is_moves && (moves.starts_with('[') || label.chars().any(|c| matches!(plain(c), ' ' | '\'')))
    }

    /// The label without what marks it as one: `27` for `27.`, and `Sune` for `(Sune)`.
    pub(crate) fn name(&self) -> &'a str {
        if self.kind == Label::Colon {
            return self.label;
        }
        let inside = self.label.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
        match inside {
            Some(inside) if is_balanced(inside) => inside,
            _ if self.label.contains('(') => self.label,
            _ => self.label.trim_end_matches(['.', ')', ',', ';']),
        }
    }
}

pub(crate) fn without_bullet(line: &str) -> &str {
    let marked = line.strip_prefix(['-', '*', '+', '>', '–']).filter(|rest| rest.starts_with([' ', '\t']));
    let rest = marked.or(line.strip_prefix(['•', '◦', '▪', '‣', '●', '·'])).map_or(line, str::trim_start);
    ["[ ] ", "[x] ", "[X] "].iter().find_map(|tick| marked.and(rest.strip_prefix(tick))).unwrap_or(rest)
}

pub(crate) fn is_balanced(text: &str) -> bool {
    let mut depth = 0usize;
    for c in text.chars().map(plain) {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => return false,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    depth == 0
}

fn head(line: &str) -> &str {
    &line[..line.floor_char_boundary(LONGEST_LABEL)]
}

/// At its first colon outside brackets and comments.
fn at_colon(line: &str) -> Option<(&str, &str)> {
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

fn at_dash(line: &str) -> Option<(&str, &str)> {
    let places = DASHES.iter().flat_map(|dash| head(line).match_indices(dash));
    let parts = places.map(|(at, dash)| (&line[..at], &line[at + dash.len()..]));
    let is_named = |(label, moves): &(&str, &str)| {
        let is_tabbed = label.contains('\t') || moves.contains('\t');
        let is_moves = Census::of(label).is_moves() || (is_tabbed && Census::of(label).is_clean());
        !is_moves && !label.contains("//") && Census::of(moves).is_moves()
    };
    // In `PLL - T - R U`, all but the moves is the name.
    parts.filter(is_named).max_by_key(|(label, _)| label.len())
}

/// Before the first word from which all is moves, unless that would make a name of a mistyped move.
fn at_space(line: &str) -> Option<(&str, &str)> {
    if Census::of(line).is_clean() {
        return None;
    }
    let is_moves = |text: &str| {
        let census = Census::of(&with_remark_as_comment(text));
        census.is_moves() && census.is_clean()
    };
    if is_moves(line) {
        return None;
    }
    let is_whole = |label: &str| is_balanced(label) || !label.contains(['(', '[', '{']);
    let ends = head(line).match_indices(' ').map(|(at, _)| at).take(MOST_WORDS);
    let (label, moves) = ends.map(|at| line.split_at(at)).find(|(label, moves)| is_whole(label) && is_moves(moves))?;
    let census = Census::of(label);
    let is_name = census.words > 0 && census.moves <= 1 && (census.moves == 0 || census.slips == 0);
    (is_name && !label.chars().any(|c| plain(c) == '\'' && census.moves > 0)).then_some((label, moves))
}

/// `R U R' (fast)` and `R U R' - fast` become `R U R' // fast`, and a count such as `(3)` goes.
fn with_remark_as_comment(moves: &str) -> String {
    let bracketed = moves.strip_suffix([')', ']', '）']).and_then(|rest| rest.rsplit_once(['(', '[', '（']));
    let dashed = DASHES[1..4].iter().find_map(|dash| moves.split_once(dash));
    for (before, remark) in bracketed.into_iter().chain(dashed) {
        let (before, census) = (before.trim_end(), Census::of(remark));
        if census.words == 0 || census.moves > census.words || before.contains("//") || !is_balanced(before) {
            continue;
        }
        let is_count = remark.chars().all(|c| c.is_ascii_digit() || "|, ".contains(c));
        let is_pair = before.contains('/') && !remark.contains(|c: char| c == '|' || c.is_alphabetic());
        let is_read_anyway = || moves.len() < 4 * LONGEST_LABEL && moves.parse::<Alg>().is_ok() && remark.contains(' ');
        if Census::of(before).is_moves() && !is_pair && !is_read_anyway() {
            return if is_count { before.to_owned() } else { format!("{before} // {}", remark.trim()) };
        }
    }
    moves.to_owned()
}

/// The algorithms of a line that offers several, as in `A or B`.
pub(crate) fn alternatives(moves: &str) -> Vec<String> {
    let is_whole = |part: &str| is_balanced(part) && Census::of(part).is_moves() && part.contains(char::is_alphabetic);
    let (before, comment) = moves.split_at(moves.find("//").unwrap_or(moves.len()));
    for word in OR.iter().filter(|word| before.contains(**word)) {
        let is_square1 = *word != " / " && !before.contains(char::is_uppercase);
        let parts: Vec<&str> = before.split(word).map(str::trim).filter(|part| !part.is_empty()).collect();
        if !parts.is_empty() && parts.iter().all(|part| is_whole(part) || (is_square1 && Census::of(part).is_moves())) {
            let mut parts: Vec<String> = parts.into_iter().map(with_remark_as_comment).collect();
            if let (Some(last), false) = (parts.last_mut(), comment.is_empty()) {
                *last += &format!(" {comment}");
            }
            return parts;
        }
    }
    vec![moves.to_owned()]
}
