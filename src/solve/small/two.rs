//! The 2x2, searched whole. Turns of R, U and F are enough, as any orientation counts as solved.

use std::ops::ControlFlow::Break;
use std::sync::LazyLock;

use super::coordinate::Coordinate;
use super::graph::{Effort, Graph};
use super::moves::FaceTurn;
use super::none_exists;
use super::position::Corners;
use crate::puzzle::cube::{Cube, CubeSize, CubeTurn, Face};
use crate::solve::{Solution, SolveOptions, Stage};
use crate::{Cancel, Result};

/// No state needs more moves than this.
pub(crate) const DIAMETER: usize = 11;

static GRAPH: LazyLock<Graph<2, 9>> = LazyLock::new(|| {
    let moves = FaceTurn::set(&[Face::R, Face::U, Face::F], &[]);
    let order = Coordinate::new(&moves, FaceTurn::corners, Corners::outer_order, 40320);
    Graph::new(moves, [order, Coordinate::new(&moves, FaceTurn::corners, Corners::twists, 2187)], 6)
});

/// A shortest solution of a solvable 2x2.
pub(crate) fn solve(cube: &Cube, options: &SolveOptions) -> Result<Solution> {
    let limit = options.max_moves.unwrap_or(DIAMETER);
    let turns = in_first_of(0..=limit, cube, &options.cancel)?.ok_or_else(|| none_exists(limit))?;
    Ok(Solution { stages: vec![Stage::plain("corners", turns)] })
}

/// Solves a solvable 2x2 in the first of `lengths` that can be had with no two neighbours merging.
pub(crate) fn in_first_of(
    lengths: impl Iterator<Item = usize>,
    cube: &Cube,
    cancel: &Cancel,
) -> Result<Option<Vec<CubeTurn>>> {
    let corners = Corners::around_dbl(cube);
    let (state, mut turns) = ([corners.outer_order(), corners.twists()], None);
    for length in lengths {
        let flow =
            GRAPH.search(state, length, &mut Vec::new(), &mut Effort { left: u64::MAX, cancel }, &mut |path, _| {
                turns = Some(path.iter().map(|each| each.turn(CubeSize::of::<2>())).collect());
                Break(())
            });
        if flow.is_break() {
            break;
        }
    }
    cancel.check().map(|()| turns)
}
