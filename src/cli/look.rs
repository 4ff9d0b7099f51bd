//! The TIMING and LOOK flags.

use clap::Args;

use super::flags::{AS_FLAGS, Flags};
use crate::Result;
use crate::export::RecordOptions;
use crate::look::Look;
use crate::recipe::{Hold, Recipe};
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
    recording: Flags<RecordOptions>,
    /// Part of an adapter's name, cpu, or the back end vulkan, dx12 or metal [default: the best GPU, else the software one]
    #[arg(long, value_name = "NAME", help_heading = "Look")]
    pub adapter: Option<String>,
}

impl FilmArgs {
    /// `recipe`, with these flags.
    pub(super) fn added_to(&self, mut recipe: Recipe) -> Result<Recipe> {
        self.timing.add_to(&mut recipe)?;
        self.look.add_to(&mut recipe)?;
        self.hold.add_to(&mut recipe)?;
        Ok(recipe)
    }

    /// What these flags say about writing files.
    pub(super) fn record_options(&self) -> Result<RecordOptions> {
        self.recording.applied_to(RecordOptions { wording: AS_FLAGS, ..RecordOptions::default() })
    }
}
