//! The flags of a batch.

use std::path::PathBuf;

use clap::Args;

use crate::Result;
use crate::cli::flags::{AS_FLAGS, blank_recipe};
use crate::cli::image::PictureArgs;
use crate::cli::look::FilmArgs;
use crate::error::invalid;
use crate::export::{Format, PictureFormat};
use crate::files::output;
use crate::method::{AlgSet, Selection};
use crate::recipe::Recipe;

#[derive(Args)]
#[command(next_help_heading = "Sheet")]
pub(crate) struct BatchArgs {
    /// A sheet of algorithms in any layout: CSV, TSV, xlsx, xls, ods, Markdown, JSON or a plain list; - is stdin
    #[arg(required_unless_present = "set")]
    pub(super) file: Option<PathBuf>,
    /// A built-in set in place of the file: f2l, oll, pll, 2look-oll, 2look-pll, coll or cmll; or some of it, as pll:T,Ja
    #[arg(long, value_name = "NAME[:CASE,...]", conflicts_with_all = ["file", "column", "puzzle", "notation"])]
    pub(super) set: Option<Selection>,
    /// The folder for one file a case, and an index.html of them all
    #[arg(short, long, value_name = "DIR", allow_hyphen_values = true)]
    #[arg(required_unless_present_any = ["pdf", "cards", "check", "json"])]
    pub(super) out: Option<PathBuf>,
    /// Also write a sheet to print
    #[arg(long, value_name = "FILE.pdf")]
    pub(super) pdf: Option<PathBuf>,
    /// Also write flash cards, to print on both sides
    #[arg(long, value_name = "FILE.pdf")]
    pub(super) cards: Option<PathBuf>,
    /// Make it an error if an algorithm solves no case of this set, or another case than the first of its row
    #[arg(long, value_name = "SET")]
    pub(super) check: Option<AlgSet>,
    /// The column that has the moves, by its heading or its letter; give it again for alternatives
    #[arg(long, value_name = "NAME")]
    pub(super) column: Vec<String>,
    /// The title of the page and of the PDFs [default: the sheet's own, or its file's name]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) page_title: Option<String>,
    /// Put a player beside each case on the page
    #[arg(long, requires = "out")]
    pub(super) player: bool,
    /// The same, with the player's files from this folder, or its script from this address [default: those that scripts/web has built]
    #[arg(long, value_name = "DIR|URL", requires = "out")]
    pub(super) player_from: Option<String>,
    /// Print one JSON object for each case
    #[arg(long)]
    pub(super) json: bool,
    /// What to make of each case
    #[arg(long, default_value = "png", ignore_case = true, value_parser = page_formats())]
    pub(super) format: String,
    /// Start from the case that each algorithm solves
    #[arg(long)]
    pub(super) case: bool,
    /// The puzzle of the cases that name none [default: 3x3]
    #[arg(short, long, value_name = "P")]
    pub(super) puzzle: Option<String>,
    /// What r means from 4x4 up: wide, or slice as in parity sheets [default: wide]
    #[arg(long, value_name = "HOW")]
    pub(super) lowercase: Option<String>,
    /// How moves are read: sign, bld or niss on a cube; wca, twizzle, sheet, sarah, rubikskewb or tnoodle on the others [default: sign, or wca with every further move that has one reading]
    #[arg(long, value_name = "NAME")]
    pub(super) notation: Option<String>,
    /// Overwrite an index.html that cubereel did not write
    #[arg(long)]
    pub(super) force: bool,
    #[command(flatten)]
    pub(super) picture: PictureArgs,
    #[command(flatten)]
    pub(super) film: FilmArgs,
}

impl BatchArgs {
    /// The flags, which each case adds to.
    pub(super) fn recipe(&self) -> Result<Recipe> {
        let mut recipe = self.film.added_to(blank_recipe())?;
        for (name, text) in [("puzzle", &self.puzzle), ("lowercase", &self.lowercase), ("notation", &self.notation)] {
            if let Some(text) = text {
                recipe.set(name, text)?;
            }
        }
        recipe.play.case = self.case;
        Ok(recipe)
    }

    pub(super) fn has_player(&self) -> bool {
        self.player || self.player_from.is_some()
    }

    pub(super) fn check_pdf_names(&self) -> Result<()> {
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
}

/// The extensions of what a web page can show.
fn page_formats() -> Vec<&'static str> {
    let animated = Format::files().filter(|format| format.in_page.is_some()).map(|format| format.extension);
    PictureFormat::NAMES.iter().copied().chain(animated).collect()
}
