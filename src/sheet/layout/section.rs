//! Parts a grid into its tables and lists, from top to bottom.

use std::collections::BTreeSet;

use crate::sheet::cells::{Census, Content, Heading, Role, without_bullet};
use crate::sheet::grid::{Cell, Grid, Row};
use crate::sheet::reader::SheetReader;

/// So many rows show which columns a table uses.
const SAMPLE_ROWS: usize = 40;
/// A longer line is prose, and no title or heading.
const LONGEST_HEADING: usize = 64;

/// Rows that are laid out alike.
#[derive(Debug)]
pub(super) struct Section<'a> {
    /// Titles and prose.
    pub above: &'a [Row],
    /// The last of those, or else that of the section before.
    pub heading: &'a str,
    /// The labels of its columns.
    pub head: Option<&'a Row>,
    /// Whether the head says which column has the moves.
    pub has_header: bool,
    pub body: &'a [Row],
}

/// Where a section's body begins, and which row before that is its head.
#[derive(Clone, Copy)]
struct Start {
    head: Option<usize>,
    has_header: bool,
    body: usize,
}

impl Section<'_> {
    pub(super) fn is_list(&self) -> bool {
        let column = self.list_column();
        let is_in_list = |row: &Row| row.lone().is_some_and(|cell| cell.column == column || row.is_comment());
        self.head.into_iter().chain(self.body).all(is_in_list)
    }

    pub(super) fn list_column(&self) -> usize {
        let first = self.body.iter().find(|row| !row.is_comment()).and_then(|row| row.cells.first());
        first.map_or(0, |cell| cell.column)
    }
}

/// The words of a cell that may stand over several cases.
pub(super) fn heading(cell: &Cell) -> Option<&str> {
    let words = without_bullet(&cell.text).trim_matches(|c: char| c.is_whitespace() || "#/=*-_~:".contains(c));
    let is_words = words.contains(char::is_alphanumeric) && !words.contains('\n') && !cell.text.starts_with("```");
    let is_label = !matches!(cell.content, Content::Moves | Content::Error) && !Census::of(words).is_moves();
    (is_words && is_label && words.chars().count() <= LONGEST_HEADING).then_some(words)
}

/// The last line of words. A heading of Markdown goes before the prose under it.
fn heading_in(rows: &[Row]) -> Option<&str> {
    let lines = || rows.iter().rev().take(SAMPLE_ROWS).filter_map(Row::lone);
    let marked = lines().filter(|cell| cell.text.starts_with('#') && cell.text.contains("# ")).find_map(heading);
    let is_plain = |cell: &&Cell| !cell.text.starts_with('#') && !cell.text.ends_with('.');
    marked.or_else(|| lines().filter(is_plain).find_map(heading))
}

pub(super) fn split<'a>(reader: &SheetReader, grid: &'a Grid) -> Vec<Section<'a>> {
    let rows = &grid.rows[..];
    let mut starts = vec![Start { head: None, has_header: false, body: 0 }];
    // The columns of moves in the last section so far, and where the rows without any began.
    let (mut used, mut gap) = (BTreeSet::new(), 0);
    for (index, row) in rows.iter().enumerate() {
        if is_header(reader, rows, index) {
            starts.push(Start { head: Some(index), has_header: true, body: index + 1 });
            (used, gap) = (BTreeSet::new(), index + 1);
        } else if row.holds_moves() {
            let is_under_header = starts.last().is_some_and(|start| start.has_header);
            if let Some(start) = new_start(rows, gap..index, &used, is_under_header) {
                starts.push(start);
                used.clear();
            }
            if used.is_empty() {
                let head = starts.last().filter(|start| !start.has_header).and_then(|start| start.head);
                used.extend(head.into_iter().flat_map(|head| columns_to_come(&rows[head], row)));
            }
            used.extend(columns_of_moves(std::slice::from_ref(row)));
            gap = index + 1;
        }
    }
    sections(rows, &starts)
}

/// The rows at the end of one section that are only words belong to the next.
fn sections<'a>(rows: &'a [Row], starts: &[Start]) -> Vec<Section<'a>> {
    let (mut all, mut top, mut heading) = (Vec::new(), 0, "");
    for (index, start) in starts.iter().enumerate() {
        let next = starts.get(index + 1).map(|next| next.head.unwrap_or(next.body));
        let mut body = &rows[start.body..next.unwrap_or(rows.len())];
        if next.is_some() {
            let is_content = |row: &Row| row.holds_moves() || (start.has_header && row.lone().is_none());
            body = &body[..body.iter().rposition(is_content).map_or(0, |last| last + 1)];
        }
        if !body.is_empty() {
            let (above, head) = (&rows[top..start.head.unwrap_or(start.body)], start.head.map(|head| &rows[head]));
            heading = heading_in(above).unwrap_or(heading);
            all.push(Section { above, heading, head, has_header: start.has_header, body });
            top = start.body + body.len();
        }
    }
    all
}

