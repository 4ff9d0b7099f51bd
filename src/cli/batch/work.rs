//! Goes through the cases: draws each, reads its alternatives, checks them, and reports what is wrong.

use indicatif::ProgressBar;
use serde_json::json;

use super::args::BatchArgs;
use super::films::Films;
use super::folder::Folder;
use super::source::{Case, Source};
use crate::Result;
use crate::cli::console::Console;
use crate::diagram::{self, Diagram};
use crate::export::PictureFormat;
use crate::handout::{ShownAlg, ShownCase};
use crate::method::{SheetCheck, Verdict};
use crate::puzzle::cube::CubeTurn;
use crate::puzzle::{Puzzle, State, Turn};
use crate::sheet::FileNames;
use crate::text::with_article;

pub(super) struct Work<'a> {
    args: &'a BatchArgs,
    source: &'a Source,
    films: &'a Films<'a>,
    folder: Option<&'a mut Folder>,
    names: FileNames,
    check: Option<SheetCheck>,
    console: &'a Console,
    bar: ProgressBar,
}

/// One case, while it is worked on.
struct Job<'a> {
    case: &'a Case,
    shown: ShownCase,
    /// What its picture shows.
    state: Option<State>,
    /// Of each algorithm that can be read, with its index.
    turns: Vec<(usize, Vec<Turn>)>,
}

impl<'a> Work<'a> {
    pub(super) fn new(
        args: &'a BatchArgs,
        source: &'a Source,
        films: &'a Films<'a>,
        folder: Option<&'a mut Folder>,
        console: &'a Console,
    ) -> Self {
        let (check, bar) = (args.check.map(SheetCheck::new), console.progress(source.cases.len() as u64, "cases"));
        Self { args, source, films, folder, names: FileNames::default(), check, console, bar }
    }

    /// A bad case is reported and passed over. A failure of the surroundings ends the work.
    pub(super) fn do_all(mut self) -> Result<Vec<ShownCase>> {
        let cases = self.source.cases.iter().map(|case| self.do_case(case)).collect::<Result<Vec<_>>>()?;
        self.bar.finish_and_clear();
        if let (Some(check), Some(set)) = (&self.check, self.args.check) {
            let (missing, all) = (check.missing(), set.cases().len());
            let lacks = format!("{} has no algorithm for {}", self.source.name, missing.join(", "));
            self.console.warn((!missing.is_empty()).then_some(lacks));
            self.console.note(format_args!(
                "Checked: it solves {} of the {all} cases of {}",
                all - missing.len(),
                set.title()
            ));
        }
        Ok(cases)
    }

    fn do_case(&mut self, case: &'a Case) -> Result<ShownCase> {
        self.console.interrupt().check()?;
        let mut job = Job { case, shown: shown(case), state: None, turns: Vec::new() };
        self.warn(&job, 0, &case.written.doubt);
        let drawn = self.draw(&mut job);
        self.report(&mut job, 0, drawn)?;
        for index in 1..case.written.algs.len() {
            let read = self.films.turns(case, index).map(|(turns, warnings)| {
                job.turns.push((index, turns));
                warnings
            });
            self.report(&mut job, index, read)?;
        }
        for (index, turns) in &job.turns {
            if let Some(alg) = job.shown.algs.get_mut(*index) {
                alg.count(turns);
            }
        }
        self.check(&mut job);
        if self.args.json {
            self.print(&job)?;
        }
        self.bar.inc(1);
        Ok(job.shown)
    }

    /// Makes the picture of the first algorithm, and returns its warnings.
    fn draw(&mut self, job: &mut Job<'_>) -> Result<Vec<String>> {
        let name = format!("{}.{}", self.names.stem(&job.shown.name), self.films.extension);
        let film = self.films.film(job.case)?;
        job.turns.push((0, film.script().turns().concat()));
        let (time, mut warnings) = (self.args.picture.time(&film), film.warnings());
        let picture = self.films.picture(job.case, self.films.still.unwrap_or(PictureFormat::Svg));
        // Arrows that cannot be drawn must show now, and not in the middle of a PDF.
        if picture.arrows && (self.folder.is_none() || self.films.still.is_none()) {
            Diagram::of(&film.moment(time), picture.projection, true)?;
        }
        if let Some(folder) = &mut self.folder {
            warnings.extend(folder.write(&name, &film, self.films.still.map(|_| (picture, time)))?);
            job.shown.file = Some(name);
        }
        if picture.arrows && film.script().options().case {
            let last = diagram::simplifying_turn(&film.moment(time).pose.state);
            warnings.extend(last.map(|turn| format!("its arrows would be simpler if its moves ended with {turn}")));
        }
        if self.args.has_player() {
            job.shown.player = self.films.player_settings(&film);
        }
        job.state = self.args.json.then(|| film.moment(time).pose.state);
        job.shown.is_drawn = true;
        Ok(warnings)
    }

