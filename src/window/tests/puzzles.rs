//! Turning and practising the puzzles that are neither cubes nor the Pyraminx.

use egui::{PointerButton, Vec2};

use super::Window;
use crate::testing::after;

fn opened(title: &str) -> Window {
    let mut window = Window::new(3, "");
    window.pick("Kind of puzzle", title);
    window
}

/// From a point of the puzzle towards another, as far as `reach` of its radius.
fn drag(window: &mut Window, from: [f32; 3], towards: [f32; 3], reach: f32) -> String {
    let [from, towards] = [from, towards].map(|point| window.place_of(point));
    let radius = window.app().model.player.pointer().lens().radius;
    window.drag(PointerButton::Primary, from, from + (towards - from).normalized() * reach * radius);
    window.turns()
}

#[test]
fn each_is_turned_by_keys_and_then_solved() {
    for (title, keys, moves) in [
        ("Skewb", "rUtl", "R U' UL"),
        ("Megaminx", "rUwRql", "R U' FR' DBL"),
        ("FTO", "rUtlwf", "R U' BL f"),
        ("Square-1", "urWDr", "(1,0) / (0,-3) /"),
        ("Clock", "uEya", "U1+ UR1- y2 ALL1+"),
    ] {
        let mut window = opened(title);
        window.type_fast(keys);
        window.rest();
        assert_eq!(window.cube(), after(title, moves), "{title}");
        window.pick("Method", "Short");
        window.click("Solve");
        window.rest();
        assert!(window.cube().is_solved(), "{title}");
    }
}

#[test]
fn a_drag_turns_the_layer_that_runs_its_way() {
    // The top edge of a Megaminx's front face goes left, and so does that of an FTO's right face.
    assert_eq!(drag(&mut opened("Megaminx"), [0.0, 1.8, 1.5], [-1.0, 1.8, 1.5], 0.9), "U");
    assert_eq!(drag(&mut opened("FTO"), [0.9, 1.2, 0.8], [0.2, 1.2, 2.0], 1.0), "U");
    // A Skewb's front centre goes up and to the left, round the corner at its top right.
    assert_eq!(drag(&mut opened("Skewb"), [-0.3, -0.3, 1.5], [-1.3, 0.7, 1.5], 1.0), "F");
    // Its steps are large, so a swipe need not go half the way.
    assert_eq!(drag(&mut opened("Skewb"), [-0.3, -0.3, 1.5], [-1.3, 0.7, 1.5], 0.4), "F");
    assert_eq!(drag(&mut opened("Skewb"), [-0.3, -0.3, 1.5], [-1.3, 0.7, 1.5], 0.1), "");
}

#[test]
fn a_square1s_slice_can_be_dragged_only_while_it_is_free() {
    let (mut window, [right, above]) = (opened("Square-1"), [[0.8, 0.0, 1.5], [0.8, 1.0, 1.5]]);
    assert_eq!(drag(&mut window, [0.0, 1.0, 1.5], [1.0, 1.0, 1.5], 0.3), "(-1,0)");
    assert_eq!(drag(&mut window, right, above, 1.5), "");
    window.type_fast("r");
    window.rest();
    assert!(window.turns().is_empty() && window.notice().contains("corner"), "{}", window.notice());
    window.type_fast("u");
    window.rest();
    window.turns();
    assert_eq!(drag(&mut window, right, above, 1.5), "/");
}

#[test]
fn a_clocks_hand_follows_the_pointer() {
    let mut window = opened("Clock");
    let (middle, radius) = (window.place_of([0.0; 3]), window.app().model.player.pointer().lens().radius);
    let dial = middle + Vec2::new(0.5, -0.5) * radius;
    window.drag(PointerButton::Primary, dial - Vec2::Y * 0.1 * radius, dial + Vec2::X * 0.2 * radius);
    assert_eq!(window.turns(), "UR3+");
}

#[test]
fn each_is_practised() {
    let mut window = Window::new(3, "");
    window.click("Practice");
    for title in ["Skewb", "Megaminx", "FTO", "Square-1", "Clock"] {
        window.pick("Event", title);
        let is_ready = |state: crate::State| state.puzzle().title() == title && !state.is_solved();
        window.until(|app| app.model.practice.practice.scrambled().is_some_and(is_ready));
    }
}
