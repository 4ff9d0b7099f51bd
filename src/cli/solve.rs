//! `cubereel solve`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::case::Case;
use super::console::Console;
use super::lines::{LineInput, Remarks};
use super::play::{self, PlayArgs};
use crate::error::invalid;
use crate::files::input;
use crate::look::{Look, Scheme};
use crate::notation::{Alg, Notation};
use crate::play::{Ending, Script, ScriptOptions};
use crate::puzzle::cube::{Face, Letters, StickerColour};
use crate::puzzle::{State, puzzle_written_in_words, read_state, spell};
use crate::recipe::Recipe;
use crate::sheet::{ListSource, Listed};
use crate::solve::{METHODS, Method, Solution, SolveOptions, Stage};
use crate::text::{plain, with_article};
use crate::{Cancel, Result};

/// A word of this many bare letters is facelets, even if a few were lost in copying.
const SHORTEST_FACELETS: usize = 20;

#[derive(Args)]
pub(super) struct SolveArgs {
    #[arg(short, long, value_name = "M", default_value_t, help = METHODS.each_ref().map(|info| info.name).join(", "))]
    method: Method,
    /// Solve each state or scramble of a list, a table or a timer's export, on all cores; - is stdin
    #[arg(short, long, value_name = "FILE")]
    #[arg(conflicts_with_all = PlayArgs::SOURCES)]
    input: Option<PathBuf>,
    /// Take the first solution of at most K moves (2x2, 3x3, pyraminx and skewb)
    #[arg(long, value_name = "K")]
    max_moves: Option<usize>,
    /// Write the stages as // comments; for beginner, cfop and roux, a whole lesson file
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

impl SolveArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let recipe = self.play.recipe(console)?;
        let mut resolved = play::resolve(&recipe, console)?.last_scene();
        // The stage is one of this command's solution, not of the play's.
        resolved.options.stage = None;
        if resolved.options.ending != Ending::None {
            console.warn(["--solve leaves nothing to solve; choose this command's method with --method"]);
        }
        let recipe = resolved.recipe.clone();
        let scheme = resolved.look(Look::default()).unwrap_or_default().scheme;
        let solver =
            Solver { args: &self, recipe: &recipe, scheme, notation: resolved.options.moves.dialect().notation() };
        if let Some(path) = &self.input {
            return solver.solve_lines(path, &resolved.options, console);
        }
        if recipe.play.source().is_none() && resolved.options.seed.is_none() {
            console.note("This puzzle is solved already: give --alg, --state, --random-state or --input");
        }
        let about = json!({ "seed": resolved.options.seed });
        resolved.check_solvable()?;
        let given = resolved.given_state();
        let script = resolved.script()?;
        console.warn(script.warnings());
        console.print(solver.answer(solver.case_of(&script, given), about, &Cancel::default())?)
    }
}

/// The command, once its PLAY flags are read.
struct Solver<'a> {
    args: &'a SolveArgs,
    recipe: &'a Recipe,
    scheme: Scheme,
    notation: Notation,
}

