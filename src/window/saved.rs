//! A puzzle and its history as a file.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::invalid;
use crate::files::{input, output};
use crate::look::Scheme;
use crate::player::{History, HistoryEntry};
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{Puzzle, State, Turn, spell};
use crate::{Result, limits};

/// The version of the window's files: this one, the settings and the times.
pub(super) const FORMAT: u32 = 1;

#[derive(Deserialize, Serialize)]
struct SavedPuzzle {
    format: u32,
    colors: String,
    history: Vec<SavedEntry>,
    /// How many entries of the history are in effect.
    done: usize,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum SavedEntry {
    Puzzle(String),
    State(String),
    Turn(String),
    Scramble(String),
    Played(String),
}

/// Reads JSON whose `format` is ours. `what` names the kind of file.
pub(super) fn parse<T: DeserializeOwned>(text: &str, what: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let damaged = |cause| invalid!("this is not {what}, or it is damaged: {cause}");
    match serde_json::from_str::<Versioned>(text).map_err(damaged)?.format {
        FORMAT => serde_json::from_str(text).map_err(damaged),
        other => Err(invalid!("it has format {other}, and this version of cubereel reads format {FORMAT}")),
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string_pretty(value).map(|text| text + "\n").map_err(|cause| invalid!("{cause}"))
}

/// Replaces only a file that is itself a whole saved puzzle.
pub(super) fn save(path: &Path, history: &History, scheme: Scheme) -> Result<()> {
    if path.metadata().is_ok_and(|file| file.len() > 0) {
        open(path).map_err(|cause| invalid!("{cause}. It was left as it is; choose another name"))?;
    }
    let (entries, done) = history.entries();
    let saved = entries.iter().map(|entry| match entry {
        HistoryEntry::Solved(puzzle) => SavedEntry::Puzzle(puzzle.to_string()),
        HistoryEntry::Given(state) => SavedEntry::State(state.to_string()),
        HistoryEntry::Turn(turn) => SavedEntry::Turn(turn.to_string()),
        HistoryEntry::Scramble(turns) => SavedEntry::Scramble(spell(turns)),
        HistoryEntry::Played(turns) => SavedEntry::Played(spell(turns)),
    });
    let text = to_json(&SavedPuzzle { format: FORMAT, colors: scheme.to_string(), history: saved.collect(), done })?;
    if text.len() > limits::SAVED_BYTES {
        return Err(invalid!("this history takes more than {} MiB, the limit", limits::SAVED_BYTES >> 20));
    }
    output::write(path, text.as_bytes())
}

pub(super) fn open(path: &Path) -> Result<(History, Scheme)> {
    read(&input::read_text(path, limits::SAVED_BYTES)?).map_err(input::in_file(path))
}

fn read(text: &str) -> Result<(History, Scheme)> {
    let saved: SavedPuzzle = parse(text, "a saved puzzle")?;
    let mut puzzle = Puzzle::default();
    let entries = saved.history.iter().zip(1..).map(|(entry, number)| {
        read_entry(entry, &mut puzzle).map_err(|cause| invalid!("entry {number} of the history: {cause}"))
    });
    let history = History::of_entries(entries.collect::<Result<_>>()?, saved.done)
        .ok_or_else(|| invalid!("the history must begin with a puzzle or a state, and `done` must lie within it"))?;
    Ok((history, saved.colors.parse()?))
}

/// `puzzle` is that of the latest start.
fn read_entry(entry: &SavedEntry, puzzle: &mut Puzzle) -> Result<HistoryEntry> {
    Ok(match entry {
        SavedEntry::Puzzle(text) => {
            *puzzle = text.parse()?;
            HistoryEntry::Solved(*puzzle)
        }
        SavedEntry::State(text) => {
            let state: State = text.parse()?;
            *puzzle = state.puzzle();
            HistoryEntry::Given(state)
        }
        SavedEntry::Turn(text) => match read_turns(text, *puzzle)?[..] {
            [turn] => HistoryEntry::Turn(turn),
            _ => return Err(invalid!("a turn is one move")),
        },
        SavedEntry::Scramble(text) => HistoryEntry::Scramble(read_turns(text, *puzzle)?),
        SavedEntry::Played(text) => HistoryEntry::Played(read_turns(text, *puzzle)?),
    })
}

fn read_turns(text: &str, puzzle: Puzzle) -> Result<Vec<Turn>> {
    let moves = puzzle.parse_alg(text)?;
    // Repeats would let a small file fill the memory.
    if moves.step_count() > text.len() {
        return Err(invalid!("moves are written out one by one here, without repeats"));
    }
    Ok(Turn::all_of(&moves, puzzle, Lowercase::Wide)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{pyraminx_after, state_after};

    const FIXTURE: &str = include_str!("../../tests/fixtures/window/cube-1.json");

    #[test]
    fn format_1_is_read_and_written() {
        let (mut history, scheme) = read(FIXTURE).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cube.json");
        save(&path, &history, scheme).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), FIXTURE);
        assert_eq!(*history.state(), state_after(4, "Rw U2 F' 2L"));
        history.redo();
        assert_eq!(*history.state(), state_after(4, "Rw U2 F' 2L D B"));
        (0..4).for_each(|_| assert!(history.undo().is_some()));
        assert_eq!(*history.state(), state_after(2, "R2"));
    }

    #[test]
    fn format_1_holds_a_pyraminx_too() {
        let fixture = include_str!("../../tests/fixtures/window/pyraminx-1.json");
        let (history, scheme) = read(fixture).unwrap();
        assert_eq!(*history.state(), pyraminx_after("U l' R B' r Rw' [l] u"));
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pyraminx.json");
        save(&path, &history, scheme).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), fixture);
    }

    #[test]
    fn a_damaged_file_is_reported_and_never_overwritten() {
        let (history, scheme) = read(FIXTURE).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cube.json");
        for (damaged, cause) in [
            (FIXTURE[..90].to_owned(), "damaged"),
            (FIXTURE.replace("\"format\": 1", "\"format\": 2"), "format 2"),
            (FIXTURE.replace("2L", "9L"), "entry 4 of the history"),
            (FIXTURE.replace("D B", "(D B)9999"), "without repeats"),
            (FIXTURE.replace("\"done\": 4", "\"done\": 6"), "`done`"),
        ] {
            std::fs::write(&path, &damaged).unwrap();
            assert!(open(&path).unwrap_err().to_string().contains(cause), "{cause}");
            assert!(save(&path, &history, scheme).is_err());
            assert_eq!(std::fs::read_to_string(&path).unwrap(), damaged);
        }
    }
}
