//! Moves resolved for one puzzle, in the lines that captions show.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::comments::{LineNumbers, Remark, read_remarks};
use super::{Change, Cue};
use crate::Result;
use crate::notation::{Alg, Move, Notation, Pause, Span, StepKind, Trigger, WrittenStep};
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{Puzzle, State, StickerId, Turn};
use crate::solve::{Part, Solution};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    /// A turn, with the move as the user spelt it.
    Turn(Turn, Move),
    Pause(Pause),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    pub motion: Motion,
    /// Where it stands in the source of the moves; none for a step of the solution.
    pub span: Option<Span>,
    /// It turns in the same beat as the step before.
    pub with_previous: bool,
    /// It repeats the quarter turn before it, and captions write both as one half turn.
    pub is_second_quarter: bool,
}

impl Step {
    pub(super) fn new(motion: Motion, span: Option<Span>) -> Self {
        Self { motion, span, with_previous: false, is_second_quarter: false }
    }

    pub(crate) fn turn(&self) -> Option<Turn> {
        match self.motion {
            Motion::Turn(turn, _) => Some(turn),
            Motion::Pause(_) => None,
        }
    }
}

/// Steps that are captioned together: a line of the source, or of a solution's explanation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CaptionLine {
    pub steps: Range<usize>,
    pub comment: Arc<str>,
    /// The homes of the stickers to watch meanwhile.
    pub watched: Vec<StickerId>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct StepList {
    pub steps: Vec<Step>,
    /// In order; together they hold every step.
    pub lines: Vec<CaptionLine>,
    pub cues: Vec<Cue>,
    /// In order, and each within a line.
    pub triggers: Vec<Trigger>,
    /// The first step and the name of each stage of a solution that has several.
    pub stages: Vec<(usize, String)>,
    /// When each step of the moves is complete, if they were timed. A pause has the time of the step before.
    pub times: Vec<Duration>,
    pub warnings: Vec<String>,
}

impl StepList {
    pub(super) fn of_alg(alg: &Alg, puzzle: Puzzle, lowercase: Lowercase) -> Result<Self> {
        let (mut written, mut triggers, numbers) = (alg.expand(), alg.triggers(), LineNumbers::of(alg));
        let line_of = |step: &WrittenStep| numbers.line_of(step.span);
        triggers.retain(|it| line_of(&written[it.steps.start]) == line_of(&written[it.steps.end - 1]));
        let (mut remarks, warnings) = read_remarks(alg, &written, &numbers, puzzle)?;
        add_spoken_lines(&mut written, &mut triggers, &mut remarks, &numbers);
        let mut list =
            Self { steps: resolve(alg, &written, puzzle, lowercase)?, triggers, warnings, ..Self::default() };

        let mut lines_with_steps: Vec<usize> = written.iter().map(line_of).collect();
        let runs: Vec<(usize, usize)> = lines_with_steps.chunk_by(usize::eq).map(|run| (run[0], run.len())).collect();
        lines_with_steps.sort_unstable();
        let worded: Vec<&Remark> = remarks.iter().filter(|remark| !remark.words.is_empty()).collect();
        for (line, length) in runs {
            // A comment on a line of its own is the heading of the next line of moves.
            let above = lines_with_steps[..lines_with_steps.partition_point(|&other| other < line)].last().copied();
            let nearest = worded[..worded.partition_point(|remark| remark.line <= line)].last();
            let comment = nearest.filter(|remark| Some(remark.line) > above).map(|remark| remark.words.clone());
            list.push_line(length, comment.unwrap_or_default(), Vec::new());
        }
        list.take_cues(remarks.into_iter().flat_map(|remark| remark.cues).collect());
        if !alg.times().is_empty() {
            list.take_times(alg.times());
        }
        Ok(list)
    }

    /// A clip begins with its line, wherever on it the cue stands. A card stands between two lines.
    fn take_cues(&mut self, mut cues: Vec<Cue>) {
        for cue in cues.iter_mut().filter(|cue| cue.is_trailing) {
            if matches!(cue.change, Change::Audio(..)) {
                cue.step = self.lines[self.lines.partition_point(|line| line.steps.end < cue.step)].steps.start;
            }
            cue.is_trailing = !matches!(cue.change, Change::Audio(..) | Change::Card(..));
        }
        cues.sort_by_key(|cue| (cue.step, !cue.is_trailing));
        self.cues = cues;
    }

    /// Appends a lesson, which is read just as its file would be.
    pub(super) fn push_lesson(&mut self, solution: &Solution, has_words: bool, puzzle: Puzzle) -> Result<()> {
        let lesson = Self::of_alg(&puzzle.parse_alg(&solution.lesson(has_words))?, puzzle, Lowercase::Wide)?;
        let first = self.steps.len();
        let mut turns = (first..).zip(&lesson.steps).filter(|(_, step)| step.turn().is_some());
        for stage in &solution.stages {
            let own: Vec<_> =
                turns.by_ref().take(stage.instructions.iter().flat_map(|it| it.turns()).count()).collect();
            self.stages.extend(own.first().map(|&(step, _)| (step, capitalised(stage.name))));
        }
        let later = |steps: Range<usize>| steps.start + first..steps.end + first;
        self.steps.extend(lesson.steps.into_iter().map(|step| Step { span: None, ..step }));
        self.lines.extend(lesson.lines.into_iter().map(|line| CaptionLine { steps: later(line.steps), ..line }));
        self.cues.extend(lesson.cues.into_iter().map(|cue| Cue { step: cue.step + first, ..cue }));
        self.triggers.extend(lesson.triggers.into_iter().map(|it| Trigger { steps: later(it.steps), ..it }));
        Ok(())
    }

