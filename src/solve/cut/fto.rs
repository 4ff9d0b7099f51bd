//! Solves an FTO in three phases: the centre of D; the other centres and the triples; and the rest.
//!
//! The second is by far the hardest, so it starts from many solutions of the first at once, and
//! takes whichever gets there soonest.

use std::ops::ControlFlow;

use super::fto_tables::Tables;
pub(crate) use super::fto_tables::has_centre;
use super::parity::{self, impossible};
use super::table::{Position, may_follow};
use crate::error::invalid;
use crate::puzzle::cut::CutState;
use crate::puzzle::{State, StickerId, Turn};
use crate::solve::{Solution, Stage};
use crate::{Cancel, Result};

/// Solutions of the first phase. Seven times as many would save about one move.
const STARTS: usize = 600;
/// No first phase needs so many moves to have that many solutions.
const LONGEST_FIRST_PHASE: usize = 10;
/// In positions of the second phase: how long a shorter solution is looked for, which is long
/// enough to find that of a short scramble, and when the search gives up.
const LEAST_WORK: u64 = 100_000;
const MOST_WORK: u64 = 2_000_000_000;

/// For each sticker, where it is to go.
type Goal = &'static [StickerId];

/// The ways up that it can be solved. Nothing on it is fixed, so there are twelve.
pub(crate) fn goals_of(state: &CutState) -> Result<Vec<Goal>> {
    let (puzzle, mechanism) = (state.puzzle(), state.puzzle().mechanism());
    let set_of = |place: StickerId| has_centre(puzzle, mechanism.sticker(place).face);
    let strays =
        |goal: Goal| mechanism.places().filter(move |&place| set_of(goal[state.home(place).index()]) != set_of(place));
    let all = mechanism.orientations.iter().map(|orientation| &orientation.destinations[..]);
    let goals: Vec<Goal> = all.filter(|&goal| 2 * strays(goal).count() <= mechanism.stickers.len()).collect();
    if let Some(place) = strays(goals[0]).next() {
        let piece = &mechanism.anatomy.pieces[mechanism.sticker(place).piece.index()];
        let fault = match piece.kind {
            "edge" => "is flipped",
            "corner" => "is twisted by a quarter",
            _ => "has a colour that never comes to that face",
        };
        return Err(impossible(puzzle, &format!("the {} at {} {fault}", piece.kind, piece.name)));
    }
    parity::check(puzzle, |place| goals[0][state.home(place).index()])?;
    Ok(goals)
}

/// A solution of the first phase, and where it leaves the second.
struct Start {
    goal: Goal,
    turns: Vec<Turn>,
    state: State,
    positions: [Position; 4],
}

struct Search<'a> {
    tables: &'static Tables,
    cancel: &'a Cancel,
    work: u64,
    /// The turns of each phase.
    best: Option<[Vec<Turn>; 3]>,
}

pub(crate) fn solve(state: &CutState, goals: &[Goal], cancel: &Cancel) -> Result<Solution> {
    let tables = Tables::of(state.puzzle());
    let (starts, mut search) = (starts(state, goals, tables), Search { tables, cancel, work: 0, best: None });
    'search: for length in 0.. {
        for start in starts.iter().take_while(|start| start.turns.len() <= length) {
            if search.extend(start, &mut Vec::new(), start.positions, length - start.turns.len()).is_break() {
                break 'search;
            }
        }
        if search.best_length() <= length + 1 {
            break;
        }
    }
    cancel.check()?;
    let phases = search.best.ok_or_else(|| invalid!("the search for a solution of this fto reached its limit"))?;
    let stages = ["first-centre", "reduction", "finish"].into_iter().zip(phases);
    Ok(Solution::of_stages(stages.map(|(name, turns)| Stage::plain(name, turns))))
}

/// The shortest solutions of the first phase, shortest first.
fn starts(state: &CutState, goals: &[Goal], tables: &Tables) -> Vec<Start> {
    let (table, mut starts) = (&tables.first_centre, Vec::new());
    for (length, &goal) in (0..=LONGEST_FIRST_PHASE).flat_map(|length| goals.iter().map(move |goal| (length, goal))) {
        let mut offer = |turns: &[Turn]| {
            // The second phase can make its own moves.
            if turns.last().is_none_or(|last| !tables.reduction[0].moves.contains(last)) {
                starts.extend(Start::new(State::Cut(state.clone()).after(turns), goal, turns, tables));
            }
            if starts.len() < STARTS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let position = table.position_of(|place| goal[state.home(place).index()]);
        if position
            .is_some_and(|position| table.each_solution(&mut Vec::new(), position, length, &mut offer).is_break())
        {
            break;
        }
    }
    starts
}

impl Start {
    fn new(state: State, goal: Goal, turns: &[Turn], tables: &Tables) -> Option<Self> {
        let found = tables.reduction.each_ref().map(|table| table.position_of(|place| goal[state.home(place).index()]));
        Some(Self { goal, turns: turns.to_vec(), state, positions: [found[0]?, found[1]?, found[2]?, found[3]?] })
    }
}

impl Search<'_> {
    fn best_length(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |phases| phases.iter().map(Vec::len).sum())
    }

    /// Tries every way to end the second phase in exactly `left` more moves.
    fn extend(
        &mut self,
        start: &Start,
        path: &mut Vec<Turn>,
        positions: [Position; 4],
        left: usize,
    ) -> ControlFlow<()> {
        self.work += 1;
        if self.work > if self.best.is_some() { LEAST_WORK } else { MOST_WORK } || self.cancel.is_cancelled() {
            return ControlFlow::Break(());
        }
        let tables = &self.tables.reduction;
        if left == 0 {
            self.finish(start, path);
            return ControlFlow::Continue(());
        }
        for (index, &turn) in tables[0].moves.iter().enumerate() {
            // The table of the centres rules most moves out, so it comes first.
            let stays_within =
                |which: usize| tables[which].is_within(tables[which].after(positions[which], index), left - 1);
            if may_follow(path.last(), turn) && [3, 0, 1, 2].into_iter().all(stays_within) {
                path.push(turn);
                self.extend(start, path, std::array::from_fn(|it| tables[it].after(positions[it], index)), left - 1)?;
                path.pop();
            }
        }
        ControlFlow::Continue(())
    }

    fn finish(&mut self, start: &Start, path: &[Turn]) {
        let (state, tables) = (start.state.clone().after(path), self.tables);
        let home = |place: StickerId| start.goal[state.home(place).index()];
        let is_reduced =
            tables.reduction.iter().all(|table| table.position_of(home).is_some_and(|it| table.is_within(it, 0)));
        if is_reduced
            && let Some(rest) = tables.finish.position_of(home).and_then(|it| tables.finish.shortest_solution(it))
            && start.turns.len() + path.len() + rest.len() < self.best_length()
        {
            self.best = Some([start.turns.clone(), path.to_vec(), rest]);
        }
    }
}
