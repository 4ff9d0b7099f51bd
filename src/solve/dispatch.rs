//! Chooses the solver for a state, and checks what it finds.

use super::{Method, Solution, SolveOptions, blind, clock, cut, reduction, small, square1, teach};
use crate::error::invalid;
use crate::puzzle::cube::Cube;
use crate::puzzle::cut::Solver;
use crate::puzzle::{Puzzle, Reading, State};
use crate::text::with_article;
use crate::{Error, Result};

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
    State::from(cube.clone()).solve(options)
}

impl State {
    /// As [`solve`](crate::solve()), for any puzzle. A Skewb is solved in the fewest moves, and so is a
    /// Pyraminx, and then its tips.
    pub fn solve(&self, options: &SolveOptions) -> Result<Solution> {
        let takes_limit = match self.puzzle() {
            Puzzle::Cube(size) => size.get() <= 3,
            Puzzle::Cut(puzzle) => matches!(puzzle.description().solver, Solver::Table(_)),
            Puzzle::Square1 | Puzzle::Clock => false,
        };
        if options.max_moves.is_some() && (options.method != Method::Short || !takes_limit) {
            return Err(invalid!(
                "a move limit works only with the method `short`, on a 2x2, a 3x3, a pyraminx or a skewb"
            ));
        }
        if options.cross.is_some() && !options.method.gives_lessons() {
            return Err(invalid!("only the methods `beginner`, `cfop` and `roux` begin with a chosen colour"));
        }
        self.check_solvable()?;
        if self.is_solved() {
            return Ok(Solution::default());
        }
        let solution = by_method(self, options)?;
        if !self.clone().after(&solution.turns()).is_solved() {
            let puzzle = self.puzzle();
            return Err(Error::Environment(format!("a bug in cubereel: its solution leaves this {puzzle} unsolved")));
        }
        Ok(solution)
    }

    /// Checks that turns can solve it, however it is held. The error names the cause.
    pub fn check_solvable(&self) -> Result<()> {
        match self {
            Self::Cube(cube) => cube.check_solvable(),
            Self::Cut(state) => cut::check_solvable(state),
            Self::Square1(state) => square1::check_solvable(state),
            Self::Clock(state) => clock::check_solvable(state),
        }
    }
}

impl Reading {
    /// As [`State::check_solvable`], but in its own colours where it was given in colours.
    pub(crate) fn check_solvable(&self) -> Result<()> {
        match self.state.as_cube() {
            Some(cube) => {
                cube.diagnosis(self.colours.as_deref()).map_or(Ok(()), |(fault, _)| Err(Error::Invalid(fault)))
            }
            None => self.state.check_solvable(),
        }
    }
}

/// Solves a state that is known to be solvable and unsolved.
fn by_method(state: &State, options: &SolveOptions) -> Result<Solution> {
    match (options.method, state) {
        (Method::Short, State::Cube(cube)) => match cube.size().get() {
            2 => small::two::solve(cube, options),
            3 => small::three::solve(cube, options),
            _ => reduction::solve(cube, &options.cancel),
        },
        (Method::Short, State::Cut(state)) => cut::solve(state, options),
        (Method::Short, State::Square1(state)) => square1::solve(state, &options.cancel),
        (Method::Short, State::Clock(state)) => Ok(clock::solve(state)),
        (Method::Blind | Method::OldPochmann, State::Cube(cube)) => {
            blind::solve(cube, options.method, &options.letters)
        }
        (Method::Beginner | Method::Cfop | Method::Roux, State::Cube(cube)) => teach::solve(cube, options),
        (method, _) => Err(invalid!(
            "the method `{method}` is for cubes; the method `short` solves {}",
            with_article(state.puzzle())
        )),
    }
}
