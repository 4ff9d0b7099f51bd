//! The PLAY flags: what happens to which cube.

use std::path::PathBuf;

use clap::Args;

use super::console::Console;
use super::flags::AS_FLAGS;
use super::look::FilmArgs;
use crate::error::invalid;
use crate::files::input;
use crate::film::Film;
use crate::look::{Labels, Look};
use crate::notation::{Alg, Link};
use crate::play::{Ending, Play, PlayOptions};
use crate::puzzle::cube::{self, Cube, CubeSize, Lowercase, Reading, StickerColour, Turn};
use crate::scramble::{self, Event, Random};
use crate::setting::Settings;
use crate::timeline::Timing;
use crate::{Cancel, Error, Result, limits};

pub(super) const SOURCES: [&str; 6] = ["state", "state_file", "setup", "alg", "alg_file", "url"];

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Play")]
pub(super) struct PlayArgs {
    /// The cube, from 2x2 to 128x128 [default: 3x3, or that of the state or link]
    #[arg(short, long, value_name = "P")]
    pub puzzle: Option<CubeSize>,
    /// Start here: the stickers of U R F D L B, as face letters or the colour letters W Y G B R O
    #[arg(long, value_name = "FACELETS", conflicts_with = "state_file")]
    state: Option<String>,
    /// Start from the facelets or the text net in a file
    #[arg(long, value_name = "FILE")]
    state_file: Option<PathBuf>,
    /// Moves that are made before the first frame
    #[arg(long, value_name = "MOVES")]
    setup: Option<String>,
    /// Moves that are animated
    #[arg(short, long, value_name = "MOVES", conflicts_with_all = ["alg_file", "url"])]
    alg: Option<String>,
    /// The moves, from a file
    #[arg(long, value_name = "FILE", conflicts_with = "url")]
    pub alg_file: Option<PathBuf>,
    /// Puzzle, setup, moves, mask and title from an alg.cubing.net, Twizzle or cubedb link; never fetched
    #[arg(long, value_name = "LINK")]
    url: Option<String>,
    /// Start from the case that the moves solve
    #[arg(long, conflicts_with = "solve")]
    case: bool,
    /// After the moves, animate a solution: reverse, short, blind, old-pochmann or none
    #[arg(long, value_name = "METHOD")]
    pub solve: Option<Ending>,
    /// Only this stage of the solution, from the state that it begins in
    #[arg(long, value_name = "NAME")]
    pub stage: Option<String>,
    /// Generate a scramble of K random moves [default: 20, and more from 4x4 up]
    #[arg(long, value_name = "K", conflicts_with_all = SOURCES, value_parser = clap::value_parser!(u32).range(..=limits::MOVES as i64))]
    scramble_length: Option<u32>,
    /// Generate a competition scramble
    #[arg(long, conflicts_with_all = SOURCES, conflicts_with = "scramble_length")]
    random_state: bool,
    /// The same seed gives the same scramble everywhere [default: one is drawn and reported]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// What r means from 4x4 up: wide, or slice as in parity sheets [default: wide]
    #[arg(long, value_name = "HOW")]
    lowercase: Option<Lowercase>,
}

/// When a scramble is generated, provided that no state, setup, moves or link is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scrambling {
    /// Always, and by default it is then reversed: for recordings.
    Always,
    /// Only when a flag asks for one.
    WhenAsked,
    /// Not yet: the window makes one when Space is pressed.
    Later,
}

/// What the PLAY flags say. No solver has run yet.
pub(super) struct Request {
    pub options: PlayOptions,
    /// Settings of the look that a link brings along.
    link_look: Vec<(&'static str, String)>,
    /// The real colours of U, R, F, D, L and B, where the state was given in colours.
    colours: Option<[StickerColour; 6]>,
    /// The flag that the moves came from.
    moves_flag: String,
}

impl PlayArgs {
    /// Whether a state, setup, moves or link is given.
    pub fn has_source(&self) -> bool {
        [&self.state, &self.setup, &self.alg, &self.url].iter().any(|text| text.is_some())
            || self.state_file.is_some()
            || self.alg_file.is_some()
    }

