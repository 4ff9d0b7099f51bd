//! Sheets that are text: cells between any of the usual separators, Markdown, or plain lines.
//!
//! A CSV library would let one stray quote swallow the rows after it, and would not count blank
//! rows as a spreadsheet does, so the cells are cut here.

use std::borrow::Cow;
use std::iter;
use std::path::Path;

use super::markdown;
use crate::Result;
use crate::sheet::cells::{Census, Content, Heading, Label, Line, Role, is_balanced, is_comment, trimmed};
use crate::sheet::grid::{Budget, Cell, Grid, Row};

pub(crate) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// So much of the text, and so many of its rows, decide on the separator.
const HEAD_BYTES: usize = 1 << 18;
const HEAD_ROWS: usize = 200;
/// Moves in brackets are kept together across commas for so many bytes.
const LONGEST_BRACKET: usize = 300;

/// What the name of a file says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extension {
    /// Commas part cells even if nothing else shows it.
    Table,
    Markdown,
    Json,
    Other,
}

impl Extension {
    pub(crate) fn of(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv" | "tsv") => Self::Table,
            Some("md" | "markdown") => Self::Markdown,
            Some("json") => Self::Json,
            _ => Self::Other,
        }
    }
}

pub(crate) fn read(text: &str, extension: Extension) -> Result<Grid> {
    let start = &text[..text.floor_char_boundary(HEAD_BYTES)];
    let is_table = extension == Extension::Table || is_saved_by_spreadsheet(start);
    let separator = find_separator(start, is_table);
    let is_markdown = extension == Extension::Markdown
        || (matches!(separator, None | Some('|')) && markdown::is_markdown(start, is_table));
    let (mut grid, mut budget) = (Grid { is_markdown, ..Grid::default() }, Budget::default());
    match separator {
        _ if is_markdown => read_markdown(text, &mut grid, &mut budget)?,
        Some(separator) => {
            grid.separator = Some(separator);
            for row in rows(text, separator) {
                grid.push(row, &mut budget)?;
            }
        }
        None => {
            for (line, number) in lines(text).zip(1..) {
                grid.push(row_of(number, [line]), &mut budget)?;
            }
        }
    }
    Ok(grid)
}

