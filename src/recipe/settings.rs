//! The settings of a film, as they are gathered.

use std::path::{Path, PathBuf};

use super::{Hold, PlaySettings, Theme};
use crate::error::NotationError;
use crate::film::FileSettings;
use crate::look::Look;
use crate::media::Media;
use crate::notation::{Link, Offset};
use crate::setting::{Listing, Setting, Settings, Takes, Wording};
use crate::timeline::Timing;
use crate::{Error, Result};

/// Makes a [`Film`](crate::Film) of any puzzle from settings, which are named and spelt as the
/// command's flags are, without the dashes. A flag that has no value takes `on` or `off`.
///
/// ```
/// let film = cubereel::Recipe::default()
///     .with("puzzle", "pyraminx")?
///     .with("alg", "R' L R L'")?
///     .with("case", "on")?
///     .with("mask", "L4E")?
///     .film()?;
/// assert!(film.state_at(film.duration()).is_solved());
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    pub(crate) play: PlaySettings,
    pub(super) timing: Timing,
    /// Kept as changes, since they beat a link's look and the defaults, which come to light later.
    pub(super) look: Vec<(&'static str, String)>,
    pub(super) hold: Hold,
    pub(super) theme: Theme,
    pub(crate) files: FileSettings,
    /// Where the file of the moves is, and so where the paths in it start.
    pub(crate) folder: PathBuf,
    /// The moves are one of that file's scenes, and `offset` is where they stand in it.
    pub(super) is_scene: bool,
    pub(super) offset: Offset,
    pub(crate) media: Media,
    /// The captions are wanted though they may not be drawn, so a lesson leaves time to read them.
    pub(crate) has_subtitles: bool,
    /// The names of the settings that have been set.
    given: Vec<&'static str>,
    wording: Wording,
    /// For the settings whose text came from elsewhere.
    origins: Vec<(&'static str, Origin)>,
}

/// Where the text of a setting came from.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    /// What errors call that, such as a file's name; empty for nothing.
    pub name: String,
    /// Its `@set` line there, whose message names the setting.
    pub line: Option<NotationError>,
}

impl Origin {
    pub(super) fn blame(&self, error: Error) -> Error {
        let error = match &self.line {
            Some(line) if error.is_bad_input() => line.saying(format!("{}: {error}", line.message())).into(),
            _ => error,
        };
        if self.name.is_empty() { error } else { error.within(&self.name) }
    }
}

impl Recipe {
    /// The puzzle, setup, moves, mask and title of a link to alg.cubing.net, Twizzle or cubedb,
    /// which is never fetched. Other settings override it.
    ///
    /// ```
    /// let link = "https://alpha.twizzle.net/edit/?puzzle=pyraminx&setup-alg=U+r&alg=r%27+U%27";
    /// let film = cubereel::Recipe::from_link(link)?.with("captions", "on")?.film()?;
    /// assert_eq!(film.state_at(film.duration()).puzzle().to_string(), "pyraminx");
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn from_link(link: &str) -> Result<Self> {
        Link::parse(link)?;
        let mut recipe = Self::default();
        recipe.set_from("url", link, String::new())?;
        Ok(recipe)
    }

    /// The same recipe with one setting of the play, the timing or the look. Moves and states are
    /// read only by [`film`](Self::film), once the puzzle is known, and so are files. The moves may
    /// be a whole lesson file, whose paths then start from the current folder.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self> {
        self.set(name, value)?;
        Ok(self)
    }

    pub(crate) fn worded(wording: Wording) -> Self {
        Self { wording, ..Self::default() }
    }

    pub(crate) fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let name = Self::known_name(name)?.0;
        self.given.push(name);
        let outcome = if PlaySettings::row(name).is_ok() {
            self.play.set(name, text)
        } else if Timing::row(name).is_ok() {
            self.timing.set(name, text)
        } else if Hold::row(name).is_ok() {
            self.hold.set(name, text)
        } else if Theme::row(name).is_ok() {
            self.theme.set(name, text)
        } else if FileSettings::row(name).is_ok() {
            self.files.set(name, text)
        } else {
            Look::default().set(name, text).map(|()| self.look.push((name, text.to_owned())))
        };
        outcome.map_err(self.blame(name))
    }

    /// The name as its table has it, and what follows it. The British spelling will do too.
    pub(crate) fn known_name(name: &str) -> Result<(&'static str, Takes)> {
        fn of<T: Settings>(name: &str) -> Result<(&'static str, Takes)> {
            T::row(name).map(|row| (row.name, row.takes))
        }
        let name = &name.replace("colour", "color").replace("analyse", "analyze");
        let of_film = of::<PlaySettings>(name).or(of::<Timing>(name)).or(of::<Hold>(name)).or(of::<Look>(name));
        of_film.or(of::<Theme>(name)).or(of::<FileSettings>(name))
    }

    pub(crate) fn all_names() -> Vec<&'static str> {
        Self::all_settings().iter().map(|setting| setting.name).collect()
    }

    pub(crate) fn all_settings() -> Vec<Listing> {
        fn of<T: Settings>() -> Vec<Listing> {
            T::TABLE.iter().map(Setting::listing).collect()
        }
        [of::<PlaySettings>(), of::<Timing>(), of::<Hold>(), of::<Look>(), of::<Theme>(), of::<FileSettings>()].concat()
    }

    /// A recipe for the text of a lesson file in `folder`. Its errors keep their places in the text.
    pub(crate) fn of_lesson(text: &str, folder: &Path, media: &Media) -> Result<Self> {
        let mut recipe = Self { folder: folder.to_owned(), media: media.clone(), ..Self::default() };
        recipe.set_from("alg", text, String::new())?;
        Ok(recipe)
    }

    /// The names of the settings that have been set.
    pub(crate) fn given(&self) -> &[&'static str] {
        &self.given
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.given.contains(&name)
    }

    /// Makes a setting of the look, the hold or the play count as never given. A value of the play stays.
    pub(super) fn forget(&mut self, name: &str) {
        self.given.retain(|given| *given != name);
        self.look.retain(|(given, _)| *given != name);
        self.origins.retain(|(given, _)| *given != name);
    }

    /// Sets a setting whose errors are to name `origin` instead of it.
    pub(crate) fn set_from(&mut self, name: &'static str, text: &str, origin: String) -> Result<()> {
        self.set_with_origin(name, text, Origin { name: origin, line: None })
    }

    pub(super) fn set_with_origin(&mut self, name: &'static str, text: &str, origin: Origin) -> Result<()> {
        self.forget(name);
        self.origins.push((name, origin));
        self.set(name, text)
    }

    pub(super) fn origin_of(&self, setting: &str) -> Origin {
        let known = self.origins.iter().find(|(name, _)| *name == setting).map(|(_, origin)| origin.clone());
        known.unwrap_or_else(|| Origin { name: self.wording.of(setting), line: None })
    }

    /// What messages call a setting.
    pub(super) fn name_of(&self, setting: &str) -> String {
        match self.origin_of(setting) {
            Origin { name, line: None } => name,
            Origin { name, line: Some(line) } if name.is_empty() => format!("line {}: {}", line.line(), line.message()),
            Origin { name, line: Some(line) } => format!("{name}: line {}: {}", line.line(), line.message()),
        }
    }

    /// For `map_err`: says which setting had the bad input.
    pub(super) fn blame<E: Into<Error>>(&self, setting: &str) -> impl FnOnce(E) -> Error + use<E> {
        let origin = self.origin_of(setting);
        move |error| origin.blame(error.into())
    }
}
