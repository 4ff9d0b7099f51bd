//! The rows of a sheet, whatever its format.

use std::fmt;

use crate::error::invalid;
use crate::{Error, Result, limits};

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
    pub(crate) fn label(&self) -> String {
        format!("{} ({:?})", self.place, self.name.chars().take(40).collect::<String>())
    }
}

/// Where a row stands, as a spreadsheet or an editor numbers it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// Given in a workbook that has several.
    pub(super) worksheet: Option<String>,
    pub(super) row: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}", self.row)?;
        if let Some(name) = &self.worksheet {
            write!(f, " of {name:?}")?;
        }
        Ok(())
    }
}

impl Sheet {
    pub(super) fn push(&mut self, mut row: Row) -> Result<()> {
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

pub(super) fn too_much_text() -> Error {
    invalid!("this sheet has more than the limit of {} MiB of text", limits::SHEET_BYTES >> 20)
}

/// Without the white space, visible or not, that typing and pasting leave around a cell.
pub(super) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
}

/// Also the fences and rules of a sheet that was copied as Markdown.
pub(super) fn is_comment(text: &str) -> bool {
    ["#", "//", "```", "---", ":--"].iter().any(|mark| text.starts_with(mark))
}
