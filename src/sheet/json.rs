//! Sheets in JSON, of whatever shape: lists of cases, maps from names to moves, and groups of either.

use serde_json::{Map, Value};

use super::case::{Place, Sheet, SheetCase, joined};
use super::cells::{Content, Heading, Role, trimmed};
use super::grid::{Budget, Grid, Row};
use super::layout;
use super::reader::SheetReader;
use crate::Result;
use crate::error::invalid;

/// Whether a text begins as JSON does, and as no moves do.
pub(super) fn is_likely(start: &str) -> bool {
    let inside = trimmed(start).strip_prefix(['{', '[']);
    inside.is_some_and(|inside| {
        inside.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with(['"', '{'])
    })
}

/// The values of a text that is JSON, which may have one on each line. None for other text, unless it `must` be.
pub(super) fn parse(text: &str, must: bool) -> Result<Option<Value>> {
    if !(must || is_likely(text)) {
        return Ok(None);
    }
    let text = text.trim_start_matches('\u{feff}');
    Budget::default().spend_cells(memchr::memchr3_iter(b',', b'[', b'{', text.as_bytes()).count())?;
    match serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>() {
        Ok(mut values) => {
            values.iter_mut().for_each(|value| join_single_moves(value, false));
            Ok(if values.len() == 1 { values.pop() } else { Some(values.into()) })
        }
        Err(cause) if must || text.contains("\":") => Err(invalid!("this JSON is damaged: {cause}")),
        Err(_) => Ok(None),
    }
}

/// Programs keep an algorithm as a list of its moves.
fn join_single_moves(value: &mut Value, is_headed: bool) {
    let is_move =
        |item: &Value| item.as_str().is_some_and(|text| Content::of(text) == Content::Short && !text.contains(' '));
    match value {
        Value::Array(items) if is_headed && items.len() > 1 && items.iter().all(is_move) => {
            *value = items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ").into();
        }
        Value::Array(items) => items.iter_mut().for_each(|item| join_single_moves(item, is_headed)),
        Value::Object(object) => {
            for (key, value) in object.iter_mut().filter(|(_, value)| value.is_array() || value.is_object()) {
                join_single_moves(value, Heading::read(key).is_some_and(|heading| heading.role == Role::Moves));
            }
        }
        _ => {}
    }
}

pub(super) fn read(reader: &SheetReader, value: &Value, sheet: &mut Sheet) -> Result<()> {
    let mut walk = Walk { reader, sheet, keys: Vec::new(), settings: Vec::new(), unread: Vec::new() };
    walk.value(value)?;
    let Walk { mut unread, .. } = walk;
    if !unread.is_empty() {
        unread.truncate(6);
        sheet.warnings.push(format!("moves under {} are not read", unread.join(", ")));
    }
    Ok(())
}

