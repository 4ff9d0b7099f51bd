//! From a film back to the settings that make it.

use super::{PlaySettings, Recipe};
use crate::film::Film;
use crate::look::Look;
use crate::play::Ending;
use crate::puzzle::Puzzle;
use crate::setting::{Settings, Takes};

/// Those in which the film differs from what a recipe makes unasked, with `defaults` as its look.
pub(crate) fn describe(film: &Film, defaults: Look) -> Vec<(&'static str, String)> {
    let (options, puzzle) = (film.script().options(), film.script().puzzle());
    let (setup, notation) = (options.setup.source().trim(), options.moves.dialect().notation());
    let play = PlaySettings {
        puzzle: (puzzle != Puzzle::default()).then_some(puzzle),
        state: (!options.start.is_fresh()).then(|| options.start.to_string()),
        setup: (!setup.is_empty()).then(|| setup.to_owned()),
        // Given even when it is empty, or a scramble would be generated.
        alg: Some(options.moves.source().trim().to_owned()),
        case: options.case,
        solve: (options.ending != Ending::None).then_some(options.ending),
        cross: if options.ending.is_lesson() { options.solver.cross.clone() } else { None },
        stage: options.stage.clone(),
        lowercase: options.lowercase,
        notation: (notation != puzzle.usual_dialect().notation()).then_some(notation),
        ..PlaySettings::default()
    };
    let mut look = film.look().clone();
    if look.scheme.check_count(puzzle).is_err() {
        look.scheme = film.scheme();
    }
    // What the moves and the method imply need not be said, but must be unsaid where it no longer holds.
    let mut bare = Recipe::default();
    bare.play = play.clone();
    let implied = bare.completed().unwrap_or_default();
    let defaults = defaults.suited_to(puzzle);
    let changes = [
        play.changes_from(&PlaySettings::default()),
        film.timing().changes_from(implied.timing()),
        look.changes_from(&implied.restyle(defaults.clone()).unwrap_or(defaults)),
    ];
    changes.concat()
}

/// Whether the flag of this setting takes no value.
pub(crate) fn is_switch(name: &str) -> bool {
    let takes = PlaySettings::row(name).map(|row| row.takes).or(Look::row(name).map(|row| row.takes));
    matches!(takes, Ok(Takes::Switch))
}
