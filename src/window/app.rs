//! Carries out what the panels ask for, and is the player's host.

use std::path::Path;
use std::time::Duration;

use egui::Context;

use super::action::{Action, FileAction, Tab};
use super::export::Exporter;
use super::model::{Banner, Dialog, Model};
use super::painting::{self, Painting};
use super::panels::{self, Panels};
use super::paths::typed_path;
use super::practice::PracticeTab;
use super::puzzle_area::PuzzleArea;
use super::settings::SettingsFile;
use super::task::Task;
use super::watch::Watch;
use super::{Launch, saved};
use crate::files::{input, output};
use crate::notation::Link;
use crate::player::{FinishedJob, JobId, Notice, Player, PlayerAction};
use crate::practice::PracticeAction;
use crate::puzzle::Puzzle;
use crate::puzzle::cube::CubeSize;
use crate::recipe::{Recipe, Scrambling};
use crate::scramble::draw_seed;
use crate::{Error, Result, limits};

/// Seconds for which good news is shown.
const NOTICE_TIME: f64 = 5.0;
/// Most films are ready well within this, and are then shown without a frame of waiting.
const PATIENCE: Duration = Duration::from_millis(40);
/// How much of a copied command is shown.
const SHOWN_COMMAND: usize = 300;

pub(super) struct App {
    pub model: Model,
    pub puzzle_area: PuzzleArea,
    /// These two only the shell can do.
    pub wants_to_quit: bool,
    pub wants_fullscreen_switched: bool,
    pub panels: Panels,
    /// The player's job that is under way.
    job: Option<(JobId, Task<FinishedJob>)>,
    settings: SettingsFile,
    pub window: Context,
}

impl App {
    pub(super) fn new(window: &Context, launch: Launch) -> Self {
        let Launch { film, demo, preferences, mut settings, folders, .. } = launch;
        panels::apply_theme(window);
        let player = Player::new(film, demo, demo.seed.unwrap_or_else(draw_seed));
        settings.pass_over(&preferences, player.look());
        let model = Model {
            tab: if player.editor().moves.trim().is_empty() { Tab::Puzzle } else { Tab::Player },
            drawer: None,
            dialog: None,
            player,
            practice: PracticeTab::new(preferences.event, preferences.scrambles.clone(), folders.data),
            painting: Painting::new(CubeSize::default()),
            exporter: Exporter::new(launch.size, launch.record, launch.adapter),
            preferences,
            watch: launch.moves_file.map(|path| Watch::new(window, path)),
            banner: settings.complaint.take().map(|text| Banner { text, until: None }),
            now: 0.0,
        };
        Self {
            puzzle_area: PuzzleArea { scene: None, background: model.background() },
            model,
            wants_to_quit: false,
            wants_fullscreen_switched: false,
            panels: Panels::default(),
            job: None,
            settings,
            window: window.clone(),
        }
    }

    pub(super) fn close(&mut self) {
        self.model.exporter.abandon();
    }

    /// Panels that are drawn already show what these change only in the next frame.
    pub(super) fn act_all(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.act(action);
            self.window.request_repaint();
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let outcome = self.try_to(action);
        self.report(outcome);
    }

