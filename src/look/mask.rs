//! Masks: which stickers a stage of a solve cares about.

use std::fmt;
use std::str::FromStr;

use super::piece::Piece;
use crate::error::invalid;
use crate::puzzle::cube::{CubeSize, Face, Facelet};
use crate::{Error, Result};

/// How a mask shows a sticker. Joined masks take the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Emphasis {
    Grey,
    Dim,
    Full,
}

use Emphasis::{Dim, Full, Grey};

/// What the rules need to know of a sticker's place on the solved cube.
#[derive(Clone, Copy)]
struct Place {
    face: Face,
    /// Which faces its piece lies on, indexed by face.
    on: [bool; 6],
}

type Rule = fn(Place) -> Emphasis;
/// For a piece of the U layer: its U sticker, then its others.
type Pattern = (Emphasis, Emphasis);

const FULL: Pattern = (Full, Full);
const DIM: Pattern = (Dim, Dim);
const GREY: Pattern = (Grey, Grey);
const TOP: Pattern = (Full, Grey);
const DIM_TOP: Pattern = (Dim, Grey);
const SIDES: Pattern = (Dim, Full);

/// To add a mask, add its name and rule here.
const RULES: [(&str, Rule); 27] = [
    ("Cross", |at| at.first(at.on(Face::D) && !at.is_corner())),
    ("Daisy", |at| only(at.is_centre() || (at.on(Face::D) && at.is_edge()))),
    ("FirstLayer", |at| at.first(at.on(Face::D))),
    ("F2L", |at| only(!at.on(Face::U))),
    ("LS", |at| at.with_slot(at.last_layer(GREY, GREY, Dim))),
    ("VLS", |at| at.with_slot(at.last_layer(TOP, TOP, Full))),
    ("WV", |at| at.with_slot(at.last_layer(TOP, DIM_TOP, Dim))),
    ("ZBLS", |at| at.with_slot(at.last_layer(GREY, TOP, Full))),
    ("LL", |at| at.last_layer(FULL, FULL, Full)),
    ("OLL", |at| at.last_layer(TOP, TOP, Full)),
    ("PLL", |at| at.last_layer(SIDES, SIDES, Dim)),
    ("EOLL", |at| at.last_layer(GREY, TOP, Full)),
    ("OCLL", |at| at.last_layer(TOP, DIM_TOP, Dim)),
    ("COLL", |at| at.last_layer(FULL, DIM_TOP, Dim)),
    ("ZBLL", |at| at.last_layer(FULL, SIDES, Dim)),
    ("CLL", |at| at.last_layer(FULL, DIM, Dim)),
    ("ELL", |at| at.last_layer(DIM, FULL, Dim)),
    ("CPLL", |at| at.last_layer(SIDES, DIM, Dim)),
    ("EPLL", |at| at.last_layer(DIM, SIDES, Dim)),
    ("FirstBlock", |at| only(at.in_block(Face::L))),
    ("SecondBlock", |at| if at.in_block(Face::L) { Dim } else { only(at.in_block(Face::R)) }),
    ("CMLL", |at| if at.in_blocks() { Dim } else { only(at.is_corner()) }),
    ("L6E", |at| if at.in_blocks() || at.is_corner() { Dim } else { Full }),
    ("Centers", |at| only(at.is_centre())),
    ("Edges", |at| only(at.is_edge())),
    ("Corners", |at| only(at.is_corner())),
    ("none", |_| Full),
];

fn only(shown: bool) -> Emphasis {
    if shown { Full } else { Grey }
}

impl Place {
    fn on(self, face: Face) -> bool {
        self.on[face as usize]
    }

    fn stickers(self) -> usize {
        self.on.iter().filter(|&&on| on).count()
    }

    fn is_centre(self) -> bool {
        self.stickers() == 1
    }

    fn is_edge(self) -> bool {
        self.stickers() == 2
    }

    fn is_corner(self) -> bool {
        self.stickers() == 3
    }

    /// A first stage: its pieces, and the other centres to find the way by.
    fn first(self, in_stage: bool) -> Emphasis {
        if !in_stage && self.is_centre() { Dim } else { only(in_stage) }
    }

    fn last_layer(self, corners: Pattern, edges: Pattern, centre: Emphasis) -> Emphasis {
        let (top, sides) = match self.stickers() {
            _ if !self.on(Face::U) => DIM,
            3 => corners,
            2 => edges,
            _ => (centre, centre),
        };
        if self.face == Face::U { top } else { sides }
    }

    fn with_slot(self, otherwise: Emphasis) -> Emphasis {
        if self.on(Face::F) && self.on(Face::R) && !self.on(Face::U) { Full } else { otherwise }
    }

    /// In the Roux block of that side.
    fn in_block(self, side: Face) -> bool {
        self.on(side) && !self.on(Face::U)
    }

    fn in_blocks(self) -> bool {
        self.in_block(Face::L) || self.in_block(Face::R)
    }
}

/// Shows only what a stage cares about. It parses from names and pieces joined by `+`, such as
/// `cross+FR+DFR`. The default, `none`, shows everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mask {
    /// Indices into `RULES`.
    rules: Vec<usize>,
    pieces: Vec<Piece>,
}

impl Mask {
    /// Every named mask, `none` last.
    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        RULES.iter().map(|&(name, _)| name)
    }

    pub(crate) fn is_none(&self) -> bool {
        *self == Self::default()
    }

    /// How the sticker that belongs at `home` is shown.
    pub(crate) fn emphasis(&self, home: Facelet, size: CubeSize) -> Emphasis {
        let cubie = home.cubie(size);
        if self.is_none() || self.pieces.iter().any(|piece| piece.holds(cubie, size)) {
            return Full;
        }
        let place = Place { face: home.face, on: Face::ALL.map(|face| cubie.depth(face, size) == 0) };
        self.rules.iter().map(|&rule| RULES[rule].1(place)).max().unwrap_or(Grey)
    }

    pub(crate) fn check(&self, size: CubeSize) -> Result<()> {
        self.pieces.iter().try_for_each(|piece| piece.check(size))
    }
}

impl FromStr for Mask {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut mask = Self::default();
        for term in text.split('+') {
            let plain = term.replace([' ', '-', '_'], "").to_ascii_lowercase().replace("centres", "centers");
            match Self::names().position(|name| name.eq_ignore_ascii_case(&plain)) {
                Some(_) if plain == "none" => return Ok(Self::default()),
                Some(rule) => mask.rules.push(rule),
                None => mask.pieces.push(term.parse().map_err(|_| {
                    let names: Vec<_> = Self::names().collect();
                    invalid!(
                        "{:?} is neither a piece such as DFR nor one of the masks {}",
                        term.trim(),
                        names.join(", ")
                    )
                })?),
            }
        }
        Ok(mask)
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.rules.iter().map(|&rule| RULES[rule].0.to_owned());
        let terms: Vec<_> = names.chain(self.pieces.iter().map(Piece::to_string)).collect();
        f.write_str(&if self.is_none() { "none".to_owned() } else { terms.join("+") })
    }
}
