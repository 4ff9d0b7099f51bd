//! What each action, and the passing of time, does to a player.

use std::time::Duration;

use super::editor::{Editor, EditorFault, Followed};
use super::job::Job;
use super::keys::Keyboard;
use super::session::Session;
use super::state::{Begin, Source, Waiting, continuing};
use super::{
    EditorField, FinishedJob, HistoryEntry, JobId, KeyPress, Notice, Playback, Player, PlayerAction, PointerAction,
    Work,
};
use crate::Result;
use crate::look::{Camera, Scheme};
use crate::play::{Ending, ScriptOptions};
use crate::puzzle::{Puzzle, Reading, State, Turn, reversal};
use crate::scramble::{ScrambleKind, instant_scramble};
use crate::setting::Settings;
use crate::solve::Method;
use crate::timeline::{Time, Timing};

impl Player {
    pub(crate) fn act(&mut self, action: PlayerAction) {
        let (puzzle_before, scheme_before) = (self.puzzle(), self.look.scheme);
        match action {
            PlayerAction::Key(key) => self.press_key(key),
            PlayerAction::Turn(turn) => self.turn(turn),
            PlayerAction::Pointer(action) => self.point(action),
            PlayerAction::Undo => self.take_over().undo(),
            PlayerAction::Redo => self.take_over().redo(),
            PlayerAction::Scramble => self.scramble(),
            PlayerAction::Reset(puzzle) => self.start_from(&State::solved(puzzle)),
            PlayerAction::Solve(method) => self.solve(method, Begin::Playing),
            PlayerAction::SolveGiven(reading, method) => self.solve_given(reading, method),
            PlayerAction::Restore(work) => self.restore(*work),

            PlayerAction::ResetReach => self.keyboard = Keyboard::default(),
            PlayerAction::PlayOrPause => self.play_or_pause(),
            PlayerAction::Pause => self.with_playback(Playback::pause),
            PlayerAction::StepForward => self.step(true),
            PlayerAction::StepBack => self.step(false),
            PlayerAction::Seek(time) => self.with_playback(|playback| playback.seek(time)),
            PlayerAction::SeekSteps(steps) => self.with_playback(|playback| playback.seek_steps(steps)),
            PlayerAction::SeekStart => self.with_playback(|playback| playback.seek(Time::ZERO)),
            PlayerAction::SeekEnd => self.with_playback(|playback| playback.seek(playback.length())),
            PlayerAction::SetLooping(is_looping) => self.is_looping = is_looping,
            PlayerAction::Cancel => {
                self.waiting = None;
                self.keyboard = Keyboard::default();
            }

            PlayerAction::ShowEditor if self.playback.is_some() || !self.editor.has_motion(self.puzzle()) => {}
            PlayerAction::ShowEditor => self.load_editor(Begin::AtStart),
            PlayerAction::Edit(EditorField::Setup, text) => self.edit(Begin::AtStart, |editor| editor.setup = text),
            PlayerAction::Edit(EditorField::Moves, text) => self.type_moves(text),
            PlayerAction::SetCase(case) => self.edit_options(|options| options.case = case),
            PlayerAction::SetEnding(ending) => self.edit_options(|options| options.ending = ending),
            PlayerAction::SetAnalysis(is_on) => self.set_analysis(is_on),
            PlayerAction::SetSplits(is_on) => self.set_splits(is_on),
            PlayerAction::Rewrite(rewrite) => {
                if let Err(error) = self.rewrite(&rewrite) {
                    self.notices.push(error.into());
                }
            }
            PlayerAction::PutBack => self.put_back(),
            PlayerAction::Paste(text) => self.edit(Begin::AtStart, |editor| editor.moves = text),
            PlayerAction::OpenMoves(moves, folder) => {
                (self.editor, self.followed.lines) = (Editor { moves, ..Editor::default() }, None);
                self.edit(Begin::AtStart, |editor| editor.options.folder = folder);
            }
            PlayerAction::SetFolder(folder) => {
                self.followed.lines = None;
                self.edit(Begin::InPlace, |editor| editor.options.folder = folder);
            }
            PlayerAction::WriteCamera => self.write_camera(),
            PlayerAction::ReloadMoves(text) => self.edit(Begin::InPlace, |editor| editor.moves = text),
            PlayerAction::OpenLink(link) => {
                if let Err(error) = self.open_link(&link) {
                    self.notices.push(error.into());
                }
            }

            PlayerAction::SetLook(look) => self.look = *look,
        }
        self.adapt_look(puzzle_before, scheme_before);
    }

