//! Walks through a script with a clock, and gives each step, cue, caption, card and clip its time.

use std::ops::Range;

use super::pace::{Clock, Pace};
use super::{Narration, Time, Timing};
use crate::play::{Change, Script};
use crate::sound::Clip;

/// Seconds of silence after a caption that is read, and after the name of a move.
const BREATH: f64 = 0.35;
const BETWEEN_MOVES: f64 = 0.06;
/// Quicker moves are a demonstration, which would not survive being named.
const NAMED_FROM: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub times: Range<Time>,
    pub text: String,
    /// It ends a solve, and shows its splits too.
    pub is_result: bool,
}

/// Every list is in order.
#[derive(Clone, Debug, Default)]
pub(super) struct Schedule {
    /// When each step starts and ends. The steps of one beat share both.
    pub beats: Vec<(Time, Time)>,
    /// When each cue takes effect.
    pub cues: Vec<Time>,
    /// When the caption of each line appears.
    pub lines: Vec<Time>,
    pub cards: Vec<Card>,
    pub clips: Vec<(Time, Clip)>,
    /// Each step that has waited for something, with all such time up to it.
    pub idle: Vec<(usize, Time)>,
    /// Its times leave out the idle ones.
    pub clock: Clock,
    pub length: Time,
}

struct Scheduler<'a> {
    script: &'a Script,
    narration: &'a Narration,
    done: Schedule,
    now: Time,
    /// When the last clip ends.
    clip_end: Time,
    /// When the last one that the voice speaks does.
    speech_end: Time,
    /// Whether the voice reads the line under way.
    is_reading: bool,
    /// Cards and pauses have been seen already.
    is_replay: bool,
}

/// `hold` is the rest at the start, before a solution and at the end.
pub(super) fn schedule(script: &Script, timing: &Timing, hold: Time, narration: &Narration) -> Schedule {
    let (now, clip_end, speech_end, done) = Default::default();
    let is_replay = timing.is_replay;
    let mut scheduler = Scheduler { script, narration, done, now, clip_end, speech_end, is_reading: false, is_replay };
    let Pace { beats, lead, clock } = Pace::new(script, timing, hold);
    scheduler.done.clock = clock;
    if beats.is_empty() {
        scheduler.before_step(0, hold);
    }
    let names_moves = timing.duration.is_none() && !clock.is_real;
    for (step, &(start, end)) in beats.iter().enumerate() {
        if script.steps()[step].with_previous {
            scheduler.done.beats.push(scheduler.done.beats[step - 1]);
            continue;
        }
        let rest = if step == script.solution_start() { hold } else { Time::ZERO };
        scheduler.before_step(step, if step == 0 { hold - lead } else { rest });
        if scheduler.is_reading && names_moves && end - start >= Time::from_seconds(NAMED_FROM) {
            scheduler.name_move(step);
        }
        scheduler.make_step(step, start, end);
    }
    scheduler.finish(hold)
}