    pub fn request(&self, scrambling: Scrambling, console: &Console) -> Result<Request> {
        let link = self.url.as_deref().map(Link::parse).transpose().map_err(AS_FLAGS.blame("url"))?.unwrap_or_default();
        console.warn(&link.warnings);
        let state = self.read_state()?;
        if state.is_some() && self.solve == Some(Ending::Reverse) {
            return Err(invalid!("--solve reverse undoes moves, and a given state has none; use --solve short"));
        }
        let size = self.size(state.as_ref(), &link)?;
        let (moves, moves_flag) = match (&self.alg, &self.alg_file) {
            (Some(text), _) => (text.parse().map_err(Error::from), "alg".to_owned()),
            (_, Some(path)) => {
                let text = input::read_text(path, limits::NOTATION_BYTES)?;
                console.warn(text.trim().is_empty().then(|| format!("{} is empty", input::name(path))));
                (text.parse().map_err(Error::from), format!("alg-file {}", input::name(path)))
            }
            _ => (Ok(link.alg), "url".to_owned()),
        };
        let mut options = PlayOptions {
            cube: state.as_ref().map_or_else(|| Cube::solved(size), |state| state.cube.clone()),
            setup: self
                .setup
                .as_deref()
                .map_or(Ok(link.setup), str::parse)
                .map_err(Error::from)
                .map_err(AS_FLAGS.blame("setup"))?,
            moves: moves.map_err(AS_FLAGS.blame(&moves_flag))?,
            case: self.case || (link.ends_at_setup && self.solve.is_none()),
            ending: self.solve.unwrap_or_default(),
            stage: self.stage.clone(),
            lowercase: self.lowercase.unwrap_or_default(),
            ..PlayOptions::default()
        };
        let setup_flag = if self.setup.is_some() { "setup" } else { "url" };
        Turn::all_of(&options.setup, size, options.lowercase)
            .map_err(Error::from)
            .map_err(AS_FLAGS.blame(setup_flag))?;
        let is_asked = self.seed.is_some() || self.scramble_length.is_some() || self.random_state;
        if !self.has_source() && scrambling != Scrambling::Later && (is_asked || scrambling == Scrambling::Always) {
            let seed = self.seed.unwrap_or_else(scramble::draw_seed);
            (options.moves, options.seed) = (self.scramble(size, seed)?, Some(seed));
            match scrambling {
                Scrambling::Always if !self.case => options.ending = self.solve.unwrap_or(Ending::Reverse),
                Scrambling::WhenAsked if self.seed.is_none() => console.note(format_args!("Seed {seed}")),
                _ => {}
            }
        }
        let link_look = [("mask", link.mask), ("title", link.title), ("colors", link.scheme)];
        let link_look = link_look.into_iter().filter_map(|(name, text)| Some((name, text?))).collect();
        Ok(Request { options, link_look, colours: state.and_then(|state| state.colours), moves_flag })
    }

    fn read_state(&self) -> Result<Option<Reading>> {
        match (&self.state, &self.state_file) {
            (Some(text), _) => cube::read_state(text).map(Some).map_err(AS_FLAGS.blame("state")),
            (_, Some(path)) => cube::read_state(&input::read_text(path, limits::NOTATION_BYTES)?)
                .map(Some)
                .map_err(input::in_file(path)),
            _ => Ok(None),
        }
    }

    fn size(&self, state: Option<&Reading>, link: &Link) -> Result<CubeSize> {
        match (self.puzzle, state.map(|state| state.cube.size()), &link.puzzle) {
            (Some(asked), Some(found), _) if asked != found => {
                Err(invalid!("--puzzle says {asked}, but the state is that of a {found}"))
            }
            (Some(size), ..) | (_, Some(size), _) => Ok(size),
            (.., Some(puzzle)) => puzzle.parse().map_err(AS_FLAGS.blame("url")),
            _ => Ok(CubeSize::default()),
        }
    }

    pub fn scramble(&self, size: CubeSize, seed: u64) -> Result<Alg> {
        let length = self.scramble_length.map_or(scramble::default_length(size), |length| length as usize);
        let turns = if self.random_state {
            scramble::competition(Event::for_size(size), seed, 0, &Cancel::default())?
        } else {
            scramble::random_moves(size, length, &mut Random::new(seed))
        };
        Ok(cube::sign(&turns).parse()?)
    }
}

impl Request {
    /// `defaults`, changed by the link, then by the flags, then by the colours of a given state.
    pub fn look(&self, args: &FilmArgs, mut defaults: Look) -> Result<Look> {
        self.link_look.iter().try_for_each(|(name, text)| defaults.set(name, text)).map_err(AS_FLAGS.blame("url"))?;
        let mut look = args.look(defaults)?;
        if let Some(colours) = self.colours {
            if args.holds_scheme() {
                return Err(invalid!("a state in colour letters says which way up it is, so --top and --front cannot"));
            }
            look.scheme = look.scheme.arranged(colours);
        }
        Ok(look)
    }

    /// Runs the solver, if there is one to run.
    pub fn play(self) -> Result<Play> {
        let flag = self.moves_flag;
        Play::new(self.options)
            .map_err(|error| if matches!(error, Error::Notation(_)) { AS_FLAGS.blame(&flag)(error) } else { error })
    }

    /// The whole film, whose warnings it prints. `defaults` is the look where no flag says otherwise.
    pub fn film(mut self, args: &FilmArgs, defaults: Look, console: &Console) -> Result<Film> {
        let (timing, look) = (args.timing(Timing::default())?, self.look(args, defaults)?);
        look.check(self.options.cube.size())?;
        self.options.solver.letters = look.labels.as_ref().and_then(Labels::letters).cloned().unwrap_or_default();
        let film = Film::new(self.play()?, timing, look)?;
        console.warn(film.warnings());
        Ok(film)
    }
}
