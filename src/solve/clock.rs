//! Solves a Clock. Turns commute, so it is arithmetic: any choice of the far side's four corner
//! moves settles the other fourteen, and the choice that leaves most of them at nothing wins.

use super::{Solution, Stage};
use crate::Result;
use crate::error::invalid;
use crate::puzzle::clock::{CORNERS, ClockState, behind};
use crate::puzzle::{Puzzle, Turn, Turning};

/// The moves of one side, each by an hour. The corners run clockwise, as the edges do, and
/// corner `i` lies between the edges `i` and `i + 1`.
const MOVES: &str = "UR1+ DR1+ DL1+ UL1+ U1+ R1+ D1+ L1+ ALL1+";
const EDGES: [usize; 4] = [1, 5, 7, 3];
const CENTRE: usize = 4;

/// The hours of each of `MOVES`.
type Hours = [i32; 9];

pub(super) fn check_solvable(state: &ClockState) -> Result<()> {
    for (corner, name) in CORNERS.into_iter().zip(["UR", "DR", "DL", "UL"]) {
        let (near, far) = (state.hour(corner), state.hour(behind(corner)));
        if (near + far) % 12 != 0 {
            let wanted = (12 - near) % 12;
            return Err(invalid!(
                "this clock cannot be solved: the dial at {name} shows {near}, so the one behind it on the same \
                 wheel must show {wanted}, not {far}"
            ));
        }
    }
    Ok(())
}

pub(super) fn solve(state: &ClockState) -> Solution {
    let moves = Turn::spelt(Puzzle::Clock, MOVES);
    let turns = |hours: Hours| -> Vec<Turn> {
        moves.iter().zip(hours).filter_map(|(turn, hours)| turn.with_amount(hours).shortest()).collect()
    };
    let [near, mut far] = fewest_moves(state).map(turns);
    if !far.is_empty() {
        far.splice(..0, Turn::spelt(Puzzle::Clock, "y2"));
    }
    Solution::of_stages([Stage::plain("first-side", near), Stage::plain("second-side", far)])
}

/// The fewest of the WCA's moves that solve it.
pub(crate) fn move_count(state: &ClockState) -> usize {
    fewest_moves(state).into_iter().map(count).sum()
}

fn count(hours: Hours) -> usize {
    hours.iter().filter(|&hours| hours % 12 != 0).count()
}

fn fewest_moves(state: &ClockState) -> [Hours; 2] {
    let [near, far]: [[i32; 9]; 2] = [0, 9].map(|first| std::array::from_fn(|dial| -state.hour(first + dial)));
    let with_far_corners = |choice: i32| {
        let far_corners = [0, 1, 2, 3].map(|corner| choice / 12i32.pow(corner) % 12);
        let near_corners = [2, 3, 0, 1].map(|wheel| {
            // The far side has its corners the other way round, and turns them backwards.
            let from_far = turn_of_wheel(&far, 3 - wheel) + far_corners[(5 - wheel) % 4];
            near[CORNERS[wheel]] + from_far - turn_of_wheel(&near, wheel)
        });
        [solve_cross(&near, near_corners), solve_cross(&far, far_corners)]
    };
    let choices = (0..12i32.pow(4)).map(with_far_corners);
    choices.min_by_key(|&[near, far]| (count(near) + count(far), count(far))).unwrap_or_default()
}

/// How far solving a side's cross turns a corner's wheel, but for the move of the opposite corner, which adds to it.
fn turn_of_wheel(needed: &[i32; 9], corner: usize) -> i32 {
    needed[EDGES[corner]] + needed[EDGES[(corner + 1) % 4]] - needed[CENTRE]
}

/// The moves that give a side's cross the hours that it needs, given those of its corners.
fn solve_cross(needed: &[i32; 9], corners: [i32; 4]) -> Hours {
    let mut hours = [0; 9];
    hours[..4].copy_from_slice(&corners);
    for edge in 0..4 {
        // Just this move and its two corners' turn the centre and not the opposite edge.
        hours[4 + edge] = needed[CENTRE] - needed[EDGES[(edge + 2) % 4]] - corners[(edge + 3) % 4] - corners[edge];
    }
    hours[8] = needed[CENTRE] - hours.iter().sum::<i32>();
    hours
}
