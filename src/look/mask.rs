//! Masks: which stickers a stage of a solve cares about.

use std::fmt;
use std::str::FromStr;

use super::emphasis::Emphasis;
use super::piece::PieceName;
use super::{Emphases, cube_masks};
use crate::error::invalid;
use crate::puzzle::{MaskedSticker, Puzzle, StageMask, State, StickerId};
use crate::text::with_article;
use crate::{Error, Result};

/// Shows only what a stage cares about. It parses from names, pieces and single stickers joined by
/// `+`, such as `cross+FR+DFR:D`. The default, `none`, shows everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mask {
    stages: Vec<&'static str>,
    parts: Vec<Part>,
}

/// A piece, or with a face, only its sticker that belongs there.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    piece: PieceName,
    face: Option<String>,
}

impl Part {
    fn read(term: &str) -> Result<Self> {
        let (piece, face) = term.split_once(':').map_or((term, None), |(piece, face)| (piece, Some(face)));
        Ok(Self { piece: piece.parse()?, face: face.map(|face| face.trim().to_uppercase()) })
    }

    fn stickers(&self, puzzle: Puzzle) -> Vec<StickerId> {
        let (mut stickers, names) = (self.piece.stickers(puzzle), puzzle.face_names());
        if let Some(face) = &self.face {
            stickers.retain(|&place| names[puzzle.face_of(place).index()] == *face);
        }
        stickers
    }

    fn check(&self, puzzle: Puzzle) -> Result<()> {
        self.piece.check(puzzle)?;
        match &self.face {
            Some(face) if self.stickers(puzzle).is_empty() => {
                Err(invalid!("the piece {} has no sticker on {face:?}", self.piece))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.face {
            Some(face) => write!(f, "{}:{face}", self.piece),
            None => self.piece.fmt(f),
        }
    }
}

impl Mask {
    /// The stages that `puzzle` has masks for.
    pub(crate) fn names(puzzle: Puzzle) -> Vec<&'static str> {
        match puzzle.profile() {
            None => cube_masks::names().collect(),
            Some(profile) => profile.masks.iter().map(|mask| mask.name).collect(),
        }
    }

    pub(crate) fn is_none(&self) -> bool {
        *self == Self::default()
    }

    /// Refuses a stage or a piece that the puzzle lacks.
    pub(crate) fn check(&self, puzzle: Puzzle) -> Result<()> {
        let names = Self::names(puzzle);
        if let Some(lacking) = self.stages.iter().find(|stage| !names.contains(stage)) {
            return Err(invalid!("{} has no mask {lacking}; its masks are {}", with_article(puzzle), names.join(", ")));
        }
        for part in &self.parts {
            part.check(puzzle)?;
        }
        Ok(())
    }

    /// What it shows of a solved puzzle that is held as `solved` is.
    pub(crate) fn resolve(&self, solved: &State) -> Emphases {
        if self.is_none() {
            return Emphases::default();
        }
        let puzzle = solved.puzzle();
        let mut by_home = vec![Emphasis::Grey; puzzle.sticker_count()];
        let mut raise = |place: StickerId, emphasis: Emphasis| {
            let known = &mut by_home[solved.home(place).index()];
            *known = emphasis.max(*known);
        };
        for stage in &self.stages {
            for (place, emphasis) in puzzle.stickers().zip(stage_emphases(stage, puzzle).unwrap_or_default()) {
                raise(place, emphasis);
            }
        }
        for place in self.parts.iter().flat_map(|part| part.stickers(puzzle)) {
            raise(place, Emphasis::Full);
        }
        Emphases(by_home.into())
    }
}

fn stage_emphases(stage: &str, puzzle: Puzzle) -> Option<Vec<Emphasis>> {
    let anatomy = match puzzle.anatomy() {
        Ok(anatomy) => anatomy,
        Err(size) => return cube_masks::emphases(stage, size),
    };
    let profile = puzzle.profile()?;
    let StageMask { full, dim, .. } = profile.masks.iter().find(|mask| mask.name == stage)?;
    let emphasis = |home: StickerId| {
        let (piece, face) = (&anatomy.pieces[anatomy.piece_of(home).index()], anatomy.face_of(home));
        match (MaskedSticker { piece, face: profile.faces[face.index()].name }) {
            sticker if full(sticker) => Emphasis::Full,
            sticker if dim(sticker) => Emphasis::Dim,
            _ => Emphasis::Grey,
        }
    };
    Some(puzzle.stickers().map(emphasis).collect())
}

/// A cube, which stands for all sizes, and each other puzzle.
fn every_puzzle() -> impl Iterator<Item = Puzzle> {
    [Puzzle::default()].into_iter().chain(Puzzle::others())
}

fn unknown(term: &str) -> Error {
    let masks_of = |puzzle: Puzzle| {
        let owner = if puzzle.cube_size().is_some() { "cube".to_owned() } else { puzzle.to_string() };
        format!("\n  {} has {}", with_article(owner), Mask::names(puzzle).join(", "))
    };
    let lists: Vec<String> = every_puzzle().map(masks_of).collect();
    invalid!("{:?} is neither a piece such as DFR, a sticker such as DFR:D, nor a mask:{}", term.trim(), lists.concat())
}

impl FromStr for Mask {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut mask = Self::default();
        for term in text.split('+') {
            let plain = term.replace([' ', '-', '_'], "").to_ascii_lowercase().replace("centres", "centers");
            if plain == "none" {
                return Ok(Self::default());
            }
            match every_puzzle().flat_map(Self::names).find(|name| name.eq_ignore_ascii_case(&plain)) {
                Some(stage) => mask.stages.push(stage),
                None => mask.parts.push(Part::read(term).map_err(|_| unknown(term))?),
            }
        }
        Ok(mask)
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stages = self.stages.iter().map(|&name| name.to_owned());
        let terms: Vec<_> = stages.chain(self.parts.iter().map(Part::to_string)).collect();
        f.write_str(&if self.is_none() { "none".to_owned() } else { terms.join("+") })
    }
}
