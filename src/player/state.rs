//! What a player holds, and what its host can see of it.

use std::collections::HashMap;

use super::Work;
use super::editor::{Editor, Followed};
use super::history::SinceSolved;
use super::job::Job;
use super::keys::Keyboard;
use super::session::Session;
use super::{Framing, History, JobId, Notice, Playback, Pointer, Screen};
use crate::Result;
use crate::film::{FileSettings, Film, FilmPlan, Moment};
use crate::look::{Look, Scheme};
use crate::media::Media;
use crate::play::{Change, Cue, Ending, Script, ScriptOptions};
use crate::puzzle::{Puzzle, Turn};
use crate::scramble::{Random, ScrambleKind};
use crate::setting::Settings;
use crate::timeline::Timing;

/// What is played when there are no moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Demo {
    pub scramble: ScrambleKind,
    /// For the first scramble.
    pub seed: Option<u64>,
    pub ending: Ending,
}

/// Where a player is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Host {
    #[default]
    Window,
    /// It shows through a transparent background, and has the words of a solution as its own text.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page needs it"))]
    Page,
}

/// What a playback does when it is ready.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Begin {
    Playing,
    AtStart,
    /// It waits at the first step of a solution, for someone who is following it.
    Waiting,
    /// It makes its first step.
    Stepping,
    /// It rests where the moves end and any solution begins.
    AfterMoves,
    /// It rests after so many steps of the whole film.
    AfterSteps(usize),
    /// It takes the place of the playback before it.
    InPlace,
    /// The same, once a camera cue that was written there has had its effect.
    AfterGlide,
}

/// Where a film came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Editor,
    /// A solution or a demonstration.
    Generated,
}

/// A film that is being worked out.
pub(super) struct Waiting {
    pub id: JobId,
    /// Until the host takes it.
    pub job: Option<Job>,
    pub begin: Begin,
    pub source: Source,
}

pub(crate) struct Player {
    pub(super) session: Session,
    /// While there is one, it is shown in place of the session's puzzle.
    pub(super) playback: Option<(Playback, Source)>,
    pub(super) waiting: Option<Waiting>,
    pub(super) editor: Editor,
    pub(super) followed: Followed,
    /// The moves before a run of rewrites, and after each of them.
    pub(super) rewritten: Vec<String>,
    pub(super) screen: Screen,
    pub(super) keyboard: Keyboard,
    pub(super) look: Look,
    /// The colours of puzzles that were shown before, by their number.
    pub(super) earlier_schemes: HashMap<usize, Scheme>,
    pub(super) timing: Timing,
    pub(super) files: FileSettings,
    pub(super) is_looping: bool,
    pub(super) demo: Demo,
    pub(super) random: Random,
    host: Host,
    pub(super) jobs_made: u64,
    pub(super) notices: Vec<Notice>,
}

