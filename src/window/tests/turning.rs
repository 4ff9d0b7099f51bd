//! Turning by key and pointer; scramble, solve and undo.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};

use super::{FRAME, Window};
use crate::play::ScriptOptions;
use crate::testing::{options, state_after, turns};

#[test]
fn fast_typing_loses_no_key_and_hurries() {
    let mut window = Window::new(3, "");
    window.type_fast(&"ruRU".repeat(6));
    // Unhurried, these would take six seconds.
    window.harness.run_steps((1.5 / FRAME) as usize);
    assert_eq!(window.turns(), ["R U R' U'"; 6].join(" "));
    assert!(window.shows("24 moves") && window.shows("Solved"));
}

#[test]
fn a_turn_takes_its_time_at_the_players_speed_and_then_all_is_still() {
    for (speed, frames) in [(1.0, 5), (0.25, 20)] {
        let mut window = Window::new(3, "");
        window.app().model.preferences.speed = speed;
        window.type_fast("f");
        window.harness.run_steps(frames - 1);
        assert_eq!(window.turns(), "");
        window.harness.run_steps(2);
        assert_eq!(window.turns(), "F");
        window.until(|app| app.copy_due.is_none());
        window.app().recovery.wait().unwrap();
        window.rest();
        assert!(!window.harness.ctx.has_requested_repaint());
    }
}

#[test]
fn no_key_turns_while_a_field_has_focus() {
    let mut window = Window::new(3, "");
    window.click("Teach");
    window.fill("title", "a");
    window.type_fast("fur");
    window.key(Key::Enter);
    assert_eq!((window.turns(), window.app().model.player.look().title.clone()), (String::new(), "afur".into()));
}

#[test]
fn a_french_keyboards_digits_choose_layers() {
    let mut window = Window::new(7, "");
    // Its 4 says ' and its 6 says -. Shift makes them digits, and may be let go before they are.
    for (place, pressed, released) in
        [(Key::Num4, Key::Quote, Key::Quote), (Key::Num6, Key::Num6, Key::Minus), (Key::Num6, Key::Num6, Key::Num6)]
    {
        let physical_key = Some(place);
        let event = |key, pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers: Modifiers::NONE };
        window.harness.input_mut().events.extend([event(pressed, true), event(released, false)]);
        window.type_fast("r");
    }
    window.rest();
    assert_eq!(window.cube(), state_after(7, "4R 6R 6R"));
}

#[test]
fn typing_an_at_sign_on_german_keys_does_not_quit() {
    let mut window = Window::new(3, "");
    window.chord(Modifiers::COMMAND | Modifiers::CTRL | Modifiers::ALT, Key::Q);
    assert!(!window.app().wants_to_quit);
}

#[test]
fn a_dragged_layer_snaps_to_the_nearest_quarter() {
    for (button, scale) in [(PointerButton::Primary, 1.0), (PointerButton::Secondary, 2.0)] {
        let mut window = Window::new(3, "");
        window.harness.set_pixels_per_point(scale);
        window.rest();
        for (from, to, turned) in [
            ([1.0, 1.0, 1.5], [-1.0, 1.0, 1.5], "U"),
            ([1.0, -1.0, 1.5], [1.0, 1.0, 1.5], "R"),
            ([0.0, 1.0, 1.5], [0.0, -1.0, 1.5], "M"),
            ([1.5, -1.0, 1.0], [1.5, 1.0, 1.0], "F'"),
            ([1.0, 1.0, 1.5], [0.5, 1.0, 1.5], ""),
        ] {
            let (from, to) = (window.place_of(from), window.place_of(to));
            window.drag(button, from, to);
            assert_eq!(window.turns(), turned);
        }
        assert_eq!(window.cube(), state_after(3, "U R M F'"));
    }
}

