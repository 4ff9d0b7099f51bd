//! A scramble of any puzzle.

use super::{AnyEvent, Event, MEGAMINX_LINE, MEGAMINX_LINES, Random, clock, cube, cut, moves, square1};
use crate::notation::Alg;
use crate::puzzle::cut::Solver;
use crate::puzzle::{Puzzle, Turn};
use crate::{Cancel, Result};

/// A scramble by the WCA's rules: a uniformly random state up to the 4x4, random moves above.
///
/// It is the first that `cubereel scramble` prints for this seed. The seed gives the same state on
/// every platform and in every release, though the moves that reach it may change.
///
/// ```
/// let scramble = cubereel::scramble("333fm".parse()?, 7)?;
/// assert!(scramble.to_string().starts_with("R' U' F"));
/// # Ok::<(), cubereel::Error>(())
/// ```
pub fn scramble(event: Event, seed: u64) -> Result<Alg> {
    Ok(event.0.puzzle.alg_of(&competition(event.0, seed, 0, &Cancel::default())?))
}

impl Puzzle {
    /// A scramble by the WCA's rules, as [`scramble`](crate::scramble()) gives for a cube.
    pub fn scramble(self, seed: u64) -> Result<Alg> {
        Ok(self.alg_of(&competition(AnyEvent::for_puzzle(self), seed, 0, &Cancel::default())?))
    }
}

/// Scramble number `index` of a seed. Each is drawn on its own, so any thread may make any.
pub(crate) fn competition(event: AnyEvent, seed: u64, index: u64, cancel: &Cancel) -> Result<Vec<Turn>> {
    let random = &mut Random::stream(seed, index);
    match event.puzzle {
        Puzzle::Cube(size) => {
            Ok(cube::scramble(size, event.variant(), random, cancel)?.into_iter().map(Turn::from).collect())
        }
        Puzzle::Cut(puzzle) => cut::scramble(puzzle, random, cancel),
        Puzzle::Square1 => square1::scramble(random, cancel),
        Puzzle::Clock => Ok(clock::scramble(random)),
    }
}

/// A scramble as it is written for people: a Megaminx's in its seven lines, and any other in one.
pub(crate) fn in_lines(turns: &[Turn]) -> std::slice::Chunks<'_, Turn> {
    let is_megaminx = |turn: &Turn| turn.puzzle().to_string() == "megaminx";
    let has_lines = turns.len() == MEGAMINX_LINES * MEGAMINX_LINE && turns.first().is_some_and(is_megaminx);
    turns.chunks(if has_lines { MEGAMINX_LINE } else { turns.len().max(1) })
}

/// A scramble that nobody has to wait for.
pub(crate) fn instant_scramble(puzzle: Puzzle, random: &mut Random) -> Vec<Turn> {
    match puzzle {
        Puzzle::Cube(size) => {
            // Beyond the 5x5, from 20 to 65 moves would leave most pieces where they were.
            let length = 20 + random.below(46) + 20 * size.get().saturating_sub(5);
            random_turns(puzzle, length, random)
        }
        Puzzle::Cut(cut) if !matches!(cut.description().solver, Solver::Fto) => {
            cut::scramble(cut, random, &Cancel::default()).unwrap_or_default()
        }
        Puzzle::Clock => clock::scramble(random),
        // Their random states take a search.
        Puzzle::Cut(_) | Puzzle::Square1 => random_turns(puzzle, 50 + random.below(2), random),
    }
}

fn random_turns(puzzle: Puzzle, length: usize, random: &mut Random) -> Vec<Turn> {
    match puzzle {
        Puzzle::Cube(size) => moves::random_moves(size, length, random).into_iter().map(Turn::from).collect(),
        Puzzle::Cut(puzzle) => cut::random_moves(puzzle, length, random),
        Puzzle::Square1 => square1::random_moves(length, random),
        Puzzle::Clock => clock::random_moves(length, random),
    }
}

/// What kind of scramble is generated for a film.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ScrambleKind {
    /// Random moves on a cube, which takes no search; a competition scramble on the others.
    #[default]
    Usual,
    RandomMoves(usize),
    Competition,
}

impl ScrambleKind {
    pub(crate) fn generate(self, puzzle: Puzzle, seed: u64, cancel: &Cancel) -> Result<Alg> {
        let length = match (self, puzzle) {
            (Self::RandomMoves(length), _) => length,
            (Self::Usual, Puzzle::Cube(size)) => (20 * (size.get() - 2)).clamp(20, 200),
            _ => return Ok(puzzle.alg_of(&competition(AnyEvent::for_puzzle(puzzle), seed, 0, cancel)?)),
        };
        Ok(puzzle.alg_of(&random_turns(puzzle, length, &mut Random::new(seed))))
    }
}
