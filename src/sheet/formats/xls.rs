//! Excel's workbooks from before 2007.

use std::io::Cursor;

use calamine::{Data, Reader, Xls};

use super::xlsx::{shown_date, visible_worksheets};
use super::zipped::{damaged, worksheet};
use crate::Result;
use crate::sheet::grid::{Budget, Grid, Row};

pub(super) fn read(bytes: Vec<u8>) -> Result<Vec<Grid>> {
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
