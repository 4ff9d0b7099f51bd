//! Some or all cases of a set, as in `pll:T,Ja`.

use std::fmt;
use std::str::FromStr;

use super::{AlgSet, SetCase};
use crate::error::invalid;
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Selection {
    pub set: AlgSet,
    /// In the set's order.
    names: Vec<&'static str>,
}

impl Selection {
    pub(crate) fn all_of(set: AlgSet) -> Self {
        Self::of(set, |_| true)
    }

    pub(crate) fn of(set: AlgSet, is_wanted: impl Fn(SetCase) -> bool) -> Self {
        Self { set, names: set.cases().into_iter().filter(|&case| is_wanted(case)).map(SetCase::name).collect() }
    }

    pub(crate) fn has(&self, case: SetCase) -> bool {
        self.names.contains(&case.name())
    }

    pub(crate) fn cases(&self) -> Vec<SetCase> {
        self.set.cases().into_iter().filter(|&case| self.has(case)).collect()
    }
}

impl AlgSet {
    /// The case that is called so, with or without the set's name: `27`, `OLL #27`, `T perm`.
    pub(crate) fn case_named(self, name: &str) -> Option<SetCase> {
        let name = bare(name);
        self.cases().into_iter().find(|case| bare(case.name()) == name)
    }

    /// The same, or by its nickname.
    pub(super) fn case_called(self, name: &str) -> Option<SetCase> {
        if let [only] = self.cases_meant_by(name)[..] { Some(only) } else { None }
    }

    /// A range of numbers or a case, or failing that a group, a family such as G, or a nickname such as Sune.
    fn cases_meant_by(self, term: &str) -> Vec<SetCase> {
        let number = |text: &str| bare(text).parse::<u32>().ok();
        let range = term.split_once('-').and_then(|(first, last)| Some(number(first)?..=number(last)?));
        if let (Some(case), None) = (self.case_named(term), &range) {
            return vec![case];
        }
        let term = bare(term).replace("ocll", "cross");
        let is_meant = |case: &SetCase| {
            let (name, group) = (bare(case.name()), bare(case.case.group));
            let nickname = case.case.looks.split_once(", the ").map(|(_, nickname)| bare(nickname));
            range.as_ref().zip(number(&name)).is_some_and(|(range, own)| range.contains(&own))
                || [
                    &group[..],
                    group.trim_end_matches('s'),
                    group.trim_end_matches("shapes"),
                    group.trim_end_matches("only"),
                ]
                .contains(&&*term)
                || (name.len() == 2 && name.starts_with(char::is_alphabetic) && name[..1] == term)
                || (term.len() > 1 && nickname.as_ref() == Some(&term))
        };
        self.cases().into_iter().filter(is_meant).collect()
    }
}

/// A name without case, spaces, signs, and the words that all its set shares.
fn bare(name: &str) -> String {
    let mut name: String = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    for word in ["cmll", "coll", "oll", "pll", "f2l", "permutation", "perms", "perm", "case"] {
        name = name.replace(word, "");
    }
    name.trim_start_matches('0').to_owned()
}

impl FromStr for Selection {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (set, terms) = text.split_once(':').unwrap_or((text, ""));
        let set: AlgSet = set.to_lowercase().replace(' ', "-").replace("2-look", "2look").parse()?;
        let mut wanted = Vec::new();
        for term in terms.split(',').map(str::trim).filter(|term| !term.is_empty()) {
            let meant = set.cases_meant_by(term);
            if meant.is_empty() {
                return Err(invalid!("{} has no case or group {term:?}; {}", set.title(), what_it_has(set)));
            }
            wanted.extend(meant);
        }
        Ok(Self::of(set, |case| wanted.is_empty() || wanted.contains(&case)))
    }
}

fn what_it_has(set: AlgSet) -> String {
    let cases = set.cases();
    let (names, mut groups): (Vec<_>, Vec<_>) = cases.iter().map(|it| (it.name(), it.case.group)).unzip();
    groups.dedup();
    let is_numbered = names.iter().all(|name| bare(name).parse::<u32>().is_ok());
    let names = if is_numbered { format!("1 to {}", names.len()) } else { names.join(", ") };
    format!("its cases are {names}, and its groups are {}", groups.join(", "))
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::all_of(self.set) {
            return self.set.fmt(f);
        }
        write!(f, "{}:{}", self.set, self.names.join(","))
    }
}
