//! When each step happens, and what the puzzle is doing at any time.

use std::sync::OnceLock;

use super::flow::Flow;
use super::scheduler::{Schedule, schedule};
use super::{Card, Easing, Narration, Pose, Time, Timing, Twist};
use crate::play::{Change, Cue, Script, Step};
use crate::puzzle::{State, StickerId};
use crate::sound::Clip;

/// What the states that are kept for seeking may take together.
const CHECKPOINT_BYTES: usize = 16 << 20;
/// Seconds in which to read a solve's last split, and then its end card.
const BEFORE_END_CARD: f64 = 1.5;
const END_CARD: f64 = 4.0;

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    script: Script,
    easing: Easing,
    schedule: Schedule,
    /// The state before every `interval`th step, so that seeking replays only a few turns. They wait
    /// for the first frame, since a film that is too long to record must be refused quickly.
    checkpoints: OnceLock<Vec<State>>,
    interval: usize,
}

impl Timeline {
    pub(crate) fn new(script: Script, timing: &Timing, narration: &Narration) -> Self {
        // Cards and the top of a file with scenes are not followed by a solved puzzle that does nothing.
        let has_cards = script.cues().iter().any(|cue| matches!(cue.change, Change::Card(..)));
        let is_bare = !script.shows_puzzle() && (has_cards || !script.options().later_scenes.is_empty());
        let schedule = schedule(&script, timing, if is_bare { Time::ZERO } else { timing.hold.into() }, narration);
        let state_bytes = script.puzzle().sticker_count() * size_of::<StickerId>();
        let interval = (script.steps().len() * state_bytes / CHECKPOINT_BYTES).max(64);
        let mut timeline = Self { script, easing: timing.easing, schedule, checkpoints: OnceLock::new(), interval };
        if timing.splits && timing.has_end_card && timeline.script.solution_start() > 0 {
            let start = timeline.length() + Time::from_seconds(BEFORE_END_CARD);
            let times = start..start + Time::from_seconds(END_CARD);
            timeline.schedule.length = times.end;
            timeline.schedule.cards.push(Card { times, text: timeline.result_in_words(), is_result: true });
        }
        timeline
    }

    fn make_checkpoints(&self) -> Vec<State> {
        let mut state = self.script.start().clone();
        let mut checkpoints = vec![state.clone()];
        for steps in self.script.steps().chunks_exact(self.interval) {
            steps.iter().filter_map(Step::turn).for_each(|turn| state.turn(turn));
            checkpoints.push(state.clone());
        }
        checkpoints
    }

    pub(crate) fn script(&self) -> &Script {
        &self.script
    }

    /// From the first frame to the last, holds included.
    pub(crate) fn length(&self) -> Time {
        self.schedule.length
    }

    /// When `step` starts and ends.
    pub(crate) fn beat(&self, step: usize) -> (Time, Time) {
        self.beats()[step]
    }

    /// When each step starts and ends.
    pub(crate) fn beats(&self) -> &[(Time, Time)] {
        &self.schedule.beats
    }

    /// When so many steps are complete.
    pub(crate) fn after(&self, steps: usize) -> Time {
        steps.checked_sub(1).map_or(Time::ZERO, |last| self.beats()[last].1)
    }

    /// Each cue, and when it takes effect.
    pub(crate) fn cues(&self) -> impl Iterator<Item = (Time, &Cue)> + Clone {
        self.schedule.cues.iter().copied().zip(self.script.cues())
    }

    /// When the caption of each line appears.
    pub(crate) fn line_starts(&self) -> &[Time] {
        &self.schedule.lines
    }

    /// The index of the line whose caption is on show; none during the opening hold.
    pub(crate) fn line_at(&self, time: Time) -> Option<usize> {
        self.schedule.lines.partition_point(|&start| start <= time).checked_sub(1)
    }

    pub(crate) fn cards(&self) -> &[Card] {
        &self.schedule.cards
    }

