//! What is asked of a file of scrambles, and what comes of it.

use std::fmt;

use super::table::Origin;
use crate::puzzle::Turn;
use crate::scramble::AnyEvent;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    /// A file that names no events is taken whole, as far as it fits this one's puzzle.
    pub event: AnyEvent,
    pub count: usize,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Archived {
    pub turns: Vec<Turn>,
    pub line: u64,
    pub origin: Option<Origin>,
}

/// Rows that were left out, with the line and the fault of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unreadable {
    pub count: u64,
    pub line: u64,
    pub cause: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Draw {
    /// In random order, none twice. Fewer than were wanted only if the file has no more.
    pub scrambles: Vec<Archived>,
    pub wanted: usize,
    /// How many they were drawn from.
    pub available: usize,
    pub unreadable: Option<Unreadable>,
}

impl Draw {
    /// What the user should be told.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let Self { wanted, available, .. } = self;
        let short =
            (available < wanted).then(|| format!("the file has only {available} of the {wanted} scrambles wanted"));
        self.unreadable.iter().map(Unreadable::to_string).chain(short).collect()
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { count: 1, line, cause } => write!(f, "1 row could not be read, on line {line}: {cause}"),
            Self { count, line, cause } => {
                write!(f, "{count} rows could not be read, the first on line {line}: {cause}")
            }
        }
    }
}
