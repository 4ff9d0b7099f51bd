//! `cubereel batch`.

mod args;
mod films;
mod folder;
mod player;
mod source;
mod work;

use std::path::{Path, PathBuf};
use std::time::Instant;

pub(super) use self::args::BatchArgs;
use self::films::Films;
use self::folder::Folder;
use self::source::Source;
use self::work::Work;
use super::console::Console;
use crate::Result;
use crate::error::invalid;
use crate::files::output;
use crate::handout::AlgSheet;
use crate::puzzle::Puzzle;
use crate::text::with_article;

impl BatchArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let started = Instant::now();
        self.check_pdf_names()?;
        let recipe = self.recipe()?;
        if let (Some(_), Some(other)) = (self.check, recipe.play.puzzle.filter(|&puzzle| puzzle != Puzzle::default())) {
            return Err(invalid!("--check knows the cases of the 3x3, and not those of {}", with_article(other)));
        }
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

    /// Writes the PDFs that are asked for, and returns their paths.
    fn print(&self, sheet: &AlgSheet, source: &Source, films: &Films<'_>, console: &Console) -> Result<Vec<PathBuf>> {
        let wanted: Vec<(&Path, bool)> = [(&self.pdf, false), (&self.cards, true)]
            .into_iter()
            .filter_map(|(path, is_cards)| Some((path.as_deref()?, is_cards)))
            .collect();
        if wanted.is_empty() || !sheet.cases.iter().any(|case| case.is_drawn) {
            return Ok(Vec::new());
        }
        let (fonts, cancel) = (sheet.find_type(&films.look, &films.recipe.media)?, console.interrupt());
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
