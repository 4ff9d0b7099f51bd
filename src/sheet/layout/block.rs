//! One table's columns, by what they are for.

use std::cmp::Reverse;

use super::columns::Column;
use crate::sheet::cells::Role;

#[derive(Debug, Default)]
pub(super) struct Block<'a> {
    /// The first that is not blank names a case.
    pub names: Vec<&'a Column<'a>>,
    /// The widest first.
    pub groups: Vec<&'a Column<'a>>,
    /// The surest first.
    pub algs: Vec<&'a Column<'a>>,
    pub notes: Vec<&'a Column<'a>>,
    pub settings: Vec<(&'static str, &'a Column<'a>)>,
}

impl<'a> Block<'a> {
    pub(super) fn of(columns: &'a [Column<'a>]) -> Self {
        let mut block = Self::default();
        for column in columns {
            match column.role {
                _ if column.has_algs() => block.algs.push(column),
                Some(Role::Name) if column.labels + column.moves > 0 => block.names.push(column),
                Some(Role::Group) if column.labels > 0 => block.groups.push(column),
                Some(Role::Setting(name)) if block.settings.iter().all(|(known, _)| *known != name) => {
                    block.settings.push((name, column));
                }
                Some(Role::Note) => block.notes.push(column),
                Some(Role::Other) | None if column.moves > 0 && !column.has_labels() => block.notes.push(column),
                None if column.is_prose() && column.heading.is_empty() => block.notes.push(column),
                _ => {}
            }
        }
        let leftmost = block.algs.first().map_or(0, |column| column.index);
        block.names.sort_by_key(|column| column.rank);
        block.algs.sort_by_key(|column| column.rank);
        block.guess_labels(columns, leftmost);
        block
    }

    /// Names differ from row to row, while a group repeats or is merged over its rows.
    fn guess_labels(&mut self, columns: &'a [Column<'a>], first_of_moves: usize) {
        let (left, right): (Vec<&Column<'_>>, Vec<_>) =
            columns.iter().filter(|column| column.has_labels()).partition(|column| column.index < first_of_moves);
        let rows = self.algs.first().map_or(0, |column| column.moves);
        let merit = |column: &&&Column<'_>| (column.changes, !column.is_numbers(), Reverse(column.index));
        let is_name = |column: &&&Column<'_>| !column.is_numbers() && column.different() >= rows.max(2);
        let guessed = left.iter().max_by_key(merit).or_else(|| right.iter().find(is_name)).copied();
        // A column such as "Shape" names the cases if nothing else does, and none of it repeats.
        let is_of_cases = self.groups.last().is_some_and(|last| last.changes >= rows.max(2));
        if self.names.is_empty() && guessed.is_none() && is_of_cases {
            self.names.extend(self.groups.pop());
        }
        let fewest = self.names.first().copied().or(guessed).map_or(0, |names| names.changes);
        let is_group =
            |column: &&&Column<'_>| 2 * column.changes <= fewest && !column.is_numbers() && column.is_from_top;
        if self.groups.is_empty() {
            self.groups.extend(left.iter().filter(is_group).filter(|column| column.changes > 1 || column.labels == 1));
        }
        self.names.extend(guessed.filter(|guessed| self.groups.iter().all(|group| group.index != guessed.index)));
    }

    /// Such as `moves in "Alg 1" and "Alg 2", names in "Case"`.
    pub(super) fn description(&self) -> String {
        let names = &self.names[..self.names.len().min(1)];
        let parts = [("moves", &self.algs[..]), ("names", names), ("groups", &self.groups), ("notes", &self.notes)];
        let part = |(what, columns): (&str, &[&Column<'_>])| match columns {
            [] => None,
            [only] => Some(format!("{what} in {}", only.label())),
            [first, second] => Some(format!("{what} in {} and {}", first.label(), second.label())),
            [first, rest @ ..] => Some(format!("{what} in {} and {} more columns", first.label(), rest.len())),
        };
        parts.into_iter().filter_map(part).collect::<Vec<_>>().join(", ")
    }
}
