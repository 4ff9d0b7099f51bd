//! The keyboard and the clipboard, where no text field wants them.

use std::collections::HashSet;

use egui::{Event, Key, Modifiers, Ui};

use crate::notation::Link;
use crate::platform::Platform;
use crate::player::{KeyPress, PaintAction, PlayerAction, PointerAction};
use crate::practice::{Phase, PracticeAction};
use crate::puzzle::cube::StickerColour;
use crate::window::action::{Action, Drawer, FileAction, Tab};
use crate::window::model::Model;

const ZOOM_STEP: f32 = 1.15;

#[derive(Clone, Copy)]
struct Press {
    key: Key,
    /// The key that lies there on a US keyboard.
    place: Key,
    modifiers: Modifiers,
    /// The key has stayed down.
    is_repeat: bool,
}

impl Press {
    /// Ctrl, or Cmd on a Mac. With Alt it is no command: that is how many keyboards type `@` and `[`.
    fn is_command(self) -> bool {
        (self.modifiers.command || self.modifiers.ctrl) && !self.modifiers.alt
    }

    /// French and Czech keyboards print other signs on the digits' keys.
    fn key_or_digit(self) -> Key {
        let is_digit = |key| symbol(key).is_some_and(|symbol| symbol.is_ascii_digit());
        if is_digit(self.place) && !is_digit(self.key) { self.place } else { self.key }
    }
}

/// The keys that are held, by their places. egui goes by what they say, which Shift may change
/// between a press and its release, and then takes the next press for a repeat.
#[derive(Default)]
pub(crate) struct KeysDown(HashSet<Key>);

impl KeysDown {
    pub(crate) fn mark_repeat(&mut self, mut event: Event) -> Event {
        match &mut event {
            Event::Key { physical_key: Some(place), pressed: true, repeat, .. } => *repeat = !self.0.insert(*place),
            Event::Key { physical_key: Some(place), pressed: false, .. } => drop(self.0.remove(place)),
            Event::WindowFocused(false) => self.0.clear(),
            _ => {}
        }
        event
    }
}

/// Text that names shortcuts, with this system's key for commands.
pub(super) fn spelt(text: &str) -> String {
    spelt_for(Platform::CURRENT, text)
}

fn spelt_for(platform: Platform, text: &str) -> String {
    text.replace("Ctrl", if platform == Platform::MacOs { "Cmd" } else { "Ctrl" })
}

/// A link is opened wherever it is pasted, so it must be caught before a text field takes it.
pub(crate) fn take_pasted_link(ui: &Ui) -> Option<Action> {
    let is_link = |event: &mut Event| matches!(event, Event::Paste(text) if Link::looks_like(text));
    match ui.input_mut(|input| input.events.extract_if(.., is_link).last())? {
        Event::Paste(link) => Some(Action::Paste(link)),
        _ => None,
    }
}

/// `was_busy` says whether a widget or a menu had the keyboard when the last frame ended.
pub(crate) fn action(model: &Model, ui: &Ui, event: Event, was_busy: bool) -> Option<Action> {
    let is_typing = ui.text_edit_focused() || model.is_asking();
    match event {
        Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
            let press = Press { key, place: physical_key.unwrap_or(key), modifiers, is_repeat: repeat };
            // Enter and Escape have by now made the widget that they were meant for let go.
            let is_taken = is_typing || (was_busy && is_for_widgets(key));
            if is_taken { anywhere(model, press) } else { anywhere(model, press).or_else(|| in_tab(model, press)) }
        }
        Event::Key { key: Key::Space, pressed: false, .. } => {
            Some(PracticeAction::Release { with_inspection: model.preferences.inspects() }.into())
        }
        Event::Paste(text) if !is_typing => Some(Action::Paste(text)),
        _ => None,
    }
}

fn is_for_widgets(key: Key) -> bool {
    let is_arrow = matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
    is_arrow || matches!(key, Key::Space | Key::Enter | Key::Escape | Key::Tab)
}

/// The keys that work even in a text field.
fn anywhere(model: &Model, press: Press) -> Option<Action> {
    Some(match (press.key_or_digit(), press.is_command()) {
        (Key::Q, true) => Action::Quit,
        (Key::O, true) => Action::AskForFile(FileAction::OpenPuzzle),
        (Key::S, true) => model.save(),
        (Key::Num1, true) => Action::SwitchTo(Tab::Puzzle),
        (Key::Num2, true) => Action::SwitchTo(Tab::Player),
        (Key::Num3, true) => Action::SwitchTo(Tab::Practice),
        (Key::Num4, true) => Action::SwitchTo(Tab::Paint),
        (Key::F11, _) if !press.is_repeat => Action::SwitchFullscreen,
        (Key::F1, _) => Action::ToggleDrawer(Drawer::Help),
        _ => return None,
    })
}

