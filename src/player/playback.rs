//! A film in the player: where it stands, and where it is going. Steps and lines are those of the scene on show.

use super::HistoryEntry;
use super::edit::Edit;
use crate::film::{Film, Moment, Segment};
use crate::play::{Script, Step};
use crate::puzzle::{State, Turn, inverse};
use crate::timeline::{Time, Timeline};

/// A glide of the camera is over by then.
const SETTLING_SECONDS: f64 = 0.9;

pub(crate) struct Playback {
    pub film: Film,
    /// The index of the film's segment that is on show. Both times are that segment's own.
    scene: usize,
    time: Time,
    /// The time that it runs to, either way.
    target: Time,
    /// It was told to play, and not merely to take a step.
    is_playing: bool,
    /// For each segment.
    ends_solved: Vec<bool>,
    warnings: Vec<String>,
}

impl Playback {
    pub(crate) fn new(film: Film) -> Self {
        Self {
            ends_solved: film.segments().iter().map(|segment| segment.script().end().is_solved()).collect(),
            scene: film.segment_at(Time::ZERO),
            warnings: film.warnings(),
            film,
            time: Time::ZERO,
            target: Time::ZERO,
            is_playing: false,
        }
    }

    /// Those of the film, in the look that it was made with.
    pub(crate) fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn segment(&self) -> &Segment {
        &self.film.segments()[self.scene]
    }

    pub(crate) fn script(&self) -> &Script {
        self.segment().script()
    }

    fn timeline(&self) -> &Timeline {
        self.segment().timeline()
    }

    /// In the whole film.
    pub(crate) fn time(&self) -> Time {
        let time = self.segment().start + self.time;
        // The end of one scene is the start of the next.
        if self.is_last_scene() { time } else { time.min(self.segment().end().just_before()) }
    }

    /// Of the whole film.
    pub(crate) fn length(&self) -> Time {
        self.film.length()
    }

    pub(crate) fn steps(&self) -> &[Step] {
        self.script().steps()
    }

    /// Whether playing the film would show anything happen.
    pub(crate) fn has_motion(&self) -> bool {
        self.film.segments().iter().any(|it| !(it.script().steps().is_empty() && it.timeline().cards().is_empty()))
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(crate) fn ends_solved(&self) -> bool {
        self.ends_solved[self.scene]
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.is_playing || self.time != self.target
    }

    fn is_last_scene(&self) -> bool {
        self.segment().end() == self.length()
    }

    /// Whether it stands just where the last of the moves that were typed ends.
    pub(super) fn is_after_moves(&self) -> bool {
        self.is_last_scene()
            && self.done() == self.script().solution_start()
            && self.timeline().card_at(self.time).is_none()
    }

    /// How many steps are complete.
    pub(crate) fn done(&self) -> usize {
        self.count(|(_, end)| end <= self.time)
    }

    /// The same, with those of the scenes before.
    pub(super) fn done_in_film(&self) -> usize {
        self.film.segments()[..self.scene].iter().map(|it| it.script().steps().len()).sum::<usize>() + self.done()
    }

    /// The step to mark: the one under way, or else the one just made.
    pub(crate) fn current(&self) -> Option<usize> {
        self.count(|(start, _)| start < self.time).checked_sub(1)
    }

    /// At rest between two moves, its captions and highlights are those of the one just made.
    pub(crate) fn moment(&self) -> Moment<'_> {
        let segment = self.segment();
        if self.is_moving() {
            return segment.moment(self.time);
        }
        let pose = segment.timeline().at(self.time);
        Moment { next_turns: segment.next_turns(&pose), pose, ..segment.moment(self.time.just_before()) }
    }

    /// Whether it is a lesson, which is followed a line at a time.
    pub(crate) fn is_lesson(&self) -> bool {
        self.script().options().ending.is_lesson()
    }

    /// The index of the line on show.
    pub(crate) fn line(&self) -> usize {
        self.timeline().line_at(self.time.just_before()).unwrap_or(0)
    }

    /// Where a lesson waits in a line: once the camera has come to rest, and before any move.
    fn rest_in(&self, index: usize) -> Time {
        let Some(line) = self.script().lines().get(index) else { return self.timeline().length() };
        let settled = self.timeline().line_starts()[index] + Time::from_seconds(SETTLING_SECONDS);
        settled.min(self.timeline().beat(line.steps.start).0.just_before())
    }

    pub(crate) fn wait_at_start(&mut self) {
        self.rest_at(if self.is_lesson() { self.rest_in(0) } else { Time::ZERO });
    }

    /// Goes on to where a glide of the camera that begins before the next step is over.
    pub(super) fn let_camera_settle(&mut self) {
        let line = self.script().lines().partition_point(|line| line.steps.end <= self.done());
        let start = self.timeline().line_starts().get(line).copied().unwrap_or(self.time);
        let glide = if line == 0 { Time::ZERO } else { Time::from_seconds(SETTLING_SECONDS) };
        self.rest_at(self.time.max(start + glide));
    }

