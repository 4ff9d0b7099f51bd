//! The beginner's first two layers.

use crate::method::{Moves, Spot};
use crate::puzzle::cube::Face;
use crate::solve::teach::teacher::{BELOW, FRONT, FRONT_LEFT, Teacher};

const TRIGGER: &str = "(R U R' U')";
const TO_THE_RIGHT: &str = "(U R U' R') (U' F' U F)";
const TO_THE_LEFT: &str = "(U' L' U L) (U F U' F')";

/// Teaches one piece once the cube has been turned so, unless that piece is done or cannot be done yet.
type Piece<'a> = &'a dyn Fn(&mut Teacher, &Moves) -> Option<()>;

/// Teaches the piece that takes the fewest moves. Returns whether there was any.
fn easiest(teacher: &mut Teacher, ways: &[Piece<'_>]) -> bool {
    let mut choices = Vec::new();
    for rotation in Moves::of_y() {
        for way in ways {
            let mut trial = teacher.after(&Moves::default());
            choices.extend(way(&mut trial, &rotation).map(|()| (trial.moves_made(), way, rotation.clone())));
        }
    }
    let Some((_, way, rotation)) = choices.into_iter().min_by_key(|&(moves, ..)| moves) else { return false };
    way(teacher, &rotation).is_some()
}

/// Begins a piece: finds it, and then turns the whole cube so that its place is `home`.
fn take_up(teacher: &mut Teacher, rotation: &Moves, home: &str, hold: String) {
    let now = teacher.name_before(rotation, home);
    teacher.watch(&[&now], false);
    teacher.point_out(&now, "");
    teacher.camera = if home == "FL" { FRONT_LEFT } else { FRONT };
    teacher.turn(rotation, hold);
    teacher.watch(&[home], true);
}

fn bring_to(teacher: &mut Teacher, home: &str, place: &str, words: String) {
    let [home, place] = [home, place].map(Spot::named);
    let turn = teacher.top_turn_until(|cube| cube.find(home).is_on_piece_of(place));
    teacher.turn(&turn.unwrap_or_default(), words);
}

pub(super) fn cross(teacher: &mut Teacher) {
    let first = teacher.colour(Face::D);
    teacher.say(BELOW, format!("First bring the four {first} edges to the bottom, around the {first} centre. The other colour of each must match the centre above it."));
    while easiest(teacher, &[&cross_edge]) {}
    teacher.watch(&[], false);
    teacher.say(BELOW, format!("The {first} cross is done. Check that each of its edges matches the centre above it."));
}

/// How many moves the front edge of the cross takes; the most that there are where it is done.
pub(super) fn front_edge_moves(mut trial: Teacher) -> usize {
    cross_edge(&mut trial, &Moves::default()).map_or(usize::MAX, |()| trial.moves_made())
}

fn cross_edge(teacher: &mut Teacher, rotation: &Moves) -> Option<()> {
    let held = teacher.after(rotation);
    if held.has_solved("DF") {
        return None;
    }
    let (first, front) = (held.colour(Face::D), held.colour(Face::F));
    take_up(
        teacher,
        rotation,
        "DF",
        format!("It belongs under the {front} centre. Turn the whole cube, so that this centre faces you."),
    );
    let place = teacher.find("DF");
    if place == Spot::named("RF") || place == Spot::named("LF") {
        let turn = Moves::read(if place.is_in(Face::R) { "F" } else { "F'" });
        teacher.turn(
            &turn,
            format!(
                "Its {front} side is next to the {front} centre already. Turn the front to take it down to its place."
            ),
        );
        return Some(());
    }
    lift_edge(teacher, place);
    bring_to(teacher, "DF", "UF", format!("Turn the top until the edge is above the {front} centre."));
    if teacher.find("DF").face() == Face::U {
        teacher.turn(
            &Moves::read("F2"),
            format!("Its {first} side faces up, so half a turn of the front takes it down to its place."),
        );
    } else {
        let words = format!(
            "Its {first} side faces you, so it must go in from the side: to the right, down, and into its place. The last move turns the right side back."
        );
        teacher.turn(&Moves::read("U' R' F R"), words);
    }
    Some(())
}

/// Brings an edge to the top layer, and leaves those at the bottom as they were.
fn lift_edge(teacher: &mut Teacher, place: Spot) {
    if place.is_in(Face::D) {
        let side = place.faces()[1];
        let words =
            format!("It is not right yet, so bring it to the top with half a turn of the {} side.", side.word());
        teacher.turn(&Moves::read(&format!("{side}2")), words);
    } else if !place.is_in(Face::U) {
        let moves = match (place.is_in(Face::F), place.is_in(Face::R)) {
            (true, true) => "R U R'",
            (true, false) => "L' U' L",
            (false, true) => "R' U R",
            (false, false) => "L U' L'",
        };
        let words =
            "Lift it to the top and move it aside. Then turn that side back, so that nothing at the bottom is lost.";
        teacher.turn(&Moves::read(moves), words);
    }
}

pub(super) fn corners(teacher: &mut Teacher, has_centres: bool) {
    let first = teacher.colour(Face::D);
    let rule =
        if has_centres { "between the centres of its other two colours" } else { "where it matches its neighbours" };
    teacher.say(FRONT, format!("Now the {first} corners. Each belongs at the bottom, {rule}."));
    let corner = |teacher: &mut Teacher, rotation: &Moves| corner(teacher, rotation, has_centres);
    while easiest(teacher, &[&corner]) || easiest(teacher, &[&free_corner]) {}
    teacher.watch(&[], false);
    teacher.say(BELOW, format!("The first layer is done: all {first} below, and one colour along each of its sides."));
}

fn corner(teacher: &mut Teacher, rotation: &Moves, has_centres: bool) -> Option<()> {
    let held = teacher.after(rotation);
    let (place, home) = (held.find("DFR"), Spot::named("DFR"));
    let has_neighbour = has_centres || held.has_solved("DFL") || held.has_solved("DBR");
    if place == home || !(place.is_in(Face::U) || place.is_on_piece_of(home)) || !has_neighbour {
        return None;
    }
    let [first, front, right] = [Face::D, Face::F, Face::R].map(|face| held.colour(face));
    let known_by = match (has_centres, held.has_solved("DFL")) {
        (true, _) => format!("between the {front} and {right} centres"),
        (false, true) => format!("beside the finished corner with {front}"),
        (false, false) => format!("beside the finished corner with {right}"),
    };
    take_up(
        teacher,
        rotation,
        "DFR",
        format!(
            "Its place is at the bottom, {known_by}. Turn the whole cube, so that this place is at the front right."
        ),
    );
    if place.is_in(Face::U) {
        bring_to(teacher, "DFR", "UFR", format!("Turn the top until it is above its place, {known_by}."));
    }
    let (mut times, mut trial) = (0, teacher.cube);
    while !trial.has_solved(home) && times < 6 {
        (times, trial) = (times + 1, trial.after(Moves::read(TRIGGER).turns()));
    }
    let how = if place.is_in(Face::U) {
        "Each round takes it down or up, and twists it."
    } else {
        "It is in its place, but twisted."
    };
    let words = format!("{how} Repeat these four moves until it is in its place with {first} facing down.");
    teacher.turn(&repeated(TRIGGER, times), words);
    Some(())
}

/// Lifts a corner of the first colour out of another's place.
fn free_corner(teacher: &mut Teacher, rotation: &Moves) -> Option<()> {
    let held = teacher.after(rotation);
    let (place, stuck) = (Spot::named("DFR"), held.cube.home_of(Spot::named("DFR")));
    if !stuck.is_in(Face::D) || stuck.is_on_piece_of(place) {
        return None;
    }
    point_out_stuck(teacher, rotation, &stuck.to_string());
    teacher.turn(
        &Moves::read(TRIGGER),
        "One round of these four moves lifts it to the top, where you can move it to its own place.",
    );
    Some(())
}

/// `name` is that of the piece once the cube has been turned.
fn point_out_stuck(teacher: &mut Teacher, rotation: &Moves, name: &str) {
    let now = teacher.name_before(rotation, name);
    teacher.watch(&[&now], false);
    teacher.point_out(&now, " It sits wrongly, and must come out first.");
    teacher.camera = FRONT;
    teacher.turn(rotation, "Turn the whole cube, so that it is at the front right.");
}

pub(super) fn repeated(moves: &str, times: usize) -> Moves {
    Moves::read(&if times == 1 { moves.to_owned() } else { format!("{moves}{times}") })
}

pub(super) fn middle_edges(teacher: &mut Teacher) {
    let last = teacher.colour(Face::U);
    teacher.say(FRONT, format!("Now the four edges without {last}. Each belongs in the middle layer, between the centres of its two colours."));
    let right = |teacher: &mut Teacher, rotation: &Moves| middle_edge(teacher, rotation, Face::R);
    let left = |teacher: &mut Teacher, rotation: &Moves| middle_edge(teacher, rotation, Face::L);
    while easiest(teacher, &[&right, &left]) || easiest(teacher, &[&free_middle_edge]) {}
    teacher.watch(&[], false);
    teacher.say(FRONT, "Two layers are done. Only the top is left.");
}

/// An edge goes in from the side whose colour it shows there.
fn middle_edge(teacher: &mut Teacher, rotation: &Moves, side: Face) -> Option<()> {
    let (held, home) = (teacher.after(rotation), format!("F{side}"));
    if !held.find(&home).is_in(Face::U) || held.find(&home).face() == Face::U {
        return None;
    }
    let (front, other, towards) = (held.colour(Face::F), held.colour(side), side.word());
    take_up(
        teacher,
        rotation,
        &home,
        format!(
            "It has {other} on top and {front} on its side. Turn the whole cube, so that the {front} centre faces you."
        ),
    );
    bring_to(teacher, &home, "UF", format!("Turn the top until its {front} side is above the {front} centre."));
    let words = format!(
        "Its top is {other}, and the {other} centre is on the {towards}. These moves take it down to the {towards}."
    );
    teacher.turn(&Moves::read(if side == Face::R { TO_THE_RIGHT } else { TO_THE_LEFT }), words);
    Some(())
}

/// Pushes an edge of the middle layer out of a wrong place, or out of its own if it is flipped.
fn free_middle_edge(teacher: &mut Teacher, rotation: &Moves) -> Option<()> {
    let held = teacher.after(rotation);
    let stuck = held.cube.home_of(Spot::named("FR"));
    if stuck == Spot::named("FR") || stuck.is_in(Face::U) {
        return None;
    }
    point_out_stuck(teacher, rotation, &stuck.to_string());
    teacher.turn(
        &Moves::read(TO_THE_RIGHT),
        "These moves put another edge into that place, which pushes this one up to the top.",
    );
    Some(())
}
