//! The state of any puzzle.

use std::fmt;

use super::clock::ClockState;
use super::sequence::Turning;
use super::square1::{SLICE, Square1State};
use super::{Puzzle, Turn};
use crate::Result;
use crate::error::NotationError;
use crate::notation::{Alg, StepKind};
use crate::puzzle::cube::{Cube, Facelet, Lowercase};
use crate::puzzle::cut::CutState;
use crate::puzzle::{AxisId, FaceId, StickerId};

/// Which sticker is where, on any [`Puzzle`]. Two states are equal when they show the same colours.
///
/// It prints as one line that it parses from again: face after face, each sticker as the name of
/// the face that it belongs on. The number of stickers says which puzzle it is. A Square-1 prints
/// its pieces, and a Clock its hours.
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
    /// That of a Square-1.
    Square1(Square1State),
    /// That of a Clock.
    Clock(ClockState),
}

impl State {
    /// The solved puzzle, in its scrambling hold.
    pub fn solved(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Cube(size) => Self::Cube(Cube::solved(size)),
            Puzzle::Cut(puzzle) => Self::Cut(CutState::solved(puzzle)),
            Puzzle::Square1 => Self::Square1(Square1State::SOLVED),
            Puzzle::Clock => Self::Clock(ClockState::SOLVED),
        }
    }

    /// The puzzle that it is a state of.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Cube(cube) => Puzzle::Cube(cube.size()),
            Self::Cut(state) => Puzzle::Cut(state.puzzle()),
            Self::Square1(_) => Puzzle::Square1,
            Self::Clock(_) => Puzzle::Clock,
        }
    }

    /// Makes the moves. If the puzzle lacks one of them, or one is blocked, none is made.
    pub fn apply(&mut self, alg: &Alg) -> Result<()> {
        self.turn_all(&self.turns_of(alg, Lowercase::Wide)?);
        Ok(())
    }

    /// The turns of `alg`, provided that they can be made from here.
    pub(crate) fn turns_of(&self, alg: &Alg, lowercase: Lowercase) -> Result<Vec<Turn>, NotationError> {
        let turns = Turn::all_of(alg, self.puzzle(), lowercase)?;
        match self.first_blocked(&turns) {
            Some(index) => Err(blocked(&alg.suited_to(self.puzzle().usual_dialect())?, index, "")),
            None => Ok(turns),
        }
    }

    /// The index of the first of `turns` that cannot be made after the others: a Square-1's slice,
    /// where a corner lies across it.
    pub(crate) fn first_blocked(&self, turns: &[Turn]) -> Option<usize> {
        let Self::Square1(mut state) = *self else { return None };
        turns.iter().position(|turn| !state.turn(turn.as_pair()))
    }

    /// Whether each face shows one colour of its own, whichever way the puzzle is held.
    pub fn is_solved(&self) -> bool {
        match self {
            Self::Cube(cube) => cube.is_solved(),
            Self::Cut(state) => state.is_solved(),
            Self::Square1(state) => *state == Square1State::SOLVED,
            Self::Clock(state) => state.is_solved(),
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
        if let Self::Cube(cube) = self { Some(cube) } else { None }
    }

    /// Where the sticker now at `place` belongs. A Square-1 has no fixed places, so there each
    /// sticker takes its own along.
    pub(crate) fn home(&self, place: StickerId) -> StickerId {
        match self {
            Self::Cube(cube) => StickerId::new(cube.home_index(Facelet::of_id(place, cube.size()))),
            Self::Cut(state) => state.home(place),
            Self::Square1(_) => place,
            Self::Clock(state) => state.home(place),
        }
    }

    /// The layer of `axis` that the sticker at `place` is in. A Clock has no layers.
    pub(crate) fn layer_of(&self, place: StickerId, axis: AxisId) -> usize {
        match self {
            Self::Cube(cube) => Facelet::of_id(place, cube.size()).cubie(cube.size()).0[axis.index()],
            Self::Cut(state) => state.puzzle().mechanism().sticker(place).layers[axis.index()].into(),
            Self::Square1(state) => state
                .wedge_with(place)
                .map_or(0, |wedge| if axis == SLICE { wedge.is_on_right().into() } else { wedge.layer }),
            Self::Clock(_) => 0,
        }
    }

    /// The face that the sticker now at `place` belongs on.
    pub(crate) fn colour(&self, place: StickerId) -> FaceId {
        self.puzzle().face_of(self.home(place))
    }

    /// A turn that is blocked does nothing.
    pub(crate) fn turn(&mut self, turn: Turn) {
        debug_assert_eq!(turn.puzzle(), self.puzzle());
        match (self, turn.on_cube()) {
            (Self::Cube(cube), Some(turn)) => cube.turn(turn),
            (Self::Cube(_), None) => {}
            (Self::Cut(state), _) => state.turn(turn.axis_id(), turn.layers(), turn.amount()),
            (Self::Square1(state), _) => drop(state.turn(turn.as_pair())),
            (Self::Clock(state), _) => state.turn(turn.axis_id(), *turn.layers().start() as u8, turn.amount()),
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

/// The error for the move of this index. `when` completes its first clause.
pub(crate) fn blocked(alg: &Alg, index: usize, remark: &str) -> NotationError {
    let mut moves = alg.expand().into_iter().filter(|step| matches!(step.kind, StepKind::Move(_)));
    let span = moves.nth(index).map(|step| step.span).unwrap_or_default();
    alg.error_at(span, format!("this slice is blocked: a corner lies across the cut{remark}"))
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
            Self::Square1(state) => state.fmt(f),
            Self::Clock(state) => state.fmt(f),
        }
    }
}
