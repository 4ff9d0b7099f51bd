//! Everything that the panels show. They can read it, and only the app changes it.

use std::path::PathBuf;

use super::action::{Action, Drawer, FileAction, Tab};
use super::export::Exporter;
use super::practice::PracticeTab;
use super::recovery::Leftover;
use super::settings::Preferences;
use super::unsaved::{Baseline, Change, Part, Question};
use super::watch::Watch;
use crate::method::Selection;
use crate::pixels::Colour;
use crate::play::Ending;
use crate::player::{Painting, Player, Screen};
use crate::solve::Method;

pub(super) struct Model {
    pub tab: Tab,
    pub drawer: Option<Drawer>,
    pub dialog: Option<Dialog>,
    pub question: Option<Question>,
    pub is_choosing_cases: bool,
    /// What a drill begins with.
    pub last_drill: Selection,
    pub player: Player,
    pub practice: PracticeTab,
    pub painting: Painting,
    pub exporter: Exporter,
    pub preferences: Preferences,
    pub watch: Option<Watch>,
    pub baseline: Baseline,
    /// Where the work was last saved, or opened from.
    pub file: Option<PathBuf>,
    /// Unsaved work that another window has left, on offer.
    pub leftover: Option<Leftover>,
    /// The file of the work that was last given up.
    pub last_work: Option<PathBuf>,
    pub banner: Option<Banner>,
    /// The time of this frame, in seconds.
    pub now: f64,
}

/// A question for the name of a file.
pub(super) struct Dialog {
    pub action: FileAction,
    pub path: String,
    pub problem: Option<String>,
    /// What is waiting for the file to be saved.
    pub then: Option<Change>,
}

/// A notice that is on show.
pub(super) struct Banner {
    pub text: String,
    /// When it goes away. A problem stays until it is dismissed.
    pub until: Option<f64>,
}

impl Model {
    pub(super) fn unsaved(&self) -> Vec<Part> {
        self.baseline.unsaved(&self.player, &self.painting)
    }

    /// These parts are now held elsewhere too.
    pub(super) fn mark_held(&mut self, parts: &[Part]) {
        self.baseline.update(parts, &self.player, &self.painting);
    }

    /// The moves, and the setup and the title where the moves' own `@set` lines give just those.
    pub(super) fn parts_in_moves(&self) -> Vec<Part> {
        let lines = self.player.editor().set_lines();
        let is_set = |name: &str, text: &str| lines.iter().any(|(own, value)| own == name && value == text);
        let parts = [
            (Part::Moves, true),
            (Part::Setup, is_set("setup", &self.player.editor().setup)),
            (Part::Title, is_set("title", &self.player.look().title)),
        ];
        parts.into_iter().filter(|&(_, is_held)| is_held).map(|(part, _)| part).collect()
    }

    /// Whether the player is open on a lesson file, so that saving means saving that.
    pub(super) fn is_in_lesson(&self) -> bool {
        self.tab == Tab::Player && self.watch.is_some()
    }

    /// What Ctrl+S does.
    pub(super) fn save(&self) -> Action {
        if self.is_in_lesson() { Action::SaveLesson } else { Action::AskForFile(FileAction::SavePuzzle) }
    }

    /// Whether a dialog or a question has the keyboard.
    pub(super) fn is_asking(&self) -> bool {
        self.dialog.is_some() || self.question.is_some() || self.is_choosing_cases
    }

    /// A real cube has no moves to reverse, and its owner most likely wants to be shown how.
    pub(super) fn method_for_painted(&self) -> Ending {
        match self.preferences.method {
            Ending::Solve(method) => Ending::Solve(method),
            _ if self.painting.size().get() <= 3 => Ending::Solve(Method::Beginner),
            _ => Ending::Solve(Method::Short),
        }
    }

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
