//! Everything that the panels show. They can read it, and only the app changes it.

use super::action::{Action, Drawer, FileAction, Tab};
use super::export::Exporter;
use super::painting::Painting;
use super::practice::PracticeTab;
use super::settings::Preferences;
use super::watch::Watch;
use crate::pixels::Colour;
use crate::player::{Player, Screen};

pub(super) struct Model {
    pub tab: Tab,
    pub drawer: Option<Drawer>,
    pub dialog: Option<Dialog>,
    pub player: Player,
    pub practice: PracticeTab,
    pub painting: Painting,
    pub exporter: Exporter,
    pub preferences: Preferences,
    pub watch: Option<Watch>,
    pub banner: Option<Banner>,
    /// The time of this frame, in seconds.
    pub now: f64,
}

/// A question for the name of a file.
pub(super) struct Dialog {
    pub action: FileAction,
    pub path: String,
    pub problem: Option<String>,
}

/// A notice that is on show.
pub(super) struct Banner {
    pub text: String,
    /// When it goes away. A problem stays until it is dismissed.
    pub until: Option<f64>,
}

impl Model {
    /// Always opaque.
    pub(super) fn background(&self) -> Colour {
        Screen::background(self.player.look())
    }

    /// The action that changes the preferences so.
    pub(super) fn prefer(&self, change: impl FnOnce(&mut Preferences)) -> Action {
        let mut preferences = self.preferences.clone();
        change(&mut preferences);
        Action::SetPreferences(preferences)
    }
}
