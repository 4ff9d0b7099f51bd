//! A solve as it looks with the centres held still, in one of the 24 ways.

use std::ops::Range;

use crate::method::{Goal, HeldCube, THREE};
use crate::puzzle::cube::{Cube, CubeTurn, Face, Rotation};

/// A stage that runs into the next is looked for only where that would leave the next so many turns.
const SHORTEST_ALGORITHM: usize = 5;

/// Steps count the given moves that are done, rotations too.
pub(super) struct Track {
    /// From the way the cube was held at the start to the way it is held here.
    pub hold: Rotation,
    /// Before each move, and after the last.
    pub cubes: Vec<HeldCube>,
    /// The outer layers that each move turns against the centres.
    turns: Vec<Vec<CubeTurn>>,
}

/// Where a stage ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub step: usize,
    /// The cube there. Where its last move has merged with the next stage's first, as it would have been.
    pub cube: HeldCube,
}

impl Track {
    /// All 24, or none for a cube whose centres are not a real one's.
    pub(super) fn all(start: &Cube, turns: &[CubeTurn]) -> Vec<Self> {
        let Some(by_centres) = start.hold_by_centres() else { return Vec::new() };
        let (start, outer) = (HeldCube::new(start, by_centres), against_centres(turns));
        let track = |hold: Rotation| {
            let turns: Vec<Vec<CubeTurn>> =
                outer.iter().map(|turns| turns.iter().map(|&turn| hold.turn(turn)).collect()).collect();
            let mut cubes = vec![start.after(&hold.turns(THREE))];
            for step in &turns {
                cubes.push(cubes[cubes.len() - 1].after(step));
            }
            Self { hold, cubes, turns }
        };
        Rotation::all().map(track).collect()
    }

    pub(super) fn end(&self) -> Point {
        self.at(self.turns.len())
    }

    pub(super) fn at(&self, step: usize) -> Point {
        Point { step, cube: self.cubes[step] }
    }

    /// How many of these moves are no rotations.
    pub(super) fn turns_in(&self, steps: Range<usize>) -> usize {
        self.turns.get(steps).map_or(0, |turns| turns.iter().filter(|turns| !turns.is_empty()).count())
    }

    /// The first point from `from` on at which `holds`.
    pub(super) fn first(&self, from: Point, holds: impl Fn(&HeldCube) -> bool) -> Option<Point> {
        if holds(&from.cube) {
            return Some(from);
        }
        (from.step + 1..self.cubes.len()).map(|step| self.at(step)).find(|point| holds(&point.cube))
    }

    /// The same, but where the next stage is over by then too, a point at which `holds` nearly did: the
    /// right layer was turned, by another amount. So `R'` and `R'` are found in `R2`.
    pub(super) fn first_or_merged(
        &self,
        from: Point,
        holds: impl Fn(&HeldCube) -> bool,
        is_next_over: impl Fn(&HeldCube) -> bool,
    ) -> Option<Point> {
        let exact = self.first(from, &holds)?;
        if !is_next_over(&exact.cube) {
            return Some(exact);
        }
        let steps =
            (from.step + 1..exact.step).take_while(|&step| self.turns_in(step..exact.step) >= SHORTEST_ALGORITHM);
        let mut near = steps.flat_map(|step| {
            let amounts = self.turns[step - 1].iter().flat_map(|turn| [1, 2, 3].map(|it| turn.with_quarters(it)));
            amounts.map(move |turn| Point { step, cube: self.cubes[step].after(&[turn]) })
        });
        near.find(|point| holds(&point.cube) && !is_next_over(&point.cube)).or(Some(exact))
    }

    /// `point`, or the one that follows within `turns` at which a layer that was left turned is in line.
    pub(super) fn lined_up(&self, point: Point, turns: usize, holds: impl Fn(&HeldCube) -> bool) -> Point {
        self.first(point, holds).filter(|later| self.turns_in(point.step..later.step) <= turns).unwrap_or(point)
    }
}

/// The turn of `face`, perhaps by nothing, after which the goal is met.
pub(super) fn turn_to(goal: &Goal, cube: &HeldCube, face: Face) -> Option<CubeTurn> {
    (0..4).map(|quarters| CubeTurn::outer(THREE, face, quarters)).find(|&turn| goal.is_met_after(cube, turn))
}

/// What each move does to the outer layers, as they are named before the first. That is all a smart cube feels.
pub(super) fn against_centres(turns: &[CubeTurn]) -> Vec<Vec<CubeTurn>> {
    let mut held = Rotation::IDENTITY;
    let mut outer_turns = |turn: &CubeTurn| {
        let (moves_centres, back) = (turn.layers().contains(&1), held.inverse());
        let quarters = if moves_centres { -turn.quarters() } else { turn.quarters() };
        if moves_centres {
            held = held.then(turn.rotation());
        }
        let layers = [0, 2].into_iter().filter(|layer| turn.layers().contains(layer) != moves_centres);
        layers.map(|layer| back.turn(CubeTurn::along(THREE, turn.axis(), layer..=layer, quarters))).collect()
    };
    turns.iter().map(&mut outer_turns).collect()
}
