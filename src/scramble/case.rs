//! Scrambles that leave one case of a set, for training.
//!
//! Users keep seeds, so the order in which numbers are drawn for the state must never change.

use super::Random;
use super::cube::reach_3x3;
use super::moves::random_moves;
use crate::method::{Moves, SetCase, THREE};
use crate::puzzle::cube::{Cube, CubeTurn};
use crate::puzzle::{Turn, Turning, inverse};
use crate::{Cancel, Result};

/// So many random steps leave every arrangement of the unimportant pieces about as likely.
const SHUFFLES: usize = 400;
/// A shorter scramble could be read backwards.
const FEWEST_MOVES: usize = 15;
/// So many of the algorithm's moves in a row would give it away.
const TELLING_RUN: usize = 4;

/// One of `cases`, each as likely as the others, and a scramble for it. This is number `index` of the seed.
pub(crate) fn of_cases(cases: &[SetCase], seed: u64, index: u64, cancel: &Cancel) -> Result<(SetCase, Vec<Turn>)> {
    let random = &mut Random::stream(seed, index);
    let case = cases[random.below(cases.len())];
    Ok((case, of_case(case, random, cancel)?))
}

pub(crate) fn of_case(case: SetCase, random: &mut Random, cancel: &Cancel) -> Result<Vec<Turn>> {
    let turns = disguised(&random_state(case, random), case.case.moves.turns(), random, cancel)?;
    Ok(turns.into_iter().map(Turn::from).collect())
}

/// The case under any turn of the top, with the pieces of later stages anywhere.
fn random_state(case: SetCase, random: &mut Random) -> Cube {
    let mut cube = Cube::solved(THREE);
    let shuffles: Vec<Moves> = case.stage.shuffles.iter().map(|moves| Moves::read(moves)).collect();
    for _ in 0..SHUFFLES {
        // Steps that do nothing keep the parity from following their number.
        if let Some(moves) = shuffles.get(random.below(shuffles.len() + 1)) {
            cube.turn_all(moves.turns());
        }
    }
    let [after, before] = [(); 2].map(|()| Moves::of_top()[random.below(4)].clone());
    cube.after(after.turns()).after(&inverse(case.case.moves.turns())).after(before.turns())
}

/// A solver would find the algorithm itself. So the first and the last move are drawn at random, and
/// it must find a way between them that undoes neither.
fn disguised(state: &Cube, algorithm: &[CubeTurn], random: &mut Random, cancel: &Cancel) -> Result<Vec<CubeTurn>> {
    let undone: Vec<CubeTurn> = inverse(algorithm).into_iter().filter_map(Turning::shortest).collect();
    let reaching = reach_3x3(state, None, None, cancel)?;
    loop {
        let [first, last] = [(); 2].map(|()| random_moves(THREE, 1, random));
        let between = Cube::solved(THREE).after(&[inverse(&first), reaching.clone(), inverse(&last)].concat());
        let middle = reach_3x3(&between, first.last(), last.first(), cancel)?;
        let turns = [first, middle, last].concat();
        let is_telling = |run: &[CubeTurn]| undone.windows(TELLING_RUN).any(|own| own == run);
        if turns.len() >= FEWEST_MOVES && !turns.windows(TELLING_RUN).any(is_telling) {
            return Ok(turns);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::method::{AlgSet, Selection};
    use crate::puzzle::{State, simplify, spell};

    fn cases(selection: &str) -> Vec<SetCase> {
        selection.parse::<Selection>().unwrap().cases()
    }

    #[test]
    fn a_scramble_leaves_its_case_and_does_not_spell_the_algorithm() {
        for &(name, set) in AlgSet::CHOICES {
            for index in 0..12 {
                let (case, turns) = of_cases(&cases(name), 3, index, &Cancel::default()).unwrap();
                let undone: Vec<CubeTurn> = inverse(&turns).iter().filter_map(|turn| turn.on_cube()).collect();
                assert!(set.solved_by(&undone) == Ok(case), "{name} {}", spell(&turns));
                assert!((FEWEST_MOVES..=23).contains(&turns.len()) && simplify(turns.clone()).len() == turns.len());
                assert!(
                    !spell(&undone).contains(&spell(case.case.moves.turns())) || case.case.moves.len() < TELLING_RUN
                );
            }
        }
    }

    /// A T perm stands 4 ways and ends 4 ways. So does a case of COLL, with 12 orders of its edges.
    #[test]
    fn every_state_of_a_case_comes_up() {
        for (selection, draws, states) in [("pll:T", 200, 16), ("coll:Sune X", 2000, 16 * 12)] {
            let (case, random) = (cases(selection)[0], &mut Random::new(5));
            let seen: HashSet<String> = (0..draws).map(|_| random_state(case, random).to_string()).collect();
            assert_eq!(seen.len(), states, "{selection}");
        }
    }

    #[test]
    fn a_seed_keeps_its_state() {
        let (case, turns) = of_cases(&cases("oll"), 7, 1, &Cancel::default()).unwrap();
        assert_eq!(
            format!("{} {}", case.name(), State::default().after(&turns)),
            "OLL 16 RBUUUUFLBURLRRRRRRUULFFFFFFDDDDDDDDDUFRLLLLLLFUBBBBBBB"
        );
    }
}
