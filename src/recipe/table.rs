//! The settings that say what happens to which puzzle, and how it is held.

use std::str::FromStr;

use crate::analysis::SolvingMethod;
use crate::notation::Notation;
use crate::play::Ending;
use crate::puzzle::Puzzle;
use crate::puzzle::cube::Lowercase;
use crate::scramble::ScrambleKind;
use crate::setting::Takes::{Choice, File, Switch, Value};
use crate::setting::{Setting, Settings, field, write, write_given, write_switch};
use crate::timeline::SOLVES;
use crate::{Result, limits, value};

/// Moves and states stay text here, since the puzzle says how they are read.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlaySettings {
    pub puzzle: Option<Puzzle>,
    pub state: Option<String>,
    pub setup: Option<String>,
    pub alg: Option<String>,
    pub url: Option<String>,
    pub case: bool,
    pub solve: Option<Ending>,
    pub cross: Option<String>,
    pub stage: Option<String>,
    pub scramble_length: Option<usize>,
    pub random_state: bool,
    pub seed: Option<u64>,
    pub lowercase: Lowercase,
    pub notation: Option<Notation>,
    pub analysis: Option<SolvingMethod>,
}

#[rustfmt::skip]
impl Settings for PlaySettings {
    const HEADING: &'static str = "Play";
    const TABLE: &'static [Setting<Self>] = &[
        Setting::new("puzzle", Value("P"), field!(puzzle, Puzzle::from_str, write_given),
            "A cube from 2x2 to 128x128, pyraminx, skewb, megaminx, fto, square1 or clock [default: 3x3, or that of the state or link]"),
        Setting::new("state", Value("FACELETS"), field!(state, value::text, write_given),
            "Start here: the stickers face by face, as face letters or the colour letters W Y G B R O"),
        Setting::new("setup", Value("MOVES"), field!(setup, value::text, write_given),
            "Moves that are made before the first frame"),
        Setting::new("alg", Value("MOVES"), field!(alg, value::text, write_given),
            "Moves that are animated"),
        Setting::new("url", Value("LINK"), field!(url, value::text, write_given),
            "Puzzle, setup, moves, mask and title from an alg.cubing.net, Twizzle, cubedb or VisualCube link; never fetched"),
        Setting::new("case", Switch, field!(case, value::switch, write_switch),
            "Start from the case that the moves solve"),
        Setting::new("solve", Choice("METHOD", || Ending::all().map(Ending::name).collect()),
            field!(solve, Ending::from_str, write_given),
            "After the moves, animate a solution"),
        Setting::new("cross", Value("COLOR|best"), field!(cross, value::text, write_given),
            "The colour that beginner, cfop and roux begin with, at the bottom [default: white]"),
        Setting::new("stage", Value("NAME"), field!(stage, value::text, write_given),
            "Only this stage of the solution, from the state that it begins in"),
        Setting::new("scramble-length", Value("K"), field!(scramble_length, read_length, write_given),
            "Generate a scramble of K random moves [default: 20, and more from 4x4 up]"),
        Setting::new("random-state", Switch, field!(random_state, value::switch, write_switch),
            "Generate a competition scramble, as is the default for all but cubes"),
        Setting::new("seed", Value("S"), field!(seed, read_seed, write_given),
            "The same seed gives the same scramble everywhere [default: one is drawn and reported]"),
        Setting::new("lowercase", Value("HOW"), field!(lowercase, Lowercase::from_str, write),
            "What r means from 4x4 up: wide, or slice as in parity sheets [default: wide]"),
        Setting::new("notation", Choice("NAME", || Notation::NAMES.into()), field!(notation, Notation::from_str, write_given),
            "How moves are read [default: sign for cubes; else wca, with every further move that has one reading]"),
        Setting::new("analyze", Switch, field!(analysis, read_analysis, write_analysis),
            "Caption the moves by the stages of the solve that they are").under(SOLVES),
        Setting::new("analyze-as", Choice("METHOD", || SolvingMethod::NAMES.into()), field!(analysis, SolvingMethod::from_str, write_method),
            "The same by this method, where that is not clear from the moves").under(SOLVES),
    ];
}

fn read_length(text: &str) -> Result<usize> {
    Ok(value::whole_number(text, "a scramble's length", limits::MOVES as u64)? as usize)
}

fn read_analysis(text: &str) -> Result<Option<SolvingMethod>> {
    Ok(value::switch(text)?.then_some(SolvingMethod::Auto))
}

fn write_analysis(analysis: &Option<SolvingMethod>) -> Option<String> {
    write_switch(&(*analysis == Some(SolvingMethod::Auto)))
}

fn write_method(analysis: &Option<SolvingMethod>) -> Option<String> {
    write_given(&analysis.filter(|&method| method != SolvingMethod::Auto))
}

fn read_seed(text: &str) -> Result<u64> {
    value::whole_number(text, "a seed", u64::MAX)
}

impl PlaySettings {
    /// The first of state, setup, moves and link that is given.
    pub(crate) fn source(&self) -> Option<&'static str> {
        let sources = [("state", &self.state), ("setup", &self.setup), ("alg", &self.alg), ("url", &self.url)];
        sources.into_iter().find(|(_, text)| text.is_some()).map(|(name, _)| name)
    }

    /// The setting that asks for a kind of scramble, if one does, and that kind.
    pub(crate) fn scramble_kind(&self) -> (Option<&'static str>, ScrambleKind) {
        match (self.scramble_length, self.random_state) {
            (Some(length), _) => (Some("scramble-length"), ScrambleKind::RandomMoves(length)),
            (None, true) => (Some("random-state"), ScrambleKind::Competition),
            (None, false) => (None, ScrambleKind::Usual),
        }
    }

    /// Two settings that are given and cannot go together.
    pub(crate) fn conflict(&self) -> Option<(&'static str, &'static str)> {
        let pairs = [
            (self.alg.is_some() && self.url.is_some(), "alg", "url"),
            (self.case && self.solve.is_some(), "case", "solve"),
            (self.random_state && self.scramble_length.is_some(), "random-state", "scramble-length"),
        ];
        let first = pairs.into_iter().find(|&(both_given, ..)| both_given).map(|(_, first, second)| (first, second));
        first.or(self.source().zip(self.scramble_kind().0))
    }
}

/// Which way up the colour scheme is held.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hold {
    pub top: Option<String>,
    pub front: Option<String>,
}

#[rustfmt::skip]
impl Settings for Hold {
    const HEADING: &'static str = "Look";
    const TABLE: &'static [Setting<Self>] = &[
        Setting::new("top", Value("COLOR"), field!(top, value::text, write_given),
            "Hold the scheme with this colour up; moves and masks stay as they are"),
        Setting::new("front", Value("COLOR"), field!(front, value::text, write_given),
            "Hold the scheme with this colour in front"),
    ];
}

/// Settings that lessons share.
#[derive(Clone, Debug, Default)]
pub(crate) struct Theme {
    pub file: Option<String>,
}

#[rustfmt::skip]
impl Settings for Theme {
    const HEADING: &'static str = "Brand";
    const TABLE: &'static [Setting<Self>] = &[
        Setting::new("theme", File("FILE", value::path_in), field!(file, value::file, write_given),
            "A file of `// @set NAME VALUE` lines that lessons share; the lesson's own lines and flags beat it"),
    ];
}
