//! What the panels can ask for.

use std::path::PathBuf;

use super::export::ExportForm;
use super::settings::Preferences;
use super::unsaved::Answer;
use crate::player::{PaintAction, PlayerAction, PointerAction};
use crate::practice::{Attempt, PracticeAction};
use crate::puzzle::Puzzle;

pub(super) enum Action {
    Player(PlayerAction),
    Practice(PracticeAction),
    /// On the scrambled puzzle that practice shows.
    Preview(PointerAction),
    Paint(PaintAction),
    /// Opens or closes the pictures of the cases to drill.
    ChooseCases(bool),
    /// Replaces the attempt with this id.
    Amend(Attempt),

    SwitchTo(Tab),
    ToggleDrawer(Drawer),
    SetPreferences(Preferences),
    ChoosePuzzle(Puzzle),
    /// A link, colours for the net, or else moves.
    Paste(String),
    SolvePainted,

    AskForFile(FileAction),
    EditPath(String),
    UseFile,
    /// To the file that the moves came from, or else to one that is asked for.
    SaveLesson,
    CloseDialog,
    Answer(Answer),
    /// Opens this copy of unsaved work.
    Recover(PathBuf),
    GiveUpLeftover,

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
    SaveMoves,
    DrawScrambles,
    ExportTimes,
    ImportTimes,
}

impl FileAction {
    /// Its title, what it is for, and the name that it suggests.
    pub(super) fn words(self) -> [&'static str; 3] {
        match self {
            Self::OpenPuzzle => ["Open a puzzle", "A saved puzzle, with its history, moves and look.", "cube.json"],
            Self::SavePuzzle => [
                "Save the puzzle",
                "With its history, the moves as you typed them, the look and the painted cube.",
                "cube.json",
            ],
            Self::OpenMoves => ["Open moves", "A text file. It is read again whenever you save it.", ""],
            Self::SaveMoves => {
                ["Save the moves", "A lesson file for --alg-file: the moves, comments and cues.", "lesson.txt"]
            }
            Self::DrawScrambles => [
                "Draw scrambles from a file",
                "The WCA's results export, a timer's export, or any list of scrambles.",
                "",
            ],
            Self::ExportTimes => ["Export the times", "This session's times, as csTimer's CSV.", "times.csv"],
            Self::ImportTimes => ["Import times", "csTimer's export of all its sessions, or its CSV of one.", ""],
        }
    }

    pub(super) fn writes(self) -> bool {
        matches!(self, Self::SavePuzzle | Self::SaveMoves | Self::ExportTimes)
    }
}
