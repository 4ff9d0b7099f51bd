//! Sheets of algorithms and lists of scrambles, as people keep them. Knows nothing of drawing.
//!
//! A file becomes grids of cells (`formats`), each cell is told to be moves or a label by its looks
//! (`cells`), and the labels around the moves make cases of them (`layout`).

mod case;
mod cells;
mod contents;
mod file_names;
mod formats;
mod grid;
mod json;
mod layout;
mod moves;
mod reader;
mod scrambles;
#[cfg(test)]
mod tests;

use std::path::Path;

use self::case::Sheet;
pub(crate) use self::case::{Place, SheetAlg, SheetCase};
use self::contents::Contents;
pub(crate) use self::file_names::FileNames;
use self::formats::delimited::Extension;
pub(crate) use self::reader::{Pick, SheetReader};
pub(crate) use self::scrambles::{ExportedDate, ExportedTime, ListSource, Listed, ScrambleList, read_times};
use crate::error::invalid;
use crate::files::input;
use crate::{Result, limits};

impl SheetReader {
    /// Reads a sheet in any format, which its content tells.
    pub(crate) fn read(&self, path: &Path) -> Result<Sheet> {
        let bytes = input::read_bytes(path, limits::WORKBOOK_BYTES)?;
        self.parse(bytes, Extension::of(path)).map_err(input::in_file(path))
    }

    fn parse(&self, bytes: Vec<u8>, extension: Extension) -> Result<Sheet> {
        self.sheet_of(&Contents::read(bytes, extension)?)
    }

    fn sheet_of(&self, contents: &Contents) -> Result<Sheet> {
        let mut sheet = Sheet::default();
        match contents {
            Contents::Json(value) => json::read(self, value, &mut sheet)?,
            Contents::Grids(grids) => {
                let reader = self.for_grids(grids)?;
                grids.iter().try_for_each(|grid| layout::read(&reader, grid, &mut sheet))?;
            }
        }
        if sheet.cases.is_empty() {
            let hint = "if it has some, name their column with --column";
            let why = sheet.warnings.first().map_or(hint, String::as_str);
            return Err(invalid!("this sheet has no algorithms; {why}"));
        }
        sheet.finish();
        Ok(sheet)
    }
}
