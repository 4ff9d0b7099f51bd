//! Entering a real cube, sticker by sticker.

use std::collections::HashSet;

use crate::Result;
use crate::error::invalid;
use crate::puzzle::cube::{CubeSize, Face, Facelet, StickerColour};
use crate::puzzle::{Reading, read_state};
use crate::text::plain;

/// Beyond this, stickers are too small to hit; `--state-file` takes any size.
pub(crate) const LARGEST_PAINTED: usize = 13;
/// The order in which typing goes through the faces: as one reads the net.
const READING_ORDER: [Face; 6] = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];

#[derive(Clone, Copy, Debug)]
pub(crate) enum PaintAction {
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
    Undo,
}

/// What stands for a sticker that has no colour yet, in a saved net.
const BLANK: char = '.';

/// In the order of facelets.
type Stickers = Vec<Option<StickerColour>>;

pub(crate) struct Painting {
    size: CubeSize,
    stickers: Stickers,
    /// What undo brings back, the latest last, each with its cursor.
    earlier: Vec<(CubeSize, Stickers, Facelet)>,
    pub brush: StickerColour,
    /// The sticker that typing paints next.
    cursor: Facelet,
    /// Once every sticker is painted: the cube, or why it cannot be one.
    verdict: Option<Result<Reading>>,
    /// The stickers that were probably misread.
    suspects: Vec<Facelet>,
}

impl Default for Painting {
    fn default() -> Self {
        Self::new(CubeSize::default())
    }
}

impl Painting {
    /// Blank, but for the middle centres of a cube held white up and green front.
    pub(crate) fn new(size: CubeSize) -> Self {
        let is_middle = |place: &Facelet| [place.row, place.column].map(|along| 2 * along) == [size.last(); 2];
        let stickers =
            Facelet::all(size).map(|place| is_middle(&place).then_some(StickerColour::ALL[place.face as usize]));
        let cursor = Facelet::from_index(0, size);
        Self {
            size,
            stickers: stickers.collect(),
            earlier: Vec::new(),
            brush: StickerColour::White,
            cursor,
            verdict: None,
            suspects: Vec::new(),
        }
    }

    /// From [`letters`](Self::letters).
    pub(crate) fn of_letters(letters: &str) -> Result<Self> {
        let stickers: Stickers = letters.chars().map(StickerColour::from_letter).collect();
        let size = (2..=LARGEST_PAINTED).find(|size| 6 * size * size == stickers.len());
        let is_known = |letter| letter == BLANK || StickerColour::from_letter(letter).is_some();
        let (Some(size), true) = (size, letters.chars().all(is_known)) else {
            return Err(invalid!("the net must have a colour letter or a dot for each sticker of a cube"));
        };
        let mut painting = Self { stickers, ..Self::new(CubeSize::new(size)?) };
        let first_blank = reading_order(painting.size).find(|&place| painting.sticker(place).is_none());
        painting.cursor = first_blank.unwrap_or(painting.cursor);
        painting.judge();
        Ok(painting)
    }

    pub(crate) fn letters(&self) -> String {
        self.stickers.iter().map(|sticker| sticker.map_or(BLANK, StickerColour::letter)).collect()
    }

    pub(crate) fn size(&self) -> CubeSize {
        self.size
    }

    pub(crate) fn cursor(&self) -> Facelet {
        self.cursor
    }

    pub(crate) fn sticker(&self, place: Facelet) -> Option<StickerColour> {
        self.stickers[place.index(self.size)]
    }

    /// How many stickers have this colour, or none yet.
    pub(crate) fn count(&self, colour: Option<StickerColour>) -> usize {
        self.stickers.iter().filter(|&&sticker| sticker == colour).count()
    }

