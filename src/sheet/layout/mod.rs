//! From a grid of cells to cases: first the cells that are moves, then the labels around them.

mod block;
mod choice;
mod columns;
mod context;
mod cross;
mod list;
mod section;
mod table;
mod unread;

use self::context::Layout;
use self::section::heading;
use super::case::Sheet;
use super::cells::{Content, is_comment};
use super::grid::{Grid, Row};
use super::reader::SheetReader;
use crate::Result;

pub(super) fn read(reader: &SheetReader, grid: &Grid, sheet: &mut Sheet) -> Result<()> {
    let before = sheet.cases.len();
    for section in &section::split(reader, grid) {
        Layout { reader, grid, section }.read(sheet)?;
    }
    if let (Some(first), Some(case), 0) = (grid.rows.first(), sheet.cases.first(), before) {
        sheet.title = title(grid, first).filter(|title| *title != case.name).unwrap_or_default().to_owned();
    }
    unread::report(reader, grid, sheet);
    Ok(())
}

/// A comment is the author's own business.
fn title<'a>(grid: &Grid, first: &'a Row) -> Option<&'a str> {
    let cell = first.lone().filter(|cell| cell.content == Content::Text && !cell.text.contains(['=', ':']))?;
    let is_title = if grid.is_markdown { cell.text.starts_with("# ") } else { !is_comment(&cell.text) };
    if is_title { heading(cell) } else { None }
}
