//! For each way to cycle three pieces of an orbit, a short sequence that does it.
//!
//! The sequences are commutators under setup moves. Outer turns spoil neither solved centres nor
//! paired edges, so those at the end of a sequence are left out.

use std::array;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::puzzle::cube::{CubeSize, CubeTurn, Face};
use crate::puzzle::inverse;
use crate::solve::reduction::orbit::{Orbit, PLACES, Permutation};

/// The smallest cube that has every kind of orbit. Its slices stand for those of any other.
const MODEL: CubeSize = CubeSize::of::<7>();

/// The orbits of one kind differ only in which slices pass through them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Wings,
    /// Centres on the diagonals of a face.
    Diagonal,
    /// Centres in the middle row or column.
    Middle,
    Oblique,
}

impl Kind {
    /// All 4,048 cycles, the shortest first.
    pub(super) fn cycles(self) -> &'static [Cycle] {
        static CYCLES: [LazyLock<Vec<Cycle>>; 4] = [
            LazyLock::new(|| catalogue(Kind::Wings, &Orbit::wings(MODEL, 1), &[1])),
            LazyLock::new(|| catalogue(Kind::Diagonal, &Orbit::centres(MODEL, 1, 1), &[1])),
            LazyLock::new(|| catalogue(Kind::Middle, &Orbit::centres(MODEL, 1, 3), &[1, 3])),
            LazyLock::new(|| catalogue(Kind::Oblique, &Orbit::centres(MODEL, 1, 2), &[1, 2])),
        ];
        &CYCLES[self as usize]
    }
}

pub(super) struct Cycle {
    /// The piece in each of these places goes to the next.
    pub places: [u8; 3],
    /// How the whole orbit is then carried along, for want of the outer turns that were left out.
    pub drift: Permutation,
    turns: Vec<CubeTurn>,
}

impl Cycle {
    pub(super) fn len(&self) -> usize {
        self.turns.len()
    }

    /// Its turns for the centres at a row and column, or for the wings whose depth is both.
    pub(super) fn turns(&self, size: CubeSize, [row, column]: [usize; 2]) -> impl Iterator<Item = CubeTurn> {
        let last = size.last();
        let depths = [0, row, column, last / 2, last - column, last - row, last];
        self.turns.iter().map(move |turn| {
            let face = turn.axis().face();
            let depth = depths[*turn.depths(face).start()];
            CubeTurn::new(size, face, depth..=depth, turn.quarters())
        })
    }
}

/// A turn of one layer of the model, and where it takes the orbit's pieces.
struct OrbitTurn {
    turn: CubeTurn,
    permutation: Permutation,
}

/// The shortest known sequence for each cycle, which is listed from its lowest place.
type Sequences = BTreeMap<[u8; 3], Vec<CubeTurn>>;

fn catalogue(kind: Kind, orbit: &Orbit, slices: &[usize]) -> Vec<Cycle> {
    let moves = moves(orbit, slices);
    let mut sequences = commutators(kind, &moves);
    spread(&mut sequences, moves.iter(), true);
    for turns in sequences.values_mut() {
        while turns.pop_if(|&mut turn| is_outer(turn)).is_some() {}
    }
    spread(&mut sequences, moves.iter().filter(|setup| is_outer(setup.turn)), false);

    let cycles = sequences.into_iter().map(|(places, turns)| {
        // Undoing the cycle first leaves only the drift.
        let mut drift = permutation(&turns, &moves);
        let [a, b, c] = places.map(usize::from);
        (drift[b], drift[c], drift[a]) = (drift[a], drift[b], drift[c]);
        Cycle { places, drift, turns }
    });
    let mut cycles: Vec<_> = cycles.collect();
    cycles.sort_by_key(Cycle::len);
    cycles
}

fn moves(orbit: &Orbit, slices: &[usize]) -> Vec<OrbitTurn> {
    let mut moves = Vec::new();
    for face in Face::ALL {
        for &depth in [0].iter().chain(slices).filter(|&&depth| face.is_positive() || 2 * depth < MODEL.last()) {
            let turns = [1, -1, 2].map(|quarters| CubeTurn::new(MODEL, face, depth..=depth, quarters));
            moves.extend(turns.map(|turn| OrbitTurn { turn, permutation: orbit.permutation(turn) }));
        }
    }
    moves
}

