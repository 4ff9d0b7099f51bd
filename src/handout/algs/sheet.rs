//! What is shown of a sheet, wherever that is.

use std::collections::HashMap;

use crate::puzzle::{Metrics, Puzzle, Turn};

pub(crate) struct AlgSheet {
    pub title: String,
    pub cases: Vec<ShownCase>,
}

#[derive(Debug, Default)]
pub(crate) struct ShownCase {
    pub name: String,
    pub group: String,
    /// Such as `1/54`.
    pub probability: Option<String>,
    pub algs: Vec<ShownAlg>,
    /// Its setup, its tracked pieces and its author's notes.
    pub notes: Vec<String>,
    /// What is wrong with it.
    pub faults: Vec<String>,
    /// Whether it has a picture.
    pub is_drawn: bool,
    /// The name of that picture's file, which needs no escaping in an address.
    pub file: Option<String>,
    /// The settings of its player; none where it has no player.
    pub player: Vec<(&'static str, String)>,
}

#[derive(Debug, Default)]
pub(crate) struct ShownAlg {
    /// As it is written.
    pub text: String,
    /// What must come before it to solve the case as its picture shows it, such as `U2`.
    pub opening: String,
    /// None where it cannot be read.
    pub length: Option<Length>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Length {
    Moves(Metrics),
    /// A Square-1's algorithms are measured so.
    Slices(usize),
}

impl ShownAlg {
    pub(crate) fn count(&mut self, turns: &[Turn]) {
        let is_square1 = turns.first().is_some_and(|turn| turn.puzzle() == Puzzle::Square1);
        let slices = || turns.iter().filter(|turn| turn.as_pair().is_none()).count();
        self.length = Some(if is_square1 { Length::Slices(slices()) } else { Length::Moves(Metrics::of(turns)) });
    }

    /// Its moves, and the remark that ends them. Comments within a longer text stay where they are.
    pub(super) fn moves_and_remark(&self) -> (&str, &str) {
        match self.text.split_once(" // ") {
            Some((moves, remark)) if !self.text.contains('\n') => (moves.trim_end(), remark),
            _ => (&self.text, ""),
        }
    }
}

impl Length {
    pub(super) fn number(self) -> usize {
        match self {
            Self::Moves(metrics) => metrics.stm,
            Self::Slices(slices) => slices,
        }
    }
}

/// The cases under one heading, with their places in the sheet.
pub(super) struct Group<'a> {
    /// Empty where the sheet has only one group, or the cases none.
    pub name: &'a str,
    pub cases: Vec<(usize, &'a ShownCase)>,
}

impl AlgSheet {
    /// In the order in which they first appear.
    pub(super) fn groups(&self) -> Vec<Group<'_>> {
        let (mut groups, mut places) = (Vec::<Group<'_>>::new(), HashMap::new());
        for (index, case) in self.cases.iter().enumerate() {
            let place = *places.entry(case.group.as_str()).or_insert(groups.len());
            if place == groups.len() {
                groups.push(Group { name: &case.group, cases: Vec::new() });
            }
            groups[place].cases.push((index, case));
        }
        if let [only] = &mut groups[..] {
            only.name = "";
        }
        groups
    }

    /// The line under the title.
    pub(super) fn subtitle(&self) -> String {
        let lengths = || self.cases.iter().flat_map(|case| &case.algs).filter_map(|alg| alg.length);
        let counted = match lengths().next() {
            None => "",
            Some(_) if lengths().all(|length| matches!(length, Length::Slices(_))) => {
                " The small numbers count slices."
            }
            Some(_) => " The small numbers count moves, without rotations (STM).",
        };
        let has_fractions = self.cases.iter().any(|case| case.probability.is_some());
        let fractions = if has_fractions { " The fractions say how often a case comes up." } else { "" };
        format!("{} case{}.{counted}{fractions}", self.cases.len(), if self.cases.len() == 1 { "" } else { "s" })
    }
}
