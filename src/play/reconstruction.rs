//! The steps of a real solve: with their times, as they were turned, and in lines by stage.

use std::time::Duration;

use super::steps::StepList;
use super::{CaptionLine, Motion, Step};
use crate::Result;
use crate::analysis::{Analysis, SolvingMethod, as_turned};
use crate::notation::{Family, Layers, Move};
use crate::puzzle::{State, Turn, Turning};

impl StepList {
    /// `times` has one for each turn. Each is made at its own, whatever brackets it stands in.
    pub(super) fn take_times(&mut self, times: &[Duration]) {
        let (mut times, mut latest) = (times.iter(), Duration::ZERO);
        self.triggers.clear();
        for step in &mut self.steps {
            latest = step.turn().and_then(|_| times.next().copied()).unwrap_or(latest);
            self.times.push(latest);
            step.with_previous = false;
            // csTimer writes `M` as `2-2Lw`.
            if let Motion::Turn(turn, written) = &mut step.motion
                && matches!(written.family, Family::Cube(_, Layers::Block(from, to)) if from == to)
            {
                *written = turn.written();
            }
        }
    }

    /// How many steps hold the cube up before the solve begins.
    pub(super) fn inspection(&self) -> usize {
        let is_before_start = |index: usize| self.times.get(index).is_none_or(Duration::is_zero);
        let leading = self.steps.iter().enumerate();
        let leading =
            leading.take_while(|&(index, step)| step.turn().is_none_or(Turn::is_whole) && is_before_start(index));
        leading.filter(|(_, step)| step.turn().is_some()).last().map_or(0, |(index, _)| index + 1)
    }

    /// Analyses the moves, and writes timed ones as they were turned. With `captions_stages`, each stage
    /// becomes a line in place of those of the source; the analysis then has a stage for each line.
    pub(super) fn reconstruct(
        &mut self,
        start: &State,
        method: SolvingMethod,
        captions_stages: bool,
    ) -> Result<Analysis> {
        let turns: Vec<Turn> = self.steps.iter().filter_map(Step::turn).collect();
        let turn_steps: Vec<usize> = (0..self.steps.len()).filter(|&step| self.steps[step].turn().is_some()).collect();
        let inspection = turn_steps.partition_point(|&step| step < self.inspection());
        let mut analysis = Analysis::new(start, &turns, inspection, method)?;
        // For each step, how many of the given turns are done once it is.
        let mut done: Vec<usize> =
            (0..self.steps.len()).map(|step| turn_steps.partition_point(|&it| it <= step)).collect();
        if !self.times.is_empty() {
            let times: Vec<Duration> = turn_steps.iter().map(|&step| self.times[step]).collect();
            let made = as_turned(&turns, &times, inspection, &mut analysis);
            done = made.iter().map(|&(_, done)| done).collect();
            self.replace_steps(&made, &turn_steps);
        }
        if done.first() == Some(&0) && self.steps[0].turn().is_some() {
            analysis.add_inspection();
        }
        if captions_stages && !turns.is_empty() {
            if start.is_solved() {
                self.warnings.push("this solve starts from a solved puzzle; give its scramble as the setup".into());
            }
            // The solver's own comments say more than "other" would.
            if analysis.method.is_none() && self.lines.iter().filter(|line| !line.comment.is_empty()).count() > 1 {
                analysis.divide(self.lines.iter().map(|line| (&*line.comment, done[line.steps.end - 1])));
            }
            self.caption_stages(&mut analysis, &done);
        }
        Ok(analysis)
    }

    /// `turn_steps` has the step of each given turn. Pauses go, since they take no time here.
    fn replace_steps(&mut self, made: &[(Turn, usize)], turn_steps: &[usize]) {
        let old_step = |done: usize| done.checked_sub(1).map(|last| turn_steps[last]);
        let step = |&(turn, done): &(Turn, usize)| match old_step(done).map(|old| self.steps[old]) {
            Some(old) if old.turn() == Some(turn) => old,
            old => Step::new(Motion::Turn(turn, with_small_letter(turn)), old.and_then(|old| old.span)),
        };
        let steps = made.iter().map(step).collect();
        self.times =
            made.iter().map(|&(_, done)| old_step(done).map_or(Duration::ZERO, |old| self.times[old])).collect();
        self.steps = steps;
        let new_step = |old: usize| if old == 0 { 0 } else { made.partition_point(|it| old_step(it.1) < Some(old)) };
        self.cues.iter_mut().for_each(|cue| cue.step = new_step(cue.step));
        for CaptionLine { steps, .. } in &mut self.lines {
            *steps = new_step(steps.start)..new_step(steps.end);
        }
        self.lines.retain(|line| !line.steps.is_empty());
    }

    fn caption_stages(&mut self, analysis: &mut Analysis, done: &[usize]) {
        self.lines.clear();
        analysis.stages.retain(|stage| {
            let start = self.lines.last().map_or(0, |line| line.steps.end);
            let end = done.partition_point(|&done| done <= stage.end);
            if end > start {
                self.push_line(end - start, stage.caption.as_str().into(), Vec::new());
            }
            end > start
        });
        let lines = &self.lines;
        let line_of = |step: usize| lines.partition_point(|line| line.steps.end <= step);
        self.triggers.retain(|trigger| line_of(trigger.steps.start) == line_of(trigger.steps.end - 1));
        lines.iter().for_each(|line| self.steps[line.steps.start].with_previous = false);
    }

    /// Timers record a half turn as two quarters.
    pub(super) fn join_quarters(&mut self) {
        for line in &self.lines {
            for step in line.steps.start + 1..line.steps.end.min(self.times.len()) {
                let (before, own) = (self.steps[step - 1], self.steps[step].turn());
                let is_quarter = own.is_some_and(|turn| turn.on_cube().is_some() && turn.amount().abs() == 1);
                self.steps[step].is_second_quarter = is_quarter && before.turn() == own && !before.is_second_quarter;
            }
        }
    }
}

/// Reconstructions of the 3x3 write `r` for `Rw`.
fn with_small_letter(turn: Turn) -> Move {
    let written = turn.written();
    match written.family {
        Family::Cube(face, Layers::Block(1, 2)) => Move::on_cube(face, Layers::Lowercase(2), written.amount),
        _ => written,
    }
}
