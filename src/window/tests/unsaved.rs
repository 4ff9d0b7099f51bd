//! Work that has not been saved: asking before it is lost, and bringing it back.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::testing::{options, state_after};
use crate::window::action::Tab;

const LESSON: &str = "// @mask oll\nR U R' U // Lift the \"pair\"\nR U2 R'";

fn with_lesson() -> Window {
    let mut window = Window::new(3, "");
    window.click("Player");
    window.fill("Moves to play", LESSON);
    window
}

fn moves(window: &mut Window) -> String {
    window.app().model.player.editor().moves.clone()
}

fn net(window: &mut Window) -> String {
    window.app().model.painting.letters()
}

fn next_window(window: &Window) -> Window {
    let mut next = Window::open(options(3, ""), window.home.clone(), None);
    next.ready();
    next
}

#[test]
fn saving_keeps_the_lesson_and_the_painted_net() {
    let mut first = with_lesson();
    first.fill("Setup moves", "F2");
    first.click("Real cube");
    first.type_fast("ryg");
    first.chord(Modifiers::COMMAND, Key::S);
    first.choose_file(&first.path("lesson.json"));
    first.chord(Modifiers::COMMAND, Key::Q);
    assert!(first.app().wants_to_quit);

    let mut second = next_window(&first);
    second.chord(Modifiers::COMMAND, Key::O);
    second.choose_file(&first.path("lesson.json"));
    assert_eq!((moves(&mut second), net(&mut second)), (LESSON.into(), net(&mut first)));
    assert!(net(&mut second).starts_with("RYG.W") && second.app().model.painting.cursor().row == 1);
    assert_eq!(second.cube(), state_after(3, "F2"));
}

#[test]
fn quitting_asks_and_each_answer_is_followed() {
    let mut window = with_lesson();
    window.chord(Modifiers::COMMAND, Key::Q);
    assert!(window.shows("Not saved yet: the moves."));
    window.click("Cancel");
    assert!(!window.app().wants_to_quit && moves(&mut window) == LESSON);

    window.chord(Modifiers::COMMAND, Key::Q);
    window.click("Save…");
    window.choose_file(window.home.path().to_owned().as_path());
    assert!(!window.app().wants_to_quit);
    window.choose_file(&window.path("a.json"));
    assert!(window.app().wants_to_quit && window.path("a.json").exists());
}

#[test]
fn work_that_was_given_up_is_still_in_the_menu() {
    let mut first = with_lesson();
    first.chord(Modifiers::COMMAND, Key::Q);
    first.click("Don't save");
    assert!(first.app().wants_to_quit && !first.app().close());

    let mut second = next_window(&first);
    assert!(!second.shows("Bring it back"));
    second.click("File");
    second.harness.get_by_label_contains("Bring back the last work").click();
    second.ready();
    assert_eq!(moves(&mut second), LESSON);
}

#[test]
fn work_is_offered_after_a_crash_and_not_while_its_window_lives() {
    let mut first = with_lesson();
    first.until(|app| app.copy_due.is_none());
    first.app().recovery.wait().unwrap();
    assert!(!next_window(&first).shows("Bring it back"));

    *first.harness.state_mut() = None;
    let mut second = next_window(&first);
    second.click("Bring it back");
    assert_eq!(moves(&mut second), LESSON);
    second.chord(Modifiers::COMMAND, Key::Q);
    assert!(second.shows("Not saved yet") && !next_window(&first).shows("Bring it back"));
}

#[test]
fn quitting_waits_for_an_export_unless_told_otherwise() {
    let mut window = Window::new(3, "(R U)2000");
    window.click("Export");
    window.fill("Export to", window.path("long.apng").to_str().unwrap());
    window.fill("Frame size", "64");
    window.click("Export now");
    for (answer, quits) in [("Keep working", false), ("Stop it and quit", true)] {
        window.chord(Modifiers::COMMAND, Key::Q);
        window.click(answer);
        assert_eq!(window.app().wants_to_quit, quits);
    }
}

#[test]
fn a_changed_file_does_not_replace_edits_unasked() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("lesson.txt");
    std::fs::write(&path, "R U").unwrap();
    let mut window = Window::open(options(3, "R U"), home.into(), Some(path.clone()));
    window.fill("Moves to play", "R U // mine");
    for (text, answer, kept) in [("L", "Keep mine", "R U // mine"), ("L D", "Load the file", "L D")] {
        std::fs::write(&path, text).unwrap();
        window.until(|app| app.model.question.is_some());
        window.click(answer);
        assert_eq!(moves(&mut window), kept);
    }
}

#[test]
fn saving_moves_over_an_editors_change_keeps_that_too() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("lesson.txt");
    std::fs::write(&path, "R U").unwrap();
    let mut window = Window::open(options(3, "R U"), home.into(), Some(path.clone()));
    window.fill("Moves to play", "R U // mine");
    window.app().ask_for_file(crate::window::action::FileAction::SaveMoves, None);
    window.ready();
    std::fs::write(&path, "R U // theirs").unwrap();
    window.choose_file(&path);
    let texts = ["lesson.txt", "lesson.old.txt"].map(|name| std::fs::read_to_string(window.path(name)).unwrap());
    assert_eq!(texts, ["R U // mine", "R U // theirs"]);
}

#[test]
fn a_painted_net_comes_back_after_another_size() {
    let mut window = Window::new(3, "");
    window.click("Real cube");
    window.type_fast("ryg");
    let painted = net(&mut window);
    window.click("4x4");
    assert_eq!(net(&mut window), ".".repeat(96));
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(net(&mut window), painted);
}

#[test]
fn pasted_colours_fill_the_net() {
    let mut window = Window::new(3, "");
    window.click("Real cube");
    let after_r = "WWGWWGWWGRRRRRRRRRGGYGGYGGYYYBYYBYYBOOOOOOOOOWBBWBBWBB";
    for (pasted, start) in [("b r\nb", "BRB.W"), (after_r, after_r)] {
        window.harness.event(Event::Paste(pasted.into()));
        window.ready();
        assert!(net(&mut window).starts_with(start) && window.app().model.tab == Tab::Paint);
    }
    assert!(window.shows("This cube can be solved"));
}
