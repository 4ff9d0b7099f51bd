//! One scramble as it is printed.

use serde_json::{Value, json};

use crate::archive::Origin;
use crate::puzzle::{State, Turn, spell};
use crate::scramble::AnyEvent;

/// One scramble of the output.
pub(super) struct Scramble {
    /// From 1.
    pub number: usize,
    pub moves: Vec<Turn>,
    pub state: State,
    /// Its line in the file that it was drawn from.
    pub line: Option<u64>,
    pub origin: Option<Origin>,
    /// The case of a set that it leaves.
    pub case: Option<&'static str>,
}

impl Scramble {
    pub(super) fn json(&self, event: AnyEvent, seed: u64, net: Option<String>) -> Value {
        let origin = self.origin.as_ref();
        json!({
            "number": self.number,
            "event": event.to_string(),
            "puzzle": event.puzzle.to_string(),
            "seed": seed,
            "scramble": spell(&self.moves),
            "length": self.moves.len(),
            "state": self.state.to_string(),
            "net": net,
            "line": self.line,
            "competition": origin.map(|origin| &origin.competition),
            "round": origin.map(|origin| &origin.round),
            "round_name": origin.map(Origin::round_name),
            "group": origin.map(|origin| &origin.group),
            "number_in_group": origin.and_then(|origin| origin.number),
            "extra": origin.map(|origin| origin.is_extra),
            "case": self.case,
        })
    }
}
