//! Everything that happens to a puzzle, and nothing of how it looks.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use super::steps::StepList;
use super::{CaptionLine, Cue, Ending, Motion, Step};
use crate::analysis::{Analysis, SolvingMethod};
use crate::error::invalid;
use crate::notation::{Alg, Move, Notation, Trigger};
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{Puzzle, State, Turn, Turning, blocked, inverse, respelt, reversal};
use crate::solve::{Method, SolveOptions};
use crate::{Result, limits};

/// What a script is made from. [`PlayOptions`](crate::PlayOptions) describes the fields.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScriptOptions {
    /// The state before the setup.
    pub start: State,
    pub setup: Alg,
    pub moves: Alg,
    /// The text of the scenes that follow the moves in their file.
    pub later_scenes: String,
    /// Where that file is, and so where its paths start.
    pub folder: PathBuf,
    pub case: bool,
    pub ending: Ending,
    pub solver: SolveOptions,
    pub stage: Option<String>,
    pub lowercase: Lowercase,
    pub seed: Option<u64>,
    /// No captions are shown, so a lesson leaves no time to read them.
    pub is_wordless: bool,
    /// Caption the moves by the stages of this method.
    pub analysis: Option<SolvingMethod>,
    /// Timed moves are shown to somebody, so a smart cube's are written as they were turned. That may
    /// leave the puzzle held another way.
    pub is_shown_as_turned: bool,
    /// What was odd about where they came from, such as a link.
    pub warnings: Vec<String>,
}

impl ScriptOptions {
    /// The whole text that the moves came from.
    pub(crate) fn source(&self) -> String {
        [self.moves.source(), &self.later_scenes].concat()
    }
}

/// A start, then moves, then a solution.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    options: ScriptOptions,
    start: State,
    /// The turns that lead to the start from the one in the options.
    lead_in: Vec<Turn>,
    list: StepList,
    inspection: usize,
    solution_start: usize,
    leading_rotations: Vec<Turn>,
    /// Its stages are the first lines.
    analysis: Option<Analysis>,
}

impl Script {
    /// Resolves the moves for the puzzle, and runs the solver if the ending asks for one.
    pub(crate) fn new(mut options: ScriptOptions) -> Result<Self> {
        if options.case && options.ending != Ending::None {
            return Err(invalid!("a case ends solved already, so no solution can follow it"));
        }
        let puzzle = options.start.puzzle();
        options.setup = options.setup.suited_to(puzzle.usual_dialect())?;
        options.moves = options.moves.suited_to(puzzle.usual_dialect())?;
        let mut lead_in = options.start.turns_of(&options.setup, options.lowercase)?;
        let mut list = StepList::of_alg(&options.moves, puzzle, options.lowercase)?;
        let is_slice = options.lowercase == Lowercase::Slice;
        let about_setup = options.setup.doubts(is_slice).into_iter().map(|doubt| format!("the setup, {doubt}"));
        let earlier = std::mem::take(&mut options.warnings).into_iter().chain(about_setup);
        list.warnings.splice(..0, earlier.chain(options.moves.doubts(is_slice)));
        let turns = turns_of(&list.steps);
        check_slices(&options, &lead_in, &turns)?;
        if options.case {
            // Ending turned by the moves' rotations is what leaves the start the usual way up.
            lead_in.extend(puzzle.case_rotations(&turns));
            lead_in.extend(inverse(&turns));
        }
        let start = options.start.clone().after(&lead_in);
        let is_retold = options.is_shown_as_turned && !list.times.is_empty() && turns.len() <= limits::SOLVE_MOVES;
        let analysis = match options.analysis {
            Some(method) => Some(list.reconstruct(&start, method, true)?),
            None if is_retold => list.reconstruct(&start, SolvingMethod::Auto, false).map(|_| None)?,
            None => None,
        };
        list.join_quarters();
        let turns = turns_of(&list.steps);
        let leading_rotations = turns.iter().copied().take_while(|turn| turn.is_whole() && !options.case).collect();
        let (solution_start, inspection) = (list.steps.len(), list.inspection());
        let mut script =
            Self { options, start, lead_in, list, inspection, solution_start, leading_rotations, analysis };
        match (script.options.ending, &script.options.stage) {
            (Ending::Solve(method), _) => script.push_solution(method)?,
            (_, Some(stage)) => return Err(invalid!("only a solver's solution has a stage such as {stage:?}")),
            (Ending::Reverse, None) => {
                let back = respelt(&reversal(&[&script.lead_in[..], &turns].concat()), script.notation());
                script.list.push_turns(&back, "Reversed", Vec::new());
            }
            (Ending::None, None) => {}
        }
        Ok(script)
    }

