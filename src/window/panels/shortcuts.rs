//! The keyboard and the clipboard, where no text field wants them.

use egui::{Event, Key, Modifiers, Ui};

use super::{Drawer, FileAction, files};
use crate::notation::Link;
use crate::puzzle::State;
use crate::puzzle::cube::StickerColour;
use crate::window::app::{App, View};

const ZOOM_STEP: f32 = 1.15;

#[derive(Clone, Copy)]
struct Press {
    key: Key,
    /// The key that lies there on a US keyboard.
    place: Key,
    modifiers: Modifiers,
    /// The key is being held.
    is_repeat: bool,
}

/// A link is opened wherever it is pasted, so it must be caught before a text field takes it.
pub(super) fn take_pasted_link(app: &mut App, ui: &Ui) {
    let is_link = |event: &mut Event| matches!(event, Event::Paste(text) if Link::looks_like(text));
    if let Some(Event::Paste(link)) = ui.input_mut(|input| input.events.extract_if(.., is_link).last()) {
        app.paste(&link);
    }
}

pub(super) fn handle(app: &mut App, ui: &Ui) {
    let is_typing = ui.text_edit_focused() || app.panels.dialog.is_some();
    // Enter and Escape have by now made the widget that they were meant for let go.
    let is_for_widget = |key| matches!(key, Key::Space | Key::Enter | Key::Escape | Key::Tab) || is_arrow(key);
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                let press = Press { key, place: physical_key.unwrap_or(key), modifiers, is_repeat: repeat };
                let is_ours = !(is_typing || (app.panels.was_busy && is_for_widget(key)));
                if !anywhere(app, press) && is_ours {
                    in_view(app, press);
                }
            }
            Event::Key { key: Key::Space, pressed: false, .. } => {
                app.practice.timer.release(app.now, app.preferences.inspection)
            }
            Event::Paste(text) if !is_typing => app.paste(&text),
            _ => {}
        }
    }
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
}

/// The keys that work even in a text field. Returns whether this was one.
fn anywhere(app: &mut App, Press { key, modifiers, is_repeat, .. }: Press) -> bool {
    match (key, modifiers.command || modifiers.ctrl) {
        (Key::Q, true) => app.wishes.quit = true,
        (Key::O, true) => files::ask(app, FileAction::OpenCube),
        (Key::S, true) => files::ask(app, FileAction::SaveCube),
        (Key::Num1, true) => app.switch_to(View::Cube),
        (Key::Num2, true) => app.switch_to(View::Player),
        (Key::Num3, true) => app.switch_to(View::Practice),
        (Key::Num4, true) => app.switch_to(View::Paint),
        (Key::F11, _) => app.wishes.switch_fullscreen ^= !is_repeat,
        (Key::F1, _) => app.panels.toggle(Drawer::Help),
        _ => return false,
    }
    true
}

fn in_view(app: &mut App, press: Press) {
    let is_plain = !(press.modifiers.command || press.modifiers.ctrl || press.modifiers.alt);
    match (press.key, app.view) {
        (_, View::Practice) if app.practice.timer.phase != Default::default() => in_practice(app, press),
        (Key::Questionmark, _) => app.panels.toggle(Drawer::Help),
        (Key::E, _) if press.modifiers.command => app.panels.toggle(Drawer::Export),
        (Key::Escape, _) if app.panels.drawer.is_some() && !app.desk.is_waiting() => app.panels.drawer = None,
        (Key::Home, _) => app.pointer.reset_view(),
        (Key::PageUp, _) => app.pointer.zoom_by(ZOOM_STEP),
        (Key::PageDown, _) => app.pointer.zoom_by(1.0 / ZOOM_STEP),
        (_, View::Cube | View::Player) if is_plain => on_cube(app, press),
        (_, View::Cube | View::Player) if press.modifiers.command => with_command(app, press),
        (_, View::Practice) if is_plain => in_practice(app, press),
        (_, View::Paint) if is_plain => in_painting(app, press.key),
        _ => {}
    }
}

fn with_command(app: &mut App, Press { key, modifiers, .. }: Press) {
    let desk = &mut app.desk;
    match key {
        Key::Z if !modifiers.shift => desk.in_hand().undo(),
        Key::Z | Key::Y => desk.in_hand().redo(),
        Key::R => desk.start_from(&State::solved(desk.puzzle())),
        _ => {}
    }
}

fn on_cube(app: &mut App, Press { key, place, modifiers, is_repeat }: Press) {
    let desk = &mut app.desk;
    match key {
        Key::ArrowLeft | Key::ArrowRight => desk.step(key == Key::ArrowRight),
        Key::Backspace => desk.in_hand().undo(),
        _ if is_repeat => {}
        Key::ArrowUp | Key::ArrowDown => desk.reel.iter_mut().for_each(|reel| reel.seek_end(key == Key::ArrowDown)),
        Key::Space => desk.play_or_pause(),
        Key::Enter => app.solve(),
        Key::F2 => desk.scramble(),
        Key::Escape => {
            desk.stop_waiting();
            (app.keyboard, app.notice) = Default::default();
        }
        _ => match app.keyboard.press(app.preferences.keys, key, place, modifiers.shift, desk.puzzle()) {
            Ok(Some(turn)) => {
                app.pointer.release(desk);
                desk.in_hand().turn(turn);
            }
            Ok(None) => {}
            Err(error) => app.tell(error.to_string()),
        },
    }
}

fn in_practice(app: &mut App, Press { key, is_repeat, .. }: Press) {
    match key {
        _ if is_repeat => {}
        Key::Escape => app.practice.timer = Default::default(),
        _ if key == Key::Space || app.practice.timer.is_running() => {
            let recorded = app.practice.press(app.now);
            app.report(recorded);
        }
        Key::N | Key::ArrowRight | Key::Enter if app.practice.timer.phase == Default::default() => {
            app.practice.supply.next()
        }
        _ => {}
    }
}

fn in_painting(app: &mut App, key: Key) {
    let painting = &mut app.painting;
    match (key, key.name().parse().ok().and_then(StickerColour::from_letter)) {
        (_, Some(colour)) => painting.paint(painting.cursor(), Some(colour)),
        (Key::ArrowLeft, _) => painting.move_cursor(-1),
        (Key::ArrowRight | Key::Space, _) => painting.move_cursor(1),
        (Key::Backspace, _) => {
            painting.move_cursor(-1);
            painting.paint(painting.cursor(), None);
            painting.move_cursor(-1);
        }
        (Key::Enter, _) => {
            if let Some(Ok(reading)) = painting.verdict() {
                let reading = reading.clone();
                app.solve_painted(reading);
            }
        }
        _ => {}
    }
}
