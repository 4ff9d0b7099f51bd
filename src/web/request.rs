//! Settings and files, gathered into a recipe.

use wasm_bindgen::prelude::*;

use super::failure::Outcome;
use super::files::GivenFiles;
use crate::error::invalid;
use crate::film::Film;
use crate::look::Look;
use crate::media::Media;
use crate::notation::Link;
use crate::recipe::{Recipe, Scrambling, is_switch};
use crate::setting::{Settings, Wording};
use crate::{Result, value};

/// What a film is to be made of.
#[wasm_bindgen]
pub struct Request {
    recipe: Recipe,
    files: GivenFiles,
    /// The look where no setting says otherwise.
    defaults: Look,
    warnings: Vec<String>,
}

/// A film, and what a page wants to know of how it was made.
pub(super) struct Made {
    pub film: Film,
    pub warnings: Vec<String>,
    /// That of a scramble for which none was given.
    pub drawn_seed: Option<u64>,
    /// Whether a setting says how large the picture is, and so what shape.
    pub has_size: bool,
}

#[wasm_bindgen]
impl Request {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let (mut recipe, files) = (Recipe::worded(Wording(str::to_owned)), GivenFiles::default());
        recipe.media = Media::new(files.clone());
        recipe.media.is_silent = true;
        Self { recipe, files, defaults: Look::default(), warnings: Vec::new() }
    }

    /// Takes a setting as an attribute gives it. A name that is no setting may be somebody else's attribute.
    pub fn set(&mut self, name: &str, text: &str) -> Outcome<()> {
        let Ok((name, _)) = Recipe::known_name(name) else {
            let likely = value::likely_meant(name, Recipe::all_names().into_iter());
            let hint = likely.map(|likely| format!("; did you mean {likely}?")).unwrap_or_default();
            self.warnings.push(format!("{name} is not a setting of a player{hint}"));
            return Ok(());
        };
        let is_bare = text.trim().is_empty() || text == name;
        match name {
            "alg" if Link::looks_like(text) => self.recipe.set("url", text)?,
            _ if is_switch(name) && is_bare => self.recipe.set(name, "on")?,
            _ if text.trim().is_empty() => {}
            _ => self.recipe.set(name, text)?,
        }
        Ok(())
    }

    /// The same for a setting of the look, below a lesson's own.
    #[wasm_bindgen(js_name = setDefault)]
    pub fn set_default(&mut self, name: &str, text: &str) -> Outcome<()> {
        if Recipe::known_name(name).is_ok() && Look::row(name).is_err() {
            return Err(invalid!("defaults cannot hold {name}; give it as an attribute, or in a theme").into());
        }
        Ok(self.defaults.set(name, text)?)
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&self, name: &str, bytes: Vec<u8>) {
        self.files.add(name, bytes);
    }
}

impl Request {
    /// Runs the solver, if there is one to run.
    pub(super) fn make(self) -> Result<Made> {
        let Self { mut recipe, files, mut defaults, mut warnings } = self;
        // The page shows a lesson's words beside its picture.
        recipe.has_subtitles = true;
        let resolved = recipe.resolve(Scrambling::WhenAsked)?;
        let drawn_seed = if resolved.recipe.play.seed.is_none() { resolved.options.seed } else { None };
        let has_size = resolved.recipe.has("size") || resolved.recipe.has("preset");
        // The page's colour of text suits only the page's own ground.
        if resolved.recipe.has("background") || resolved.recipe.has("background-image") {
            defaults.text_colour = None;
        }
        let film = resolved.film(defaults)?;
        warnings.extend(film.warnings().into_iter().chain(files.warning()));
        if let Some(source) = film.sound_source() {
            warnings.push(format!("this has {source}, but only the cubereel command makes sound"));
        }
        Ok(Made { film, warnings, drawn_seed, has_size })
    }
}
