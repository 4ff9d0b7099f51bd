//! Lines to scrambles, one by one, since a list may be vast, or come down a pipe that waits for answers.

use std::collections::VecDeque;

use super::line::{cells_of, each_scramble, is_megaminx, moves_in};
use crate::scramble::{AnyEvent, MEGAMINX_LINE, MEGAMINX_LINES};
use crate::sheet::cells::{Census, Content, Heading, Role, trimmed};
use crate::sheet::formats::delimited::SEPARATORS;

/// A cell in quotes may have so many lines.
const MOST_LINES: usize = 100;

/// What one line has, without its label. It may be no moves at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listed {
    /// From 1. JSON has no lines, so its scrambles are counted.
    pub line: u64,
    pub text: String,
    /// What the list says it is for.
    pub event: Option<AnyEvent>,
    /// Some timers name only the puzzle, whether it is solved with one hand or two.
    pub is_for_any_event: bool,
    pub is_too_long: bool,
    /// Which line of a Megaminx's scramble it is, from 0, if the others are missing.
    pub part: Option<usize>,
}

/// Where a table has its moves, and perhaps their puzzle.
#[derive(Clone, Copy)]
struct Header {
    separator: char,
    moves: usize,
    puzzle: Option<usize>,
}

/// Takes lines, and gives what they list.
#[derive(Default)]
pub(crate) struct ScrambleList {
    header: Option<Header>,
    /// csTimer's list has words above it.
    is_export: bool,
    has_labels: bool,
    /// The lines so far of a cell whose quotes are still open.
    quoted: Option<Listed>,
    /// The same for a Megaminx's scramble on seven lines.
    begun: Vec<Listed>,
    ready: VecDeque<Listed>,
}

impl ScrambleList {
    pub(crate) fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub(super) fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub(crate) fn next_ready(&mut self) -> Option<Listed> {
        self.ready.pop_front()
    }

    /// `text` is none for a line that is too long.
    pub(crate) fn read(&mut self, text: Option<&str>, line: u64) {
        let Some(text) = text else { return self.give(Listed { line, is_too_long: true, ..Listed::default() }) };
        let is_simple_list = !self.has_header() && !self.is_export;
        if is_simple_list && let Some(moves) = plain_moves(text) {
            self.has_labels |= moves.len() < text.len();
            return self.give(Listed { line, text: moves.to_owned(), ..Listed::default() });
        }
        let listed = match self.quoted.take() {
            Some(begun) => Listed { text: format!("{}\n{text}", begun.text), ..begun },
            None => Listed { line, text: text.to_owned(), ..Listed::default() },
        };
        let is_open = || listed.text.matches('"').count() % 2 == 1 && listed.text.lines().count() < MOST_LINES;
        if self.has_header() && is_open() && [";\"", ",\"", "\t\""].iter().any(|start| listed.text.contains(start)) {
            self.quoted = Some(listed);
        } else {
            self.read_whole(listed);
        }
    }

    pub(crate) fn finish(&mut self) {
        if let Some(listed) = self.quoted.take() {
            self.read_whole(listed);
        }
        self.drop_begun();
    }

    fn read_whole(&mut self, mut listed: Listed) {
        let (text, is_moves) = (trimmed(&listed.text), Content::of(trimmed(&listed.text)) == Content::Moves);
        self.is_export |= !is_moves && text.contains("csTimer") && !text.starts_with(['#', '/']);
        if let Some(header) = read_header(text) {
            self.header = Some(header);
            return;
        }
        let (moves, puzzle) = match self.header {
            Some(header) => in_columns(&listed.text, header),
            None => (moves_in(&listed.text, self.has_labels), String::new()),
        };
        let is_blank = text.chars().all(|c| " \t,;|\"-:".contains(c));
        if (self.is_export && !Census::of(&moves).is_moves()) || (self.has_header() && is_blank) {
            return;
        }
        let is_labelled = trimmed(&moves) != text;
        self.has_labels |= is_labelled;
        (listed.event, listed.is_for_any_event) = (puzzle.parse().ok(), true);
        let is_megaminx_line = moves.split_whitespace().count() == MEGAMINX_LINE && is_megaminx(&moves);
        if is_labelled || !is_megaminx_line {
            self.drop_begun();
        }
        if is_megaminx_line {
            self.begun.push(Listed { text: moves, ..listed });
            self.join_begun();
        } else if moves.contains('\n') {
            self.ready.extend(each_scramble(&moves).into_iter().map(|text| Listed { text, ..listed.clone() }));
        } else {
            self.ready.push_back(Listed { text: moves, ..listed });
        }
    }