    /// Forgets the steps. What their cues changed stays changed.
    pub(super) fn drop_steps(&mut self) {
        self.steps.clear();
        self.lines.clear();
        self.triggers.clear();
        self.times.clear();
        self.cues.retain(|cue| cue.step == 0 || !cue.change.takes_time());
        self.cues.iter_mut().for_each(|cue| (cue.step, cue.is_trailing) = (0, false));
    }

    /// Appends a solution of `state`.
    pub(super) fn push_solution(&mut self, solution: &Solution, mut state: State) {
        for stage in &solution.stages {
            if solution.stages.len() > 1 {
                self.stages.push((self.steps.len(), capitalised(stage.name)));
            }
            for instruction in &stage.instructions {
                let comment = match (solution.stages.len(), instruction.comment.as_str()) {
                    (1, "") => "Solution".to_owned(),
                    (_, "") => capitalised(stage.name),
                    (_, comment) => format!("{}: {comment}", capitalised(stage.name)),
                };
                let watched: Vec<_> = instruction.highlights.iter().map(|&place| state.home(place)).collect();
                for Part { role, turns } in &instruction.parts {
                    let role = role.map(|role| format!(" · {role}")).unwrap_or_default();
                    self.push_turns(turns, &format!("{comment}{role}"), watched.clone());
                    state.turn_all(turns);
                }
            }
        }
    }

    pub(super) fn push_turns(&mut self, turns: &[Turn], comment: &str, watched: Vec<StickerId>) {
        let step = |&turn: &Turn| Step::new(Motion::Turn(turn.spelt_in(Notation::Wca), turn.written()), None);
        self.steps.extend(turns.iter().map(step));
        if !turns.is_empty() {
            self.push_line(turns.len(), comment.into(), watched);
        }
    }

    pub(super) fn push_line(&mut self, length: usize, comment: Arc<str>, watched: Vec<StickerId>) {
        let first = self.lines.last().map_or(0, |line| line.steps.end);
        self.lines.push(CaptionLine { steps: first..first + length, comment, watched });
    }
}

/// Words with a pause or a clip are a caption even where no moves follow them. Each such line gets
/// a step that takes no time.
fn add_spoken_lines(
    written: &mut Vec<WrittenStep>,
    triggers: &mut [Trigger],
    remarks: &mut [Remark],
    numbers: &LineNumbers,
) {
    let mut added: Vec<(usize, Span)> = Vec::new();
    for index in 0..remarks.len() {
        let remark = &remarks[index];
        let is_timed = remark.has(|change| matches!(change, Change::Pause(_) | Change::Audio(..)));
        let is_spoken_line = is_timed && !remark.words.is_empty() && {
            let is_on_line = |step: &WrittenStep| numbers.line_of(step.span) == remark.line;
            let next_line = written.get(remark.step).map(|next| numbers.line_of(next.span));
            let next_words = remarks[index + 1..].iter().find(|later| !later.words.is_empty());
            let is_heading = next_line.is_some_and(|line| next_words.is_none_or(|later| later.line > line));
            !is_heading && !written[..remark.step].last().is_some_and(is_on_line)
        };
        if is_spoken_line {
            added.push((remark.step, remark.span));
        }
        for cue in &mut remarks[index].cues {
            cue.step += added.len();
            cue.is_trailing |= is_spoken_line;
        }
    }
    if added.is_empty() {
        return;
    }
    for Trigger { steps, .. } in triggers {
        let before = added.partition_point(|&(step, _)| step <= steps.start);
        *steps = steps.start + before..steps.end + before;
    }
    let (mut earlier, mut taken) = (std::mem::take(written).into_iter(), 0);
    for (step, span) in added {
        written.extend(earlier.by_ref().take(step - taken));
        written.push(WrittenStep { kind: StepKind::Pause(Pause::Timed(Duration::ZERO)), span, with_previous: false });
        taken = step;
    }
    written.extend(earlier);
}

fn resolve(alg: &Alg, written: &[WrittenStep], puzzle: Puzzle, lowercase: Lowercase) -> Result<Vec<Step>> {
    let mut steps: Vec<Step> = Vec::with_capacity(written.len());
    for beat in written.chunk_by(|_, next| next.with_previous) {
        let first = steps.len();
        for step in beat {
            let motion = match step.kind {
                StepKind::Pause(pause) => Motion::Pause(pause),
                StepKind::Move(written) => {
                    let turn = Turn::of_move(written, puzzle, alg.dialect().notation(), lowercase);
                    Motion::Turn(turn.map_err(|cause| alg.error_at(step.span, cause))?, written)
                }
            };
            steps.push(Step::new(motion, Some(step.span)));
        }
        if beat.len() > 1 && can_turn_together(&steps[first..]) {
            steps[first + 1..].iter_mut().for_each(|step| step.with_previous = true);
        }
    }
    Ok(steps)
}

/// Whether they share an axis and no layer.
fn can_turn_together(steps: &[Step]) -> bool {
    let mut earlier: Vec<Turn> = Vec::new();
    for turn in steps.iter().filter_map(Step::turn) {
        if !earlier.iter().all(|&other| turn.is_beside(other)) {
            return false;
        }
        earlier.push(turn);
    }
    true
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
