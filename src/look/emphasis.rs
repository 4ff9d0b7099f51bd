//! What masks and tracked pieces come to for each sticker, once the puzzle is known.

use std::sync::Arc;

use crate::pixels::Colour;
use crate::puzzle::StickerId;

/// How a mask shows a sticker. Joined masks take the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Emphasis {
    Grey,
    Dim,
    Full,
}

/// A mask, resolved: the emphasis of each sticker by its home, or nothing if all are full.
#[derive(Clone, Debug, Default)]
pub(crate) struct Emphases(pub(super) Arc<[Emphasis]>);

impl Emphases {
    pub(crate) fn is_plain(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn of(&self, home: StickerId) -> Emphasis {
        self.0.get(home.index()).copied().unwrap_or(Emphasis::Full)
    }
}

/// Tracked pieces, resolved: the homes of their stickers in order, each with its colour.
#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights(pub(super) Arc<[(StickerId, Colour)]>);

impl Highlights {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn of(&self, home: StickerId) -> Option<Colour> {
        self.0.binary_search_by_key(&home, |&(sticker, _)| sticker).ok().map(|index| self.0[index].1)
    }
}
