//! Entering a real cube, and following its lesson.

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::puzzle::cube::{Face, Facelet};
use crate::testing::{state_after, turns};

/// Its first sticker should be yellow.
const MISREAD: &str = "OBOOWGYBBWYYRRBWWWGYOOGGYRORWGWYBROGBYRYOWBGBGROOBRRGW";

#[test]
fn a_misread_sticker_is_marked_and_the_lesson_then_waits_at_each_step() {
    let mut window = Window::new(3, "");
    window.click("Real cube");
    window.harness.event(Event::Paste(MISREAD.into()));
    window.ready();
    assert_eq!(window.app().model.painting.suspects(), [Facelet { face: Face::U, row: 0, column: 0 }]);
    assert!(window.shows("top face were yellow") && window.app().puzzle_area.scene.is_some());

    window.type_fast("y");
    window.key(Key::Enter);
    window.rest();
    assert!(window.shows("Step 1 of") && window.turns().is_empty());
    window.app().model.preferences.speed = 10.0;
    window.click("Next step");
    window.rest();
    assert!(window.shows("Step 2 of"));
    window.click("Previous");
    assert!(window.shows("Step 1 of"));

    let (start, lines) = (window.cube(), window.app().model.player.playback().unwrap().film.script().lines().len());
    (0..lines).for_each(|_| window.key(Key::ArrowRight));
    window.rest();
    let made = turns(3, &window.turns());
    assert!(start.as_cube().unwrap().clone().after(&made).is_solved() && window.shows("Solved"));
}

#[test]
fn solve_shows_its_moves_and_its_menu_says_what_each_method_is_for() {
    let mut window = Window::new(3, "");
    window.type_fast("ru");
    window.click("Solve");
    assert!(
        !window
            .app()
            .model
            .player
            .moment(crate::player::Framing::filling("300".parse().unwrap()))
            .unwrap()
            .text
            .is_empty()
    );
    window.harness.get_by_role_and_label(egui::Role::ComboBox, "Method").click();
    window.ready();
    assert!(window.shows("For your first solve"));
}

#[test]
fn a_lesson_file_brings_its_settings() {
    let mut window = Window::new(3, "");
    window.harness.event(Event::Paste("// @set puzzle 2x2\n// @set setup F\n// @set title Hi\nR".into()));
    window.ready();
    assert_eq!((window.cube(), window.app().model.player.look().title.clone()), (state_after(2, "F"), "Hi".into()));
    window.fill("Moves to play", "\n// @set zoom big\nR");
    assert!(window.shows("Line 2, column 4: @set zoom"));
}