    fn check(&mut self, job: &mut Job<'_>) {
        let (Some(check), Some((_, first))) = (&mut self.check, job.turns.first()) else { return };
        if let Some(other) = first.iter().map(|turn| turn.puzzle()).find(|&puzzle| puzzle != Puzzle::default()) {
            return self.fail(
                job,
                0,
                &format!("--check knows the cases of the 3x3, and this is {}", with_article(other)),
            );
        }
        let on_cube = |(_, turns): &(usize, Vec<Turn>)| turns.iter().filter_map(|turn| turn.on_cube()).collect();
        let algs: Vec<Vec<CubeTurn>> = job.turns.iter().map(on_cube).collect();
        let (verdicts, remark) = check.check(&job.shown.name, &algs);
        self.warn(job, 0, remark);
        let indices: Vec<usize> = job.turns.iter().map(|&(index, _)| index).collect();
        for (index, verdict) in indices.into_iter().zip(verdicts) {
            let Some(alg) = job.shown.algs.get_mut(index) else { continue };
            let moves: String = alg.text.chars().take(80).map(|c| if c.is_control() { ' ' } else { c }).collect();
            match verdict {
                Verdict::Wrong(cause) => self.fail(job, index, &format!("{moves} {cause}")),
                Verdict::Solves(opening) if opening.is_empty() => {}
                Verdict::Solves(opening) => {
                    alg.opening = opening.to_string();
                    self.warn(job, index, [format!("{moves} needs {opening} first, to solve the case as it is shown")]);
                }
            }
        }
    }

    fn print(&self, job: &Job<'_>) -> Result<()> {
        let ShownCase { name, group, algs, faults, file, probability, .. } = &job.shown;
        let object = json!({
            "name": name,
            "group": (!group.is_empty()).then_some(group),
            "algs": algs.iter().map(|alg| &alg.text).collect::<Vec<_>>(),
            "state": job.state.as_ref().map(State::to_string),
            "file": file,
            "error": (!faults.is_empty()).then(|| faults.join("; ")),
            "notes": job.case.written.notes,
            "needs": algs.iter().map(|alg| (!alg.opening.is_empty()).then_some(&alg.opening)).collect::<Vec<_>>(),
            "probability": probability,
        });
        match self.bar.suspend(|| self.console.print(object)) {
            // The files are still wanted when nobody reads on.
            Err(error) if Console::is_closed(&error) => Ok(()),
            printed => printed,
        }
    }

    /// Bad input marks the case. Any other error is handed on.
    fn report(&self, job: &mut Job<'_>, alg: usize, outcome: Result<Vec<String>>) -> Result<()> {
        match outcome {
            Ok(warnings) => self.warn(job, alg, warnings),
            // A bad setup or mask spoils every alternative in the same way.
            Err(fault) if fault.is_bad_input() && job.shown.faults.contains(&fault.to_string()) => {}
            Err(fault) if fault.is_bad_input() => self.fail(job, alg, &fault.to_string()),
            Err(failure) => return Err(failure),
        }
        Ok(())
    }

    fn fail(&self, job: &mut Job<'_>, alg: usize, message: &str) {
        self.bar.suspend(|| self.console.error(self.about(job, alg, message)));
        let first_line = message.lines().next().unwrap_or_default();
        let is_placed = first_line.starts_with("line ") && job.shown.algs.len() > 1;
        job.shown.faults.push(if is_placed {
            format!("algorithm {}, {first_line}", alg + 1)
        } else {
            first_line.into()
        });
    }

    fn warn(&self, job: &Job<'_>, alg: usize, warnings: impl IntoIterator<Item = impl AsRef<str>>) {
        for warning in warnings {
            self.bar.suspend(|| self.console.warn([self.about(job, alg, warning.as_ref())]));
        }
    }

    fn about(&self, job: &Job<'_>, alg: usize, message: &str) -> String {
        let written = &job.case.written;
        let place = written.algs.get(alg).map_or(&written.place, |alg| &alg.place);
        format!("{}, {}: {message}", self.source.name, written.label(place))
    }
}

/// What is known of it before any move is read.
fn shown(Case { written, built_in }: &Case) -> ShownCase {
    let settings = [("Setup", written.setting("setup")), ("Tracked", written.setting("track"))];
    let settings =
        settings.into_iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| format!("{name}: {text}"));
    ShownCase {
        name: written.name.clone(),
        group: written.group.clone(),
        probability: built_in.map(|case| case.probability()),
        algs: written.algs.iter().map(|alg| ShownAlg { text: alg.moves.clone(), ..ShownAlg::default() }).collect(),
        notes: settings.chain(written.notes.iter().cloned()).collect(),
        ..ShownCase::default()
    }
}
