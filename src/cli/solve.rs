//! `cubereel solve`.

use std::iter;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::console::Console;
use super::ordered::in_order;
use super::play::{self, PlayArgs};
use crate::error::invalid;
use crate::files::input::{self, Lines};
use crate::notation::Alg;
use crate::play::{Ending, Script, ScriptOptions};
use crate::puzzle::cube::{Face, Letters, StickerColour};
use crate::puzzle::{State, read_state, spell};
use crate::recipe::Recipe;
use crate::solve::{METHODS, Method, Solution, SolveOptions, Stage};
use crate::text::plain;
use crate::{Cancel, Result, limits};

/// A word of this many bare letters is facelets, even if a few were lost in copying.
const SHORTEST_FACELETS: usize = 20;

#[derive(Args)]
pub(super) struct SolveArgs {
    #[arg(short, long, value_name = "M", default_value_t, help = METHODS.map(|info| info.name).join(", "))]
    method: Method,
    /// Solve each line of a file, facelets or moves, on all cores; - is stdin
    #[arg(short, long, value_name = "FILE")]
    #[arg(conflicts_with_all = PlayArgs::SOURCES)]
    input: Option<PathBuf>,
    /// Take the first solution of at most K moves (2x2, 3x3 and pyraminx)
    #[arg(long, value_name = "K")]
    max_moves: Option<usize>,
    /// Write the stages and letters as // comments
    #[arg(long)]
    explain: bool,
    /// The letters of a blindfold memo: speffz, or 24 of your own [default: speffz]
    #[arg(long, value_name = "LETTERS")]
    labels: Option<Letters>,
    /// Print one JSON object for each state
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    play: PlayArgs,
}

/// What became of one line of `--input`.
struct Outcome {
    line: u64,
    /// What to print, or the fault.
    answer: Result<String, String>,
    warnings: Vec<String>,
    /// The puzzle that its moves seem to be for, where none was named.
    likely_puzzle: Option<&'static str>,
}

impl SolveArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let recipe = self.play.recipe(console)?;
        let mut resolved = play::resolve(&recipe, console)?;
        // The stage is one of this command's solution, not of the play's.
        resolved.options.stage = None;
        if resolved.options.ending != Ending::None {
            console.warn(["--solve leaves nothing to solve; choose this command's method with --method"]);
        }
        let solver = Solver { args: &self, recipe: &recipe };
        if let Some(path) = &self.input {
            return solver.solve_lines(path, &resolved.options, console);
        }
        if recipe.play.source().is_none() && resolved.options.seed.is_none() {
            console.note("This puzzle is solved already: give --alg, --state, --random-state or --input");
        }
        let about = json!({ "seed": resolved.options.seed });
        let script = resolved.script()?;
        console.warn(script.warnings());
        console.print(solver.answer(script.subject(), about, &Cancel::default())?)
    }
}

/// The command, once its PLAY flags are read.
struct Solver<'a> {
    args: &'a SolveArgs,
    recipe: &'a Recipe,
}