    fn try_to(&mut self, action: Action) -> Result<()> {
        let model = &mut self.model;
        match action {
            Action::Player(action) => self.tell_player(action),
            Action::Practice(action) => model.practice.act(action, model.now)?,
            Action::Preview(action) => drop(model.practice.preview.pointer.act(action, model.preferences.event.puzzle)),
            Action::Paint(action) => model.painting.act(action),
            Action::Amend(attempt) => model.practice.record(attempt)?,

            Action::SwitchTo(tab) => self.switch_to(tab)?,
            Action::ToggleDrawer(drawer) => model.drawer = (model.drawer != Some(drawer)).then_some(drawer),
            Action::SetPreferences(preferences) => model.preferences = preferences,
            Action::ChoosePuzzle(puzzle) => self.choose_puzzle(puzzle),
            Action::Paste(text) => self.paste(text),
            Action::SolvePainted => self.solve_painted(),

            Action::AskForFile(action) => {
                let [.., name] = action.words();
                model.dialog = Some(Dialog { action, path: name.to_owned(), problem: None });
                self.panels.wants_dialog_focused = true;
            }
            Action::EditPath(path) => {
                if let Some(dialog) = &mut model.dialog {
                    dialog.path = path;
                }
            }
            Action::UseFile => self.confirm_dialog(),
            Action::CloseDialog => model.dialog = None,

            Action::EditExport(form) => model.exporter.form = form,
            Action::Export => {
                model.banner = None;
                let request = model.exporter.request(&model.player, model.preferences.speed)?;
                model.exporter.start(&self.window, request);
            }
            Action::CancelExport => model.exporter.cancel(),
            Action::CopyCommand => self.copy_command()?,

            Action::Escape => {
                model.banner = None;
                self.tell_player(PlayerAction::Cancel);
            }
            Action::DismissNotice => model.banner = None,
            Action::SwitchFullscreen => self.wants_fullscreen_switched ^= true,
            Action::Quit => self.wants_to_quit = true,
        }
        Ok(())
    }

    fn tell_player(&mut self, action: PlayerAction) {
        self.model.player.act(action);
        if let Some(job) = self.model.player.take_job() {
            self.job = Some((job.id, Task::spawn(&self.window, move |worker| job.run(&worker.cancel))));
            self.serve_player(PATIENCE);
        } else {
            self.serve_player(Duration::ZERO);
        }
    }

    /// The same for an action whose change to the look is not the user's taste, and so is not saved.
    fn give_player(&mut self, action: PlayerAction) {
        self.keep_settings();
        self.tell_player(action);
        self.settings.pass_over(&self.model.preferences, self.model.player.look());
    }

    /// Hands the player its job if that is done within `patience`, and shows what it has to say.
    fn serve_player(&mut self, patience: Duration) {
        if let Some((id, task)) = &self.job
            && let Some(outcome) = task.wait(patience)
        {
            self.model.player.finish(*id, outcome);
        }
        if !self.model.player.is_waiting() {
            self.job = None;
        }
        for notice in self.model.player.take_notices() {
            self.show_notice(notice);
        }
    }

    fn switch_to(&mut self, tab: Tab) -> Result<()> {
        let model = &mut self.model;
        if std::mem::replace(&mut model.tab, tab) == tab {
            return Ok(());
        }
        model.practice.act(PracticeAction::Abandon, model.now)?;
        match tab {
            Tab::Puzzle => {}
            Tab::Player => self.tell_player(PlayerAction::ShowEditor),
            Tab::Practice => {
                model.player.act(PlayerAction::Pause);
                model.practice.refresh()?;
            }
            Tab::Paint => {
                model.player.act(PlayerAction::Pause);
                let size = model.player.puzzle().cube_size().filter(|size| size.get() <= painting::LARGEST);
                if let Some(size) = size
                    && model.painting.is_untouched()
                {
                    model.painting = Painting::new(size);
                }
            }
        }
        Ok(())
    }

    fn choose_puzzle(&mut self, puzzle: Puzzle) {
        self.model.preferences.puzzle = puzzle;
        self.tell_player(PlayerAction::Reset(puzzle));
        if self.model.tab == Tab::Player {
            let moves = self.model.player.editor().moves.clone();
            self.tell_player(PlayerAction::Paste(moves));
        }
    }

    fn paste(&mut self, text: String) {
        if Link::looks_like(&text) {
            if let Err(error) = Recipe::from_link(&text).and_then(|recipe| recipe.resolve(Scrambling::Later).map(drop))
            {
                return self.report(Err(error));
            }
            self.model.banner = None;
            self.give_player(PlayerAction::OpenLink(text));
        } else {
            self.tell_player(PlayerAction::Paste(text));
        }
        self.model.tab = Tab::Player;
        self.model.watch = None;
    }

