//! Everything that the window holds, and one frame of it.

use std::path::Path;

use egui::{Context, Ui};

use super::desk::{Begin, Desk};
use super::export::Exporter;
use super::hand::Hand;
use super::keys::Keyboard;
use super::painting::{self, Painting};
use super::panels::{self, FileAction, Panels};
use super::pointer::Pointer;
use super::practice::{Practice, Supply};
use super::script::Editor;
use super::stage::Stage;
use super::task::Task;
use super::watch::Watch;
use super::{Launch, Preferences, SettingsFile, saved};
use crate::files::{input, output};
use crate::notation::Link;
use crate::play::{Ending, ScriptOptions};
use crate::puzzle::cube::CubeSize;
use crate::puzzle::{Puzzle, Reading, State};
use crate::{Error, Result, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Cube,
    Player,
    Practice,
    Paint,
}

/// What only the shell can do.
#[derive(Default)]
pub(super) struct Wishes {
    pub quit: bool,
    pub switch_fullscreen: bool,
}

pub(super) struct Notice {
    pub text: String,
    /// When it goes away. A problem stays until it is dismissed.
    pub until: Option<f64>,
}

/// Seconds for which good news is shown.
const NOTICE_TIME: f64 = 5.0;

pub(super) struct App {
    pub view: View,
    pub desk: Desk,
    pub stage: Stage,
    pub pointer: Pointer,
    pub keyboard: Keyboard,
    pub practice: Practice,
    pub painting: Painting,
    pub exporter: Exporter,
    pub panels: Panels,
    pub preferences: Preferences,
    pub watch: Option<Watch>,
    pub notice: Option<Notice>,
    pub wishes: Wishes,
    /// The time of this frame, in seconds.
    pub now: f64,
    pub window: Context,
    settings: SettingsFile,
}

impl App {
    pub fn new(window: &Context, launch: Launch) -> Self {
        let Launch { film, demo, preferences, mut settings, folders, .. } = launch;
        panels::apply_theme(window);
        let desk = Desk::new(window, film, demo);
        settings.pass_over(&preferences, &desk.look);
        Self {
            view: if desk.script.moves.trim().is_empty() { View::Cube } else { View::Player },
            desk,
            stage: Stage::new(),
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            practice: Practice::new(Supply::new(preferences.event, preferences.scrambles.clone()), folders.data),
            painting: Painting::new(CubeSize::default()),
            exporter: Exporter::new(launch.size, launch.record, launch.adapter),
            panels: Panels::default(),
            preferences,
            watch: launch.moves_file.map(|path| Watch::new(window, path)),
            notice: settings.complaint.take().map(|text| Notice { text, until: None }),
            wishes: Wishes::default(),
            now: 0.0,
            window: window.clone(),
            settings,
        }
    }

    pub fn update(&mut self, ui: &mut Ui) {
        // Time passes before input is read, so a turn that ends a long rest starts from its beginning.
        let before = std::mem::replace(&mut self.now, ui.input(|input| input.time));
        self.desk.advance((self.now - before).max(0.0) * f64::from(self.preferences.speed));
        self.collect_news();
        panels::show(self, ui);
        if let Some(error) = self.desk.error.take() {
            self.report(Err(error));
        }
        if !ui.input(|input| input.pointer.any_down()) {
            self.keep_settings();
        }
        if self.desk.is_moving() {
            self.window.request_repaint();
        }
    }

