//! What the user has made since it was last saved, and the changes that would lose it.

use std::path::PathBuf;

use super::saved::Document;
use crate::look::{Mask, Track};
use crate::player::{History, Painting, Player};

/// Something that is typed or painted. It is never discarded without a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Setup,
    Moves,
    Title,
    Net,
}

impl Part {
    pub(super) const ALL: [Self; 4] = [Self::Setup, Self::Moves, Self::Title, Self::Net];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Setup => "the setup",
            Self::Moves => "the moves",
            Self::Title => "the title",
            Self::Net => "the painted cube",
        }
    }

    /// Empty where there is nothing.
    fn text(self, player: &Player, painting: &Painting) -> String {
        match self {
            Self::Setup => player.editor().setup.clone(),
            Self::Moves => player.editor().moves.clone(),
            Self::Title => player.look().title.clone(),
            Self::Net if painting.is_touched() => painting.letters(),
            Self::Net => String::new(),
        }
    }
}

/// The work as it is also held elsewhere: by a file, a link or the flags. By default, none of it is.
#[derive(Default)]
pub(super) struct Baseline {
    /// The text of each part.
    parts: [String; 4],
    /// These change at every key or click, so they are kept without a question.
    rest: Option<(History, Mask, Track)>,
}

impl Baseline {
    pub(super) fn of(player: &Player, painting: &Painting) -> Self {
        let rest = (player.session().history().clone(), player.look().mask.clone(), player.look().track.clone());
        Self { parts: Part::ALL.map(|part| part.text(player, painting)), rest: Some(rest) }
    }

    pub(super) fn text(&self, part: Part) -> &str {
        &self.parts[part as usize]
    }

    /// Takes these parts as they now are.
    pub(super) fn update(&mut self, parts: &[Part], player: &Player, painting: &Painting) {
        for &part in parts {
            self.parts[part as usize] = part.text(player, painting);
        }
    }

    pub(super) fn unsaved(&self, player: &Player, painting: &Painting) -> Vec<Part> {
        let is_unsaved = |part: &Part| {
            let text = part.text(player, painting);
            !text.trim().is_empty() && text != self.parts[*part as usize]
        };
        Part::ALL.into_iter().filter(is_unsaved).collect()
    }

    /// Whether anything at all is worth keeping.
    pub(super) fn is_behind(&self, player: &Player, painting: &Painting) -> bool {
        let rest = self.rest.as_ref().map(|(history, mask, track)| (history, mask, track));
        rest != Some((player.session().history(), &player.look().mask, &player.look().track))
            || !self.unsaved(player, painting).is_empty()
    }
}

/// Something that takes the place of work.
pub(super) enum Change {
    Quit,
    /// A saved puzzle, and its file.
    Open(Box<Document>, PathBuf),
    /// Work that was never saved, and the file that has kept it.
    Recover(Box<Document>, PathBuf),
    /// Moves, and their file.
    OpenMoves(String, PathBuf),
    /// The moves that the followed file now holds.
    Reload(String),
    PasteMoves(String),
    OpenLink(String),
}

impl Change {
    pub(super) fn replaces(&self) -> &'static [Part] {
        match self {
            Self::Quit | Self::Open(..) | Self::Recover(..) => &Part::ALL,
            Self::OpenMoves(..) => &[Part::Setup, Part::Moves],
            Self::Reload(_) | Self::PasteMoves(_) => &[Part::Moves],
            Self::OpenLink(_) => &[Part::Setup, Part::Moves, Part::Title],
        }
    }
}

/// What the window waits to be told.
pub(super) enum Question {
    /// Whether to save these parts before the change.
    Unsaved(Vec<Part>, Change),
    /// Whether to stop the export in order to quit. Unanswered, it quits when the export is done.
    Exporting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Save,
    Discard,
    Cancel,
}
