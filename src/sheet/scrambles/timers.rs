//! What timers and the WCA's scrambler export.

use std::path::Path;

use serde_json::Value;

use super::line::each_scramble;
use super::list::Listed;
use crate::error::invalid;
use crate::files::input;
use crate::practice::Penalty;
use crate::scramble::AnyEvent;
use crate::sheet::contents::Contents;
use crate::sheet::formats::delimited::Extension;
use crate::sheet::grid::Grid;
use crate::{Result, limits, value};

/// How the names of csTimer's scramblers begin. Its others are for the 3x3.
#[rustfmt::skip]
const SCRAMBLERS: [(&str, &str); 21] = [
    ("333oh", "333oh"), ("333fm", "333fm"), ("333ni", "333bf"), ("333ft", "333ft"), ("r3ni", "333mbf"),
    ("444bld", "444bf"), ("555bld", "555bf"), ("222", "222"), ("444", "444"), ("4edge", "444"), ("555", "555"),
    ("666", "666"), ("777", "777"), ("888", "8x8"), ("999", "9x9"), ("mgm", "minx"), ("pyr", "pyram"),
    ("skb", "skewb"), ("sq", "sq1"), ("clk", "clock"), ("fto", "fto"),
];

/// A solve that another timer has timed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ExportedTime {
    pub session: String,
    /// None where the file does not say.
    pub event: Option<AnyEvent>,
    /// Without the penalty.
    pub centiseconds: u32,
    pub penalty: Penalty,
    pub scramble: String,
    pub date: ExportedDate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ExportedDate {
    /// Seconds since 1970.
    Instant(i64),
    /// By the clock on the wall, such as `2026-01-02 10:00:00`.
    Local(String),
}

/// The times of csTimer's export of all sessions, or of its CSV of one, and how many rows could not be read.
pub(crate) fn read_times(path: &Path) -> Result<(Vec<ExportedTime>, usize)> {
    let contents = Contents::read(input::read_bytes(path, limits::WORKBOOK_BYTES)?, Extension::of(path));
    let rows = match contents.map_err(input::in_file(path))? {
        Contents::Json(value) => of_cstimer(&value),
        Contents::Grids(grids) => {
            let session = path.file_stem().unwrap_or_default().to_string_lossy();
            grids.iter().flat_map(|grid| of_table(grid, &session)).collect()
        }
    };
    let (count, times) = (rows.len(), rows.into_iter().flatten().collect::<Vec<_>>());
    if times.is_empty() {
        return Err(invalid!(
            "{} has no times from csTimer; there, choose Export and then Export to file",
            input::name(path)
        ));
    }
    let unread = count - times.len();
    Ok((times, unread))
}

/// csTimer keeps some of its JSON as text within the JSON.
fn unpacked(value: &Value) -> Value {
    value.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_else(|| value.clone())
}

fn of_cstimer(export: &Value) -> Vec<Option<ExportedTime>> {
    let about = unpacked(&unpacked(&export["properties"])["sessionData"]);
    let mut times = Vec::new();
    for (key, solves) in export.as_object().into_iter().flatten() {
        let Some(number) = key.strip_prefix("session").filter(|number| number.parse::<u32>().is_ok()) else { continue };
        let name = match &about[number]["name"] {
            Value::String(name) if name.parse::<u32>().is_err() && !name.trim().is_empty() => name.trim().to_owned(),
            _ => format!("csTimer {number}"),
        };
        let scrambler = about[number]["opt"]["scrType"].as_str().or(about[number]["scr"].as_str()).unwrap_or_default();
        let id = SCRAMBLERS.iter().find(|(start, _)| scrambler.starts_with(start)).map_or("333", |&(_, id)| id);
        let event = id.parse().ok();
        times.extend(unpacked(solves).as_array().into_iter().flatten().map(|solve| of_solve(solve, &name, event)));
    }
    times
}

/// `[[penalty, milliseconds, …], scramble, comment, date]`, where a penalty of -1 is a DNF.
fn of_solve(solve: &Value, session: &str, event: Option<AnyEvent>) -> Option<ExportedTime> {
    let penalty = match solve[0][0].as_i64()? {
        ..0 => Penalty::Dnf,
        0 => Penalty::None,
        _ => Penalty::PlusTwo,
    };
    let milliseconds = solve[0][1].as_f64().filter(|time| (0.0..4e10).contains(time))?;
    let (scramble, date) = (solve[1].as_str()?.to_owned(), ExportedDate::Instant(solve[3].as_i64().unwrap_or(0)));
    Some(ExportedTime {
        session: session.into(),
        event,
        centiseconds: (milliseconds / 10.0) as u32,
        penalty,
        scramble,
        date,
    })
}

/// `No.;Time;Comment;Scramble;Date;P.1`, in which a time holds its penalty.
fn of_table(grid: &Grid, session: &str) -> Vec<Option<ExportedTime>> {
    let columns = |index: usize| {
        let headed = |word: &str| grid.rows[index].cells.iter().find(|cell| cell.text.eq_ignore_ascii_case(word));
        Some((index, [headed("time")?.column, headed("scramble")?.column, headed("date")?.column]))
    };
    let Some((header, [time, scramble, date])) = (0..grid.rows.len()).find_map(columns) else { return Vec::new() };
    let rows = grid.rows[header + 1..].iter().map(|row| {
        let result = row.text(time).replace(',', ".");
        let penalty = match &result {
            _ if result.starts_with("DNF") => Penalty::Dnf,
            _ if result.contains('+') => Penalty::PlusTwo,
            _ => Penalty::None,
        };
        let centiseconds = (value::solve_time(&result).ok()?.as_millis() / 10) as u32;
        let (scramble, date) = (row.text(scramble).to_owned(), ExportedDate::Local(row.text(date).to_owned()));
        Some(ExportedTime { session: session.into(), event: None, centiseconds, penalty, scramble, date })
    });
    rows.collect()
}

/// Those of csTimer's export, or else all under a key such as `scrambles`, as TNoodle has them.
pub(super) fn scrambles(export: &Value) -> Vec<Listed> {
    let mut all = Vec::new();
    for time in of_cstimer(export).into_iter().flatten() {
        add(&time.scramble, &Listed { event: time.event, ..Listed::default() }, &mut all);
    }
    if all.is_empty() {
        find_scrambles(export, &Listed::default(), false, &mut all);
    }
    all
}

fn find_scrambles(value: &Value, about: &Listed, is_scramble: bool, all: &mut Vec<Listed>) {
    match value {
        Value::String(moves) if is_scramble => add(moves, about, all),
        Value::Array(items) => items.iter().for_each(|item| find_scrambles(item, about, is_scramble, all)),
        Value::Object(object) => {
            // Only an object with rounds is an event, whose id is no chance number.
            let id = if object.contains_key("rounds") { "id" } else { "eventId" };
            let event = [id, "event", "cube_type"].iter().find_map(|key| object.get(*key)?.as_str()?.parse().ok());
            let about = Listed { event: event.or(about.event), ..about.clone() };
            for (key, value) in object {
                find_scrambles(value, &about, ["scramble", "scrambles", "extraScrambles"].contains(&key.as_str()), all);
            }
        }
        _ => {}
    }
}

fn add(moves: &str, about: &Listed, all: &mut Vec<Listed>) {
    for text in each_scramble(moves) {
        all.push(Listed { line: all.len() as u64 + 1, text, ..about.clone() });
    }
}
