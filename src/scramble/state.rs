//! Uniformly random states of the 2x2, 3x3 and 4x4.
//!
//! Users keep seeds, so the order in which numbers are drawn here must never change.

use super::Random;
use crate::Result;
use crate::puzzle::cube::{Axis, CORNERS, Cube, CubeSize, CubeTurn, Cubie, EDGES, Face, Facelet, Piece, Wing, is_odd};

/// The largest size that has random states.
pub(super) const LARGEST: usize = 4;

/// A state that the WCA allows as a scramble. A 2x2 keeps its DBL corner and a 3x3 its centres.
pub(super) fn random_state(size: CubeSize, random: &mut Random) -> Result<Cube> {
    let too_few = if size.get() == 2 { 3 } else { 1 };
    loop {
        let cube = any_state(size, random)?;
        if !is_solved_within(&cube, too_few) {
            return Ok(cube);
        }
    }
}

fn any_state(size: CubeSize, random: &mut Random) -> Result<Cube> {
    let mut stickers = Stickers { size, colours: Facelet::all(size).map(|facelet| facelet.face).collect() };
    let is_anchor = |faces: &[Face; 3]| size.get() == 2 && *faces == [Face::D, Face::B, Face::L];
    let places: Vec<_> = CORNERS.into_iter().filter(|faces| !is_anchor(faces)).collect();
    let corners = random_pieces(places.len(), 3, random);
    stickers.place(&corners, &places);
    if size.get() == 3 {
        let mut edges = random_pieces(EDGES.len(), 2, random);
        if is_odd(&edges) != is_odd(&corners) {
            edges.swap(0, 1);
        }
        stickers.place(&edges, &EDGES);
    } else if size.get() == 4 {
        stickers.shuffle_wings(random);
        stickers.shuffle_centres(random);
    }
    Cube::from_colours(&stickers.colours)
}

/// Pieces in any order, with any twists that add up to none.
fn random_pieces(count: usize, sides: usize, random: &mut Random) -> Vec<Piece> {
    let homes = random.shuffled((0..count).collect());
    let mut twists: Vec<_> = (1..count).map(|_| random.below(sides)).collect();
    twists.push((sides - twists.iter().sum::<usize>() % sides) % sides);
    homes.into_iter().zip(twists).map(|(home, twist)| Piece { home: home as u8, twist: twist as u8 }).collect()
}

/// A cube's colours, in facelet order, while they are being laid.
struct Stickers {
    size: CubeSize,
    colours: Vec<Face>,
}

impl Stickers {
    fn paint(&mut self, cubie: Cubie, face: Face, colour: Face) {
        self.colours[cubie.facelet(face, self.size).index(self.size)] = colour;
    }

    fn place<const SIDES: usize>(&mut self, pieces: &[Piece], places: &[[Face; SIDES]]) {
        for (piece, faces) in pieces.iter().zip(places) {
            for (side, colour) in places[usize::from(piece.home)].into_iter().enumerate() {
                self.paint(Cubie::touching(faces, self.size), faces[(side + usize::from(piece.twist)) % SIDES], colour);
            }
        }
    }

    fn shuffle_wings(&mut self, random: &mut Random) {
        for (place, home) in Wing::all().zip(random.shuffled(Wing::all().collect())) {
            for (face, colour) in place.faces.into_iter().zip(home.faces) {
                self.paint(place.cubie(1, self.size), face, colour);
            }
        }
    }

    fn shuffle_centres(&mut self, random: &mut Random) {
        let size = self.size;
        let centres = || Facelet::all(size).filter(move |facelet| facelet.cubie(size).faces(size).count() == 1);
        for (place, home) in centres().zip(random.shuffled(centres().collect())) {
            self.colours[place.index(size)] = home.face;
        }
    }
}

