//! Settings that nobody gave outright: the `@set` lines of a lesson file, below them those of its
//! theme, and below those a method's own.

use std::path::Path;

use super::settings::Origin;
use super::{PlaySettings, Recipe};
use crate::error::invalid;
use crate::look::Look;
use crate::notation::{Offset, SetLine, first_with_moves, set_lines, split_scenes};
use crate::setting::{Settings, Takes};
use crate::{Result, value};

/// What a preset decides.
const OF_PRESET: [&str; 2] = ["size", "margin"];
/// These hold for a whole film.
const NOT_OF_SCENES: [&str; 10] =
    ["preset", "size", "margin", "fps", "matte", "compression", "adapter", "audio", "audio-volume", "mute"];
/// Flags that people may try in a file.
const OUTPUTS: [&str; 7] = ["record", "subtitles", "output", "o", "out", "shard", "force"];

/// Text with `@set` lines.
pub(super) struct SettingsText<'a> {
    pub text: &'a str,
    pub offset: Offset,
    /// Where its paths start.
    pub folder: &'a Path,
    /// What errors call it.
    pub name: String,
    /// It follows a `@scene`, and so speaks for that scene alone.
    pub is_scene: bool,
}

impl SettingsText<'_> {
    fn origin(&self, line: &SetLine<'_>) -> Origin {
        let place = self.offset.error(self.text, line.bytes.clone(), format!("@set {}", line.name));
        Origin { name: self.name.clone(), line: Some(place) }
    }
}

impl Recipe {
    /// The recipe with all that it implies, where nothing says otherwise.
    pub(crate) fn completed(&self) -> Result<Self> {
        self.with_top_of_file()?.with_method_settings()
    }

    /// The recipe with its theme, and with the lines that stand before any `@scene`.
    pub(super) fn with_top_of_file(&self) -> Result<Self> {
        let text = split_scenes(self.play.alg.as_deref().unwrap_or_default())[0].1;
        let top = SettingsText {
            text,
            offset: self.offset,
            folder: &self.folder,
            name: self.name_of("alg"),
            is_scene: false,
        };
        let mut recipe = self.clone();
        recipe.take_file(&top, self)?;
        Ok(recipe)
    }

    pub(super) fn with_method_settings(mut self) -> Result<Self> {
        for (name, text) in self.play.solve.unwrap_or_default().settings() {
            self.suggest(name, text)?;
        }
        // A theme's captions are for its lessons, and would hide the table that is asked for above it.
        let ranks_below_splits = |name: &str| {
            let (own, splits) = (self.origin_of(name), self.origin_of("splits"));
            own.line.is_some()
                && (splits.line.is_none() || (Some(&own.name) == self.theme.file.as_ref() && own.name != splits.name))
        };
        if self.timing.splits && ranks_below_splits("caption-style") {
            self.forget("caption-style");
        }
        if self.play.analysis.is_some() || self.timing.splits {
            self.suggest("captions", "on")?;
            self.suggest("caption-style", if self.timing.splits { "table" } else { "step" })?;
        }
        Ok(self)
    }

    /// Sets a setting, unless it has been given.
    pub(crate) fn suggest(&mut self, name: &str, text: &str) -> Result<()> {
        if self.has(name) { Ok(()) } else { self.set(name, text) }
    }

    /// Takes the settings of a text and of its theme, but none that `flags` has.
    pub(super) fn take_file(&mut self, file: &SettingsText<'_>, flags: &Self) -> Result<()> {
        let (themes, others): (Vec<_>, Vec<_>) = last_of_each(file.text).into_iter().partition(|it| it.name == "theme");
        self.take_lines(file, &themes, flags)?;
        let is_new = !file.is_scene || (!themes.is_empty() && !flags.has("theme"));
        if let (Some(path), true) = (self.theme.file.clone(), is_new) {
            self.take_theme(&path, file.is_scene, flags)?;
        }
        self.take_lines(file, &others, flags)
    }

