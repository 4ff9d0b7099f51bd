//! The cases of a sheet, whatever its format and layout.

use std::fmt;
use std::sync::Arc;

use super::cells::Content;
use crate::error::invalid;
use crate::{Result, limits};

const FEWEST_UNFILLED: usize = 5;

#[derive(Debug, Default)]
pub(crate) struct Sheet {
    pub cases: Vec<SheetCase>,
    /// What stands above all its cases; perhaps nothing.
    pub title: String,
    /// How each of its parts was understood, such as `a table with moves in "Alg"`.
    pub(super) layouts: Vec<String>,
    /// What was left unread, and why.
    pub warnings: Vec<String>,
}

/// One case, as it is written. What is missing or blank is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SheetCase {
    pub place: Place,
    /// A case that has none is called by its position among the cases.
    pub name: String,
    /// The line of text that it stands under.
    pub(super) heading: String,
    pub group: String,
    /// The first gives the picture.
    pub algs: Vec<SheetAlg>,
    pub notes: Vec<String>,
    /// Such as its setup and its mask, by the names of their flags.
    pub settings: Vec<(&'static str, String)>,
    /// Why it cannot be trusted to say what its author meant.
    pub(super) fault: Option<String>,
    /// Why it may not.
    pub doubt: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SheetAlg {
    pub moves: String,
    pub place: Place,
}

impl SheetCase {
    pub(crate) fn setting(&self, name: &str) -> &str {
        self.settings.iter().find(|(own, _)| *own == name).map_or("", |(_, text)| text)
    }

    /// Why the algorithm of this index cannot be played, as far as the sheet itself shows.
    pub(crate) fn fault_of(&self, alg: usize) -> Option<String> {
        let moves = self.algs.get(alg).map(|alg| ("moves", &alg.moves));
        let mut cells = moves.into_iter().chain(self.settings.iter().map(|(name, text)| (*name, text)));
        let failed = cells.find(|(_, text)| text.starts_with(['#', 'E']) && Content::of(text) == Content::Error);
        let failed =
            failed.map(|(name, text)| format!("the cell of its {name} shows {text}, so its formula has failed"));
        self.fault.clone().or(failed)
    }

    /// Takes in a further row of the same case.
    pub(super) fn join(&mut self, mut other: Self) {
        self.name += &other.name;
        self.algs.append(&mut other.algs);
        self.notes.append(&mut other.notes);
        self.settings.append(&mut other.settings);
        (self.fault, self.doubt) = (self.fault.take().or(other.fault), self.doubt.take().or(other.doubt));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.algs.is_empty() && self.setting("setup").is_empty()
    }

    /// What messages call it: `place`, which is its own or an algorithm's, and the start of its name.
    pub(crate) fn label(&self, place: &Place) -> String {
        format!("{place} ({:?})", self.name.chars().take(40).collect::<String>())
    }
}

/// Where something stands, as a spreadsheet or an editor numbers it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// Given in a workbook that has several.
    pub(super) worksheet: Option<Arc<str>>,
    pub(super) row: usize,
    /// Given where a row has several cases or algorithms.
    pub(super) column: Option<usize>,
    /// JSON has no rows, so its cases are counted.
    pub(super) is_entry: bool,
}

impl Place {
    pub(crate) fn entry(number: usize) -> Self {
        Self { row: number, is_entry: true, ..Self::default() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_entry { "entry" } else { "row" }, self.row)?;
        if let Some(column) = self.column {
            write!(f, ", column {}", column_letters(column))?;
        }
        if let Some(name) = &self.worksheet {
            write!(f, " of {name:?}")?;
        }
        Ok(())
    }
}

/// `A` for 0, and `AA` for 26.
pub(super) fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_letters(column / 26 - 1)) }
}

impl Sheet {
    pub(super) fn push(&mut self, case: SheetCase) -> Result<()> {
        if self.cases.len() == limits::SHEET_ROWS {
            return Err(invalid!("this sheet has more than the limit of {} rows or cases", limits::SHEET_ROWS));
        }
        self.cases.push(case);
        Ok(())
    }

    pub(super) fn describe(&mut self, layout: String) {
        if self.layouts.len() < 3 && !self.layouts.contains(&layout) {
            self.layouts.push(layout);
        }
    }

    /// Names the nameless, and makes groups of whatever tells some cases from others.
    pub(super) fn finish(&mut self) {
        let Some(first) = self.cases.first().cloned() else { return };
        let has_worksheets = self.cases.iter().any(|case| case.place.worksheet != first.place.worksheet);
        let has_headings = self.cases.iter().any(|case| case.heading != first.heading);
        if has_worksheets || (has_headings && self.title == first.heading) {
            self.title.clear();
        }
        for (case, number) in self.cases.iter_mut().zip(1usize..) {
            if case.name.is_empty() {
                case.name = number.to_string();
            }
            if case.is_empty() {
                case.fault.get_or_insert_with(|| "it has no moves".to_owned());
            }
            let worksheet = case.place.worksheet.as_deref().unwrap_or_default();
            let parts = [(worksheet, has_worksheets), (&case.heading, has_headings), (&case.group, true)];
            let mut parts: Vec<&str> = parts.into_iter().filter(|part| part.1).map(|part| part.0).collect();
            parts.dedup();
            case.group = joined(parts);
        }
        self.drop_unfilled();
    }

    /// A few names without moves are mistakes. Many are a sheet that its author is still filling in.
    fn drop_unfilled(&mut self) {
        let mut empty = self.cases.iter().filter(|case| case.is_empty());
        let (count, Some(first)) = (empty.clone().count(), empty.next()) else { return };
        if (FEWEST_UNFILLED..self.cases.len()).contains(&count) {
            let first = first.label(&first.place);
            self.warnings.push(format!("{count} names have no moves and are left out, the first in {first}"));
            self.cases.retain(|case| !case.is_empty());
        }
    }

    /// How it was understood, in one line that follows "Read FILE as".
    pub(crate) fn summary(&self) -> String {
        let counted = |count: usize, thing: &str| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
        let algs = self.cases.iter().map(|case| case.algs.len()).sum();
        let layouts = self.layouts.join("; and as ");
        format!("{layouts}: {}, {}", counted(self.cases.len(), "case"), counted(algs, "algorithm"))
    }
}

/// A group within groups, the widest first.
pub(super) fn joined<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
