//! Reduces a 4x4 to a solvable 3x3, in three phases that each need fewer kinds of move.
//!
//! Each phase hands many of its shortest endings to the next, which searches them all at once.

mod halves;
mod moves;
mod phases;
mod pieces;
mod search;
mod tables;

use std::sync::{Mutex, OnceLock, PoisonError};

use self::phases::{Gather, Pair, Separate};
use self::pieces::Pieces;
use self::search::{Attempt, advance};
use crate::puzzle::cube::{Axis, Cube, CubeTurn, Face, Rotation};
use crate::puzzle::simplify;
use crate::{Cancel, Result};

/// How many endings the first and second phases hand on. More give shorter solutions, slowly.
const ENDINGS: [usize; 2] = [4000, 60];

/// Outer-block turns after which the cube is a 3x3 with neither parity.
pub(super) fn reduce(cube: &Cube, cancel: &Cancel) -> Result<Vec<CubeTurn>> {
    let (gather, separate, pair) = phases(cancel)?;
    let gathered = advance(gather, &starts(cube), ENDINGS[0], cancel)?;
    let separated = advance(separate, &gathered, ENDINGS[1], cancel)?;
    let paired = advance(pair, &separated, 1, cancel)?;
    let mut turns = simplify(paired.iter().flat_map(Attempt::turns));
    // Face turns that commute with the last wide turn do nothing for the reduction.
    while let [.., face, wide] = turns[..]
        && face.axis() == wide.axis()
        && face.layers().count() == 1
    {
        turns.remove(turns.len() - 2);
    }
    Ok(turns)
}

/// The cube with each axis in the role of X, and each way to share the colours among the axes.
fn starts(cube: &Cube) -> Vec<Attempt> {
    // Rotations about the URF corner keep the wide turns on R, U and F.
    let frames = Rotation::all().filter(|frame| Axis::ALL.iter().all(|axis| frame.face(axis.face()).is_positive()));
    let recolourings =
        || Rotation::all().filter(|names| [Face::U, Face::R].iter().all(|&f| names.face(f).is_positive()));
    let attempts = frames.flat_map(|frame| {
        let orientation = cube.clone().after(&frame.turns(cube.size()));
        recolourings().map(move |names| Attempt::new(frame, Pieces::read(&orientation, names)))
    });
    attempts.collect()
}

/// The tables of the phases. One thread computes them, on first use, while any others wait.
fn phases(cancel: &Cancel) -> Result<&'static (Gather, Separate, Pair)> {
    static PHASES: OnceLock<(Gather, Separate, Pair)> = OnceLock::new();
    static BUILDING: Mutex<()> = Mutex::new(());
    let _building = BUILDING.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(phases) = PHASES.get() {
        return Ok(phases);
    }
    let pair = Pair::new(cancel)?;
    let phases = (Gather::new(cancel)?, Separate::new(&pair, cancel)?, pair);
    Ok(PHASES.get_or_init(|| phases))
}