fn columns_of_moves(rows: &[Row]) -> BTreeSet<usize> {
    rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.holds_moves()).map(|cell| cell.column).collect()
}

/// A half-empty grid may have moves under its other labels only after a blank row.
fn columns_to_come(head: &Row, first: &Row) -> Vec<usize> {
    let leftmost = first.cells.iter().find(|cell| cell.holds_moves()).map_or(0, |cell| cell.column);
    let columns = head.cells.iter().map(|cell| cell.column);
    columns.filter(|&column| column > leftmost || first.cell(column).is_none()).collect()
}

fn sample(rows: &[Row], first: usize) -> &[Row] {
    let is_over = |row: &Row| row.follows_blank && !row.holds_moves() && row.lone().is_none();
    let most = &rows[first..rows.len().min(first + SAMPLE_ROWS)];
    &most[..most.iter().skip(1).position(is_over).map_or(most.len(), |index| index + 1)]
}

/// Whether a row names a column of moves, and is no title, comment or case that happens to have such a word.
fn is_header(reader: &SheetReader, rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let is_commented = |cell: &Cell| row.is_comment() && cell.column == row.cells[0].column;
    if row.holds_moves() {
        return false;
    }
    let below = || sample(rows, index + 1);
    let is_over_moves = |cell: &Cell| below().iter().any(|row| row.cell(cell.column).is_some_and(Cell::holds_moves));
    if row.cells.iter().any(|cell| reader.picks_heading(&cell.text) && is_over_moves(cell)) {
        return true;
    }
    let headings = row.cells.iter().filter(|cell| cell.content == Content::Text && !is_commented(cell));
    let headings: Vec<(&Cell, Heading)> =
        headings.filter_map(|cell| Some((cell, Heading::read(&cell.text)?))).collect();
    let begins_rows = row.follows_blank || rows[index - 1].lone().is_some() || headings.len() > 1;
    headings.iter().filter(|(_, heading)| heading.role == Role::Moves).any(|&(cell, heading)| {
        if row.lone().is_some() {
            // Only a table of one column has such a header; elsewhere it is a title, or stands in a list.
            let is_column = |next: &Row| next.cell(cell.column).is_some() || next.is_comment();
            let is_first = !rows[..index].iter().rev().take(SAMPLE_ROWS).any(Row::holds_moves);
            let has_others = columns_of_moves(below()).first().is_some_and(|&first| first != cell.column);
            let is_over_table = below().first().is_some_and(|next| !next.holds_moves() && next.lone().is_none());
            return heading.is_exact() && is_first && !has_others && !is_over_table && below().iter().any(is_column);
        }
        if heading.is_exact() { begins_rows || is_over_moves(cell) } else { begins_rows && is_over_moves(cell) }
    })
}

/// Whether the row of moves after `gap`, which has none, begins a table without a known header.
fn new_start(rows: &[Row], gap: std::ops::Range<usize>, used: &BTreeSet<usize>, has_header: bool) -> Option<Start> {
    let is_first = used.is_empty();
    if (is_first && has_header) || !(is_first || rows[gap.start..=gap.end].iter().any(|row| row.follows_blank)) {
        return None;
    }
    let columns = columns_of_moves(sample(rows, gap.end));
    let is_elsewhere = !is_first && columns_of_moves(&rows[gap.end..=gap.end]).is_disjoint(used);
    let labels = |&index: &usize| {
        let over_moves = rows[index].cells.iter().filter(|cell| columns.contains(&cell.column));
        over_moves.map(|cell| &*cell.text).collect::<BTreeSet<_>>().len()
    };
    // Labels right under the moves before belong to those.
    let is_apart =
        |index: usize| is_first || rows[gap.start..=index].iter().rev().take(SAMPLE_ROWS).any(|row| row.follows_blank);
    let candidates =
        gap.clone().filter(|&index| rows[index].lone().is_none() && !is_remark(&rows[index]) && is_apart(index));
    // Tables that stand side by side may have only a title each.
    let has_titles = |head: usize| columns.len() > 1 && rows[head].cells.len() == columns.len();
    let is_head = |head: &usize| labels(head) > usize::from(!is_first && !is_elsewhere) || has_titles(*head);
    let head = candidates.max_by_key(labels).filter(is_head);
    match head {
        Some(head) => Some(Start { head: Some(head), has_header: false, body: head + 1 }),
        None if is_elsewhere => {
            let body = (gap.start..=gap.end).find(|&index| rows[index].follows_blank).unwrap_or(gap.end);
            Some(Start { head: None, has_header: false, body })
        }
        None => None,
    }
}

/// A `#` alone heads a column of numbers.
fn is_remark(row: &Row) -> bool {
    row.is_comment() && &*row.cells[0].text != "#"
}
