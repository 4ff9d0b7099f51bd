//! The PLAY flags: what happens to which puzzle.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Console;
use super::flags::{Flags, blank_recipe};
use crate::files::input;
use crate::recipe::{PlaySettings, Recipe, Resolved, Scrambling};
use crate::{Result, limits};

#[derive(Args, Clone, Default)]
pub(super) struct PlayArgs {
    #[command(flatten)]
    flags: Flags<PlaySettings>,
    /// Start from the facelets or the text net in a file
    #[arg(long, value_name = "FILE", conflicts_with = "state", help_heading = "Play")]
    state_file: Option<PathBuf>,
    /// The moves, from a file
    #[arg(long, value_name = "FILE", conflicts_with = "alg", help_heading = "Play")]
    pub alg_file: Option<PathBuf>,
}

impl PlayArgs {
    /// The flags that give a state, a setup or moves, or ask for a kind of scramble.
    pub(super) const SOURCES: [&str; 8] =
        ["state", "state_file", "setup", "alg", "alg_file", "url", "scramble-length", "random-state"];

    /// Reads the files that the flags name.
    pub(super) fn recipe(&self, console: &Console) -> Result<Recipe> {
        self.recipe_with(self.alg_file.as_deref(), "--alg-file ", console)
    }

    /// The same with the moves of a file that no flag names.
    pub(super) fn recipe_of(&self, file: &Path, console: &Console) -> Result<Recipe> {
        self.recipe_with(Some(file), "", console)
    }

    fn recipe_with(&self, moves_file: Option<&Path>, flag: &str, console: &Console) -> Result<Recipe> {
        let read = |path: &Path| input::read_text(path, limits::NOTATION_BYTES);
        let mut recipe = blank_recipe();
        self.flags.add_to(&mut recipe)?;
        if let Some(path) = &self.state_file {
            recipe.set_from("state", &read(path)?, format!("--state-file {}", input::name(path)))?;
        }
        if let Some(path) = moves_file {
            let moves = read(path)?;
            if moves.trim().is_empty() {
                console.warn([format!("{} is empty", input::name(path))]);
            }
            recipe.set_from("alg", &moves, format!("{flag}{}", input::name(path)))?;
            recipe.folder = path.parent().unwrap_or(Path::new("")).to_owned();
        }
        Ok(recipe)
    }
}

/// For the commands that generate a scramble only when a flag asks. A seed that was drawn is reported.
pub(super) fn resolve(recipe: &Recipe, console: &Console) -> Result<Resolved> {
    let resolved = recipe.resolve(Scrambling::WhenAsked)?;
    if let (None, Some(seed)) = (resolved.recipe.play.seed, resolved.options.seed) {
        console.note(format_args!("Seed {seed}"));
    }
    Ok(resolved)
}
