//! From a grid of cells to cases: first the cells that are moves, then the labels around them.

mod block;
mod columns;
mod cross;
mod list;
mod section;
mod table;

use self::block::Block;
use self::columns::{Column, Columns};
use self::section::Section;
use super::case::{LONGEST_HEADING, Sheet, SheetCase, column_letters};
use super::cells::{Census, Content, Role, is_comment};
use super::grid::{Cell, Grid, Row};
use super::reader::SheetReader;
use crate::Result;

/// So many unread cells are named.
const MOST_NAMED: usize = 6;

/// One section of a grid, while its cases are read.
#[derive(Clone, Copy)]
struct Layout<'a> {
    reader: &'a SheetReader,
    grid: &'a Grid,
    section: &'a Section<'a>,
}

pub(super) fn read(reader: &SheetReader, grid: &Grid, sheet: &mut Sheet) -> Result<()> {
    let before = sheet.cases.len();
    for section in &section::split(reader, grid) {
        Layout { reader, grid, section }.read(sheet)?;
    }
    if let (Some(first), Some(case), 0) = (grid.rows.first(), sheet.cases.first(), before) {
        sheet.title = title(grid, first).filter(|title| *title != case.name).unwrap_or_default().to_owned();
    }
    report_unread(reader, grid, sheet);
    Ok(())
}

/// A comment is the author's own business.
fn title<'a>(grid: &Grid, first: &'a Row) -> Option<&'a str> {
    let cell = first.lone().filter(|cell| cell.content == Content::Text && !cell.text.contains(['=', ':']))?;
    let is_title = if grid.is_markdown { cell.text.starts_with("# ") } else { !is_comment(&cell.text) };
    if is_title { heading(cell) } else { None }
}

/// The words of a cell that may stand over several cases.
fn heading(cell: &Cell) -> Option<&str> {
    let words = cell.text.trim_matches(|c: char| c.is_whitespace() || "#/=*-_~:".contains(c));
    let is_words = words.contains(char::is_alphanumeric) && !words.contains('\n') && !cell.text.starts_with("```");
    let is_label = !matches!(cell.content, Content::Moves | Content::Error) && !Census::of(words).is_moves();
    (is_words && is_label && words.chars().count() <= LONGEST_HEADING).then_some(words)
}

fn report_unread(reader: &SheetReader, grid: &Grid, sheet: &mut Sheet) {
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

impl Layout<'_> {
    fn read(self, sheet: &mut Sheet) -> Result<()> {
        if self.section.is_list() {
            return self.read_lists(&[self.section.list_column()], false, sheet);
        }
        let columns = Columns::of(self);
        let mut blocks = columns.blocks();
        // Where nothing stands to the left of the moves, their columns are read together.
        if blocks.iter().all(|block| block.names.is_empty()) && !self.section.has_header {
            blocks = vec![Block::of(&columns.all)];
        }
        let is_beside_others = blocks.len() > 1;
        for block in blocks.into_iter().filter(|block| !block.algs.is_empty()) {
            self.read_block(block, is_beside_others, sheet)?;
        }
        Ok(())
    }

    fn read_block(self, block: Block<'_>, is_beside_others: bool, sheet: &mut Sheet) -> Result<()> {
        let numbers: Vec<usize> = block.algs.iter().map(|column| column.index).collect();
        if self.section.has_header || !self.reader.columns.is_empty() {
            return self.read_table(&self.without_other_cases(block), is_beside_others, sheet);
        }
        let across = self.are_alike_across(&numbers);
        let has_names_beside = block.names.first().is_some_and(|names| names.beside_moves > 0);
        if has_names_beside && self.is_cross(&block, across) {
            return self.read_cross(&block, sheet);
        }
        let has_labels_among = block.algs.iter().any(|column| 4 * column.labels >= column.moves);
        let is_table = if has_names_beside {
            true
        } else if numbers.len() == 1 {
            !block.names.is_empty() && !has_labels_among
        } else {
            across == Some(true) && !has_labels_among
        };
        if is_table {
            return self.read_table(&block, is_beside_others, sheet);
        }
        let down = numbers.iter().flat_map(|&column| self.pairs_down(column));
        self.read_lists(&numbers, numbers.len() > 1 && self.reader.are_alternatives(down) == Some(true), sheet)
    }

    /// Moves under an unknown heading that solve something else, such as mirrors, become notes.
    fn without_other_cases<'b>(self, mut block: Block<'b>) -> Block<'b> {
        let first = block.algs[0].index;
        let is_alternative = |column: &&Column<'_>| {
            column.index == first
                || column.role == Some(Role::Moves)
                || self.are_alike_across(&[first, column.index]) != Some(false)
        };
        let others: Vec<&Column<'_>>;
        (block.algs, others) = block.algs.iter().copied().partition(is_alternative);
        block.notes.extend(others);
        block
    }

    fn are_alike_across(self, columns: &[usize]) -> Option<bool> {
        let pairs = self.section.body.iter().filter_map(|row| {
            let mut cells = columns.iter().filter_map(|&column| row.cell(column)).filter(|cell| cell.holds_moves());
            Some([&*cells.next()?.text, &*cells.next()?.text])
        });
        self.reader.are_alternatives(pairs)
    }

    /// Cells of moves, each with the one right below it.
    fn pairs_down(&self, column: usize) -> impl Iterator<Item = [&str; 2]> {
        self.section.body.windows(2).filter(|rows| !rows[1].follows_blank).filter_map(move |rows| {
            let [above, below] = [rows[0].cell(column)?, rows[1].cell(column)?];
            (above.holds_moves() && below.holds_moves()).then_some([&*above.text, &*below.text])
        })
    }

    fn case(self, row: &Row, column: Option<usize>, name: &str) -> SheetCase {
        let heading = self.section.heading().to_owned();
        SheetCase { place: self.grid.place(row, column), name: name.to_owned(), heading, ..SheetCase::default() }
    }
}
