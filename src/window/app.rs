//! Carries out what the panels ask for, and is the player's host.

use std::time::Duration;

use egui::Context;

use super::Launch;
use super::action::{Action, Tab};
use super::export::Exporter;
use super::fonts::PanelFonts;
use super::model::{Banner, Model};
use super::panels::{self, Panels};
use super::practice::PracticeTab;
use super::puzzle_area::PuzzleArea;
use super::recovery::Recovery;
use super::settings::SettingsFile;
use super::task::Task;
use super::unsaved::{Baseline, Change, Part, Question};
use super::watch::Watch;
use crate::Result;
use crate::method::{AlgSet, Selection};
use crate::notation::Link;
use crate::player::{
    FinishedJob, JobId, LARGEST_PAINTED, Notice, Painting, Player, PlayerAction, PointerAction, Screen,
};
use crate::practice::PracticeAction;
use crate::puzzle::Puzzle;
use crate::recipe::{Recipe, Scrambling};
use crate::scramble::draw_seed;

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
    pub fonts: PanelFonts,
    /// Shows the cube that is being painted.
    pub painted: Screen,
    /// The player's job that is under way.
    job: Option<(JobId, Task<FinishedJob>)>,
    settings: SettingsFile,
    pub recovery: Recovery,
    /// When the copy for recovery is next brought up to date.
    pub copy_due: Option<f64>,
    /// Whether that worked the last time.
    pub copies_work: bool,
    /// The moves that were last pasted.
    pub pasted: String,
    pub window: Context,
}

impl App {
    pub(super) fn new(window: &Context, launch: Launch) -> Self {
        let Launch { film, demo, preferences, mut settings, folders, .. } = launch;
        panels::apply_theme(window);
        let player = Player::new(film, demo, demo.seed.unwrap_or_else(draw_seed));
        settings.pass_over(&preferences, player.look());
        let (painting, recovery) = (Painting::default(), Recovery::new(folders.data.clone()));
        let model = Model {
            tab: if player.editor().moves.trim().is_empty() { Tab::Puzzle } else { Tab::Player },
            drawer: None,
            dialog: None,
            question: None,
            is_choosing_cases: false,
            last_drill: preferences.drill.clone().unwrap_or_else(|| Selection::all_of(AlgSet::Pll)),
            baseline: Baseline::of(&player, &painting),
            file: None,
            leftover: recovery.newest_leftover(),
            last_work: recovery.last_work(),
            exporter: Exporter::new(launch.size, launch.moves_file.as_deref()),
            watch: launch.moves_file.map(|path| Watch::new(window, path, player.editor().moves.clone())),
            player,
            practice: PracticeTab::new(preferences.plan(), folders.data),
            painting,
            preferences,
            banner: settings.complaint.take().map(|text| Banner { text, until: None }),
            now: 0.0,
        };
        Self {
            puzzle_area: PuzzleArea { scene: None, background: model.background() },
            model,
            wants_to_quit: false,
            wants_fullscreen_switched: false,
            panels: Panels::default(),
            fonts: PanelFonts::default(),
            painted: Screen::default(),
            job: None,
            settings,
            recovery,
            copy_due: None,
            copies_work: true,
            pasted: String::new(),
            window: window.clone(),
        }
    }

    /// Panels that are drawn already show what these change only in the next frame.
    pub(super) fn act_all(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.act(action);
            self.window.request_repaint();
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        // These two come with every frame in which the pointer is over the puzzle.
        if !matches!(action, Action::Player(PlayerAction::Pointer(PointerAction::MoveTo(_) | PointerAction::ZoomBy(_))))
        {
            self.note_change();
        }
        let outcome = self.try_to(action);
        self.report(outcome);
    }

