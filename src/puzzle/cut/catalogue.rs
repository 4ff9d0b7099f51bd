//! The plane-cut puzzles that there are.

use std::fmt;
use std::sync::OnceLock;

use super::{Description, Mechanism, fto, megaminx, pyraminx, skewb};
use crate::puzzle::FaceId;

/// To add a puzzle, describe it in a file of its own and list it here.
const DESCRIPTIONS: &[&Description] = &[&pyraminx::PYRAMINX, &skewb::SKEWB, &megaminx::MEGAMINX, &fto::FTO];

/// A puzzle that is a solid cut into layers by planes. Get one by parsing a [`Puzzle`](crate::Puzzle).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CutPuzzle(u8);

impl CutPuzzle {
    pub(crate) const COUNT: usize = DESCRIPTIONS.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    #[cfg(test)]
    pub(crate) fn named(name: &str) -> Self {
        Self::all().find(|puzzle| puzzle.description().profile.name == name).unwrap()
    }

    /// Whether some face has more than one letter, so that its state must be written in words.
    pub(crate) fn has_long_names(self) -> bool {
        self.description().profile.faces.iter().any(|face| face.name.len() > 1)
    }

    pub(crate) fn face_named(self, name: &str) -> Option<FaceId> {
        self.description().profile.faces.iter().position(|face| face.name.eq_ignore_ascii_case(name)).map(FaceId::new)
    }

    /// Under [`COUNT`](Self::COUNT), for whatever is kept for each puzzle.
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn description(self) -> &'static Description {
        DESCRIPTIONS[self.index()]
    }

    /// Worked out when it is first asked for.
    pub(crate) fn mechanism(self) -> &'static Mechanism {
        static MECHANISMS: [OnceLock<Mechanism>; CutPuzzle::COUNT] = [const { OnceLock::new() }; CutPuzzle::COUNT];
        MECHANISMS[self.index()].get_or_init(|| Mechanism::new(self.description()))
    }
}

impl fmt::Display for CutPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.description().profile.name)
    }
}

impl fmt::Debug for CutPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
