//! The masks of cubes, as rules that suit any size.

use super::emphasis::Emphasis::{self, Dim, Full, Grey};
use crate::puzzle::cube::{Axis, CubeSize, Face, Facelet};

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
const RULES: [(&str, Rule); 33] = [
    ("Cross", |at| at.first(at.in_cross())),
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
    ("EO", |at| at.edge_orientation()),
    ("EOline", |at| if at.in_cross() && !at.on(Face::L) && !at.on(Face::R) { Full } else { at.edge_orientation() }),
    ("EOcross", |at| if at.in_cross() { Full } else { at.edge_orientation() }),
    ("2x2x2", |at| at.first(at.in_long_block() && !at.on(Face::F))),
    ("2x2x3", |at| if at.in_long_block() && !at.on(Face::F) { Dim } else { at.first(at.in_long_block()) }),
    ("L2C", |at| at.first(at.is_centre() && (at.on(Face::U) || at.on(Face::F)))),
    ("L2E", |at| if at.is_corner() { Grey } else { Dim.max(only(at.is_last_two_edges())) }),
    ("Centers", |at| only(at.is_centre())),
    ("Edges", |at| only(at.is_edge())),
    ("Corners", |at| only(at.is_corner())),
];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    RULES.iter().map(|&(name, _)| name)
}

/// How the mask of this name shows each sticker of the solved cube, if there is such a mask.
pub(super) fn emphases(name: &str, size: CubeSize) -> Option<Vec<Emphasis>> {
    let (_, rule) = RULES.iter().find(|(known, _)| *known == name)?;
    let place =
        |home: Facelet| Place { face: home.face, on: Face::ALL.map(|face| home.cubie(size).depth(face, size) == 0) };
    Some(Facelet::all(size).map(|home| rule(place(home))).collect())
}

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

    fn in_cross(self) -> bool {
        self.on(Face::D) && !self.is_corner()
    }

    /// The centres, and of each edge the sticker that tells whether it is good: that of U or D, or else of F or B.
    fn edge_orientation(self) -> Emphasis {
        let telling = if self.on(Face::U) || self.on(Face::D) { Axis::Y } else { Axis::Z };
        only(self.is_centre() || (self.is_edge() && self.face.axis() == telling))
    }

    /// In the 2x2x3 block at the bottom left.
    fn in_long_block(self) -> bool {
        !self.on(Face::U) && !self.on(Face::R)
    }

    fn is_last_two_edges(self) -> bool {
        self.is_edge() && self.on(Face::U) && (self.on(Face::F) || self.on(Face::B))
    }

    /// In the Roux block of that side.
    fn in_block(self, side: Face) -> bool {
        self.on(side) && !self.on(Face::U)
    }

    fn in_blocks(self) -> bool {
        self.in_block(Face::L) || self.in_block(Face::R)
    }
}
