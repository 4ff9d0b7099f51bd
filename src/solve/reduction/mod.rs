//! From 4x4 up: gather the centres and pair the edges, then solve the 3x3 that is left.

pub(super) mod orbit;
mod retrace;
mod shortcut;
pub(super) mod shortlist;
pub(super) mod skeleton;
#[cfg(test)]
mod tests;

use std::cmp::min_by_key;

use self::skeleton::{enlarge, skeleton};
use super::small::three;
use super::{Solution, SolveOptions, Stage, big, four};
use crate::puzzle::cube::{Cube, Facelet, Rotation};
use crate::puzzle::simplify;
use crate::{Cancel, Result};

/// Solves a solvable cube of size 4 or more.
pub(super) fn solve(cube: &Cube, cancel: &Cancel) -> Result<Solution> {
    let solution = by_reduction(cube, cancel)?;
    if solution.len() > retrace::MOST_TURNS
        && let Some(turns) = retrace::find(cube, cancel)?
    {
        return finish(cube, vec![Stage::plain("reduction", turns)], cancel);
    }
    Ok(solution)
}

fn by_reduction(cube: &Cube, cancel: &Cancel) -> Result<Solution> {
    let in_one_stage = |turns| finish(cube, vec![Stage::plain("reduction", turns)], cancel);
    let by_cycles = || finish(cube, big::reduce(cube, cancel)?, cancel);
    if let Some(turns) = shortcut::find(cube, cancel)? {
        return in_one_stage(turns);
    }
    if cube.size().get() > 4 {
        return by_cycles();
    }
    let searched = in_one_stage(four::reduce(cube, cancel)?)?;
    // The search scrambles the 3x3 on its way, which cycles do not.
    Ok(if is_nearly_solved(cube) { min_by_key(searched, by_cycles()?, Solution::len) } else { searched })
}

/// Adds the 3x3 stage to a reduction.
fn finish(cube: &Cube, stages: Vec<Stage>, cancel: &Cancel) -> Result<Solution> {
    let mut solution = Solution { stages };
    let reduced = cube.clone().after(&solution.cube_turns());
    let options = SolveOptions { cancel: cancel.clone(), ..SolveOptions::default() };
    let skeleton = skeleton(&reduced)?;
    let turns = if skeleton.is_solved() { Vec::new() } else { three::solve(&skeleton, &options)?.cube_turns() };
    solution.stages.push(Stage::plain("3x3", simplify(turns.into_iter().map(|turn| enlarge(turn, cube.size())))));
    solution.stages.retain(|stage| !stage.turns().is_empty());
    Ok(solution)
}

/// Whether, held some way, three quarters of the stickers are on their own faces.
fn is_nearly_solved(cube: &Cube) -> bool {
    let astray = |orientation: Rotation| {
        Facelet::all(cube.size()).filter(|&at| orientation.face(cube.colour(at)) != at.face).count()
    };
    Rotation::all().any(|orientation| 4 * astray(orientation) <= 6 * cube.size().stickers_a_face())
}