    fn take_theme(&mut self, path: &str, is_scene: bool, flags: &Self) -> Result<()> {
        let text = &self.media.text(path).map_err(self.blame("theme"))?;
        let folder = Path::new(path).parent().unwrap_or(Path::new(""));
        let theme = SettingsText { text, offset: Offset::default(), folder, name: path.to_owned(), is_scene };
        if let Some(number) = first_with_moves(text) {
            return Err(invalid!(
                "{path}: line {number}: a theme holds only comments and lines of `// @set NAME VALUE`"
            ));
        }
        let mut lines = last_of_each(text);
        if let Some(line) = lines.iter().find(|line| line.name == "theme") {
            return Err(theme.origin(line).blame(invalid!("a theme cannot name another")));
        }
        // A scene may borrow the look of a theme that was written for whole films.
        lines.retain(|line| !(is_scene && NOT_OF_SCENES.contains(&line.name.as_str())));
        self.take_lines(&theme, &lines, flags)
    }

    fn take_lines(&mut self, file: &SettingsText<'_>, lines: &[SetLine<'_>], flags: &Self) -> Result<()> {
        let has_preset = flags.restyle(Look::default())?.preset.is_some();
        // The flags of the play are for the first scene.
        let is_beaten = |name: &str| {
            let is_covered = name == "background-image" && flags.has("background");
            let is_flag = flags.has(name) || (OF_PRESET.contains(&name) && has_preset) || is_covered;
            is_flag && !(file.is_scene && PlaySettings::row(name).is_ok())
        };
        if lines.iter().any(|line| line.name == "preset") && !is_beaten("preset") {
            OF_PRESET.into_iter().filter(|name| !is_beaten(name)).for_each(|name| self.forget(name));
        }
        // A background of higher rank would not show from under a picture.
        if lines.iter().any(|line| line.name == "background") && !flags.has("background-image") {
            self.forget("background-image");
        }
        for line in lines {
            let origin = file.origin(line);
            let (name, takes) = setting_of(line, file.is_scene).map_err(|cause| origin.blame(cause))?;
            if is_beaten(name) {
                continue;
            }
            let text = match takes {
                _ if line.name == "state-file" => {
                    self.media.text(&value::path_in(line.value, file.folder)).map_err(|cause| origin.blame(cause))?
                }
                Takes::Switch if line.value.is_empty() => "on".to_owned(),
                Takes::File(_, in_folder) => in_folder(line.value, file.folder),
                _ => line.value.to_owned(),
            };
            self.set_with_origin(name, &text, origin)?;
        }
        Ok(())
    }
}

/// The `@set` lines that no later one undoes.
fn last_of_each(text: &str) -> Vec<SetLine<'_>> {
    let (mut lines, mut seen) = (set_lines(text), std::collections::HashSet::new());
    lines.reverse();
    lines.retain(|line| seen.insert(line.name.clone()));
    lines.reverse();
    lines
}

fn setting_of(line: &SetLine<'_>, is_scene: bool) -> Result<(&'static str, Takes)> {
    match line.name.as_str() {
        "alg" | "alg-file" | "a" => Err(invalid!("a lesson's moves are the lines below")),
        "state-file" => Recipe::known_name("state"),
        "p" => Recipe::known_name("puzzle"),
        name if OUTPUTS.contains(&name) => Err(invalid!("a file never names an output; give --{name} to the command")),
        name if is_scene && NOT_OF_SCENES.contains(&name) => {
            Err(invalid!("this holds for the whole film, so it stands before the first @scene"))
        }
        "music" => Err(invalid!("music is set by @set audio FILE")),
        name => {
            Recipe::known_name(name).map_err(|cause| match value::likely_meant(name, Recipe::all_names().into_iter()) {
                Some(likely) => invalid!("{cause}; did you mean {likely}?"),
                None => invalid!("{cause}; settings have the names of the flags that `cubereel --help` lists"),
            })
        }
    }
}