#[test]
fn dragging_the_background_keeps_the_floor_level() {
    let mut window = Window::new(3, "");
    let beside = Pos2::new(200.0, 300.0);
    let latitude = window.app().model.player.look().camera.latitude;
    window.drag(PointerButton::Primary, beside, beside + vec2(150.0, 0.0));
    let camera = window.app().model.player.look_as_seen().camera;
    assert!((camera.latitude - latitude).abs() < 0.01 && camera.roll == 0.0, "{camera}");
    assert_ne!(camera, window.app().model.player.look().camera);
}

#[test]
fn the_trackball_goes_over_the_pole_and_home_resets_it() {
    let mut window = Window::new(3, "");
    window.app().model.preferences.trackball = true;
    let (beside, sticker) = (Pos2::new(200.0, 300.0), window.place_of([0.0, 0.0, 1.5]));
    window.drag(PointerButton::Primary, beside, beside + vec2(0.0, 300.0));
    let up = |window: &mut Window| {
        window.app().model.player.pointer().lens().view_from_world.transform_vector3(glam::Vec3::Y).y
    };
    assert!(up(&mut window) < 0.0);
    window.key(Key::Home);
    assert!(up(&mut window) > 0.8);

    window.drag(PointerButton::Middle, sticker, sticker + vec2(200.0, 0.0));
    window.app().model.preferences.always_orbit = true;
    window.drag(PointerButton::Primary, sticker, sticker + vec2(200.0, 0.0));
    window.harness.event(Event::Zoom(1.5));
    window.rest();
    assert_eq!((window.turns(), window.app().model.player.look_as_seen().zoom), (String::new(), 1.5));
}

#[test]
fn scrambles_add_up_and_solve_undoes_them() {
    let mut window = Window::new(3, "");
    let mut all = String::new();
    for _ in 0..2 {
        window.click("Scramble");
        let scramble = window.turns();
        assert!((20..=65).contains(&turns(3, &scramble).len()) && !window.app().model.player.is_moving());
        all = format!("{all} {scramble}");
    }
    assert_eq!(window.cube(), state_after(3, &all));
    window.app().model.preferences.speed = 10.0;
    window.click("Solve");
    window.rest();
    assert!(state_after(3, &format!("{all} {}", window.turns())).is_solved() && window.shows("Solved"));
    window.click("Undo");
    assert_eq!(window.cube(), state_after(3, &all));
}

#[test]
fn solve_leaves_out_redundant_moves_and_whatever_came_before_it_was_solved() {
    let mut window = Window::new(3, "");
    window.type_fast(&format!("{}yrrfFlu", "ruRU".repeat(6)));
    window.rest();
    window.turns();
    window.key(Key::Enter);
    window.rest();
    assert_eq!(window.turns(), "U' L' R2");
}

#[test]
fn undo_and_redo_go_through_resets_and_sizes() {
    let mut window = Window::new(3, "");
    window.type_fast("ru");
    window.click("Reset");
    window.click("5x5");
    window.type_fast("2f");
    let states =
        [state_after(5, "2F"), state_after(5, ""), state_after(3, ""), state_after(3, "R U"), state_after(3, "R")];
    for state in &states {
        assert_eq!(window.cube(), *state);
        window.chord(Modifiers::COMMAND, Key::Z);
    }
    for state in states.iter().rev() {
        window.click("Redo");
        assert_eq!(window.cube(), *state);
    }
}

#[test]
fn a_given_state_is_solved_from_its_stickers() {
    let given = ScriptOptions { start: state_after(3, "R U F'"), ..options(3, "") };
    let mut window = Window::open(given, tempfile::tempdir().unwrap().into(), None);
    window.key(Key::Space);
    window.rest();
    assert_eq!(window.turns(), "F U' R'");
}

#[test]
fn a_blindfold_solution_is_captioned_and_highlighted() {
    let mut window = Window::new(3, "");
    window.type_fast("ru");
    window.pick("Method", "Blind");
    window.click("Solve");
    let moment = window.app().model.player.playback().unwrap().moment();
    assert!(moment.paint.watched.len() == 2 && !moment.text.is_empty());

    window.click("5x5");
    window.type_fast("r");
    window.click("Solve");
    assert!(window.notice().contains("short"), "{}", window.notice());
}
