//! Reads the moves, the state and the link of one scene.

use std::str::FromStr;

use super::Recipe;
use crate::error::{NotationError, invalid};
use crate::look::{Look, Scheme};
use crate::notation::{Alg, Dialect, Link, Notation, first_with_moves, set_lines, split_scenes};
use crate::play::{Ending, Script, ScriptOptions};
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{Puzzle, Reading, State, Turn, inverse, read_state};
use crate::scramble::draw_seed;
use crate::setting::Settings;
use crate::solve::SolveOptions;
use crate::text::with_article;
use crate::timeline::Timing;
use crate::{Cancel, Error, Result};

/// When a scramble is generated, provided that no state, setup, moves or link is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scrambling {
    /// Always, and by default it is then reversed: for recordings.
    Always,
    /// Only when a setting asks for one.
    WhenAsked,
    /// Not yet: the player makes one when it is started.
    Later,
}

/// A recipe whose moves, state and link have been read. No solver has run yet.
#[derive(Clone)]
pub(crate) struct Resolved {
    /// With all that it implies.
    pub recipe: Recipe,
    pub options: ScriptOptions,
    /// The scenes that follow it.
    pub(super) later: Vec<Self>,
    link: Link,
    /// The real colour of each face, where the state was given in colours.
    colours: Option<Vec<&'static str>>,
}

impl Recipe {
    /// Reads the first scene of a recipe that is complete.
    pub(super) fn read(mut self, scrambling: Scrambling) -> Result<Resolved> {
        let text = self.play.alg.clone().unwrap_or_default();
        let own = if self.is_scene { &text } else { split_scenes(&text)[0].1 };
        // A file may leave its moves to the scramble or the link that it names.
        let has_no_moves = !set_lines(own).is_empty() && first_with_moves(own).is_none();
        let is_open = has_no_moves || self.origin_of("url").line.is_some();
        let given = if is_open { self.play.alg.take() } else { self.play.alg.clone() };
        let play = &self.play;
        if let Some((first, second)) = play.conflict() {
            return Err(invalid!("{} cannot be used with {}", self.name_of(first), self.name_of(second)));
        }
        let (link, reading) = self.link_and_state()?;
        if reading.is_some() && play.solve == Some(Ending::Reverse) {
            let solve = self.name_of("solve");
            return Err(invalid!("{solve} reverse undoes moves, and a given state has none; use {solve} short"));
        }
        let puzzle = self.puzzle(reading.as_ref(), &link)?;
        let dialect = self.dialect(puzzle, &link)?;
        if play.lowercase != Lowercase::default() && puzzle.cube_size().is_none() {
            return Err(invalid!(
                "{} is for cubes, and {} has no inner slices",
                self.name_of("lowercase"),
                with_article(puzzle)
            ));
        }
        let (start, colours) =
            reading.map_or((State::solved(puzzle), None), |reading| (reading.state, reading.colours));
        let mut options = ScriptOptions {
            start,
            setup: self.read_moves("setup", play.setup.as_deref(), &link.setup, dialect)?,
            moves: self.read_moves("alg", (given.is_some() && !has_no_moves).then_some(own), &link.alg, dialect)?,
            later_scenes: text[own.len()..].to_owned(),
            folder: self.folder.clone(),
            case: play.case || (link.ends_at_setup && play.solve.is_none() && !self.has("case")),
            ending: play.solve.unwrap_or_default(),
            solver: SolveOptions { cross: play.cross.clone(), ..SolveOptions::default() },
            stage: play.stage.clone(),
            lowercase: play.lowercase,
            analysis: play.analysis,
            warnings: link.warnings.clone(),
            ..ScriptOptions::default()
        };
        // Checked here, so that any fault that the script finds is one of the moves.
        let setup_source = if play.setup.is_some() { "setup" } else { "url" };
        options.start.turns_of(&options.setup, play.lowercase).map_err(self.blame(setup_source))?;
        if play.notation.is_none() {
            options.warnings.extend(options.moves.mixed_notations().or(options.setup.mixed_notations()));
        }
        if play.puzzle.is_none() && play.state.is_none() && play.url.is_none() {
            let likely = options.setup.likely_puzzle().or(options.moves.likely_puzzle());
            options.warnings.extend(likely.map(|likely| self.about_other_puzzle(likely)));
        }
        // Without a seed or a kind of scramble, a file of settings shows a solved puzzle.
        if given.is_none() || self.asks_for_scramble() {
            self.generate_scramble(&mut options, scrambling)?;
        }
        if has_no_moves {
            let moves = options.moves.source();
            let whole = if moves.is_empty() { own.to_owned() } else { format!("{own}\n{moves}\n") };
            options.moves = Alg::parse_at(&whole, dialect, self.offset)?;
        }
        self.play.alg = given;
        if let Some(time) = &link.time {
            self.suggest("time", time)?;
        }
        let is_timed = self.timing.time.is_some() || !options.moves.times().is_empty();
        if self.timing.replay.is_some() || (self.timing.splits && is_timed) {
            self.suggest("timer", "on")?;
        }
        Ok(Resolved { recipe: self, options, later: Vec::new(), link, colours })
    }

