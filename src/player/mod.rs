//! A puzzle to turn and films to play, for the window or any other host. It takes actions and
//! elapsed time, gives a moment to draw, and leaves slow work to its host. It has no toolkit,
//! thread, file or clock.

mod action;
mod controls;
mod cue_writing;
mod edit;
mod editing;
mod editor;
mod history;
mod job;
mod keys;
mod painting;
mod playback;
mod pointer;
mod rewriting;
mod screen;
mod session;
mod state;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use action::{Notice, PlayerAction};
pub(crate) use editor::{Editor, EditorField};
pub(crate) use history::{History, HistoryEntry};
pub(crate) use job::{FinishedJob, JobId};
pub(crate) use keys::{KeyLayout, KeyPress, cstimer_rows};
pub(crate) use painting::{LARGEST_PAINTED, PaintAction, Painting};
pub(crate) use playback::Playback;
pub(crate) use pointer::{Pointer, PointerAction};
pub(crate) use screen::{Framing, Screen};
pub(crate) use state::{Demo, Player};
pub(crate) use work::Work;
#[cfg(target_family = "wasm")]
pub(crate) use {
    keys::moves_with_keys,
    state::{Host, turns_by_hand},
};
