//! Practice, painting, teaching aids, and every panel at every size.

use egui::{Key, PointerButton};
use egui_kittest::kittest::Queryable;

use super::{FRAME, Window};
use crate::look::Look;
use crate::player::PlayerAction;
use crate::practice::Penalty;
use crate::puzzle::cube::{Facelet, StickerColour};
use crate::testing::{size, state_after};
use crate::window::action::Tab;

#[test]
fn an_attempt_is_timed_kept_with_its_scramble_and_amended() {
    let mut window = Window::new(3, "");
    std::fs::write(window.path("list.txt"), "R U F\nnot moves\n").unwrap();
    window.app().model.preferences.scrambles = Some(window.path("list.txt"));
    window.click("Practice");
    window.until(|app| app.model.practice.practice.queue.current().is_some());
    assert!(window.shows("R  U  F") && window.shows("list.txt, line 1") && window.shows("on line 2"));

    window.type_fast(" ");
    window.harness.run_steps((2.0 / FRAME) as usize - 1);
    window.type_fast("k");
    window.ready();
    window.click("+2");
    let mut next = Window::open(crate::testing::options(3, ""), window.home.clone(), None);
    next.click("Practice");
    next.until(|app| app.model.practice.practice.queue.current().is_some());
    let attempt = next.app().model.practice.attempts()[0].clone();
    assert_eq!((attempt.centiseconds, attempt.penalty, attempt.scramble.as_str()), (200, Penalty::PlusTwo, "R U F"));

    next.click("Export…");
    next.choose_file(&window.path("times.csv"));
    assert!(std::fs::read_to_string(window.path("times.csv")).unwrap().contains("\n1;4.00+;;R U F;"));
    next.pick("Event", "2x2");
    assert!(next.shows("0 times"));
}

#[test]
fn the_preview_of_a_scramble_has_its_own_zoom() {
    let sticker_after_zooming = |zoom| {
        let mut window = Window::new(3, "");
        window.app().model.player.act(PlayerAction::SetLook(Look { zoom, ..Look::default() }.into()));
        window.click("Practice");
        window.until(|app| app.model.practice.practice.queue.current().is_some());
        window.app().model.practice.preview.pointer.lens().pixel_size()
    };
    assert_eq!(sticker_after_zooming(4.0), sticker_after_zooming(1.0));
}

#[test]
fn the_signs_stay_clear_of_the_title() {
    let mut window = Window::new(3, "R U");
    window.harness.set_size([1280.0, 720.0].into());
    window.click("Teach");
    window.fill("title", "A title that is long enough to reach from one side to the other");
    window.drag(PointerButton::Middle, egui::pos2(600.0, 300.0), egui::pos2(500.0, 300.0));
    let picture_top = window.app().puzzle_area.scene.as_ref().unwrap().1[1] as f32;
    assert!(window.harness.get_by_label("Reset view").rect().bottom() <= picture_top);
}

#[test]
fn a_painted_cube_is_judged_and_solved() {
    let mut window = Window::new(3, "");
    window.click("Real cube");
    // After R, face by face as the net reads, but with the corner at URF twisted.
    let faces = ["wwgwwgwwy", "ooooooooo", "ggrggyggy", "grrrrrrrr", "wbbwbbwbb", "yybyybyyb"];
    window.type_fast(&faces.concat());
    window.ready();
    assert!(window.shows("twisted"));
    window.type_fast("wwgwwgwwg");
    window.ready();
    assert!(window.shows("green has 10, yellow has 8"));
    window.type_fast("oooooooooggyggyggyr");
    window.ready();
    window.pick("Method", "Short");
    window.click("Solve it");
    window.click("Next step");
    window.rest();
    assert_eq!((window.turns(), window.app().model.tab), ("R'".into(), Tab::Player));
    assert_eq!(window.cube(), state_after(3, ""));
}

#[test]
fn a_click_paints_and_the_right_button_wipes() {
    let mut window = Window::new(2, "");
    window.click("Real cube");
    window.click("orange");
    // A little up and to the left of the net's middle is the top right of F.
    let (place, sticker) = (egui::pos2(620.0, 390.0), Facelet::from_index(9, size(2)));
    for (button, colour) in [(PointerButton::Primary, Some(StickerColour::Orange)), (PointerButton::Secondary, None)] {
        window.drag(button, place, place);
        assert_eq!(window.app().model.painting.sticker(sticker), colour);
    }
}