/// Whether `moves` outer-block turns are enough. A block on L, D or B is the rest of the cube
/// turned on R, U or F, so those three faces cover all.
fn is_solved_within(cube: &Cube, moves: usize) -> bool {
    let size = cube.size();
    let blocks = Axis::ALL.into_iter().flat_map(|axis| (0..size.last()).map(move |depth| (axis.face(), depth)));
    let mut turns = blocks.flat_map(|(face, depth)| (1..4).map(move |by| CubeTurn::new(size, face, 0..=depth, by)));
    cube.is_solved() || moves > 0 && turns.any(|turn| is_solved_within(&cube.clone().after(&[turn]), moves - 1))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::hash::Hash;

    use super::*;
    use crate::solve::SolveOptions;
    use crate::testing::{cube_after, size};

    const DRAWS: usize = 2400;

    fn states(n: usize) -> Vec<Cube> {
        (0..DRAWS as u64).map(|index| any_state(size(n), &mut Random::stream(6, index)).unwrap()).collect()
    }

    /// Pearson's test that `outcomes` values are equally likely, at a level of one in 100,000.
    fn assert_uniform<T: Eq + Hash>(draws: impl Iterator<Item = T>, outcomes: usize) {
        let mut counts = HashMap::new();
        draws.for_each(|drawn| *counts.entry(drawn).or_insert(0.0) += 1.0);
        assert_eq!(counts.len(), outcomes);
        let expected = DRAWS as f64 / outcomes as f64;
        let chi_square: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
        // Wilson and Hilferty's approximation of the critical value.
        let (freedom, sigmas) = (outcomes as f64 - 1.0, 4.265);
        let variance = 2.0 / (9.0 * freedom);
        assert!(chi_square < freedom * (1.0 - variance + sigmas * variance.sqrt()).powi(3), "{chi_square}");
    }

    #[test]
    fn every_place_gets_every_piece_every_way_round_equally_often() {
        for n in 2..=4 {
            let states = states(n);
            assert!(states.iter().all(|cube| cube.check_solvable().is_ok()));
            for facelet in Facelet::all(size(n)) {
                let cubie = facelet.cubie(size(n));
                let faces: Vec<_> = cubie.faces(size(n)).collect();
                let shown = states.iter().map(|cube| {
                    faces.iter().map(|&face| cube.colour(cubie.facelet(face, size(n)))).collect::<Vec<_>>()
                });
                match (n, faces.len()) {
                    (2, _) if cubie == Cubie([0; 3]) => assert!({ shown }.all(|colours| colours == faces)),
                    (3, 1) => assert!({ shown }.all(|colours| colours == faces)),
                    (2, _) => assert_uniform(shown, 21),
                    (_, 1) => assert_uniform(shown, 6),
                    _ => assert_uniform(shown, 24),
                }
            }
        }
    }

    #[test]
    fn parities_are_even_and_odd_equally_often() {
        let corners = |cube: &Cube| is_odd(&CORNERS.map(|at| Piece::showing(cube.colours_at(at), &CORNERS).unwrap()));
        let wings = |cube: &Cube| {
            let shown = Wing::all().map(|place| cube.colours_on(place.cubie(1, size(4)), place.faces));
            let homes = shown.map(|colours| Wing::all().position(|wing| wing.faces == colours).unwrap() as u8);
            is_odd(&homes.map(|home| Piece { home, twist: 0 }).collect::<Vec<_>>())
        };
        assert_uniform(states(2).iter().map(corners), 2);
        assert_uniform(states(3).iter().map(corners), 2);
        assert_uniform(states(4).iter().map(|cube| (corners(cube), wings(cube))), 4);
    }

    #[test]
    fn states_that_are_too_near_are_drawn_again() {
        for (n, moves, distance) in [(2, "R U' L2", 3), (2, "R U F R", 4), (3, "D'", 1), (3, "M", 2), (4, "Lw2", 1)] {
            assert_eq!((0..).find(|&within| is_solved_within(&cube_after(n, moves), within)), Some(distance));
        }
        // About one 2x2 state in 10,000 is within three moves, such as this seed's first.
        let random = || Random::new(12668);
        let distance = |cube: Result<Cube>| crate::solve(&cube.unwrap(), &SolveOptions::default()).unwrap().len();
        assert!(distance(any_state(size(2), &mut random())) < 4);
        assert!(distance(random_state(size(2), &mut random())) >= 4);
    }
}
