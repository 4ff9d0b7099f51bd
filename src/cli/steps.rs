//! `cubereel steps`.

use std::path::PathBuf;

use clap::Args;

use super::console::Console;
use super::look::FilmArgs;
use super::play::{self, PlayArgs};
use crate::Result;
use crate::error::invalid;
use crate::export::PictureFormat;
use crate::files::output;
use crate::handout::{Each, StepSheet};

#[derive(Args)]
pub(super) struct StepsArgs {
    /// The file to write: .html or .pdf
    #[arg(short, long, value_name = "FILE", allow_hyphen_values = true)]
    output: PathBuf,
    /// What gets a picture [default: line]
    #[arg(long, value_name = "line|move")]
    each: Option<Each>,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    film: FilmArgs,
}

impl StepsArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let is_pdf = match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("pdf") => true,
            Some("html" | "htm") => false,
            _ => {
                return Err(invalid!(
                    "a sheet of steps is a .html or a .pdf, and {} is neither",
                    self.output.display()
                ));
            }
        };
        let mut recipe = self.film.added_to(self.play.recipe(console)?)?;
        recipe.media.is_silent = true;
        recipe.set("captions", "on")?;
        // What a lesson says of its video's frame is not meant for a page.
        for (name, text) in [("turn-arrows", "on"), ("size", "512"), ("margin", "0"), ("background", "transparent")] {
            recipe.suggest(name, text)?;
        }
        let film = play::resolve(&recipe, console)?.film(PictureFormat::Svg.default_look())?;
        console.warn(film.warnings());
        let sheet = StepSheet::new(&film, self.each.unwrap_or_default())?;
        output::write(&self.output, &if is_pdf { sheet.to_pdf()? } else { sheet.to_html()?.into_bytes() })?;
        console.note(format_args!("Wrote {} steps to {}", sheet.len(), self.output.display()));
        Ok(())
    }
}