    /// Lets time pass, at whatever speed the host has chosen.
    pub(crate) fn advance(&mut self, passed: Duration) {
        self.session.advance(passed.div_duration_f32(self.timing.turn_time));
        if let Some((playback, _)) = &mut self.playback {
            self.session.completed.extend(playback.advance(passed.into(), self.is_looping));
        }
    }

    /// Completes at once the turns that were made by hand and are not yet shown.
    pub(crate) fn settle(&mut self) {
        self.session.settle();
    }

    /// Takes the outcome of a job. One that it is no longer waiting for is ignored.
    pub(crate) fn finish(&mut self, id: JobId, outcome: Result<FinishedJob>) {
        let Some(Waiting { begin, source, .. }) = self.waiting.take_if(|waiting| waiting.id == id) else { return };
        let mut playback = match outcome {
            Ok(FinishedJob(playback)) => playback,
            Err(error) if source == Source::Editor => {
                self.editor.fault = Some(EditorFault::new(EditorField::Moves, error));
                return;
            }
            Err(error) => return self.notices.push(error.into()),
        };
        match (begin, self.playback()) {
            (Begin::Playing, _) => playback.play(),
            (Begin::Waiting, _) => playback.wait_at_start(),
            (Begin::Stepping, _) => drop(playback.step(true)),
            (Begin::AfterMoves, _) => playback.seek_end_of_moves(),
            (Begin::AfterSteps(steps), _) => playback.seek_steps_in_film(steps),
            (Begin::InPlace, Some(earlier)) => playback.take_place_of(earlier),
            (Begin::AfterGlide, Some(earlier)) => {
                playback.take_place_of(earlier);
                playback.let_camera_settle();
            }
            (Begin::AtStart | Begin::InPlace | Begin::AfterGlide, _) => {}
        }
        self.session.settle();
        self.playback = Some((playback, source));
    }

    /// Ends the playback and any wait for a solver, and gives the session the puzzle as it stood,
    /// with the turns that led there.
    fn take_over(&mut self) -> &mut Session {
        self.waiting = None;
        let Some((playback, _)) = self.playback.take() else { return &mut self.session };
        for entry in playback.as_history(self.session.state()) {
            self.session.jump(entry);
        }
        &mut self.session
    }

    fn restore(&mut self, Work { history, editor, timing, look, step }: Work) {
        *self.take_over() = Session::new(history);
        self.followed = Followed::of(&editor, self.media());
        self.editor = editor;
        self.timing = timing;
        self.look = look;
        self.drop_missing_files();
        self.point(PointerAction::ResetView);
        match step {
            Some(step) => self.load_editor(Begin::AfterSteps(step)),
            None => self.editor.fault = self.editor.read(self.puzzle()).err(),
        }
    }

    fn press_key(&mut self, key: KeyPress) {
        match self.keyboard.press(key, self.shown_puzzle()) {
            Ok(Some(turn)) => self.turn(turn),
            Ok(None) => {}
            Err(error) => self.notices.push(Notice::News(error.to_string())),
        }
    }

    fn turn(&mut self, turn: Turn) {
        self.point(PointerAction::Release);
        if self.take_over().state().first_blocked(&[turn]).is_some() {
            return self.notices.push(Notice::News("The slice is blocked: a corner lies across the cut.".into()));
        }
        self.session.turn(turn);
    }

    fn point(&mut self, action: PointerAction) {
        if let Some(twist) = self.screen.pointer.act(action, self.shown_puzzle()) {
            self.take_over().drag(twist);
        }
        if matches!(action, PointerAction::Release) {
            self.session.release();
        }
    }

    pub(super) fn start_from(&mut self, state: &State) {
        let session = self.take_over();
        if session.state() != state || session.history().by_hand().next().is_some() {
            session.jump(HistoryEntry::starting_at(state));
        }
    }

    /// A Square-1's scramble fits only the solved puzzle.
    fn make_ready_to_scramble(&mut self) {
        if self.take_over().state().puzzle() == Puzzle::Square1 && !self.session.state().is_solved() {
            self.start_from(&State::solved(Puzzle::Square1));
        }
    }

    fn scramble(&mut self) {
        self.make_ready_to_scramble();
        let turns = instant_scramble(self.puzzle(), &mut self.random);
        self.take_over().scramble(turns);
    }

    /// A puzzle that was given by its stickers has no moves to reverse, and gets a short solution.
    /// A lesson always waits for its learner.
    fn solve(&mut self, method: Ending, begin: Begin) {
        if self.take_over().state().is_solved() {
            return self.notices.push(Notice::News("It is solved already. Scramble it, or turn it yourself.".into()));
        }
        let since = self.session.history().since_solved(0);
        let (moves, ending) = match method {
            Ending::Solve(_) if method.suits(self.puzzle()) => (Vec::new(), method),
            _ if since.state.is_solved() => (reversal(&since.turns), Ending::None),
            _ => (Vec::new(), Ending::Solve(Method::Short)),
        };
        let (begin, solver) =
            (if ending.is_lesson() { Begin::Waiting } else { begin }, self.editor.options.solver.clone());
        self.request(ScriptOptions { ending, solver, ..continuing(since, &moves) }, None, begin, Source::Generated);
    }

