//! Decides what a cube is reduced to: a colour for each face, and a pair of colours for each edge.
//!
//! An odd cube's middle pieces decide. An even cube has none, and keeps what is most in place.

use std::cmp::Reverse;

use crate::Result;
use crate::puzzle::cube::{Cube, Cubie, EDGES, Face, Facelet, Rotation};
use crate::solve::reduction::orbit::{Orbit, PLACES, sides_of, wing_showing};
use crate::solve::reduction::skeleton::{THREE, skeleton};

/// The colour that each face's centres are to have.
pub(super) fn centres(cube: &Cube) -> [Face; 6] {
    let size = cube.size();
    if size.get() % 2 == 1 {
        return Face::ALL.map(|face| cube.colours_at([face])[0]);
    }
    let mut counts = [[0_usize; 6]; 6];
    for facelet in Facelet::all(size).filter(|facelet| facelet.cubie(size).faces(size).count() == 1) {
        counts[facelet.face as usize][cube.colour(facelet) as usize] += 1;
    }
    let in_place = |colours: &[Face; 6]| -> usize { (0..6).map(|face| counts[face][colours[face] as usize]).sum() };
    Rotation::all()
        .map(|orientation| Face::ALL.map(|face| orientation.face(face)))
        .max_by_key(in_place)
        .unwrap_or(Face::ALL)
}

/// The solvable 3x3 whose edges the wings are to match, once the centres are solved.
pub(super) fn edges(cube: &Cube) -> Result<Cube> {
    let skeleton = skeleton(cube)?;
    if cube.size().get() % 2 == 1 {
        return Ok(skeleton);
    }
    let mut chosen = elect(cube);
    // Of the four ways to flip and swap the least popular edges, exactly one is solvable.
    for attempt in 0..3 {
        if with_edges(&skeleton, &chosen)?.check_solvable().is_ok() {
            break;
        }
        if attempt == 1 {
            (chosen[10].place, chosen[11].place) = (chosen[11].place, chosen[10].place);
        } else {
            chosen[11].colours.reverse();
        }
    }
    with_edges(&skeleton, &chosen)
}

/// An edge of the 3x3, and where it sits.
#[derive(Clone, Copy)]
struct Edge {
    place: [Face; 2],
    colours: [Face; 2],
}

/// An edge for each of the 12 places, by how many wings there already show it, the most first.
fn elect(cube: &Cube) -> Vec<Edge> {
    let size = cube.size();
    let orbits: Vec<_> = (1..size.get() / 2).map(|depth| Orbit::wings(size, depth).wing_homes(cube)).collect();
    let showing = |place: [Face; 2], colours: [Face; 2]| {
        let (place, wing) = (wing_showing(place), wing_showing(colours));
        orbits.iter().filter(|homes| usize::from(homes[place]) == wing).count()
    };
    let votes = |&Edge { place: [a, b], colours: [c, d] }: &Edge| showing([a, b], [c, d]) + showing([b, a], [d, c]);
    let is_home = |edge: &Edge| edge.colours == edge.place.map(|face| cube.colours_at([face])[0]);
    let all = EDGES.into_iter().flat_map(|place| (0..PLACES).map(move |wing| Edge { place, colours: sides_of(wing) }));
    let mut candidates: Vec<_> = all.collect();
    candidates.sort_by_cached_key(|edge| Reverse((votes(edge), is_home(edge))));

    let mut chosen: Vec<Edge> = Vec::new();
    for edge in candidates {
        let is_same_piece = |other: &Edge| other.colours.iter().all(|colour| edge.colours.contains(colour));
        if !chosen.iter().any(|other| other.place == edge.place || is_same_piece(other)) {
            chosen.push(edge);
        }
    }
    chosen
}

fn with_edges(skeleton: &Cube, edges: &[Edge]) -> Result<Cube> {
    let mut colours: Vec<_> = skeleton.colours().collect();
    for edge in edges {
        for (face, colour) in edge.place.into_iter().zip(edge.colours) {
            colours[Cubie::touching(&edge.place, THREE).facelet(face, THREE).index(THREE)] = colour;
        }
    }
    Cube::from_colours(&colours)
}