    fn give(&mut self, listed: Listed) {
        self.drop_begun();
        self.ready.push_back(listed);
    }

    fn join_begun(&mut self) {
        if self.begun.len() == MEGAMINX_LINES {
            let text = self.begun.iter().map(|line| line.text.trim()).collect::<Vec<_>>().join(" ");
            self.ready.push_back(Listed { text, ..self.begun.swap_remove(0) });
            self.begun.clear();
        }
    }

    fn drop_begun(&mut self) {
        self.ready.extend(self.begun.drain(..).enumerate().map(|(index, line)| Listed { part: Some(index), ..line }));
    }
}

/// A line of a cube's face turns, without its number. Most lists are so, and may have millions of lines.
fn plain_moves(line: &str) -> Option<&str> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let moves = line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(". ").unwrap_or(line);
    let is_turn_byte = |byte: u8| matches!(byte, b'U' | b'R' | b'F' | b'D' | b'L' | b'B' | b'w' | b'2' | b'3' | b'\'');
    // Folded, since a loop that never stops early takes many bytes at once.
    let has_only_turns = moves.bytes().fold(true, |so_far, byte| so_far & (is_turn_byte(byte) | (byte == b' ')));
    let mut words = moves.split_ascii_whitespace();
    (has_only_turns && !is_number(words.next()?) && !words.next_back().is_some_and(is_number)).then_some(moves)
}

fn read_header(line: &str) -> Option<Header> {
    SEPARATORS.into_iter().find_map(|separator| {
        let cells = cells_of(line, separator);
        let is_headed = |words: &[&str]| cells.iter().position(|cell| words.contains(&&*cell.to_lowercase()));
        // Beside another heading for moves, `moves` is likely to count them.
        let is_alg = |cell: &String| {
            Heading::read(cell).is_some_and(|it| it.role == Role::Moves && (it.is_exact() || cells.len() > 1))
        };
        let algs = (0..cells.len()).filter(|&index| is_alg(&cells[index]));
        let alg = algs.min_by_key(|&index| cells[index].eq_ignore_ascii_case("moves"));
        let moves = is_headed(&["scramble", "scrambles", "state", "facelets"]).or(alg)?;
        let has_moves = cells.iter().any(|cell| Content::of(cell) == Content::Moves);
        (!has_moves).then_some(Header { separator, moves, puzzle: is_headed(&["puzzle", "event"]) })
    })
}

/// The moves of a row, and its puzzle. Twisty Timer's rows have another separator than its header.
fn in_columns(line: &str, header: Header) -> (String, String) {
    let has_moves = |cells: &Vec<String>| cells.get(header.moves).is_some_and(|cell| Census::of(cell).is_moves());
    let own = cells_of(line, header.separator);
    let other = || SEPARATORS.into_iter().map(|separator| cells_of(line, separator)).find(has_moves);
    let cells = if has_moves(&own) { own } else { other().unwrap_or(own) };
    let cell = |column: Option<usize>| column.and_then(|column| cells.get(column).cloned());
    (cell(Some(header.moves)).unwrap_or_else(|| line.to_owned()), cell(header.puzzle).unwrap_or_default())
}
