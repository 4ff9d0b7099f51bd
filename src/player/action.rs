//! What a player can be told to do, and what it has to say.

use std::path::PathBuf;

use super::{EditorField, KeyPress, PointerAction, Work};
use crate::Error;
use crate::look::Look;
use crate::play::Ending;
use crate::puzzle::{Puzzle, Reading, Rewrite, Turn};
use crate::timeline::Time;

#[derive(Clone, Debug)]
pub(crate) enum PlayerAction {
    // By hand. Each first ends the playback, and goes on from where that stood.
    Key(KeyPress),
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page needs it"))]
    Turn(Turn),
    Pointer(PointerAction),
    Undo,
    Redo,
    Scramble,
    /// A solved puzzle of this kind. Undo brings back the one before.
    Reset(Puzzle),
    /// Plays a solution by this method.
    Solve(Ending),
    /// The same for a state that was read, shown in its own colours.
    SolveGiven(Reading, Ending),
    /// Takes the place of all that the player holds.
    Restore(Box<Work>),

    /// Each hand of csTimer's layout takes one layer again.
    ResetReach,

    // Playback.
    /// With nothing to play, it plays the editor's moves, or else a new scramble.
    PlayOrPause,
    Pause,
    StepForward,
    StepBack,
    Seek(Time),
    /// To where so many steps are complete.
    SeekSteps(usize),
    SeekStart,
    SeekEnd,
    SetLooping(bool),
    /// Stops waiting for a solver, and forgets keys that were to shape the next turn.
    Cancel,

    // The editor.
    /// Puts its moves into playback, unless they are there already or there are none.
    ShowEditor,
    Edit(EditorField, String),
    SetCase(bool),
    SetEnding(Ending),
    /// Whether the moves are captioned by the stages of the solve that they are.
    SetAnalysis(bool),
    /// The same for the table of splits and the end card.
    SetSplits(bool),
    /// Replaces the moves with flat ones. `PutBack` undoes that, until they are edited.
    Rewrite(Rewrite),
    PutBack,
    /// Replaces the moves, and rests at their start.
    Paste(String),
    /// The same, and forgets the setup and all else about the play. The folder is that of their file.
    OpenMoves(String, PathBuf),
    /// The moves now belong to a file in this folder.
    SetFolder(PathBuf),
    /// Writes the view on show into the moves, as cues before the next line.
    WriteCamera,
    /// Replaces the moves, and keeps the place in them.
    ReloadMoves(String),
    /// Takes a link's puzzle, moves and look, or nothing if any of them is bad.
    OpenLink(String),

    SetLook(Box<Look>),
}

/// Something for the user to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// It may go away by itself.
    News(String),
    Problem(String),
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        match error {
            Error::Cancelled => Self::News("Cancelled".to_owned()),
            other => Self::Problem(other.to_string()),
        }
    }
}
