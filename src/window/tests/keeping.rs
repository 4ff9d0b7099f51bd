//! Settings, saved puzzles and exports.

use egui::{Key, Modifiers, PointerButton, Pos2};

use super::Window;
use crate::look::Style;
use crate::testing::{options, state_after};

#[test]
fn settings_and_a_saved_cube_reach_the_next_window() {
    let mut first = Window::new(4, "");
    for label in ["Look", "Stickerless", "Japanese", "Help", "csTimer"] {
        first.click(label);
    }
    first.type_fast("ij");
    first.chord(Modifiers::COMMAND, Key::S);
    first.choose_file(&first.path("my cube.json"));

    let mut second = Window::open(options(3, ""), first.home.clone(), None);
    assert_eq!(second.app().model.player.look().style, Style::Stickerless);
    second.chord(Modifiers::COMMAND, Key::O);
    second.choose_file(&first.path("settings.json"));
    assert!(second.shows("not a saved puzzle"));
    second.choose_file(&first.path("my cube.json"));
    second.type_fast("h");
    assert_eq!(second.cube(), state_after(4, "R U F"));
    (0..2).for_each(|_| second.click("Undo"));
    assert_eq!(second.cube(), state_after(4, "R"));
}

#[test]
fn the_next_window_opens_with_the_puzzle_that_undo_brought_back() {
    let mut window = Window::new(3, "");
    window.click("4x4");
    window.click("Undo");
    assert_eq!(window.app().model.preferences.puzzle, state_after(3, "").puzzle());
}

fn command(window: &mut Window) -> String {
    let app = window.app();
    app.model.exporter.request(&app.model.player, app.model.preferences.speed).unwrap().command().unwrap()
}

fn export(window: &mut Window) {
    window.click("Export now");
    window.until(|app| app.model.exporter.task.is_none());
}

#[test]
fn the_copied_command_makes_the_file_that_export_does() {
    let mut window = Window::new(4, "Rw U' // it's $HOME\nF2");
    window.click("Teach");
    window.fill("title", "-a \"title\"; `x`");
    window.fill("mask", "cross+UF");
    window.click("Captions");
    window.drag(PointerButton::Middle, Pos2::new(600.0, 300.0), Pos2::new(500.0, 100.0));
    window.click("Step forward");
    window.rest();
    window.click("Export");
    let path = window.path("it's here.svg");
    window.fill("Export to", path.to_str().unwrap());
    export(&mut window);
    let exported = std::fs::read_to_string(&path).unwrap();
    std::fs::remove_file(&path).unwrap();
    crate::cli::run_words(shlex::split(&command(&mut window)).unwrap()).unwrap();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), exported);
}

#[test]
fn turns_by_hand_are_recorded_at_the_players_speed() {
    let mut window = Window::new(3, "");
    window.type_fast("rU");
    window.app().model.preferences.speed = 2.0;
    window.click("Export");
    window.click("MP4");
    assert_eq!(command(&mut window), "cubereel --alg \"R U'\" --turn-time 0.125 --hold 0.25 --record cube.mp4");
    window.fill("Export to", &format!("{}/", window.path("frames").display()));
    window.fill("Frame size", "32");
    window.fill("Frame rate", "8");
    export(&mut window);
    // 0.75 s at 8 a second is 7 frames, and there is the manifest.
    assert_eq!(std::fs::read_dir(window.path("frames")).unwrap().count(), 8, "{}", window.notice());
}

#[test]
fn a_cancelled_export_leaves_nothing() {
    let mut window = Window::new(3, "(R U)2000");
    window.click("Export");
    window.fill("Export to", window.path("out/long.apng").to_str().unwrap());
    window.fill("Frame size", "64");
    window.click("Export now");
    window.until(|app| app.model.exporter.task.as_ref().is_some_and(|task| task.progress().is_some()));
    window.click("Cancel export");
    window.until(|app| app.model.exporter.task.is_none());
    assert_eq!((window.notice(), std::fs::read_dir(window.path("out")).unwrap().count()), ("Cancelled".into(), 0));
}
