//! The moves, time and pace of the parts of a solve.

use std::ops::Range;
use std::time::Duration;

use super::{Time, Timeline};
use crate::puzzle::{Metrics, Turn};
use crate::value;

/// From one move to the next, anything longer is a pause.
const PAUSE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Split {
    /// In STM.
    pub moves: usize,
    /// When it starts and ends, where the solve's real time is known.
    pub times: Option<[Time; 2]>,
    /// Only the whole solve was timed, and this is its share of that by its moves.
    pub is_estimate: bool,
    /// How much of it went by in pauses, where each move was timed.
    pub pauses: Option<Time>,
}

impl Split {
    pub(crate) fn length(&self) -> Option<Time> {
        self.times.map(|[start, end]| end - start)
    }

    /// As a clock shows it. Those of all splits add up to the result.
    pub(crate) fn clock(&self) -> Option<String> {
        self.times.map(|[start, end]| value::clock(end.centiseconds() - start.centiseconds()))
    }

    /// Turns a second.
    pub(crate) fn tps(&self) -> Option<f64> {
        self.length().filter(|&length| length > Time::ZERO).map(|length| self.moves as f64 / length.seconds())
    }

    pub(crate) fn moves_in_words(&self) -> String {
        format!("{} move{}", self.moves, if self.moves == 1 { "" } else { "s" })
    }
}

impl Timeline {
    /// That of these steps.
    pub(crate) fn split(&self, steps: Range<usize>) -> Split {
        let (script, recorded) = (self.script(), self.script().times());
        let turns: Vec<Turn> = steps.clone().filter_map(|step| Some(script.joined(step)?.0)).collect();
        let real = self.real_time().filter(|_| steps.end <= script.solution_start());
        // The result may have been given apart from the moves' times.
        let on_clock = |time: Duration| {
            Time::from(time).rescaled(recorded.last().copied().unwrap_or_default().into(), real.unwrap_or_default())
        };
        let recorded_after = |steps: usize| steps.checked_sub(1).map_or(Duration::ZERO, |last| recorded[last]);
        let clock_after = |steps: usize| match recorded {
            [] => self.clock_after(steps),
            _ => on_clock(recorded_after(steps)),
        };
        let gaps = steps.clone().map(|step| recorded_after(step + 1) - recorded_after(step));
        let is_whole = steps.start <= script.inspection() && steps.end == script.solution_start();
        Split {
            moves: Metrics::of(&turns).stm,
            times: real.map(|_| [steps.start, steps.end].map(clock_after)),
            is_estimate: recorded.is_empty() && !is_whole,
            pauses: real.filter(|_| !recorded.is_empty()).map(|_| on_clock(gaps.filter(|&gap| gap > PAUSE).sum())),
        }
    }

    /// That of all the moves.
    pub(crate) fn whole_split(&self) -> Split {
        let split = self.split(0..self.script().solution_start());
        Split { times: self.real_time().map(|real| [Time::ZERO, real]), ..split }
    }

    /// As the text of a card.
    pub(super) fn result_in_words(&self) -> String {
        let (whole, script) = (self.whole_split(), self.script());
        let method = script.analysis().and_then(|analysis| analysis.method_title()).map(str::to_owned);
        let ending = (script.analysis().is_some() && !script.end().is_solved()).then(|| "not solved".to_owned());
        let figures = [whole.clock(), Some(whole.moves_in_words()), whole.tps().map(|tps| format!("{tps:.2} TPS"))];
        let parts: Vec<String> = figures.into_iter().chain([method, ending]).flatten().collect();
        format!("{} | {}", parts[0], parts[1..].join(" · "))
    }
}
