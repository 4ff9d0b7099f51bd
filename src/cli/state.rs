//! `cubereel state`.

use clap::Args;

use super::console::Console;
use super::play::{PlayArgs, Scrambling};
use crate::Result;

#[derive(Args)]
pub(super) struct StateArgs {
    #[command(flatten)]
    play: PlayArgs,
}

impl StateArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let play = self.play.request(Scrambling::WhenAsked, console)?.play()?;
        console.warn(play.warnings());
        console.print(play.subject())
    }
}
