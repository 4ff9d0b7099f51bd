//! Finds how a state is held, looks its solution up, and then turns the tips.

use super::table::DistanceTable;
use crate::Result;
use crate::error::invalid;
use crate::puzzle::cut::CutState;
use crate::puzzle::{State, StickerId, Turning};
use crate::solve::{Solution, SolveOptions, Stage};

pub(crate) fn check_solvable(state: &CutState) -> Result<()> {
    shortest(state).map(drop)
}

pub(crate) fn solve(state: &CutState, options: &SolveOptions) -> Result<Solution> {
    options.cancel.check()?;
    let mut solution = shortest(state)?;
    solution.stages.retain(|stage| !stage.turns().is_empty());
    match options.max_moves {
        Some(limit) if solution.len() > limit => {
            Err(invalid!("this {} has no solution of {limit} or fewer moves, tips counted", state.puzzle()))
        }
        _ => Ok(solution),
    }
}

fn shortest(state: &CutState) -> Result<Solution> {
    let (puzzle, table) = (state.puzzle(), DistanceTable::of(state.puzzle()));
    let impossible = |cause: String| invalid!("this {puzzle} cannot be solved: {cause}");
    // The solver's moves leave the core alone, so there is just one way up that they can solve it.
    let found = puzzle.mechanism().orientations.iter().find_map(|orientation| {
        let goal = &orientation.destinations;
        let index = table.index_of(|place| goal[state.home(place).index()])?;
        Some((goal, table.solution_of_length(index, table.distance(index)?)?))
    });
    let (goal, layers) = found.ok_or_else(|| impossible(what_is_wrong(state, table)))?;

    let mut rest = State::Cut(state.clone()).after(&layers);
    let mut tips = Vec::new();
    for &tip in &table.tips {
        let moved = |place: &StickerId| {
            tip.layers().contains(&puzzle.mechanism().sticker(*place).layers[tip.axis_id().index()].into())
        };
        let is_home = |state: &State| {
            puzzle.mechanism().places().filter(moved).all(|place| goal[state.home(place).index()] == place)
        };
        let mut amounts = (0..tip.order()).map(|amount| tip.with_amount(amount));
        let Some(turn) = amounts.find(|&turn| is_home(&rest.clone().after(&[turn]))) else {
            return Err(impossible(format!("the tip at {tip} has other colours than the piece under it")));
        };
        rest.turn(turn);
        tips.extend(turn.shortest());
    }
    Ok(Solution { stages: vec![Stage::plain("layers", layers), Stage::plain("tips", tips)] })
}

/// The first kind of piece says how the puzzle is held, so the second is blamed if the first is sound.
fn what_is_wrong(state: &CutState, table: &DistanceTable) -> String {
    let (mechanism, [first, second]) = (state.puzzle().mechanism(), &table.coordinates);
    let mut goals = mechanism.orientations.iter().map(|orientation| &orientation.destinations);
    let Some(goal) = goals.find(|goal| first.index_of(|place| goal[state.home(place).index()]).is_some()) else {
        return format!("its {}s do not fit together", first.kind);
    };
    if second.reaches_places(mechanism, |place| goal[state.home(place).index()]) {
        format!("one of its {}s is the wrong way round", second.kind)
    } else {
        format!("two of its {}s are swapped", second.kind)
    }
}
