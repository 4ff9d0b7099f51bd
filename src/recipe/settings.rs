//! The settings of a film, as they are gathered.

use super::{Hold, PlaySettings};
use crate::look::Look;
use crate::notation::Link;
use crate::setting::{Settings, Wording};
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
    /// The names of the settings that have been set.
    given: Vec<&'static str>,
    wording: Wording,
    /// What errors call a setting whose text came from elsewhere, such as a file; empty for nothing.
    origins: Vec<(&'static str, String)>,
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
    /// read only by [`film`](Self::film), once the puzzle is known.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self> {
        self.set(name, value)?;
        Ok(self)
    }

    pub(crate) fn worded(wording: Wording) -> Self {
        Self { wording, ..Self::default() }
    }

    pub(crate) fn set(&mut self, name: &str, text: &str) -> Result<()> {
        self.given.extend(Self::known_name(name).ok());
        let outcome = if PlaySettings::row(name).is_ok() {
            self.play.set(name, text)
        } else if Timing::row(name).is_ok() {
            self.timing.set(name, text)
        } else if Hold::row(name).is_ok() {
            self.hold.set(name, text)
        } else {
            let name = Look::row(name)?.name;
            Look::default().set(name, text).map(|()| self.look.push((name, text.to_owned())))
        };
        outcome.map_err(self.blame(name))
    }

    /// The name as its table has it. Flags also take the British spelling.
    pub(super) fn known_name(name: &str) -> Result<&'static str> {
        let name = &name.replace("colours", "colors");
        let of_play = PlaySettings::row(name).map(|row| row.name).or(Timing::row(name).map(|row| row.name));
        of_play.or(Hold::row(name).map(|row| row.name)).or(Look::row(name).map(|row| row.name))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.given.contains(&name)
    }

    /// Sets a setting whose errors are to name `origin` instead of it.
    pub(crate) fn set_from(&mut self, name: &'static str, text: &str, origin: String) -> Result<()> {
        self.origins.insert(0, (name, origin));
        self.set(name, text)
    }

    /// What messages call a setting.
    pub(super) fn name_of(&self, setting: &str) -> String {
        let origin = self.origins.iter().find(|(name, _)| *name == setting);
        origin.map_or_else(|| self.wording.of(setting), |(_, origin)| origin.clone())
    }

    /// For `map_err`: says which setting had the bad input.
    pub(super) fn blame<E: Into<Error>>(&self, setting: &str) -> impl FnOnce(E) -> Error + use<E> {
        let name = self.name_of(setting);
        move |error| if name.is_empty() { error.into() } else { error.into().within(name) }
    }
}
