//! Checks the algorithms of a sheet against the set that they are meant for.

use std::collections::HashMap;

use super::effect::case_of;
use super::{AlgSet, Moves, SetCase};
use crate::puzzle::cube::CubeTurn;

/// What is found of one algorithm.
#[derive(Debug)]
pub(crate) enum Verdict {
    /// It solves the case as the first one's picture shows it, after these moves; perhaps none.
    Solves(Moves),
    /// What is wrong, as it follows "it".
    Wrong(String),
}

/// Goes through a sheet case by case, and remembers what it has met.
pub(crate) struct SheetCheck {
    set: AlgSet,
    /// For each case of the set, what the sheet first called it.
    met: HashMap<&'static str, String>,
    /// How many more of its names so far are the set's own for their cases than for others.
    agreement: isize,
}

impl SheetCheck {
    pub(crate) fn new(set: AlgSet) -> Self {
        Self { set, met: HashMap::new(), agreement: 0 }
    }

    /// A verdict for each algorithm of one case, and what is odd about the case itself.
    pub(crate) fn check(&mut self, name: &str, algs: &[Vec<CubeTurn>]) -> (Vec<Verdict>, Option<String>) {
        let solved: Vec<Result<SetCase, String>> = algs.iter().map(|turns| self.set.solved_by(turns)).collect();
        // Where the first is mistyped, the others are still held to one case.
        let first = solved.iter().zip(algs).find_map(|(case, turns)| Some((*case.as_ref().ok()?, case_of(turns))));
        let verdict = |(case, turns): (&Result<SetCase, String>, &Vec<CubeTurn>)| match (case, &first) {
            (Err(cause), _) => Verdict::Wrong(format!("solves no case of {}: it {cause}", self.set.title())),
            (Ok(case), Some((first, _))) if case != first => {
                Verdict::Wrong(format!("solves {}, while the first solves {}", case.name(), first.name()))
            }
            (Ok(case), first) => {
                Verdict::Solves(first.as_ref().and_then(|(_, cube)| case.opening(cube, turns)).unwrap_or_default())
            }
        };
        let verdicts = solved.iter().zip(algs).map(verdict).collect();
        (verdicts, first.and_then(|(case, _)| self.meet(name, case)))
    }

    fn meet(&mut self, name: &str, case: SetCase) -> Option<String> {
        let earlier = self.met.get(case.name()).filter(|earlier| *earlier != name).cloned();
        self.met.entry(case.name()).or_insert_with(|| name.to_owned());
        let named = self.set.case_called(name.split(" (").next().unwrap_or(name));
        // Bare numbers may only count the rows, and other sets' names differ from sheet to sheet.
        let is_usual_name = match self.set {
            AlgSet::Pll | AlgSet::TwoLookOll | AlgSet::TwoLookPll => true,
            AlgSet::Oll => name.contains(char::is_alphabetic),
            AlgSet::F2l | AlgSet::Coll | AlgSet::Cmll => false,
        };
        self.agreement += named.map_or(0, |named| if named == case { 1 } else { -1 });
        match (named, earlier) {
            (Some(named), _) if named != case && (is_usual_name || self.agreement > 0) => {
                Some(format!("it is called {}, but solves {}", named.name(), case.name()))
            }
            (_, Some(earlier)) => Some(format!("it solves {}, as {earlier:?} does", case.name())),
            _ => None,
        }
    }

    /// The cases that no algorithm so far has solved.
    pub(crate) fn missing(&self) -> Vec<&'static str> {
        self.set.cases().into_iter().map(SetCase::name).filter(|name| !self.met.contains_key(name)).collect()
    }
}
