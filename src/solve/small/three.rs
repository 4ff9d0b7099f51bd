//! Kociemba's two phases for the 3x3.
//!
//! Phase one brings the cube into the group of U, D, R2, L2, F2 and B2, and phase two solves it
//! with those moves. Longer and longer first phases are tried until a second fits the moves left.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::LazyLock;
use std::thread;

use super::coordinate::Coordinate;
use super::graph::{Effort, Graph};
use super::moves::FaceTurn;
use super::none_exists;
use super::position::{Corners, Edges, Position};
use crate::error::invalid;
use crate::puzzle::cube::{Axis, Cube, CubeSize, CubeTurn, Face, Rotation};
use crate::puzzle::{inverse, simplify};
use crate::solve::{Solution, SolveOptions, Stage};
use crate::{Cancel, Result};

/// No solution is longer than this.
pub(crate) const MOST_MOVES: usize = 21;
/// Every length up to this is tried in full first, which costs next to nothing.
const ALWAYS_OPTIMAL: usize = 7;
/// Past this length, finding another first phase is cheaper than searching for the second.
/// Limits up to it can therefore be searched in full.
const LONGEST_PHASE_TWO: usize = 11;
/// Shorter first phases are too rare to repay the work of trying each ending for them.
const SHORTEST_WITH_ENDING: usize = 8;
/// The effort after which a search gives up: some seconds' worth.
const PATIENCE: u64 = 20_000_000;
/// The effort spent on shortening a solution when no limit was asked for: milliseconds' worth.
const POLISH: u64 = 20_000;

static PHASE_ONE: LazyLock<Graph<3, 18>> = LazyLock::new(|| {
    // Another core builds the other graph meanwhile. Failing that, its first use does.
    drop(thread::Builder::new().spawn(|| LazyLock::force(&PHASE_TWO)));
    let moves = FaceTurn::set(&Face::ALL, &[]);
    let coordinates = [
        Coordinate::new(&moves, FaceTurn::corners, Corners::twists, 2187),
        Coordinate::new(&moves, FaceTurn::edges, Edges::twists, 2048),
        Coordinate::new(&moves, FaceTurn::edges, Edges::slice_places, 4096),
    ];
    Graph::new(moves, coordinates, 7)
});

static PHASE_TWO: LazyLock<Graph<3, 10>> = LazyLock::new(|| {
    let moves = FaceTurn::set(&[Face::U, Face::D], &[Face::R, Face::F, Face::L, Face::B]);
    let coordinates = [
        Coordinate::new(&moves, FaceTurn::corners, Corners::outer_order, 40320),
        Coordinate::new(&moves, FaceTurn::edges, Edges::outer_order, 40320),
        Coordinate::new(&moves, FaceTurn::edges, Edges::slice_order, 24),
    ];
    Graph::new(moves, coordinates, 8)
});

/// Solves a solvable 3x3 by outer turns. With a limit it takes the first solution that meets it;
/// without one it looks a little further for a shorter one.
pub(crate) fn solve(cube: &Cube, options: &SolveOptions) -> Result<Solution> {
    let polish = if options.max_moves.is_some() { 0 } else { POLISH };
    let search = Search::new(options.max_moves.unwrap_or(MOST_MOVES), polish, &|_| true);
    let turns = search.run(cube, Effort { left: PATIENCE, cancel: &options.cancel })?;
    Ok(Solution { stages: vec![Stage::plain("cube", turns)] })
}

/// The first solution of at most [`MOST_MOVES`] that is `wanted`. Most solutions should be.
pub(crate) fn solve_such_that(
    cube: &Cube,
    wanted: &dyn Fn(&[CubeTurn]) -> bool,
    cancel: &Cancel,
) -> Result<Vec<CubeTurn>> {
    Search::new(MOST_MOVES, 0, wanted).run(cube, Effort { left: PATIENCE, cancel })
}

/// One of six equal problems: the cube or its inverse, with any axis upright. A short first phase
/// is often easy to find for one and hard for another.
struct View {
    position: Position,
    rotation: Rotation,
    inverted: bool,
    /// Moves that are to follow phase two, last first. The position is what the scramble makes of
    /// the cube that they leave.
    ending: Vec<&'static FaceTurn>,
}

impl View {
    fn all_of(cube: &Cube) -> Vec<Self> {
        let mut views: Vec<Self> = Vec::new();
        for rotation in [Rotation::IDENTITY, Rotation::about(Axis::X, 1), Rotation::about(Axis::Z, 1)] {
            let upright = Position::of(&cube.clone().after(&rotation.turns(cube.size())));
            for (position, inverted) in [(upright, false), (upright.inverse(), true)] {
                // A symmetric cube looks the same in several.
                if views.iter().all(|view| view.position != position) {
                    views.push(Self { position, rotation, inverted, ending: Vec::new() });
                }
            }
        }
        views
    }

