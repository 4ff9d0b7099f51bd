//! Which sticker is where.

use std::fmt;
use std::ops::RangeInclusive;

use super::CutPuzzle;
use crate::puzzle::{AxisId, FaceId, StickerId};

/// The state of a [`CutPuzzle`]. Use it through [`State`](crate::State).
#[derive(Clone)]
pub struct CutState {
    puzzle: CutPuzzle,
    /// For each place, where its sticker belongs.
    homes: Vec<StickerId>,
}

impl CutState {
    pub(crate) fn solved(puzzle: CutPuzzle) -> Self {
        Self::of_homes(puzzle, puzzle.mechanism().places().collect())
    }

    pub(crate) fn of_homes(puzzle: CutPuzzle, homes: Vec<StickerId>) -> Self {
        Self { puzzle, homes }
    }

    pub(crate) fn puzzle(&self) -> CutPuzzle {
        self.puzzle
    }

    pub(crate) fn home(&self, place: StickerId) -> StickerId {
        self.homes[place.index()]
    }

    fn colours(&self) -> impl Iterator<Item = FaceId> {
        self.homes.iter().map(|&home| self.puzzle.mechanism().sticker(home).face)
    }

    pub(crate) fn is_solved(&self) -> bool {
        let mechanism = self.puzzle.mechanism();
        let colours: Vec<FaceId> = self.colours().collect();
        let is_plain = |face: &[FaceId]| face.iter().all(|&colour| colour == face[0]);
        colours.chunks(mechanism.stickers.len() / mechanism.solid.faces.len()).all(is_plain)
    }

    pub(crate) fn turn(&mut self, axis: AxisId, layers: RangeInclusive<usize>, amount: i32) {
        let (mechanism, before) = (self.puzzle.mechanism(), self.homes.clone());
        for place in mechanism.places() {
            self.homes[mechanism.destination(place, axis, layers.clone(), amount).index()] = before[place.index()];
        }
    }
}

impl PartialEq for CutState {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.colours().eq(other.colours())
    }
}

impl Eq for CutState {}

impl fmt::Display for CutState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces = self.puzzle.description().profile.faces;
        let names: Vec<&str> = self.colours().map(|face| faces[face.index()].name).collect();
        let [within, between] = if self.puzzle.has_long_names() { [",", " "] } else { ["", ""] };
        let by_face: Vec<String> = names.chunks(names.len() / faces.len()).map(|face| face.join(within)).collect();
        f.write_str(&by_face.join(between))
    }
}

impl fmt::Debug for CutState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({self})", self.puzzle)
    }
}
