//! Teaching a case of the last layer: naming it, lining it up, and its algorithm.

use super::teacher::{ABOVE, Teacher};
use super::words;
use crate::method::{HeldCube, Match, Spot};
use crate::puzzle::cube::Face;

/// The top row of each side, from its left as one looks at it.
const SIDES: [[&str; 3]; 4] = [["FUL", "FU", "FUR"], ["RUF", "RU", "RUB"], ["BUR", "BU", "BUL"], ["LUB", "LU", "LUF"]];

/// `name` is what the case is called in full. With `has_edges`, the edges are part of it.
pub(super) fn teach_case(teacher: &mut Teacher, found: Match<'_>, name: &str, effect: &str, has_edges: bool) {
    teacher.camera = ABOVE;
    teacher.say(ABOVE, format!("This is {name}: {}.", found.case.looks));
    let lined_up = teacher.cube.after(found.before.turns());
    let sign = by_top_colour(&lined_up, teacher.colour(Face::U), has_edges).or_else(|| by_matching_corners(&lined_up));
    teacher.turn(
        found.before,
        format!("Turn the top until {}.", sign.unwrap_or("it stands as the algorithm expects".into())),
    );
    teacher.turn(&found.case.moves, format!("The algorithm for {name} {effect}."));
}

fn colours_of(cube: &HeldCube, side: [&str; 3]) -> [Face; 3] {
    side.map(|place| cube.home_of(Spot::named(place)).face())
}

/// Where the top's colour shows on the front, and else on the right. None once no side shows it.
fn by_top_colour(cube: &HeldCube, colour: &str, has_edges: bool) -> Option<String> {
    let shown_on = |side: usize, names: [&'static str; 3]| -> Vec<&str> {
        let colours = colours_of(cube, SIDES[side]);
        (0..3).filter(|&at| colours[at] == Face::U && (has_edges || at != 1)).map(|at| names[at]).collect()
    };
    if (0..4).all(|side| shown_on(side, [""; 3]).is_empty()) {
        return None;
    }
    let described = |side: &str, places: Vec<&str>| match places[..] {
        [] => format!("the {side} side shows no {colour}"),
        _ => format!("the {side} side shows {colour} at its {}", words::listed(&places)),
    };
    let front = described("front", shown_on(0, ["left", "middle", "right"]));
    Some(format!("{front}, while {}", described("right", shown_on(1, ["front", "middle", "back"]))))
}

/// A side that is one colour, or else the only one whose corners match.
fn by_matching_corners(cube: &HeldCube) -> Option<String> {
    let only_side = |holds: &dyn Fn([Face; 3]) -> bool| {
        let sides: Vec<_> = SIDES.into_iter().filter(|&side| holds(colours_of(cube, side))).collect();
        (sides.len() == 1).then(|| Spot::named(sides[0][1]).face().word())
    };
    let bar = only_side(&|[left, middle, right]| left == middle && middle == right);
    let headlights = only_side(&|[left, _, right]| left == right);
    let bar = bar.map(|side| format!("the row of one colour is at the {side}"));
    bar.or(headlights.map(|side| format!("the two corners that match, the headlights, are at the {side}")))
}
