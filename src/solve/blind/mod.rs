//! The blindfold methods: one piece at a time, by setup, swap and undo.

mod methods;
mod spots;
#[cfg(test)]
mod tests;
mod trace;

use self::methods::{Kind, Technique};
use self::spots::{Spots, spot};
use self::trace::{Reason, trace};
use super::{Instruction, Method, Part, Solution, Stage};
use crate::Result;
use crate::error::invalid;
use crate::puzzle::cube::{Cube, CubeSize, CubeTurn, Face, Facelet, Letters, Lowercase, Rotation};
use crate::puzzle::reversal;

/// Solves a solvable cube by [`Method::Blind`] or [`Method::OldPochmann`].
pub(super) fn solve(cube: &Cube, method: Method, letters: &Letters) -> Result<Solution> {
    let goal = goal(cube);
    let stages = techniques(method, cube.size())?.iter().map(|technique| stage(cube, goal, technique, letters));
    Ok(Solution { stages: stages.collect::<Result<_>>()? })
}

/// The stages of a method, in order.
fn techniques(method: Method, size: CubeSize) -> Result<&'static [Technique]> {
    use methods::*;
    match (method, size.get()) {
        (_, 2) => Ok(&[OLD_POCHMANN_CORNERS]),
        (Method::OldPochmann, 3) => Ok(&[OLD_POCHMANN_EDGES, OLD_POCHMANN_CORNERS]),
        (_, 3) => Ok(&[M2_EDGES, OLD_POCHMANN_CORNERS]),
        // Centres come first, as the other stages shuffle them within their faces.
        (_, 4) => Ok(&[U2_CENTRES, R2_WINGS, OLD_POCHMANN_CORNERS_4X4]),
        _ => Err(invalid!("the blindfold methods are for the 2x2, 3x3 and 4x4; the method `short` solves a {size}")),
    }
}

/// The rotation that takes each colour to the face where it is to end.
///
/// Middle centres decide it. Without them any would do, so the usual way up is kept, which makes
/// the memo the one that a learner traces, unless the cube is mostly solved another way up.
fn goal(cube: &Cube) -> Rotation {
    let size = cube.size();
    let deciding: Vec<_> = match size.get() % 2 {
        0 => Facelet::all(size).collect(),
        _ => Face::ALL.map(|face| Facelet { face, row: size.get() / 2, column: size.get() / 2 }).into(),
    };
    let at_home = |goal: Rotation| deciding.iter().filter(|at| goal.face(cube.colour(**at)) == at.face).count();
    let convincing = Rotation::all().filter(|&goal| 2 * at_home(goal) > deciding.len());
    convincing.min_by_key(|&goal| deciding.len() - at_home(goal)).unwrap_or(Rotation::IDENTITY)
}

fn stage(cube: &Cube, goal: Rotation, technique: &Technique, letters: &Letters) -> Result<Stage> {
    let spots = Spots::new(technique.kind, cube.size());
    let shots = shots(technique, cube.size())?;
    let buffer = spot(technique.buffer);
    let targets = trace(cube, goal, &spots, buffer, |target| shots[target].iter().map(|part| part.turns.len()).sum());
    let named = |spot: usize| format!("{} ({})", letters.nth(spot), spots.name(spot));
    let mut instructions = Vec::new();
    for (count, &(target, reason)) in targets.iter().enumerate() {
        // After an odd number of shots, the side effect stands.
        let place = if count % 2 == 1 { partner(technique, target) } else { target };
        let moved = if place == target { String::new() } else { format!(", now at {}", named(place)) };
        instructions.push(Instruction {
            direction: None,
            parts: shots[place].clone(),
            comment: format!("{}{moved}{}", named(target), remark(reason, technique.kind)),
            highlights: [buffer, place].map(|spot| spots.facelet(spot).id(cube.size())).into(),
        });
    }
    if let Some(parity) = technique.parity
        && targets.len() % 2 == 1
    {
        let parts = vec![Part::new(None, turns(parity, cube.size())?)];
        instructions.push(Instruction { parts, comment: "parity".to_owned(), ..Instruction::default() });
    }
    let pairs = targets.chunks(2).map(|pair| pair.iter().map(|&(target, _)| letters.nth(target)).collect::<String>());
    Ok(Stage { name: stage_name(technique.kind), case: None, memo: pairs.collect::<Vec<_>>().join(" "), instructions })
}

/// For each spot, the parts of the shot at it; none for the buffer's own.
fn shots(technique: &Technique, size: CubeSize) -> Result<Vec<Vec<Part>>> {
    let mut shots = vec![Vec::new(); Letters::COUNT];
    let swap = turns(technique.swap, size)?;
    for &(letter, setup) in technique.setups.iter().copied().flatten() {
        let setup = turns(setup, size)?;
        let undo = reversal(&setup);
        shots[spot(letter)] = if setup.is_empty() {
            vec![Part::new(None, swap.clone())]
        } else {
            vec![Part::new(Some("set up"), setup), Part::new(Some("swap"), swap.clone()), Part::new(Some("undo"), undo)]
        };
    }
    for &(letter, moves) in technique.specials {
        shots[spot(letter)] = vec![Part::new(None, turns(moves, size)?)];
    }
    Ok(shots)
}

/// Where the side effect takes the sticker at `target`.
fn partner(technique: &Technique, target: usize) -> usize {
    let mut both_ways = technique.pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    both_ways.find(|&(from, _)| spot(from) == target).map_or(target, |(_, to)| spot(to))
}

fn turns(moves: &str, size: CubeSize) -> Result<Vec<CubeTurn>> {
    Ok(CubeTurn::all_of(&moves.parse()?, size, Lowercase::Wide)?)
}

fn remark(reason: Reason, kind: Kind) -> &'static str {
    match (reason, kind) {
        (Reason::Home, _) => "",
        (Reason::CycleBreak, _) => ", cycle break",
        (Reason::Misoriented, Kind::Corners) => ", cycle break: twisted in place",
        (Reason::Misoriented, _) => ", cycle break: flipped in place",
    }
}

fn stage_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Corners => "corners",
        Kind::Edges => "edges",
        Kind::Wings => "wings",
        Kind::Centres => "centres",
    }
}
