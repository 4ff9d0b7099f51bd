//! A table with a case in each row, and perhaps its alternatives in the rows below.

use super::block::Block;
use super::columns::Column;
use super::context::Layout;
use super::section::heading;
use crate::Result;
use crate::sheet::case::{Sheet, SheetCase, joined};
use crate::sheet::cells::{Census, Content, Role, is_comment, is_like_group};
use crate::sheet::grid::{Cell, Row};
use crate::text::plain;

/// More words alone in a row are a remark, and no name.
const MOST_WORDS: usize = 5;

/// A table, as far as it has been read.
struct Table<'a> {
    layout: Layout<'a>,
    block: &'a Block<'a>,
    /// Whether moves without a name belong to the case above them.
    has_alternatives_below: bool,
    /// Whether a name may stand in any row of its case, so that only the moves tell where that begins.
    has_names_midway: bool,
    /// Whether a name alone in its row heads the rows under it.
    has_heading_rows: bool,
    is_beside_others: bool,
    heading: &'a str,
    /// One for each column of groups, which holds until the next.
    groups: Vec<&'a str>,
    /// The case of the row above, which may yet grow.
    open: Option<SheetCase>,
}

impl<'a> Layout<'a> {
    pub(super) fn read_table(self, block: &'a Block<'a>, is_beside_others: bool, sheet: &mut Sheet) -> Result<()> {
        // Each of several tables may have its title over its first column.
        let has_titles = !self.section.has_header && block.algs[0].heading.is_empty();
        let titles = if has_titles { self.section.head } else { self.section.above.last() };
        let title = titles.filter(|row| is_beside_others && row.lone().is_none());
        let title = title.and_then(|row| heading(row.cell(block.names.first()?.index)?));
        let mut table = Table {
            layout: self,
            block,
            has_alternatives_below: false,
            has_names_midway: false,
            has_heading_rows: false,
            is_beside_others,
            heading: title.unwrap_or(self.section.heading),
            groups: vec![""; block.groups.len()],
            open: None,
        };
        table.look_ahead();
        let rows = self.section.body;
        for (index, row) in rows.iter().enumerate() {
            table.read_row(row, rows.get(index + 1), sheet)?;
        }
        table.close(sheet)?;
        let below = if table.has_alternatives_below || table.has_names_midway {
            ", alternatives in the rows below"
        } else {
            ""
        };
        sheet.describe(match is_beside_others {
            true => format!("tables side by side{below}"),
            false => format!("a table with {}{below}", block.description()),
        });
        Ok(())
    }
}

impl<'a> Table<'a> {
    fn look_ahead(&mut self) {
        let (rows, first) = (self.layout.section.body, self.block.algs[0].index);
        let is_nameless = |rows: &&[Row]| self.name(&rows[1]).is_none() && !rows[1].follows_blank;
        let pairs =
            rows.windows(2).filter(is_nameless).filter(|rows| self.has_algs(&rows[0]) && self.has_algs(&rows[1]));
        let pairs: Vec<[&str; 2]> = pairs.map(|rows| [rows[0].text(first), rows[1].text(first)]).collect();
        // Where the moves cannot tell, a few missing names are an oversight and many are a layout.
        let is_usual = 4 * pairs.len() >= rows.len();
        let is_alike = || self.layout.reader.are_alternatives(pairs.iter().copied()).unwrap_or(is_usual);
        let is_lone_name = |row: &Row| row.lone().is_some() && self.name(row).is_some();
        let begins_so = rows.first().is_some_and(is_lone_name);
        self.has_heading_rows = begins_so && rows.iter().filter(|row| is_lone_name(row)).nth(1).is_some();
        if let ([top, next, ..], false) = (rows, self.block.names.is_empty()) {
            self.has_names_midway =
                self.name(top).is_none() && self.layout.reader.is_alternative(top.text(first), next.text(first));
        }
        self.has_alternatives_below = !self.block.names.is_empty() && !pairs.is_empty() && is_alike();
    }

