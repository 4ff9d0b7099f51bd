//! The shortest solution of a puzzle that is only a few moves from solved, by meeting in the middle.

use std::collections::HashMap;

use super::table::may_follow;
use crate::puzzle::cut::Mechanism;
use crate::puzzle::{Turn, Turning, inverse};

/// From each end.
const DEPTH: usize = 3;

/// Where a sequence of turns takes each place.
pub(super) type Effect = Vec<u8>;

pub(super) fn effect_of(mechanism: &Mechanism, turns: &[Turn]) -> Effect {
    let moved = |place, turn: &Turn| mechanism.destination(place, turn.axis_id(), turn.layers(), turn.amount());
    mechanism.places().map(|place| turns.iter().fold(place, moved).0 as u8).collect()
}

pub(super) fn then(first: &[u8], second: &[u8]) -> Effect {
    first.iter().map(|&place| second[usize::from(place)]).collect()
}

/// `places` says where the sticker from each home is.
pub(super) fn solution(mechanism: &Mechanism, places: &[u8], moves: &[Turn]) -> Option<Vec<Turn>> {
    let effects: Vec<Effect> = moves.iter().map(|&turn| effect_of(mechanism, &[turn])).collect();
    let within_reach = |start: Effect| {
        let (mut all, mut level) = (vec![(start, Vec::new())], 0..1);
        for _ in 0..DEPTH {
            for index in level.clone() {
                let (places, path) = all[index].clone();
                let next = moves.iter().zip(&effects).filter(|(turn, _)| may_follow(path.last(), **turn));
                all.extend(next.map(|(&turn, effect)| (then(&places, effect), [&path[..], &[turn]].concat())));
            }
            level = level.end..all.len();
        }
        all
    };
    // Of two ways to one state, the shorter is put in last.
    let from_solved: HashMap<Effect, Vec<Turn>> = within_reach(effect_of(mechanism, &[])).into_iter().rev().collect();
    let joined = |(places, path): (Effect, Vec<Turn>)| Some([path, inverse(from_solved.get(&places)?)].concat());
    within_reach(places.to_vec()).into_iter().filter_map(joined).min_by_key(Vec::len)
}
