//! The TIMING and LOOK flags.

use clap::Args;

use super::flags::{AS_FLAGS, Flags};
use crate::Result;
use crate::export::RecordOptions;
use crate::look::Look;
use crate::timeline::Timing;

#[derive(Args, Clone, Default)]
pub(super) struct FilmArgs {
    #[command(flatten)]
    pub timing: Flags<Timing>,
    #[command(flatten)]
    pub look: Flags<Look>,
    /// Hold the scheme with this colour up; moves and masks stay as they are
    #[arg(long, value_name = "COLOR", help_heading = "Look")]
    pub top: Option<String>,
    /// Hold the scheme with this colour in front
    #[arg(long, value_name = "COLOR", help_heading = "Look")]
    pub front: Option<String>,
    #[command(flatten)]
    recording: Flags<RecordOptions>,
    /// Part of an adapter's name, or cpu [default: the best GPU, else the software one]
    #[arg(long, value_name = "NAME", help_heading = "Look")]
    pub adapter: Option<String>,
}

impl FilmArgs {
    pub fn timing(&self, timing: Timing) -> Result<Timing> {
        self.timing.applied_to(timing)
    }

    pub fn look(&self, look: Look) -> Result<Look> {
        let mut look = self.look.applied_to(look)?;
        let flag = if self.top.is_some() { "top" } else { "front" };
        look.scheme = look.scheme.held(self.top.as_deref(), self.front.as_deref()).map_err(AS_FLAGS.blame(flag))?;
        Ok(look)
    }

    pub fn holds_scheme(&self) -> bool {
        self.top.is_some() || self.front.is_some()
    }

    /// What these flags say about writing files.
    pub fn record_options(&self) -> Result<RecordOptions> {
        self.recording.applied_to(RecordOptions { wording: AS_FLAGS, ..RecordOptions::default() })
    }
}
