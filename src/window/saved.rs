//! The window's work as a file: the puzzle and its history, the moves as typed, the look and a painted net.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::paths::check_plain;
use super::stored;
use crate::error::invalid;
use crate::files::{input, output};
use crate::look::Look;
use crate::player::{Editor, History, HistoryEntry, Painting, Work};
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{Puzzle, State, Turn, spell};
use crate::setting::Settings;
use crate::timeline::Timing;
use crate::{Result, limits};

/// Format 1 ends at `done`.
const FORMAT: u32 = 2;

/// Everything that is saved.
pub(super) struct Document {
    pub work: Work,
    pub painting: Painting,
}

/// Settings that differ from their defaults, named and spelt as their flags are.
type Changes = BTreeMap<String, String>;

#[derive(Deserialize, Serialize)]
struct SavedPuzzle {
    format: u32,
    colors: String,
    history: Vec<SavedEntry>,
    /// How many entries of the history are in effect.
    done: usize,
    #[serde(default)]
    play: Changes,
    #[serde(default)]
    timing: Changes,
    #[serde(default)]
    look: Changes,
    /// How many steps of the moves are made, where they are on show.
    step: Option<usize>,
    /// The stickers of a real cube.
    net: Option<String>,
    /// Where the paths in the moves start, if they came from a file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    folder: Option<String>,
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

/// Replaces only a file that is itself a whole saved puzzle.
pub(super) fn save(path: &Path, work: &Work, painting: &Painting) -> Result<()> {
    if path.metadata().is_ok_and(|file| file.len() > 0) {
        open(path, &Look::default()).map_err(|cause| invalid!("{cause}. It was left as it is; choose another name"))?;
    }
    output::write(path, write(work, painting)?.as_bytes())
}

pub(super) fn write(work: &Work, painting: &Painting) -> Result<String> {
    let (entries, done) = work.history.entries();
    let saved = entries.iter().map(|entry| match entry {
        HistoryEntry::Solved(puzzle) => SavedEntry::Puzzle(puzzle.to_string()),
        HistoryEntry::Given(state) => SavedEntry::State(state.to_string()),
        HistoryEntry::Turn(turn) => SavedEntry::Turn(turn.to_string()),
        HistoryEntry::Scramble(turns) => SavedEntry::Scramble(spell(turns)),
        HistoryEntry::Played(turns) => SavedEntry::Played(spell(turns)),
    });
    let text = stored::to_json(&SavedPuzzle {
        format: FORMAT,
        colors: work.look.scheme.to_string(),
        history: saved.collect(),
        done,
        play: changes(&work.editor.settings(work.history.state().puzzle())),
        timing: changes(&work.timing),
        look: changes(&Look { scheme: Default::default(), ..work.look.clone() }),
        step: work.step,
        net: painting.is_touched().then(|| painting.letters()),
        folder: Some(work.editor.options.folder.display().to_string()).filter(|folder| !folder.is_empty()),
    })?;
    if text.len() > limits::SAVED_BYTES {
        return Err(invalid!("this work takes more than {} MiB, the limit", limits::SAVED_BYTES >> 20));
    }
    Ok(text)
}

fn changes<T: Settings>(settings: &T) -> Changes {
    settings.changes_from(&T::default()).into_iter().map(|(name, text)| (name.to_owned(), text)).collect()
}

fn changed<T: Settings>(changes: &Changes) -> Result<T> {
    let mut settings = T::default();
    for (name, text) in changes {
        settings.set(name, text).map_err(|cause| cause.within(name))?;
    }
    Ok(settings)
}

/// Format 1 has colours but no look, so it keeps the rest of `shown`.
pub(super) fn open(path: &Path, shown: &Look) -> Result<Document> {
    check_plain(path)?;
    read(&input::read_text(path, limits::SAVED_BYTES)?, shown).map_err(input::in_file(path))
}

pub(super) fn read(text: &str, shown: &Look) -> Result<Document> {
    let saved: SavedPuzzle = stored::parse(text, "a saved puzzle", FORMAT)?;
    let mut puzzle = Puzzle::default();
    let entries = saved.history.iter().zip(1..).map(|(entry, number)| {
        read_entry(entry, &mut puzzle).map_err(|cause| invalid!("entry {number} of the history: {cause}"))
    });
    let history = History::of_entries(entries.collect::<Result<_>>()?, saved.done)
        .ok_or_else(|| invalid!("the history must begin with a puzzle or a state, and `done` must lie within it"))?;
    let look = if saved.format == 1 { shown.clone() } else { changed(&saved.look)? };
    let timing: Timing = changed(&saved.timing)?;
    timing.check()?;
    let mut editor = Editor::of_settings(changed(&saved.play)?, history.state().puzzle())?;
    editor.options.folder = saved.folder.map(PathBuf::from).unwrap_or_default();
    let work = Work { editor, history, timing, look: Look { scheme: saved.colors.parse()?, ..look }, step: saved.step };
    let painting = saved.net.as_deref().map_or(Ok(Painting::default()), Painting::of_letters)?;
    Ok(Document { work, painting })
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
    use crate::look::{Scheme, Style};
    use crate::testing::{pyraminx_after, state_after};

    const FORMAT_1: &str = include_str!("../../tests/fixtures/window/cube-1.json");
    const FORMAT_2: &str = include_str!("../../tests/fixtures/window/cube-2.json");

    fn opened(text: &str) -> Document {
        read(text, &Look { style: Style::Flat, ..Look::default() }).unwrap()
    }

    #[test]
    fn format_1_opens_whole_and_survives_being_saved_again() {
        let migrated = write(&opened(FORMAT_1).work, &Painting::default()).unwrap();
        for text in [FORMAT_1, &migrated] {
            let Work { mut history, look, .. } = opened(text).work;
            assert_eq!((look.scheme, look.style), ("japanese".parse::<Scheme>().unwrap(), Style::Flat));
            assert_eq!(*history.state(), state_after(4, "Rw U2 F' 2L"));
            history.redo();
            assert_eq!(*history.state(), state_after(4, "Rw U2 F' 2L D B"));
            (0..4).for_each(|_| assert!(history.undo().is_some()));
            assert_eq!(*history.state(), state_after(2, "R2"));
        }
        let pyraminx = opened(include_str!("../../tests/fixtures/window/pyraminx-1.json"));
        assert_eq!(*pyraminx.work.history.state(), pyraminx_after("U l' R B' r Rw' [l] u"));
    }

    #[test]
    fn format_2_is_read_and_written() {
        let document = opened(FORMAT_2);
        let Work { editor, look, timing, step, history } = &document.work;
        assert_eq!(editor.moves, "// @mask oll\nR U R' U  // Lift the \"pair\" — once\nR U2 R'\n");
        assert_eq!((editor.setup.as_str(), editor.options.case, *step), ("F2", true, Some(4)));
        assert_eq!((look.title.as_str(), look.style, timing.hold.as_secs()), ("Sune", Style::Stickers, 2));
        assert_eq!((history.state(), document.painting.count(None)), (&state_after(3, "R"), 20));
        assert_eq!(write(&document.work, &document.painting).unwrap(), FORMAT_2);
    }

    #[test]
    fn a_damaged_file_is_reported_and_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cube.json");
        for (damaged, cause) in [
            (FORMAT_1[..90].to_owned(), "damaged"),
            (FORMAT_1.replace("\"format\": 1", "\"format\": 3"), "format 3"),
            (FORMAT_1.replace("2L", "9L"), "entry 4 of the history"),
            (FORMAT_1.replace("D B", "(D B)9999"), "without repeats"),
            (FORMAT_1.replace("\"done\": 4", "\"done\": 6"), "`done`"),
            (FORMAT_2.replace("\"hold\": \"2\"", "\"hold\": \"long\""), "hold: "),
            (FORMAT_2.replace("WYGB", "WYG"), "the net"),
        ] {
            std::fs::write(&path, &damaged).unwrap();
            assert!(open(&path, &Look::default()).err().unwrap().to_string().contains(cause), "{cause}");
            assert!(save(&path, &opened(FORMAT_1).work, &Painting::default()).is_err());
            assert_eq!(std::fs::read_to_string(&path).unwrap(), damaged);
        }
    }
}
