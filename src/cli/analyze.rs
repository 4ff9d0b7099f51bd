//! `cubereel analyze`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::console::Console;
use super::lines::{LineInput, Remarks};
use super::play::{self, PlayArgs};
use super::report::Report;
use crate::analysis::SolvingMethod;
use crate::error::invalid;
use crate::look::Look;
use crate::notation::Alg;
use crate::play::{Ending, Script, ScriptOptions};
use crate::{Cancel, Result, value};

/// What a header may call the scramble, the moves and the time.
const HEADINGS: [&[&str]; 3] = [&["scramble", "setup"], &["moves", "solution", "solve", "reconstruction"], &["time"]];

#[derive(Args)]
pub(super) struct AnalyzeArgs {
    /// The method, where it is not clear from the moves
    #[arg(short, long, value_name = "auto|cfop|roux|zz")]
    method: Option<SolvingMethod>,
    /// Analyse each line of a file: a scramble, a tab and the moves; - is stdin
    #[arg(short, long, value_name = "FILE", conflicts_with_all = PlayArgs::SOURCES)]
    input: Option<PathBuf>,
    /// The solve really took so long, such as 9.58 or 1:02.30, without its inspection
    #[arg(long, value_name = "S", value_parser = value::solve_time, conflicts_with = "input")]
    time: Option<Duration>,
    /// Where a stage could have been shorter, show how: the optimal cross, or the usual algorithm
    #[arg(long)]
    shorter: bool,
    /// Print one JSON object for each solve
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    play: PlayArgs,
}

impl AnalyzeArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let mut resolved = play::resolve(&self.play.recipe(console)?, console)?.last_scene();
        if resolved.options.ending != Ending::None {
            return Err(invalid!(
                "analyze is for somebody's own moves; `cubereel solve --explain` explains a solver's"
            ));
        }
        let method = self.method.or(resolved.options.analysis).unwrap_or_default();
        (resolved.options.analysis, resolved.options.is_shown_as_turned) = (Some(method), true);
        let colours = resolved.look(Look::default()).unwrap_or_default().scheme.names();
        if let Some(path) = &self.input {
            return self.analyze_lines(path, &resolved.options, colours, console);
        }
        if resolved.options.moves.move_count() == 0 {
            return Err(invalid!(
                "there are no moves: give the scramble as --setup and the solve as --alg, or a link as --url"
            ));
        }
        let time = self.time.or(resolved.recipe.timing().time);
        let script = resolved.script()?;
        console.warn(script.warnings());
        let report = Report::new(script, time, colours, self.shorter);
        console.print(if self.json { report.to_json(json!({})).to_string() } else { report.to_text() })
    }

    fn analyze_lines(
        &self,
        path: &Path,
        options: &ScriptOptions,
        colours: [&'static str; 6],
        console: &Console,
    ) -> Result<()> {
        let mut columns = [Some(0), Some(1), Some(2)];
        let read = |line: &str| {
            let cells: Vec<&str> = line.split('\t').map(|cell| value::unquoted(cell.trim())).collect();
            let named = HEADINGS.map(|names| cells.iter().position(|cell| names.contains(&&*cell.to_lowercase())));
            if let [Some(_), Some(_), _] = named {
                columns = named;
                return None;
            }
            let is_blank = line.trim().is_empty() || ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
            (!is_blank).then(|| columns.map(|column| cells.get(column?).map(|&cell| cell.to_owned())))
        };
        let answer = |cells: [Option<String>; 3], remarks: &mut Remarks, _: &Cancel| {
            let [Some(scramble), Some(moves), time] = cells else {
                return Err(invalid!("a line is a scramble, a tab and the moves, and this one has too few tabs"));
            };
            let parse = |text: &str, what: &str| {
                Alg::parse(text, options.moves.dialect()).map_err(|cause| invalid!("the {what}, {cause}"))
            };
            let (setup, moves) = (parse(&scramble, "scramble")?, parse(&moves, "moves")?);
            if moves.move_count() == 0 {
                return Err(invalid!("there are no moves"));
            }
            let script = Script::new(ScriptOptions { setup, moves, ..options.clone() })?;
            remarks.warnings.extend(script.warnings().iter().cloned());
            // A last column may as well be a name, or say DNF.
            let time = time.and_then(|time| value::solve_time(&time).ok());
            let (report, line) = (Report::new(script, time, colours, self.shorter), remarks.line);
            Ok(if self.json {
                report.to_json(json!({ "line": line })).to_string()
            } else {
                format!("// line {line}\n{}", report.to_text())
            })
        };
        let input = LineInput { path, verb: "analysed", is_json: self.json, console };
        input.answer(input.lines(read)?, answer)
    }
}
