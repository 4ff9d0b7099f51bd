//! Which puzzle it is, and what every puzzle can say of itself.

use std::fmt;
use std::str::FromStr;

use crate::error::{NotationError, invalid};
use crate::notation::{Alg, Dialect, Notation};
use crate::puzzle::cube::{CubeSize, Cubie, Face, Facelet};
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::{FaceId, PieceId, StickerId};
use crate::{Error, Result};

/// A kind of puzzle. It parses from a cube's size, such as `3` or `4x4`, or from `pyraminx`.
///
/// ```
/// use cubereel::{Puzzle, SolveOptions, State};
///
/// let pyraminx: Puzzle = "pyraminx".parse()?;
/// let mut state = State::solved(pyraminx);
/// state.apply(&pyraminx.scramble(7)?)?;
/// let solution = state.solve(&SolveOptions::default())?;
/// state.apply(&solution.to_alg())?;
/// assert!(state.is_solved());
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// A cube of this size.
    Cube(CubeSize),
    /// A solid that planes cut into layers, such as the Pyraminx.
    Cut(CutPuzzle),
}

impl Puzzle {
    /// Reads moves in this puzzle's notation.
    ///
    /// ```
    /// let pyraminx: cubereel::Puzzle = "pyraminx".parse()?;
    /// assert_eq!(pyraminx.parse_alg("R' L R L' [u] b'")?.move_count(), 6);
    /// assert!(pyraminx.parse_alg("M").is_err());
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn parse_alg(self, text: &str) -> Result<Alg, NotationError> {
        Alg::parse(text, self.usual_dialect())
    }

    pub(crate) fn usual_dialect(self) -> Dialect {
        match self {
            Self::Cube(_) => Dialect::Sign,
            Self::Cut(puzzle) => Dialect::Listed(&puzzle.description().vocabulary, Notation::Wca),
        }
    }

    /// How its moves are read in `notation`, if it has that notation.
    pub(crate) fn dialect(self, notation: Notation) -> Result<Dialect> {
        let known = self.dialects();
        known.iter().copied().find(|dialect| dialect.notation() == notation).ok_or_else(|| {
            let names: Vec<_> = known.iter().map(|dialect| dialect.notation().to_string()).collect();
            invalid!("a {self} has no {notation} notation, only {}", names.join(", "))
        })
    }

    fn dialects(self) -> Vec<Dialect> {
        let Dialect::Listed(vocabulary, _) = self.usual_dialect() else { return vec![Dialect::Sign] };
        let is_used = |notation: &Notation| vocabulary.moves.iter().any(|one| one.notations.contains(notation));
        let used = Notation::CHOICES.iter().map(|&(_, notation)| notation).filter(is_used);
        used.map(|notation| Dialect::Listed(vocabulary, notation)).collect()
    }

    pub(crate) fn cube_size(self) -> Option<CubeSize> {
        match self {
            Self::Cube(size) => Some(size),
            Self::Cut(_) => None,
        }
    }

    /// Its name in a heading or a menu.
    pub(crate) fn title(self) -> String {
        match self {
            Self::Cube(size) => size.to_string(),
            Self::Cut(puzzle) => puzzle.description().title.to_owned(),
        }
    }

    /// In the order of [`FaceId`].
    pub(crate) fn face_names(self) -> Vec<String> {
        match self {
            Self::Cube(_) => Face::ALL.map(|face| face.to_string()).into(),
            Self::Cut(puzzle) => puzzle.description().faces.iter().map(|face| face.name.to_owned()).collect(),
        }
    }

    pub(crate) fn sticker_count(self) -> usize {
        match self {
            Self::Cube(size) => 6 * size.stickers_a_face(),
            Self::Cut(puzzle) => puzzle.mechanism().stickers.len(),
        }
    }

    pub(crate) fn stickers(self) -> impl Iterator<Item = StickerId> {
        (0..self.sticker_count()).map(StickerId::new)
    }

    pub(crate) fn face_of(self, place: StickerId) -> FaceId {
        match self {
            Self::Cube(size) => FaceId::new(place.index() / size.stickers_a_face()),
            Self::Cut(puzzle) => puzzle.mechanism().sticker(place).face,
        }
    }

    pub(crate) fn piece_of(self, place: StickerId) -> PieceId {
        match self {
            Self::Cube(size) => {
                let Cubie([x, y, z]) = Facelet::of_id(place, size).cubie(size);
                PieceId::new((x * size.get() + y) * size.get() + z)
            }
            Self::Cut(puzzle) => puzzle.mechanism().sticker(place).piece,
        }
    }

    /// Along each axis.
    pub(crate) fn layer_count(self) -> usize {
        match self {
            Self::Cube(size) => size.get(),
            Self::Cut(puzzle) => puzzle.description().cuts.len() + 1,
        }
    }
}

/// The 3x3.
impl Default for Puzzle {
    fn default() -> Self {
        Self::Cube(CubeSize::default())
    }
}

impl From<CubeSize> for Puzzle {
    fn from(size: CubeSize) -> Self {
        Self::Cube(size)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(puzzle) = CutPuzzle::named(text.trim()) {
            return Ok(Self::Cut(puzzle));
        }
        if text.trim().starts_with(|c: char| c.is_ascii_digit()) {
            return text.parse().map(Self::Cube);
        }
        text.parse().map(Self::Cube).map_err(|_: Error| {
            let names: Vec<_> = CutPuzzle::all().map(|puzzle| puzzle.to_string()).collect();
            invalid!("cubereel has no puzzle {text:?}; write a cube's size, such as 3 or 4x4, or {}", names.join(", "))
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cube(size) => size.fmt(f),
            Self::Cut(puzzle) => puzzle.fmt(f),
        }
    }
}
