//! From a recipe that has been read to its film.

use std::sync::Arc;

use super::{Recipe, Resolved};
use crate::error::invalid;
use crate::export::{Format, RecordOptions, Recording};
use crate::film::{Film, FilmPlan, ScenePlan};
use crate::look::Look;
use crate::notation::Alg;
use crate::play::{Ending, Script, ScriptOptions};
use crate::setting::Differences;
use crate::solve::SolveOptions;
use crate::typeset::Weight;
use crate::{Cancel, Result};

impl Recipe {
    /// Loads the look's font and pictures here, where an error can name their settings.
    pub(crate) fn load_files(&self, look: &Look) -> Result<()> {
        if let Some(font) = &look.font {
            self.media.font(font, Weight::Bold).map_err(self.blame("font"))?;
        }
        for (name, file) in
            [("logo", look.logo.as_ref().map(|logo| &logo.file)), ("background-image", look.wallpaper.as_ref())]
        {
            if let Some(file) = file {
                self.media.bitmap(file).map_err(self.blame(name))?;
            }
        }
        Ok(())
    }
}

impl Resolved {
    /// The last scene that does anything with its puzzle, which is what a command that prints a state is about.
    pub(crate) fn last_scene(mut self) -> Self {
        let is_blank =
            |it: &Self| it.options.moves.is_empty() && it.options.setup.is_empty() && it.options.start.is_fresh();
        std::mem::take(&mut self.later).into_iter().rfind(|scene| !is_blank(scene)).unwrap_or(self)
    }

    /// Whether any scene has a scramble that no seed was given for.
    pub(crate) fn has_drawn_seed(&self) -> bool {
        (self.options.seed.is_some() && self.recipe.play.seed.is_none()) || self.later.iter().any(Self::has_drawn_seed)
    }

    /// Refuses a recording whose moves alone are too long or do not suit the format, before time
    /// goes into a setup, a case or a solver.
    pub(crate) fn check_recording(&self, format: Format, record: &RecordOptions) -> Result<()> {
        let options = &self.options;
        let is_quick = options.setup.is_empty() && !options.case && options.ending == Ending::None;
        // A stage of the solution takes the place of the moves.
        if is_quick || options.stage.is_some() {
            return Ok(());
        }
        let mut outline = self.clone();
        outline.later.clear();
        outline.recipe.media.is_silent = true;
        outline.options = ScriptOptions {
            setup: Alg::default(),
            case: false,
            analysis: None,
            ending: Ending::None,
            solver: SolveOptions::default(),
            ..outline.options
        };
        Recording::new(&outline.film(format.default_look())?, format, record).map(drop)
    }

    /// Runs the solvers and the voice. `defaults` is the look where nothing says otherwise.
    pub(crate) fn film(self, defaults: Look) -> Result<Film> {
        let blame = self.blame_moves();
        self.plan(defaults)?.film().map_err(blame)
    }

    /// Runs the solvers.
    pub(crate) fn plan(mut self, defaults: Look) -> Result<FilmPlan> {
        let look = self.checked_look(&defaults)?;
        let later = self.take_later_scenes(&defaults, &Cancel::default())?;
        let (timing, files, media) = (self.recipe.timing.clone(), self.recipe.files.clone(), self.recipe.media.clone());
        let first = ScenePlan::from(self.script_in(&look)?);
        Ok(FilmPlan { scenes: std::iter::once(first).chain(later).collect(), timing, look, files, media })
    }

    /// Runs their solvers.
    pub(crate) fn take_later_scenes(&mut self, defaults: &Look, cancel: &Cancel) -> Result<Vec<ScenePlan>> {
        let (first_look, mut plans) = (self.look(defaults.clone())?, Vec::new());
        for mut scene in std::mem::take(&mut self.later) {
            let look = scene.checked_look(defaults)?;
            // A video has alpha in all its frames or in none.
            let is_first_clear = self.recipe.has("background") && !first_look.background.is_opaque();
            if look.background != first_look.background && (is_first_clear || !look.background.is_opaque()) {
                return Err(scene.recipe.blame("background")(invalid!(
                    "a see-through background holds for the whole film"
                )));
            }
            scene.options.solver.cancel = cancel.clone();
            let timing = Arc::new(Differences::between(&self.recipe.timing, scene.recipe.timing.clone()));
            let script = scene.script_in(&look)?;
            plans.push(ScenePlan { script, timing, look: Arc::new(Differences::between(&first_look, look)) });
        }
        Ok(plans)
    }

    /// The look, once all is checked that can be before the solver, which may take a while.
    fn checked_look(&self, defaults: &Look) -> Result<Look> {
        let (recipe, look) = (&self.recipe, self.look(defaults.clone())?);
        look.check(self.options.start.puzzle())?;
        recipe.load_files(&look)?;
        // The window may yet be given something to solve.
        let is_open = self.options.ending == Ending::None && recipe.play.source().is_none();
        if self.options.solver.cross.is_some() && !self.options.ending.is_lesson() && !is_open {
            let [cross, solve] = ["cross", "solve"].map(|name| recipe.name_of(name));
            return Err(invalid!("{cross} is for {solve} beginner, cfop or roux"));
        }
        Ok(look)
    }

    fn script_in(mut self, look: &Look) -> Result<Script> {
        self.options.solver.letters = look.letters();
        self.options.solver.colours = Some(look.scheme.names());
        self.options.is_wordless = !(look.captions || self.recipe.timing.voice.is_some() || self.recipe.has_subtitles);
        self.options.is_shown_as_turned = !self.options.is_wordless;
        self.script()
    }
}
