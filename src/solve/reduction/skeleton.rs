//! The 3x3 within a larger cube.

use crate::Result;
use crate::puzzle::cube::{Cube, CubeSize, CubeTurn, Facelet};

pub(crate) const THREE: CubeSize = CubeSize::of::<3>();

/// The 3x3 that the outer layers and one middle layer make.
pub(crate) fn skeleton(cube: &Cube) -> Result<Cube> {
    let layers = [0, cube.size().get() / 2, cube.size().last()];
    let colour =
        |Facelet { face, row, column }| cube.colour(Facelet { face, row: layers[row], column: layers[column] });
    Cube::from_colours(&Facelet::all(THREE).map(colour).collect::<Vec<_>>())
}

/// A turn of the 3x3 on a larger cube, whose inner layers all stand for the middle one.
pub(super) fn enlarge(turn: CubeTurn, size: CubeSize) -> CubeTurn {
    let face = turn.axis().face();
    let (near, far) = turn.depths(face).into_inner();
    CubeTurn::new(size, face, [0, 1, size.last()][near]..=[0, size.last() - 1, size.last()][far], turn.quarters())
}
