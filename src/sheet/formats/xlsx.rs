//! Excel's workbooks.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{Data, DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::zipped::{check_worksheets, damaged, worksheet};
use crate::Result;
use crate::sheet::grid::{Budget, Grid, Row};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub(super) fn read(bytes: Vec<u8>) -> Result<Vec<Grid>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut grids, mut budget) = (Vec::new(), Budget::default());
    for name in visible_worksheets(workbook.sheets_metadata())? {
        // Cells are streamed, as a grid up to the farthest one may be vast.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let (mut grid, mut row, mut in_row) = (worksheet(&name), Row::default(), 0);
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (index, column) = cell.get_position();
            if index as usize + 1 != row.number {
                grid.push(std::mem::replace(&mut row, Row::new(index as usize + 1)), &mut budget)?;
                in_row = 0;
            }
            let text: Cow<str> = match cell.get_value() {
                DataRef::SharedString(text) => (*text).into(),
                DataRef::DateTime(date) => {
                    let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
                    shown_date(date, format.map_or("", |format| &format.format_code)).into()
                }
                other => Data::from(other.clone()).to_string().into(),
            };
            in_row += text.len();
            budget.check_length(in_row)?;
            budget.spend_cells(usize::from(text.is_empty()))?;
            row.push(column as usize, &text);
        }
        grid.push(row, &mut budget)?;
        grids.push(grid);
    }
    Ok(grids)
}

pub(super) fn visible_worksheets(all: &[calamine::Sheet]) -> Result<Vec<String>> {
    check_worksheets(all.len())?;
    let shown = all.iter().filter(|tab| tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible);
    Ok(shown.map(|tab| tab.name.clone()).collect())
}

/// A spreadsheet makes a date of a name such as `1-2`, and a time of `3:1`. Its format shows it much as it was typed.
pub(super) fn shown_date(date: &ExcelDateTime, format: &str) -> String {
    // Later than the year 9999.
    if !(0.0..3e6).contains(&date.as_f64()) {
        return date.as_f64().to_string();
    }
    let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
    let format = format.rsplit_once("[$").and_then(|(_, rest)| rest.split_once(']')).map_or(format, |(_, rest)| rest);
    let format: Vec<char> = format.split(';').next().unwrap_or_default().to_lowercase().chars().collect();
    if format.is_empty() {
        return format!("{year}-{month:02}-{day:02}");
    }
    let (mut shown, has_time) = (String::new(), format.contains(&':'));
    let mut is_in_time = has_time && !format.contains(&'d');
    for run in format.chunk_by(|first, second| first == second) {
        is_in_time |= run[0] == 'h';
        let number = |value: u8| format!("{value:0width$}", width = run.len().min(2));
        let name = MONTHS[usize::from(month.clamp(1, 12)) - 1];
        shown += &match (run[0], run.len()) {
            ('y', ..=2) => format!("{:02}", year % 100),
            ('y', _) => year.to_string(),
            ('m', _) if is_in_time => number(minute),
            ('m', 3) => name[..3].to_owned(),
            ('m', 4..) => name.to_owned(),
            ('m', _) => number(month),
            ('d', _) => number(day),
            ('h', _) => number(hour),
            ('s', _) => number(second),
            ('\\' | '"' | '[' | ']', _) => String::new(),
            _ => run.iter().collect(),
        };
    }
    shown
}