    /// Makes the moves of this line and waits in the next, or goes back to wait in the one before.
    fn step_by_line(&mut self, forwards: bool) {
        let line = self.line();
        let is_waiting = self.time <= self.rest_in(line);
        if !forwards {
            return self.rest_at(self.rest_in(if is_waiting { line.saturating_sub(1) } else { line }));
        }
        // The learner has read it, so the time for that is skipped.
        if let Some(first) = self.script().lines().get(line).map(|line| line.steps.start) {
            let (start, end) = self.timeline().beat(first);
            self.time = self.time.max(if self.steps()[first].turn().is_none() { end } else { start });
        }
        self.target = self.rest_in(line + 1).max(self.time);
    }

    /// What leads from `state` to where it stands.
    pub(super) fn as_history(&self, state: &State) -> Vec<HistoryEntry> {
        let (script, mut entries) = (self.script(), Vec::new());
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

    /// Plays on from here, or from the start once it is at the end. An opening hold is skipped.
    pub(crate) fn play(&mut self) {
        let has_cards_left = self.timeline().cards().last().is_some_and(|card| self.time < card.times.end);
        if self.is_last_scene() && self.done() == self.steps().len() && !has_cards_left {
            self.seek(Time::ZERO);
        }
        if let (Some(&first_line), []) = (self.timeline().line_starts().first(), self.timeline().cards()) {
            self.time = self.time.max(first_line);
        }
        self.go_on();
    }

    fn go_on(&mut self) {
        (self.target, self.is_playing) = (self.timeline().length(), true);
    }

    pub(crate) fn pause(&mut self) {
        self.rest_at(self.time);
    }

    /// To a time of the whole film.
    pub(crate) fn seek(&mut self, time: Time) {
        self.scene = self.film.segment_at(time);
        self.rest_at(time - self.segment().start);
    }

    fn rest_at(&mut self, time: Time) {
        self.time = time.min(self.timeline().length());
        self.target = self.time;
        self.is_playing = false;
    }

    /// Jumps to where so many steps are complete.
    pub(crate) fn seek_steps(&mut self, steps: usize) {
        self.rest_at(self.timeline().after(steps.min(self.steps().len())));
    }

    /// The same, with those of the scenes before.
    pub(super) fn seek_steps_in_film(&mut self, mut steps: usize) {
        self.seek(Time::ZERO);
        while steps > self.steps().len() && !self.is_last_scene() {
            steps -= self.steps().len();
            self.seek(self.segment().end());
        }
        self.seek_steps(steps);
    }

    pub(super) fn seek_end_of_moves(&mut self) {
        self.seek(self.length());
        self.seek_steps(self.script().solution_start());
    }

    /// Stands as far past the same step as `earlier` did, wherever an edit has moved that step to,
    /// and plays if that was playing.
    pub(crate) fn take_place_of(&mut self, earlier: &Self) {
        let edit = Edit::between(&earlier.film.script().options().source(), &self.film.script().options().source());
        let starts_by = |byte: usize| self.film.segments().partition_point(|it| it.script().offset() <= byte);
        let anchor =
            earlier.script().place_of(earlier.done().saturating_sub(1)).and_then(|bytes| edit.moved(bytes.start));
        let scene = anchor.or(edit.moved(earlier.script().offset())).map_or(earlier.scene, |byte| starts_by(byte) - 1);
        self.seek(self.film.segments().get(scene).map_or(self.length(), |segment| segment.start));
        let done = earlier.done();
        let same = done.checked_sub(1).and_then(|last| edit.same_step(earlier.script(), last, self.script()));
        let steps = same.map_or(done, |step| step + 1);
        self.seek_steps(steps);
        if steps <= self.steps().len() {
            self.rest_at(self.time + (earlier.time - earlier.timeline().after(done)));
        }
        if earlier.is_playing {
            self.go_on();
        }
    }

    /// Runs through one beat more. A step that is still under way is completed at once.
    pub(crate) fn step(&mut self, forwards: bool) -> Vec<Turn> {
        let hurried = if self.is_playing { Vec::new() } else { self.run_to(self.target) };
        self.pause();
        let next = (self.done() < self.steps().len()).then(|| self.done());
        match if forwards { next } else { self.current() } {
            None if forwards && !self.is_last_scene() => self.seek(self.segment().end()),
            None if !forwards && self.segment().start > Time::ZERO => self.seek(self.segment().start.just_before()),
            _ if self.is_lesson() && self.done() >= self.script().solution_start() => self.step_by_line(forwards),
            Some(step) => {
                let (start, end) = self.timeline().beat(step);
                self.time = self.time.clamp(start, end);
                self.target = if forwards { end } else { start };
            }
            None => {}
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
            self.is_playing = false;
            if !self.is_last_scene() || (looping && self.has_motion()) {
                self.seek(if self.is_last_scene() { Time::ZERO } else { self.segment().end() });
                self.go_on();
            }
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
        self.timeline().beats().partition_point(|&beat| holds(beat))
    }
}
