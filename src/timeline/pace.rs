//! When each step would be made if nothing were waited for: at an even pace, or as a timer recorded it.

use std::time::Duration;

use super::flow::can_overlap;
use super::{Time, Timing};
use crate::notation::Pause;
use crate::play::{Change, Motion, Script, Step};

/// Timers record only when a turn ends. A quarter turn is given this long, where there is room.
const REAL_TURN: Duration = Duration::from_millis(130);
/// One that has no room hurries the turn before it, by no more than twice this, so that both are seen.
const QUICKEST_TURN: Duration = Duration::from_millis(25);
/// Between the inspection and a timed solve.
const READY: Duration = Duration::from_millis(400);

/// When a step starts and ends.
type Beat = (Time, Time);

#[derive(Clone, Debug, Default)]
pub(super) struct Pace {
    /// Starts and ends both rise. Those that overlap share an axis and no layer.
    pub beats: Vec<Beat>,
    /// How much of the opening hold goes to turns that are complete as the clock starts.
    pub lead: Time,
    pub clock: Clock,
}

/// What a stopwatch makes of the moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    /// When it starts and stops.
    pub runs: Beat,
    /// What it then shows.
    pub result: Time,
    /// That is how long they really took.
    pub is_real: bool,
}

impl Clock {
    pub(super) fn at(self, time: Time) -> Time {
        let (start, end) = self.runs;
        if time >= end { self.result } else { (time - start).rescaled(end - start, self.result) }
    }
}

impl Pace {
    pub(super) fn new(script: &Script, timing: &Timing, hold: Time) -> Self {
        let mut lengths = usual_lengths(script, timing).into_iter();
        let (moves, solution) = script.steps().split_at(script.solution_start());
        let mut pace = Self { beats: in_a_row(moves, &mut lengths), ..Self::default() };
        let real = timing.time.or(script.times().last().copied()).map(Time::from);
        let inspection = if real.is_some() { script.inspection() } else { 0 };
        let begin = inspection.checked_sub(1).map_or(Time::ZERO, |last| pace.beats[last].1);
        let mut zero = begin;
        if !script.times().is_empty() {
            pace.lead = if inspection == 0 { hold.min(REAL_TURN.into()) } else { Time::ZERO };
            zero = begin + if inspection == 0 { pace.lead } else { READY.into() };
            pace.beats.truncate(inspection);
            pace.beats.extend(as_recorded(&moves[inspection..], &script.times()[inspection..], (begin, zero), timing));
        }
        let own = pace.end() - zero;
        let mut duration = timing.duration.map(Time::from);
        let played = if moves.is_empty() { Time::ZERO } else { duration.take().or(real).unwrap_or(own) };
        stretch(&mut pace.beats[inspection..], zero, own, timing.speed.time_for(played));
        let result = if own == Time::ZERO { own } else { real.unwrap_or(played) };
        pace.clock = Clock { runs: (zero, pace.end()), result, is_real: real.is_some() };

        let (mut beats, start) = (in_a_row(solution, &mut lengths), pace.end());
        let own = beats.last().map_or(Time::ZERO, |&(_, end)| end);
        stretch(&mut beats, Time::ZERO, own, timing.speed.time_for(duration.unwrap_or(own)));
        pace.beats.extend(beats.into_iter().map(|(from, to)| (start + from, start + to)));
        pace
    }

    fn end(&self) -> Time {
        self.beats.last().map_or(Time::ZERO, |&(_, end)| end)
    }
}

/// Makes what takes `own` from `zero` on take `wanted`. Times are scaled, and not lengths, so that no rounding adds up.
fn stretch(beats: &mut [Beat], zero: Time, own: Time, wanted: Time) {
    let scaled = |time: Time| if time > zero { zero + (time - zero).rescaled(own, wanted) } else { time };
    beats.iter_mut().for_each(|(start, end)| (*start, *end) = (scaled(*start), scaled(*end)));
}

/// The steps of one beat all take as long as its slowest.
fn in_a_row(steps: &[Step], lengths: &mut impl Iterator<Item = Time>) -> Vec<Beat> {
    let (mut beats, mut elapsed) = (Vec::with_capacity(steps.len()), Time::ZERO);
    for beat in steps.chunk_by(|_, next| next.with_previous) {
        let end = elapsed + lengths.take(beat.len()).max().unwrap_or_default();
        beats.extend(beat.iter().map(|_| (elapsed, end)));
        elapsed = end;
    }
    beats
}

fn usual_lengths(script: &Script, timing: &Timing) -> Vec<Time> {
    let (mut quarter, mut cues) = (Time::from(timing.turn_time), script.cues().iter().peekable());
    let mut lengths = Vec::with_capacity(script.steps().len());
    for (index, step) in script.steps().iter().enumerate() {
        while let Some(cue) = cues.next_if(|cue| cue.step <= index && !step.with_previous) {
            if let Change::TurnTime(length) = cue.change {
                quarter = length.into();
            }
        }
        lengths.push(step_length(step, quarter));
    }
    lengths
}

fn step_length(step: &Step, quarter: Time) -> Time {
    match step.motion {
        Motion::Turn(turn, _) => quarter.times(turn.half_beats().into(), 2),
        Motion::Pause(Pause::Beat) => quarter,
        Motion::Pause(Pause::Timed(length)) => length.into(),
    }
}

/// Each turn ends at its time after `zero`. It starts no sooner than `begin`, nor than the end of any that is in its way.
fn as_recorded(steps: &[Step], times: &[Duration], (begin, zero): Beat, timing: &Timing) -> Vec<Beat> {
    let overlaps = |first: usize, second: usize| {
        steps[first].turn().zip(steps[second].turn()).is_some_and(|(first, second)| can_overlap(first, second))
    };
    let (quickest, quarter) = (Time::from(QUICKEST_TURN), Time::from(timing.turn_time.min(REAL_TURN)));
    let mut ends: Vec<Time> = times.iter().map(|&time| zero + time.into()).collect();
    for step in (1..steps.len()).rev() {
        let room = if overlaps(step - 1, step) || steps[step].turn().is_none() { Time::ZERO } else { quickest };
        let earliest = (ends[step - 1] - quickest - quickest).max(begin);
        ends[step - 1] = ends[step - 1].min((ends[step] - room).max(earliest)).min(ends[step]);
    }
    let mut beats: Vec<Beat> = Vec::with_capacity(steps.len());
    for (step, &end) in ends.iter().enumerate() {
        let start = (end - step_length(&steps[step], quarter)).max(beats.last().map_or(begin, |&(start, _)| start));
        let mut under_way = (0..step).rev().take_while(|&earlier| ends[earlier] > start);
        let blocker = under_way.find(|&earlier| !overlaps(earlier, step));
        beats.push((blocker.map_or(start, |earlier| ends[earlier]), end));
    }
    beats
}
