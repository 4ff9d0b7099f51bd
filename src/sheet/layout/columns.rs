//! What each column of a section holds, and what its heading says.

use std::collections::{BTreeMap, HashSet};

use super::context::Layout;
use crate::sheet::case::column_letters;
use crate::sheet::cells::{Content, Heading, Role};
use crate::sheet::reader::SheetReader;

/// A label that is longer on average is a note.
const LONGEST_NAME: usize = 48;

#[derive(Debug, Default)]
pub(super) struct Column<'a> {
    pub index: usize,
    pub heading: &'a str,
    pub role: Option<Role>,
    pub rank: usize,
    /// How many of its cells are of each kind. Labels are all that are neither moves nor errors.
    pub moves: usize,
    errors: usize,
    pub labels: usize,
    pub shorts: usize,
    numbers: usize,
    /// Labels in a row that has moves.
    pub beside_moves: usize,
    /// Whether the first moves have a label already, as they would have a group.
    pub is_from_top: bool,
    /// Labels that are not like the one before.
    pub changes: usize,
    different: HashSet<&'a str>,
    characters: usize,
    /// Whether it has ticks, or such as `Alg 1` and `Alg 2`, which only number the moves beside them.
    has_marks: bool,
}

pub(super) struct Columns<'a> {
    /// From the left.
    pub all: Vec<Column<'a>>,
}

impl Column<'_> {
    pub(super) fn has_moves(&self) -> bool {
        self.moves > 0 && 3 * self.moves >= self.labels
    }

    /// Whether it has algorithms for the cases.
    pub(super) fn has_algs(&self) -> bool {
        self.role == Some(Role::Moves) || (self.role.is_none() && self.has_moves())
    }

    /// Whether it may have names or groups, though no heading says so.
    pub(super) fn has_labels(&self) -> bool {
        self.role.is_none() && self.labels > 0 && !self.has_moves() && !self.is_prose() && !self.has_marks
    }

    pub(super) fn is_prose(&self) -> bool {
        self.characters > LONGEST_NAME * self.labels
    }

    pub(super) fn is_numbers(&self) -> bool {
        2 * self.numbers > self.labels
    }

    pub(super) fn different(&self) -> usize {
        self.different.len()
    }

    /// What the user sees it by.
    pub(super) fn label(&self) -> String {
        if self.heading.is_empty() {
            return format!("column {}", column_letters(self.index));
        }
        format!("{:?}", self.heading.chars().take(24).collect::<String>())
    }
}

impl<'a> Columns<'a> {
    pub(super) fn of(Layout { reader, grid, section }: Layout<'a>) -> Self {
        let mut all: BTreeMap<usize, Column<'a>> = BTreeMap::new();
        for cell in section.head.iter().flat_map(|head| &head.cells) {
            let heading = Heading::read(&cell.text);
            let (role, rank) = (heading.map(|it| it.role), heading.map_or(usize::MAX, |it| it.rank));
            all.insert(cell.column, Column { heading: &cell.text, role, rank, ..Column::default() });
        }
        let mut last_labels: BTreeMap<usize, &str> = BTreeMap::new();
        let first_of_moves = section.body.iter().find(|row| row.holds_moves()).map_or(0, |row| row.number);
        for row in section.body.iter().filter(|row| !row.is_comment()) {
            let has_moves = row.holds_moves();
            // The first column of Markdown is the text around its tables.
            for cell in row.cells.iter().filter(|cell| !grid.is_markdown || cell.column > 0) {
                let column = all.entry(cell.column).or_insert_with(|| Column { rank: usize::MAX, ..Column::default() });
                match cell.content {
                    Content::Moves => column.moves += 1,
                    Content::Error => column.errors += 1,
                    content => {
                        column.labels += 1;
                        column.is_from_top |= row.number <= first_of_moves;
                        column.shorts += usize::from(content == Content::Short);
                        column.numbers += usize::from(content == Content::Number);
                        column.beside_moves += usize::from(has_moves);
                        column.changes += usize::from(last_labels.insert(cell.column, &cell.text) != Some(&cell.text));
                        column.characters += cell.text.chars().count();
                        column.different.insert(&cell.text);
                    }
                }
            }
        }
        let is_mark = |text: &&str| {
            let is_heading = Heading::read(text).is_some_and(|it| it.role == Role::Moves && it.is_exact());
            is_heading || ["true", "false"].contains(&&*text.to_lowercase())
        };
        let finished = |(index, column): (usize, Column<'a>)| Column {
            index,
            has_marks: column.different.len() < 12 && column.different.iter().any(is_mark),
            ..column
        };
        let mut columns = Self { all: all.into_iter().map(finished).collect() };
        columns.correct_roles(section.has_header);
        columns.obey(reader);
        columns
    }

    /// What a column holds counts for more than its heading.
    fn correct_roles(&mut self, has_header: bool) {
        let may_have_algs = |column: &Column<'_>| column.moves + column.errors > 0 || column.shorts >= column.labels;
        let is_headed = |column: &Column<'_>| column.role == Some(Role::Moves);
        let has_surer = self.all.iter().any(|it| it.has_algs() && it.moves > 0);
        let surest = self.all.iter().filter(|it| is_headed(it)).map(|it| it.rank).min();
        for column in self.all.iter_mut().filter(|column| is_headed(column)) {
            let is_empty = column.moves + column.errors + column.labels == 0;
            if (is_empty && has_surer) || (!may_have_algs(column) && (has_surer || Some(column.rank) != surest)) {
                column.role = (column.is_numbers() || is_empty).then_some(Role::Other);
            }
        }
        // A table on its side has `Name` and `Alg` one below the other.
        self.all
            .iter_mut()
            .filter(|column| column.has_marks && column.role == Some(Role::Name) && !has_header)
            .for_each(|column| column.role = None);
        // A table of setups or of scrambles has nothing else to show.
        if !has_header && !self.all.iter().any(Column::has_algs) {
            self.all.iter_mut().filter(|column| column.has_moves()).for_each(|column| column.role = None);
        }
    }

    /// Where the user has picked columns, those alone have algorithms, in that order.
    fn obey(&mut self, reader: &SheetReader) {
        if reader.columns.is_empty() {
            return;
        }
        for column in &mut self.all {
            match reader.rank_of(column.heading, column.index) {
                Some(rank) => (column.role, column.rank) = (Some(Role::Moves), rank),
                None if column.has_algs() => column.role = Some(Role::Other),
                None => {}
            }
            if column.role == Some(Role::Other) {
                column.moves = 0;
            }
        }
    }
}
