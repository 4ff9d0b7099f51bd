//! The lines of one column, each with what it is by itself.

use crate::sheet::cells::{Census, Content, Heading, Label, Line, Role, is_comment};
use crate::sheet::grid::{Cell, Row};
use crate::sheet::layout::context::Layout;
use crate::sheet::layout::section::heading;

pub(super) struct Item<'a> {
    pub row: &'a Row,
    pub cell: &'a Cell,
    pub line: Line<'a>,
    pub kind: Kind,
    /// There is room between it and the one above.
    pub follows_blank: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Moves after a name, or what must be reported if it is none.
    Named,
    /// The same without a name.
    Bare,
    Words,
    /// Words that span the page, or that a comment's mark sets apart.
    Heading,
}

impl Item<'_> {
    /// The role of a label that names no case, as in `Alt: …` and `Setup: …`.
    pub(super) fn role(&self) -> Option<Role> {
        let role = Heading::read(self.line.name()).filter(|it| it.is_exact() || it.role == Role::Moves)?.role;
        matches!(role, Role::Moves | Role::Setting("setup") | Role::Other | Role::Note).then_some(role)
    }

    /// Whether it may belong to a name above it, having no more than a number or such a label of its own.
    pub(super) fn may_be_under_name(&self) -> bool {
        let is_counted =
            self.line.kind != Label::Colon && matches!(self.line.name(), "1" | "2" | "3" | "4" | "5" | "6");
        self.kind == Kind::Bare || (self.kind == Kind::Named && (is_counted || self.role().is_some()))
    }
}

impl<'a> Layout<'a> {
    /// The lines of one column, and the headings that stand over all `columns`.
    pub(super) fn items(self, column: usize, columns: &[usize]) -> Vec<Item<'a>> {
        let rows = self.rows_of_list();
        let (mut items, mut follows_blank, mut has_moves) = (Vec::new(), true, false);
        for (index, &row) in rows.iter().enumerate() {
            let is_over_words = rows.get(index + 1).is_some_and(|next| !next.holds_moves() || next.follows_blank);
            let spans = |cell: &&Cell| !columns.contains(&cell.column) || (columns.len() > 1 && is_over_words);
            let is_heading =
                |cell: &&Cell| heading(cell).is_some() && !Heading::read(&cell.text).is_some_and(Heading::is_exact);
            let spanning = row.lone().filter(spans).filter(is_heading);
            let Some(cell) = spanning.or(row.cell(column)) else {
                follows_blank |= row.follows_blank || row.lone().is_none() || row.holds_moves();
                continue;
            };
            if cell.text.eq_ignore_ascii_case("or") {
                continue;
            }
            let line = Line::read(&cell.text);
            let kind = match spanning {
                Some(_) => Kind::Heading,
                // Beside other labels, `F` is one too.
                None if row.cells.len() > 1 && !row.holds_moves() && cell.content != Content::Error => Kind::Words,
                None => kind_of(cell, &line, has_moves),
            };
            has_moves |= matches!(kind, Kind::Named | Kind::Bare);
            items.push(Item {
                row,
                cell,
                line,
                kind,
                follows_blank: std::mem::take(&mut follows_blank) || row.follows_blank,
            });
        }
        items
    }

    /// Its body, and before that all the rows of labels that are no header.
    fn rows_of_list(self) -> Vec<&'a Row> {
        let (section, mut rows) = (self.section, Vec::new());
        if let (Some(head), false) = (section.head, section.has_header) {
            let mut follows_blank = head.follows_blank;
            let is_label_row =
                |row: &&Row| row.lone().is_none() && !std::mem::replace(&mut follows_blank, row.follows_blank);
            rows.extend(section.above.iter().rev().take_while(is_label_row));
            rows.reverse();
            rows.push(head);
        }
        rows.extend(section.body);
        rows
    }
}

/// `follows_moves` is false at the top of a list, where such as `Author: Sam` stands.
fn kind_of(cell: &Cell, line: &Line<'_>, follows_moves: bool) -> Kind {
    if is_comment(&cell.text) && !cell.holds_moves() {
        return Kind::Heading;
    }
    // `Source: my notebook` is prose, while `T: Q` is a slip.
    let census = Census::of(&line.moves);
    let is_words = census.moves < 2 && census.words > usize::from(follows_moves);
    let is_prose = line.kind == Label::Colon && (is_words || line.moves.starts_with("//"));
    match cell.content {
        _ if cell.text.contains('\n') && cell.holds_moves() => Kind::Bare,
        _ if line.kind != Label::None && !is_prose && !line.moves.is_empty() => Kind::Named,
        Content::Moves | Content::Short | Content::Error if line.kind == Label::None => Kind::Bare,
        _ => Kind::Words,
    }
}