    /// A card that ends the timeline is still there at its very end.
    pub(crate) fn card_at(&self, time: Time) -> Option<&Card> {
        let latest = self.cards()[..self.cards().partition_point(|card| card.times.start <= time)].last();
        latest.filter(|card| time < card.times.end || card.times.end == self.length())
    }

    /// From the end of any cards that open the timeline to the start of any that close it.
    pub(crate) fn between_cards(&self) -> (Time, Time) {
        let (mut start, mut end) = (Time::ZERO, self.length());
        for card in self.cards() {
            start = if card.times.start == start { card.times.end } else { start };
        }
        for card in self.cards().iter().rev() {
            end = if card.times.end == end { card.times.start } else { end };
        }
        (start, if end < self.length() { end.just_before() } else { end })
    }

    pub(crate) fn clips(&self) -> &[(Time, Clip)] {
        &self.schedule.clips
    }

    pub(crate) fn at(&self, time: Time) -> Pose {
        let done = self.beats().partition_point(|&(_, end)| end <= time);
        let steps = done..self.beats().partition_point(|&(start, _)| start <= time).max(done);
        let mut state = self.checkpoints.get_or_init(|| self.make_checkpoints())[done / self.interval].clone();
        let since_checkpoint = &self.script.steps()[done - done % self.interval..done];
        since_checkpoint.iter().filter_map(Step::turn).for_each(|turn| state.turn(turn));
        if self.easing == Easing::Flow {
            let twists = Flow { steps: self.script.steps(), beats: self.beats() }.twists(steps.clone(), time);
            return Pose { state, twists, steps };
        }
        let fraction =
            |step: usize| self.easing.apply(time.fraction_between(self.beats()[step].0, self.beats()[step].1));
        let turns = steps.clone().filter_map(|step| Some((self.script.steps()[step].turn()?, fraction(step))));
        let twists = turns.flat_map(|(turn, fraction)| turn.parts().map(move |part| Twist::of(part, fraction)));
        Pose { state, twists: twists.filter(|twist| twist.amount != 0.0).collect(), steps }
    }

    /// What a stopwatch shows: it times the moves, and starts again for the solution. It stands
    /// still while they wait for a clip, a card or a cue's pause.
    pub(crate) fn stopwatch(&self, time: Time) -> Time {
        let (begun, first) = (self.beats().partition_point(|&(start, _)| start <= time), self.script.solution_start());
        if begun > first {
            let start = self.beat(first).0 - self.idle_until(first);
            return self.without_idle(time, self.beats().len()) - start;
        }
        self.schedule.clock.at(self.without_idle(time, first))
    }

    /// What it shows once so many steps of the moves are complete.
    pub(super) fn clock_after(&self, steps: usize) -> Time {
        self.schedule.clock.at(self.without_idle(self.after(steps), steps))
    }

    /// When the stopwatch starts.
    pub(crate) fn clock_start(&self) -> Time {
        let start = self.schedule.clock.runs.0;
        let timed = if self.schedule.clock.is_real { self.script.inspection() } else { 0 };
        start + self.idle_until(timed)
    }

    /// How long the moves really took, where that is known.
    pub(crate) fn real_time(&self) -> Option<Time> {
        self.schedule.clock.is_real.then_some(self.schedule.clock.result)
    }

    fn idle_until(&self, step: usize) -> Time {
        let gaps = &self.schedule.idle[..self.schedule.idle.partition_point(|&(after, _)| after <= step)];
        gaps.last().map_or(Time::ZERO, |&(_, idle)| idle)
    }

    /// `time`, less all waiting so far, and no later than the end of so many steps.
    fn without_idle(&self, time: Time, steps: usize) -> Time {
        let done = self.beats()[..steps].partition_point(|&(_, end)| end <= time);
        let so_far = done.checked_sub(1).map_or(Time::ZERO, |last| self.beat(last).1 - self.idle_until(last));
        if done < steps { so_far.max(time - self.idle_until(done)) } else { so_far }
    }
}
