//! Sheets of algorithms: CSV, TSV, workbooks and lists to rows of text, and rows to a web page.
//! Knows nothing of cubes or drawing.

mod delimited;
mod file_names;
mod list;
mod page;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::path::Path;

pub(crate) use self::file_names::FileNames;
pub(crate) use self::page::{Card, Page};
use self::rows::too_much_text;
pub(crate) use self::rows::{Row, Sheet};
use crate::error::invalid;
use crate::files::input;
use crate::{Result, limits};

impl Sheet {
    /// Reads a sheet in any format, which its content tells.
    pub(crate) fn read(path: &Path) -> Result<Self> {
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
            let text = input::decode(&bytes)?;
            drop(bytes);
            fits(text.len())?;
            delimited::read(&text, is_table, &mut sheet)?;
        }
        if sheet.rows.is_empty() {
            return Err(invalid!("this sheet has no algorithms"));
        }
        Ok(sheet)
    }
}