    fn solve_given(&mut self, Reading { state, colours }: Reading, method: Ending) {
        if let Some(colours) = colours {
            self.look.scheme = self.look.scheme.arranged(&colours);
        }
        self.start_from(&state);
        self.solve(method, Begin::Waiting);
        self.point(PointerAction::ResetView);
    }

    fn with_playback(&mut self, change: impl FnOnce(&mut Playback)) {
        if let Some((playback, _)) = &mut self.playback {
            change(playback);
        }
    }

    fn play_or_pause(&mut self) {
        if let Some(waiting) = &mut self.waiting {
            waiting.begin = if waiting.begin == Begin::Playing { Begin::AtStart } else { Begin::Playing };
            return;
        }
        match self.playback() {
            Some(playback) if playback.is_playing() => self.with_playback(Playback::pause),
            Some(playback) if playback.has_motion() => self.with_playback(Playback::play),
            _ if self.editor.has_motion(self.puzzle()) => self.load_editor(Begin::Playing),
            _ => self.play_demo(),
        }
    }

    /// A puzzle that was given or set up is solved as it is; any other is scrambled first.
    fn play_demo(&mut self) {
        let since = self.take_over().history().since_solved(0);
        let is_set_up = !self.editor.setup.trim().is_empty() && !self.session.state().is_solved();
        if is_set_up || !since.state.is_solved() {
            return self.solve(self.demo.ending, Begin::Playing);
        }
        self.make_ready_to_scramble();
        let since = self.session.history().since_solved(0);
        let seed = self.demo.seed.take().unwrap_or_else(|| self.random.seed());
        let ScriptOptions { case, stage, solver, .. } = self.editor.options.clone();
        let (ending, stage) = if case { (Ending::None, None) } else { (self.demo.ending, stage) };
        let options = ScriptOptions { ending, case, stage, solver, seed: Some(seed), ..continuing(since, &[]) };
        self.request(options, Some(self.demo.scramble), Begin::Playing, Source::Generated);
    }

    /// Without a playback, it steps through the editor's moves if there are any, or else the history.
    fn step(&mut self, forwards: bool) {
        let has_moves = self.editor.has_motion(self.puzzle());
        match &mut self.playback {
            Some((playback, _)) => self.session.completed.extend(playback.step(forwards)),
            None if has_moves => self.load_editor(if forwards { Begin::Stepping } else { Begin::AtStart }),
            None if forwards => self.take_over().redo(),
            None => self.take_over().undo(),
        }
    }

    /// Asks the host for a film.
    pub(super) fn request(
        &mut self,
        mut options: ScriptOptions,
        scramble: Option<ScrambleKind>,
        begin: Begin,
        source: Source,
    ) {
        options.solver.letters = self.look.letters();
        options.solver.colours = Some(self.look.scheme.names());
        options.solver.cross.take_if(|_| !options.ending.is_lesson());
        (options.is_wordless, options.is_shown_as_turned) = (false, true);
        let mut plan = self.plan_without_scenes();
        plan.look = plan.look.without_what_it_lacks(options.start.puzzle());
        plan.timing.take_where_unchanged(options.ending.settings());
        if source == Source::Generated {
            // They are about the user's own moves.
            plan.timing = Timing { duration: None, time: None, splits: false, replay: None, ..plan.timing };
        }
        self.jobs_made += 1;
        let id = JobId(self.jobs_made);
        self.waiting = Some(Waiting { id, job: Some(Job { id, options, scramble, plan }), begin, source });
    }

    /// Another puzzle gets its own camera, unless one was chosen, and colours that it can take.
    fn adapt_look(&mut self, puzzle_before: Puzzle, scheme_before: Scheme) {
        let puzzle = self.puzzle();
        if self.look.camera == Camera::for_puzzle(puzzle_before) {
            self.look.camera = Camera::for_puzzle(puzzle);
        }
        let faces = puzzle.face_names().len();
        if faces != puzzle_before.face_names().len() {
            self.earlier_schemes.insert(scheme_before.colours().len(), scheme_before);
            // A file or a link may have brought its own.
            if self.look.scheme == scheme_before
                && let Some(earlier) = self.earlier_schemes.remove(&faces)
            {
                self.look.scheme = earlier;
            }
        }
        if self.look.scheme.fitted_to(puzzle).is_err() {
            self.look.scheme = Scheme::default();
        }
    }
}