    fn try_to(&mut self, action: Action) -> Result<()> {
        let model = &mut self.model;
        match action {
            Action::Player(action) => {
                let before = model.player.puzzle();
                self.tell_player(action);
                // Undo and redo bring back other puzzles, and the next window opens with the one on show.
                if self.model.player.puzzle() != before {
                    self.model.preferences.puzzle = self.model.player.puzzle();
                }
            }
            Action::Practice(action) => model.practice.act(action, model.now)?,
            Action::Preview(action) => {
                model.practice.preview.pointer.act(action, model.practice.plan.event.puzzle);
            }
            Action::Paint(action) => model.painting.act(action),
            Action::ChooseCases(is_open) => model.is_choosing_cases = is_open,
            Action::Amend(attempt) => model.practice.record(attempt)?,

            Action::SwitchTo(tab) => self.switch_to(tab)?,
            Action::ToggleDrawer(drawer) => model.drawer = (model.drawer != Some(drawer)).then_some(drawer),
            Action::SetPreferences(preferences) => {
                if let Some(drill) = &preferences.drill {
                    model.last_drill = drill.clone();
                }
                model.preferences = preferences;
            }
            Action::ChoosePuzzle(puzzle) => self.choose_puzzle(puzzle),
            Action::Paste(text) => self.paste(text)?,
            Action::SolvePainted => self.solve_painted(),

            Action::AskForFile(action) => self.ask_for_file(action, None),
            Action::EditPath(path) => {
                if let Some(dialog) = &mut model.dialog {
                    dialog.path = path;
                }
            }
            Action::SaveLesson => self.save_lesson()?,
            Action::UseFile => self.confirm_dialog()?,
            Action::CloseDialog => model.dialog = None,
            Action::Answer(answer) => self.answer(answer)?,
            Action::Recover(path) => self.propose_recovery(&path)?,
            Action::GiveUpLeftover => self.give_up_leftover()?,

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
            Action::Quit => self.propose(Change::Quit)?,
        }
        Ok(())
    }

    pub(super) fn tell_player(&mut self, action: PlayerAction) {
        self.model.player.act(action);
        if let Some(job) = self.model.player.take_job() {
            self.job = Some((job.id, Task::spawn(&self.window, move |worker| job.run(&worker.cancel))));
            self.serve_player(PATIENCE);
        } else {
            self.serve_player(Duration::ZERO);
        }
    }

    /// The same for an action whose change to the look is not the user's taste, and so is not saved.
    pub(super) fn give_player(&mut self, action: PlayerAction) {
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
                let size = model.player.puzzle().cube_size().filter(|size| size.get() <= LARGEST_PAINTED);
                if let Some(size) = size
                    && !(model.painting.is_touched() || model.painting.can_undo())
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

    fn paste(&mut self, text: String) -> Result<()> {
        if Link::looks_like(&text) {
            Recipe::from_link(&text)?.resolve(Scrambling::Later)?;
            return self.propose(Change::OpenLink(text));
        }
        if self.model.tab == Tab::Paint {
            let pasted = self.model.painting.paste(&text);
            if pasted.is_ok() || self.model.player.puzzle().parse_alg(&text).is_err() {
                return pasted;
            }
        }
        self.propose(Change::PasteMoves(text))
    }

    fn solve_painted(&mut self) {
        if let Some(Ok(reading)) = self.model.painting.verdict() {
            self.give_player(PlayerAction::SolveGiven(reading.clone(), self.model.method_for_painted()));
            self.model.tab = Tab::Player;
        }
    }

    fn copy_command(&mut self) -> Result<()> {
        let Model { exporter, player, preferences, watch, .. } = &self.model;
        let mut request = exporter.request(player, preferences.speed)?;
        if player.shows_editor() && !self.model.unsaved().contains(&Part::Moves) {
            request.moves_file = watch.as_ref().map(|watch| watch.path().to_owned());
        }
        let command = request.command()?;
        let shown = match command.char_indices().nth(SHOWN_COMMAND) {
            Some((cut, _)) => format!("{}…", &command[..cut]),
            None => command.clone(),
        };
        self.show_notice(Notice::News(format!("Copied: {shown}")));
        self.window.copy_text(command);
        Ok(())
    }

    pub(super) fn show_notice(&mut self, notice: Notice) {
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
            // Where there is a problem to read about, the window stays.
            if self.model.question.take_if(|question| matches!(question, Question::Exporting)).is_some() {
                self.wants_to_quit = matches!(outcome, Ok(Notice::News(_)));
            }
            self.show_notice(outcome.unwrap_or_else(Notice::from));
        }
        if !self.model.is_asking()
            && let Some(read) = self.model.watch.as_mut().and_then(|watch| watch.saved(&self.window))
        {
            let reloaded = read.and_then(|moves| self.propose(Change::Reload(moves)));
            self.report(reloaded);
        }
    }
}
