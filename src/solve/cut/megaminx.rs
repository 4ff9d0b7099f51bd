//! Solves a Megaminx a few pieces at a time, each step in the fewest moves that leave the earlier
//! ones whole. It never turns DBR or DBL, whose names differ between programs.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::few_moves::{self, Effect, effect_of, then};
use super::parity::{self, impossible};
use super::table::by_each_amount;
use crate::puzzle::cut::{CutPuzzle, CutState, Mechanism};
use crate::puzzle::{StickerId, Turn, Turning, inverse, simplify};
use crate::solve::{Solution, Stage};
use crate::{Cancel, Result};

/// The stages, and the pieces of each of their steps. Each face is finished so that it need not turn again.
#[rustfmt::skip]
const STAGES: [(&str, &[&str]); 4] = [
    ("f2l", &[
        "B-DBR B-DBL",
        "D-B D-DBR D-B-DBR", "D-DBL D-B-DBL",
        "D-FR FR-DBR D-FR-DBR",
        "D-FL FL-FR D-FL-FR", "FL-DBL D-FL-DBL",
    ]),
    ("s2l", &[
        "BL-B BL-DBL BL-B-DBL",
        "BR-B BR-DBR BR-B-DBR", "BR-BL BR-BL-B",
        "L-DBL L-FL L-DBL-FL", "L-BL L-BL-DBL",
        "F-FL F-FR F-FL-FR", "F-L F-L-FL",
        "R-FR R-DBR R-FR-DBR", "R-BR R-BR-DBR", "R-F R-F-FR",
    ]),
    // Four of five settle the last.
    ("edges", &["U-F U-R U-BR U-BL"]),
    ("corners", &["U-F-R U-R-BR U-BR-BL U-BL-L"]),
];
const EDGE_ALGORITHMS: [&str; 6] = [
    "F R U R' U' F'",
    "F R U2 R' U2' F'",
    "R U R' U R U2' R'",
    "R U R' U2 R U2 R'",
    "R U2 R' U R U2 R'",
    "R U2 R' U2 R U R'",
];
/// As many stickers as the edges have, and the corners.
const PLACES: usize = 60;
/// A random state seldom has so many stickers at home, and one that is six moves from solved seldom has fewer.
const NEARLY_SOLVED: usize = 24;

/// Moves that are made as one.
#[derive(Clone)]
struct Sequence {
    turns: Vec<Turn>,
    effect: Effect,
}

struct Step {
    /// One sticker of each of its pieces.
    homes: Vec<u8>,
    /// Those that leave the earlier steps' pieces where they are.
    sequences: Vec<Sequence>,
    /// For each way that its pieces can lie: one more than the moves to their homes, or 0.
    costs: Vec<u8>,
}

struct Plan {
    /// For each place, its number among those of its kind.
    numbers: Vec<usize>,
    stages: Vec<(&'static str, Vec<Step>)>,
}

/// Where each sticker belongs, given how the centres are held.
pub(super) fn goal_of(state: &CutState) -> Result<&'static [StickerId]> {
    let (puzzle, mechanism) = (state.puzzle(), state.puzzle().mechanism());
    let centres = || mechanism.anatomy.of_kind("centre").map(|centre| centre.stickers[0]);
    let mut goals = mechanism.orientations.iter().map(|orientation| &orientation.destinations);
    let goal = goals.find(|goal| centres().all(|place| goal[state.home(place).index()] == place));
    let goal = goal.ok_or_else(|| impossible(puzzle, "its centres are not in the order of its other pieces"))?;
    parity::check(puzzle, |place| goal[state.home(place).index()])?;
    Ok(goal)
}

pub(super) fn solve(state: &CutState, cancel: &Cancel) -> Result<Solution> {
    static PLAN: OnceLock<Plan> = OnceLock::new();
    let (puzzle, goal) = (state.puzzle(), goal_of(state)?);
    let mut places = vec![0; goal.len()];
    for place in puzzle.mechanism().places() {
        places[goal[state.home(place).index()].index()] = place.0 as u8;
    }
    if (0..).zip(&places).filter(|(home, place)| home == *place).count() >= NEARLY_SOLVED
        && let Some(turns) = few_moves::solution(puzzle.mechanism(), &places, &face_turns(puzzle))
    {
        return Ok(Solution::of_stages([Stage::plain("all", turns)]));
    }
    let (plan, mut stages) = (PLAN.get_or_init(|| Plan::new(puzzle)), Vec::new());
    for (name, steps) in &plan.stages {
        cancel.check()?;
        let mut turns: Vec<Turn> = Vec::new();
        for step in steps {
            while let Some(sequence) = plan.way_home(step, &places) {
                places = then(&places, &sequence.effect);
                turns.extend(&sequence.turns);
            }
        }
        stages.push(Stage::plain(name, simplify(turns)));
    }
    Ok(Solution::of_stages(stages))
}

fn face_turns(puzzle: CutPuzzle) -> Vec<Turn> {
    by_each_amount(puzzle, puzzle.description().moves)
}

impl Sequence {
    fn of(mechanism: &Mechanism, turns: Vec<Turn>) -> Self {
        Self { effect: effect_of(mechanism, &turns), turns }
    }

    fn then(&self, next: &Self) -> Self {
        Self { turns: simplify([&self.turns[..], &next.turns].concat()), effect: then(&self.effect, &next.effect) }
    }

    fn undone(&self) -> Self {
        let mut effect = self.effect.clone();
        (0..).zip(&self.effect).for_each(|(from, &to)| effect[usize::from(to)] = from);
        Self { turns: inverse(&self.turns), effect }
    }

