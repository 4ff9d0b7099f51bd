//! Everything that the window does, on a Pyraminx.

use egui::{Key, Modifiers, PointerButton};

use super::Window;
use crate::puzzle::cut::{CutPuzzle, middle};
use crate::puzzle::{State, StickerId};
use crate::testing::{options, pyraminx, pyraminx_after};

fn opened() -> Window {
    let mut window = Window::new(3, "");
    window.pick("Kind of puzzle", "Pyraminx");
    window
}

#[test]
fn it_is_turned_by_dragging_and_by_keys_and_then_solved() {
    let (mut window, model) = (opened(), CutPuzzle::named("pyraminx").mechanism());
    // From one sticker of F, towards another, as far as the puzzle's radius.
    for (from, towards, turned) in [(3, 1, "U"), (6, 3, "R"), (8, 4, "D'")] {
        let [from, towards] =
            [from, towards].map(|place| window.place_of(middle(&model.sticker(StickerId(place)).corners).into()));
        let reach = window.app().model.player.pointer().lens().radius;
        window.drag(PointerButton::Primary, from, from + (towards - from).normalized() * reach);
        assert_eq!(window.turns(), turned);
    }
    window.type_fast("Ltb");
    window.rest();
    assert_eq!((window.turns(), window.cube()), ("L' b".into(), pyraminx_after("U R Dw' L' b")));
    window.pick("Method", "Short");
    window.click("Solve");
    window.rest();
    assert!(window.cube().is_solved() && window.shows("Solved"));
}

#[test]
fn it_is_saved_opened_and_remembered() {
    let mut first = opened();
    first.click("Scramble");
    first.chord(Modifiers::COMMAND, Key::S);
    first.choose_file(&first.path("mine.json"));
    let mut second = Window::open(options(3, ""), first.home.clone(), None);
    assert_eq!(second.app().model.preferences.puzzle, pyraminx());
    second.chord(Modifiers::COMMAND, Key::O);
    second.choose_file(&first.path("mine.json"));
    assert!(second.cube() == first.cube() && second.cube() != State::solved(pyraminx()));
}

#[test]
fn its_moves_are_played_masked_and_copied_as_a_command() {
    let mut window = opened();
    window.click("Player");
    window.fill("Moves to play", "R M");
    assert!(window.shows("a pyraminx has no move M"));
    window.fill("Moves to play", "R' Lw [u]");
    window.click("Teach");
    window.pick("Stages", "L4E");
    let model = &window.app().model;
    let command = model.exporter.request(&model.player, 1.0).unwrap().command().unwrap();
    assert_eq!(command, "cubereel --puzzle pyraminx --alg \"R' Lw [u]\" --mask L4E --record cube.gif");
}

#[test]
fn it_is_practised() {
    let mut window = Window::new(3, "");
    window.click("Practice");
    window.pick("Event", "Pyraminx");
    window.until(|app| app.model.practice.practice.scrambled().is_some_and(|state| state.puzzle() == pyraminx()));
    window.type_fast(" ");
    window.type_fast("k");
    window.ready();
    let attempt = window.app().model.practice.attempts()[0].clone();
    assert!(attempt.event == "pyram" && !pyraminx_after(&attempt.scramble).is_solved());
}
