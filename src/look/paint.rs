//! The colours of each sticker, once scheme, mask and highlights have had their say.

use super::mask::Emphasis;
use super::piece::HIGHLIGHTS;
use super::{Mask, Scheme, Track};
use crate::pixels::Colour;
use crate::puzzle::cube::{CubeSize, Facelet, Rotation};

const GREY: Colour = Colour::hex(0x6d7178);
/// Dim stickers are their colour mixed with this.
const DUSK: Colour = Colour::hex(0x3a3d44);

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
    /// One colour, for a sticker too small to show a highlight around it.
    pub fn solid(self) -> Colour {
        self.highlight.map_or(self.colour, |highlight| self.colour.mix(highlight.with_alpha(255), highlight.opacity()))
    }
}

/// Paints stickers by where they belong, so that what it paints travels with them.
#[derive(Debug)]
pub(crate) struct Paint<'a> {
    pub size: CubeSize,
    pub scheme: Scheme,
    /// How the solved cube is held when masks and tracked pieces are chosen.
    pub held: Rotation,
    pub mask: Fade<'a, Mask>,
    pub track: Fade<'a, Track>,
    /// The homes of the stickers that a solution is working on: the buffer's, then the target's.
    pub watched: &'a [Facelet],
}

impl Paint<'_> {
    /// Whether every sticker just shows the scheme's colour.
    pub fn is_plain(&self) -> bool {
        let (Fade { from, to, .. }, track) = (&self.mask, &self.track);
        from.is_none() && to.is_none() && track.from.is_empty() && track.to.is_empty() && self.watched.is_empty()
    }

    pub fn sticker(&self, home: Facelet) -> StickerPaint {
        let own = self.scheme.colour(home.face);
        let place = self.held.facelet(home, self.size);
        let masked = |mask: &Mask| match mask.emphasis(place, self.size) {
            Emphasis::Full => (own, 1.0),
            Emphasis::Dim => (own.mix(DUSK, 0.5), 1.0),
            Emphasis::Grey => (GREY, 0.0),
        };
        let ((from, from_presence), (to, to_presence), fraction) =
            (masked(self.mask.from), masked(self.mask.to), self.mask.fraction);
        let highlight = self.highlight(home, place);
        // A highlighted piece shows through any mask.
        let lit = highlight.map_or(0.0, Colour::opacity);
        let presence = (from_presence + (to_presence - from_presence) * fraction).max(lit);
        StickerPaint { colour: from.mix(to, fraction).mix(own, lit), highlight, presence }
    }

    fn highlight(&self, home: Facelet, place: Facelet) -> Option<Colour> {
        let watched =
            self.watched.iter().zip(HIGHLIGHTS).find(|(sticker, _)| sticker.cubie(self.size) == home.cubie(self.size));
        if let Some((_, colour)) = watched {
            return Some(colour);
        }
        let [from, to] = [self.track.from, self.track.to].map(|track| track.colour(place.cubie(self.size), self.size));
        let clear = from.or(to)?.with_alpha(0);
        Some(from.unwrap_or(clear).mix(to.unwrap_or(clear), self.track.fraction))
            .filter(|colour| colour.opacity() > 0.0)
    }
}
