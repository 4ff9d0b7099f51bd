//! Columns of lines: moves alone, moves beside a name, or moves under one.

mod habits;
mod items;
mod names;

use self::habits::Habits;
use self::items::{Item, Kind};
use super::context::Layout;
use super::section::heading;
use crate::Result;
use crate::sheet::case::{Sheet, SheetCase};
use crate::sheet::cells::{Label, Role, is_like_group, without_bullet};

/// One column, as far as it has been read.
struct List<'a, 'b> {
    layout: Layout<'a>,
    habits: Habits,
    /// Moves that stand one below the other are one case, even without a name.
    joins_all_runs: bool,
    own_column: Option<usize>,
    heading: &'a str,
    /// The lines since the last moves.
    words: Vec<&'b Item<'a>>,
    /// Whether the last case may take more moves.
    is_open: bool,
    cases: Vec<SheetCase>,
}

impl<'a> Layout<'a> {
    pub(super) fn read_lists(self, columns: &[usize], joins_all_runs: bool, sheet: &mut Sheet) -> Result<()> {
        let (mut cases, mut has_names_above) = (Vec::new(), false);
        for &column in columns {
            let mut items = self.items(column, columns);
            names::find(self.reader, &mut items);
            let (habits, own_column) =
                (Habits::of(self, &items, columns.len() > 1), (columns.len() > 1).then_some(column));
            has_names_above |= habits.has_names_above;
            let (heading, words, is_open) = (self.section.heading, Vec::new(), false);
            let list =
                List { layout: self, habits, joins_all_runs, own_column, heading, words, is_open, cases: Vec::new() };
            cases.extend(list.read(&items));
        }
        cases.sort_by_key(|case| case.place.row);
        sheet.describe(String::from(match (columns.len(), has_names_above) {
            (1, true) => "a list with names above their moves",
            (1, false) => "a list with a case in each line",
            (_, true) => "blocks across the page, with names above or below their moves",
            _ if joins_all_runs => "columns across the page, each with a case's alternatives",
            _ => "a grid without labels, with a case in each cell",
        }));
        cases.into_iter().try_for_each(|case| sheet.push(case))
    }
}

impl<'a, 'b> List<'a, 'b> {
    fn read(mut self, items: &'b [Item<'a>]) -> Vec<SheetCase> {
        for item in items {
            if matches!(item.kind, Kind::Words | Kind::Heading) {
                self.words.push(item);
                continue;
            }
            let is_under_name = self.habits.has_names_above && item.may_be_under_name();
            let has_new_name = self.take_words(is_under_name);
            if !has_new_name && !self.continues(item, is_under_name) {
                self.begin_case(item);
            }
            self.add_moves(item, is_under_name);
        }
        self.take_words(false);
        self.cases
    }

    /// Makes notes and a heading of the lines since the last moves, and if it is wanted, the name of a new case.
    fn take_words(&mut self, wants_name: bool) -> bool {
        let words = std::mem::take(&mut self.words);
        let name = if wants_name { self.habits.find_name(&words) } else { None };
        let (before, from_name) = words.split_at(name.unwrap_or(words.len()));
        let is_set_apart =
            |item: &&Item<'_>| item.follows_blank || item.kind == Kind::Heading || is_like_group(&item.cell.text);
        let notes = if self.is_open { before.iter().position(is_set_apart).unwrap_or(before.len()) } else { 0 };
        let (notes, headings) = before.split_at(notes);
        for item in notes {
            self.take_note(item);
        }
        self.take_heading(headings);
        let [name, notes @ ..] = from_name else { return false };
        self.push(name, heading(name.cell).map_or(name.cell.take(), without_bullet));
        self.is_open = true;
        for item in notes.iter().filter(|item| item.kind == Kind::Words) {
            self.take_note(item);
        }
        true
    }

    fn take_note(&mut self, item: &Item<'a>) {
        let text = item.cell.take();
        match (text.strip_suffix(':'), self.cases.last_mut()) {
            // A name that lacks its moves.
            (Some(name), _) if !self.habits.has_names_above && !name.contains(' ') => self.push(item, name),
            _ if !self.habits.has_names_above && heading(item.cell).is_some() => self.take_heading(&[item]),
            (_, Some(case)) => case.notes.push(without_bullet(text).to_owned()),
            (_, None) => {}
        }
    }

    /// The last that is marked as a heading, or else the last that is no prose.
    fn take_heading(&mut self, lines: &[&Item<'a>]) {
        let is_prose = |text: &str| {
            (self.layout.grid.is_markdown && !text.ends_with(':')) || text.ends_with('.') || text.contains(": ")
        };
        let marked = lines.iter().rev().filter(|item| item.kind == Kind::Heading).find_map(|item| heading(item.cell));
        let plain = || lines.iter().rev().filter(|item| !is_prose(&item.cell.text)).find_map(|item| heading(item.cell));
        if let Some(words) = marked.or_else(plain) {
            (self.heading, self.is_open) = (words, false);
        }
    }

    /// Whether moves are one more algorithm of the last case.
    fn continues(&self, item: &Item<'a>, is_under_name: bool) -> bool {
        let (Some(case), true) = (self.cases.last(), self.is_open) else { return false };
        let is_alike =
            || case.algs.first().is_some_and(|first| self.layout.reader.is_alternative(&first.moves, &item.cell.text));
        match item.kind {
            _ if is_under_name => true,
            Kind::Bare if self.joins_all_runs => !item.follows_blank,
            Kind::Bare => is_alike(),
            _ => item.role() == Some(Role::Moves) && item.line.name().to_lowercase().starts_with("alt"),
        }
    }

    /// Under a header, and in a cell of several lines, a colon after moves makes a conjugate.
    fn is_whole_cell(&self, item: &Item<'a>) -> bool {
        item.cell.text.contains('\n') || (item.line.may_be_conjugate() && self.layout.section.has_header)
    }

    fn begin_case(&mut self, item: &Item<'a>) {
        let is_named = item.line.kind != Label::None && !self.is_whole_cell(item);
        self.push(item, if is_named { item.line.name() } else { "" });
        self.is_open = is_named || self.joins_all_runs;
        if let (Some(case), true) = (self.cases.last_mut(), is_named && item.line.may_be_conjugate()) {
            let name = item.line.label;
            let choice = format!("write \"[{name}: …]\" for a conjugate or \"case {name}: …\" for a name");
            case.fault = Some(format!("this can be read two ways: {choice}"));
        }
    }

    fn push(&mut self, item: &Item<'a>, name: &str) {
        self.cases
            .push(SheetCase { heading: self.heading.to_owned(), ..self.layout.case(item.row, self.own_column, name) });
    }

    fn add_moves(&mut self, item: &Item<'a>, is_under_name: bool) {
        let (text, Layout { reader, grid, .. }) = (item.cell.take(), self.layout);
        let read = if self.is_whole_cell(item) { reader.cell(text) } else { reader.line(&item.line.moves) };
        let Some(case) = self.cases.last_mut() else { return };
        match item.role() {
            Some(Role::Setting(name)) if is_under_name => case.settings.push((name, item.line.moves.clone())),
            Some(Role::Other | Role::Note) if is_under_name => case.notes.push(without_bullet(text).to_owned()),
            _ => read.add_to(case, &grid.place(item.row, self.own_column)),
        }
    }
}