    fn notation(&self) -> Notation {
        self.options.moves.dialect().notation()
    }

    fn push_solution(&mut self, method: Method) -> Result<()> {
        let mut state = self.end();
        let mut solution =
            state.solve(&SolveOptions { method, ..self.options.solver.clone() })?.respelt(self.notation());
        if let Some(stage) = &self.options.stage {
            let earlier;
            (earlier, solution) = solution.only_stage(stage)?;
            state.turn_all(&earlier);
            self.lead_in.extend(turns_of(&self.list.steps).into_iter().chain(earlier));
            self.start = state.clone();
            (self.inspection, self.solution_start, self.analysis) = (0, 0, None);
            self.list.drop_steps();
        }
        if solution.is_lesson() {
            return self.list.push_lesson(&solution, !self.options.is_wordless, state.puzzle());
        }
        self.list.push_solution(&solution, state);
        Ok(())
    }

    pub(crate) fn options(&self) -> &ScriptOptions {
        &self.options
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.start.puzzle()
    }

    /// The state in the first frame.
    pub(crate) fn start(&self) -> &State {
        &self.start
    }

    /// The turns that lead to the first frame from the start in the options.
    pub(crate) fn lead_in(&self) -> &[Turn] {
        &self.lead_in
    }

    /// The state in the last frame.
    pub(crate) fn end(&self) -> State {
        let mut state = self.start.clone();
        for turn in self.steps().iter().filter_map(Step::turn) {
            state.turn(turn);
        }
        state
    }

    /// The state that a single picture stands for: the end, but the start of a case.
    pub(crate) fn subject(&self) -> State {
        if self.options.case { self.start.clone() } else { self.end() }
    }

    /// What is odd about the moves without being wrong, such as a misspelt cue.
    pub(crate) fn warnings(&self) -> &[String] {
        &self.list.warnings
    }

    /// The moves, then the solution.
    pub(crate) fn steps(&self) -> &[Step] {
        &self.list.steps
    }

    /// The index of the solution's first step.
    pub(crate) fn solution_start(&self) -> usize {
        self.solution_start
    }

    /// How many of the first steps only hold the puzzle up, before a solve's clock starts.
    pub(crate) fn inspection(&self) -> usize {
        self.inspection
    }

    /// When each step of the moves is complete; nothing if they were not timed.
    pub(crate) fn times(&self) -> &[Duration] {
        &self.list.times
    }

    /// Its stages are the first of the lines.
    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// The turns of the moves and of the solution.
    pub(crate) fn turns(&self) -> [Vec<Turn>; 2] {
        let (moves, solution) = self.steps().split_at(self.solution_start);
        [turns_of(moves), turns_of(solution)]
    }

    pub(crate) fn lines(&self) -> &[CaptionLine] {
        &self.list.lines
    }

    /// The line that holds `step`, if there is such a step.
    pub(crate) fn line_of(&self, step: usize) -> Option<&CaptionLine> {
        self.lines().get(self.lines().partition_point(|line| line.steps.end <= step))
    }

    /// How many bytes of its file stand before its own text.
    pub(crate) fn offset(&self) -> usize {
        self.options.moves.offset.bytes
    }

    /// Where a step is written in the file; a step of the solution is not.
    pub(crate) fn place_of(&self, step: usize) -> Option<Range<usize>> {
        let bytes = self.steps().get(step)?.span?.range();
        Some(self.offset() + bytes.start..self.offset() + bytes.end)
    }

