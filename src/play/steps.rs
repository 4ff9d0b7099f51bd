//! Moves resolved for one puzzle, in the lines that captions show.

use std::ops::Range;
use std::sync::Arc;

use super::cue::{self, Cue};
use crate::Result;
use crate::notation::{Alg, Move, Pause, Span, StepKind, Trigger, WrittenStep, set_lines};
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{Puzzle, State, StickerId, Turn, Turning};
use crate::solve::{Part, Solution};

/// More warnings than this help nobody.
const MOST_WARNINGS: usize = 10;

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
}

impl Step {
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
    pub warnings: Vec<String>,
}

impl StepList {
    pub(super) fn of_alg(alg: &Alg, puzzle: Puzzle, lowercase: Lowercase) -> Result<Self> {
        let written = alg.expand();
        let mut list = Self { steps: resolve(alg, &written, puzzle, lowercase)?, ..Self::default() };
        let breaks: Vec<usize> = alg.source().match_indices(crate::text::is_line_break).map(|(at, _)| at).collect();
        let line_of = |span: Span| breaks.partition_point(|&at| at < span.range().start);

        // The words of each source line that has any, in order.
        let mut comments: Vec<(usize, String)> = Vec::new();
        let mut step = 0;
        let settings: Vec<usize> = set_lines(alg.source()).iter().map(|line| line.at).collect();
        let is_setting = |span: Span| {
            settings
                .get(settings.partition_point(|&at| at < span.range().start))
                .is_some_and(|at| span.range().contains(at))
        };
        for &span in alg.comments().iter().filter(|&&span| !is_setting(span)) {
            step += written[step..].iter().take_while(|next| next.span.range().start < span.range().start).count();
            let comment = cue::read_comment(alg, span, step, puzzle)?;
            let room = MOST_WARNINGS - list.warnings.len();
            list.warnings.extend(comment.misspelt.iter().take(room).map(|&span| cue::misspelt_warning(alg, span)));
            list.cues.extend(comment.cues);
            match comments.last_mut() {
                _ if comment.words.is_empty() || is_time_of_move(alg, span) => {}
                Some((line, words)) if *line == line_of(span) => words.extend([" ", &comment.words]),
                _ => comments.push((line_of(span), comment.words)),
            }
        }
        let comments: Vec<(usize, Arc<str>)> = comments.into_iter().map(|(line, words)| (line, words.into())).collect();

        let mut lines_with_steps: Vec<usize> = written.iter().map(|step| line_of(step.span)).collect();
        let runs: Vec<(usize, usize)> = lines_with_steps.chunk_by(usize::eq).map(|run| (run[0], run.len())).collect();
        lines_with_steps.sort_unstable();
        for (line, length) in runs {
            // A comment on a line of its own is the heading of the next line of moves.
            let above = lines_with_steps[..lines_with_steps.partition_point(|&other| other < line)].last().copied();
            let nearest = comments[..comments.partition_point(|&(own, _)| own <= line)].last();
            let comment = nearest.filter(|&&(own, _)| Some(own) > above).map(|(_, words)| words.clone());
            list.push_line(length, comment.unwrap_or_default(), Vec::new());
        }
        let is_on_one_line =
            |it: &Trigger| line_of(written[it.steps.start].span) == line_of(written[it.steps.end - 1].span);
        list.triggers = alg.triggers().into_iter().filter(is_on_one_line).collect();
        Ok(list)
    }

    /// Appends a lesson, which is read just as its file would be.
    pub(super) fn push_lesson(&mut self, text: &str, puzzle: Puzzle) -> Result<()> {
        let lesson = Self::of_alg(&puzzle.parse_alg(text)?, puzzle, Lowercase::Wide)?;
        let first = self.steps.len();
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
        self.cues.iter_mut().for_each(|cue| cue.step = 0);
    }

    /// Appends a solution of `state`.
    pub(super) fn push_solution(&mut self, solution: &Solution, mut state: State) {
        for stage in &solution.stages {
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
        let step = |&turn: &Turn| Step { motion: Motion::Turn(turn, turn.written()), span: None, with_previous: false };
        self.steps.extend(turns.iter().map(step));
        if !turns.is_empty() {
            self.push_line(turns.len(), comment.into(), watched);
        }
    }

    fn push_line(&mut self, length: usize, comment: Arc<str>, watched: Vec<StickerId>) {
        let first = self.lines.last().map_or(0, |line| line.steps.end);
        self.lines.push(CaptionLine { steps: first..first + length, comment, watched });
    }
}

/// csTimer writes `/*304*/` after each move.
fn is_time_of_move(alg: &Alg, comment: Span) -> bool {
    let (source, bytes) = (alg.source(), comment.range());
    source[..bytes.start].ends_with("/*") && source[bytes].bytes().all(|byte| byte.is_ascii_digit())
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
            steps.push(Step { motion, span: Some(step.span), with_previous: false });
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
        let is_apart = |other: &Turn| {
            other.axis_id() == turn.axis_id()
                && (other.layers().end() < turn.layers().start() || turn.layers().end() < other.layers().start())
        };
        if !earlier.iter().all(is_apart) {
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
