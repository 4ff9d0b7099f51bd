//! A cube in a person's hands.

use super::Spot;
use super::spot::SPOTS;
use crate::puzzle::cube::{Cube, CubeTurn, Face, Facelet, Rotation};

/// A 3x3 whose pieces are named by where they belong as it is now held. So after `y`, DFR is
/// another corner, while wide moves and slices change no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeldCube {
    /// For each sticker, by its home, where it is.
    places: [Spot; SPOTS],
    /// Takes each colour to the face where it belongs.
    hold: Rotation,
}

impl HeldCube {
    pub(crate) const SOLVED: Self = Self { places: Spot::ALL, hold: Rotation::IDENTITY };

    /// A solvable 3x3, or a 2x2 as the corners of one. `hold` takes each colour to the face where it is to end.
    pub(crate) fn new(cube: &Cube, hold: Rotation) -> Self {
        let size = cube.size();
        let spot = |Facelet { face, row, column }| {
            Spot::of(Facelet { face, row: 2 * row / size.last(), column: 2 * column / size.last() })
        };
        let mut places = Spot::ALL;
        for place in Facelet::all(size) {
            places[spot(cube.home(place)).rotated(hold).index()] = spot(place);
        }
        Self { places, hold }
    }

    /// The rotation that would hold a fresh cube as this one is held.
    pub(crate) fn hold(&self) -> Rotation {
        self.hold
    }

    /// The colour that belongs on `face`, named by its face on a fresh cube.
    pub(crate) fn colour_for(&self, face: Face) -> Face {
        self.hold.inverse().face(face)
    }

    /// Where the sticker is that belongs at `home`.
    pub(crate) fn find(&self, home: Spot) -> Spot {
        self.places[home.index()]
    }

    /// Where the sticker belongs that is at `place`.
    pub(crate) fn home_of(&self, place: Spot) -> Spot {
        Spot::ALL.into_iter().find(|&home| self.find(home) == place).unwrap_or(place)
    }

    /// Whether the piece that belongs at `home` is there, the right way round.
    pub(crate) fn has_solved(&self, home: Spot) -> bool {
        self.find(home) == home
    }

    pub(crate) fn after(mut self, turns: &[CubeTurn]) -> Self {
        for &turn in turns {
            let moved = self.places.map(|place| place.after(turn));
            if turn.is_whole() {
                self.hold = self.hold.then(turn.rotation());
                for home in Spot::ALL {
                    self.places[home.after(turn).index()] = moved[home.index()];
                }
            } else {
                self.places = moved;
            }
        }
        self
    }
}
