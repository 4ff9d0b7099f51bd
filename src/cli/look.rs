//! The TIMING and LOOK flags.

use clap::Args;

use super::flags::Flags;
use crate::Result;
use crate::film::FileSettings;
use crate::look::Look;
use crate::recipe::{Hold, Recipe, Theme};
use crate::timeline::Timing;

#[derive(Args, Clone, Default)]
pub(super) struct FilmArgs {
    #[command(flatten)]
    timing: Flags<Timing>,
    #[command(flatten)]
    pub look: Flags<Look>,
    #[command(flatten)]
    hold: Flags<Hold>,
    #[command(flatten)]
    theme: Flags<Theme>,
    #[command(flatten)]
    files: Flags<FileSettings>,
}

impl FilmArgs {
    /// `recipe`, with these flags.
    pub(super) fn added_to(&self, mut recipe: Recipe) -> Result<Recipe> {
        self.timing.add_to(&mut recipe)?;
        self.look.add_to(&mut recipe)?;
        self.hold.add_to(&mut recipe)?;
        self.theme.add_to(&mut recipe)?;
        self.files.add_to(&mut recipe)?;
        Ok(recipe)
    }
}
