//! Working a film out, which may run a solver. The host does it wherever it can wait.

use super::Playback;
use crate::film::Film;
use crate::look::Look;
use crate::play::{Script, ScriptOptions};
use crate::scramble::ScrambleKind;
use crate::timeline::Timing;
use crate::{Cancel, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct JobId(pub(super) u64);

pub(crate) struct Job {
    pub id: JobId,
    pub(super) options: ScriptOptions,
    /// Where given, the moves are a scramble of this kind, from the seed in the options.
    pub(super) scramble: Option<ScrambleKind>,
    pub(super) timing: Timing,
}

/// For [`Player::finish`](super::Player::finish).
pub(crate) struct FinishedJob(pub(super) Playback);

impl Job {
    pub(crate) fn run(self, cancel: &Cancel) -> Result<FinishedJob> {
        let Self { mut options, scramble, timing, .. } = self;
        if let Some((kind, seed)) = scramble.zip(options.seed) {
            options.moves = kind.generate(options.start.puzzle(), seed, cancel)?;
        }
        options.solver.cancel = cancel.clone();
        // It gets its look when it is shown.
        let film = Film::of_script(Script::new(options)?, timing, Look::default())?;
        Ok(FinishedJob(Playback::new(film)))
    }
}
