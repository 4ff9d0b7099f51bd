//! Entering a real cube, sticker by sticker.

use crate::Result;
use crate::error::invalid;
use crate::puzzle::cube::{CubeSize, Face, Facelet, StickerColour};
use crate::puzzle::{Reading, read_state};

/// Beyond this, stickers are too small to hit; `--state-file` takes any size.
pub(super) const LARGEST: usize = 13;
/// The order in which typing goes through the faces: as one reads the net.
const READING_ORDER: [Face; 6] = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];

#[derive(Clone, Copy, Debug)]
pub(super) enum PaintAction {
    /// A blank cube of this size.
    Clear(CubeSize),
    PickBrush(StickerColour),
    Paint(Facelet),
    Wipe(Facelet),
    /// Paints at the cursor.
    Type(StickerColour),
    MoveCursor(isize),
    /// Wipes the sticker before the cursor.
    Backspace,
}

pub(super) struct Painting {
    size: CubeSize,
    stickers: Vec<Option<StickerColour>>,
    pub brush: StickerColour,
    /// The sticker that typing paints next.
    cursor: Facelet,
    /// Once every sticker is painted: the cube, or why it cannot be one.
    verdict: Option<Result<Reading>>,
}

impl Painting {
    /// Blank, but for the middle centres of a cube held white up and green front.
    pub(super) fn new(size: CubeSize) -> Self {
        let is_middle = |place: &Facelet| [place.row, place.column].map(|along| 2 * along) == [size.last(); 2];
        let stickers =
            Facelet::all(size).map(|place| is_middle(&place).then_some(StickerColour::ALL[place.face as usize]));
        let cursor = Facelet::from_index(0, size);
        Self { size, stickers: stickers.collect(), brush: StickerColour::White, cursor, verdict: None }
    }

    pub(super) fn size(&self) -> CubeSize {
        self.size
    }

    pub(super) fn cursor(&self) -> Facelet {
        self.cursor
    }

    pub(super) fn sticker(&self, place: Facelet) -> Option<StickerColour> {
        self.stickers[place.index(self.size)]
    }

    /// How many stickers have this colour, or none yet.
    pub(super) fn count(&self, colour: Option<StickerColour>) -> usize {
        self.stickers.iter().filter(|&&sticker| sticker == colour).count()
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.stickers == Self::new(self.size).stickers
    }

    pub(super) fn verdict(&self) -> Option<&Result<Reading>> {
        self.verdict.as_ref()
    }

    pub(super) fn act(&mut self, action: PaintAction) {
        match action {
            PaintAction::Clear(size) => *self = Self::new(size),
            PaintAction::PickBrush(colour) => self.brush = colour,
            PaintAction::Paint(place) => self.paint(place, Some(self.brush)),
            PaintAction::Wipe(place) => self.paint(place, None),
            PaintAction::Type(colour) => self.paint(self.cursor, Some(colour)),
            PaintAction::MoveCursor(by) => self.move_cursor(by),
            PaintAction::Backspace => {
                self.move_cursor(-1);
                self.paint(self.cursor, None);
                self.move_cursor(-1);
            }
        }
    }

    /// Paints or wipes a sticker, and moves the cursor past it.
    fn paint(&mut self, place: Facelet, colour: Option<StickerColour>) {
        self.cursor = place;
        self.move_cursor(1);
        if std::mem::replace(&mut self.stickers[place.index(self.size)], colour) != colour {
            let letters: Option<String> =
                self.stickers.iter().map(|sticker| sticker.map(StickerColour::letter)).collect();
            self.verdict = letters.map(|letters| self.judge(&letters));
        }
    }

    fn move_cursor(&mut self, by: isize) {
        let order: Vec<_> = READING_ORDER.into_iter().flat_map(|face| Facelet::of_face(face, self.size)).collect();
        let at = order.iter().position(|&place| place == self.cursor).unwrap_or(0);
        self.cursor = order[(at as isize + by).rem_euclid(order.len() as isize) as usize];
    }

    fn judge(&self, letters: &str) -> Result<Reading> {
        let wanted = self.size.stickers_a_face();
        let counts = StickerColour::ALL.into_iter().map(|colour| (self.count(Some(colour)), colour.name()));
        let wrong: Vec<_> =
            counts.filter(|&(count, _)| count != wanted).map(|(count, name)| format!("{count} {name}")).collect();
        if !wrong.is_empty() {
            return Err(invalid!("each colour has {wanted} stickers, but here there are {}", wrong.join(", ")));
        }
        let reading = read_state(letters, None)?;
        reading.state.check_solvable()?;
        Ok(reading)
    }
}
