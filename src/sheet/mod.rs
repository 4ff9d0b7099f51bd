//! Sheets of algorithms: CSV, TSV, workbooks and lists to rows of text, and rows to a web page.
//! Knows nothing of cubes or drawing.

mod delimited;
mod file_names;
mod list;
mod page;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::fmt;
use std::path::Path;

pub(crate) use self::file_names::FileNames;
pub(crate) use self::page::{Card, Page};
use crate::error::invalid;
use crate::files::input;
use crate::{Result, limits};

#[derive(Debug, Default)]
pub(crate) struct Sheet {
    pub rows: Vec<Row>,
    /// What was left unread, and why.
    pub warnings: Vec<String>,
}

/// One algorithm, as it is written. A cell that is missing or blank is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    pub place: Place,
    /// A row that has none is called by its position among the rows.
    pub name: String,
    pub moves: String,
    pub setup: String,
    pub puzzle: String,
    pub mask: String,
    /// Why the row cannot be trusted to say what its author meant.
    pub fault: Option<String>,
}

impl Row {
    /// What messages call it: its place and the start of its name.
    pub fn label(&self) -> String {
        format!("{} ({:?})", self.place, self.name.chars().take(40).collect::<String>())
    }
}

/// Where a row stands, as a spreadsheet or an editor numbers it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// Given in a workbook that has several.
    worksheet: Option<String>,
    row: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}", self.row)?;
        self.worksheet.iter().try_for_each(|name| write!(f, " of {name:?}"))
    }
}

impl Sheet {
    /// Reads a sheet in any format, which its content tells.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = input::read_bytes(path, limits::WORKBOOK_BYTES)?;
        let is_table = path.extension().is_some_and(|ext| ["csv", "tsv"].iter().any(|it| ext.eq_ignore_ascii_case(it)));
        Self::parse(bytes, is_table).map_err(input::in_file(path))
    }

    /// `is_table` says that commas part cells even if no header shows it.
    fn parse(bytes: Vec<u8>, is_table: bool) -> Result<Self> {
        let mut sheet = Self::default();
        if bytes.starts_with(b"PK\x03\x04") {
            workbook::read(bytes, &mut sheet)?;
        } else {
            // Decoding can treble the size, so it is checked on both sides.
            let fits = |length: usize| if length > limits::SHEET_BYTES { Err(too_much_text()) } else { Ok(()) };
            fits(bytes.len())?;
            let text = input::decode(&{ bytes })?;
            fits(text.len())?;
            delimited::read(&text, is_table, &mut sheet)?;
        }
        if sheet.rows.is_empty() {
            return Err(invalid!("this sheet has no algorithms"));
        }
        Ok(sheet)
    }

    fn push(&mut self, mut row: Row) -> Result<()> {
        if self.rows.len() == limits::SHEET_ROWS {
            return Err(invalid!("this sheet has more than the limit of {} rows", limits::SHEET_ROWS));
        }
        if row.name.is_empty() {
            row.name = (self.rows.len() + 1).to_string();
        }
        if row.moves.is_empty() && row.setup.is_empty() {
            row.fault.get_or_insert_with(|| "it has no moves".to_owned());
        }
        self.rows.push(row);
        Ok(())
    }
}

fn too_much_text() -> crate::Error {
    invalid!("this sheet has more than the limit of {} MiB of text", limits::SHEET_BYTES >> 20)
}

/// Without the white space, visible or not, that typing and pasting leave around a cell.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
}

/// Also the fences and rules of a sheet that was copied as Markdown.
fn is_comment(text: &str) -> bool {
    ["#", "//", "```", "---", ":--"].iter().any(|mark| text.starts_with(mark))
}