impl Player {
    /// `seed` decides every scramble that the demonstration's own seed does not.
    pub(crate) fn new(film: Film, demo: Demo, seed: u64) -> Self {
        let (script, options) = (film.script(), film.script().options());
        let is_blank = options.setup.is_empty() && script.steps().is_empty() && script.cues().is_empty();
        let is_blank = is_blank && options.later_scenes.is_empty();
        let (editor, mut screen) = (Editor::of(options), Screen::default());
        screen.media = film.media().clone();
        Self {
            session: Session::new(History::new(&options.start)),
            waiting: None,
            followed: Followed::of(&editor, film.media()),
            editor,
            rewritten: Vec::new(),
            screen,
            files: film.files().clone(),
            keyboard: Keyboard::default(),
            look: film.look().clone(),
            earlier_schemes: HashMap::new(),
            timing: film.timing().clone(),
            is_looping: false,
            demo,
            random: Random::new(seed),
            host: Host::default(),
            jobs_made: 0,
            notices: Vec::new(),
            playback: (!is_blank).then(|| (Playback::new(film), Source::Editor)),
        }
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn hosted_by(mut self, host: Host) -> Self {
        self.screen.is_see_through = host == Host::Page;
        Self { host, ..self }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.session.state().puzzle()
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref().map(|(playback, _)| playback)
    }

    pub(crate) fn editor(&self) -> &Editor {
        &self.editor
    }

    /// A solution or a demonstration that is on show counts as far as it has been played.
    pub(crate) fn work(&self) -> Work {
        let (mut history, mut step) = (self.session.history().clone(), None);
        match &self.playback {
            Some((playback, Source::Editor)) => step = Some(playback.done_in_film()),
            Some((playback, Source::Generated)) => {
                playback.as_history(self.session.state()).into_iter().for_each(|entry| history.push(entry));
            }
            None => {}
        }
        let look = self.pointer().folded_into(self.look.clone());
        Work { history, editor: self.editor.clone(), timing: self.timing.clone(), look, step }
    }

    pub(crate) fn pointer(&self) -> &Pointer {
        &self.screen.pointer
    }

    pub(crate) fn keyboard(&self) -> &Keyboard {
        &self.keyboard
    }

    pub(crate) fn look(&self) -> &Look {
        &self.look
    }

    pub(crate) fn is_looping(&self) -> bool {
        self.is_looping
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.session.is_moving() || self.playback().is_some_and(Playback::is_moving)
    }

    /// Whether the playback is that of the editor's moves.
    pub(crate) fn shows_editor(&self) -> bool {
        matches!(self.playback, Some((_, Source::Editor)))
    }

    /// Whether it is waiting for a job. Once it is not, any job that it gave out may be stopped.
    pub(crate) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Work for the host to do, which replaces any that it was given before.
    pub(crate) fn take_job(&mut self) -> Option<Job> {
        self.waiting.as_mut()?.job.take()
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The turns that have been completed on screen since the last call.
    pub(crate) fn take_completed(&mut self) -> Vec<Turn> {
        std::mem::take(&mut self.session.completed)
    }

    pub(crate) fn media(&self) -> &Media {
        &self.screen.media
    }

    /// What to draw.
    pub(crate) fn moment(&mut self, framing: Framing) -> Result<Moment<'_>> {
        let look = self.shown_look();
        match &mut self.playback {
            Some((playback, _)) => self.screen.show_playback(playback, look, framing),
            None => self.screen.show_pose(self.session.pose(self.timing.easing), look, framing),
        }
    }

    /// What is on show, as it is seen: the playback, or else the turns by hand since the last scramble.
    pub(crate) fn shown_plan(&self) -> Result<FilmPlan> {
        let look = self.look_as_seen();
        if let Some(playback) = self.playback() {
            return Ok(FilmPlan { look, files: self.files.clone(), ..playback.film.plan() });
        }
        let script = Script::new(turns_by_hand(self.session.history()))?;
        Ok(FilmPlan { scenes: vec![script.into()], look, ..self.plan_without_scenes() })
    }

    pub(super) fn plan_without_scenes(&self) -> FilmPlan {
        let (timing, files, media) = (self.timing.clone(), self.files.clone(), self.media().clone());
        FilmPlan { scenes: Vec::new(), timing, look: self.look.clone(), files, media }
    }

    pub(crate) fn files(&self) -> &FileSettings {
        &self.files
    }

    /// The puzzle of the scene on show.
    pub(crate) fn shown_puzzle(&self) -> Puzzle {
        self.playback().map_or(self.puzzle(), |playback| playback.script().puzzle())
    }

    /// The look on show, from where the user has moved the camera to.
    pub(crate) fn look_as_seen(&self) -> Look {
        self.pointer().folded_into(self.shown_look())
    }

    /// Whether the picture has a title, a timer or captions.
    pub(crate) fn shows_text(&self) -> bool {
        let look = self.shown_look();
        let retitles = |cue: &Cue| matches!(cue.change, Change::Title(_));
        let has_text = |playback: &Playback| {
            playback.segment().look.captions
                || look.captions
                || look.timer
                || playback.script().cues().iter().any(retitles)
        };
        !look.title.is_empty() || look.logo.is_some() || self.playback().is_some_and(has_text)
    }

    /// Whether the playback is a solution or a demonstration.
    pub(crate) fn shows_generated(&self) -> bool {
        matches!(self.playback, Some((_, Source::Generated)))
    }

    /// That of the first scene on show, which is what the look is for.
    fn first_puzzle(&self) -> Puzzle {
        self.playback().map_or(self.puzzle(), |playback| playback.film.script().puzzle())
    }

    /// The look, without what this puzzle lacks, and with the captions and aids of a solution.
    fn shown_look(&self) -> Look {
        let mut look = self.look.clone().without_what_it_lacks(self.first_puzzle());
        let ending = self.playback().map(|playback| playback.film.script().options().ending).unwrap_or_default();
        let needs_words = self.shows_generated() || matches!(ending, Ending::Solve(method) if method.info().teaches);
        look.captions |= needs_words && self.host == Host::Window;
        look.take_where_unchanged(ending.settings());
        self.add_reconstruction(&mut look);
        look
    }
}

/// The script of the turns by hand since anything else happened.
pub(crate) fn turns_by_hand(history: &History) -> ScriptOptions {
    let moves: Vec<Turn> = history.by_hand().collect();
    continuing(history.since_solved(moves.len()), &moves)
}

/// The script that makes `moves` after all that has happened since the puzzle was solved.
pub(super) fn continuing(since: SinceSolved, moves: &[Turn]) -> ScriptOptions {
    let puzzle = since.state.puzzle();
    let setup = puzzle.alg_of(&[since.rotations, since.turns].concat());
    ScriptOptions { start: since.state, setup, moves: puzzle.alg_of(moves), ..ScriptOptions::default() }
}
