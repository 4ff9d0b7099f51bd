//! The window as the editor of a lesson file.

use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::player::PlayerAction;
use crate::testing::{options, pyraminx_after, state_after};
use crate::timeline::Time;
use crate::window::action::{Action, FileAction};

const LESSON: &str = "// @set theme theme.txt\n// @card Hello 1s\nR U // One\nF D // Two\n\
    // @scene\n// @set puzzle pyraminx\nu R // Three\n";

impl Window {
    /// Opens a lesson in a folder of its own, beside a theme with a logo.
    fn on_lesson(text: &str) -> Self {
        let mut window = Self::open(options(3, ""), Arc::new(tempfile::tempdir().unwrap()), None);
        std::fs::create_dir(window.path("own")).unwrap();
        std::fs::write(window.path("own/logo.png"), include_bytes!("../../../examples/lessons/channel/logo.png"))
            .unwrap();
        std::fs::write(window.path("own/theme.txt"), "// @set logo logo.png\n// @set captions on\n// @set fps 5")
            .unwrap();
        std::fs::write(window.path("own/a.txt"), text).unwrap();
        window.ready();
        window.app().act(Action::AskForFile(FileAction::OpenMoves));
        window.ready();
        window.choose_file(&window.path("own/a.txt"));
        window
    }

    fn seek(&mut self, seconds: f64) {
        self.app().act(PlayerAction::Seek(Time::from_seconds(seconds)).into());
        self.ready();
    }

    fn moves(&mut self) -> String {
        self.app().model.player.editor().moves.clone()
    }

    fn shape(&mut self) -> f32 {
        let size = self.app().puzzle_area.scene.as_ref().unwrap().0.size;
        size.width() as f32 / size.height() as f32
    }
}

#[test]
fn a_lesson_plays_through_its_cards_and_scenes_and_the_timeline_finds_them() {
    let mut window = Window::on_lesson(LESSON);
    assert!(window.app().puzzle_area.scene.as_ref().unwrap().0.views.is_empty() && window.shows("0:00.0 of 0:04.5"));
    window.click("Play");
    window.rest();
    assert_eq!((window.turns(), window.cube()), ("R U F D u R".into(), pyraminx_after("u R")));
    let strip = window.harness.get_by_label("Position").rect();
    let place = strip.left_center() + vec2(strip.width() * 2.1 / 4.5, 0.0);
    window.drag(PointerButton::Primary, place, place);
    assert_eq!(window.cube(), state_after(3, "R U"));
    (0..5).for_each(|_| window.click("Step forward"));
    window.rest();
    assert_eq!(window.cube(), pyraminx_after("u R"));
}

#[test]
fn typing_keeps_the_place_and_ctrl_s_saves_to_the_lessons_file() {
    let mut window = Window::on_lesson(LESSON);
    window.seek(2.25);
    let longer = LESSON.replace("R U // One", "L R U // One");
    window.fill("Moves to play", &longer);
    assert_eq!(window.cube(), state_after(3, "L R U F"));
    window.seek(4.0);
    let later = longer.replace("// @scene", "// @scene\nB\n// @scene");
    window.fill("Moves to play", &later);
    assert_eq!(window.cube(), pyraminx_after("u"));
    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(std::fs::read_to_string(window.path("own/a.txt")).unwrap(), later);
    assert!(window.app().model.unsaved().is_empty() && window.app().model.dialog.is_none());
}

#[test]
fn a_bad_setting_is_marked_and_one_that_is_removed_no_longer_holds() {
    let mut window = Window::on_lesson(LESSON);
    assert!(window.app().model.player.look().logo.is_some());
    for (text, marked) in
        [("// @set logo gone.png\nR", "@set logo gone.png"), ("R\n// @scene\n// @set puzzle pyraminx\nR M", "M")]
    {
        window.fill("Moves to play", text);
        assert_eq!(&text[window.app().model.player.editor().fault.clone().unwrap().bytes], marked);
    }
    let look = window.app().model.player.look();
    assert!(look.logo.is_none() && !look.captions);
}

