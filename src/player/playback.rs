//! A film in the player: where it stands, and where it is going.

use super::HistoryEntry;
use crate::film::{Film, Moment};
use crate::play::Step;
use crate::puzzle::{State, Turn, inverse};
use crate::timeline::Time;

/// A glide of the camera is over by then.
const SETTLING_SECONDS: f64 = 0.9;

pub(crate) struct Playback {
    pub film: Film,
    time: Time,
    /// The time that it runs to, either way.
    target: Time,
    /// It was told to play, and not merely to take a step.
    is_playing: bool,
    ends_solved: bool,
}

impl Playback {
    pub(crate) fn new(film: Film) -> Self {
        Self {
            ends_solved: film.script().end().is_solved(),
            film,
            time: Time::ZERO,
            target: Time::ZERO,
            is_playing: false,
        }
    }

    pub(crate) fn time(&self) -> Time {
        self.time
    }

    pub(crate) fn length(&self) -> Time {
        self.film.length()
    }

    pub(crate) fn steps(&self) -> &[Step] {
        self.film.script().steps()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(crate) fn ends_solved(&self) -> bool {
        self.ends_solved
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.is_playing || self.time != self.target
    }

    /// How many steps are complete.
    pub(crate) fn done(&self) -> usize {
        self.count(|(_, end)| end <= self.time)
    }

    /// The step to mark: the one under way, or else the one just made.
    pub(crate) fn current(&self) -> Option<usize> {
        self.count(|(start, _)| start < self.time).checked_sub(1)
    }

    /// At rest between two moves, its captions and highlights are those of the one just made.
    pub(crate) fn moment(&self) -> Moment<'_> {
        if self.is_moving() {
            return self.film.moment(self.time);
        }
        let pose = self.film.timeline().at(self.time);
        Moment { next_turns: self.film.next_turns(&pose), pose, ..self.film.moment(self.time.just_before()) }
    }

    /// Whether it is a lesson, which is followed a line at a time.
    pub(crate) fn is_lesson(&self) -> bool {
        self.film.script().options().ending.is_lesson()
    }

    /// The index of the line on show.
    pub(crate) fn line(&self) -> usize {
        let lines = self.film.script().lines();
        let line = lines.partition_point(|line| self.film.timeline().beat(line.steps.start).0 < self.time);
        line.saturating_sub(1)
    }

    /// Where a lesson waits in a line: once the camera has come to rest, and before any move.
    fn rest_in(&self, line: usize) -> Time {
        let Some(line) = self.film.script().lines().get(line) else { return self.length() };
        let (start, end) = self.film.timeline().beat(line.steps.start);
        (start + Time::from_seconds(SETTLING_SECONDS)).min(end.just_before())
    }

    pub(crate) fn wait_at_start(&mut self) {
        self.seek(if self.is_lesson() { self.rest_in(0) } else { Time::ZERO });
    }

    /// Makes the moves of this line and waits in the next, or goes back to wait in the one before.
    fn step_by_line(&mut self, forwards: bool) {
        let line = self.line();
        let is_waiting = self.time <= self.rest_in(line);
        if !forwards {
            return self.seek(self.rest_in(if is_waiting { line.saturating_sub(1) } else { line }));
        }
        // The learner has read it, so the time for that is skipped.
        let first = self.film.script().lines().get(line).map(|line| line.steps.start);
        if let Some(pause) = first.filter(|&step| self.steps()[step].turn().is_none()) {
            self.time = self.time.max(self.film.timeline().beat(pause).1);
        }
        self.target = self.rest_in(line + 1);
    }

    /// What leads from `state` to where it stands.
    pub(super) fn as_history(&self, state: &State) -> Vec<HistoryEntry> {
        let (script, mut entries) = (self.film.script(), Vec::new());
        if script.start() != state {
            if script.options().start != *state {
                entries.push(HistoryEntry::starting_at(&script.options().start));
            }
            if !script.lead_in().is_empty() {
                entries.push(HistoryEntry::Scramble(script.lead_in().to_vec()));
            }
        }
        let played: Vec<Turn> = script.steps()[..self.done()].iter().filter_map(Step::turn).collect();
        if !played.is_empty() {
            entries.push(HistoryEntry::Played(played));
        }
        entries
    }

    /// Plays on from here, or from the start once it is at the end. The opening hold is skipped.
    pub(crate) fn play(&mut self) {
        let done = self.done();
        if done == self.steps().len() {
            self.time = Time::ZERO;
        }
        if let Some(&(start, _)) = self.film.timeline().beats().first() {
            self.time = self.time.max(start);
        }
        self.target = self.length();
        self.is_playing = true;
    }

    pub(crate) fn pause(&mut self) {
        self.seek(self.time);
    }

    pub(crate) fn seek(&mut self, time: Time) {
        self.time = time.min(self.length());
        self.target = self.time;
        self.is_playing = false;
    }

    /// Jumps to where so many steps are complete.
    pub(crate) fn seek_steps(&mut self, steps: usize) {
        self.seek(self.film.timeline().after(steps.min(self.steps().len())));
    }

    /// Stands as far past the same step as `earlier` did, and plays if that was playing.
    pub(crate) fn take_place_of(&mut self, earlier: &Self) {
        self.seek_steps(earlier.done());
        if self.done() == earlier.done() {
            self.seek(self.time + (earlier.time - earlier.film.timeline().after(earlier.done())));
        }
        if earlier.is_playing {
            self.target = self.length();
            self.is_playing = true;
        }
    }

    /// Runs through one beat more. A step that is still under way is completed at once.
    pub(crate) fn step(&mut self, forwards: bool) -> Vec<Turn> {
        let hurried = if self.is_playing { Vec::new() } else { self.run_to(self.target) };
        self.pause();
        if self.is_lesson() && self.done() >= self.film.script().solution_start() {
            self.step_by_line(forwards);
            return hurried;
        }
        let next = (self.done() < self.steps().len()).then(|| self.done());
        let step = if forwards { next } else { self.current() };
        if let Some((start, end)) = step.map(|step| self.film.timeline().beat(step)) {
            self.time = self.time.clamp(start, end);
            self.target = if forwards { end } else { start };
        }
        hurried
    }

    /// Lets time pass, and returns the turns that this made or took back.
    pub(crate) fn advance(&mut self, passed: Time, looping: bool) -> Vec<Turn> {
        let time = if self.time <= self.target {
            (self.time + passed).min(self.target)
        } else {
            (self.time - passed).max(self.target)
        };
        let turns = self.run_to(time);
        if self.is_playing && time == self.target {
            self.is_playing = looping && !self.steps().is_empty();
            self.time = if self.is_playing { Time::ZERO } else { time };
        }
        turns
    }

    fn run_to(&mut self, time: Time) -> Vec<Turn> {
        let before = self.done();
        self.time = time;
        let after = self.done();
        let turns: Vec<_> = self.steps()[before.min(after)..before.max(after)].iter().filter_map(Step::turn).collect();
        if after < before { inverse(&turns) } else { turns }
    }

    /// How many steps have a start and end that `holds` for. They must be the first ones.
    fn count(&self, holds: impl Fn((Time, Time)) -> bool) -> usize {
        self.film.timeline().beats().partition_point(|&beat| holds(beat))
    }
}
