//! A grid with a case in each cell, named by its row and its column, as blindfold commutators are kept.

use std::collections::BTreeMap;

use super::columns::Column;
use super::context::Layout;
use crate::Result;
use crate::sheet::case::{Sheet, SheetCase, column_letters};
use crate::sheet::cells::{Content, Line};
use crate::sheet::grid::{Cell, Row};
use crate::sheet::moves::as_commutator;

impl Layout<'_> {
    /// The column of the rows' labels, if the labels along the top are stickers or letters, over commutators.
    pub(super) fn labels_of_commutators(self, columns: &[Column<'_>]) -> Option<usize> {
        let first_of_moves = columns.iter().find(|column| column.moves > 0)?.index;
        let left = columns.iter().filter(|column| column.index < first_of_moves && column.beside_moves > 0);
        let is_label = |column: &&Column<'_>| {
            let labels = self.section.body.iter().filter_map(|row| row.cell(column.index));
            2 * labels.filter(|cell| is_like_sticker(&cell.text)).count() > column.labels
        };
        let labels = left.clone().find(is_label).or(left.clone().next())?.index;
        // Lists of letter pairs also stand side by side, each under its first letter.
        let corner = self.section.head?.text(labels);
        let mut names = self.section.body.iter().filter_map(|row| row.cell(labels));
        if !corner.is_empty() && names.all(|name| name.text.starts_with(corner) && name.text.len() > corner.len()) {
            return None;
        }
        let head = self.section.head?.cells.iter().filter(|cell| cell.column > labels);
        let is_commutator = |cell: &Cell| cell.holds_moves() && cell.text.contains(',');
        let has_commutators = self.section.body.iter().any(|row| row.cells.iter().any(is_commutator));
        (has_commutators && head.filter(|cell| is_like_sticker(&cell.text)).count() > 1).then_some(labels)
    }

    /// `labels` is the column that has those of the rows.
    pub(super) fn read_cross(self, labels: usize, sheet: &mut Sheet) -> Result<()> {
        // The cases of the last row that has a label, by the columns of their own labels.
        let (mut row_label, mut cases) = ("", BTreeMap::<usize, SheetCase>::new());
        let mut without_moves = Vec::new();
        for row in self.section.body.iter().filter(|row| !row.is_comment()) {
            if let Some(label) = row.cell(labels) {
                row_label = label.take();
                std::mem::take(&mut cases).into_values().try_for_each(|case| sheet.push(case))?;
            }
            let cells = row.cells.iter().filter(|cell| cell.column > labels);
            let (moves, words): (Vec<&Cell>, Vec<_>) =
                cells.partition(|it| matches!(it.content, Content::Moves | Content::Error));
            for cell in moves {
                let (column, label) = self.column_label(cell, labels);
                let case = cases.entry(column).or_insert_with(|| self.case_in_cross(row, cell, [row_label, &label]));
                let mut read = self.reader.cell(cell.take());
                read.algs = read.algs.into_iter().map(|moves| as_commutator(&moves).unwrap_or(moves)).collect();
                read.add_to(case, &self.grid.place(row, Some(cell.column)));
            }
            for cell in words {
                match cases.get_mut(&self.column_label(cell, labels).0) {
                    Some(case) => case.notes.push(cell.take().to_owned()),
                    // Such as `inverse of AB`, while `X` and `twist` only fill a gap.
                    None if cell.text.contains(' ') && self.is_under_label(cell) => without_moves.push((row, cell)),
                    None => {}
                }
            }
        }
        if let Some(&(row, cell)) = without_moves.first() {
            let (count, place) = (without_moves.len(), self.grid.place(row, Some(cell.column)));
            sheet
                .warnings
                .push(format!("the grid has words in place of moves in {count} of its cells, first in {place}"));
        }
        sheet.describe("a grid, with each case named by its row and then its column".into());
        cases.into_values().try_for_each(|case| sheet.push(case))
    }

    fn is_under_label(self, cell: &Cell) -> bool {
        self.section.head.is_some_and(|head| head.cell(cell.column).is_some())
    }

    /// The label over a cell, and its column. It may be merged over that of a description.
    fn column_label(self, cell: &Cell, labels: usize) -> (usize, String) {
        let head = self.section.head.map_or(&[][..], |head| &head.cells);
        match head[..head.partition_point(|label| label.column <= cell.column)].last() {
            Some(label) if label.column > labels && cell.column - label.column < 3 => {
                (label.column, label.text.to_string())
            }
            _ => (cell.column, column_letters(cell.column)),
        }
    }

    /// A cell may also have a name of its own.
    fn case_in_cross(self, row: &Row, cell: &Cell, labels: [&str; 2]) -> SheetCase {
        let own = Line::of_moves(&cell.text).name();
        let has_own = own.contains(char::is_alphabetic) && !cell.text.contains('\n');
        let name = if has_own { own.to_owned() } else { labels.join(" ") };
        SheetCase { group: labels[0].to_owned(), ..self.case(row, Some(cell.column), name.trim()) }
    }
}

/// `UBL`, `A` or `A (UBL)`.
pub(super) fn is_like_sticker(label: &str) -> bool {
    let is_letter = |word: &str| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
    let mut words = label.split([' ', '(', ')']).filter(|word| !word.is_empty());
    !label.is_empty() && words.all(|word| is_letter(word) || word.chars().all(|c| "URFDLBurfdlb".contains(c)))
}
