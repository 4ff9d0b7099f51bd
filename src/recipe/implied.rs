//! Settings that nobody gave outright: the `@set` lines of a lesson file, and below them a method's own.

use super::{Recipe, is_switch};
use crate::Result;
use crate::error::invalid;
use crate::notation::set_lines;

impl Recipe {
    /// The recipe with all that it implies, where nothing says otherwise.
    pub(crate) fn completed(&self) -> Result<Self> {
        let mut recipe = self.clone();
        for line in set_lines(self.play.alg.as_deref().unwrap_or_default()) {
            let origin = format!("{}: line {}: @set {}", self.name_of("alg"), line.number, line.name);
            let name = Self::known_name(&line.name).map_err(|cause| {
                invalid!("{origin}: {cause} of the play, the timing or the look; those are named as their flags are")
            })?;
            if matches!(name, "alg" | "url") {
                return Err(invalid!("{origin}: a lesson's moves are the lines below"));
            }
            if !self.has(name) {
                let value = if line.value.is_empty() && is_switch(name) { "on" } else { line.value };
                recipe.set_from(name, value, origin)?;
            }
        }
        for (name, text) in recipe.play.solve.unwrap_or_default().settings() {
            recipe.suggest(name, text)?;
        }
        Ok(recipe)
    }

    /// Sets a setting, unless it has been given.
    pub(crate) fn suggest(&mut self, name: &str, text: &str) -> Result<()> {
        if self.has(name) { Ok(()) } else { self.set(name, text) }
    }
}
