//! Columns of lines: moves alone, moves after a name, or moves under one.

use super::{Layout, heading};
use crate::Result;
use crate::sheet::case::{Sheet, SheetAlg, SheetCase};
use crate::sheet::cells::{Census, Content, Heading, Label, Line, Role, is_comment, is_like_group, without_bullet};
use crate::sheet::grid::{Cell, Row};

/// A line of one column.
#[derive(Clone, Copy)]
struct Item<'a> {
    row: &'a Row,
    cell: &'a Cell,
    kind: Kind,
    /// There is room between it and the one above.
    follows_blank: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// Moves, or what must be reported if it is none, after a name.
    Named,
    /// The same without one, or after a label such as `Alt:`.
    Bare,
    Words,
    /// Words that span the page, or that a comment's mark sets apart.
    Heading,
}

/// What a whole column shows of how it is written.
#[derive(Clone, Copy)]
struct Habits {
    /// Names stand before moves with only a space between, so that `F` and `Rb` there are names too.
    has_spaced_names: bool,
    /// Bare moves belong to the words above them.
    has_names_above: bool,
    /// Those words are a name and then notes, rather than a heading and then a name.
    has_notes_under_names: bool,
    /// Bare moves that follow others are alternatives: under a name of their own, or after any moves.
    has_alternatives: bool,
    joins_all_runs: bool,
}

impl<'a> Layout<'a> {
    /// With `joins_all_runs`, moves that stand one below the other are one case even without a name.
    pub(super) fn read_lists(self, columns: &[usize], joins_all_runs: bool, sheet: &mut Sheet) -> Result<()> {
        let (mut cases, mut has_names_above) = (Vec::new(), false);
        for &column in columns {
            let items = self.items(column, columns);
            let habits = Habits { joins_all_runs, ..self.habits(&items) };
            has_names_above |= habits.has_names_above;
            let own_column = (columns.len() > 1).then_some(column);
            let heading = self.section.heading();
            List { layout: self, habits, own_column, heading, words: Vec::new(), is_open: false, cases: &mut cases }
                .read(&items)?;
        }
        cases.sort_by_key(|case| case.place.row);
        let names = if has_names_above { "names above their moves" } else { "a case in each line" };
        sheet.describe(match (columns.len(), has_names_above) {
            (1, _) => format!("a list with {names}"),
            (_, true) => format!("blocks across the page, with {names}"),
            _ if joins_all_runs => "columns across the page, each with a case's alternatives".into(),
            _ => "a grid without names, with a case in each cell".into(),
        });
        cases.into_iter().try_for_each(|case| sheet.push(case))
    }