    fn solve_painted(&mut self) {
        if let Some(Ok(reading)) = self.model.painting.verdict() {
            self.give_player(PlayerAction::SolveGiven(reading.clone(), self.model.preferences.method));
            self.model.tab = Tab::Player;
        }
    }

    /// The dialog stays open for as long as its file cannot be used.
    fn confirm_dialog(&mut self) {
        let Some(dialog) = self.model.dialog.take() else { return };
        if let Err(error) = typed_path(&dialog.path).and_then(|path| self.use_file(dialog.action, &path)) {
            self.model.dialog = Some(Dialog { problem: Some(error.to_string()), ..dialog });
            self.panels.wants_dialog_focused = true;
        }
    }

    fn use_file(&mut self, action: FileAction, path: &Path) -> Result<()> {
        match action {
            FileAction::OpenPuzzle => {
                let (history, scheme) = saved::open(path)?;
                self.give_player(PlayerAction::Restore(history, scheme));
                self.model.tab = Tab::Puzzle;
            }
            FileAction::SavePuzzle => {
                self.tell_player(PlayerAction::TakeOver);
                saved::save(path, self.model.player.session().history(), self.model.player.look().scheme)?;
                self.show_notice(Notice::News(format!("Saved {}", path.display())));
            }
            FileAction::OpenMoves => {
                let watch = Watch::new(&self.window, path.to_owned());
                self.tell_player(PlayerAction::OpenMoves(input::read_text(path, limits::NOTATION_BYTES)?));
                self.model.tab = Tab::Player;
                self.model.watch = Some(watch);
            }
            FileAction::DrawScrambles => {
                input::open(path)?;
                let Model { preferences, practice, .. } = &mut self.model;
                preferences.scrambles = Some(std::path::absolute(path).map_err(Error::io("find", path))?);
                practice.restart(preferences.event, preferences.scrambles.clone())?;
            }
            FileAction::ExportTimes => {
                let Model { preferences, practice, .. } = &mut self.model;
                practice.refresh()?;
                output::write(path, &practice.times.csv(preferences.event, &jiff::tz::TimeZone::system())?)?;
                self.show_notice(Notice::News(format!("Exported {}", path.display())));
            }
        }
        Ok(())
    }

    fn copy_command(&mut self) -> Result<()> {
        let command = self.model.exporter.request(&self.model.player, self.model.preferences.speed)?.command()?;
        let shown = match command.char_indices().nth(SHOWN_COMMAND) {
            Some((cut, _)) => format!("{}…", &command[..cut]),
            None => command.clone(),
        };
        self.show_notice(Notice::News(format!("Copied: {shown}")));
        self.window.copy_text(command);
        Ok(())
    }

    fn show_notice(&mut self, notice: Notice) {
        let banner = match notice {
            Notice::News(text) => Banner { text, until: Some(self.model.now + NOTICE_TIME) },
            // A problem that comes up in every frame must not keep the window awake.
            Notice::Problem(text) if self.model.banner.as_ref().is_some_and(|shown| shown.text == text) => return,
            Notice::Problem(text) => Banner { text, until: None },
        };
        self.model.banner = Some(banner);
        self.window.request_repaint();
    }

    pub(super) fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.show_notice(error.into());
        }
    }

    pub(super) fn keep_settings(&mut self) {
        let kept = self.settings.keep(&self.model.preferences, self.model.player.look());
        self.report(kept);
    }

    pub(super) fn collect_news(&mut self) {
        self.serve_player(Duration::ZERO);
        if let Some(outcome) = Task::collect(&mut self.model.exporter.task) {
            self.show_notice(outcome.map_or_else(Notice::from, Notice::News));
        }
        match self.model.watch.as_mut().and_then(|watch| watch.saved(&self.window)) {
            Some(Ok(moves)) => self.tell_player(PlayerAction::ReloadMoves(moves)),
            Some(Err(error)) => self.report(Err(error)),
            None => {}
        }
    }
}
