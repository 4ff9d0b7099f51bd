//! From a film back to the settings that make it.

use std::path::Path;

use super::{PlaySettings, Recipe};
use crate::film::Film;
use crate::look::Look;
use crate::notation::{SetLine, set_lines, split_scenes};
use crate::play::{Ending, ScriptOptions};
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
        alg: Some(options.source().trim().to_owned()),
        case: options.case,
        solve: (options.ending != Ending::None).then_some(options.ending),
        cross: if options.ending.is_lesson() { options.solver.cross.clone() } else { None },
        stage: options.stage.clone(),
        lowercase: options.lowercase,
        notation: (notation != puzzle.usual_dialect().notation()).then_some(notation),
        analysis: options.analysis,
        ..PlaySettings::default()
    };
    let mut look = film.look().clone();
    if look.scheme.check_count(puzzle).is_err() {
        look.scheme = film.segments()[0].scheme;
    }
    // What the moves and the method imply need not be said, but must be unsaid where it no longer holds.
    let mut bare = Recipe::default();
    (bare.play, bare.folder, bare.media) = (play.clone(), options.folder.clone(), film.media().clone());
    let implied = bare.completed().unwrap_or_default();
    let defaults = defaults.suited_to(puzzle);
    let mut usual = implied.restyle(defaults.clone()).unwrap_or(defaults);
    if let Some(preset) = look.preset.filter(|&preset| usual.preset != Some(preset)) {
        usual = Look { preset: usual.preset, ..usual.with_preset(preset) };
    }
    let changes = [
        play.changes_from(&PlaySettings::default()),
        film.timing().changes_from(implied.timing()),
        look.changes_from(&usual),
        film.files().changes_from(&implied.files),
    ];
    changes.concat()
}

/// Whether the flag of this setting takes no value.
pub(crate) fn is_switch(name: &str) -> bool {
    matches!(Recipe::known_name(name), Ok((_, Takes::Switch)))
}

/// Whether the moves name files whose paths would mean something else outside their own folder.
pub(crate) fn names_files(options: &ScriptOptions) -> bool {
    let is_path = |line: &SetLine<'_>| match Recipe::known_name(&line.name) {
        Ok((_, Takes::File(_, in_folder))) => {
            in_folder(line.value, &options.folder) != in_folder(line.value, Path::new(""))
        }
        _ => line.name == "state-file",
    };
    let text = options.source();
    let has_paths = split_scenes(&text).iter().any(|(_, scene)| set_lines(scene).iter().any(is_path));
    options.folder != Path::new("") && (has_paths || text.to_ascii_lowercase().contains("@audio"))
}
