//! Lists of scrambles: plain, numbered, in a column of a table, or as a timer exports them.
//!
//! Text is read a line at a time, since a list may be vast, or come down a pipe that waits for answers.

use std::collections::VecDeque;
use std::io::{Cursor, Read};
use std::path::Path;

use super::cells::{Census, Content, Heading, Line, Role, trimmed, without_bullet};
use super::contents::Contents;
use super::formats::delimited::{self, Extension, SEPARATORS};
use super::formats::workbook;
use super::reader::SheetReader;
use super::{json, timers};
use crate::error::invalid;
use crate::files::input::{self, Lines};
use crate::scramble::{AnyEvent, MEGAMINX_LINE, MEGAMINX_LINES};
use crate::{Result, limits};

/// So many bytes tell text from a workbook or JSON.
const START_BYTES: usize = 4096;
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
    /// Timers name only the puzzle, whichever event is practised on it.
    pub is_for_any_event: bool,
    pub is_too_long: bool,
    /// Which line of a Megaminx's scramble it is, from 0, if the others are missing.
    pub part: Option<usize>,
}

pub(crate) enum ListSource {
    Text(Box<dyn Read>),
    /// A workbook or JSON, which can only be read whole.
    Whole(Vec<Listed>),
}

impl ListSource {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let (mut source, mut start) = (input::open(path)?, vec![0; START_BYTES]);
        let length = source.read(&mut start).map_err(input::unreadable(path))?;
        start.truncate(length);
        let text = String::from_utf8_lossy(&start).replace(['\0', '\u{fffd}'], "");
        // Any other zip may be the WCA's export.
        let has_office_parts = ["[Content_Types]", "mimetype", "_rels/", "xl/"].iter().any(|name| text.contains(name));
        let is_whole =
            json::is_likely(&text) || (workbook::is_workbook(&start) && (has_office_parts || start[0] != b'P'));
        let source = Cursor::new(start).chain(source);
        if !is_whole {
            return Ok(Self::Text(Box::new(source)));
        }
        let bytes = input::read_at_most(source, path, limits::WORKBOOK_BYTES)?;
        let contents = Contents::read(bytes, Extension::of(path));
        contents.and_then(|contents| whole_list(&contents)).map(Self::Whole).map_err(input::in_file(path))
    }

    /// Each comes as soon as its line has.
    pub(crate) fn entries(self) -> Result<Box<dyn Iterator<Item = Result<Listed>>>> {
        let text = match self {
            Self::Whole(all) => return Ok(Box::new(all.into_iter().map(Ok))),
            Self::Text(text) => text,
        };
        let (mut lines, mut list) = (Lines::new(text, limits::NOTATION_BYTES)?, ScrambleList::default());
        Ok(Box::new(std::iter::from_fn(move || {
            while list.ready.is_empty() {
                match lines.next_line() {
                    Ok(Some(line)) => list.read(line.text.as_deref(), line.number),
                    Ok(None) => {
                        list.finish();
                        break;
                    }
                    Err(error) => return Some(Err(error)),
                }
            }
            list.next_ready().map(Ok)
        })))
    }
}

