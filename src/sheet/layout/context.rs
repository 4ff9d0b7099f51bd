//! What every layout is read with.

use super::section::Section;
use crate::sheet::case::SheetCase;
use crate::sheet::grid::{Grid, Row};
use crate::sheet::reader::SheetReader;

/// One section of a grid, while its cases are read.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub reader: &'a SheetReader,
    pub grid: &'a Grid,
    pub section: &'a Section<'a>,
}

impl Layout<'_> {
    pub(super) fn case(self, row: &Row, column: Option<usize>, name: &str) -> SheetCase {
        let heading = self.section.heading.to_owned();
        SheetCase { place: self.grid.place(row, column), name: name.to_owned(), heading, ..SheetCase::default() }
    }
}
