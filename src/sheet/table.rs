//! Cells to rows, by the headings above them.

use super::list;
use super::rows::{Place, Row, Sheet, is_comment, trimmed};
use crate::error::invalid;
use crate::notation::Alg;
use crate::text::plain;
use crate::{Error, Result};

/// How many rows that are not blank are searched for the header.
pub(super) const HEADER_REACH: usize = 50;
/// Cells beyond so many in one row are not looked at.
const MOST_CELLS: usize = 256;
/// A longer cell under no heading is doubted without being parsed.
const LONGEST_NOTE: usize = 4096;

/// For name, moves, setup, puzzle and mask, their headings, the surest first: beside `alg`, a
/// column called `moves` is likely to count them.
const HEADINGS: [&[&str]; 5] = [
    &["name", "casename", "algname", "case"],
    &["alg", "algorithm", "algs", "algorithms", "moves"],
    &["setup", "setupmoves"],
    &["puzzle"],
    &["mask"],
];
const MOVES: usize = 1;

/// One row of a file.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub number: usize,
    /// The cells that are not blank, with their columns.
    cells: Vec<(usize, String)>,
    /// Its columns, the blank ones too.
    width: usize,
}

impl Record {
    pub(super) fn new(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    pub(super) fn push(&mut self, column: usize, text: &str) {
        let text = trimmed(text);
        self.width = column + 1;
        if !text.is_empty() && self.cells.len() < MOST_CELLS {
            self.cells.push((column, if text.contains('\r') { text.replace("\r\n", "\n") } else { text.to_owned() }));
        }
    }

    /// The number of cells that are not blank.
    pub(super) fn filled(&self) -> usize {
        self.cells.len()
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.iter().find(|(at, _)| *at == column).map_or("", |(_, text)| text)
    }

    fn first(&self) -> &str {
        self.cells.first().map_or("", |(_, text)| text)
    }
}

pub(super) struct Header {
    record: Record,
    /// By the order of [`HEADINGS`].
    columns: [Option<usize>; 5],
    /// Headings that name a column which is already taken.
    doubles: Vec<String>,
}

impl Header {
    /// The header among the first records: the first of those with the most known headings.
    pub(super) fn find(head: &[Record]) -> Option<Self> {
        head.iter().rev().filter_map(Self::read).max_by_key(Self::merit)
    }

    /// Known headings, and then whether it has others: a title may look like a header of one column.
    pub(super) fn merit(&self) -> (usize, bool) {
        (self.columns.iter().flatten().count(), self.record.filled() > 1)
    }

    fn read(record: &Record) -> Option<Self> {
        let words: Vec<_> = record.cells.iter().map(|(_, heading)| key_word(heading)).collect();
        let mut doubles = Vec::new();
        let columns = HEADINGS.map(|known| {
            let word = known.iter().find(|&known| words.iter().any(|word| word == known))?;
            let mut cells = record.cells.iter().zip(&words).filter(|(_, other)| other == word).map(|(cell, _)| cell);
            let first = cells.next()?;
            doubles.extend(cells.map(|(_, heading)| heading.clone()));
            Some(first.0)
        });
        columns[MOVES].map(|_| Self { record: record.clone(), columns, doubles })
    }

    /// Adds the rows below it. `unquoted` is the separator that may have cut a cell in two.
    pub(super) fn read_rows(
        &self,
        records: impl Iterator<Item = Result<Record>>,
        worksheet: Option<&str>,
        unquoted: Option<char>,
        sheet: &mut Sheet,
    ) -> Result<()> {
        let ignored =
            self.doubles.iter().map(|heading| format!("the column {heading:?} repeats another and is not read"));
        sheet.warnings.extend(ignored);
        for record in records {
            let record = record?;
            let cells = self.columns.map(|column| column.map_or("", |column| record.cell(column)));
            let is_remark = is_comment(record.first()) && (cells[MOVES].is_empty() || is_comment(cells[MOVES]));
            let is_note = is_remark || cells.iter().all(|cell| cell.is_empty());
            if record.number <= self.record.number || is_note || record.cells == self.record.cells {
                continue;
            }
            let place = Place { worksheet: worksheet.map(str::to_owned), row: record.number };
            let fault = match unquoted {
                Some(separator) if self.has_spilled(&record) => {
                    Some(format!("it has more cells than the header; put quotes around moves that hold {separator:?}"))
                }
                _ => None,
            };
            let [name, moves, setup, puzzle, mask] = cells.map(str::to_owned);
            let row = Row { place, name, moves, setup, puzzle: as_typed(&puzzle), mask, fault };
            // Under a lone heading may stand a list, with its names before colons.
            let is_list = self.record.filled() == 1 && record.filled() == 1;
            let listed = is_list.then(|| list::row(&row.moves, row.place.clone()));
            match listed {
                Some(None) => {}
                Some(Some(listed)) if listed.fault.is_none() => sheet.push(listed)?,
                _ => sheet.push(row)?,
            }
        }
        Ok(())
    }

    /// Whether the row is too long because moves such as `R,U,F` or `[R, U]` ran on into the next
    /// cell, rather than because a note stands beside it.
    fn has_spilled(&self, record: &Record) -> bool {
        let [_, moves, setup, ..] = self.columns;
        let next = record.cell(moves.max(setup).map_or(0, |last| last + 1));
        let is_moves = || next.len() > LONGEST_NOTE || next.parse::<Alg>().is_ok_and(|moves| !moves.is_empty());
        record.width > self.record.width && (next.contains(']') || is_moves())
    }
}

/// A size as it was typed, before a program made `3.0` of it or a keyboard widened its digits.
fn as_typed(puzzle: &str) -> String {
    let puzzle: String = puzzle.chars().map(|c| if c == '×' { c } else { plain(c) }).collect();
    let number = puzzle.replace(',', ".").parse::<f32>().ok().filter(|number| (0.0..1e6).contains(number));
    number.map_or(puzzle, |number| number.to_string())
}

/// A heading without case, spaces, digits and remarks in brackets: `Alg 1 (main)` is `alg`.
fn key_word(heading: &str) -> String {
    let word = heading.chars().take(64).take_while(|&c| c != '(');
    let is_cut = heading.len() > 64 || heading.contains(['\t', ',', ';', '|']);
    word.filter(|c| c.is_alphabetic() && !is_cut).flat_map(char::to_lowercase).collect()
}

/// Adds the rows of a table that has no header. That will do only for a single column.
pub(super) fn read_bare(records: impl Iterator<Item = Result<Record>>, sheet: &mut Sheet) -> Result<()> {
    for record in records {
        let record = record?;
        if record.filled() > 1 && !is_comment(record.first()) {
            return Err(no_header(&record));
        }
        if let Some(row) = list::row(record.first(), Place { worksheet: None, row: record.number }) {
            sheet.push(row)?;
        }
    }
    Ok(())
}

fn no_header(record: &Record) -> Error {
    let shown = record.cells.iter().take(6).map(|(_, text)| format!("{:?}", text.chars().take(24).collect::<String>()));
    let shown = shown.collect::<Vec<_>>().join(", ");
    invalid!("no column is headed alg, algorithm or moves; row {} has {shown}", record.number)
}
