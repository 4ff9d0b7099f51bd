//! States to turns. Knows nothing of drawing.

mod big;
mod blind;
mod explain;
mod four;
mod reduction;
pub(crate) mod small;
mod solution;

use crate::error::invalid;
use crate::puzzle::cube::{Cube, Letters};
use crate::value::named;
use crate::{Cancel, Error, Result};
pub use solution::Solution;
pub(crate) use solution::{Instruction, Stage};

/// A way to solve a cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Few moves, on any size: the fewest on a 2x2, at most 21 on a 3x3.
    #[default]
    Short,
    /// One piece at a time, as people do it blindfolded. For the 2x2, 3x3 and 4x4.
    Blind,
    /// The beginners' blindfold method, with Old Pochmann edges in place of M2.
    OldPochmann,
}

named!(Method, "a solving method", "short" => Self::Short, "blind" => Self::Blind, "old-pochmann" => Self::OldPochmann);

/// How [`solve`] goes about it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// The method.
    pub method: Method,
    /// The most moves that a [`Method::Short`] solution of a 2x2 or 3x3 may have. The first
    /// solution that fits is taken, so 21 is the quickest way to solve a 3x3.
    pub max_moves: Option<usize>,
    /// The lettering scheme of a blindfold method's memo.
    pub letters: Letters,
    /// Stops the search from another thread.
    pub cancel: Cancel,
}

/// Solves a cube from its stickers alone, however it is held. The same cube and options give the
/// same solution on every machine.
///
/// An impossible cube, a method that does not fit the size and a move limit that the search cannot
/// meet are each an [`Error::Invalid`].
///
/// ```
/// use cubereel::{Cube, CubeSize, SolveOptions, solve};
///
/// let mut cube = Cube::solved(CubeSize::new(3)?);
/// cube.apply(&"(R U)104".parse()?)?;
/// assert_eq!(solve(&cube, &SolveOptions::default())?.to_string(), "R U");
/// # Ok::<(), cubereel::Error>(())
/// ```
pub fn solve(cube: &Cube, options: &SolveOptions) -> Result<Solution> {
    let size = cube.size();
    if options.max_moves.is_some() && (options.method != Method::Short || size.get() > 3) {
        return Err(invalid!("a move limit works only with the method `short`, on a 2x2 or 3x3"));
    }
    cube.check_solvable()?;
    if cube.is_solved() {
        return Ok(Solution::default());
    }
    let solution = by_method(cube, options)?;
    if !cube.clone().after(&solution.turns()).is_solved() {
        return Err(Error::Environment(format!("a bug in cubereel: its solution leaves this {size} unsolved")));
    }
    Ok(solution)
}

/// Solves a cube that is known to be solvable and unsolved.
fn by_method(cube: &Cube, options: &SolveOptions) -> Result<Solution> {
    match (options.method, cube.size().get()) {
        (Method::Short, 2) => small::two::solve(cube, options),
        (Method::Short, 3) => small::three::solve(cube, options),
        (Method::Short, _) => reduction::solve(cube, &options.cancel),
        (Method::Blind | Method::OldPochmann, _) => blind::solve(cube, options.method, &options.letters),
    }
}
