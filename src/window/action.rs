//! What the panels can ask for.

use super::export::ExportForm;
use super::painting::PaintAction;
use super::settings::Preferences;
use crate::player::{PlayerAction, PointerAction};
use crate::practice::{Attempt, PracticeAction};
use crate::puzzle::Puzzle;

pub(super) enum Action {
    Player(PlayerAction),
    Practice(PracticeAction),
    /// On the scrambled puzzle that practice shows.
    Preview(PointerAction),
    Paint(PaintAction),
    /// Replaces the attempt with this id.
    Amend(Attempt),

    SwitchTo(Tab),
    ToggleDrawer(Drawer),
    SetPreferences(Preferences),
    ChoosePuzzle(Puzzle),
    /// A link, or else moves.
    Paste(String),
    SolvePainted,

    AskForFile(FileAction),
    EditPath(String),
    UseFile,
    CloseDialog,

    EditExport(ExportForm),
    Export,
    CancelExport,
    CopyCommand,

    /// Stops the solver, and dismisses what is being said.
    Escape,
    DismissNotice,
    SwitchFullscreen,
    Quit,
}

impl From<PlayerAction> for Action {
    fn from(action: PlayerAction) -> Self {
        Self::Player(action)
    }
}

impl From<PracticeAction> for Action {
    fn from(action: PracticeAction) -> Self {
        Self::Practice(action)
    }
}

impl From<PaintAction> for Action {
    fn from(action: PaintAction) -> Self {
        Self::Paint(action)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Puzzle,
    Player,
    Practice,
    Paint,
}

/// The panel on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drawer {
    Look,
    Teach,
    Export,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileAction {
    OpenPuzzle,
    SavePuzzle,
    OpenMoves,
    DrawScrambles,
    ExportTimes,
}

impl FileAction {
    /// Its title, what it is for, and the name that it suggests.
    pub(super) fn words(self) -> [&'static str; 3] {
        match self {
            Self::OpenPuzzle => ["Open a puzzle", "A saved puzzle, with its history.", "cube.json"],
            Self::SavePuzzle => ["Save the puzzle", "With its whole history and its colours.", "cube.json"],
            Self::OpenMoves => ["Open moves", "A text file. It is read again whenever you save it.", ""],
            Self::DrawScrambles => {
                ["Draw scrambles from a file", "The WCA's results export, zipped or not, or one scramble a line.", ""]
            }
            Self::ExportTimes => ["Export the times", "This event's times, as csTimer's CSV.", "times.csv"],
        }
    }

    pub(super) fn writes(self) -> bool {
        matches!(self, Self::SavePuzzle | Self::ExportTimes)
    }
}
