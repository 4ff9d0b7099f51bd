//! Shortest solutions of a puzzle that is small enough to list all its states: finds how it is
//! held, looks its solution up, and then turns any tips.

use std::sync::OnceLock;

use super::coordinate::Coordinate;
use super::parity::impossible;
use super::table::{DistanceTable, by_each_amount};
use crate::Result;
use crate::error::invalid;
use crate::puzzle::cut::{CutPuzzle, CutState, Solver, TableRules};
use crate::puzzle::{State, StickerId, Turn, Turning};
use crate::solve::{Solution, Stage};

pub(crate) struct SmallPuzzle {
    pub rules: &'static TableRules,
    /// Of all but the tips.
    pub table: DistanceTable,
    /// Each by one step.
    pub tips: Vec<Turn>,
}

impl SmallPuzzle {
    /// Built when it is first asked for. The puzzle's solver must be a table.
    pub(crate) fn of(puzzle: CutPuzzle) -> &'static Self {
        static ALL: [OnceLock<SmallPuzzle>; CutPuzzle::COUNT] = [const { OnceLock::new() }; CutPuzzle::COUNT];
        ALL[puzzle.index()].get_or_init(|| {
            let Solver::Table(rules) = &puzzle.description().solver else { unreachable!("a {puzzle} has no table") };
            let moves = by_each_amount(puzzle, rules.moves);
            let coordinates = rules.kinds.map(|kind| Coordinate::of_kind(puzzle.mechanism(), kind, &moves));
            Self { rules, table: DistanceTable::new(moves, coordinates, 0), tips: Turn::spelt(puzzle, rules.tips) }
        })
    }
}

pub(super) fn solve(state: &CutState, max_moves: Option<usize>) -> Result<Solution> {
    let solution = shortest(state)?;
    match max_moves {
        Some(limit) if solution.len() > limit => {
            let counting = if SmallPuzzle::of(state.puzzle()).tips.is_empty() { "" } else { ", tips counted" };
            Err(invalid!("this {} has no solution of {limit} or fewer moves{counting}", state.puzzle()))
        }
        _ => Ok(solution),
    }
}

pub(super) fn shortest(state: &CutState) -> Result<Solution> {
    let (puzzle, SmallPuzzle { table, tips, .. }) = (state.puzzle(), SmallPuzzle::of(state.puzzle()));
    // The solver's moves leave one piece or the core alone, so there is just one way up that they can solve it.
    let found = puzzle.mechanism().orientations.iter().find_map(|orientation| {
        let goal = &orientation.destinations;
        Some((goal, table.shortest_solution(table.position_of(|place| goal[state.home(place).index()])?)?))
    });
    let (goal, layers) = found.ok_or_else(|| impossible(puzzle, &what_is_wrong(state)))?;

    let mut rest = State::Cut(state.clone()).after(&layers);
    let mut tip_turns = Vec::new();
    for &tip in tips {
        let moved = |place: &StickerId| {
            tip.layers().contains(&puzzle.mechanism().sticker(*place).layers[tip.axis_id().index()].into())
        };
        let is_home = |state: &State| {
            puzzle.mechanism().places().filter(moved).all(|place| goal[state.home(place).index()] == place)
        };
        let mut amounts = (0..tip.order()).map(|amount| tip.with_amount(amount));
        let Some(turn) = amounts.find(|&turn| is_home(&rest.clone().after(&[turn]))) else {
            return Err(impossible(puzzle, &format!("the tip at {tip} has other colours than the piece under it")));
        };
        rest.turn(turn);
        tip_turns.extend(turn.shortest());
    }
    let name = if tips.is_empty() { "all" } else { "layers" };
    Ok(Solution::of_stages([Stage::plain(name, layers), Stage::plain("tips", tip_turns)]))
}

/// The first kind of piece says how the puzzle is held, so the second is blamed if the first is sound.
fn what_is_wrong(state: &CutState) -> String {
    let (mechanism, SmallPuzzle { rules, table, .. }) = (state.puzzle().mechanism(), SmallPuzzle::of(state.puzzle()));
    let ([first, second], [first_kind, second_kind]) = (&table.coordinates, rules.kinds);
    let mut goals = mechanism.orientations.iter().map(|orientation| &orientation.destinations);
    let sound = goals.clone().find(|goal| first.index_of(|place| goal[state.home(place).index()]).is_some());
    match sound {
        Some(goal) if second.reaches_places(mechanism, |place| goal[state.home(place).index()]) => {
            format!("one of its {second_kind}s is the wrong way round")
        }
        Some(_) => format!("two of its {second_kind}s are swapped"),
        None if goals.any(|goal| first.reaches_places(mechanism, |place| goal[state.home(place).index()])) => {
            format!("one of its {first_kind}s is twisted")
        }
        None => format!("its {first_kind}s do not fit together, as when two are swapped"),
    }
}