    pub fn close(&mut self) {
        self.exporter.abandon();
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), until: Some(self.now + NOTICE_TIME) });
        self.window.request_repaint();
    }

    pub fn report(&mut self, outcome: Result<()>) {
        match outcome {
            Ok(()) => {}
            Err(Error::Cancelled) => self.tell("Cancelled"),
            Err(error) => {
                let text = error.to_string();
                if self.notice.as_ref().is_none_or(|notice| notice.text != text) {
                    self.notice = Some(Notice { text, until: None });
                    self.window.request_repaint();
                }
            }
        }
    }

    pub fn switch_to(&mut self, view: View) {
        if std::mem::replace(&mut self.view, view) == view {
            return;
        }
        self.practice.timer = Default::default();
        match view {
            View::Cube => {}
            View::Player if self.desk.reel.is_none() && self.desk.script.has_motion(self.desk.puzzle()) => {
                self.desk.show_script(Begin::After(0));
            }
            View::Player => {}
            View::Practice | View::Paint => self.desk.reel.iter_mut().for_each(|reel| reel.pause()),
        }
        if view == View::Practice {
            let read = self.practice.refresh();
            self.report(read);
        }
        if view == View::Paint
            && self.painting.is_untouched()
            && let Some(size) = self.desk.puzzle().cube_size()
            && size.get() <= painting::LARGEST
        {
            self.painting = Painting::new(size);
        }
    }

    pub fn resize_cube(&mut self, size: Puzzle) {
        self.preferences.puzzle = size;
        self.desk.start_from(&State::solved(size));
        if self.view == View::Player {
            self.desk.show_script(Begin::After(0));
        }
    }

    /// Solves by the chosen method.
    pub fn solve(&mut self) {
        if self.desk.in_hand().state().is_solved() {
            self.tell("It is solved already. Scramble it, or turn it yourself.");
        }
        self.desk.solve(self.preferences.method);
    }

    /// Takes a link, or else moves, into the player.
    pub fn paste(&mut self, text: &str) {
        self.watch = None;
        if Link::looks_like(text) {
            match self.as_given(|app| app.desk.open_link(text)) {
                Ok(warnings) if warnings.is_empty() => self.notice = None,
                Ok(warnings) => self.notice = Some(Notice { text: warnings.join("\n"), until: None }),
                Err(error) => return self.report(Err(error)),
            }
        } else {
            self.desk.script.moves = text.to_owned();
            self.desk.show_script(Begin::After(0));
        }
        self.view = View::Player;
    }

    /// Shows a painted cube in its own colours, and solves it.
    pub fn solve_painted(&mut self, Reading { state, colours }: Reading) {
        self.as_given(|app| {
            app.desk.look.scheme = colours.map_or(app.desk.look.scheme, |real| app.desk.look.scheme.arranged(&real))
        });
        self.desk.start_from(&state);
        let method = self.preferences.method;
        self.desk.solve(if method == Ending::Reverse { Ending::Solve(Default::default()) } else { method });
        self.pointer.reset_view();
        self.view = View::Player;
    }

    pub fn use_file(&mut self, action: FileAction, path: &Path) -> Result<()> {
        match action {
            FileAction::OpenCube => {
                let (history, scheme) = saved::open(path)?;
                self.as_given(|app| app.desk.look.scheme = scheme);
                *self.desk.in_hand() = Hand::new(history);
                self.view = View::Cube;
            }
            FileAction::SaveCube => {
                let scheme = self.desk.look.scheme;
                saved::save(path, self.desk.in_hand().history(), scheme)?;
                self.tell(format!("Saved {}", path.display()));
            }
            FileAction::OpenMoves => {
                let watch = Watch::new(&self.window, path.to_owned());
                let moves = input::read_text(path, limits::NOTATION_BYTES)?;
                self.desk.script = Editor { moves, ..Editor::of(&ScriptOptions::default()) };
                self.desk.show_script(Begin::After(0));
                (self.view, self.watch) = (View::Player, Some(watch));
            }
            FileAction::DrawScrambles => {
                input::open(path)?;
                self.preferences.scrambles = Some(std::path::absolute(path).map_err(Error::io("find", path))?);
            }
            FileAction::ExportTimes => {
                self.practice.refresh()?;
                output::write(path, &self.practice.times.csv(self.preferences.event, &jiff::tz::TimeZone::system())?)?;
                self.tell(format!("Exported {}", path.display()));
            }
        }
        Ok(())
    }

    /// Makes a change to the look that is not the user's taste, and so is not saved.
    fn as_given<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        self.keep_settings();
        let outcome = change(self);
        self.settings.pass_over(&self.preferences, &self.desk.look);
        outcome
    }

    fn keep_settings(&mut self) {
        let kept = self.settings.keep(&self.preferences, &self.desk.look);
        self.report(kept);
    }

    fn collect_news(&mut self) {
        if let Some(outcome) = Task::collect(&mut self.exporter.task) {
            let told = outcome.map(|news| self.tell(news));
            self.report(told);
        }
        if let Some(text) = self.watch.as_mut().and_then(|watch| watch.saved(&self.window)) {
            let reloaded = text.map(|text| self.desk.reload(text));
            self.report(reloaded);
        }
    }
}
