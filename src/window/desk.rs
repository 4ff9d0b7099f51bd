//! The cube on show, which is either in the user's hands or in the player, and what can be done to it.

use std::sync::Arc;
use std::time::Duration;

use super::hand::Hand;
use super::history::{Course, Entry, History};
use super::reel::Reel;
use super::script::{Editor, Fault, Field};
use super::task::Task;
use crate::film::Film;
use crate::look::Look;
use crate::notation::{Alg, Link};
use crate::play::{Ending, Script, ScriptOptions, Step};
use crate::puzzle::{Puzzle, State, Turn, reversal};
use crate::scramble::{self, Random};
use crate::setting::Settings;
use crate::timeline::{Time, Timing};
use crate::{Error, Result};

/// Most plays are ready well within this, and are then shown without a frame of waiting.
const PATIENCE: Duration = Duration::from_millis(40);

/// What Space plays when there are no moves.
#[derive(Clone)]
pub(crate) struct Demo {
    /// Makes the scramble of a seed.
    pub scramble: Arc<dyn Fn(Puzzle, u64) -> Result<Alg> + Send + Sync>,
    /// For the first scramble, and for the Scramble button.
    pub seed: Option<u64>,
    pub ending: Ending,
}

/// What a reel does when it is ready.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Begin {
    Playing,
    /// It rests with so many steps done.
    After(usize),
    /// It rests where the moves end and any solution begins.
    AfterMoves,
    /// It takes the place of the reel before it.
    InPlace,
}

/// A film that is being worked out.
struct Pending {
    task: Task<Reel>,
    begin: Begin,
    is_script: bool,
}

pub(super) struct Desk {
    pub hand: Hand,
    /// While there is one, it is shown in place of the hand's cube.
    pub reel: Option<Reel>,
    pub script: Editor,
    pub look: Look,
    pub timing: Timing,
    pub looping: bool,
    /// What went wrong, until somebody takes it.
    pub error: Option<Error>,
    /// Whether the reel was made from the script, rather than by Solve or Space.
    is_script: bool,
    pending: Option<Pending>,
    demo: Demo,
    random: Random,
    window: egui::Context,
}