    fn name(&self, row: &'a Row) -> Option<&'a Cell> {
        self.block.names.iter().find_map(|column| row.cell(column.index))
    }

    /// Under a header, all in the first column is meant as moves. Elsewhere only what looks so is.
    fn alg_cells(&self, row: &'a Row) -> impl Iterator<Item = &'a Cell> {
        let is_alg = move |column: &Column<'_>, cell: &Cell| match cell.content {
            Content::Moves | Content::Error => true,
            Content::Short => cell.text.len() > 1 || column.index == self.block.algs[0].index,
            _ => column.index == self.block.algs[0].index && column.role == Some(Role::Moves) && row.lone().is_none(),
        };
        let is_kept = move |column: &Column<'_>, cell: &Cell| is_alg(column, cell) && !is_comment(&cell.text);
        self.block.algs.iter().filter_map(move |column| row.cell(column.index).filter(|cell| is_kept(column, cell)))
    }

    fn has_algs(&self, row: &'a Row) -> bool {
        self.alg_cells(row).next().is_some()
    }

    fn read_row(&mut self, row: &'a Row, next: Option<&'a Row>, sheet: &mut Sheet) -> Result<()> {
        if self.is_heading(row, next) {
            self.heading = row.lone().and_then(heading).unwrap_or(self.heading);
            return self.close(sheet);
        }
        let is_prose =
            row.lone().is_some_and(|cell| cell.text.split(' ').count() > MOST_WORDS && self.name(row).is_some());
        if (row.is_comment() || is_prose) && !self.has_algs(row) {
            return Ok(());
        }
        let (has_new_group, name) = (self.read_groups(row), self.name(row));
        let case = self.case(row, name.map_or("", Cell::take));
        let is_same_case = self.open.as_ref().is_some_and(|open| !has_new_group && self.continues(open, &case, row));
        match &mut self.open {
            Some(open) if is_same_case => open.join(case),
            _ if name.is_none() && case.is_empty() => {}
            open => {
                // Where other rows have names, one that lacks it was most likely meant for the case above.
                let follows_name = !row.follows_blank && open.as_ref().is_some_and(|open| !open.name.is_empty());
                let is_stray = name.is_none() && follows_name && !self.has_names_midway;
                let doubt = "it has no name, and is read as a case of its own, not as an alternative for the one above";
                let doubt = case.doubt.clone().or(is_stray.then(|| doubt.to_owned()));
                self.close(sheet)?;
                self.open = Some(SheetCase { doubt, ..case });
            }
        }
        Ok(())
    }

    /// Whether `next`, which is what `row` holds, is more of the case above.
    fn continues(&self, open: &SheetCase, next: &SheetCase, row: &Row) -> bool {
        if let (Some(own), Some(other), true) = (open.algs.first(), next.algs.first(), self.has_names_midway) {
            let has_one_name = open.name.is_empty() || next.name.is_empty();
            return has_one_name && self.layout.reader.is_alternative(&own.moves, &other.moves);
        }
        let has_own_settings = next.settings.iter().any(|(name, text)| open.setting(name) != text);
        let is_alternative = self.has_alternatives_below && !has_own_settings && !row.follows_blank;
        next.name.is_empty() && (is_alternative || open.is_empty() || next.is_empty())
    }

    /// A name without moves is a mistake where a header promises them. Elsewhere it may be anything.
    fn close(&mut self, sheet: &mut Sheet) -> Result<()> {
        match self.open.take() {
            Some(case) if self.layout.section.has_header || !case.algs.is_empty() => sheet.push(case),
            _ => Ok(()),
        }
    }

    /// Whether a row is words over the cases that follow, and no case that lacks its moves.
    fn is_heading(&self, row: &'a Row, next: Option<&'a Row>) -> bool {
        let (Some(cell), Some(next)) = (row.lone(), next) else { return false };
        let is_in = |columns: &[&Column<'_>]| columns.iter().any(|column| column.index == cell.column);
        if heading(cell).is_none() || !self.has_algs(next) || is_in(&self.block.groups) || is_in(&self.block.notes) {
            return false;
        }
        if self.name(row).is_none() || row.is_comment() {
            return !self.has_algs(row) && !self.is_beside_others && !cell.text.starts_with("//");
        }
        let is_set_apart = row.follows_blank || self.has_heading_rows || is_like_group(&cell.text);
        self.name(next).is_some() && is_set_apart && !self.is_beside_others
    }

    /// Says whether the row begins another group.
    fn read_groups(&mut self, row: &'a Row) -> bool {
        let mut has_changed = false;
        for (group, column) in self.groups.iter_mut().zip(&self.block.groups) {
            match row.cell(column.index).map(Cell::take) {
                Some(text) if text != *group => (*group, has_changed) = (text, true),
                None if has_changed => *group = "",
                _ => {}
            }
        }
        has_changed
    }

    fn case(&self, row: &'a Row, name: &str) -> SheetCase {
        let Self { layout, block, .. } = *self;
        let own_column = self.is_beside_others.then_some(block.algs[0].index);
        let starts = block.name_starts.iter().map(|column| row.text(column.index));
        let name: Vec<&str> = starts.chain([name.strip_suffix(':').unwrap_or(name)]).collect();
        let mut case = layout.case(row, own_column, name.join(" ").trim());
        (case.heading, case.group) = (self.heading.to_owned(), joined(self.groups.iter().copied()));
        for cell in self.alg_cells(row) {
            let column = if case.algs.is_empty() { own_column } else { Some(cell.column) };
            layout.reader.cell(cell.take()).add_to(&mut case, &layout.grid.place(row, column));
        }
        // Such as `see the video`, where an alternative would stand.
        let others = block.algs[1..].iter().filter_map(|column| row.cell(column.index));
        let words = others.filter(|cell| cell.content == Content::Text && cell.text.contains(' '));
        case.notes.extend(words.map(|cell| cell.take().to_owned()));
        for &(name, column) in &block.settings {
            let text = row.cell(column.index).map(Cell::take);
            case.settings.extend(text.map(|text| (name, if name == "puzzle" { as_typed(text) } else { text.into() })));
        }
        for (column, cell) in block.notes.iter().filter_map(|column| Some((column, row.cell(column.index)?))) {
            let is_plain = column.role == Some(Role::Note) || column.heading.is_empty();
            case.notes.push(if is_plain { cell.take().into() } else { format!("{}: {}", column.heading, cell.take()) });
        }
        self.look_for_spill(row, &mut case);
        case
    }

    /// Moves such as `R,U,F` run on into the next cells unless they have quotes around them.
    fn look_for_spill(&self, row: &Row, case: &mut SheetCase) {
        let (Some(separator), Some(head)) = (self.layout.grid.separator, self.layout.section.head) else { return };
        let setup = self.block.settings.iter().find(|(name, _)| *name == "setup").map(|&(_, column)| column);
        let headed = self.block.algs.iter().copied().chain(setup).filter(|column| column.role.is_some());
        let Some(last) = headed.map(|column| column.index).max() else { return };
        let (own, Some(next)) = (row.text(last), row.cell(last + 1)) else { return };
        let is_moves = matches!(next.content, Content::Moves | Content::Short) && Census::of(&next.text).is_clean();
        let is_alternative = next.holds_moves() && self.block.algs.iter().any(|column| column.index == next.column);
        if own.is_empty() || is_alternative || !(is_moves || next.text.contains(']')) {
            return;
        }
        let advice = format!("put quotes around moves that hold {separator:?}");
        if row.width > head.width {
            case.fault = Some(format!("it has more cells than the header; {advice}"));
        } else if separator == ',' && is_moves && last == self.block.algs[0].index && Content::of(own) == Content::Short
        {
            case.doubt =
                Some(format!("its moves are read as {own} alone, and the next cell is {}; {advice}", next.text));
        }
    }
}

/// A size as it was typed, before a program made `3.0` of it or a keyboard widened its digits.
fn as_typed(puzzle: &str) -> String {
    let puzzle: String = puzzle.chars().map(|c| if c == '×' { c } else { plain(c) }).collect();
    let number = puzzle.replace(',', ".").parse::<f32>().ok().filter(|number| (0.0..1e6).contains(number));
    number.map_or(puzzle, |number| number.to_string())
}