    fn link_and_state(&self) -> Result<(Link, Option<Reading>)> {
        let link = self.play.url.as_deref().map(Link::parse).transpose().map_err(self.blame("url"))?;
        let reading = self.play.state.as_deref().map(|text| read_state(text, self.play.puzzle));
        Ok((link.unwrap_or_default(), reading.transpose().map_err(self.blame("state"))?))
    }

    pub(super) fn find_puzzle(&self) -> Result<Puzzle> {
        let (link, reading) = self.link_and_state()?;
        self.puzzle(reading.as_ref(), &link)
    }

    fn asks_for_scramble(&self) -> bool {
        self.play.scramble_kind().0.is_some() || self.play.seed.is_some()
    }

    /// The warning for moves that look like a scramble of `likely`, where no puzzle is named.
    pub(crate) fn about_other_puzzle(&self, likely: &str) -> String {
        let setting = self.name_of("puzzle");
        format!(
            "these moves are made on a 3x3, but look like a scramble for a {likely}; say which with {setting} {likely} or {setting} 3x3"
        )
    }

    fn puzzle(&self, reading: Option<&Reading>, link: &Link) -> Result<Puzzle> {
        match (self.play.puzzle, reading.map(|reading| reading.state.puzzle()), &link.puzzle) {
            (Some(asked), Some(found), _) if asked != found => {
                Err(invalid!("{} says {asked}, but the state is that of a {found}", self.name_of("puzzle")))
            }
            (Some(puzzle), ..) | (_, Some(puzzle), _) => Ok(puzzle),
            (.., Some(name)) => Puzzle::from_str(name).map_err(self.blame("url")),
            _ => Ok(Puzzle::default()),
        }
    }

    fn dialect(&self, puzzle: Puzzle, link: &Link) -> Result<Dialect> {
        match self.play.notation {
            Some(notation) => puzzle.dialect(notation).map_err(self.blame("notation")),
            None if link.is_twizzle => Ok(puzzle.dialect(Notation::Twizzle).unwrap_or(puzzle.usual_dialect())),
            None => Ok(puzzle.usual_dialect()),
        }
    }

    /// The moves of a setting, or else those that the link has for it.
    fn read_moves(&self, setting: &str, given: Option<&str>, linked: &str, dialect: Dialect) -> Result<Alg> {
        match given {
            Some(text) if Link::looks_like(text) => {
                Err(invalid!("{}: this is a link, which goes after {}", self.name_of(setting), self.name_of("url")))
            }
            Some(text) => {
                let offset = if setting == "alg" { self.offset } else { Default::default() };
                Alg::parse_at(text, dialect, offset)
                    .map_err(|it| self.with_likely_puzzle(it, text))
                    .map_err(self.blame(setting))
            }
            None => Alg::parse(linked, dialect)
                .map_err(|cause| invalid!("the link's {setting}, {cause}"))
                .map_err(self.blame("url")),
        }
    }

    /// Adds which puzzle does have these moves, where none was named and just one of them does.
    fn with_likely_puzzle(&self, error: NotationError, text: &str) -> NotationError {
        if self.play.puzzle.is_some()
            || self.play.state.is_some()
            || self.play.url.is_some()
            || !text.contains(['+', '-', '/'])
        {
            return error;
        }
        match Puzzle::others().filter(|puzzle| puzzle.parse_alg(text).is_ok()).collect::<Vec<_>>()[..] {
            [likely] => {
                error.saying(format!("{}; for a {likely}, give {} {likely}", error.message(), self.name_of("puzzle")))
            }
            _ => error,
        }
    }

    fn generate_scramble(&self, options: &mut ScriptOptions, scrambling: Scrambling) -> Result<()> {
        let (play, (_, kind)) = (&self.play, self.play.scramble_kind());
        let is_wanted = match scrambling {
            Scrambling::Always => true,
            Scrambling::WhenAsked => self.asks_for_scramble(),
            Scrambling::Later => false,
        };
        if !is_wanted || play.source().is_some() {
            return Ok(());
        }
        let seed = play.seed.unwrap_or_else(draw_seed);
        options.moves = kind.generate(options.start.puzzle(), seed, &Cancel::default())?;
        options.seed = Some(seed);
        if scrambling == Scrambling::Always && !play.case {
            options.ending = play.solve.unwrap_or(Ending::Reverse);
        }
        Ok(())
    }