    /// The first step and the name of each stage of the solution, where it has several.
    pub(crate) fn stages(&self) -> &[(usize, String)] {
        &self.list.stages
    }

    /// Whether there is anything to see of the puzzle: steps, or a start that is not solved.
    pub(crate) fn shows_puzzle(&self) -> bool {
        !self.steps().is_empty() || !self.start.is_solved()
    }

    /// The step whose word stands for this one: itself, the first quarter of its half turn, or its
    /// like in the first round of its trigger.
    pub(crate) fn written_step(&self, step: usize) -> usize {
        if self.steps().get(step).is_some_and(|own| own.is_second_quarter) {
            return step - 1;
        }
        let like_it = |it: &Trigger| it.steps.start + (step - it.steps.start) % it.first_round().len();
        self.trigger_at(step).map_or(step, like_it)
    }

    pub(crate) fn trigger_at(&self, step: usize) -> Option<&Trigger> {
        let triggers = &self.list.triggers;
        triggers.get(triggers.partition_point(|it| it.steps.end <= step)).filter(|it| it.steps.contains(&step))
    }

    /// A step's turn and its move as captions have them, where two quarters are one half turn.
    pub(crate) fn joined(&self, step: usize) -> Option<(Turn, Move)> {
        let Step { motion: Motion::Turn(turn, written), is_second_quarter: false, .. } = self.steps()[step] else {
            return None;
        };
        let times = 1 + i32::from(self.steps().get(step + 1).is_some_and(|next| next.is_second_quarter));
        Some((turn.with_amount(times * turn.amount()), Move { amount: times * written.amount, ..written }))
    }

    /// The moves among these steps, one by one as captions have them.
    pub(crate) fn spelt(&self, steps: Range<usize>) -> String {
        let begins_midway = self.steps().get(steps.start).is_some_and(|first| first.is_second_quarter);
        let moves = (steps.start - usize::from(begins_midway)..steps.end).filter_map(|step| self.joined(step));
        moves.map(|(_, written)| written.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// The steps of the first beat from `step` on that turns anything, if its line has one.
    pub(crate) fn next_beat(&self, step: usize) -> Range<usize> {
        let end = self.line_of(step).map_or(step, |line| line.steps.end);
        let Some(first) = (step..end).find(|&later| self.steps()[later].turn().is_some()) else { return step..step };
        first..first + 1 + self.steps()[first + 1..].iter().take_while(|later| later.with_previous).count()
    }

    pub(crate) fn cues(&self) -> &[Cue] {
        &self.list.cues
    }

    /// The rotations that the moves begin with, which say how the puzzle is held; none for a case.
    pub(crate) fn leading_rotations(&self) -> &[Turn] {
        &self.leading_rotations
    }
}

/// Refuses moves with a slice that is blocked after `setup`.
fn check_slices(options: &ScriptOptions, setup: &[Turn], turns: &[Turn]) -> Result<()> {
    if options.start.puzzle() != Puzzle::Square1 {
        return Ok(());
    }
    let state = options.start.clone().after(setup);
    if !options.case {
        return state.first_blocked(turns).map_or(Ok(()), |index| Err(blocked(&options.moves, index, "").into()));
    }
    let undone = inverse(turns);
    let Some(index) = state.first_blocked(&undone) else { return Ok(()) };
    let mut why = ", once the moves are undone to set up their case".to_owned();
    // Sheets often stop at the last slice, and leave it to the reader to line the layers up.
    let frees = |last: &Turn| state.clone().after(&inverse(&[*last])).first_blocked(&undone).is_none();
    if let Some(last) = [Turn::pair(-1, 0), Turn::pair(0, 1), Turn::pair(-1, 1)].into_iter().find(frees) {
        why += &format!("; they may lack a last turn such as {last}");
    }
    Err(blocked(&options.moves, turns.len() - 1 - index, &why).into())
}

fn turns_of(steps: &[Step]) -> Vec<Turn> {
    steps.iter().filter_map(Step::turn).collect()
}
