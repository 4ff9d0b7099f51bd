//! The scenes of a lesson file. Each starts from the settings at the top of the file, and adds its own.

use super::implied::SettingsText;
use super::{Hold, PlaySettings, Recipe, Resolved, Scrambling};
use crate::error::invalid;
use crate::look::Look;
use crate::notation::split_scenes;
use crate::puzzle::Puzzle;
use crate::setting::Settings;
use crate::{Result, limits};

impl Recipe {
    /// Reads the moves, the state and the link of every scene.
    pub(crate) fn resolve(&self, scrambling: Scrambling) -> Result<Resolved> {
        let mut first = self.completed()?.read(scrambling)?;
        if !first.options.later_scenes.is_empty() {
            first.later = self.later_scenes(&first)?;
        }
        Ok(first)
    }

    /// Those after the top of the file, which `first` is. `self` holds the flags.
    fn later_scenes(&self, first: &Resolved) -> Result<Vec<Resolved>> {
        let parts = split_scenes(self.play.alg.as_deref().unwrap_or_default());
        if parts.len() > limits::SCENES + 1 {
            return Err(self.blame("alg")(invalid!("a file has at most {} scenes", limits::SCENES)));
        }
        let (shared, puzzle) = (self.shared_by_scenes(first)?, first.options.start.puzzle());
        let (mut scenes, mut steps) = (Vec::new(), first.options.moves.step_count());
        for &(offset, text) in &parts[1..] {
            let mut recipe = shared.clone();
            (recipe.is_scene, recipe.offset) = (true, offset);
            let name = self.name_of("alg");
            recipe.take_file(&SettingsText { text, offset, folder: &self.folder, name, is_scene: true }, self)?;
            recipe.play.alg = Some(text.to_owned());
            if recipe.play.state.is_none() && recipe.play.url.is_none() {
                recipe.play.puzzle.get_or_insert(puzzle);
            }
            let scene = recipe.read_scene(&shared, puzzle)?;
            steps += scene.options.moves.step_count() + scene.options.setup.step_count();
            if steps > limits::MOVES {
                return Err(self.blame("alg")(invalid!("all scenes together have at most {} moves", limits::MOVES)));
            }
            scenes.push(scene);
        }
        Ok(scenes)
    }

    /// The top of the file without its play. How moves are read carries on, and so does `case` where
    /// the top has no moves that it could be meant for.
    fn shared_by_scenes(&self, first: &Resolved) -> Result<Self> {
        let mut shared = self.with_top_of_file()?;
        let PlaySettings { case, lowercase, notation, analysis, .. } = shared.play;
        let case = case && (self.has("case") || first.options.moves.is_empty());
        shared.play = PlaySettings { case, lowercase, notation, analysis, ..PlaySettings::default() };
        for row in PlaySettings::TABLE.iter().filter(|row| row.name != "alg") {
            shared.forget(row.name);
        }
        Ok(shared)
    }

    /// Leaves out what it has from `shared` that was for another kind of puzzle.
    fn read_scene(mut self, shared: &Self, first_puzzle: Puzzle) -> Result<Resolved> {
        let puzzle = self.find_puzzle()?;
        let is_same_kind = puzzle.is_akin_to(first_puzzle);
        for (name, text) in &shared.look {
            let mut alone = Look::default();
            alone.set(name, text)?;
            let suits = alone.check(puzzle).is_ok() && (is_same_kind || !matches!(*name, "camera" | "colors"));
            if !suits && puzzle != first_puzzle && self.look.contains(&(name, text.clone())) {
                self.forget(name);
            }
        }
        if !is_same_kind {
            self.hold = if self.hold == shared.hold { Hold::default() } else { self.hold };
            self.play.notation = if self.has("notation") { self.play.notation } else { None };
            self.play.lowercase = if self.has("lowercase") { self.play.lowercase } else { Default::default() };
        }
        self.with_method_settings()?.read(Scrambling::WhenAsked)
    }
}
