//! A grid with a case in each cell, named by its row and its column, as blindfold commutators are kept.

use super::Layout;
use super::block::Block;
use super::columns::Column;
use crate::Result;
use crate::sheet::case::{Sheet, SheetAlg, column_letters};
use crate::sheet::cells::{Content, Line};
use crate::sheet::grid::{Cell, Row};
use crate::sheet::reader::as_commutator;

impl Layout<'_> {
    /// `across` says whether the moves in a row are alternatives, where they themselves show it.
    pub(super) fn is_cross(self, block: &Block<'_>, across: Option<bool>) -> bool {
        let is_row_label = |column: &&&Column<'_>| {
            let names = block.names[0].index;
            is_like_sticker(column.heading) || self.section.body.iter().any(|row| row.text(names) == column.heading)
        };
        let labelled = block.algs.iter().filter(|column| !column.heading.is_empty()).take(4).filter(is_row_label);
        let is_labelled = labelled.count() >= block.algs.len().min(2);
        let is_commutator = |row: &Row| row.cells.iter().any(|cell| cell.holds_moves() && cell.text.contains(','));
        match across {
            _ if is_labelled && block.algs.len() > 1 && self.section.body.iter().any(is_commutator) => true,
            Some(is_alike) => !is_alike,
            None => is_labelled && self.section.head.is_some_and(|head| head.cells.len() > 1),
        }
    }

    pub(super) fn read_cross(self, block: &Block<'_>, sheet: &mut Sheet) -> Result<()> {
        let names = block.names[0].index;
        let mut label = "";
        for row in self.section.body.iter().filter(|row| !row.is_comment()) {
            label = row.cell(names).map_or(label, Cell::take);
            let is_case = |cell: &&Cell| cell.column > names && matches!(cell.content, Content::Moves | Content::Error);
            for cell in row.cells.iter().filter(is_case) {
                let mut case = self.case(row, Some(cell.column), &self.name_in_cross(label, cell, names));
                let read = self.reader.cell(cell.take());
                let alg = |moves: String| SheetAlg {
                    moves: as_commutator(&moves).unwrap_or(moves),
                    place: case.place.clone(),
                };
                (case.algs, case.notes) = (read.algs.into_iter().map(alg).collect(), read.notes);
                case.group = label.to_owned();
                sheet.push(case)?;
            }
        }
        sheet.describe("a grid, with each case named by its row and then its column".into());
        Ok(())
    }

    /// A column's label may be merged over several. A cell may also have a name of its own.
    fn name_in_cross(self, row_label: &str, cell: &Cell, names: usize) -> String {
        let own = Line::of_moves(&cell.text).name();
        if own.contains(char::is_alphabetic) && !cell.text.contains('\n') {
            return own.to_owned();
        }
        let over = |head: &'_ Row| {
            let label = head.cells[..head.cells.partition_point(|label| label.column <= cell.column)].last()?;
            (label.column > names).then(|| label.text.to_string())
        };
        let column_label = self.section.head.and_then(over).unwrap_or_else(|| column_letters(cell.column));
        format!("{row_label} {column_label}").trim().to_owned()
    }
}

/// `UBL`, `A` or `A (UBL)`.
fn is_like_sticker(label: &str) -> bool {
    let mut words = label.split([' ', '(', ')']).filter(|word| !word.is_empty());
    words.all(|word| {
        (word.chars().count() == 1 && word.starts_with(char::is_alphabetic))
            || word.chars().all(|c| "URFDLBurfdlb".contains(c))
    })
}