#[test]
fn the_view_is_written_as_a_cue_once_and_is_then_the_films_own() {
    let mut window = Window::on_lesson(LESSON);
    window.seek(2.0);
    for _ in 0..2 {
        let beside = window.place_of([0.0; 3]) + vec2(0.0, 250.0);
        window.drag(PointerButton::Middle, beside, beside + vec2(60.0, 0.0));
        let seen = window.app().model.player.pointer().lens().eye().normalize();
        window.click("Camera cue");
        let moves = window.moves();
        let cue = moves.lines().nth(3).unwrap();
        assert!(cue.starts_with("// @camera 30,") && moves.replace(&format!("{cue}\n"), "") == LESSON, "{moves}");
        let pointer = window.app().model.player.pointer();
        assert!(!pointer.has_moved_view() && pointer.lens().eye().normalize().distance(seen) < 0.02);
        window.seek(2.0);
    }
}

#[test]
fn a_preset_shapes_the_preview_the_export_and_its_command_alike() {
    let mut window = Window::on_lesson(LESSON);
    window.click("Export");
    window.click("Shorts");
    assert!((window.shape() - 9.0 / 16.0).abs() < 0.01);
    window.click("SRT");
    window.fill("Frame size", "90x160");
    window.fill("Export to", window.path("a.apng").to_str().unwrap());
    window.click("Export now");
    window.until(|app| app.model.exporter.task.is_none());
    let made = ["a.apng", "a.srt"].map(|name| std::fs::read(window.path(name)).unwrap());
    ["a.apng", "a.srt"].iter().for_each(|name| std::fs::remove_file(window.path(name)).unwrap());
    window.click("Copy as command");
    let command = window.notice().strip_prefix("Copied: ").unwrap().to_owned();
    assert!(command.contains("--alg-file") && !command.contains("--logo"), "{command}");
    crate::cli::run_words(shlex::split(&command).unwrap()).unwrap();
    assert!(made == ["a.apng", "a.srt"].map(|name| std::fs::read(window.path(name)).unwrap()));
    window.click("Show it in this shape");
    assert!((window.shape() - 9.0 / 16.0).abs() > 0.01);
}

#[test]
fn the_editor_can_be_widened_and_gets_the_fonts_that_its_text_needs() {
    let mut window = Window::on_lesson("R // 角");
    let before = window.harness.get_by_label("Moves to play").rect();
    let edge = before.right_center() + vec2(14.0, 200.0);
    let press = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let further = edge + vec2(200.0, 0.0);
    for event in [Event::PointerMoved(edge), press(edge, true), Event::PointerMoved(further), press(further, false)] {
        window.harness.event(event);
        window.harness.run_steps(2);
    }
    assert!(window.harness.get_by_label("Moves to play").rect().width() > before.width() + 150.0);
    assert!(window.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&egui::FontId::proportional(14.0), '角')));
}

#[test]
fn what_is_typed_at_the_end_of_a_windows_line_stays_on_it() {
    let mut window = Window::on_lesson("R // One\r\nU // Two\r\n");
    window.harness.get_by_label("Moves to play").focus();
    window.ready();
    [Key::ArrowUp, Key::ArrowUp, Key::End].into_iter().for_each(|key| window.key(key));
    window.harness.event(Event::Text(" more".into()));
    window.ready();
    assert_eq!(window.moves(), "R // One more\r\nU // Two\r\n");
}

#[test]
fn moves_are_rewritten_put_back_and_analysed_by_buttons() {
    let typed = "// @set case\nR U R' U R U2 R' // Sune";
    let mut window = Window::new(3, "");
    window.app().act(PlayerAction::OpenMoves(typed.into(), Default::default()).into());
    window.ready();
    if !window.shows("Rewrite") {
        window.click("Player");
    }
    for (button, moves) in [("Mirror left and right", "L' U' L U' L' U2 L"), ("Invert", "L' U2 L U L' U L")] {
        window.click("Rewrite");
        window.click(button);
        assert_eq!(window.moves(), format!("// @set case\n{moves}"));
    }
    window.click("Put back");
    window.click("Put back");
    assert!(window.moves() == typed && !window.shows("Put back"));
    window.click("Analyze");
    window.ready();
    assert!(window.shows("OLL 27") && window.moves() == typed);
}
