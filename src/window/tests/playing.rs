//! The player.

use egui::{Event, Key};

use super::Window;
use crate::testing::{options, state_after, turns};
use crate::window::action::Tab;

#[test]
fn space_plays_a_scramble_and_its_reversal_pauses_and_replays_the_same() {
    let mut window = Window::new(3, "");
    window.key(Key::Space);
    window.key(Key::Space);
    let mut first = window.turns();
    window.harness.run_steps(40);
    assert_eq!(window.turns(), "");
    window.key(Key::Space);
    window.rest();
    first = format!("{first} {}", window.turns());
    assert!(turns(3, &first).len() == 10 && state_after(3, &first).is_solved());
    window.key(Key::Space);
    window.rest();
    assert_eq!(window.turns(), first.trim());
}

#[test]
fn it_steps_either_way_jumps_and_loops() {
    let mut window = Window::new(3, "R (U D') F2 // comment\nL");
    for (button, turned) in [("Step forward", "R"), ("Step forward", "U D'"), ("Step back", "D U'"), ("To the end", "")]
    {
        window.click(button);
        window.rest();
        assert_eq!(window.turns(), turned);
    }
    window.click("F2");
    assert_eq!(window.cube(), state_after(3, "R U D' F2"));
    assert!(window.shows("4 / 5"));
    window.click("Loop");
    window.click("Play");
    window.until(|app| app.model.player.session().completed.len() >= 2);
    assert!(window.turns().starts_with("L R"));
}

#[test]
fn a_turn_by_hand_goes_on_from_where_the_player_stands() {
    let case = crate::play::ScriptOptions { case: true, ..options(3, "R U F") };
    let mut window = Window::open(case, tempfile::tempdir().unwrap().into(), None);
    window.key(Key::ArrowRight);
    window.rest();
    window.type_fast("d");
    window.key(Key::Enter);
    window.rest();
    assert_eq!(window.turns(), "R D D' U F");
}

#[test]
fn errors_are_marked_as_they_are_typed() {
    let mut window = Window::new(3, "");
    window.click("Player");
    window.fill("Setup moves", "F");
    window.fill("Moves to play", "R U");
    assert_eq!(window.cube(), state_after(3, "F R U"));
    for (text, bytes) in [("R U Q", 4..5), ("R 4Rw", 2..5), ("R // @zoom big", 11..14)] {
        window.fill("Moves to play", text);
        assert_eq!(window.app().model.player.editor().fault.as_ref().unwrap().bytes, bytes);
        assert!(window.shows(&format!("Line 1, column {}", bytes.start + 1)));
        assert_eq!(window.cube(), state_after(3, "F R U"));
    }
    window.fill("Moves to play", "D");
    assert!(!window.shows("Line 1"));
}

#[test]
fn a_pasted_link_brings_puzzle_moves_and_look() {
    let mut window = Window::new(3, "F");
    window.fill("Moves to play", "B");
    window
        .harness
        .event(Event::Paste("https://alg.cubing.net/?puzzle=4x4x4&setup=Rw&alg=U-_F&stage=OLL&title=Hi".into()));
    window.ready();
    window.click("Don't save");
    assert_eq!(window.cube(), state_after(4, "Rw"));
    window.click("To the end");
    let look = window.app().model.player.look().clone();
    assert_eq!(
        (window.cube(), look.mask.to_string(), look.title),
        (state_after(4, "Rw U' F"), "OLL".into(), "Hi".into())
    );

    window.harness.event(Event::Paste("https://alpha.twizzle.net/edit/?puzzle=gigaminx&alg=R".into()));
    window.ready();
    assert!(window.notice().contains("gigaminx"));
    assert_eq!((window.cube(), window.app().model.tab), (state_after(4, "Rw U' F"), Tab::Player));
}

#[test]
fn a_saved_file_is_reloaded_in_place() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("lesson.txt");
    std::fs::write(&path, "R U F").unwrap();
    let mut window = Window::open(options(3, "R U F"), home.into(), Some(path.clone()));
    window.click("U");
    for (text, is_whole) in [("L D B R", true), ("L D (", false)] {
        std::fs::write(&path, text).unwrap();
        window.until(|app| app.model.player.editor().moves == text && !app.model.player.is_waiting());
        assert_eq!(
            (window.cube(), window.app().model.player.editor().fault.is_none()),
            (state_after(3, "L D"), is_whole)
        );
    }
}