impl Solver<'_> {
    fn case_of(&self, script: &Script, given: Option<String>) -> Case {
        let moves = if script.options().case { Vec::new() } else { script.turns().concat() };
        Case { state: script.subject(), scheme: self.scheme, given, setup: [script.lead_in(), &moves].concat() }
    }

    fn explanation(&self, case: &Case, solution: &Solution) -> String {
        let method = self.args.method;
        let settings = if method.gives_lessons() { case.lesson_settings(method) + "\n" } else { String::new() };
        settings + &solution.explanation()
    }

    /// The solution as the flags want it printed. Its JSON begins with the fields of `about`.
    fn answer(&self, mut case: Case, mut about: Value, cancel: &Cancel) -> Result<String> {
        let options = SolveOptions {
            method: self.args.method,
            max_moves: self.args.max_moves,
            letters: self.args.labels.unwrap_or_default(),
            cross: self.recipe.play.cross.clone(),
            cancel: cancel.clone(),
            colours: self.args.method.gives_lessons().then(|| case.scheme.names()),
        };
        let mut solution = case.state.solve(&options)?.respelt(self.notation);
        if let Some(name) = &self.recipe.play.stage {
            let earlier;
            (earlier, solution) = solution.only_stage(name)?;
            case.state.turn_all(&earlier);
            case.setup.extend(earlier);
        }
        if !self.args.json {
            return Ok(if self.args.explain { self.explanation(&case, &solution) } else { solution.to_string() });
        }
        self.describe(&case, &solution).for_each(|(field, value)| about[field] = value);
        Ok(about.to_string())
    }

    fn describe(&self, case: &Case, solution: &Solution) -> impl Iterator<Item = (&'static str, Value)> {
        let stage = |stage: &Stage| {
            let memo = Some(&stage.memo).filter(|memo| !memo.is_empty());
            json!({ "name": stage.name, "case": stage.case, "memo": memo, "moves": spell(&stage.turns()) })
        };
        let fields = [
            ("puzzle", case.state.puzzle().to_string().into()),
            ("state", case.state.to_string().into()),
            ("method", self.args.method.to_string().into()),
            ("solution", solution.to_string().into()),
            ("length", solution.len().into()),
            ("stages", solution.stages.iter().map(stage).collect()),
        ];
        fields.into_iter().chain(self.args.explain.then(|| ("explanation", self.explanation(case, solution).into())))
    }

    fn solve_lines(&self, path: &Path, options: &ScriptOptions, console: &Console) -> Result<()> {
        let answer = |listed: Listed, remarks: &mut Remarks, cancel: &Cancel| {
            if listed.part.is_some() {
                remarks.warnings.push("this is one row of a scramble; write all seven on one line, or on seven".into());
            }
            let own = listed.event.filter(|event| event.puzzle != options.start.puzzle()).map(|event| {
                let (start, setup) = (State::solved(event.puzzle), event.puzzle.alg_of(&[]));
                ScriptOptions { start, setup, ..options.clone() }
            });
            let (line, case) = (remarks.line, self.read_case(&listed.text, own.as_ref().unwrap_or(options), remarks)?);
            remarks.common_warning.take_if(|_| listed.event.is_some());
            let text = self.answer(case, json!({ "line": line }), cancel)?;
            // An explanation takes many lines, so each needs a heading.
            let has_heading = self.args.explain && !self.args.json;
            Ok(if has_heading { format!("// line {line}\n{text}").trim_end().to_owned() } else { text })
        };
        // A timer's export may have several puzzles, of which --puzzle picks one.
        let is_other =
            |listed: &Listed| listed.event.zip(self.recipe.play.puzzle).is_some_and(|(own, asked)| own.puzzle != asked);
        let entries = ListSource::open(path)?.entries().map_err(input::in_file(path))?;
        let jobs = entries.filter(|entry| !entry.as_ref().is_ok_and(is_other));
        let jobs = jobs.map(|entry| entry.map(|listed| (listed.line, (!listed.is_too_long).then_some(listed))));
        LineInput { path, verb: "solved", is_json: self.args.json, console }.answer(jobs, answer)
    }

    /// The puzzle that a line stands for. Any doubts about it go into `remarks`.
    fn read_case(&self, text: &str, options: &ScriptOptions, remarks: &mut Remarks) -> Result<Case> {
        let is_asked_for = |found| self.recipe.play.puzzle.is_none_or(|asked| asked == found);
        if !is_facelets(text) && !puzzle_written_in_words(text).is_some_and(is_asked_for) {
            if is_spaced_state(text) {
                remarks.warnings.push("this is read as moves; if it is facelets, write them as one word".into());
            }
            let moves = Alg::parse(text, options.setup.dialect())?;
            if self.recipe.play.puzzle.is_none() {
                let likely = moves.likely_puzzle().or(moves.is_like_2x2_scramble().then_some("2x2"));
                remarks.common_warning = likely.map(|likely| self.recipe.about_other_puzzle(likely));
            }
            let script = Script::new(ScriptOptions { moves, ..options.clone() })?;
            remarks.warnings.extend(script.warnings().iter().cloned());
            return Ok(self.case_of(&script, None));
        }
        let reading = read_state(text, self.recipe.play.puzzle)?;
        if let Some(asked) = self.recipe.play.puzzle.filter(|&asked| asked != reading.state.puzzle()) {
            return Err(invalid!(
                "--puzzle says {asked}, but the state is that of {}",
                with_article(reading.state.puzzle())
            ));
        }
        reading.check_solvable()?;
        let scheme = reading.colours.as_ref().map_or(self.scheme, |colours| self.scheme.arranged(colours));
        Ok(Case { given: Some(reading.letters()), state: reading.state, scheme, setup: Vec::new() })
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
