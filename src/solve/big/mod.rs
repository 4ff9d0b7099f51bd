//! Reduces a cube of size 4 or more to a solvable 3x3: orbit by orbit, three pieces at a time.

mod cycles;
mod plan;
mod target;

use std::array;

use self::cycles::Kind;
use self::plan::{Labels, plan};
use super::Stage;
use super::reduction::orbit::{Orbit, PLACES, face_of, is_odd, permute, sides_of, wing_showing};
use crate::puzzle::cube::{Cube, CubeSize, CubeTurn, Face, Rotation};
use crate::puzzle::simplify;
use crate::{Cancel, Result};

/// The width of each orbit's beam, times the number of centres on a face.
const EFFORT: usize = 900;

/// The stages `centres` and `edges`.
pub(super) fn reduce(cube: &Cube, cancel: &Cancel) -> Result<Vec<Stage>> {
    let width = (EFFORT / (cube.size().get() - 2).pow(2)).max(1);
    let mut solver = Solver { cube: cube.clone(), turns: Vec::new(), width, cancel };
    solver.solve_centres()?;
    let centres = solver.end_stage("centres");
    solver.pair_edges()?;
    Ok(vec![centres, solver.end_stage("edges")])
}

struct Solver<'a> {
    cube: Cube,
    /// The turns of the stage so far.
    turns: Vec<CubeTurn>,
    width: usize,
    cancel: &'a Cancel,
}

impl Solver<'_> {
    fn solve_centres(&mut self) -> Result<()> {
        let size = self.cube.size();
        let colours = target::centres(&self.cube);
        let wanted = array::from_fn(|place| colours[face_of(place) as usize] as u8);
        let labels = |cube: &Cube, [row, column]: [usize; 2]| Labels {
            orientation: Orbit::centres(size, row, column).colours(cube).map(|colour| colour as u8),
            wanted,
        };
        let orbits =
            || (1..size.get() / 2).flat_map(|row| (1..size.get().div_ceil(2)).map(move |column| [row, column]));

        // Cycles cannot mend an odd orbit of wings. One slice turn does, while there are no centres to lose.
        if orbits().all(|slices| labels(&self.cube, slices).wrong() > PLACES / 4) {
            for depth in 1..size.get() / 2 {
                if is_odd(&Orbit::wings(size, depth).wing_homes(&self.cube)) {
                    self.make([CubeTurn::new(size, Face::R, depth..=depth, 1)]);
                }
            }
        }
        for [row, column] in orbits() {
            let kind = match column {
                _ if column == row => Kind::Diagonal,
                _ if 2 * column == size.last() => Kind::Middle,
                _ => Kind::Oblique,
            };
            for cycle in plan(labels(&self.cube, [row, column]), kind.cycles(), self.width, self.cancel)? {
                self.make(cycle.turns(size, [row, column]));
            }
        }
        Ok(())
    }

    fn pair_edges(&mut self) -> Result<()> {
        let size = self.cube.size();
        let target = target::edges(&self.cube)?;
        let mut wanted = array::from_fn(|place| wing_showing(target.colours_at(sides_of(place))) as u8);
        for depth in 1..size.get() / 2 {
            let orbit = Orbit::wings(size, depth);
            let labels = move |cube: &Cube| Labels { orientation: orbit.wing_homes(cube), wanted };
            if is_odd(&labels(&self.cube).orientation) {
                let swaps =
                    Rotation::all().map(|orientation| wing_swap(size, depth).map(|turn| orientation.turn(turn)));
                let best = swaps.min_by_key(|swap| labels(&self.cube.clone().after(swap)).wrong());
                self.make(best.into_iter().flatten());
            }
            for cycle in plan(labels(&self.cube), Kind::Wings.cycles(), self.width, self.cancel)? {
                self.make(cycle.turns(size, [depth, depth]));
                wanted = permute(&wanted, &cycle.drift);
            }
        }
        Ok(())
    }

    fn make(&mut self, turns: impl IntoIterator<Item = CubeTurn>) {
        for turn in turns {
            self.cube.turn(turn);
            self.turns.push(turn);
        }
    }

    fn end_stage(&mut self, name: &'static str) -> Stage {
        Stage::plain(name, simplify(self.turns.drain(..)))
    }
}

/// `r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2`, with the slices at `depth`. It swaps the two wings of
/// UF, and moves centres only within their faces.
fn wing_swap(size: CubeSize, depth: usize) -> [CubeTurn; 15] {
    use Face::*;
    let faces = [R, B, U, L, U, R, U, R, U, F, R, F, L, B, R];
    let quarters = [2, 2, 2, 1, 2, -1, 2, 1, 2, 2, 1, 2, -1, 2, 2];
    array::from_fn(|at| {
        let depth = if matches!(faces[at], R | L) { depth } else { 0 };
        CubeTurn::new(size, faces[at], depth..=depth, quarters[at])
    })
}