fn in_tab(model: &Model, press: Press) -> Option<Action> {
    let is_plain = !(press.modifiers.command || press.modifiers.ctrl || press.modifiers.alt);
    let on_camera = |action| {
        Some(if model.tab == Tab::Practice { Action::Preview(action) } else { PlayerAction::Pointer(action).into() })
    };
    match (press.key, model.tab) {
        (_, Tab::Practice) if model.practice.practice.timer.phase != Phase::Idle => in_practice(model, press),
        (Key::Questionmark, _) => Some(Action::ToggleDrawer(Drawer::Help)),
        (Key::E, _) if press.is_command() => Some(Action::ToggleDrawer(Drawer::Export)),
        (Key::Escape, _) if model.drawer.is_some() && !model.player.is_waiting() => {
            model.drawer.map(Action::ToggleDrawer)
        }
        (Key::Home, _) => on_camera(PointerAction::ResetView),
        (Key::PageUp, _) => on_camera(PointerAction::ZoomBy(ZOOM_STEP)),
        (Key::PageDown, _) => on_camera(PointerAction::ZoomBy(1.0 / ZOOM_STEP)),
        (Key::Escape, Tab::Puzzle | Tab::Player) => Some(Action::Escape),
        (_, Tab::Puzzle | Tab::Player) if is_plain => on_puzzle(model, press).map(Action::Player),
        (_, Tab::Puzzle | Tab::Player) if press.is_command() => with_command(model, press).map(Action::Player),
        (_, Tab::Practice) if is_plain => in_practice(model, press),
        (Key::Z, Tab::Paint) if press.is_command() && !press.modifiers.shift => Some(PaintAction::Undo.into()),
        (_, Tab::Paint) if is_plain => in_painting(press.key),
        _ => None,
    }
}

fn with_command(model: &Model, Press { key, modifiers, .. }: Press) -> Option<PlayerAction> {
    match key {
        Key::Z if !modifiers.shift => Some(PlayerAction::Undo),
        Key::Z | Key::Y => Some(PlayerAction::Redo),
        Key::R => Some(PlayerAction::Reset(model.player.puzzle())),
        _ => None,
    }
}

fn on_puzzle(model: &Model, press: Press) -> Option<PlayerAction> {
    let Press { key, place, modifiers, is_repeat } = press;
    Some(match key {
        Key::ArrowLeft => PlayerAction::StepBack,
        Key::ArrowRight => PlayerAction::StepForward,
        Key::Backspace => PlayerAction::Undo,
        _ if is_repeat => return None,
        Key::ArrowUp => PlayerAction::SeekStart,
        Key::ArrowDown => PlayerAction::SeekEnd,
        Key::Space if model.player.keyboard().is_reaching() => PlayerAction::ResetReach,
        Key::Space => PlayerAction::PlayOrPause,
        Key::Enter => PlayerAction::Solve(model.preferences.method),
        Key::F2 => PlayerAction::Scramble,
        _ => {
            // A key without a symbol turns nothing, but the other of the two may have one.
            let [letter, place] = [press.key_or_digit(), place].map(|key| symbol(key).unwrap_or(' '));
            PlayerAction::Key(KeyPress { layout: model.preferences.keys, letter, place, shift: modifiers.shift })
        }
    })
}

fn symbol(key: Key) -> Option<char> {
    key.symbol_or_name().parse().ok()
}

fn in_practice(model: &Model, Press { key, is_repeat, .. }: Press) -> Option<Action> {
    let action = match key {
        _ if is_repeat => return None,
        Key::Escape => PracticeAction::Abandon,
        _ if key == Key::Space || model.practice.practice.timer.is_running() => PracticeAction::Press,
        Key::N | Key::ArrowRight | Key::Enter => PracticeAction::NextScramble,
        Key::A => PracticeAction::Reveal,
        _ => return None,
    };
    Some(action.into())
}

fn in_painting(key: Key) -> Option<Action> {
    let action = match key {
        Key::Enter => return Some(Action::SolvePainted),
        Key::ArrowLeft => PaintAction::MoveCursor(-1),
        Key::ArrowRight | Key::Space => PaintAction::MoveCursor(1),
        Key::Backspace => PaintAction::Backspace,
        _ => PaintAction::Type(StickerColour::from_letter(symbol(key)?)?),
    };
    Some(action.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mac_is_told_cmd() {
        let spelt = [Platform::Linux, Platform::Windows, Platform::MacOs].map(|on| spelt_for(on, "Ctrl+Z, Ctrl+Y"));
        assert_eq!(spelt, ["Ctrl+Z, Ctrl+Y", "Ctrl+Z, Ctrl+Y", "Cmd+Z, Cmd+Y"]);
    }
}
