//! The course of the lesson: what a newcomer must know first, and then the stages.

use super::{bottom, top};
use crate::Result;
use crate::method::Goal;
use crate::method::pieces::{BOTTOM_CORNERS, CROSS, MIDDLE_EDGES, TOP_CORNERS, TOP_EDGES};
use crate::puzzle::cube::Face;
use crate::solve::teach::teacher::{FRONT, Teacher};

pub(in crate::solve::teach) fn teach(teacher: &mut Teacher, first_colour: Face) -> Result<()> {
    teacher.say(
        FRONT,
        "A centre shows the colour that its whole side will have. An edge has two colours, and a corner three.",
    );
    explain_the_picture(teacher);
    // Held for its first edge, the cube need not be turned again at once.
    let rotations = teacher.ways_to_put_down(first_colour).into_iter();
    let rotation = rotations.min_by_key(|it| bottom::front_edge_moves(teacher.after(it))).unwrap_or_default();
    let [first, last, front] = [Face::D, Face::U, Face::F].map(|face| teacher.after(&rotation).colour(face));
    let hold = format!("Hold your cube with the {first} centre at the bottom and the {front} centre facing you.");
    if rotation.is_empty() {
        teacher.say(FRONT, hold)
    } else {
        teacher.turn(&rotation, hold)
    }
    teacher.end_introduction();

    teacher.begin_stage(format!("1/7 The {first} cross"), "cross+centers");
    bottom::cross(teacher);
    teacher.end_stage("cross", None, &Goal::solved(&[CROSS]))?;

    teacher.begin_stage(format!("2/7 The {first} corners"), "firstlayer+centers");
    bottom::corners(teacher, true);
    teacher.end_stage("first-layer", None, &Goal::solved(&[CROSS, BOTTOM_CORNERS]))?;

    let two_layers = Goal::solved(&[CROSS, BOTTOM_CORNERS, MIDDLE_EDGES]);
    teacher.begin_stage("3/7 The middle layer".into(), "f2l+centers");
    bottom::middle_edges(teacher);
    teacher.end_stage("second-layer", None, &two_layers)?;

    teacher.begin_stage(format!("4/7 The {last} cross"), "eoll");
    top::cross(teacher);
    teacher.end_stage("top-cross", None, &two_layers.and_oriented(&[TOP_EDGES]))?;

    let all_but_corners = Goal::solved(&[CROSS, BOTTOM_CORNERS, MIDDLE_EDGES, TOP_EDGES]);
    teacher.begin_stage(format!("5/7 The {last} edges"), "f2l+edges+centers");
    top::edges(teacher);
    teacher.end_stage("top-edges", None, &all_but_corners)?;

    teacher.begin_stage("6/7 Place the corners".into(), "cll+centers");
    top::place_corners(teacher, true);
    teacher.end_stage("top-corners", None, &all_but_corners.and_placed(&[TOP_CORNERS]))?;

    teacher.begin_stage("7/7 Twist the corners".into(), "none");
    top::twist_corners(teacher);
    teacher.end_stage("twist", None, &Goal::solved(&[CROSS, BOTTOM_CORNERS, MIDDLE_EDGES, TOP_EDGES, TOP_CORNERS]))
}

/// One corner of the first colour counts as solved from the start, and the others are matched to it.
pub(in crate::solve::teach) fn teach_2x2(teacher: &mut Teacher, first_colour: Face) -> Result<()> {
    teacher.say(
        FRONT,
        "A 2x2 is eight corners, each with three colours. One of them will stay, and you match the others to it.",
    );
    explain_the_picture(teacher);
    let mut rotations = teacher.ways_to_put_down(first_colour).into_iter();
    let rotation = rotations.find(|rotation| teacher.after(rotation).has_solved("DFR")).unwrap_or_default();
    let held = teacher.after(&rotation);
    let (corner, first, front) = (held.piece("DFR"), held.colour(Face::D), held.colour(Face::F));
    let hold =
        format!("Hold your cube with {corner} at the bottom front right, {first} facing down and {front} facing you.");
    let now = teacher.name_before(&rotation, "DFR");
    teacher.watch(&[&now], false);
    teacher.point_out(&now, " It is the one that stays, so it counts as finished.");
    if rotation.is_empty() {
        teacher.say(FRONT, hold)
    } else {
        teacher.turn(&rotation, hold)
    }
    teacher.end_introduction();

    teacher.begin_stage(format!("1/3 The {first} layer"), "firstlayer");
    bottom::corners(teacher, false);
    teacher.end_stage("first-layer", None, &Goal::solved(&[BOTTOM_CORNERS]))?;

    teacher.begin_stage("2/3 Place the corners".into(), "none");
    top::place_corners(teacher, false);
    teacher.end_stage("top-corners", None, &Goal::solved(&[BOTTOM_CORNERS]).and_placed(&[TOP_CORNERS]))?;

    teacher.begin_stage("3/3 Twist the corners".into(), "none");
    top::twist_corners(teacher);
    teacher.end_stage("twist", None, &Goal::solved(&[BOTTOM_CORNERS, TOP_CORNERS]))
}

fn explain_the_picture(teacher: &mut Teacher) {
    for words in [
        "The front is the side that faces you. In the picture, it is the wider of the two sides that you see.",
        "A dark arrow will show which layer to turn. Its letter is U for up, D for down, F for front, B for back, R for right or L for left.",
        "A letter alone is a quarter turn, clockwise as you look at that side. With ' it goes the other way, and with 2 half way round.",
        "Moves in brackets are one round. A number after the bracket says how many rounds to make.",
        "The letters x, y and z turn the whole cube. Otherwise keep it still, even while the picture looks at it from another side.",
        "A pink frame will mark the piece to watch, and a pink arrow its place. Grey and pale stickers do not matter for now.",
    ] {
        teacher.say(FRONT, words);
    }
}
