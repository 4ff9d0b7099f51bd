//! The colours of each sticker, once scheme, mask and highlights have had their say.

use super::emphasis::Emphasis;
use super::track::HIGHLIGHTS;
use super::{Emphases, Highlights, Scheme};
use crate::pixels::Colour;
use crate::puzzle::{Puzzle, StickerId};

/// Dim stickers are their colour mixed with these. A strong colour goes pale, since darker orange would
/// be brown. White cannot, and so goes a little grey.
const HAZE_FOR_COLOURS: Colour = Colour::hex(0xd4d6da);
const HAZE_FOR_WHITE: Colour = Colour::hex(0x989ba0);

/// A value that may be part of the way from an earlier one.
#[derive(Debug)]
pub(crate) struct Fade<'a, T> {
    pub from: &'a T,
    pub to: &'a T,
    /// From 0, all `from`, to 1, all `to`.
    pub fraction: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StickerPaint {
    pub colour: Colour,
    /// The highlight of its piece, whose alpha says how far it has faded in.
    pub highlight: Option<Colour>,
    /// How much of a label shows on it: none on a sticker that a mask has greyed.
    pub presence: f32,
}

impl StickerPaint {
    pub(crate) fn plain(colour: Colour) -> Self {
        Self { colour, highlight: None, presence: 1.0 }
    }

    /// One colour, for a sticker too small to show a highlight around it.
    pub(crate) fn solid(self) -> Colour {
        self.highlight.map_or(self.colour, |highlight| self.colour.mix(highlight.with_alpha(255), highlight.opacity()))
    }
}

/// Paints stickers by where they belong, so that what it paints travels with them.
#[derive(Debug)]
pub(crate) struct Paint<'a> {
    pub puzzle: Puzzle,
    /// With a colour for each of the puzzle's faces.
    pub scheme: Scheme,
    /// For the stickers that the mask hides.
    pub grey: Colour,
    pub mask: Fade<'a, Emphases>,
    pub track: Fade<'a, Highlights>,
    /// The homes of the stickers that a solution is working on. They take the highlights in turn.
    pub watched: &'a [StickerId],
    /// A colour for each sticker in place of the scheme's, for a cube that is being entered; else empty.
    pub entered: &'a [Colour],
}

fn dimmed(colour: Colour) -> Colour {
    let [red, green, blue, _] = colour.fractions();
    let strength = red.max(green).max(blue) - red.min(green).min(blue);
    colour.mix(HAZE_FOR_WHITE.mix(HAZE_FOR_COLOURS, strength), 0.42)
}

impl Paint<'_> {
    pub(crate) const GREY: Colour = Colour::hex(0x54575e);

    /// Whether every sticker just shows the scheme's colour.
    pub(crate) fn is_plain(&self) -> bool {
        let Self { mask, track, watched, entered, .. } = self;
        let is_highlighted = !(track.from.is_empty() && track.to.is_empty() && watched.is_empty());
        mask.from.is_plain() && mask.to.is_plain() && !is_highlighted && entered.is_empty()
    }

    pub(crate) fn sticker(&self, home: StickerId) -> StickerPaint {
        let own = self.entered.get(home.index()).copied().unwrap_or(self.scheme.colour(self.puzzle.face_of(home)));
        let masked = |mask: &Emphases| match mask.of(home) {
            Emphasis::Full => (own, 1.0),
            Emphasis::Dim => (dimmed(own), 1.0),
            Emphasis::Grey => (self.grey, 0.0),
        };
        let (from, from_presence) = masked(self.mask.from);
        let (to, to_presence) = masked(self.mask.to);
        let highlight = self.highlight(home);
        // A highlighted piece shows through any mask.
        let lit = highlight.map_or(0.0, Colour::opacity);
        let presence = (from_presence + (to_presence - from_presence) * self.mask.fraction).max(lit);
        StickerPaint { colour: from.mix(to, self.mask.fraction).mix(own, lit), highlight, presence }
    }

    fn highlight(&self, home: StickerId) -> Option<Colour> {
        let is_on_this_piece = |&watched: &StickerId| self.puzzle.piece_of(watched) == self.puzzle.piece_of(home);
        if let Some(index) = self.watched.iter().position(is_on_this_piece) {
            return Some(HIGHLIGHTS[index % HIGHLIGHTS.len()]);
        }
        let (from, to) = (self.track.from.of(home), self.track.to.of(home));
        let clear = from.or(to)?.with_alpha(0);
        let colour = from.unwrap_or(clear).mix(to.unwrap_or(clear), self.track.fraction);
        (colour.opacity() > 0.0).then_some(colour)
    }
}
