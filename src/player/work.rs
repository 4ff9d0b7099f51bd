//! What is saved of a player.

use super::{Editor, History};
use crate::look::Look;
use crate::timeline::Timing;

/// All that the user has made in a player.
#[derive(Clone, Debug)]
pub(crate) struct Work {
    pub history: History,
    pub editor: Editor,
    pub timing: Timing,
    pub look: Look,
    /// How many steps of the editor's moves are made, where those are on show.
    pub step: Option<usize>,
}