/// Whether every row has as many commas, with blank cells or words between some. Moves have neither.
fn is_saved_by_spreadsheet(text: &str) -> bool {
    let head: Vec<Row> = rows(text, ',').filter(|row| row.width > 1 || !row.cells.is_empty()).take(HEAD_ROWS).collect();
    let is_even = head.len() > 1 && head.iter().all(|row| row.width == head[0].width && row.width > 1);
    let cells = || head.iter().flat_map(|row| &row.cells);
    let has_words =
        cells().any(|cell| cell.content == Content::Text) && !cells().any(|cell| cell.text.contains([':', '/']));
    is_even && (has_words || head.iter().any(|row| row.cells.len() < row.width))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

fn row_of(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Row {
    let mut row = Row::new(number);
    for (column, cell) in cells.into_iter().enumerate() {
        row.push(column, cell.as_ref());
    }
    row
}

fn read_markdown(text: &str, grid: &mut Grid, budget: &mut Budget) -> Result<()> {
    let (mut follows_blank, mut is_in_table) = (true, false);
    let mut lines = lines(text).zip(1..).peekable();
    while let Some((line, number)) = lines.next() {
        let is_over_rule = lines.peek().is_some_and(|(next, _)| markdown::is_rule(next));
        is_in_table = line.contains('|') && (is_in_table || is_over_rule || line.trim_start().starts_with('|'));
        if line.trim().is_empty() || markdown::is_rule(line) {
            follows_blank |= !is_in_table;
            continue;
        }
        let cells = if is_in_table { markdown::cells(line) } else { vec![markdown::plain_text(line)] };
        grid.push(row_of(number, cells), budget)?;
        // A rule or a picture between two rows leaves no gap.
        if let Some(row) = grid.rows.last_mut().filter(|row| row.number == number) {
            row.follows_blank = std::mem::take(&mut follows_blank);
        }
    }
    Ok(())
}

/// The one that gives a header, or else the most rows of moves beside something. None for a list.
fn find_separator(text: &str, is_table: bool) -> Option<char> {
    let merit = |separator: char| {
        let head: Vec<Row> = rows(text, separator).filter(|row| row.cells.len() > 1).take(HEAD_ROWS).collect();
        let headings = head.iter().map(known_headings).max().unwrap_or(0);
        (headings, head.iter().filter(|row| has_moves_beside(row, separator != ',' || is_table)).count())
    };
    // Of equals the last is taken.
    let merits = SEPARATORS.into_iter().rev().filter(|&it| text.contains(it)).map(|it| (it, merit(it)));
    let best = merits.max_by_key(|&(_, merit)| merit).filter(|&(_, merit)| merit != (0, 0));
    // Tabs and commas are also notation, so they part cells only where that explains more lines.
    let is_listed = |line: &&str| {
        let (read, census) = (Line::read(line), Census::of(line));
        let is_named = read.kind == Label::Colon || (read.kind == Label::Sign && !line.contains(['\t', '|']));
        (is_named && Census::of(&read.moves).is_clean()) || (census.is_clean() && !line.contains('\t'))
    };
    let listed = lines(text).map(trimmed).filter(|line| !line.is_empty() && !is_comment(line)).take(HEAD_ROWS);
    let listed = listed.filter(is_listed).count();
    match best {
        Some((separator, (headings, beside))) if headings > 0 || is_table || beside > listed => Some(separator),
        _ if !is_table => None,
        // A single column goes by tabs under a heading, which leaves its commas alone.
        _ if lines(text).take(HEAD_ROWS).any(|line| known_headings(&row_of(0, [line])) > 0) => Some('\t'),
        _ => Some(','),
    }
}

/// How many a header has. Another row has none.
fn known_headings(row: &Row) -> usize {
    let headings: Vec<Heading> = row.cells.iter().filter_map(|cell| Heading::read(&cell.text)).collect();
    let has_moves = headings.iter().any(|it| it.role == Role::Moves && (it.is_exact() || headings.len() > 1));
    let has_moves = has_moves || headings.iter().filter(|heading| heading.is_exact()).count() > 2;
    if has_moves && !row.holds_moves() && !(row.is_comment() && headings.len() == 1) { headings.len() } else { 0 }
}

fn has_moves_beside(row: &Row, may_be_moves: bool) -> bool {
    let is_whole = |cell: &Cell| cell.holds_moves() && is_balanced(&cell.text);
    let is_label = |cell: &Cell| may_be_moves || matches!(cell.content, Content::Text | Content::Number);
    let is_cut_comment = row.cells[..row.cells.len() - 1].iter().any(|cell| cell.text.contains("//"));
    row.cells.iter().any(is_whole) && row.cells.iter().any(is_label) && (may_be_moves || !is_cut_comment)
}

fn rows(mut text: &str, separator: char) -> impl Iterator<Item = Row> {
    (1..).map_while(move |number| (!text.is_empty()).then(|| row_of(number, cells(&mut text, separator))))
}

/// Takes the cells of the next row off `text`.
pub(crate) fn cells<'a>(text: &mut &'a str, separator: char) -> impl Iterator<Item = Cow<'a, str>> {
    let mut has_more = true;
    iter::from_fn(move || {
        if !has_more {
            return None;
        }
        let (cell, rest) = quoted_cell(text, separator).unwrap_or_else(|| plain_cell(text, separator));
        // What ends a cell is one byte, or CRLF.
        *text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        has_more = rest.starts_with(separator);
        Some(cell)
    })
}

fn plain_cell(text: &str, separator: char) -> (Cow<'_, str>, &str) {
    let is_end = |byte: u8| byte == separator as u8 || matches!(byte, b'\r' | b'\n');
    let mut end = text.bytes().position(is_end).unwrap_or(text.len());
    if separator == ',' && text[..end].contains(['[', '(']) && !is_balanced(&text[..end]) {
        end = end_of_bracketed(text).unwrap_or(end);
    }
    let (cell, rest) = text.split_at(end);
    (cell.into(), rest)
}

/// People who type a CSV put no quotes around `[R, U]`.
fn end_of_bracketed(text: &str) -> Option<usize> {
    let near = &text[..text.floor_char_boundary(LONGEST_BRACKET)];
    let line = near.split(['\r', '\n']).next()?;
    let is_whole_line = line.len() < near.len() || near.len() == text.len();
    let ends = line.match_indices(',').map(|(at, _)| at).chain(is_whole_line.then_some(line.len()));
    let end = { ends }.find(|&end| is_balanced(&line[..end]))?;
    (Content::of(trimmed(&line[..end])) == Content::Moves).then_some(end)
}

/// None unless quotes enclose the whole cell.
fn quoted_cell(text: &str, separator: char) -> Option<(Cow<'_, str>, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut close = inside.find('"')?;
    while inside[close + 1..].starts_with('"') {
        close += 2 + inside[close + 2..].find('"')?;
    }
    let rest = inside[close + 1..].trim_start_matches(' ');
    let is_whole = rest.is_empty() || rest.starts_with([separator, '\r', '\n']);
    is_whole.then(|| (inside[..close].replace("\"\"", "\"").into(), rest))
}