impl Solver<'_> {
    /// The solution as the flags want it printed. Its JSON begins with the fields of `about`.
    fn answer(&self, mut state: State, mut about: Value, cancel: &Cancel) -> Result<String> {
        let letters = self.args.labels.unwrap_or_default();
        let options =
            SolveOptions { method: self.args.method, max_moves: self.args.max_moves, letters, cancel: cancel.clone() };
        let mut solution = state.solve(&options)?;
        if let Some(name) = &self.recipe.play.stage {
            let earlier;
            (earlier, solution) = solution.only_stage(name)?;
            state.turn_all(&earlier);
        }
        if !self.args.json {
            return Ok(if self.args.explain { solution.explanation() } else { solution.to_string() });
        }
        self.describe(&state, &solution).for_each(|(field, value)| about[field] = value);
        Ok(about.to_string())
    }

    fn describe(&self, state: &State, solution: &Solution) -> impl Iterator<Item = (&'static str, Value)> {
        let stage = |stage: &Stage| {
            let memo = Some(&stage.memo).filter(|memo| !memo.is_empty());
            json!({ "name": stage.name, "memo": memo, "moves": spell(&stage.turns()) })
        };
        let fields = [
            ("puzzle", state.puzzle().to_string().into()),
            ("state", state.to_string().into()),
            ("method", self.args.method.to_string().into()),
            ("solution", solution.to_string().into()),
            ("length", solution.len().into()),
            ("stages", solution.stages.iter().map(stage).collect()),
        ];
        fields.into_iter().chain(self.args.explain.then(|| ("explanation", solution.explanation().into())))
    }

    /// Answers every line, so that the output lines up with the input even where a line is bad.
    fn solve_lines(&self, path: &Path, options: &ScriptOptions, console: &Console) -> Result<()> {
        let mut lines = Lines::new(input::open(path)?, limits::NOTATION_BYTES).map_err(input::in_file(path))?;
        let jobs = iter::from_fn(|| {
            let line = lines.next_line().map_err(input::in_file(path)).transpose()?;
            Some(line.map(|line| (line.number, line.text.map(String::from))))
        });
        let work = |job: Result<(u64, Option<String>)>, cancel: &Cancel| {
            let (line, text) = job?;
            let text = text.ok_or_else(|| invalid!("it is longer than {} MiB", limits::NOTATION_BYTES >> 20));
            let mut outcome = Outcome { line, answer: Ok(String::new()), warnings: Vec::new(), likely_puzzle: None };
            let state = text.and_then(|text| self.read_case(&text, options, &mut outcome));
            let answer = state.and_then(|state| self.answer(state, json!({ "line": line }), cancel));
            Ok(Outcome { answer: answer.map_err(in_one_line), ..outcome })
        };
        let (mut faults, mut has_named_puzzle) = (None, self.recipe.play.puzzle.is_some());
        in_order(jobs, work, |outcome| {
            if outcome.answer.is_err() {
                faults.get_or_insert((outcome.line, 0)).1 += 1;
            }
            console.warn(outcome.warnings.iter().map(|warning| format!("line {}: {warning}", outcome.line)));
            // Once is enough, as a file of scrambles has the same doubt on every line.
            if let Some(likely) = outcome.likely_puzzle
                && !std::mem::replace(&mut has_named_puzzle, true)
            {
                console.warn([format!("line {}: {}", outcome.line, self.recipe.about_other_puzzle(likely))]);
            }
            console.print(self.printed(outcome))
        })?;
        match faults {
            None => Ok(()),
            Some((line, 1)) => Err(invalid!("{}: line {line} could not be solved", input::name(path))),
            Some((line, count)) => {
                Err(invalid!("{}: {count} lines could not be solved, the first being line {line}", input::name(path)))
            }
        }
    }

    /// The state that a line stands for. Any doubts about it go into `outcome`.
    fn read_case(&self, text: &str, options: &ScriptOptions, outcome: &mut Outcome) -> Result<State> {
        if !is_facelets(text) {
            if is_spaced_state(text) {
                outcome.warnings.push("this is read as moves; if it is facelets, write them as one word".into());
            }
            let moves = Alg::parse(text, options.setup.dialect())?;
            outcome.likely_puzzle = moves.likely_puzzle().or(moves.is_like_2x2_scramble().then_some("2x2"));
            let script = Script::new(ScriptOptions { moves, ..options.clone() })?;
            outcome.warnings.extend(script.warnings().iter().map(in_one_line));
            return Ok(script.subject());
        }
        let state = read_state(text, self.recipe.play.puzzle)?.state;
        match self.recipe.play.puzzle {
            Some(asked) if asked != state.puzzle() => {
                Err(invalid!("--puzzle says {asked}, but the state is that of a {}", state.puzzle()))
            }
            _ => Ok(state),
        }
    }

    fn printed(&self, Outcome { line, answer, .. }: Outcome) -> String {
        match answer {
            Err(fault) if self.args.json => json!({ "line": line, "error": fault }).to_string(),
            Err(fault) => format!("error: line {line}: {fault}"),
            // An explanation takes many lines, so each needs a heading.
            Ok(text) if self.args.explain && !self.args.json => format!("// line {line}\n{text}").trim_end().to_owned(),
            Ok(text) => text,
        }
    }
}

/// Whether a line is one long word of face or colour letters, but for a comment and what a
/// spreadsheet puts around a cell.
fn is_facelets(line: &str) -> bool {
    let bare: String = line.chars().map(plain).take_while(|c| !matches!(c, '/' | '#')).collect();
    let word = bare.trim_matches([' ', '"', ',', ';']);
    let is_sticker = |c| Face::from_letter(c).is_some() || StickerColour::from_letter(c).is_some();
    word.len() >= SHORTEST_FACELETS && word.chars().all(is_sticker)
}

/// Whether a line that counts as moves also spells a real puzzle, which moves hardly ever do.
fn is_spaced_state(line: &str) -> bool {
    read_state(line, None).is_ok_and(|reading| reading.state.check_solvable().is_ok())
}

/// A message without its excerpt, and without the line number that it counted for itself.
fn in_one_line(message: impl ToString) -> String {
    let message = message.to_string();
    message.lines().next().unwrap_or_default().trim_start_matches("line 1, ").to_owned()
}