impl Scheduler<'_> {
    /// First what is left of the line before, then cards, and then the next line begins.
    fn before_step(&mut self, step: usize, hold: Time) {
        let script = self.script;
        self.run_trailing_cues(step);
        let cues = self.done.cues.len()..script.cues().partition_point(|cue| cue.step <= step);
        let line = script.lines().get(self.done.lines.len()).filter(|line| line.steps.start <= step);
        if line.is_none() && cues.is_empty() {
            self.now = self.now + hold;
            return;
        }
        let after_cards = self.after_last_card(cues.clone());
        let has_clip = |cues: Range<usize>| cues.into_iter().any(|index| self.narration.of_cue(index).is_some());
        let has_own_clip = has_clip(after_cards..cues.end);
        let is_reading = self.narration.has_voice() && !has_own_clip;
        let caption = if is_reading { line.and_then(|line| self.narration.of_caption(line)) } else { None };
        if line.is_some() {
            self.is_reading = is_reading;
            self.wait_until(self.speech_end);
        }
        self.run_cues_before(after_cards);
        if has_own_clip || caption.is_some() {
            self.wait_until(self.clip_end);
        }
        self.run_cues_of_the_look(cues.end);
        if line.is_some() {
            // The opening hold shows the setup instead.
            self.done.lines.push(if step == 0 { self.now + hold } else { self.now });
        }
        self.now = self.now + hold;
        if let Some(caption) = caption {
            self.speak(caption, BREATH);
        }
        self.run_cues_before(cues.end);
    }

    fn name_move(&mut self, step: usize) {
        // A trigger is named only the first time round, as it is written.
        let is_named = self.script.steps()[step].turn().is_some() && self.script.written_step(step) == step;
        if is_named && let Some(name) = self.narration.of_moves(self.script, self.script.next_beat(step)) {
            self.speak(name, BETWEEN_MOVES);
        }
    }

    /// `start` and `end` are when it would be made, had nothing been waited for.
    fn make_step(&mut self, step: usize, start: Time, end: Time) {
        let gap = self.now - self.done.beats.last().map_or(Time::ZERO, |&(_, end)| end);
        let idle = self.done.idle.last().map_or(gap, |&(_, earlier)| earlier + gap);
        if gap > Time::ZERO {
            self.done.idle.push((step, idle));
        }
        self.done.beats.push((idle + start, idle + end));
        self.now = idle + end;
    }

    /// The closing hold comes after the last clip, but before any cards.
    fn finish(mut self, hold: Time) -> Schedule {
        let all = self.script.cues().len();
        self.run_trailing_cues(self.script.steps().len());
        if self.after_last_card(self.done.cues.len()..all) == self.done.cues.len() {
            self.run_cues_before(all);
        }
        self.run_cues_of_the_look(all);
        self.wait_until(self.clip_end);
        self.now = self.now + hold;
        self.run_cues_before(all);
        self.wait_until(self.clip_end);
        Schedule { length: self.now, ..self.done }
    }

    /// The start of the range, if it has no card.
    fn after_last_card(&self, cues: Range<usize>) -> usize {
        let last = cues.clone().rfind(|&index| matches!(self.script.cues()[index].change, Change::Card(..)));
        last.map_or(cues.start, |index| index + 1)
    }

    fn run_trailing_cues(&mut self, step: usize) {
        let left = &self.script.cues()[self.done.cues.len()..];
        let count = left.iter().take_while(|cue| cue.step <= step && cue.is_trailing).count();
        self.run_cues_before(self.done.cues.len() + count);
    }

    /// Up to the first that takes time.
    fn run_cues_of_the_look(&mut self, end: usize) {
        let left = &self.script.cues()[self.done.cues.len()..end];
        self.run_cues_before(self.done.cues.len() + left.iter().take_while(|cue| !cue.change.takes_time()).count());
    }

    fn run_cues_before(&mut self, end: usize) {
        for index in self.done.cues.len()..end {
            match &self.script.cues()[index].change {
                _ if self.is_replay => {}
                Change::Pause(length) => self.now = self.now + (*length).into(),
                Change::Card(text, length) => {
                    self.wait_until(self.speech_end);
                    let times = self.now..self.now + (*length).into();
                    self.now = times.end;
                    self.done.cards.push(Card { times, text: text.clone(), is_result: false });
                }
                _ => {}
            }
            if let Some(clip) = self.narration.of_cue(index) {
                self.play(clip);
            }
            self.done.cues.push(self.now);
        }
    }

    fn play(&mut self, clip: &Clip) {
        self.wait_until(self.clip_end);
        self.done.clips.push((self.now, clip.clone()));
        self.clip_end = self.now + clip.duration().into();
    }

    fn speak(&mut self, clip: &Clip, silence: f64) {
        self.play(clip);
        self.clip_end = self.clip_end + Time::from_seconds(silence);
        self.speech_end = self.clip_end;
    }

    /// Whatever is on show stays, a card too.
    fn wait_until(&mut self, time: Time) {
        let later = self.now.max(time);
        if let Some(card) = self.done.cards.last_mut().filter(|card| card.times.end == self.now) {
            card.times.end = later;
        }
        self.now = later;
    }
}
