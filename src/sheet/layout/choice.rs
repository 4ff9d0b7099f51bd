//! Tells which layout a section has, and has it read so.

use super::block::Block;
use super::columns::{Column, Columns};
use super::context::Layout;
use super::cross::is_like_sticker;
use crate::Result;
use crate::sheet::case::Sheet;
use crate::sheet::cells::Role;

impl Layout<'_> {
    pub(super) fn read(self, sheet: &mut Sheet) -> Result<()> {
        if self.section.is_list() {
            return self.read_lists(&[self.section.list_column()], false, sheet);
        }
        let columns = Columns::of(self);
        if let (Some(labels), true) = (self.labels_of_commutators(&columns.all), self.is_unguided()) {
            return self.read_cross(labels, sheet);
        }
        let mut blocks = Block::side_by_side(&columns.all);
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

    /// Whether neither a header nor the user says which columns have the moves.
    fn is_unguided(self) -> bool {
        !self.section.has_header && self.reader.columns.is_empty()
    }

    fn read_block(self, block: Block<'_>, is_beside_others: bool, sheet: &mut Sheet) -> Result<()> {
        let numbers: Vec<usize> = block.algs.iter().map(|column| column.index).collect();
        if !self.is_unguided() {
            return self.read_table(&self.without_other_cases(block), is_beside_others, sheet);
        }
        let across = self.are_alike_across(&numbers);
        let has_names_beside = block.names.first().is_some_and(|names| names.beside_moves > 0);
        let has_stickers = numbers.len() > 1 && block.algs.iter().all(|column| is_like_sticker(column.heading));
        if has_names_beside && across.map_or(has_stickers, |are_alike| !are_alike) {
            return self.read_cross(block.names[0].index, sheet);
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
}