fn whole_list(contents: &Contents) -> Result<Vec<Listed>> {
    let mut all = Vec::new();
    if let Contents::Json(value) = contents {
        all = timers::scrambles(value);
    }
    if let Contents::Grids(grids) = contents {
        for grid in grids {
            let mut list = ScrambleList::default();
            for row in &grid.rows {
                let quoted = |column| format!("\"{}\"", row.text(column).replace('"', "\"\""));
                list.read(Some(&(0..row.width).map(quoted).collect::<Vec<_>>().join("\t")), row.number as u64);
            }
            list.finish();
            all.extend(list.ready.into_iter().filter(|listed| Content::of(&listed.text) != Content::Text));
        }
    }
    if all.is_empty() {
        let sheet = SheetReader::default().sheet_of(contents).map_err(|_| invalid!("there are no scrambles in it"))?;
        let algs = sheet.cases.into_iter().filter_map(|case| case.algs.into_iter().next());
        all.extend(algs.map(|alg| Listed { line: alg.place.row as u64, text: alg.moves, ..Listed::default() }));
    }
    Ok(all)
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

    pub(crate) fn next_ready(&mut self) -> Option<Listed> {
        self.ready.pop_front()
    }

    /// `text` is none for a line that is too long.
    pub(crate) fn read(&mut self, text: Option<&str>, line: u64) {
        let Some(text) = text else { return self.give(Listed { line, is_too_long: true, ..Listed::default() }) };
        let listed = match self.quoted.take() {
            Some(begun) => Listed { text: format!("{}\n{text}", begun.text), ..begun },
            None => Listed { line, text: text.to_owned(), ..Listed::default() },
        };
        let is_open = || listed.text.matches('"').count() % 2 == 1 && listed.text.lines().count() < MOST_LINES;
        if self.has_header() && is_open() && [";\"", ",\"", "\t\""].iter().any(|start| listed.text.contains(start)) {
            self.quoted = Some(listed);
        } else if !self.has_header() && text.bytes().all(|byte| b"URFDLBw2' ".contains(&byte)) && !self.is_export {
            // Most lists are so, and may have millions of lines.
            self.give(listed);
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
            None => (self.in_line(&listed.text), String::new()),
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

    /// The moves of a line that no header explains.
    fn in_line(&self, line: &str) -> String {
        let before_comment = line.split("//").next().unwrap_or_default();
        for separator in SEPARATORS.into_iter().filter(|&separator| before_comment.contains(separator)) {
            let cells = cells_of(line, separator);
            // A comma or a bar may also stand between moves.
            let takes_short = matches!(separator, '\t' | ';') || (self.has_labels && separator == ',');
            let is_label = |cell: &String| match Content::of(cell) {
                Content::Short => takes_short && !cell.contains(' '),
                content => content != Content::Moves && !cell.is_empty() && !cell.contains(['(', '[', ')', ']', '/']),
            };
            let is_moves = |cell: &&String| Census::of(cell).is_moves() && Census::of(cell).is_clean();
            if let (Some(moves), true) = (cells.iter().find(is_moves), cells.iter().any(is_label)) {
                return moves.clone();
            }
        }
        let rest = without_time(self.without_number(crate::value::unquoted(without_bullet(line.trim_start()))));
        let read = Line::of_moves(rest);
        if !read.label.is_empty() && Census::of(&read.moves).is_moves() {
            return read.moves;
        }
        // An error then counts the columns of the line as it stands.
        if rest == line.trim_start() { line.to_owned() } else { rest.to_owned() }
    }

    /// `12. R U`, `12 R U`, and for a spare scramble `E1 R U`.
    fn without_number<'a>(&self, line: &'a str) -> &'a str {
        let spare = ["Extra ", "E", "X", "#"].iter().find_map(|mark| line.strip_prefix(mark));
        let number = spare.unwrap_or(line);
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_move = line.starts_with(['E', 'X']) && !self.has_labels && !number.starts_with('1');
        match rest.strip_prefix(['.', ')', ':', '\t']) {
            _ if rest.len() == number.len() => line,
            Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit()) || rest.contains([',', 'w']) => {
                rest.trim_start()
            }
            None if rest.starts_with(' ') && !is_move && Census::of(rest).is_moves() => rest.trim_start(),
            _ => line,
        }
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

fn cells_of(mut line: &str, separator: char) -> Vec<String> {
    delimited::cells(&mut line, separator).map(|cell| trimmed(&cell).trim_matches('`').to_owned()).collect()
}

fn read_header(line: &str) -> Option<Header> {
    SEPARATORS.into_iter().find_map(|separator| {
        let cells = cells_of(line, separator);
        let is_headed = |words: &[&str]| cells.iter().position(|cell| words.contains(&&*cell.to_lowercase()));
        let is_alg = |cell: &String| Heading::read(cell).is_some_and(|it| it.role == Role::Moves && it.is_exact());
        let moves = is_headed(&["scramble", "scrambles", "state", "facelets"]).or(cells.iter().position(is_alg))?;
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

fn is_megaminx(moves: &str) -> bool {
    ["D++", "D--", "D–", "D—"].iter().any(|turn| moves.contains(turn))
}

/// The lines of a cell are one Megaminx's scramble, or else the cubes of a multi-blind attempt.
pub(super) fn each_scramble(moves: &str) -> Vec<String> {
    let lines = moves.lines().map(str::trim).filter(|line| !line.is_empty());
    if is_megaminx(moves) {
        return vec![lines.collect::<Vec<_>>().join(" ")];
    }
    lines.map(|line| ScrambleList::default().without_number(line).to_owned()).collect()
}
