//! `cubereel batch`.

mod films;
mod folder;
mod source;
mod work;

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;

use self::films::Films;
use self::folder::Folder;
use self::source::Source;
use self::work::Work;
use super::console::Console;
use super::flags::{AS_FLAGS, blank_recipe};
use super::image::PictureArgs;
use super::look::FilmArgs;
use crate::error::invalid;
use crate::export::{Format, PictureFormat};
use crate::files::output;
use crate::handout::AlgSheet;
use crate::method::{AlgSet, Selection};
use crate::recipe::Recipe;
use crate::{Cancel, Result};

#[derive(Args)]
#[command(next_help_heading = "Sheet")]
pub(super) struct BatchArgs {
    /// A sheet of algorithms in any layout: CSV, TSV, xlsx, xls, ods, Markdown, JSON or a plain list; - is stdin
    #[arg(required_unless_present = "set")]
    file: Option<PathBuf>,
    /// A built-in set in place of the file: f2l, oll, pll, 2look-oll, 2look-pll, coll or cmll; or some of it, as pll:T,Ja
    #[arg(long, value_name = "NAME[:CASE,...]", conflicts_with_all = ["file", "column", "puzzle", "notation"])]
    set: Option<Selection>,
    /// The folder for one file a case, and an index.html of them all
    #[arg(short, long, value_name = "DIR", allow_hyphen_values = true)]
    #[arg(required_unless_present_any = ["pdf", "cards", "check", "json"])]
    out: Option<PathBuf>,
    /// Also write a sheet to print
    #[arg(long, value_name = "FILE.pdf")]
    pdf: Option<PathBuf>,
    /// Also write flash cards, to print on both sides
    #[arg(long, value_name = "FILE.pdf")]
    cards: Option<PathBuf>,
    /// Make it an error if an algorithm solves no case of this set, or another case than the first of its row
    #[arg(long, value_name = "SET")]
    check: Option<AlgSet>,
    /// The column that has the moves, by its heading or its letter; give it again for alternatives
    #[arg(long, value_name = "NAME")]
    column: Vec<String>,
    /// The title of the page and of the PDFs [default: the sheet's own, or its file's name]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    page_title: Option<String>,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
    /// What to make of each case
    #[arg(long, default_value = "png", ignore_case = true, value_parser = page_formats())]
    format: String,
    /// Start from the case that each algorithm solves
    #[arg(long)]
    case: bool,
    /// The puzzle of the cases that name none [default: 3x3]
    #[arg(short, long, value_name = "P")]
    puzzle: Option<String>,
    /// What r means from 4x4 up: wide, or slice as in parity sheets [default: wide]
    #[arg(long, value_name = "HOW")]
    lowercase: Option<String>,
    /// How moves are read: sign, bld or niss on a cube; wca, twizzle, sheet, sarah, rubikskewb or tnoodle on the others [default: sign, or wca with every further move that has one reading]
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
    /// Overwrite an index.html that cubereel did not write
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    film: FilmArgs,
}

impl BatchArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let started = Instant::now();
        self.check_pdf_names()?;
        let recipe = self.recipe()?;
        let source = Source::read(&self, &recipe, console)?;
        let films = Films::new(&self, recipe)?;
        let mut folder = self.out.as_deref().map(|out| Folder::open(out, &self, &films, console)).transpose()?;
        let cases = Work::new(&self, &source, &films, folder.as_mut(), console).do_all()?;
        let sheet = AlgSheet { title: self.page_title.clone().unwrap_or(source.title.clone()), cases };
        let mut written = Vec::from_iter(folder.map(|folder| folder.close(&sheet, console)).transpose()?);
        written.extend(self.print(&sheet, &source, &films, console)?);

        let (all, faulty) = (sheet.cases.len(), sheet.cases.iter().filter(|case| !case.faults.is_empty()).count());
        if !written.is_empty() {
            let (made, seconds) =
                (sheet.cases.iter().filter(|case| case.is_drawn).count(), started.elapsed().as_secs_f64());
            let written: Vec<String> = written.iter().map(|path| path.display().to_string()).collect();
            console.note(format_args!("Made {made} of {all} cases in {seconds:.2} s; see {}", written.join(", ")));
        }
        match faulty {
            0 => Ok(()),
            _ if sheet.cases.iter().all(|case| case.is_drawn == case.faults.is_empty()) => {
                Err(invalid!("{faulty} of {all} rows could not be made"))
            }
            _ => Err(invalid!("{faulty} of {all} cases have errors")),
        }
    }

    /// The flags, which each case adds to.
    fn recipe(&self) -> Result<Recipe> {
        let mut recipe = self.film.added_to(blank_recipe())?;
        for (name, text) in [("puzzle", &self.puzzle), ("lowercase", &self.lowercase), ("notation", &self.notation)] {
            if let Some(text) = text {
                recipe.set(name, text)?;
            }
        }
        recipe.play.case = self.case;
        Ok(recipe)
    }

    fn check_pdf_names(&self) -> Result<()> {
        for (flag, path) in [("pdf", &self.pdf), ("cards", &self.cards)] {
            let Some(path) = path else { continue };
            output::check_name(path).map_err(AS_FLAGS.blame(flag))?;
            if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
                return Err(invalid!("--{flag} writes a PDF, so {} must end in .pdf", path.display()));
            }
            output::check_replaceable(path)?;
        }
        if self.pdf.is_some() && self.pdf == self.cards {
            return Err(invalid!("--pdf and --cards need two different files"));
        }
        Ok(())
    }

    /// Writes the PDFs that are asked for, and returns their paths.
    fn print(&self, sheet: &AlgSheet, source: &Source, films: &Films<'_>, console: &Console) -> Result<Vec<PathBuf>> {
        let wanted: Vec<(&Path, bool)> = [(&self.pdf, false), (&self.cards, true)]
            .into_iter()
            .filter_map(|(path, is_cards)| Some((path.as_deref()?, is_cards)))
            .collect();
        if wanted.is_empty() || !sheet.cases.iter().any(|case| case.is_drawn) {
            return Ok(Vec::new());
        }
        let (fonts, cancel): (_, Cancel) = (sheet.find_type(&films.look, &films.recipe.media)?, console.interrupt());
        console.warn(&fonts.warning);
        let pictures = &mut |index: usize| cancel.check().and_then(|()| films.printed(&source.cases[index]));
        for &(path, is_cards) in &wanted {
            let bytes = if is_cards { sheet.to_cards(&fonts, pictures)? } else { sheet.to_pdf(&fonts, pictures)? };
            output::write(path, &bytes)?;
        }
        if !self.case && self.set.is_none() && self.picture.at.is_none() {
            console.note("The pictures show a puzzle after each algorithm; for the case that it solves, add --case");
        }
        Ok(wanted.into_iter().map(|(path, _)| path.to_owned()).collect())
    }
}

/// The extensions of what a web page can show.
fn page_formats() -> Vec<&'static str> {
    let animated = Format::files().filter(|format| format.in_page.is_some()).map(|format| format.extension);
    PictureFormat::NAMES.iter().copied().chain(animated).collect()
}
