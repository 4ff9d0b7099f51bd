//! One timed solve.

use serde::{Deserialize, Serialize};

use super::{Penalty, Score};
use crate::value::clock;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Attempt {
    pub id: u64,
    pub event: String,
    /// Without the penalty.
    pub centiseconds: u32,
    pub penalty: Penalty,
    pub scramble: String,
    /// Seconds since 1970.
    pub date: i64,
    /// Empty for an event's main session.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub session: String,
    /// The case that was drilled, if one was.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub case: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

impl Attempt {
    pub(crate) fn score(&self) -> Score {
        Score::new(self.centiseconds, self.penalty)
    }

    /// As csTimer writes it: `14.34+` holds its penalty, and `DNF(12.34)` its time.
    pub(crate) fn written(&self) -> String {
        match self.penalty {
            Penalty::None => self.score().to_string(),
            Penalty::PlusTwo => format!("{}+", self.score()),
            Penalty::Dnf => format!("DNF({})", clock(self.centiseconds.into())),
        }
    }
}
