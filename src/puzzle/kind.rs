//! Which puzzle it is, and what every puzzle can say of itself.

use std::fmt;
use std::str::FromStr;

use crate::error::{NotationError, invalid};
use crate::notation::{Alg, Dialect, Notation, Vocabulary};
use crate::puzzle::cube::{CubeSize, Cubie, Face, Facelet};
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::{Anatomy, AxisId, FaceId, PieceId, Profile, StickerId, clock, square1};
use crate::text::with_article;
use crate::{Error, Result};

/// A kind of puzzle. It parses from a cube's size, such as `3` or `4x4`, or from `pyraminx`,
/// `skewb`, `megaminx`, `fto`, `square1` or `clock`.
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
    /// A solid that planes cut into layers: the Pyraminx, the Skewb, the Megaminx or the FTO.
    Cut(CutPuzzle),
    /// The Square-1, whose shape changes.
    Square1,
    /// The Clock.
    Clock,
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

    /// All that are no cubes.
    pub(crate) fn others() -> impl Iterator<Item = Self> {
        CutPuzzle::all().map(Self::Cut).chain([Self::Square1, Self::Clock])
    }

    /// None for a cube.
    pub(crate) fn profile(self) -> Option<&'static Profile> {
        match self {
            Self::Cube(_) => None,
            Self::Cut(puzzle) => Some(&puzzle.description().profile),
            Self::Square1 => Some(&square1::PROFILE),
            Self::Clock => Some(&clock::PROFILE),
        }
    }

    /// A cube has too many pieces to list, and gives its size instead.
    pub(crate) fn anatomy(self) -> Result<&'static Anatomy, CubeSize> {
        match self {
            Self::Cube(size) => Err(size),
            Self::Cut(puzzle) => Ok(&puzzle.mechanism().anatomy),
            Self::Square1 => Ok(&square1::ANATOMY),
            Self::Clock => Ok(&clock::ANATOMY),
        }
    }

    pub(crate) fn usual_dialect(self) -> Dialect {
        self.profile().map_or(Dialect::SIGN, |profile| profile.dialect)
    }

    pub(crate) fn vocabulary(self) -> Option<&'static Vocabulary> {
        if let Dialect::Listed(vocabulary, _) = self.usual_dialect() { Some(vocabulary) } else { None }
    }

    /// How its moves are read in `notation`, if it has that notation.
    pub(crate) fn dialect(self, notation: Notation) -> Result<Dialect> {
        let known = self.notations();
        if !known.contains(&notation) {
            let names: Vec<_> = known.iter().map(Notation::to_string).collect();
            return Err(invalid!("{} has no {notation} notation, only {}", with_article(self), names.join(", ")));
        }
        Ok(match self.usual_dialect() {
            Dialect::Cube(_) => Dialect::Cube(notation),
            Dialect::Listed(vocabulary, _) => Dialect::Listed(vocabulary, notation),
            Dialect::Square1 => Dialect::Square1,
        })
    }

    /// The usual one first.
    pub(crate) fn notations(self) -> Vec<Notation> {
        match self.usual_dialect() {
            Dialect::Cube(_) => vec![Notation::Sign, Notation::Bld, Notation::Niss],
            Dialect::Square1 => vec![Notation::Wca, Notation::Twizzle, Notation::Sheet],
            Dialect::Listed(vocabulary, _) => {
                let is_used = |it: &Notation| vocabulary.moves.iter().any(|listed| listed.notations.contains(it));
                Notation::CHOICES.iter().map(|&(_, notation)| notation).filter(is_used).collect()
            }
        }
    }

    pub(crate) fn cube_size(self) -> Option<CubeSize> {
        if let Self::Cube(size) = self { Some(size) } else { None }
    }

    /// Whether they are the same puzzle, or cubes of two sizes.
    pub(crate) fn is_akin_to(self, other: Self) -> bool {
        self.usual_dialect().is_akin_to(other.usual_dialect())
    }

    /// Its name in a heading or a menu.
    pub(crate) fn title(self) -> String {
        self.profile().map_or_else(|| self.to_string(), |profile| profile.title.to_owned())
    }

    /// In the order of [`FaceId`].
    pub(crate) fn face_names(self) -> Vec<String> {
        match self.profile() {
            None => Face::ALL.map(|face| face.to_string()).into(),
            Some(profile) => profile.faces.iter().map(|face| face.name.to_owned()).collect(),
        }
    }

    pub(crate) fn sticker_count(self) -> usize {
        self.anatomy().map_or_else(|size| 6 * size.stickers_a_face(), Anatomy::sticker_count)
    }

    pub(crate) fn stickers(self) -> impl Iterator<Item = StickerId> {
        (0..self.sticker_count()).map(StickerId::new)
    }

    pub(crate) fn face_of(self, place: StickerId) -> FaceId {
        match self.anatomy() {
            Ok(anatomy) => anatomy.face_of(place),
            Err(size) => FaceId::new(place.index() / size.stickers_a_face()),
        }
    }

    pub(crate) fn piece_of(self, place: StickerId) -> PieceId {
        match self.anatomy() {
            Ok(anatomy) => anatomy.piece_of(place),
            Err(size) => {
                let Cubie([x, y, z]) = Facelet::of_id(place, size).cubie(size);
                PieceId::new((x * size.get() + y) * size.get() + z)
            }
        }
    }

    /// Along each axis.
    pub(crate) fn layer_count(self) -> usize {
        match self {
            Self::Cube(size) => size.get(),
            Self::Cut(puzzle) => puzzle.description().cuts.len() + 1,
            Self::Square1 => square1::LAYERS,
            Self::Clock => clock::LAYERS,
        }
    }

    /// How many steps about this axis make a full circle.
    pub(crate) fn order(self, axis: AxisId) -> i32 {
        match self {
            Self::Cube(_) => 4,
            Self::Cut(puzzle) => puzzle.description().order_of(axis),
            Self::Square1 => square1::order_of(axis),
            Self::Clock => clock::order_of(axis),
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

impl From<CutPuzzle> for Puzzle {
    fn from(puzzle: CutPuzzle) -> Self {
        Self::Cut(puzzle)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.replace([' ', '-', '_'], "").to_ascii_lowercase();
        let is_named = |it: &Profile| [it.name, it.nickname, it.event].contains(&name.trim());
        if let Some(puzzle) = Self::others().find(|puzzle| puzzle.profile().is_some_and(is_named)) {
            return Ok(puzzle);
        }
        if text.trim().starts_with(|c: char| c.is_ascii_digit()) {
            return text.parse().map(Self::Cube);
        }
        text.parse().map(Self::Cube).map_err(|_: Error| {
            let names: Vec<_> = Self::others().map(|puzzle| puzzle.to_string()).collect();
            invalid!("cubereel has no puzzle {text:?}; write a cube's size, such as 3 or 4x4, or {}", names.join(", "))
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cube(size) => size.fmt(f),
            _ => f.write_str(self.profile().map_or("", |profile| profile.name)),
        }
    }
}