    /// `look`, changed by the settings of the look alone.
    pub(crate) fn restyle(&self, mut look: Look) -> Result<Look> {
        for (name, text) in &self.look {
            look.set(name, text)?;
        }
        if let (Some(preset), true) = (look.preset, self.has("preset")) {
            look.size = if self.has("size") { look.size } else { preset.size() };
            look.margin = if self.has("margin") { look.margin } else { preset.margin(look.size) };
        }
        Ok(look)
    }

    /// Refuses a top or front that no cube's scheme has, before the puzzle is known.
    pub(crate) fn check_hold(&self, scheme: Scheme) -> Result<()> {
        let is_of_a_cube = self.play.puzzle.is_none_or(|puzzle| puzzle.cube_size().is_some());
        if is_of_a_cube { self.held(scheme, Puzzle::default()).map(drop) } else { Ok(()) }
    }

    fn held(&self, scheme: Scheme, puzzle: Puzzle) -> Result<Scheme> {
        let (top, front) = (self.hold.top.as_deref(), self.hold.front.as_deref());
        scheme.held_on(puzzle, top, front).map_err(self.blame(if top.is_some() { "top" } else { "front" }))
    }

    pub(crate) fn timing(&self) -> &Timing {
        &self.timing
    }
}

impl Resolved {
    /// `defaults` as they suit the puzzle, changed by the link, then by the settings, then by the
    /// colours of a given state.
    pub(crate) fn look(&self, defaults: Look) -> Result<Look> {
        let (recipe, puzzle) = (&self.recipe, self.options.start.puzzle());
        let mut look = defaults.suited_to(puzzle);
        for (name, text) in [("mask", &self.link.mask), ("title", &self.link.title), ("colors", &self.link.scheme)] {
            if let Some(text) = text {
                look.set(name, text).map_err(recipe.blame("url"))?;
            }
        }
        // On its site, a mask belongs to the cube before any rotation.
        if self.link.mask.is_some() && !recipe.has("mask") {
            look.set("mask-rotation", &self.link.mask_rotation).map_err(recipe.blame("url"))?;
        }
        let mut look = recipe.restyle(look)?;
        if recipe.has("colors") {
            look.scheme.check_count(puzzle).map_err(recipe.blame("colors"))?;
        }
        look.scheme = match &self.colours {
            Some(_) if recipe.hold.top.is_some() || recipe.hold.front.is_some() => {
                let (top, front) = (recipe.name_of("top"), recipe.name_of("front"));
                return Err(invalid!("a state in colour letters says which way up it is, so {top} and {front} cannot"));
            }
            Some(colours) => look.scheme.arranged(colours),
            None => recipe.held(look.scheme, puzzle)?,
        };
        Ok(look)
    }

    /// Whether a link asks for a picture from above.
    pub(crate) fn is_top_view(&self) -> bool {
        self.link.is_top_view
    }

    /// A link that is anchored at its end ends exactly at its setup, where a case may end rotated.
    /// So its setup gets the rotations that make up for that.
    pub(crate) fn into_options(self) -> Result<ScriptOptions> {
        let (puzzle, mut options) = (self.options.start.puzzle(), self.options);
        if options.case && !self.recipe.play.case {
            let turns = Turn::all_of(&options.moves, puzzle, options.lowercase)?;
            let rotations = puzzle.alg_of(&inverse(&puzzle.case_rotations(&turns)));
            if !rotations.is_empty() {
                let source = format!("{}\n{rotations}", options.setup.source());
                options.setup = Alg::parse(source.trim(), options.setup.dialect())?;
            }
        }
        Ok(options)
    }

    /// Refuses a given state that no turns can solve, in its own colours.
    pub(crate) fn check_solvable(&self) -> Result<()> {
        Reading { state: self.options.start.clone(), colours: self.colours.clone() }.check_solvable()
    }

    /// The start in the letters that it was given in, unless it is a fresh puzzle.
    pub(crate) fn given_state(&self) -> Option<String> {
        self.recipe.play.state.as_ref()?;
        Some(Reading { state: self.options.start.clone(), colours: self.colours.clone() }.letters())
    }

    /// Runs the solver, if there is one to run.
    pub(crate) fn script(mut self) -> Result<Script> {
        if matches!(self.options.ending, Ending::Solve(_)) && self.colours.is_some() {
            self.check_solvable()?;
        }
        if self.options.ending.is_lesson() && self.options.solver.colours.is_none() {
            self.options.solver.colours = Some(self.look(Look::default())?.scheme.names());
        }
        let blame = self.blame_moves();
        self.into_options().and_then(Script::new).map_err(blame)
    }

    /// For `map_err`: says where the moves came from, if an error is at a place in them.
    pub(crate) fn blame_moves(&self) -> impl FnOnce(Error) -> Error + use<> {
        let blame = self.recipe.blame(if self.recipe.play.alg.is_some() { "alg" } else { "url" });
        |error| match error {
            Error::Notation(_) => blame(error),
            other => other,
        }
    }
}
