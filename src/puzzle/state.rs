//! The state of any puzzle.

use std::fmt;
use std::str::FromStr;

use super::cube::read_cube;
use super::sequence::Turning;
use super::state_text::rows;
use super::{Puzzle, Turn};
use crate::notation::Alg;
use crate::puzzle::cube::{Cube, Facelet, Lowercase, StickerColour};
use crate::puzzle::cut::{CutPuzzle, CutState};
use crate::puzzle::{FaceId, StickerId};
use crate::{Error, Result};

/// Which sticker is where, on any [`Puzzle`]. Two states are equal when they show the same colours.
///
/// It prints as one line that it parses from again: face after face, each sticker as the letter of
/// the face that it belongs on. The number of stickers says which puzzle it is.
///
/// ```
/// use cubereel::{Puzzle, State};
///
/// let pyraminx: Puzzle = "pyraminx".parse()?;
/// let mut state = State::solved(pyraminx);
/// state.apply(&pyraminx.parse_alg("u")?)?;
/// assert_eq!(state.to_string(), "RFFFFFFFFLLLLFLLLLLRRRRRRRRDDDDDDDDD");
/// assert_eq!(state.to_string().parse::<State>()?, state);
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// That of a cube.
    Cube(Cube),
    /// That of a [`Puzzle::Cut`].
    Cut(CutState),
}

impl State {
    /// The solved puzzle, in its scrambling hold.
    pub fn solved(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Cube(size) => Self::Cube(Cube::solved(size)),
            Puzzle::Cut(puzzle) => Self::Cut(CutState::solved(puzzle)),
        }
    }

    /// The puzzle that it is a state of.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Cube(cube) => Puzzle::Cube(cube.size()),
            Self::Cut(state) => Puzzle::Cut(state.puzzle()),
        }
    }

    /// Makes the moves. If the puzzle lacks one of them, none is made.
    pub fn apply(&mut self, alg: &Alg) -> Result<()> {
        self.turn_all(&Turn::all_of(alg, self.puzzle(), Lowercase::Wide)?);
        Ok(())
    }

    /// Whether each face shows one colour of its own, whichever way the puzzle is held.
    pub fn is_solved(&self) -> bool {
        match self {
            Self::Cube(cube) => cube.is_solved(),
            Self::Cut(state) => state.is_solved(),
        }
    }

    /// Whether it is solved and held as [`solved`](Self::solved) holds it.
    pub(crate) fn is_fresh(&self) -> bool {
        *self == Self::solved(self.puzzle())
    }

    /// The rotations that would hold a fresh cube as this one is, where it has centres that tell.
    pub(crate) fn hold_by_centres(&self) -> Option<Vec<Turn>> {
        let cube = self.as_cube()?;
        Some(cube.hold_by_centres()?.turns(cube.size()).into_iter().map(Turn::from).collect())
    }

    pub(crate) fn as_cube(&self) -> Option<&Cube> {
        match self {
            Self::Cube(cube) => Some(cube),
            Self::Cut(_) => None,
        }
    }

    /// Where the sticker now at `place` belongs.
    pub(crate) fn home(&self, place: StickerId) -> StickerId {
        match self {
            Self::Cube(cube) => StickerId::new(cube.home_index(Facelet::of_id(place, cube.size()))),
            Self::Cut(state) => state.home(place),
        }
    }

    /// The face that the sticker now at `place` belongs on.
    pub(crate) fn colour(&self, place: StickerId) -> FaceId {
        self.puzzle().face_of(self.home(place))
    }

    pub(crate) fn turn(&mut self, turn: Turn) {
        debug_assert_eq!(turn.puzzle(), self.puzzle());
        match (self, turn.on_cube()) {
            (Self::Cube(cube), Some(turn)) => cube.turn(turn),
            (Self::Cube(_), None) => {}
            (Self::Cut(state), _) => state.turn(turn.axis_id(), turn.layers(), turn.amount()),
        }
    }

    pub(crate) fn turn_all(&mut self, turns: &[Turn]) {
        for &turn in turns {
            self.turn(turn);
        }
    }

    pub(crate) fn after(mut self, turns: &[Turn]) -> Self {
        self.turn_all(turns);
        self
    }
}

/// The solved 3x3.
impl Default for State {
    fn default() -> Self {
        Self::solved(Puzzle::default())
    }
}

impl From<Cube> for State {
    fn from(cube: Cube) -> Self {
        Self::Cube(cube)
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cube(cube) => cube.fmt(f),
            Self::Cut(state) => state.fmt(f),
        }
    }
}

/// Reads one line or a text net, in face letters or in colour letters.
impl FromStr for State {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(read_state(text, None)?.state)
    }
}

/// A state as it was read. It need not be solvable.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub state: State,
    /// The real colour of each face, where the text is in colour letters.
    pub colours: Option<Vec<&'static str>>,
}

impl Reading {
    /// One line that reads as the same, in the same kind of letters.
    pub(crate) fn letters(&self) -> String {
        let Some(colours) = &self.colours else { return self.state.to_string() };
        let initial = |place| colours[self.state.colour(place).index()][..1].to_uppercase();
        self.state.puzzle().stickers().map(initial).collect()
    }
}

/// The number of stickers says which puzzle it is. `expected` only decides whose error a wrong number gets.
pub(crate) fn read_state(text: &str, expected: Option<Puzzle>) -> Result<Reading> {
    let rows = rows(text)?;
    let count: usize = rows.iter().map(Vec::len).sum();
    let is_of_a_cube = 6 * (count / 6).isqrt().pow(2) == count;
    let cut = match expected {
        _ if is_of_a_cube && count > 0 => None,
        Some(Puzzle::Cut(puzzle)) => Some(puzzle),
        // A sticker or two are easily missed, or typed twice.
        _ => CutPuzzle::all().find(|puzzle| puzzle.mechanism().stickers.len().abs_diff(count) <= 2),
    };
    let has_named_faces = rows.iter().flatten().any(|sticker| sticker.label.is_some());
    if let Some(puzzle) = cut
        && !has_named_faces
    {
        let (state, colours) = CutState::read(puzzle, text, &rows)?;
        return Ok(Reading { state: State::Cut(state), colours });
    }
    let (cube, colours) = read_cube(text)?;
    Ok(Reading { state: cube.into(), colours: colours.map(|colours| colours.map(StickerColour::name).into()) })
}
