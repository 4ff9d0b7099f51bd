//! From 4x4 up: gather the centres and pair the edges, then solve the 3x3 that is left.

pub(super) mod orbit;
#[cfg(test)]
mod tests;

use super::{Solution, SolveOptions, Stage, four};
use crate::cube::{Cube, CubeSize, Face, Facelet, Turn, simplify};
use crate::{Cancel, Result};

/// Solves a solvable cube of size 4 or more.
pub(super) fn solve(cube: &Cube, cancel: &Cancel) -> Result<Solution> {
    let mut stages = vec![Stage::plain("reduction", four::reduce(cube, cancel)?)];
    let reduced = cube.clone().after(&stages.iter().flat_map(Stage::turns).collect::<Vec<_>>());
    let options = SolveOptions { cancel: cancel.clone(), ..SolveOptions::default() };
    let finish = super::solve(&skeleton(&reduced)?, &options)?.turns();
    stages.push(Stage::plain("3x3", simplify(finish.into_iter().map(|turn| enlarge(turn, cube.size())))));
    stages.retain(|stage| stage.turns().next().is_some());
    Ok(Solution { stages })
}

/// The 3x3 that the outer layers and one middle layer make.
fn skeleton(cube: &Cube) -> Result<Cube> {
    let layers = [0, cube.size().get() / 2, cube.size().last()];
    let colour =
        |Facelet { face, row, column }| cube.colour(Facelet { face, row: layers[row], column: layers[column] });
    Cube::from_colours(&Facelet::all(CubeSize::of::<3>()).map(colour).collect::<Vec<Face>>())
}

/// A turn of the 3x3 on a larger cube, whose inner layers all stand for the middle one.
fn enlarge(turn: Turn, size: CubeSize) -> Turn {
    let face = turn.axis().face();
    let (near, far) = turn.depths(face).into_inner();
    Turn::new(size, face, [0, 1, size.last()][near]..=[0, size.last() - 1, size.last()][far], turn.quarters())
}