    /// `setup`, then itself, then `setup` undone.
    fn set_up_by(&self, setup: &Self) -> Self {
        setup.then(self).then(&setup.undone())
    }

    fn moved_count(&self) -> usize {
        (0..).zip(&self.effect).filter(|(from, to)| from != *to).count()
    }
}

impl Plan {
    fn new(puzzle: CutPuzzle) -> Self {
        let (mechanism, anatomy) = (puzzle.mechanism(), &puzzle.mechanism().anatomy);
        let mut plan = Self { numbers: vec![0; mechanism.stickers.len()], stages: Vec::new() };
        for kind in ["edge", "corner"] {
            let stickers = anatomy.of_kind(kind).flat_map(|piece| &piece.stickers);
            stickers.enumerate().for_each(|(number, place)| plan.numbers[place.index()] = number);
        }
        let singles: Vec<Sequence> =
            face_turns(puzzle).into_iter().map(|it| Sequence::of(mechanism, vec![it])).collect();
        let mut insertions: Vec<Sequence> =
            singles.iter().flat_map(|it| singles.iter().map(|setup| it.set_up_by(setup))).collect();
        insertions.retain(|insertion| singles.iter().all(|single| single.effect != insertion.effect));
        let mut solved: Vec<u8> = Vec::new();
        for (name, steps) in STAGES {
            let choices = match name {
                "edges" => [&singles[..], &edge_algorithms(puzzle)].concat(),
                "corners" => corner_cycles(&singles, &insertions),
                _ => [&singles[..], &insertions].concat(),
            };
            let step = |pieces: &&str| {
                let homes = pieces.split(' ').map(|name| anatomy.pieces_named(name)[0].stickers[0].0 as u8).collect();
                let step = plan.step(homes, useful(&choices, &solved));
                solved.extend(&step.homes);
                step
            };
            let steps = steps.iter().map(step).collect();
            plan.stages.push((name, steps));
        }
        plan
    }

    fn index_of(&self, places: impl Iterator<Item = u8>) -> usize {
        places.fold(0, |index, place| index * PLACES + self.numbers[usize::from(place)])
    }

    /// Works outwards from the solved pieces, always from the cheapest that are known.
    fn step(&self, homes: Vec<u8>, sequences: Vec<Sequence>) -> Step {
        let mut costs = vec![0; PLACES.pow(homes.len() as u32)];
        costs[self.index_of(homes.iter().copied())] = 1;
        let mut waiting: BTreeMap<u8, Vec<u8>> = BTreeMap::from([(1, homes.clone())]);
        while let Some((cost, all)) = waiting.pop_first() {
            for places in all.chunks(homes.len()) {
                for Sequence { turns, effect } in &sequences {
                    let (next, cost) =
                        (places.iter().map(|&place| effect[usize::from(place)]), cost + turns.len() as u8);
                    let known = &mut costs[self.index_of(next.clone())];
                    if *known == 0 || cost < *known {
                        *known = cost;
                        waiting.entry(cost).or_default().extend(next);
                    }
                }
            }
        }
        Step { homes, sequences, costs }
    }

    /// The first sequence of the shortest way; none once the step's pieces are home.
    fn way_home<'a>(&self, step: &'a Step, places: &[u8]) -> Option<&'a Sequence> {
        let now = || step.homes.iter().map(|&home| places[usize::from(home)]);
        let cost = usize::from(step.costs[self.index_of(now())]);
        step.sequences.iter().find(|Sequence { turns, effect }| {
            let left = step.costs[self.index_of(now().map(|place| effect[usize::from(place)]))];
            left > 0 && usize::from(left) + turns.len() == cost
        })
    }
}

/// Those that keep the solved stickers, without any that do what shorter ones can.
fn useful(choices: &[Sequence], solved: &[u8]) -> Vec<Sequence> {
    let keeps_solved = |it: &&Sequence| solved.iter().all(|&place| it.effect[usize::from(place)] == place);
    let mut kept: Vec<Sequence> = choices.iter().filter(keeps_solved).cloned().collect();
    let free: Vec<Turn> = kept.iter().filter(|it| it.turns.len() == 1).map(|it| it.turns[0]).collect();
    kept.retain(|it| it.turns.len() == 1 || !it.turns.iter().all(|turn| free.contains(turn)));
    kept.sort_by(|a, b| (&a.effect, a.turns.len()).cmp(&(&b.effect, b.turns.len())));
    kept.dedup_by(|later, earlier| later.effect == earlier.effect);
    kept
}

fn edge_algorithms(puzzle: CutPuzzle) -> Vec<Sequence> {
    let algorithms = EDGE_ALGORITHMS.map(|moves| Sequence::of(puzzle.mechanism(), Turn::spelt(puzzle, moves)));
    algorithms.iter().flat_map(|algorithm| [algorithm.clone(), algorithm.undone()]).collect()
}

/// Commutators that move just three corners, with and without a move that sets them up.
fn corner_cycles(singles: &[Sequence], insertions: &[Sequence]) -> Vec<Sequence> {
    let is_upper = |it: &&Sequence| it.turns.iter().all(|turn| *turn.layers().start() > 0);
    let mut cycles = Vec::new();
    for single in singles.iter().filter(is_upper) {
        let commutators = insertions.iter().map(|insertion| single.set_up_by(insertion).then(&single.undone()));
        cycles.extend(commutators.filter(|it| it.moved_count() == 9).flat_map(|it| [it.undone(), it]));
    }
    let mut set_up: Vec<Sequence> = Vec::new();
    for setup in singles.iter().filter(is_upper) {
        set_up.extend(cycles.iter().map(|cycle| cycle.set_up_by(setup)));
    }
    set_up.extend(cycles);
    set_up
}
