//! Drilling cases: how long each takes, and which comes next.

use std::cmp::Reverse;

use super::{Attempt, Score};
use crate::method::{Selection, SetCase};
use crate::scramble::Random;

/// So many of a case's latest attempts say how well it is known now.
const RECENT: usize = 5;
/// The weight of a case that takes the usual time, and the least and most that any has.
const USUAL: f64 = 100.0;
const LEAST: f64 = 25.0;
const MOST: f64 = 400.0;

pub(crate) struct CaseTime {
    pub case: SetCase,
    /// The mean of its latest attempts.
    pub centiseconds: u64,
    pub attempts: usize,
}

/// Has at least one case.
pub(crate) struct Drill(Vec<CaseTime>);

impl Drill {
    /// `attempts` are oldest first.
    pub(crate) fn new(selection: &Selection, attempts: &[&Attempt]) -> Self {
        let of_case = |case: SetCase| {
            let own: Vec<&&Attempt> = attempts.iter().filter(|attempt| attempt.case == case.name()).collect();
            let recent = &own[own.len().saturating_sub(RECENT)..];
            // A case that was botched needs more practice, however soon the clock was stopped.
            let time = |attempt: &Attempt| match attempt.score() {
                Score::Centiseconds(time) => time,
                Score::Dnf => 2 * u64::from(attempt.centiseconds) + 200,
            };
            let centiseconds = recent.iter().map(|attempt| time(attempt)).sum::<u64>() / recent.len().max(1) as u64;
            CaseTime { case, centiseconds, attempts: own.len() }
        };
        Self(selection.cases().into_iter().map(of_case).collect())
    }

    /// Those that have been timed, the slowest first.
    pub(crate) fn slowest(&self) -> Vec<&CaseTime> {
        let mut timed: Vec<&CaseTime> = self.0.iter().filter(|case| case.attempts > 0).collect();
        timed.sort_by_key(|case| Reverse(case.centiseconds));
        timed
    }

    /// A case that takes twice the median time comes four times as often, and so does one that has not come yet.
    pub(crate) fn draw(&self, random: &mut Random) -> SetCase {
        let timed = self.slowest();
        let median = timed.get(timed.len() / 2).map_or(1, |case| case.centiseconds.max(1)) as f64;
        let weight = |case: &CaseTime| match case.attempts {
            0 => MOST as usize,
            _ => (USUAL * (case.centiseconds as f64 / median).powi(2)).clamp(LEAST, MOST) as usize,
        };
        let mut ticket = random.below(self.0.iter().map(weight).sum());
        for case in &self.0 {
            match ticket.checked_sub(weight(case)) {
                Some(rest) => ticket = rest,
                None => return case.case,
            }
        }
        self.0[0].case
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_cases_are_listed_first_and_come_more_often() {
        let attempt = |case: &str, centiseconds| Attempt { case: case.into(), centiseconds, ..Attempt::default() };
        // H was slow long ago, which no longer counts.
        let mut attempts = vec![attempt("H", 9000), attempt("T", 200), attempt("Y", 300), attempt("Y", 500)];
        attempts.extend(vec![attempt("H", 100); 5]);
        let drill = Drill::new(&"pll:H,T,Y".parse().unwrap(), &attempts.iter().collect::<Vec<_>>());
        let slowest: Vec<_> = drill.slowest().iter().map(|it| (it.case.name(), it.centiseconds, it.attempts)).collect();
        assert_eq!(slowest, [("Y", 400, 2), ("T", 200, 1), ("H", 100, 6)]);
        let mut random = Random::new(1);
        let drawn: Vec<_> = (0..4200).map(|_| drill.draw(&mut random).name()).collect();
        // The weights are 16 to 4 to 1.
        for (name, expected) in [("Y", 3200), ("T", 800), ("H", 200)] {
            assert!(drawn.iter().filter(|&&own| own == name).count().abs_diff(expected) < 90, "{name}");
        }
    }
}