impl Desk {
    pub fn new(window: &egui::Context, film: Film, demo: Demo) -> Self {
        let options = film.script().options();
        let is_blank = options.setup.is_empty() && film.script().steps().is_empty() && film.script().cues().is_empty();
        Self {
            hand: Hand::new(History::new(&options.start)),
            script: Editor::of(options),
            look: film.look().clone(),
            timing: film.timing().clone(),
            reel: (!is_blank).then(|| Reel::new(film)),
            looping: false,
            error: None,
            is_script: true,
            pending: None,
            random: Random::new(demo.seed.unwrap_or_else(scramble::draw_seed)),
            demo,
            window: window.clone(),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.hand.state().puzzle()
    }

    pub fn is_moving(&self) -> bool {
        self.hand.is_moving() || self.reel.as_ref().is_some_and(Reel::is_moving)
    }

    pub fn shows_script(&self) -> bool {
        self.is_script && self.reel.is_some()
    }

    /// Whether a solver is at work.
    pub fn is_waiting(&self) -> bool {
        self.pending.is_some()
    }

    pub fn stop_waiting(&mut self) {
        self.pending = None;
    }

    /// Lets `seconds` pass, at the player's speed already.
    pub fn advance(&mut self, seconds: f64) {
        self.hand.advance((seconds / self.timing.turn_time.as_secs_f64()) as f32);
        if let Some(reel) = &mut self.reel {
            self.hand.completed.extend(reel.advance(Time::from_seconds(seconds), self.looping));
        }
        self.collect(Duration::ZERO);
    }

    /// Takes the cube from the player as it stands, with the moves that led there.
    pub fn in_hand(&mut self) -> &mut Hand {
        self.pending = None;
        let Some(reel) = self.reel.take() else { return &mut self.hand };
        let play = reel.film.script();
        if play.start() != self.hand.state() {
            let (state, setup) = (play.options().start.clone(), play.lead_in().to_vec());
            if state != *self.hand.state() {
                self.hand.jump(Entry::starting_at(&state));
            }
            if !setup.is_empty() {
                self.hand.jump(Entry::Scramble(setup));
            }
        }
        let played: Vec<_> = play.steps()[..reel.done()].iter().filter_map(Step::turn).collect();
        if !played.is_empty() {
            self.hand.jump(Entry::Played(played));
        }
        &mut self.hand
    }

    /// Starts afresh from `cube`. Undo brings back the one before.
    pub fn start_from(&mut self, state: &State) {
        let hand = self.in_hand();
        if hand.state() != state || hand.history().by_hand().next().is_some() {
            hand.jump(Entry::starting_at(state));
        }
    }

    pub fn scramble(&mut self) {
        // Beyond the 5x5, this range would leave most pieces where they were.
        let length = 20 + self.random.below(46) + 20 * self.puzzle().layer_count().saturating_sub(5);
        let turns = scramble::random_turns(self.puzzle(), length, &mut self.random);
        self.in_hand().scramble(turns);
    }

    /// Plays a solution. A cube that was given by its stickers has no moves to reverse, and gets a short one.
    pub fn solve(&mut self, method: Ending) {
        if self.in_hand().state().is_solved() {
            return;
        }
        let course = self.hand.history().course(0);
        let (moves, ending) = match method {
            Ending::Solve(_) => (Vec::new(), method),
            _ if course.state.is_solved() => (reversal(&course.turns), Ending::None),
            _ => (Vec::new(), Ending::Solve(Default::default())),
        };
        self.load(Begin::Playing, false, move || Ok(ScriptOptions { ending, ..continuing(course, &moves)? }));
    }

    /// Plays or pauses. With nothing in the player, it plays the script, or else a new scramble.
    pub fn play_or_pause(&mut self) {
        match (&mut self.pending, &mut self.reel) {
            (Some(pending), _) => {
                pending.begin = if pending.begin == Begin::Playing { Begin::After(0) } else { Begin::Playing }
            }
            (_, Some(reel)) if reel.is_playing() => reel.pause(),
            (_, Some(reel)) if !reel.steps().is_empty() => reel.play(),
            _ if self.script.has_motion(self.hand.state().puzzle()) => self.show_script(Begin::Playing),
            _ => self.play_demo(),
        }
    }

    pub fn step(&mut self, forwards: bool) {
        if self.reel.is_none() && self.script.has_motion(self.puzzle()) {
            self.show_script(Begin::After(0));
        }
        match &mut self.reel {
            Some(reel) => self.hand.completed.extend(reel.step(forwards)),
            None if forwards => self.in_hand().redo(),
            None => self.in_hand().undo(),
        }
    }

    /// Puts the script into the player. While it has a fault, the player keeps what it had.
    pub fn show_script(&mut self, begin: Begin) {
        self.pending = None;
        self.script.fault = None;
        match self.script.read(self.puzzle()) {
            Ok(options) => self.load(begin, true, move || Ok(options)),
            Err(fault) => self.script.fault = Some(fault),
        }
    }

    /// Replaces the script's moves, and keeps the player's place.
    pub fn reload(&mut self, moves: String) {
        self.script.moves = moves;
        self.show_script(Begin::InPlace);
    }

    /// Takes a link's puzzle, moves and look, or nothing if any of them is bad. Returns its warnings.
    pub fn open_link(&mut self, text: &str) -> Result<Vec<String>> {
        let link = Link::parse(text)?;
        let puzzle = link.puzzle.as_deref().map_or(Ok(Puzzle::default()), str::parse)?;
        let mut look = Look { mask: Default::default(), title: String::new(), ..self.look.clone() };
        for (name, text) in [("mask", &link.mask), ("title", &link.title), ("colors", &link.scheme)] {
            text.as_deref().map_or(Ok(()), |text| look.set(name, text))?;
        }
        self.look = look;
        if puzzle != self.puzzle() {
            self.start_from(&State::solved(puzzle));
        }
        let options = ScriptOptions {
            setup: puzzle.parse_alg(&link.setup)?,
            moves: puzzle.parse_alg(&link.alg)?,
            case: link.ends_at_setup,
            ..Default::default()
        };
        self.script = Editor::of(&options);
        self.show_script(Begin::After(0));
        Ok(link.warnings)
    }

    /// The play that is on show: the player's, or the turns by hand since the last scramble.
    pub fn shown(&self) -> Result<Script> {
        if let Some(reel) = &self.reel {
            return Ok(reel.film.script().clone());
        }
        let moves: Vec<_> = self.hand.history().by_hand().collect();
        Script::new(continuing(self.hand.history().course(moves.len()), &moves)?)
    }

    /// The look, without what this size lacks, and with captions for a solution that teaches.
    pub fn fitted_look(&self) -> Look {
        let mut look = self.look.clone().without_what_it_lacks(self.puzzle());
        let ending = self.reel.as_ref().map(|reel| reel.film.script().options().ending);
        look.captions |= matches!(ending, Some(Ending::Solve(method)) if method != Default::default());
        look
    }

    /// A cube that was given or set up is solved as it is; any other is scrambled first.
    fn play_demo(&mut self) {
        let course = self.in_hand().history().course(0);
        let is_set_up = !self.script.setup.trim().is_empty() && !self.hand.state().is_solved();
        if is_set_up || !course.state.is_solved() {
            return self.solve(self.demo.ending);
        }
        let seed = self.demo.seed.take().unwrap_or_else(scramble::draw_seed);
        let (Demo { scramble, ending, .. }, puzzle) = (self.demo.clone(), self.puzzle());
        let ScriptOptions { case, stage, .. } = self.script.options.clone();
        let (ending, stage) = if case { (Ending::None, None) } else { (ending, stage) };
        self.load(Begin::Playing, false, move || {
            let moves = scramble(puzzle, seed)?;
            Ok(ScriptOptions { moves, ending, case, stage, seed: Some(seed), ..continuing(course, &[])? })
        });
    }

    /// Works a film out on another thread, as that may run a solver.
    fn load(
        &mut self,
        begin: Begin,
        is_script: bool,
        options: impl FnOnce() -> Result<ScriptOptions> + Send + 'static,
    ) {
        let letters = self.look.letters();
        let timing = Timing { duration: self.timing.duration.filter(|_| is_script), ..self.timing.clone() };
        let task = Task::spawn(&self.window, move |worker| {
            let mut options = options()?;
            (options.solver.letters, options.solver.cancel) = (letters, worker.cancel.clone());
            // The stage gives it its look.
            Film::of_script(Script::new(options)?, timing, Look::default()).map(Reel::new)
        });
        self.pending = Some(Pending { task, begin, is_script });
        self.collect(PATIENCE);
    }

    /// Puts the pending film into the player, if it is ready within `patience`.
    fn collect(&mut self, patience: Duration) {
        let Some(outcome) = self.pending.as_ref().and_then(|pending| pending.task.wait(patience)) else { return };
        let Some(Pending { begin, is_script, .. }) = self.pending.take() else { return };
        match outcome {
            Ok(reel) => {
                self.hand.settle();
                self.is_script = is_script;
                let earlier = self.reel.take();
                let reel = self.reel.insert(reel);
                match begin {
                    Begin::Playing => reel.play(),
                    Begin::After(steps) => reel.seek_steps(steps),
                    Begin::AfterMoves => reel.seek_steps(reel.film.script().solution_start()),
                    Begin::InPlace => earlier.iter().for_each(|earlier| reel.take_place_of(earlier)),
                }
            }
            Err(error) if is_script => self.script.fault = Some(Fault::new(Field::Moves, error)),
            Err(error) => self.error = Some(error),
        }
    }
}

/// The play that makes `moves` at the end of a course.
fn continuing(course: Course, moves: &[Turn]) -> Result<ScriptOptions> {
    let puzzle = course.state.puzzle();
    let setup = puzzle.alg_of(&[course.held, course.turns].concat());
    Ok(ScriptOptions { start: course.state, setup, moves: puzzle.alg_of(&moves), ..ScriptOptions::default() })
}