struct Walk<'a> {
    reader: &'a SheetReader,
    sheet: &'a mut Sheet,
    /// The names of all that the value lies in.
    keys: Vec<String>,
    /// What those say of all their cases, such as the puzzle.
    settings: Vec<(&'static str, String)>,
    unread: Vec<String>,
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(trimmed(text).to_owned()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn is_moves(value: &Value) -> bool {
    value.as_str().is_some_and(|text| Content::of(trimmed(text)) == Content::Moves)
}

/// The text under the surest key of this role.
fn field(object: &Map<String, Value>, role: Role) -> Option<String> {
    let ranked = object.iter().filter_map(|(key, value)| Some((Heading::read(key)?, text_of(value)?)));
    ranked.filter(|(heading, _)| heading.role == role).min_by_key(|(heading, _)| heading.rank).map(|(_, text)| text)
}

fn name_of(object: &Map<String, Value>) -> Option<String> {
    field(object, Role::Name).or_else(|| ["id", "number", "index"].iter().find_map(|key| text_of(object.get(*key)?)))
}

/// The algorithms of one case: a text, a list of texts or of nameless objects, or the keys of a map.
fn algs_in(value: &Value, is_headed: bool) -> Vec<&str> {
    match value {
        Value::String(text) if is_moves(value) || (is_headed && !trimmed(text).is_empty()) => vec![trimmed(text)],
        Value::Array(items)
            if items.iter().all(|item| item.as_object().is_none_or(|it| field(it, Role::Name).is_none())) =>
        {
            let in_item =
                |item| if is_headed || Value::is_string(item) { algs_in(item, is_headed) } else { Vec::new() };
            items.iter().flat_map(in_item).collect()
        }
        Value::Object(object) if is_headed => {
            let is_alg = |key: &String| Heading::read(key).is_some_and(|heading| heading.role == Role::Moves);
            let under_keys = object.iter().filter(|(key, value)| is_alg(key) && value.is_string());
            let as_keys = object.keys().filter(|key| Content::of(key) == Content::Moves).map(String::as_str);
            under_keys.flat_map(|(_, value)| algs_in(value, true)).chain(as_keys).collect()
        }
        _ => Vec::new(),
    }
}

impl Walk<'_> {
    fn value(&mut self, value: &Value) -> Result<()> {
        match value {
            Value::Object(object) => self.object(object),
            Value::Array(items) => self.list(items),
            Value::String(text) if is_moves(value) => {
                self.add(self.keys.len().min(1), &[trimmed(text)], SheetCase::default())
            }
            _ => Ok(()),
        }
    }

    fn list(&mut self, items: &[Value]) -> Result<()> {
        let is_row =
            |item: &Value| item.as_array().is_some_and(|cells| !cells.iter().any(|it| it.is_array() || it.is_object()));
        if !items.is_empty() && items.iter().all(is_row) {
            return self.table(items);
        }
        let algs: Vec<&str> = items.iter().filter(|item| is_moves(item)).filter_map(Value::as_str).collect();
        let pairs = algs.windows(2).map(|pair| [pair[0], pair[1]]);
        if self.is_under_name() && !algs.is_empty() && self.reader.are_alternatives(pairs) != Some(false) {
            return self.add(1, &algs, SheetCase::default());
        }
        for item in items {
            match item.as_str() {
                Some(text) if is_moves(item) => self.add(0, &[text], SheetCase::default())?,
                _ => self.value(item)?,
            }
        }
        Ok(())
    }

    fn is_under_name(&self) -> bool {
        self.keys.last().is_some_and(|key| !key.is_empty())
    }

    fn table(&mut self, rows: &[Value]) -> Result<()> {
        let (mut grid, mut budget) = (Grid::default(), Budget::default());
        for (cells, number) in rows.iter().filter_map(Value::as_array).zip(1..) {
            let mut row = Row::new(number);
            cells.iter().enumerate().for_each(|(column, cell)| row.push(column, &text_of(cell).unwrap_or_default()));
            grid.push(row, &mut budget)?;
        }
        let first = self.sheet.cases.len();
        layout::read(self.reader, &grid, self.sheet)?;
        let heading = joined(self.keys.iter().map(String::as_str));
        self.sheet.cases[first..].iter_mut().for_each(|case| case.heading.clone_from(&heading));
        Ok(())
    }

    fn object(&mut self, object: &Map<String, Value>) -> Result<()> {
        if let Some(keys) = self.keys_of_algs(object) {
            return self.case(object, &keys);
        }
        let (depth, settings) = (self.keys.len(), self.settings.len());
        self.keys.extend(field(object, Role::Name).or_else(|| field(object, Role::Group)));
        self.settings.extend(field(object, Role::Setting("puzzle")).map(|puzzle| ("puzzle", puzzle)));
        for (key, value) in object {
            // A key such as `cases` or `algs` only says what it holds.
            let is_container =
                !value.is_string() && (Heading::read(key).is_some_and(Heading::is_exact) || key == "cases");
            self.keys.push(if is_container { String::new() } else { key.clone() });
            self.value(value)?;
            self.keys.pop();
        }
        self.keys.truncate(depth);
        self.settings.truncate(settings);
        Ok(())
    }

    /// Where an object has its algorithms, if it is one case.
    fn keys_of_algs<'o>(&self, object: &'o Map<String, Value>) -> Option<Vec<&'o String>> {
        let rank = |key: &str| match self.reader.columns.is_empty() {
            true => Heading::read(key).filter(|heading| heading.role == Role::Moves).map(|heading| heading.rank),
            false => self.reader.rank_of(key, usize::MAX),
        };
        let has_text = |value: &Value| !value.is_number() && !algs_in(value, true).is_empty();
        let mut keys: Vec<&String> =
            object.iter().filter(|(key, it)| rank(key).is_some() && has_text(it)).map(|it| it.0).collect();
        keys.sort_by_key(|key| rank(key));
        if keys.is_empty() && name_of(object).is_some() {
            let has_moves =
                |(key, value): &(&String, &Value)| Heading::read(key).is_none() && !algs_in(value, false).is_empty();
            keys.extend(object.iter().find(has_moves).map(|(key, _)| key));
        }
        // A whole sheet may be a list under `algorithms`.
        let algs: Vec<&str> = keys.iter().flat_map(|key| algs_in(&object[*key], true)).collect();
        let is_sheet = self.keys.is_empty() && object.values().any(Value::is_array) && {
            self.reader.are_alternatives(algs.windows(2).map(|pair| [pair[0], pair[1]])) == Some(false)
        };
        (!keys.is_empty() && !is_sheet).then_some(keys)
    }

    fn case(&mut self, object: &Map<String, Value>, keys: &[&String]) -> Result<()> {
        let (name, group) = (field(object, Role::Name), field(object, Role::Group).unwrap_or_default());
        let is_keyed = name.is_none() && self.is_under_name() && name_of(object).is_none();
        let mut case = SheetCase { name: name.or(name_of(object)).unwrap_or_default(), group, ..SheetCase::default() };
        for (key, value) in object.iter().filter(|(key, _)| !keys.contains(key)) {
            match (Heading::read(key).map(|heading| heading.role), text_of(value)) {
                (Some(Role::Setting(setting)), Some(text)) => case.settings.push((setting, text)),
                (Some(Role::Note), Some(text)) => case.notes.push(text),
                (Some(Role::Name | Role::Group), _) => {}
                _ if !algs_in(value, false).is_empty()
                    && !self.unread.contains(&format!("{key:?}"))
                    && self.unread.len() < 9 =>
                {
                    self.unread.push(format!("{key:?}"));
                }
                _ => {}
            }
        }
        let algs: Vec<&str> = keys.iter().flat_map(|key| algs_in(&object[*key], true)).collect();
        // The key over a case that has a name of its own is its number, or else its group.
        let is_numbered = self.keys.last().is_some_and(|key| Content::of(key) == Content::Number || *key == case.name);
        self.add(usize::from(is_keyed || is_numbered), &algs, case)
    }

    /// `own_keys` of the keys over it, none or one, are its own rather than its group's.
    fn add(&mut self, own_keys: usize, algs: &[&str], mut case: SheetCase) -> Result<()> {
        let (over, own) = self.keys.split_at(self.keys.len() - own_keys);
        if case.name.is_empty() {
            case.name = own.concat();
        }
        (case.place, case.heading) =
            (Place::entry(self.sheet.cases.len() + 1), joined(over.iter().map(String::as_str)));
        let place = case.place.clone();
        for text in algs {
            self.reader.cell(text).add_to(&mut case, &place);
        }
        case.settings.extend(self.settings.iter().rev().cloned());
        self.sheet.describe("JSON".into());
        self.sheet.push(case)
    }
}
