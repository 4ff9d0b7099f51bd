//! Sheets that are text: a table with any of the usual separators, or else a list.
//!
//! A CSV library would let one stray quote swallow the rows after it, and would not count blank
//! rows as a spreadsheet does, so the cells are cut here.

use std::borrow::Cow;

use super::list;
use super::rows::{Place, Sheet, is_comment, trimmed};
use super::table::{self, HEADER_REACH, Header, Record};
use crate::Result;

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// How much of the text is searched for the header, once for each separator.
const HEAD_BYTES: usize = 1 << 20;

pub(super) fn read(text: &str, is_table: bool, sheet: &mut Sheet) -> Result<()> {
    let start = &text[..text.floor_char_boundary(HEAD_BYTES)];
    let heads =
        SEPARATORS.map(|separator| (separator, records(start, separator).take(HEADER_REACH).collect::<Vec<_>>()));
    // Of equals the last is taken. A single column goes by tabs, which leaves its commas alone.
    let headers = heads.iter().rev().filter_map(|(separator, head)| Some((*separator, Header::find(head)?)));
    if let Some((separator, header)) = headers.max_by_key(|(_, header)| header.merit()) {
        return header.read_rows(records(text, separator).map(Ok), None, Some(separator), sheet);
    }
    // Tabs and commas are also notation: in a list they part cells only if every line has them.
    let lines = || start.lines().map(trimmed).filter(|line| !line.is_empty() && !is_comment(line));
    let has_columns = |(separator, head): &&(char, Vec<Record>)| {
        let is_named = lines().take(HEADER_REACH).any(|line| line.contains(':'));
        let is_even = !head.is_empty() && head.iter().all(|record| record.filled() > 1);
        is_even && (is_table || (*separator != ',' && !is_named))
    };
    match heads.iter().find(has_columns) {
        Some((separator, _)) => table::read_bare(records(text, *separator).map(Ok), sheet),
        None if is_table => table::read_bare(records(text, ',').map(Ok), sheet),
        None => read_list(text, sheet),
    }
}

fn read_list(text: &str, sheet: &mut Sheet) -> Result<()> {
    let lines = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    let rows = lines.zip(1..).filter_map(|(line, row)| list::row(line, Place { worksheet: None, row }));
    for row in rows {
        sheet.push(row)?;
    }
    Ok(())
}

/// The rows that are not blank.
fn records(mut text: &str, separator: char) -> impl Iterator<Item = Record> {
    let all = (1..).map_while(move |number| {
        let mut record = (!text.is_empty()).then(|| Record::new(number))?;
        for column in 0.. {
            let (cell, rest) = quoted_cell(text, separator).unwrap_or_else(|| plain_cell(text, separator));
            record.push(column, &cell);
            // What ends a cell is one byte, or CRLF.
            text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
            if !rest.starts_with(separator) {
                break;
            }
        }
        Some(record)
    });
    all.filter(|record| record.filled() > 0)
}

fn plain_cell(text: &str, separator: char) -> (Cow<'_, str>, &str) {
    let end = text.bytes().position(|byte| byte == separator as u8 || matches!(byte, b'\r' | b'\n'));
    let (cell, rest) = text.split_at(end.unwrap_or(text.len()));
    (cell.into(), rest)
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