    /// The lines of one column, and the headings that stand over all `columns`.
    fn items(self, column: usize, columns: &[usize]) -> Vec<Item<'a>> {
        let head = self.section.head.filter(|_| !self.section.has_header);
        let rows: Vec<&Row> = head.into_iter().chain(self.section.body).collect();
        let (mut items, mut follows_blank) = (Vec::new(), true);
        for (index, &row) in rows.iter().enumerate() {
            follows_blank |= row.follows_blank;
            let is_over_words = rows.get(index + 1).is_some_and(|next| !next.holds_moves() || next.follows_blank);
            let spans = |cell: &&Cell| !columns.contains(&cell.column) || (columns.len() > 1 && is_over_words);
            let (cell, kind) = match (row.lone().filter(spans).filter(|it| heading(it).is_some()), row.cell(column)) {
                (Some(cell), _) => (cell, Kind::Heading),
                (None, Some(cell)) => (cell, self.kind_of(cell)),
                (None, None) => {
                    follows_blank = true;
                    continue;
                }
            };
            items.push(Item { row, cell, kind, follows_blank: std::mem::take(&mut follows_blank) });
        }
        short_lines_to_names(&mut items);
        items
    }

    fn kind_of(self, cell: &Cell) -> Kind {
        if is_comment(&cell.text) && !cell.holds_moves() {
            return Kind::Heading;
        }
        let line = Line::read(&cell.text);
        let census = Census::of(&line.moves);
        // `Source: my notebook` is prose, while `T: Q` is a slip.
        let is_prose =
            line.kind == Label::Colon && !census.is_moves() && (census.words > 1 || line.moves.starts_with("//"));
        match cell.content {
            _ if cell.text.contains('\n') && cell.holds_moves() => Kind::Bare,
            _ if line.kind != Label::None && !is_prose && !line.moves.is_empty() => Kind::Named,
            Content::Moves | Content::Short | Content::Error if line.kind == Label::None => Kind::Bare,
            _ => Kind::Words,
        }
    }

    fn habits(self, items: &[Item<'a>]) -> Habits {
        let of_moves = || items.iter().filter(|item| item.cell.holds_moves());
        let is_spaced = |item: &&Item<'_>| {
            let line = Line::read(&item.cell.text);
            // Alone, the `T` of `T R U R'` would be a slip.
            let (first, rest) = line.moves.split_once(' ').unwrap_or_default();
            let has_letter = line.kind == Label::None && Census::of(first).slips == 1 && Census::of(rest).is_clean();
            has_letter || (line.kind == Label::Space && line.name().starts_with(char::is_alphabetic))
        };
        let has_spaced_names =
            of_moves().take(200).filter(is_spaced).count() * 2 >= of_moves().take(200).count().max(3);
        // Each run of words that has moves under it, and each pair of moves under such a run.
        let is_name = |item: &Item<'_>| item.kind == Kind::Words || self.is_marked_name(item);
        let runs: Vec<&[Item<'_>]> = items.chunk_by(|above, below| is_name(above) == is_name(below)).collect();
        let named = runs.windows(2).filter(|runs| is_name(&runs[0][0]) && is_under_name(&runs[1][0]));
        let is_long =
            |runs: &[&[Item<'_>]]| runs[0].len() > 1 && runs[0].last().is_some_and(|last| !last.follows_blank);
        let has_notes_under_names = named.clone().count() > 1 && named.clone().all(is_long);
        let pairs = named.clone().flat_map(|runs| runs[1].windows(2)).filter(|pair| pair.iter().all(is_under_name));
        let are_alike = self.reader.are_alternatives(pairs.map(|pair| [&*pair[0].cell.text, &*pair[1].cell.text]));
        // One line of words over many moves is their title, unless they are seen to agree.
        let is_title = are_alike.is_none() && named.clone().count() == 1 && of_moves().count() > 1;
        let has_names_above = named.count() > 0 && are_alike != Some(false) && !is_title;
        let after_names = items.windows(2).filter(|pair| pair[0].kind == Kind::Named && pair[1].kind == Kind::Bare);
        let after_names = after_names.map(|pair| (Line::read(&pair[0].cell.text).moves, &*pair[1].cell.text));
        let after_names: Vec<(String, &str)> = after_names.take(50).collect();
        let pairs = after_names.iter().map(|(first, second)| [first, *second]);
        let has_alternatives = has_names_above || self.reader.are_alternatives(pairs) == Some(true);
        Habits { has_spaced_names, has_names_above, has_notes_under_names, has_alternatives, joins_all_runs: false }
    }

    /// `### Sune` may be a name. In other text than Markdown, one `#` begins a comment.
    fn is_marked_name(self, item: &Item<'_>) -> bool {
        let mark = if self.grid.is_markdown { "#" } else { "##" };
        item.kind == Kind::Heading && item.cell.text.starts_with(mark) && heading(item.cell).is_some()
    }
}

/// The role of a label that names no case, as in `Alt: …` and `Setup: …`.
fn role_of_label(line: &Line<'_>) -> Option<Role> {
    let role = Heading::read(line.name()).filter(|heading| heading.is_exact() || heading.role == Role::Moves)?.role;
    matches!(role, Role::Moves | Role::Setting("setup") | Role::Other | Role::Note).then_some(role)
}

/// Whether it may belong to a name above it, having no more than a number or such a label of its own.
fn is_under_name(item: &Item<'_>) -> bool {
    let line = Line::read(&item.cell.text);
    let is_counted = line.kind != Label::Colon && matches!(line.name(), "1" | "2" | "3" | "4" | "5" | "6");
    item.kind == Kind::Bare || (item.kind == Kind::Named && (role_of_label(&line).is_some() || is_counted))
}

/// `F` over a long algorithm is its name, where other lines are named so too.
fn short_lines_to_names(items: &mut [Item<'_>]) {
    let is_short = |item: &Item<'_>| match item.kind {
        Kind::Bare => item.cell.content == Content::Short,
        // Such as `91: UF/UR`.
        Kind::Named => Census::of(&Line::read(&item.cell.text).moves).moves == 0,
        Kind::Words | Kind::Heading => false,
    };
    let is_long = |item: &Item<'_>| item.cell.holds_moves() && is_under_name(item);
    let above_long = || items.windows(2).filter(|pair| is_long(&pair[1]) && !is_long(&pair[0])).map(|pair| &pair[0]);
    let has_words = above_long().any(|item| item.kind == Kind::Words);
    let are_all_over_moves =
        above_long().filter(|item| is_short(item)).count() == items.iter().filter(|it| is_short(it)).count();
    let is_algorithm = |item: &Item<'_>| !is_long(item) || Census::of(&item.cell.text).moves >= 5;
    let is_habit =
        has_words || (are_all_over_moves && items.first().is_some_and(is_short) && items.iter().all(is_algorithm));
    for index in 1..items.len() {
        let may_be_group = !is_long(&items[index]) && items[index].kind == Kind::Words;
        if (is_habit || items[index - 1].kind == Kind::Named)
            && is_short(&items[index - 1])
            && (is_long(&items[index]) || may_be_group)
        {
            items[index - 1].kind = Kind::Words;
        }
    }
}

/// One column, as far as it has been read.
struct List<'a, 'b> {
    layout: Layout<'a>,
    habits: Habits,
    own_column: Option<usize>,
    heading: &'a str,
    /// The lines since the last moves.
    words: Vec<Item<'a>>,
    /// Whether the last case may take more moves.
    is_open: bool,
    cases: &'b mut Vec<SheetCase>,
}

impl<'a> List<'a, '_> {
    fn read(&mut self, items: &[Item<'a>]) -> Result<()> {
        for &item in items {
            if matches!(item.kind, Kind::Words | Kind::Heading) {
                self.words.push(item);
                continue;
            }
            let is_under = self.habits.has_names_above && is_under_name(&item);
            match self.take_words(is_under) {
                Some(case) => {
                    self.cases.push(case);
                    self.is_open = true;
                }
                None if self.habits.joins_all_runs && item.follows_blank => self.is_open = false,
                None => {}
            }
            self.add_moves(item, is_under);
        }
        self.take_words(false);
        Ok(())
    }

    /// Makes notes and a heading of the lines since the last moves, and if it is wanted, a name.
    fn take_words(&mut self, wants_name: bool) -> Option<SheetCase> {
        let words = std::mem::take(&mut self.words);
        let name = if wants_name { self.find_name(&words) } else { None };
        let (before, from_name) = words.split_at(name.unwrap_or(words.len()));
        let is_set_apart =
            |item: &Item<'_>| item.follows_blank || item.kind == Kind::Heading || is_like_group(&item.cell.text);
        let notes = if self.is_open { before.iter().position(is_set_apart).unwrap_or(before.len()) } else { 0 };
        for (index, item) in before.iter().enumerate() {
            let is_last = index + 1 == before.len();
            match self.cases.last_mut() {
                _ if item.cell.text.ends_with(':') && index < notes && !item.cell.text.contains(' ') => {
                    let name = item.cell.text.trim_end_matches(':');
                    self.cases.push(self.layout.case(item.row, self.own_column, name));
                }
                Some(case)
                    if index < notes && !(is_last && !self.habits.has_names_above && heading(item.cell).is_some()) =>
                {
                    case.notes.push(without_bullet(item.cell.take()).to_owned());
                }
                _ => self.read_heading(item, before),
            }
        }
        let [name, notes @ ..] = from_name else { return None };
        let mut case = self.case(name, heading(name.cell).map_or(name.cell.take(), without_bullet));
        let notes = notes.iter().filter(|item| item.kind == Kind::Words);
        case.notes.extend(notes.map(|item| without_bullet(item.cell.take()).to_owned()));
        Some(case)
    }

    /// Marked headings go before prose.
    fn read_heading(&mut self, item: &Item<'a>, run: &[Item<'a>]) {
        let is_marked = |item: &Item<'_>| item.kind == Kind::Heading && heading(item.cell).is_some();
        let is_prose = !is_marked(item) && (self.layout.grid.is_markdown || item.cell.text.ends_with('.'));
        let is_outranked = !is_marked(item) && run.iter().take(20).any(is_marked);
        if let (Some(words), false) = (heading(item.cell), (is_prose && !item.cell.text.ends_with(':')) || is_outranked)
        {
            (self.heading, self.is_open) = (words, false);
        }
    }

    fn find_name(&self, words: &[Item<'a>]) -> Option<usize> {
        let marked = words.iter().rposition(|item| self.layout.is_marked_name(item));
        let last = words.iter().rposition(|item| item.kind == Kind::Words && heading(item.cell).is_some());
        let first_of_block = words[..last.map_or(0, |last| last + 1)].iter().rposition(|item| item.follows_blank);
        match first_of_block {
            _ if marked.is_some() && !words.last().is_some_and(|last| last.cell.text.ends_with(':')) => marked,
            _ if !self.habits.has_notes_under_names => last,
            Some(first) if words[first].kind == Kind::Words => Some(first),
            _ => words.iter().position(|item| item.kind == Kind::Words),
        }
    }

    fn case(&self, item: &Item<'a>, name: &str) -> SheetCase {
        SheetCase { heading: self.heading.to_owned(), ..self.layout.case(item.row, self.own_column, name) }
    }

    fn add_moves(&mut self, item: Item<'a>, is_under_name: bool) {
        let (text, reader) = (item.cell.take(), self.layout.reader);
        let mut line = self.line(text);
        let is_listed = text.contains('\n') || (line.may_be_conjugate() && self.layout.section.has_header);
        if is_listed {
            line = Line { label: "", kind: Label::None, moves: String::new() };
        }
        let role = role_of_label(&line);
        let is_nameless = line.kind == Label::None || is_under_name || role.is_some_and(|role| role != Role::Moves);
        let is_alternative = role == Some(Role::Moves) && line.name().to_lowercase().starts_with("alt");
        let Habits { has_alternatives, joins_all_runs, .. } = self.habits;
        let continues = is_alternative || (is_nameless && (has_alternatives || joins_all_runs || role.is_some()));
        if !(self.is_open && continues) {
            let mut case = self.case(&item, line.name());
            case.fault = line.may_be_conjugate().then(|| {
                let name = line.label;
                format!(
                    "this can be read two ways: write \"[{name}: …]\" for a conjugate or \"case {name}: …\" for a name"
                )
            });
            self.is_open = line.kind != Label::None || joins_all_runs;
            self.cases.push(case);
        }
        let place = self.layout.grid.place(item.row, self.own_column);
        let Some(case) = self.cases.last_mut() else { return };
        match role.filter(|_| case.place.row != item.row.number) {
            Some(Role::Setting(name)) => case.settings.push((name, line.moves)),
            Some(Role::Other | Role::Note) => case.notes.push(without_bullet(text).to_owned()),
            _ => {
                let mut read = if is_listed { reader.cell(text) } else { Default::default() };
                read.algs.extend(if is_listed { Vec::new() } else { reader.algs_of(&line.moves) });
                case.algs.extend(read.algs.into_iter().map(|moves| SheetAlg { moves, place: place.clone() }));
                case.notes.append(&mut read.notes);
            }
        }
    }

    fn line(&self, text: &'a str) -> Line<'a> {
        let line = Line::read(text);
        match without_bullet(text).split_once(' ') {
            Some((label, moves)) if self.habits.has_spaced_names && line.kind == Label::None => {
                let is_name = label.chars().all(char::is_alphanumeric) && label.starts_with(char::is_uppercase);
                if is_name { Line { label, kind: Label::Space, ..Line::read(moves.trim()) } } else { line }
            }
            _ => line,
        }
    }
}
