//! What the user has said of a sheet: its puzzle, and perhaps its columns.

use super::case::column_letters;
use super::grid::Grid;
use crate::Result;
use crate::error::invalid;
use crate::notation::Dialect;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, Default)]
pub(crate) struct SheetReader {
    /// That of the cases that name none.
    pub puzzle: Puzzle,
    pub dialect: Dialect,
    /// The columns of moves, where the user has picked them.
    pub columns: Vec<Pick>,
}

/// A column as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// Or, in a sheet that has no such heading, its letter or its number.
    Heading(String),
    Index(usize),
}

impl SheetReader {
    /// The same, with the columns that these grids have no heading for taken as letters or numbers.
    pub(super) fn for_grids(&self, grids: &[Grid]) -> Result<Self> {
        let heads = || grids.iter().flat_map(|grid| &grid.rows).filter(|row| !row.holds_moves());
        let resolve = |pick: &Pick| {
            let Pick::Heading(name) = pick else { return Ok(pick.clone()) };
            if heads().flat_map(|row| &row.cells).any(|cell| is_same_heading(&cell.text, name)) {
                return Ok(pick.clone());
            }
            let is_named = |&index: &usize| {
                column_letters(index).eq_ignore_ascii_case(name.trim()) || name.trim().parse() == Ok(index + 1)
            };
            // A table in Markdown has no cell before its first bar.
            let first = usize::from(grids.iter().any(|grid| grid.is_markdown));
            (0..26 * 27).find(is_named).map(|index| Pick::Index(first + index)).ok_or_else(|| {
                let head =
                    heads().take(50).reduce(|most, row| if row.cells.len() > most.cells.len() { row } else { most });
                let cells = head.iter().flat_map(|row| &row.cells).take(12);
                let shown: Vec<String> =
                    cells.map(|it| format!("{:?}", it.text.chars().take(24).collect::<String>())).collect();
                let has = if shown.is_empty() { String::new() } else { format!(" of {}, or", shown.join(", ")) };
                invalid!("--column: no column is headed {name:?}; give one{has} by its letter, such as B")
            })
        };
        Ok(Self { columns: self.columns.iter().map(resolve).collect::<Result<_>>()?, ..self.clone() })
    }

    /// Where a column stands among those that were picked.
    pub(super) fn rank_of(&self, heading: &str, index: usize) -> Option<usize> {
        self.columns.iter().position(|pick| match pick {
            Pick::Heading(name) => is_same_heading(heading, name),
            Pick::Index(picked) => *picked == index,
        })
    }

    pub(super) fn picks_heading(&self, heading: &str) -> bool {
        self.rank_of(heading, usize::MAX).is_some()
    }
}

fn is_same_heading(first: &str, second: &str) -> bool {
    let letters = |text| str::split_whitespace(text).flat_map(str::chars).flat_map(char::to_lowercase);
    letters(first).eq(letters(second))
}