    pub(crate) fn is_touched(&self) -> bool {
        self.stickers != Self::new(self.size).stickers
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn verdict(&self) -> Option<&Result<Reading>> {
        self.verdict.as_ref()
    }

    pub(crate) fn suspects(&self) -> &[Facelet] {
        &self.suspects
    }

    /// While this face is read.
    pub(crate) fn how_to_hold(&self, face: Face) -> String {
        let middle = self.size.get() / 2;
        let from_start = match face {
            Face::F => "Hold the cube as you started",
            Face::U => "From the start, tip the top towards you",
            Face::D => "From the start, tip the bottom towards you",
            Face::L => "From the start, turn the left side towards you",
            Face::R => "From the start, turn the right side towards you",
            Face::B => "From the start, turn the back towards you, with the top still on top",
        };
        let above = match face {
            Face::U => Face::B,
            Face::D => Face::F,
            _ => Face::U,
        };
        let centre = |face| self.sticker(Facelet { face, row: middle, column: middle }).map(StickerColour::name);
        // Until another start has been painted over all the usual centres, some colour is there twice.
        let has_centres = self.size.get() % 2 == 1 && HashSet::from(Face::ALL.map(centre)).len() == Face::ALL.len();
        let by_centres = match centre(face).zip(centre(above)) {
            Some((front, top)) if has_centres => {
                format!(": the {front} centre faces you, and the {top} centre is on top")
            }
            _ => String::new(),
        };
        format!("{from_start}{by_centres}. Read it row by row.")
    }

    pub(crate) fn act(&mut self, action: PaintAction) {
        match action {
            PaintAction::Clear(size) => {
                // Dragging through the sizes leaves blank nets, which are not worth going back to.
                if self.is_touched() {
                    self.remember();
                }
                *self = Self { earlier: std::mem::take(&mut self.earlier), ..Self::new(size) };
            }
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
            PaintAction::Undo => {
                if let Some(earlier) = self.earlier.pop() {
                    (self.size, self.stickers, self.cursor) = earlier;
                    self.judge();
                }
            }
        }
    }

    /// A whole cube fills the net, and fewer colours go on from the cursor. Undo takes either back.
    pub(crate) fn paste(&mut self, text: &str) -> Result<()> {
        match (read_state(text, None), colour_letters(text)) {
            (Ok(reading), _) => self.fill(&reading),
            (Err(_), Some(colours)) if colours.len() < self.stickers.len() => {
                self.remember();
                for colour in colours {
                    self.stickers[self.cursor.index(self.size)] = Some(colour);
                    self.move_cursor(1);
                }
                self.judge();
                Ok(())
            }
            (Err(error), _) => Err(error),
        }
    }

    fn fill(&mut self, Reading { state, colours }: &Reading) -> Result<()> {
        let Some(cube) = state.as_cube().filter(|cube| cube.size().get() <= LARGEST_PAINTED) else {
            return Err(invalid!(
                "the net takes cubes up to {LARGEST_PAINTED}x{LARGEST_PAINTED}; open a {} with --state",
                state.puzzle()
            ));
        };
        let colour_of = |face: Face| match colours {
            Some(names) => StickerColour::ALL.into_iter().find(|colour| colour.name() == names[face as usize]),
            None => Some(StickerColour::ALL[face as usize]),
        };
        self.remember();
        self.size = cube.size();
        self.stickers = cube.colours().map(colour_of).collect();
        self.cursor = Facelet::from_index(0, self.size);
        self.judge();

        // The faces may be in the order in which they are typed here.
        let mut as_typed = Self::new(self.size);
        for (place, &colour) in reading_order(self.size).zip(&self.stickers) {
            as_typed.stickers[place.index(self.size)] = colour;
        }
        as_typed.judge();
        if matches!((&self.verdict, &as_typed.verdict), (Some(Err(_)), Some(Ok(_)))) {
            self.stickers = as_typed.stickers;
            self.judge();
        }
        Ok(())
    }

    fn remember(&mut self) {
        self.earlier.push((self.size, self.stickers.clone(), self.cursor));
    }

    /// Paints or wipes a sticker, and moves the cursor past it.
    fn paint(&mut self, place: Facelet, colour: Option<StickerColour>) {
        self.cursor = place;
        if self.sticker(place) != colour {
            self.remember();
            self.stickers[place.index(self.size)] = colour;
            self.judge();
        }
        self.move_cursor(1);
    }

    fn move_cursor(&mut self, by: isize) {
        let order: Vec<_> = reading_order(self.size).collect();
        let at = order.iter().position(|&place| place == self.cursor).unwrap_or(0);
        self.cursor = order[(at as isize + by).rem_euclid(order.len() as isize) as usize];
    }

    fn judge(&mut self) {
        self.suspects.clear();
        self.verdict = (self.count(None) == 0).then(|| self.read());
    }

    fn read(&mut self) -> Result<Reading> {
        let reading = read_state(&self.letters(), None)?;
        match reading.state.as_cube().and_then(|cube| cube.diagnosis(reading.colours.as_deref())) {
            None => Ok(reading),
            Some((fault, suspects)) => {
                self.suspects = suspects;
                Err(invalid!("{fault}"))
            }
        }
    }
}

fn reading_order(size: CubeSize) -> impl Iterator<Item = Facelet> {
    READING_ORDER.into_iter().flat_map(move |face| Facelet::of_face(face, size))
}

/// The colours, if the text holds some and nothing else.
fn colour_letters(text: &str) -> Option<Vec<StickerColour>> {
    let letters = text.chars().map(plain).filter(|c| !matches!(c, ' ' | '\n' | ','));
    let colours: Option<Vec<_>> =
        letters.map(|letter| StickerColour::from_letter(letter.to_ascii_uppercase())).collect();
    colours.filter(|colours| !colours.is_empty())
}
