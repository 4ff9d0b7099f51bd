//! The beginner's last layer.

use super::bottom::repeated;
use crate::method::pieces::{TOP_CORNERS, TOP_EDGES};
use crate::method::{Goal, HeldCube, Moves, Spot};
use crate::puzzle::cube::Face;
use crate::solve::teach::teacher::{ABOVE, FRONT, Teacher};

const FLIP_EDGES: &str = "F (R U R' U') F'";
const SWAP_EDGES: &str = "(R U R' U) (R U2 R')";
const CYCLE_CORNERS: &str = "(U R U' L') (U R' U' L)";
const TWIST_CORNER: &str = "(R' D' R D)";
/// No stage needs its algorithm more often, so a loop that goes on has met a bug, which its goal reports.
const MOST_ROUNDS: usize = 4;

fn faces_up(cube: &HeldCube, place: &str) -> bool {
    cube.home_of(Spot::named(place)).face() == Face::U
}

pub(super) fn cross(teacher: &mut Teacher) {
    let (last, goal) = (teacher.colour(Face::U), Goal::default().and_oriented(&[TOP_EDGES]));
    teacher.camera = ABOVE;
    teacher
        .say(ABOVE, format!("Now make a {last} cross on top. Look only at the edges: the corners do not matter yet."));
    for _ in 0..MOST_ROUNDS {
        if goal.is_met(&teacher.cube) {
            break;
        }
        let turn_until = |places: [&str; 2]| teacher.top_turn_until(|cube| places.iter().all(|at| faces_up(cube, at)));
        let words = if let Some(turn) = turn_until(["UL", "UR"]) {
            teacher
                .turn(&turn, format!("The {last} edges make a line. Turn the top until it runs from left to right."));
            format!("The {last} edges make a line from left to right. These moves make the cross.")
        } else if let Some(turn) = turn_until(["UB", "UL"]) {
            teacher.turn(
                &turn,
                format!("The {last} edges make an angle. Turn the top until it points to the back and the left."),
            );
            format!("The {last} edges make an angle at the back and the left. These moves turn it into a line.")
        } else {
            format!("No edge has {last} on top, so there is only a dot. These moves turn it into an angle.")
        };
        teacher.turn(&Moves::read(FLIP_EDGES), words);
    }
}

pub(super) fn edges(teacher: &mut Teacher) {
    let (last, goal) = (teacher.colour(Face::U), Goal::solved(&[TOP_EDGES]));
    teacher.say(
        FRONT,
        format!("The {last} cross is there. Now the other colour of each of its edges must match the centre below it."),
    );
    for _ in 0..MOST_ROUNDS {
        teacher.watch(&[], false);
        if let Some(turn) = teacher.top_turn_until(|cube| goal.is_met(cube)) {
            teacher.turn(&turn, "Turn the top until all four edges match their centres.");
            break;
        }
        let turn = teacher.top_turn_until(|cube| goal.count_met(cube) == 2).unwrap_or_default();
        teacher.turn(&turn, "Turn the top until two of its edges match their centres.");
        let matching: Vec<&str> = TOP_EDGES.split(' ').filter(|edge| teacher.has_solved(edge)).collect();
        teacher.watch(&matching, false);
        let [one, other] = [0, 1].map(|which| matching.get(which).map_or("", |&edge| side_colour(teacher, edge)));
        let is_at_back_and_right = |held: Teacher| held.has_solved("UB") && held.has_solved("UR");
        let words = match Moves::of_y().into_iter().find(|rotation| is_at_back_and_right(teacher.after(rotation))) {
            Some(rotation) => {
                teacher.turn(&rotation, format!("The {one} and {other} edges match. Turn the whole cube, so that they are at the back and on the right."));
                "With the matching edges at the back and on the right, these moves put all four in the right order."
                    .into()
            }
            None => format!(
                "The {one} and {other} edges match, but they are opposite. These moves let you match two neighbours instead."
            ),
        };
        teacher.turn(&Moves::read(SWAP_EDGES), words);
    }
}

