//! The ways to hold a puzzle, as the rotations that lead there.

use super::cube::{CubeTurn, Rotation};
use super::{AxisId, Puzzle, State, StickerId, Turn, Turning, inverse};

impl Puzzle {
    /// Every way to hold it, each by the fewest rotations; the first is none.
    pub(crate) fn orientations(self) -> Vec<Vec<Turn>> {
        match self {
            Self::Cube(size) => Rotation::all().map(|rotation| general(rotation.turns(size))).collect(),
            Self::Cut(puzzle) => puzzle.mechanism().orientations.iter().map(|way| self.rotations(&way.steps)).collect(),
            Self::Square1 => vec![Vec::new()],
            Self::Clock => {
                ["", "y2", "x2", "z", "z'", "z2", "y2 z", "y2 z'"].map(|moves| Turn::spelt(self, moves)).into()
            }
        }
    }

    /// The fewest rotations that turn its core as `turns` do. The centres of an odd cube show the core.
    pub(crate) fn core_rotations(self, turns: &[Turn]) -> Vec<Turn> {
        match self {
            Self::Cube(size) => general(Rotation::of_turns(&on_cube(turns)).turns(size)),
            Self::Cut(puzzle) => {
                let mechanism = puzzle.mechanism();
                let moves_core = |turn: &&Turn| match mechanism.core_layer() {
                    Some(layer) => turn.layers().contains(&layer),
                    None => turn.is_whole(),
                };
                let rotations = turns.iter().filter(moves_core).map(|turn| (turn.axis_id(), turn.amount()));
                self.rotations(&mechanism.orientation_after(rotations).steps)
            }
            Self::Square1 | Self::Clock => {
                let rotations: Vec<Turn> = turns.iter().copied().filter(|turn| turn.is_whole()).collect();
                State::solved(self).after(&rotations).rotations_from_fresh().unwrap_or_default()
            }
        }
    }

    /// The fewest rotations by which the solved puzzle is left turned, when `turns` solve a case
    /// that is held as a cuber holds it.
    pub(crate) fn case_rotations(self, turns: &[Turn]) -> Vec<Turn> {
        match self {
            Self::Cube(size) => general(Rotation::of_case(&on_cube(turns)).turns(size)),
            Self::Cut(puzzle) if puzzle.mechanism().core_layer().is_none() => self.best_fitting_rotations(turns),
            _ => self.core_rotations(turns),
        }
    }

    /// Without a core to go by: those that leave most of the case in its usual colours.
    fn best_fitting_rotations(self, turns: &[Turn]) -> Vec<Turn> {
        let undone = State::solved(self).after(&inverse(turns));
        let misfits = |rotations: &Vec<Turn>| {
            let end = State::solved(self).after(rotations);
            self.stickers().filter(|&place: &StickerId| end.colour(undone.home(place)) != self.face_of(place)).count()
        };
        let choices = [self.core_rotations(turns)].into_iter().chain(self.orientations());
        choices.min_by_key(misfits).unwrap_or_default()
    }

    fn rotations(self, steps: &[(AxisId, i32)]) -> Vec<Turn> {
        let layers = [0, self.layer_count() as u8 - 1];
        steps.iter().map(|&(axis, amount)| Turn::new(self, axis, layers, amount)).collect()
    }
}

impl State {
    /// The rotations that make it from a fresh puzzle, if it is solved.
    pub(crate) fn rotations_from_fresh(&self) -> Option<Vec<Turn>> {
        if !self.is_solved() {
            return None;
        }
        self.puzzle().orientations().into_iter().find(|turns| Self::solved(self.puzzle()).after(turns) == *self)
    }
}

fn on_cube(turns: &[Turn]) -> Vec<CubeTurn> {
    turns.iter().filter_map(|turn| turn.on_cube()).collect()
}

fn general(turns: Vec<CubeTurn>) -> Vec<Turn> {
    turns.into_iter().map(Turn::from).collect()
}
