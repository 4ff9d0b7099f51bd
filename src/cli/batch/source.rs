//! Where a batch's cases come from: a file, or a built-in set.

use std::path::Path;

use super::args::BatchArgs;
use crate::Result;
use crate::cli::console::Console;
use crate::files::input;
use crate::method::{Selection, SetCase};
use crate::puzzle::Puzzle;
use crate::recipe::Recipe;
use crate::sheet::{Pick, Place, SheetAlg, SheetCase, SheetReader};
use crate::text::with_article;

pub(super) struct Source {
    /// What messages call it.
    pub name: String,
    pub title: String,
    pub cases: Vec<Case>,
}

pub(super) struct Case {
    pub written: SheetCase,
    /// What it is, if it comes from a set.
    pub built_in: Option<SetCase>,
}

impl Source {
    pub(super) fn read(args: &BatchArgs, flags: &Recipe, console: &Console) -> Result<Self> {
        if let Some(selection) = &args.set {
            return Ok(Self::of_set(selection));
        }
        let (path, play) = (args.file.as_deref().unwrap_or(Path::new("-")), flags.completed()?.play);
        let puzzle = play.puzzle.unwrap_or_default();
        // A notation may be meant for the cases that name their own puzzle.
        let dialect =
            play.notation.and_then(|notation| puzzle.dialect(notation).ok()).unwrap_or(puzzle.usual_dialect());
        let columns = args.column.iter().cloned().map(Pick::Heading).collect();
        let (sheet, name) = (SheetReader { puzzle, dialect, columns }.read(path)?, input::name(path));
        console.note(format_args!("Read {name} as {}", sheet.summary()));
        console.warn(&sheet.warnings);
        let title = match path.file_stem() {
            _ if !sheet.title.is_empty() => sheet.title,
            Some(stem) if !input::is_stdin(path) => stem.to_string_lossy().into_owned(),
            _ => "Algorithms".into(),
        };
        if play.puzzle.is_none() && sheet.cases.iter().all(|case| case.setting("puzzle").is_empty()) {
            let warning = |named| {
                format!(
                    "its title speaks of {}, but it is drawn on a 3x3; say which with --puzzle",
                    with_article(named)
                )
            };
            console.warn(puzzle_in(&title).map(warning));
        }
        let cases = sheet.cases.into_iter().map(|written| Case { written, built_in: None }).collect();
        Ok(Self { name, title, cases })
    }

    fn of_set(selection: &Selection) -> Self {
        let case = |(case, number): (SetCase, usize)| {
            let mut written = SheetCase::default();
            (written.name, written.group) = (case.name().into(), case.case.group.into());
            written.place = Place::entry(number);
            written.algs.push(SheetAlg { moves: case.written(), place: written.place.clone() });
            written.notes.extend(case.hint());
            Case { written, built_in: Some(case) }
        };
        let title = selection.set.title();
        Self { name: title.clone(), title, cases: selection.cases().into_iter().zip(1..).map(case).collect() }
    }
}

/// The other puzzle that a title such as `Megaminx OLL` names.
fn puzzle_in(title: &str) -> Option<Puzzle> {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| word.contains(char::is_alphabetic));
    words.filter_map(|word| word.parse().ok()).find(|&puzzle| puzzle != Puzzle::default())
}
