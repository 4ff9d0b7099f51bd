//! When each step happens, and what the puzzle is doing at any time.

use std::sync::OnceLock;

use super::{Easing, Pose, Time, Timing, Twist};
use crate::notation::Pause;
use crate::play::{Change, Motion, Script, Step};
use crate::puzzle::{State, StickerId, Turning};

/// What the states that are kept for seeking may take together.
const CHECKPOINT_BYTES: usize = 16 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    script: Script,
    easing: Easing,
    /// When each step starts and ends. The steps of one beat share both.
    beats: Vec<(Time, Time)>,
    length: Time,
    /// The state before every `interval`th step, so that seeking replays only a few turns. They wait
    /// for the first frame, since a film that is too long to record must be refused quickly.
    checkpoints: OnceLock<Vec<State>>,
    interval: usize,
}

impl Timeline {
    pub(crate) fn new(script: Script, timing: &Timing) -> Self {
        let hold = Time::from(timing.hold);
        let beats = schedule(&script, timing);
        let length = beats.last().map_or(hold, |&(_, end)| end) + hold;
        let state_bytes = script.puzzle().sticker_count() * size_of::<StickerId>();
        let interval = (beats.len() * state_bytes / CHECKPOINT_BYTES).max(64);
        Self { script, easing: timing.easing, beats, length, checkpoints: OnceLock::new(), interval }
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
        self.length
    }

    /// When `step` starts and ends.
    pub(crate) fn beat(&self, step: usize) -> (Time, Time) {
        self.beats[step]
    }

    /// When each step starts and ends.
    pub(crate) fn beats(&self) -> &[(Time, Time)] {
        &self.beats
    }

    /// When a cue that stands after `steps` steps takes effect.
    pub(crate) fn after(&self, steps: usize) -> Time {
        steps.checked_sub(1).map_or(Time::ZERO, |last| self.beats[last].1)
    }

    pub(crate) fn at(&self, time: Time) -> Pose {
        let done = self.beats.partition_point(|&(_, end)| end <= time);
        let steps = done..self.beats.partition_point(|&(start, _)| start <= time).max(done);
        let mut state = self.checkpoints.get_or_init(|| self.make_checkpoints())[done / self.interval].clone();
        let since_checkpoint = &self.script.steps()[done - done % self.interval..done];
        since_checkpoint.iter().filter_map(Step::turn).for_each(|turn| state.turn(turn));
        let fraction = |step: usize| self.easing.apply(time.fraction_between(self.beats[step].0, self.beats[step].1));
        let twists =
            steps.clone().filter_map(|step| Some(Twist::of(self.script.steps()[step].turn()?, fraction(step))));
        Pose { state, twists: twists.filter(|twist| twist.amount != 0.0).collect(), steps }
    }

    /// What a stopwatch shows: it times the moves, and starts again for the solution.
    pub(crate) fn stopwatch(&self, time: Time) -> Time {
        let (moves, solution) = self.beats.split_at(self.script.solution_start());
        let timed = if moves.is_empty() || solution.first().is_some_and(|&(start, _)| start <= time) {
            solution
        } else {
            moves
        };
        timed.first().zip(timed.last()).map_or(Time::ZERO, |(&(start, _), &(_, end))| time.min(end) - start)
    }
}

fn schedule(script: &Script, timing: &Timing) -> Vec<(Time, Time)> {
    let hold = Time::from(timing.hold);
    let mut quarter = Time::from(timing.turn_time);
    let mut cues = script.cues().iter().peekable();
    let mut beats = Vec::with_capacity(script.steps().len());
    let (moves, solution) = script.steps().split_at(script.solution_start());
    let mut duration = timing.duration.map(Time::from);
    let mut now = Time::ZERO;
    for section in [moves, solution].into_iter().filter(|section| !section.is_empty()) {
        let first = beats.len();
        let mut elapsed = Time::ZERO;
        for beat in section.chunk_by(|_, next| next.with_previous) {
            while let Some(cue) = cues.next_if(|cue| cue.step <= beats.len()) {
                if let Change::TurnTime(length) = cue.change {
                    quarter = length.into();
                }
            }
            let end = elapsed + beat.iter().map(|step| step_length(step, quarter)).max().unwrap_or_default();
            beats.extend(beat.iter().map(|_| (elapsed, end)));
            elapsed = end;
        }
        let length = duration.take().unwrap_or(elapsed);
        let place = |time: Time| now + hold + time.rescaled(elapsed, length);
        beats[first..].iter_mut().for_each(|(start, end)| (*start, *end) = (place(*start), place(*end)));
        now = place(elapsed);
    }
    beats
}

fn step_length(step: &Step, quarter: Time) -> Time {
    match step.motion {
        Motion::Turn(turn, _) => quarter.times(u64::from(turn.amount().unsigned_abs().min(3)) + 1, 2),
        Motion::Pause(Pause::Beat) => quarter,
        Motion::Pause(Pause::Timed(length)) => length.into(),
    }
}
