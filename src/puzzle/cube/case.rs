//! How a cuber holds the case that an algorithm solves.

use super::{Cube, CubeSize, CubeTurn, Facelet, Rotation};
use crate::puzzle::inverse;

/// A Roux block has 11 joins, and the centres of a big cube count as 12. A scramble has hardly any.
const FEWEST_JOINS: f64 = 10.0;

impl Rotation {
    /// How the solved cube is left held by `turns`, if their case starts the usual way up.
    ///
    /// Wide and slice moves leave that open: `M' U M'` turns the centres over while a Roux solver's
    /// blocks stay, and a 4x4 has no fixed centres at all. So the case is held in the way that puts
    /// most of what is solved in place.
    pub(crate) fn of_case(turns: &[CubeTurn]) -> Self {
        let of_core = Self::of_turns(turns);
        let Some(size) = turns.iter().find(|turn| is_wide_or_slice(**turn)).map(|turn| turn.size()) else {
            return of_core;
        };
        let case = Cube::solved(size).after(&inverse(turns));
        let (mut best, mut most) = (of_core, joins(&case, of_core));
        for rotation in Self::all() {
            let found = joins(&case, rotation);
            if found > most && found >= FEWEST_JOINS {
                (best, most) = (rotation, found);
            }
        }
        best
    }
}

fn is_wide_or_slice(turn: CubeTurn) -> bool {
    let last = turn.size().last();
    ![0..=0, last..=last, 0..=last].contains(&turn.layers())
}

/// The pairs of neighbouring stickers whose pieces are both in place, were the solved cube first
/// rotated so. Those of a big cube are weighted to count as much as a 3x3's.
fn joins(case: &Cube, rotation: Rotation) -> f64 {
    let size = case.size();
    let is_in_place = |place: Facelet| {
        let cubie = place.cubie(size);
        cubie.faces(size).all(|face| case.colour(cubie.facelet(face, size)) == rotation.face(face))
    };
    let in_place: Vec<bool> = Facelet::all(size).map(is_in_place).collect();
    let (mut corner_to_edge, mut edge_to_centre, mut among_centres) = (0, 0, 0);
    for place in Facelet::all(size).filter(|place| in_place[place.index(size)]) {
        let neighbours = [Facelet { row: place.row + 1, ..place }, Facelet { column: place.column + 1, ..place }];
        for next in neighbours.into_iter().filter(|next| next.row.max(next.column) < size.get()) {
            match (in_place[next.index(size)], sides_touched(place, size) + sides_touched(next, size)) {
                (true, 3) => corner_to_edge += 1,
                (true, 1) => edge_to_centre += 1,
                (true, 0) => among_centres += 1,
                _ => {}
            }
        }
    }
    let inner = size.get() as f64 - 2.0;
    f64::from(corner_to_edge)
        + f64::from(edge_to_centre) / inner
        + f64::from(among_centres) / (inner * (inner - 1.0)).max(1.0)
}

/// 2 for a corner, 1 for an edge and 0 for a centre.
fn sides_touched(place: Facelet, size: CubeSize) -> usize {
    [place.row, place.column].into_iter().filter(|&along| along == 0 || along == size.last()).count()
}
