//! Excel's workbooks from before 2007.

use std::cell::Cell;
use std::io::Cursor;
use std::panic;
use std::sync::Once;

use calamine::{Data, Reader, Xls};

use super::xlsx::{shown_date, visible_worksheets};
use super::zipped::{damaged, worksheet};
use crate::Result;
use crate::sheet::grid::{Budget, Grid, Row};

thread_local! {
    static IS_READING: Cell<bool> = const { Cell::new(false) };
}

/// The library panics on some damaged files, which is bad input like any other.
pub(super) fn read(bytes: Vec<u8>) -> Result<Vec<Grid>> {
    static QUIETENED: Once = Once::new();
    QUIETENED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |cause| {
            if !IS_READING.get() {
                usual(cause);
            }
        }));
    });
    IS_READING.set(true);
    let grids = panic::catch_unwind(|| worksheets(bytes));
    IS_READING.set(false);
    grids.unwrap_or_else(|_| Err(damaged("a record is cut short")))
}

fn worksheets(bytes: Vec<u8>) -> Result<Vec<Grid>> {
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut grids, mut budget) = (Vec::new(), Budget::default());
    for name in visible_worksheets(workbook.sheets_metadata())? {
        let cells = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = cells.start().unwrap_or_default();
        let mut grid = worksheet(&name);
        for (cells, number) in cells.rows().zip(top as usize + 1..) {
            let mut row = Row::new(number);
            for (cell, column) in cells.iter().zip(left as usize..) {
                match cell {
                    Data::Empty => {}
                    // The library does not tell its format.
                    Data::DateTime(date) => row.push(column, &shown_date(date, "d-mmm")),
                    other => row.push(column, &other.to_string()),
                }
            }
            grid.push(row, &mut budget)?;
        }
        grids.push(grid);
    }
    Ok(grids)
}
