//! Results and their averages, by the WCA's rules.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::value::clock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Penalty {
    #[default]
    #[serde(rename = "none")]
    None,
    #[serde(rename = "+2")]
    PlusTwo,
    #[serde(rename = "dnf")]
    Dnf,
}

/// A result, with any penalty in it. A DNF is worse than every time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Score {
    Centiseconds(u64),
    Dnf,
}

/// In centiseconds. Past this, results are in whole seconds.
const TEN_MINUTES: u64 = 60_000;

impl Score {
    pub(crate) fn new(centiseconds: u32, penalty: Penalty) -> Self {
        let time = match penalty {
            Penalty::None => u64::from(centiseconds),
            Penalty::PlusTwo => u64::from(centiseconds) + 200,
            Penalty::Dnf => return Self::Dnf,
        };
        Self::Centiseconds(if time > TEN_MINUTES { time - time % 100 } else { time })
    }

    /// Rounded, and a DNF if any of them is.
    fn mean(scores: &[Self]) -> Self {
        let times = scores.iter().map(|score| score.centiseconds());
        let Some(sum) = times.sum::<Option<u64>>() else { return Self::Dnf };
        let count = scores.len() as u64;
        let unit = if sum > count * TEN_MINUTES { 100 } else { 1 };
        Self::Centiseconds((2 * sum + count * unit) / (2 * count * unit) * unit)
    }

    /// The average of each `count` results in a row, which is three or more. As in csTimer, it leaves out
    /// the best and the worst twentieth, rounded up: one each of 5 or 12, and five each of 100.
    pub(crate) fn averages(scores: &[Self], count: usize) -> Vec<Self> {
        let dropped = count.div_ceil(20);
        let (mut sorted, mut averages) = (Vec::<Self>::with_capacity(count + 1), Vec::new());
        for (index, &score) in scores.iter().enumerate() {
            sorted.insert(sorted.partition_point(|&other| other < score), score);
            if sorted.len() == count {
                averages.push(Self::mean(&sorted[dropped..count - dropped]));
                sorted.remove(sorted.partition_point(|&other| other < scores[index + 1 - count]));
            }
        }
        averages
    }

    pub(crate) fn centiseconds(self) -> Option<u64> {
        if let Self::Centiseconds(time) = self { Some(time) } else { None }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centiseconds(time) => f.write_str(&clock(time)),
            Self::Dnf => f.write_str("DNF"),
        }
    }
}

/// The current and the best of each, once there are enough results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub single: Option<[Score; 2]>,
    pub mean_of_3: Option<[Score; 2]>,
    pub of_5: Option<[Score; 2]>,
    pub of_12: Option<[Score; 2]>,
    pub of_100: Option<[Score; 2]>,
}

impl Summary {
    /// `scores` are oldest first.
    pub(crate) fn of(scores: &[Score]) -> Self {
        let current_and_best = |all: &[Score]| Some([*all.last()?, *all.iter().min()?]);
        let averages = |count| current_and_best(&Score::averages(scores, count));
        let means: Vec<_> = scores.windows(3).map(Score::mean).collect();
        Self {
            single: current_and_best(scores),
            mean_of_3: current_and_best(&means),
            of_5: averages(5),
            of_12: averages(12),
            of_100: averages(100),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(times: &str) -> Summary {
        let score = |time: &str| match time.trim_end_matches('+').replace('.', "").parse() {
            Ok(centiseconds) => {
                Score::new(centiseconds, if time.ends_with('+') { Penalty::PlusTwo } else { Penalty::None })
            }
            Err(_) => Score::Dnf,
        };
        Summary::of(&times.split(' ').map(score).collect::<Vec<_>>())
    }

    fn written(scores: Option<[Score; 2]>) -> [String; 2] {
        scores.unwrap().map(|score| score.to_string())
    }

    #[test]
    fn an_average_of_5_drops_the_best_and_the_worst() {
        for (times, average) in [
            // (4.86 + 4.54 + 5.18) / 3
            ("4.86 4.54 5.18 6.15 4.03", "4.86"),
            // 30.01 / 3 = 10.0033, and 30.02 / 3 = 10.0067
            ("9.00 10.00 10.00 10.01 11.00", "10.00"),
            ("9.00 10.00 10.01 10.01 11.00", "10.01"),
            // One DNF is the worst: (12 + 13 + 14) / 3
            ("DNF 11.00 12.00 13.00 14.00", "13.00"),
            ("DNF 11.00 12.00 13.00 DNF", "DNF"),
            // With its +2 the first is no longer the best: (11.50 + 11 + 12) / 3
            ("9.50+ 10.00 11.00 12.00 13.00", "11.50"),
            ("59.00 60.00 61.00 62.00 63.00", "1:01.00"),
        ] {
            assert_eq!(written(summary(times).of_5), [average; 2], "{times}");
        }
    }

    #[test]
    fn an_average_of_100_drops_five_at_each_end() {
        let times = |dnfs: usize| {
            let seconds = (1..=100 - dnfs).map(|seconds| format!("{seconds}.00"));
            seconds.chain(vec!["DNF".to_owned(); dnfs]).collect::<Vec<_>>().join(" ")
        };
        // 6 to 95 are left, whose mean is 50.5.
        assert_eq!(written(summary(&times(5)).of_100), ["50.50"; 2]);
        assert_eq!(written(summary(&times(6)).of_100), ["DNF"; 2]);
        // The 1 gives way to a 200, which leaves 7 to 96.
        assert_eq!(written(summary(&(times(0) + " 200.00")).of_100), ["51.50", "50.50"]);
    }

    #[test]
    fn a_mean_of_3_drops_nothing_and_long_results_are_whole_seconds() {
        for (times, mean) in [
            // (20 + 30 + 70.01) / 3 = 40.0033
            ("20.00 30.00 70.01", "40.00"),
            ("20.00 30.00 DNF", "DNF"),
            // The singles are 610, 611 and 611 s, whose mean is 610.67.
            ("610.99 611.99 611.50", "10:11.00"),
            ("599.98 599.99 600.00", "9:59.99"),
        ] {
            assert_eq!(written(summary(times).mean_of_3), [mean; 2], "{times}");
        }
        assert_eq!(written(summary("599.99 612.99").single), ["10:12.00", "9:59.99"]);
    }

    #[test]
    fn current_and_best_are_told_apart() {
        assert_eq!(summary("1.00 2.00 3.00 4.00").of_5, None);
        let all = summary("10.05 11.00 12.00 13.00 14.00 15.00 16.00 17.00 18.00 19.05 20.00 DNF DNF");
        assert_eq!(written(all.single), ["DNF", "10.05"]);
        assert_eq!(written(all.of_5), ["DNF", "12.00"]);
        // 11 + 12 + ... + 18 + 19.05 + 20 = 155.05, whose tenth rounds up.
        assert_eq!(written(all.of_12), ["DNF", "15.51"]);
    }
}
