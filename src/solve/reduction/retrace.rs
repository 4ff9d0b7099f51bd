//! Finds the few single-layer turns that scrambled a cube, by a beam search that inserts them.
//!
//! Layers that seldom meet can be undone in almost any order, so nothing shows which turn came last.
//! But a guess that holds most of the turns, in their order, already puts most stickers right. So a
//! guess grows by one turn at a time, at whichever place in it puts the most stickers right.

use std::collections::HashSet;

use crate::puzzle::cube::{Axis, Cube, CubeSize, CubeTurn, Cubie, EDGES, Facelet, Rotation};
use crate::puzzle::simplify;
use crate::{Cancel, Result};

/// No solution that it finds is longer.
pub(super) const MOST_TURNS: usize = 30;
/// A cube that needs more turns than this is seldom retraced, so it is not tried.
const LIKELY_TURNS: usize = 14;
/// Rounds in which no guess gets better before a beam is given up.
const PATIENCE: usize = 6;
/// Most insertions repeat a guess, so this many are kept for each place in the beam.
const SPARE: usize = 30;

/// Turns that solve the cube, if a brief search finds any.
pub(super) fn find(cube: &Cube, cancel: &Cancel) -> Result<Option<Vec<CubeTurn>>> {
    if !may_be_few_turns(cube) {
        return Ok(None);
    }
    // A narrow beam is enough for most. Small cubes need no wide one, and large ones cannot afford it.
    let widths: &[usize] = match cube.size().get() {
        6..=20 => &[8, 64, 384],
        ..=64 => &[8, 64],
        _ => &[8, 24],
    };
    let search = Search::new(cube);
    for &width in widths {
        if let Some(turns) = search.with_beam(width, cancel)? {
            return Ok(Some(as_blocks(&turns)));
        }
    }
    Ok(None)
}

/// Goes by the neighbours along the edges that still belong together. A turn parts at most eight
/// such pairs, and on a random cube one in 24 is together by chance.
fn may_be_few_turns(cube: &Cube) -> bool {
    let size = cube.size();
    let mut together = 0;
    for faces in EDGES {
        let along = Axis::ALL.into_iter().find(|&axis| faces.iter().all(|face| face.axis() != axis));
        let end = along.unwrap_or(Axis::X).face();
        let cubies = (0..size.get()).map(|depth| Cubie::touching(&faces, size).at_depth(end, depth, size));
        let colours: Vec<_> = cubies.map(|cubie| cube.colours_on(cubie, faces)).collect();
        together += colours.windows(2).filter(|pair| pair[0] == pair[1]).count();
    }
    together + 8 * LIKELY_TURNS >= 12 * size.last() && together + 5 >= 2 * size.get()
}

/// Turns that may solve the cube, held one of the 24 ways.
struct Guess {
    goal: usize,
    turns: Vec<CubeTurn>,
    /// The weight of the stickers that they leave wrong.
    wrong: usize,
}

/// One more turn for a guess of the beam.
struct Insertion {
    cost: usize,
    wrong: usize,
    guess: usize,
    place: usize,
    turn: CubeTurn,
}

/// For each place, which sticker is there. Centres of one colour are alike.
type Stickers = Vec<u32>;

/// Four places whose stickers a quarter turn moves on by one.
type Cycle = [u32; 4];

struct Search {
    size: CubeSize,
    start: Stickers,
    goals: Vec<Stickers>,
    /// For each place. They make every piece weigh the same, however many stickers it has.
    weights: Vec<usize>,
    /// For each axis and each layer along it.
    cycles: [Vec<Vec<Cycle>>; 3],
    /// What a turn must put right to be worth its place.
    turn_cost: usize,
}

