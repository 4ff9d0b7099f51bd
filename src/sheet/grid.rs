//! The cells of a file or of a worksheet, before anything is made of them.

use std::sync::Arc;

use super::case::Place;
use super::cells::{Content, is_comment, is_link, trimmed};
use crate::error::invalid;
use crate::{Error, Result, limits};

/// Cells beyond so many in one row are not looked at.
const MOST_CELLS: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Grid {
    /// Given in a workbook that has several.
    pub worksheet: Option<Arc<str>>,
    /// Those that are not blank.
    pub rows: Vec<Row>,
    /// What parts the cells of a text, and so may have cut one in two.
    pub separator: Option<char>,
    pub is_markdown: bool,
}

#[derive(Debug, Default)]
pub(super) struct Row {
    pub number: usize,
    /// Those that are not blank, from the left.
    pub cells: Vec<Cell>,
    /// Its columns, the blank ones too.
    pub width: usize,
    pub follows_blank: bool,
}

#[derive(Debug)]
pub(super) struct Cell {
    pub column: usize,
    pub text: Box<str>,
    pub content: Content,
    is_used: std::cell::Cell<bool>,
}

impl Cell {
    /// Its text, for whoever puts it to use. Moves that nobody takes are reported.
    pub(super) fn take(&self) -> &str {
        self.is_used.set(true);
        &self.text
    }

    pub(super) fn is_used(&self) -> bool {
        self.is_used.get()
    }

    pub(super) fn holds_moves(&self) -> bool {
        self.content == Content::Moves
    }
}

impl Row {
    pub(super) fn new(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    pub(super) fn push(&mut self, column: usize, text: &str) {
        let text = trimmed(text);
        self.width = column + 1;
        if !text.is_empty() && !is_link(text) && self.cells.len() < MOST_CELLS {
            let text: Box<str> = if text.contains('\r') { text.replace("\r\n", "\n").into() } else { text.into() };
            self.cells.push(Cell { column, content: Content::of(&text), text, is_used: false.into() });
        }
    }

    pub(super) fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|index| &self.cells[index])
    }

    pub(super) fn text(&self, column: usize) -> &str {
        self.cell(column).map_or("", |cell| &cell.text)
    }

    pub(super) fn holds_moves(&self) -> bool {
        self.cells.iter().any(Cell::holds_moves)
    }

    /// Its only cell.
    pub(super) fn lone(&self) -> Option<&Cell> {
        if let [only] = &self.cells[..] { Some(only) } else { None }
    }

    pub(super) fn is_comment(&self) -> bool {
        self.cells.first().is_some_and(|first| is_comment(&first.text)) && !self.holds_moves()
    }
}

impl Grid {
    pub(super) fn push(&mut self, mut row: Row, budget: &mut Budget) -> Result<()> {
        if row.cells.is_empty() {
            return Ok(());
        }
        budget.spend(&row)?;
        row.follows_blank = self.rows.last().is_none_or(|last| last.number + 1 < row.number);
        // A damaged workbook may list its cells in any order.
        row.cells.sort_by_key(|cell| cell.column);
        row.cells.shrink_to_fit();
        self.rows.push(row);
        Ok(())
    }

    pub(super) fn place(&self, row: &Row, column: Option<usize>) -> Place {
        Place { worksheet: self.worksheet.clone(), row: row.number, column, is_entry: false }
    }
}

/// What may still be read. Cells can share one long string, and worksheets one part.
pub(super) struct Budget {
    text: usize,
    cells: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { text: limits::SHEET_BYTES, cells: limits::SHEET_CELLS }
    }
}

impl Budget {
    fn spend(&mut self, row: &Row) -> Result<()> {
        self.spend_cells(row.cells.len())?;
        let bytes = row.cells.iter().map(|cell| cell.text.len()).sum();
        self.text = self.text.checked_sub(bytes).ok_or_else(too_much_text)?;
        Ok(())
    }

    pub(super) fn spend_cells(&mut self, count: usize) -> Result<()> {
        let too_many = || invalid!("this sheet has more than the limit of {} cells", limits::SHEET_CELLS);
        self.cells = self.cells.checked_sub(count).ok_or_else(too_many)?;
        Ok(())
    }

    /// Refuses text before it is copied.
    pub(super) fn check_length(&self, bytes: usize) -> Result<()> {
        if bytes > self.text { Err(too_much_text()) } else { Ok(()) }
    }
}

pub(super) fn too_much_text() -> Error {
    invalid!("this sheet has more than the limit of {} MiB of text", limits::SHEET_BYTES >> 20)
}
