//! Finds the names that look like moves, such as `F` and `Rb`. One line cannot show them, but a
//! whole list does: they stand where its other names stand.

use std::collections::HashMap;

use super::items::{Item, Kind};
use crate::sheet::cells::{Census, Content, Label, Line, without_bullet};
use crate::sheet::reader::SheetReader;

pub(super) fn find(reader: &SheetReader, items: &mut [Item<'_>]) {
    before_moves(reader, items);
    after_moves(items);
    below_moves(items);
    above_moves(items);
}

fn has_moves(item: &Item<'_>) -> bool {
    item.cell.holds_moves() && !item.cell.text.contains('\n')
}

/// The first word of a line that has no name, or only a number.
struct FirstWord<'a> {
    word: &'a str,
    /// The word with that number.
    label: &'a str,
    moves: &'a str,
}

impl<'a> FirstWord<'a> {
    fn of(item: &Item<'a>) -> Option<Self> {
        let text = without_bullet(&item.cell.text);
        let is_numbered = item.line.kind == Label::Space && item.line.name().parse::<u32>().is_ok();
        let unnumbered = if is_numbered { text.strip_prefix(item.line.label)?.trim_start() } else { text };
        let (word, moves) = unnumbered.split_once(' ')?;
        let name = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(word);
        let is_name = name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric);
        let is_nameless = (item.kind == Kind::Bare || is_numbered) && has_moves(item);
        let label = text.strip_suffix(moves)?.trim_end();
        (is_nameless && is_name && Census::of(moves).is_moves()).then_some(Self { word, label, moves })
    }

    /// Nobody types `Rb` or `UBL [` for moves.
    fn is_run_of_letters(&self) -> bool {
        Census::of(self.word).letters == 1 && (self.moves.starts_with('[') || self.word.contains(char::is_lowercase))
    }

    fn is_sure_name(&self) -> bool {
        let is_no_move = Census::of(self.word).slips == 1 || self.word.ends_with('1') || self.is_run_of_letters();
        is_no_move && Census::of(self.moves).is_clean()
    }
}

/// `F R' U' F' …` among such as `T R U R' …` and `Aa x R' U …`. Among such as `T: …`, only `Rb R2 F …`.
fn before_moves(reader: &SheetReader, items: &mut [Item<'_>]) {
    let is_named = |item: &&Item<'_>| item.kind == Kind::Named && item.line.name().contains(char::is_alphabetic);
    let is_sure = |item: &&Item<'_>| match FirstWord::of(item) {
        Some(first) => first.is_sure_name(),
        None => item.line.kind == Label::Space && is_named(item),
    };
    let (sure, all) = (items.iter().filter(is_sure).count(), items.iter().filter(|item| has_moves(item)).count());
    let is_habit = sure >= 2 && 3 * sure >= all;
    if !is_habit && 2 * items.iter().filter(is_named).count() <= all {
        return;
    }
    let has_brackets = items.iter().filter(is_sure).any(|item| item.line.label.starts_with('('));
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for first in items.iter().filter_map(FirstWord::of) {
        *counts.entry(first.word).or_default() += 1;
    }
    for index in 0..items.len() {
        let first = FirstWord::of(&items[index]).filter(|first| is_habit || first.is_run_of_letters());
        let Some(FirstWord { word, label, moves }) = first else { continue };
        let is_alternative = index > 0 && reader.is_alternative(&items[index - 1].line.moves, &items[index].line.moves);
        if counts[word] == 1 && word.starts_with('(') == has_brackets && !is_alternative {
            (items[index].kind, items[index].line) =
                (Kind::Named, Line { label, kind: Label::Space, ..Line::read(moves) });
        }
    }
}

/// `… (F)` or `… - F`, where every line ends so.
fn after_moves<'a>(items: &mut [Item<'a>]) {
    let parts = |item: &Item<'a>| {
        let text = without_bullet(&item.cell.text);
        let bracketed = text.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
        let (moves, name) =
            bracketed.or_else(|| [" - ", " – ", " — "].iter().find_map(|dash| text.split_once(dash)))?;
        let is_name = Census::of(name).moves < 2 && name.starts_with(char::is_alphabetic) && !name.contains('\'');
        (is_name && Census::of(moves).is_moves() && Census::of(moves).words == 0).then_some((moves, name))
    };
    let all: Option<Vec<(&str, &str)>> = items.iter().filter(|item| has_moves(item)).map(parts).collect();
    let all = all.unwrap_or_default();
    if all.len() < 2 || all.iter().all(|(_, name)| Census::of(name).is_clean()) {
        return;
    }
    for (item, (moves, label)) in items.iter_mut().filter(|item| has_moves(item)).zip(all) {
        (item.kind, item.line) = (Kind::Named, Line { label, kind: Label::Sign, ..Line::read(moves) });
    }
}

/// Captions under their moves are put above them.
fn below_moves(items: &mut [Item<'_>]) {
    let is_caption = |item: &Item<'_>| item.kind == Kind::Words && !item.follows_blank && item.row.cells.len() > 1;
    let is_captioned = |pair: &[Item<'_>]| pair.len() == 2 && pair[0].kind == Kind::Bare && is_caption(&pair[1]);
    let first = items.iter().position(|item| item.kind != Kind::Heading).unwrap_or(0);
    if items[first..].chunks(2).all(is_captioned) {
        items[first..].chunks_mut(2).for_each(|pair| pair.swap(0, 1));
    }
}

/// `F` over a long algorithm, where other lines are named so too.
fn above_moves(items: &mut [Item<'_>]) {
    let is_short = |item: &Item<'_>| match item.kind {
        Kind::Bare => item.cell.content == Content::Short && !item.cell.text.starts_with(char::is_lowercase),
        // Such as `91: UF/UR`.
        Kind::Named => Census::of(&item.line.moves).moves == 0,
        Kind::Words | Kind::Heading => false,
    };
    let is_long = |item: &Item<'_>| item.cell.holds_moves() && item.may_be_under_name();
    let above_long = || items.windows(2).filter(|pair| is_long(&pair[1]) && !is_long(&pair[0])).map(|pair| &pair[0]);
    let has_words = above_long().any(|item| item.kind == Kind::Words);
    let shorts = items.iter().filter(|item| is_short(item)).count();
    let are_all_above = above_long().filter(|item| is_short(item)).count() == shorts;
    let begins_so = items.iter().find(|item| item.kind != Kind::Heading).is_some_and(is_short);
    let are_algorithms = items.iter().all(|item| !is_long(item) || Census::of(&item.cell.text).moves >= 5);
    let is_habit = has_words || (are_all_above && begins_so && are_algorithms);
    for index in 1..items.len() {
        let (item, below) = (&items[index - 1], &items[index]);
        if (is_habit || item.kind == Kind::Named) && is_short(item) && (is_long(below) || below.kind == Kind::Words) {
            items[index - 1].kind = Kind::Words;
        }
    }
}
