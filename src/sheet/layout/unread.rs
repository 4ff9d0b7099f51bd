//! Names the cells of moves that no layout has taken.

use crate::sheet::case::{Sheet, column_letters};
use crate::sheet::cells::{Census, Content, is_comment};
use crate::sheet::grid::{Cell, Grid, Row};
use crate::sheet::reader::SheetReader;

const MOST_NAMED: usize = 6;

pub(super) fn report(reader: &SheetReader, grid: &Grid, sheet: &mut Sheet) {
    let has_moves = |cell: &Cell| {
        let is_prose = cell.content == Content::Text && !is_comment(&cell.text);
        cell.holds_moves() || (is_prose && cell.text.contains(['\'', '’']) && Census::of(&cell.text).moves >= 4)
    };
    let cells = grid.rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell)));
    let unread: Vec<(&Row, &Cell)> = cells.filter(|(_, cell)| !cell.is_used() && has_moves(cell)).collect();
    let name = |&(row, cell): &(&Row, &Cell)| match grid.is_markdown || row.width == 1 {
        true => format!("row {}", row.number),
        false => format!("{}{}", column_letters(cell.column), row.number),
    };
    let mut named: Vec<String> = unread.iter().take(MOST_NAMED).map(name).collect();
    named.extend((unread.len() > MOST_NAMED).then(|| "…".to_owned()));
    let of_worksheet = grid.worksheet.as_ref().map(|name| format!(" of {name:?}")).unwrap_or_default();
    let cells = match unread.len() {
        0 => return,
        1 => format!("1 cell{of_worksheet} holds moves and is"),
        count => format!("{count} cells{of_worksheet} hold moves and are"),
    };
    let why = if reader.columns.is_empty() { "" } else { ", as --column picks others" };
    sheet.warnings.push(format!("{cells} not read{why}: {}", named.join(", ")));
}
