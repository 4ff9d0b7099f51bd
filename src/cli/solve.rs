//! `cubereel solve`.

use std::iter;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::console::Console;
use super::ordered::in_order;
use super::play::{PlayArgs, Scrambling};
use crate::error::invalid;
use crate::files::input::{self, Lines};
use crate::notation::Alg;
use crate::play::{Ending, Play, PlayOptions};
use crate::puzzle::cube::{Cube, Face, Letters, StickerColour, read_state, sign};
use crate::solve::{Method, Solution, SolveOptions, Stage, solve};
use crate::text::plain;
use crate::{Cancel, Error, Result, limits};

/// A word of this many bare letters is facelets, even if a few were lost in copying.
const SHORTEST_FACELETS: usize = 20;

#[derive(Args)]
pub(super) struct SolveArgs {
    /// short, blind or old-pochmann
    #[arg(short, long, value_name = "M", default_value_t)]
    method: Method,
    /// Solve each line of a file, facelets or moves, on all cores; - is stdin
    #[arg(short, long, value_name = "FILE")]
    #[arg(conflicts_with_all = super::play::SOURCES, conflicts_with_all = ["scramble_length", "random_state"])]
    input: Option<PathBuf>,
    /// Take the first solution of at most K moves (2x2 and 3x3)
    #[arg(long, value_name = "K")]
    max_moves: Option<usize>,
    /// Write the stages and letters as // comments
    #[arg(long)]
    explain: bool,
    /// The letters of a blindfold memo: speffz, or 24 of your own [default: speffz]
    #[arg(long, value_name = "LETTERS")]
    labels: Option<Letters>,
    /// Print one JSON object for each cube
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
    warning: Option<String>,
}

impl SolveArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut request = self.play.request(Scrambling::WhenAsked, console)?;
        // The stage is one of this command's solution, not of the play's.
        request.options.stage = None;
        if request.options.ending != Ending::None {
            console.warn(["--solve leaves nothing to solve; choose this command's method with --method"]);
        }
        if let Some(path) = &self.input {
            return self.solve_lines(path, &PlayOptions { moves: Alg::default(), ..request.options }, console);
        }
        if !self.play.has_source() && request.options.seed.is_none() {
            console.note("This cube is solved already: give --alg, --state, --random-state or --input");
        }
        let about = json!({ "seed": request.options.seed });
        let play = request.play()?;
        console.warn(play.warnings());
        console.print(self.answer(play.subject(), about, &Cancel::default())?)
    }

    /// The solution as the flags want it printed. Its JSON begins with the fields of `about`.
    fn answer(&self, mut cube: Cube, mut about: Value, cancel: &Cancel) -> Result<String> {
        let letters = self.labels.unwrap_or_default();
        let options = SolveOptions { method: self.method, max_moves: self.max_moves, letters, cancel: cancel.clone() };
        let mut solution = solve(&cube, &options)?;
        if let Some(name) = &self.play.stage {
            let earlier;
            (earlier, solution) = solution.only_stage(name)?;
            cube.turn_all(&earlier);
        }
        if !self.json {
            return Ok(if self.explain { solution.explanation() } else { solution.to_string() });
        }
        self.describe(&cube, &solution).for_each(|(field, value)| about[field] = value);
        Ok(about.to_string())
    }

    fn describe(&self, cube: &Cube, solution: &Solution) -> impl Iterator<Item = (&'static str, Value)> {
        let stage = |stage: &Stage| {
            let memo = Some(&stage.memo).filter(|memo| !memo.is_empty());
            json!({ "name": stage.name, "memo": memo, "moves": sign(&stage.turns().collect::<Vec<_>>()) })
        };
        let fields = [
            ("puzzle", cube.size().to_string().into()),
            ("state", cube.to_string().into()),
            ("method", self.method.to_string().into()),
            ("solution", solution.to_string().into()),
            ("length", solution.len().into()),
            ("stages", solution.stages.iter().map(stage).collect()),
        ];
        fields.into_iter().chain(self.explain.then(|| ("explanation", solution.explanation().into())))
    }

    /// Answers every line, so that the output lines up with the input even where a line is bad.
    fn solve_lines(&self, path: &Path, play: &PlayOptions, console: &Console) -> Result<()> {
        let mut lines = Lines::new(input::open(path)?, limits::NOTATION_BYTES).map_err(input::in_file(path))?;
        let jobs = iter::from_fn(|| {
            let line = lines.next_line().map_err(input::in_file(path)).transpose()?;
            Some(line.map(|line| (line.number, line.text.map(String::from))))
        });
        let work = |job: Result<(u64, Option<String>)>, cancel: &Cancel| {
            let (line, text) = job?;
            let text = text.ok_or_else(|| invalid!("it is longer than {} MiB", limits::NOTATION_BYTES >> 20));
            let warning = text
                .as_deref()
                .is_ok_and(is_spaced_state)
                .then(|| format!("line {line} is read as moves; if it is facelets, write them as one word"));
            let answer =
                text.and_then(|text| self.answer(self.read_case(&text, play)?, json!({ "line": line }), cancel));
            Ok(Outcome { line, answer: answer.map_err(|error| in_one_line(&error)), warning })
        };
        let mut faults = None;
        in_order(jobs, work, |outcome| {
            if outcome.answer.is_err() {
                faults.get_or_insert((outcome.line, 0)).1 += 1;
            }
            console.warn(&outcome.warning);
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

    /// The cube that a line stands for.
    fn read_case(&self, text: &str, play: &PlayOptions) -> Result<Cube> {
        if !is_facelets(text) {
            return Ok(Play::new(PlayOptions { moves: text.parse()?, ..play.clone() })?.subject());
        }
        let cube = read_state(text)?.cube;
        match self.play.puzzle {
            Some(asked) if asked != cube.size() => {
                Err(invalid!("--puzzle says {asked}, but the state is that of a {}", cube.size()))
            }
            _ => Ok(cube),
        }
    }

    fn printed(&self, Outcome { line, answer, .. }: Outcome) -> String {
        match answer {
            Err(fault) if self.json => json!({ "line": line, "error": fault }).to_string(),
            Err(fault) => format!("error: line {line}: {fault}"),
            // An explanation takes many lines, so each needs a heading.
            Ok(text) if self.explain && !self.json => format!("// line {line}\n{text}").trim_end().to_owned(),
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

/// Whether a line that counts as moves also spells a real cube, which moves hardly ever do.
fn is_spaced_state(line: &str) -> bool {
    !is_facelets(line) && read_state(line).is_ok_and(|state| state.cube.check_solvable().is_ok())
}

/// A message without its excerpt, and without the line number that it counted for itself.
fn in_one_line(error: &Error) -> String {
    let message = error.to_string();
    message.lines().next().unwrap_or_default().trim_start_matches("line 1, ").to_owned()
}