fn side_colour(teacher: &Teacher, edge: &str) -> &'static str {
    teacher.colour(Spot::named(edge).faces()[1])
}

pub(super) fn place_corners(teacher: &mut Teacher, has_centres: bool) {
    let (last, goal) = (teacher.colour(Face::U), Goal::default().and_placed(&[TOP_CORNERS]));
    let rule = if has_centres { "the three centres around it" } else { "the two sides below it" };
    teacher.say(FRONT, format!("Now bring the {last} corners to their places. One is in its place when it has the colours of {rule}, even if it is twisted."));
    for _ in 0..MOST_ROUNDS {
        // Without edges to keep in line, the top is free to turn.
        if !has_centres {
            let choices = [
                (4, "all four corners are in their places"),
                (1, "just one corner is in its place"),
                (0, "no corner is in its place, since the next moves cannot swap just two"),
            ];
            let until = |(count, words)| Some((teacher.top_turn_until(|cube| goal.count_met(cube) == count)?, words));
            let (turn, words) = choices.into_iter().find_map(until).unwrap_or_default();
            teacher.turn(&turn, format!("Turn the top until {words}."));
        }
        if goal.is_met(&teacher.cube) {
            break;
        }
        let is_placed = |held: &Teacher, corner: &str| held.find(corner).is_on_piece_of(Spot::named(corner));
        let Some(placed) = TOP_CORNERS.split(' ').find(|corner| is_placed(teacher, corner)) else {
            teacher.turn(
                &Moves::read(CYCLE_CORNERS),
                "No corner is in its place. These moves send three of them round, and then one will be.",
            );
            continue;
        };
        let is_known = teacher.is_watching();
        teacher.watch(&[placed], false);
        if !is_known {
            teacher.point_out(placed, " It is the only one that is in its place.");
        }
        let rotation = Moves::of_y().into_iter().find(|rotation| is_placed(&teacher.after(rotation), "UFR"));
        teacher.turn(&rotation.unwrap_or_default(), "Turn the whole cube, so that this corner is at the front right.");
        let words = if is_known {
            "The other three are not in their places yet, so make the same moves again."
        } else {
            "These moves leave that corner where it is, and send the other three round."
        };
        teacher.turn(&Moves::read(CYCLE_CORNERS), words);
    }
}

pub(super) fn twist_corners(teacher: &mut Teacher) {
    let (last, goal) = (teacher.colour(Face::U), Goal::solved(&[TOP_CORNERS]));
    teacher.say(FRONT, format!("Every corner is in its place. Now twist them, one by one, until {last} is on top."));
    teacher.say(FRONT, "This will mix up everything below the top, and that is normal. It all comes back with the last corner, if you keep the same side facing you.");
    let front_right = Spot::named("UFR");
    for _ in 0..MOST_ROUNDS {
        let Some(turn) = teacher.top_turn_until(|cube| !faces_up(cube, "UFR")) else { break };
        let corner = teacher.cube.after(turn.turns()).home_of(front_right).to_string();
        teacher.watch(&[&corner], false);
        teacher.turn(
            &turn,
            format!(
                "Turn only the top, not the whole cube, until a corner without {last} on top is at the front right."
            ),
        );
        let is_enough = |times: &usize| faces_up(&teacher.cube.after(repeated(TWIST_CORNER, *times).turns()), "UFR");
        let moves = repeated(TWIST_CORNER, [2, 4].into_iter().find(is_enough).unwrap_or(2));
        teacher.turn(&moves, format!("Repeat these four moves until the corner at the top front right has {last} on top. Always finish the round with its D, even when it looks done."));
    }
    teacher.watch(&[], false);
    let turn = teacher.top_turn_until(|cube| goal.is_met(cube)).unwrap_or_default();
    teacher.turn(&turn, "The rest is back. Turn the top until it lines up.");
}