impl Search {
    fn new(cube: &Cube) -> Self {
        let size = cube.size();
        let counts: Vec<usize> = Facelet::all(size).map(|at| at.cubie(size).faces(size).count()).collect();
        let stickers = |cube: &Cube| -> Stickers {
            let sticker =
                |(at, &count)| if count == 1 { cube.colour(at) as u32 } else { 6 + cube.home_index(at) as u32 };
            Facelet::all(size).zip(&counts).map(sticker).collect()
        };
        Self {
            size,
            start: stickers(cube),
            goals: Rotation::all().map(|held| stickers(&Cube::solved(size).after(&held.turns(size)))).collect(),
            weights: counts.iter().map(|&count| 6 / count).collect(),
            cycles: Axis::ALL.map(|axis| cycles(axis, size)),
            turn_cost: 3 * (size.get() - 3),
        }
    }

    fn with_beam(&self, width: usize, cancel: &Cancel) -> Result<Option<Vec<CubeTurn>>> {
        let empty = |goal: usize| Guess { goal, turns: Vec::new(), wrong: self.wrong(&self.start, &self.goals[goal]) };
        let mut beam: Vec<Guess> = (0..self.goals.len()).map(empty).collect();
        beam.sort_by_key(|guess| guess.wrong);
        beam.truncate(width);
        let mut seen = HashSet::new();
        let (mut least_wrong, mut best_round) = (usize::MAX, 0);
        for round in 0..MOST_TURNS {
            let mut insertions = Vec::new();
            for (index, guess) in beam.iter().enumerate() {
                cancel.check()?;
                self.add_insertions(index, guess, &mut insertions);
                if insertions.len() > 4 * SPARE * width {
                    keep_cheapest(&mut insertions, SPARE * width);
                }
            }
            keep_cheapest(&mut insertions, SPARE * width);
            beam = next_beam(&beam, &insertions, width, &mut seen);
            let Some(best) = beam.iter().min_by_key(|guess| guess.wrong) else { break };
            if best.wrong == 0 {
                return Ok(Some(best.turns.clone()));
            } else if best.wrong < least_wrong {
                (least_wrong, best_round) = (best.wrong, round);
            } else if round == best_round + PATIENCE {
                break;
            }
        }
        Ok(None)
    }

    fn wrong(&self, stickers: &Stickers, goal: &Stickers) -> usize {
        (0..stickers.len()).filter(|&at| stickers[at] != goal[at]).map(|at| self.weights[at]).sum()
    }

    fn turn(&self, stickers: &mut Stickers, turn: CubeTurn) {
        let quarters = turn.quarters().rem_euclid(4) as usize;
        for cycle in &self.cycles[turn.axis() as usize][*turn.layers().start()] {
            let moved = cycle.map(|at| stickers[at as usize]);
            for (side, sticker) in moved.into_iter().enumerate() {
                stickers[cycle[(side + quarters) % 4] as usize] = sticker;
            }
        }
    }

    /// The weight of a layer's stickers that are right once it has turned 0 to 3 quarters.
    fn right_in_layer(&self, cycles: &[Cycle], stickers: &Stickers, goal: &Stickers) -> [usize; 4] {
        let mut right = [0; 4];
        for cycle in cycles {
            let (here, wanted) = (cycle.map(|at| stickers[at as usize]), cycle.map(|at| goal[at as usize]));
            let weight = self.weights[cycle[0] as usize];
            for (quarters, right) in right.iter_mut().enumerate() {
                *right += weight * (0..4).filter(|&side| here[side] == wanted[(side + quarters) % 4]).count();
            }
        }
        right
    }

    /// Adds each turn at each place of the guess.
    fn add_insertions(&self, index: usize, guess: &Guess, insertions: &mut Vec<Insertion>) {
        // The cube after the turns before the place, and the one that the turns after it would solve.
        let mut reached = self.start.clone();
        let mut needed = self.goals[guess.goal].clone();
        for turn in guess.turns.iter().rev() {
            self.turn(&mut needed, turn.inverse());
        }
        for place in 0..=guess.turns.len() {
            let (before, after) = guess.turns.split_at(place);
            // A turn that is parallel to the one before does the same as it did one place earlier.
            for axis in Axis::ALL.into_iter().filter(|&axis| before.last().is_none_or(|last| last.axis() != axis)) {
                for (layer, cycles) in self.cycles[axis as usize].iter().enumerate() {
                    let right = self.right_in_layer(cycles, &reached, &needed);
                    for quarters in 1..4 {
                        let turn = CubeTurn::along(self.size, axis, layer..=layer, quarters as i32);
                        let wrong = guess.wrong + right[0] - right[quarters];
                        let cost = wrong + self.turn_cost * (place + length_after(turn, after));
                        insertions.push(Insertion { cost, wrong, guess: index, place, turn });
                    }
                }
            }
            if let Some(&turn) = after.first() {
                self.turn(&mut reached, turn);
                self.turn(&mut needed, turn);
            }
        }
    }
}

