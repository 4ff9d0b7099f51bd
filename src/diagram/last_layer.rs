//! Where the pieces of the last layer belong, from the colours alone.

use std::iter::successors;

use crate::error::invalid;
use crate::puzzle::cube::{Axis, Cube, CubeSize, CubeTurn, Cubie, Face, Facelet, Rotation};
use crate::puzzle::spell;
use crate::{Error, Result};

const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

/// The piece at `from` belongs at `to`. An edge that moves as a whole is named by its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrow {
    pub from: Spot,
    pub to: Spot,
    /// The piece at `to` belongs at `from`, too.
    pub is_swap: bool,
}

/// A place on the U face, in half cubies from its back left corner: across, then towards F.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(pub [usize; 2]);

impl Spot {
    fn of_cubie(Cubie([x, _, z]): Cubie) -> Self {
        Self([2 * x + 1, 2 * z + 1])
    }

    fn middle_of_edge(side: Face, size: CubeSize) -> Self {
        let Self([x, z]) = Self::of_cubie(Cubie::touching(&[Face::U, side], size));
        Self(if matches!(side, Face::F | Face::B) { [size.get(), z] } else { [x, size.get()] })
    }
}

/// One arrow for each piece of the U layer that is out of place, or for each pair that swaps.
/// Places are relative to the layers below, which must be solved.
pub(super) fn arrows(cube: &Cube) -> Result<Vec<Arrow>> {
    let journeys = journeys(cube, lower_layers_orientation(cube).ok_or_else(|| not_a_last_layer(cube))?)?;
    let arrows = journeys.iter().map(|&[from, to]| Arrow { from, to, is_swap: journeys.contains(&[to, from]) });
    Ok(arrows.filter(|arrow| !arrow.is_swap || arrow.from < arrow.to).collect())
}

/// The last turn of U, if any, that would give an algorithm for this case simpler arrows. Sheets
/// often leave that turn out of the moves, but not out of their arrows.
pub(crate) fn simplifying_turn(cube: &Cube) -> Option<CubeTurn> {
    let orientation = lower_layers_orientation(cube)?;
    let clutter = |&quarters: &i32| {
        let mut journeys = journeys(cube, orientation.then(Rotation::about(Axis::Y, quarters))).unwrap_or_default();
        journeys.retain(|[from, to]| from != to);
        let next = |spot: &Spot| journeys.iter().find(|[from, _]| from == spot).map(|&[_, to]| to);
        let cycle = |&[from, to]: &[Spot; 2]| successors(Some(to), next).take(4).take_while(|&at| at != from).count();
        (journeys.len(), journeys.iter().map(cycle).max())
    };
    let quarters = [0, 1, -1, 2].into_iter().min_by_key(clutter).filter(|&quarters| quarters != 0)?;
    Some(CubeTurn::new(cube.size(), Face::U, 0..=0, quarters))
}

/// Where each piece is and where it belongs, given the rotation that takes each colour to its face.
fn journeys(cube: &Cube, orientation: Rotation) -> Result<Vec<[Spot; 2]>> {
    let size = cube.size();
    let home = |cubie: Cubie| {
        let belongs_on = |face| orientation.face(cube.colour(cubie.facelet(face, size)));
        let rotation = Rotation::all().find(|way| cubie.faces(size).all(|face| way.face(face) == belongs_on(face)));
        let home = rotation.map(|rotation| rotation.cubie(cubie, size)).filter(|home| home.depth(Face::U, size) == 0);
        home.ok_or_else(|| {
            let place: String = cubie.faces(size).map(Face::letter).collect();
            invalid!("arrows cannot be drawn: no piece of the last layer has the colours of the one at {place}")
        })
    };
    let mut journeys = Vec::new();
    for side in SIDES {
        let cubie = |column| Facelet { face: side, row: 0, column }.cubie(size);
        journeys.push([cubie(0), home(cubie(0))?].map(Spot::of_cubie));
        let edge: Vec<[Cubie; 2]> =
            (1..size.last()).map(|column| Ok([cubie(column), home(cubie(column))?])).collect::<Result<_>>()?;
        let takes_all = |side: &Face| !edge.is_empty() && edge.iter().all(|[_, home]| home.depth(*side, size) == 0);
        match SIDES.into_iter().find(takes_all) {
            Some(target) => journeys.push([side, target].map(|side| Spot::middle_of_edge(side, size))),
            None => journeys.extend(edge.into_iter().map(|ends| ends.map(Spot::of_cubie))),
        }
    }
    Ok(journeys)
}

/// The rotation that takes each colour to its face, if all below the U layer is solved.
fn lower_layers_orientation(cube: &Cube) -> Option<Rotation> {
    let size = cube.size();
    let is_lower = |place: &Facelet| place.cubie(size).depth(Face::U, size) > 0;
    Rotation::all().find(|orientation| {
        Facelet::all(size).filter(is_lower).all(|place| orientation.face(cube.colour(place)) == place.face)
    })
}

fn not_a_last_layer(cube: &Cube) -> Error {
    let mut rotations = Rotation::all().map(|rotation| (rotation, rotation.turns(cube.size())));
    match rotations.find(|(_, turns)| lower_layers_orientation(&cube.clone().after(turns)).is_some()) {
        Some((rotation, turns)) => invalid!(
            "arrows are drawn on U, but the unsolved layer is {}; the rotation {} brings it to the top",
            rotation.inverse().face(Face::U),
            spell(&turns)
        ),
        None => invalid!("arrows are for last-layer cases, and this cube is not solved below its U layer"),
    }
}

#[cfg(test)]
mod tests;
