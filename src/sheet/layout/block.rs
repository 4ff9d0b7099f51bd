//! One table's columns, by what they are for.

use std::cmp::Reverse;

use super::columns::Column;
use crate::sheet::cells::Role;

#[derive(Debug, Default)]
pub(super) struct Block<'a> {
    /// The first that is not blank names a case.
    pub names: Vec<&'a Column<'a>>,
    /// What stands before that name, as a first target does before the second.
    pub name_starts: Vec<&'a Column<'a>>,
    /// The widest first.
    pub groups: Vec<&'a Column<'a>>,
    /// The surest first.
    pub algs: Vec<&'a Column<'a>>,
    pub notes: Vec<&'a Column<'a>>,
    pub settings: Vec<(&'static str, &'a Column<'a>)>,
}

impl<'a> Block<'a> {
    /// The tables that stand side by side.
    pub(super) fn side_by_side(columns: &'a [Column<'a>]) -> Vec<Self> {
        let (mut blocks, mut first) = (Vec::new(), 0);
        for index in 1..columns.len() {
            if begins_block(&columns[first..index], &columns[index..]) {
                blocks.push(Self::of(&columns[first..index]));
                first = index;
            }
        }
        blocks.push(Self::of(&columns[first..]));
        blocks
    }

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
                // Such as the turn of the top before each algorithm.
                Some(Role::Other) if column.shorts > 0 && column.shorts == column.labels => block.notes.push(column),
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
        if let (Some(last), true) = (left.last(), self.names.is_empty() && left.iter().all(|it| it.different() < rows))
        {
            let is_part = |column: &&&Column<'_>| {
                column.shorts == column.labels && column.labels >= rows && column.different() > 1
            };
            self.name_starts.extend(left[..left.len() - 1].iter().filter(is_part));
            if !self.name_starts.is_empty() {
                self.names.push(last);
            }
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

/// Whether the first of `rest` begins another table, since it repeats a heading or has names of its own.
fn begins_block(before: &[Column<'_>], rest: &[Column<'_>]) -> bool {
    let column = &rest[0];
    let may_begin = !column.heading.is_empty() || column.has_labels();
    if !may_begin || !before.iter().any(Column::has_algs) {
        return false;
    }
    let block = Block::of(before);
    let (Some(names), Some(algs)) = (block.names.first(), rest.iter().find(|column| column.has_algs())) else {
        return false;
    };
    let leading = before.iter().take_while(|earlier| !earlier.has_algs());
    let mut repeatable = leading.chain([&before[0]]).filter(|earlier| !earlier.heading.is_empty());
    if repeatable.any(|earlier| earlier.heading == column.heading) {
        return true;
    }
    let is_like_names = column.has_labels() && column.is_numbers() == names.is_numbers();
    let has_one_each = 5 * column.different() >= 4 * column.labels && 2 * column.labels >= algs.moves;
    names.role.is_none() && names.index < block.algs[0].index && is_like_names && has_one_each
}
