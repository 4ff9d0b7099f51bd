//! What a stage of a method is to reach.

use super::spot::SPOTS;
use super::{HeldCube, Spot};
use crate::puzzle::cube::{Axis, CubeTurn, Face};

/// The pieces that methods speak of together.
pub(crate) mod pieces {
    pub(crate) const CROSS: &str = "DF DR DB DL";
    pub(crate) const BOTTOM_CORNERS: &str = "DFR DFL DBR DBL";
    pub(crate) const MIDDLE_EDGES: &str = "FR FL BR BL";
    pub(crate) const TOP_EDGES: &str = "UF UR UB UL";
    pub(crate) const TOP_CORNERS: &str = "UFR UFL UBR UBL";
    pub(crate) const LAST_EDGES: &str = "UF UR UB UL DF DB";
    pub(crate) const LEFT_BLOCK: &str = "DL FL DFL BL DBL";
    pub(crate) const RIGHT_BLOCK: &str = "DR FR DFR BR DBR";
}

/// What is wanted of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Want {
    Solved,
    /// At home, however it is twisted.
    Placed,
    /// Anywhere, with its top or bottom colour on the top or the bottom.
    Oriented,
    /// An edge that R, U, L and D can solve, wherever it is.
    Good,
}

/// Pieces that are to be solved, placed or oriented. It is a search's target, tells the cases of a
/// set apart, and is the test that a stage is done.
#[derive(Clone, Debug, Default)]
pub(crate) struct Goal {
    /// One sticker of each piece, by its home.
    pub(super) wants: Vec<(Spot, Want)>,
}

/// For each place, as much of its sticker as a goal cares about.
pub(super) type Pattern = [Option<Spot>; SPOTS];

impl Goal {
    /// Each of `lists` names pieces, with spaces between them.
    pub(crate) fn solved(lists: &[&str]) -> Self {
        Self::default().and(lists, Want::Solved)
    }

    pub(crate) fn and_placed(self, lists: &[&str]) -> Self {
        self.and(lists, Want::Placed)
    }

    pub(crate) fn and_oriented(self, lists: &[&str]) -> Self {
        self.and(lists, Want::Oriented)
    }

    pub(crate) fn and_good(self, lists: &[&str]) -> Self {
        self.and(lists, Want::Good)
    }

    fn and(mut self, lists: &[&str], want: Want) -> Self {
        self.wants.extend(lists.iter().flat_map(|list| list.split(' ')).map(|name| (Spot::named(name), want)));
        self
    }

    /// One sticker of each of its pieces, by its home.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Spot> {
        self.wants.iter().map(|&(home, _)| home)
    }

    pub(crate) fn is_met(&self, cube: &HeldCube) -> bool {
        self.wants.iter().all(|&(home, want)| want.is_met(home, cube.find(home)))
    }

    /// Whether it would be after a turn that is no rotation.
    pub(crate) fn is_met_after(&self, cube: &HeldCube, turn: CubeTurn) -> bool {
        self.wants.iter().all(|&(home, want)| want.is_met(home, cube.find(home).after(turn)))
    }

    /// How many of its pieces are as it wants them.
    pub(crate) fn count_met(&self, cube: &HeldCube) -> usize {
        self.wants.iter().filter(|&&(home, want)| want.is_met(home, cube.find(home))).count()
    }

    /// Cubes with one pattern are brought to the goal by the same moves.
    pub(super) fn pattern(&self, cube: &HeldCube) -> Pattern {
        let mut pattern = [None; SPOTS];
        for &(home, want) in &self.wants {
            // Oriented pieces are all alike.
            pattern[cube.find(home).index()] = Some(if want == Want::Oriented { Spot::ALL[0] } else { home });
        }
        pattern
    }
}

impl Want {
    /// Whether it holds for the sticker that belongs at `home`, which is at `place`.
    pub(super) fn is_met(self, home: Spot, place: Spot) -> bool {
        match self {
            Self::Solved => place == home,
            Self::Placed => place.is_on_piece_of(home),
            Self::Oriented => place.face().axis() == Axis::Y,
            Self::Good if place.is_in(Face::U) || place.is_in(Face::D) => place.face().axis() == Axis::Y,
            Self::Good => place.face().axis() == Axis::Z,
        }
    }
}