#[test]
fn teaching_aids_take_effect_as_they_are_typed() {
    let mut window = Window::new(3, "");
    window.click("Teach");
    window.fill("mask", "oll");
    window.fill("mask", "olll");
    assert!(window.shows("neither a piece"));
    window.fill("track", "UF=cyan");
    window.click("Speffz");
    let look = window.app().model.player.look().clone();
    assert_eq!((look.mask.to_string(), look.labels.unwrap().to_string()), ("OLL".into(), "speffz".into()));
    window.pick("Stages", "Cross");
    assert!(!window.shows("neither a piece"));
    // A 2x2 has no UF, and is drawn without it.
    window.click("2x2");
    assert!(window.app().puzzle_area.scene.is_some() && window.notice().is_empty());
}

#[test]
fn every_panel_fits_a_small_window_and_survives_a_tiny_one() {
    let mut window = Window::new(30, "R // comment");
    window.app().model.preferences.net = true;
    let look = Look { captions: true, ..Default::default() };
    window.app().model.player.act(PlayerAction::SetLook(look.into()));
    for view in ["Puzzle", "Player", "Practice", "Real cube"] {
        for drawer in ["Look", "Teach", "Export", "Help"] {
            window.click(view);
            window.click(drawer);
            for size in [[1.0, 1.0], [200.0, 90.0], [640.0, 440.0]] {
                window.harness.set_size(size.into());
                window.harness.run_steps(3);
            }
            let [left, right] = ["Real cube", "File"].map(|label| window.harness.get_by_label(label).rect());
            assert!(left.right() < right.left() && window.notice().is_empty(), "{view}, {drawer}");
            window.key(Key::Escape);
        }
    }
}

#[test]
fn cases_are_chosen_drilled_and_kept_apart_from_solves() {
    let mut window = Window::new(3, "");
    window.click("Practice");
    window.click("Drill cases");
    window.click("Choose cases…");
    for label in ["None", "T", "Drill these"] {
        window.harness.get_by_label(label).scroll_to_me();
        window.harness.run_steps(8);
        window.click(label);
    }
    window.until(|app| app.model.practice.practice.queue.current().is_some());
    assert!(window.shows("1 of 21") && !window.shows("T:"));
    window.type_fast("a");
    window.ready();
    let (name, moves) = window.app().model.practice.practice.answer().unwrap();
    let mut state = window.app().model.practice.practice.scrambled().unwrap();
    state.apply(&moves.parse().unwrap()).unwrap();
    assert!(["", "U", "U'", "U2"].iter().any(|top| state == state_after(3, top)));
    assert!(name == "T" && window.shows(&moves));

    window.type_fast(" ");
    window.harness.run_steps((1.0 / FRAME) as usize - 1);
    window.type_fast("k");
    window.ready();
    assert!(window.shows("Slowest") && window.shows("1 time") && !window.shows(&moves));
    window.click("Whole solves");
    assert!(window.shows("0 times"));
    let mut next = Window::open(crate::testing::options(3, ""), window.home.clone(), None);
    next.click("Practice");
    next.click("Drill cases");
    assert_eq!(next.app().model.practice.attempts()[0].case, "T");
}

#[test]
fn times_are_imported_into_their_own_session_and_a_new_one_starts_empty() {
    let mut window = Window::new(3, "");
    let solves: Vec<String> =
        (0..120).map(|index| format!(r#"[[0,{}],"R U","",{index}]"#, 10_000 + 10 * index)).collect();
    std::fs::write(window.path("cstimer.txt"), format!(r#"{{"session1":[{}]}}"#, solves.join(","))).unwrap();
    window.click("Practice");
    window.click("Import…");
    window.choose_file(&window.path("cstimer.txt"));
    // The last hundred run from 10.20 to 11.19.
    assert!(window.shows("120 times") && window.shows("10.70") && window.shows("their average of 12"));
    window.pick("Session", "Main session");
    assert!(window.shows("0 times"));
    window.harness.get_by_role_and_label(egui::Role::ComboBox, "Session").click();
    window.ready();
    window.fill("New session", "Warm-up");
    window.key(Key::Enter);
    assert_eq!(window.app().model.practice.plan.session, "Warm-up");
}
