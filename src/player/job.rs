//! Working a film out, which may run a solver. The host does it wherever it can wait.

use super::Playback;
use crate::film::{FilmPlan, ScenePlan};
use crate::play::{Script, ScriptOptions};
use crate::recipe::{PlaySettings, Recipe, Scrambling};
use crate::scramble::ScrambleKind;
use crate::{Cancel, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct JobId(pub(super) u64);

pub(crate) struct Job {
    pub id: JobId,
    pub(super) options: ScriptOptions,
    /// Where given, the moves are a scramble of this kind, from the seed in the options.
    pub(super) scramble: Option<ScrambleKind>,
    /// All but its scenes.
    pub(super) plan: FilmPlan,
}

/// For [`Player::finish`](super::Player::finish).
pub(crate) struct FinishedJob(pub(super) Playback);

impl Job {
    pub(crate) fn run(self, cancel: &Cancel) -> Result<FinishedJob> {
        let Self { mut options, scramble, mut plan, .. } = self;
        if let Some((kind, seed)) = scramble.zip(options.seed) {
            options.moves = kind.generate(options.start.puzzle(), seed, cancel)?;
        }
        options.solver.cancel = cancel.clone();
        let later = if options.later_scenes.is_empty() { Vec::new() } else { later_scenes(&options, &plan, cancel)? };
        plan.scenes = std::iter::once(Script::new(options)?.into()).chain(later).collect();
        Ok(FinishedJob(Playback::new(plan.film()?)))
    }
}

fn later_scenes(first: &ScriptOptions, plan: &FilmPlan, cancel: &Cancel) -> Result<Vec<ScenePlan>> {
    let mut recipe = Recipe::of_lesson(&first.source(), &first.folder, &plan.media)?;
    let (puzzle, notation) = (Some(first.start.puzzle()), Some(first.moves.dialect().notation()));
    let (case, lowercase, analysis) = (first.case, first.lowercase, first.analysis);
    recipe.play = PlaySettings { puzzle, notation, case, lowercase, analysis, ..recipe.play };
    // Lessons always have their words in a player.
    recipe.has_subtitles = true;
    recipe.resolve(Scrambling::Later)?.take_later_scenes(&plan.look, cancel)
}