fn is_outer(turn: CubeTurn) -> bool {
    turn.layers().start().is_multiple_of(MODEL.last())
}

/// Commutators `[slice, side parallel side']`, such as `[2R, U 2L' U']` and `[2U, R U R']`. The two
/// halves share one piece, so they cycle three and leave the rest of the cube as it was.
fn commutators(kind: Kind, moves: &[OrbitTurn]) -> Sequences {
    let turns = |outer: bool| moves.iter().map(|made| made.turn).filter(move |&turn| is_outer(turn) == outer);
    let mut sequences = Sequences::new();
    for slice in turns(false) {
        for side in turns(true).filter(|side| side.axis() != slice.axis() && side.quarters() % 2 != 0) {
            for parallel in turns(kind == Kind::Wings).filter(|parallel| !parallel.overlaps(slice)) {
                let half = [side, parallel, side.inverse()];
                let commutator = [&[slice], &half[..], &[slice.inverse()], &inverse(&half)].concat();
                // Of the two that make the same cycle, keep the one that ends in outer turns.
                for (turns, replaces) in [(inverse(&commutator), false), (commutator, true)] {
                    if let Some(places) = three_cycle(&permutation(&turns, moves))
                        && (replaces || !sequences.contains_key(&places))
                    {
                        sequences.insert(places, turns);
                    }
                }
            }
        }
    }
    sequences
}

/// Adds or shortens sequences by putting a setup move before others, until none helps.
fn spread<'a>(sequences: &mut Sequences, setups: impl Iterator<Item = &'a OrbitTurn> + Clone, undoes_setup: bool) {
    let mut fresh = sequences.clone();
    while !fresh.is_empty() {
        for (places, turns) in std::mem::take(&mut fresh) {
            // The inverse of a move brings pieces from where the move takes them.
            for undo in setups.clone() {
                let places = lowest_first(places.map(|place| undo.permutation[usize::from(place)]));
                let ending = if undoes_setup { &[undo.turn][..] } else { &[] };
                if sequences.get(&places).is_none_or(|known| known.len() > 1 + turns.len() + ending.len()) {
                    let longer = [&[undo.turn.inverse()], &turns[..], ending].concat();
                    sequences.insert(places, longer.clone());
                    fresh.insert(places, longer);
                }
            }
        }
    }
}

fn permutation(turns: &[CubeTurn], moves: &[OrbitTurn]) -> Permutation {
    let plain = |turn: CubeTurn| turn.with_quarters(turn.quarters().rem_euclid(4));
    let made = turns.iter().filter_map(|&turn| moves.iter().find(|made| plain(made.turn) == plain(turn)));
    let unmoved: [u8; PLACES] = array::from_fn(|place| place as u8);
    made.fold(unmoved, |so_far, made| so_far.map(|place| made.permutation[usize::from(place)]))
}

fn three_cycle(permutation: &Permutation) -> Option<[u8; 3]> {
    let moved: Vec<_> = (0..).zip(permutation).filter(|&(place, &to)| place != to).collect();
    let [(first, &second), _, _] = moved[..] else { return None };
    Some([first, second, permutation[usize::from(second)]])
}

fn lowest_first(mut places: [u8; 3]) -> [u8; 3] {
    while places[0] > places[1].min(places[2]) {
        places.rotate_left(1);
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::cube::{Cube, Facelet};
    use crate::testing::size;

    /// On a cube unlike the model, once the outer turns have been undone.
    #[test]
    fn every_cycle_exists_and_moves_only_three_pieces() {
        let size = size(9);
        for (kind, slices) in
            [(Kind::Wings, [2, 2]), (Kind::Diagonal, [3, 3]), (Kind::Middle, [2, 4]), (Kind::Oblique, [3, 1])]
        {
            assert_eq!(kind.cycles().len(), 24 * 23 * 22 / 3);
            for cycle in kind.cycles() {
                let turns: Vec<_> = cycle.turns(size, slices).collect();
                let outer: Vec<_> = turns.iter().copied().filter(|turn| turn.layers().start() % 8 == 0).collect();
                let cube = Cube::solved(size).after(&turns).after(&inverse(&outer));
                let moved = Facelet::all(size).filter(|&facelet| cube.home(facelet) != facelet);
                assert_eq!(moved.count(), if kind == Kind::Wings { 6 } else { 3 });
            }
        }
    }
}