    /// The turns that solve the cube itself, given a path that solves this view.
    fn turns(&self, path: &[&FaceTurn]) -> Vec<CubeTurn> {
        let back = self.rotation.inverse();
        let turns: Vec<_> =
            path.iter().chain(self.ending.iter().rev()).map(|each| back.turn(each.turn(CubeSize::of::<3>()))).collect();
        simplify(if self.inverted { inverse(&turns) } else { turns })
    }

    /// The same problem with an ending that begins one move sooner.
    fn ending_from(&self, first: &'static FaceTurn) -> Self {
        Self { position: first.effect.then(&self.position), ending: [&self.ending[..], &[first]].concat(), ..*self }
    }
}

pub(super) struct Search<'a> {
    /// The most moves that are still of interest.
    limit: usize,
    /// The effort to go on with after the first solution.
    polish: u64,
    wanted: &'a dyn Fn(&[CubeTurn]) -> bool,
    best: Option<Vec<CubeTurn>>,
}

impl<'a> Search<'a> {
    pub(super) fn new(limit: usize, polish: u64, wanted: &'a dyn Fn(&[CubeTurn]) -> bool) -> Self {
        Self { limit: limit.min(MOST_MOVES), polish, wanted, best: None }
    }

    pub(super) fn run(mut self, cube: &Cube, mut effort: Effort) -> Result<Vec<CubeTurn>> {
        let limit = self.limit;
        let exhausted = self.explore(&View::all_of(cube), &mut effort).is_continue() && limit <= LONGEST_PHASE_TWO;
        effort.cancel.check()?;
        self.best.ok_or_else(|| match exhausted {
            true => none_exists(limit),
            false => invalid!("the search gave up before it found a solution of {limit} or fewer moves: allow more"),
        })
    }

    fn explore(&mut self, views: &[View], effort: &mut Effort) -> ControlFlow<()> {
        let limit = self.limit;
        // Nothing can improve on a solution that these lengths give.
        let polish = std::mem::take(&mut self.polish);
        for length in 0..=limit.min(ALWAYS_OPTIMAL) {
            self.limit = length;
            self.deepen(&views[..1], effort)?;
        }
        self.limit = limit;
        self.polish = polish;
        self.deepen(views, effort)
    }

    fn deepen(&mut self, views: &[View], effort: &mut Effort) -> ControlFlow<()> {
        let mut length = 0;
        while length <= self.limit {
            for view in views {
                self.phase_one(view, length, effort)?;
            }
            length += 1;
        }
        Continue(())
    }

    /// Shares `length` moves between phase one and the ending. Endings multiply the short first
    /// phases, which are the ones that leave phase two enough moves.
    fn phase_one(&mut self, view: &View, length: usize, effort: &mut Effort) -> ControlFlow<()> {
        let first = view.ending.last();
        if first.is_none_or(|first| first.is_beyond_phase_two()) {
            let Position { corners, edges } = view.position;
            let state = [corners.twists(), edges.twists(), edges.slice_places()];
            let mut found = |path: &mut _, effort: &mut Effort| self.phase_two(view, path, effort);
            PHASE_ONE.search(state, length, &mut Vec::new(), effort, &mut found)?;
        }
        if length > SHORTEST_WITH_ENDING && self.limit > LONGEST_PHASE_TWO {
            let sooner = PHASE_ONE.moves.iter().filter(|each| first.is_none_or(|first| first.may_follow(each.face)));
            for each in sooner {
                self.phase_one(&view.ending_from(each), length - 1, effort)?;
            }
        }
        Continue(())
    }

    fn phase_two(&mut self, view: &View, path: &mut Vec<&'static FaceTurn>, effort: &mut Effort) -> ControlFlow<()> {
        let Position { corners, edges } = path.iter().fold(view.position, |position, each| position.then(&each.effect));
        let state = [corners.outer_order(), edges.outer_order(), edges.slice_order()];
        let mut length = PHASE_TWO.lower_bound(state);
        while length <= LONGEST_PHASE_TWO && path.len() + length + view.ending.len() <= self.limit {
            PHASE_TWO
                .search(state, length, path, effort, &mut |path, effort| self.consider(view.turns(path), effort))?;
            length += 1;
        }
        Continue(())
    }

    fn consider(&mut self, turns: Vec<CubeTurn>, effort: &mut Effort) -> ControlFlow<()> {
        if turns.len() <= self.limit && (self.wanted)(&turns) {
            self.limit = turns.len().saturating_sub(1);
            self.best = Some(turns);
            effort.left = effort.left.min(self.polish);
            if effort.left == 0 {
                return Break(());
            }
        }
        Continue(())
    }
}
