//! Sizes and margins for the places where videos are shown.

use crate::Result;
use crate::pixels::{FrameSize, Margin};
use crate::value::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Youtube,
    Shorts,
    Square,
    /// A large title beside the puzzle, and no other text.
    Thumbnail,
}

named!(Preset, "a preset",
    "youtube" => Self::Youtube, "shorts" => Self::Shorts, "square" => Self::Square, "thumbnail" => Self::Thumbnail);

impl Preset {
    /// Nothing for `none`, which undoes that of a theme.
    pub(super) fn read(text: &str) -> Result<Option<Self>> {
        if text.trim().eq_ignore_ascii_case("none") { Ok(None) } else { text.parse().map(Some) }
    }

    /// Its size, and its margins from the top, clockwise.
    fn measures(self) -> (FrameSize, [u32; 4]) {
        let size = |width, height| FrameSize { width, height };
        match self {
            // A player's controls lie along the bottom.
            Self::Youtube => (size(1920, 1080), [54, 80, 80, 80]),
            // Phones put a search bar above, buttons down the right, and the name and description below.
            Self::Shorts => (size(1080, 1920), [200, 120, 400, 120]),
            Self::Square => (size(1080, 1080), [44, 54, 44, 54]),
            Self::Thumbnail => (size(1280, 720), [24, 24, 24, 48]),
        }
    }

    pub(crate) fn size(self) -> FrameSize {
        self.measures().0
    }

    /// Its margins, scaled to a picture of this size.
    pub(crate) fn margin(self, size: FrameSize) -> Margin {
        let (own, [top, right, bottom, left]) = self.measures();
        Margin::new(top as u16, right as u16, bottom as u16, left as u16).rescaled(own, size)
    }
}