/// How many turns there are once `turn` stands before `others`. It may merge with one, or cancel it.
fn length_after(turn: CubeTurn, others: &[CubeTurn]) -> usize {
    let mut parallel = others.iter().take_while(|other| other.axis() == turn.axis());
    match parallel.find(|other| other.layers() == turn.layers()) {
        None => others.len() + 1,
        Some(other) if (other.quarters() + turn.quarters()) % 4 == 0 => others.len() - 1,
        Some(_) => others.len(),
    }
}

fn keep_cheapest(insertions: &mut Vec<Insertion>, count: usize) {
    insertions.sort_by_key(|insertion| insertion.cost);
    insertions.truncate(count);
}

/// The first insertions that make new guesses. Of guesses with the same turns only the best order is
/// taken, since the others would crowd out all the rest.
fn next_beam(
    beam: &[Guess],
    insertions: &[Insertion],
    width: usize,
    seen: &mut HashSet<(usize, Vec<CubeTurn>)>,
) -> Vec<Guess> {
    let (mut next, mut in_any_order) = (Vec::new(), HashSet::new());
    for insertion in insertions {
        let (goal, mut turns) = (beam[insertion.guess].goal, beam[insertion.guess].turns.clone());
        turns.insert(insertion.place, insertion.turn);
        let turns = tidy(turns);
        let mut sorted = turns.clone();
        sorted.sort_by_key(|turn| (turn.axis() as usize, *turn.layers().start(), turn.quarters()));
        if !seen.contains(&(goal, turns.clone())) && in_any_order.insert((goal, sorted)) {
            seen.insert((goal, turns.clone()));
            next.push(Guess { goal, turns, wrong: insertion.wrong });
        }
        if next.len() == width {
            break;
        }
    }
    next
}

/// For each layer along an axis, the cycles of its clockwise quarter turn.
fn cycles(axis: Axis, size: CubeSize) -> Vec<Vec<Cycle>> {
    let rotations = [0, 1, 2, 3].map(|quarters| Rotation::about(axis, quarters));
    let mut layers = vec![Vec::new(); size.get()];
    for at in Facelet::all(size) {
        let cycle = rotations.map(|rotation| rotation.facelet(at, size).index(size) as u32);
        if cycle[1..].iter().all(|&other| cycle[0] < other) {
            layers[at.cubie(size).0[axis as usize]].push(cycle);
        }
    }
    layers
}

/// One spelling for turns that differ only in the order of parallel layers.
fn tidy(turns: Vec<CubeTurn>) -> Vec<CubeTurn> {
    let mut turns = simplify(turns);
    for parallel in turns.chunk_by_mut(|first, second| first.axis() == second.axis()) {
        parallel.sort_by_key(|turn| *turn.layers().start());
    }
    turns
}

/// Joins neighbouring layers that turn together.
fn as_blocks(turns: &[CubeTurn]) -> Vec<CubeTurn> {
    let go_together = |first: &CubeTurn, second: &CubeTurn| {
        first.axis() == second.axis()
            && first.layers().end() + 1 == *second.layers().start()
            && (first.quarters() - second.quarters()) % 4 == 0
    };
    let block = |layers: &[CubeTurn]| {
        let (first, start) = (layers[0], *layers[0].layers().start());
        CubeTurn::along(first.size(), first.axis(), start..=start + layers.len() - 1, first.quarters())
    };
    simplify(turns.chunk_by(go_together).map(block))
}
