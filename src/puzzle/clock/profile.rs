//! The Clock's moves, dials, colours, masks and keys.

use std::sync::LazyLock;

use super::state::{CORNERS, FAR, NEAR, PIN_NAMES, PINS, X2, Y2, Z, behind};
use crate::notation::Notation::{self, Twizzle, Wca};
use crate::notation::{Dialect, NamedMove, Suffix, Vocabulary};
use crate::puzzle::{Anatomy, AxisId, FaceDescription, Keys, Piece, Profile, StageMask, StickerId, UnitVector};

const UR: u8 = 1;
const DR: u8 = 2;
const DL: u8 = 4;
const UL: u8 = 8;
const ALL: u8 = 15;

const EVERYWHERE: &[Notation] = &[Wca, Twizzle];

const fn near(name: &'static str, pins: u8) -> NamedMove {
    NamedMove::new(name, EVERYWHERE, NEAR.0, [pins, pins]).with(Suffix::Hours)
}

const fn far(name: &'static str, pins: u8) -> NamedMove {
    NamedMove::new(name, &[Twizzle], FAR.0, [pins, pins]).with(Suffix::Hours)
}

const fn pin(name: &'static str, pin: u8) -> NamedMove {
    NamedMove::new(name, EVERYWHERE, PINS.0, [pin, pin]).with(Suffix::Bare)
}

const fn whole(name: &'static str, notations: &'static [Notation], axis: AxisId) -> NamedMove {
    NamedMove::new(name, notations, axis.0, [0, ALL])
}

#[rustfmt::skip]
static MOVES: Vocabulary = Vocabulary {
    puzzle: "clock",
    moves: &[
        near("UR", UR), near("DR", DR), near("DL", DL), near("UL", UL),
        near("U", UL | UR), near("R", UR | DR), near("D", DR | DL), near("L", DL | UL), near("ALL", ALL),
        far("BUR", UR), far("BDR", DR), far("BDL", DL), far("BUL", UL),
        far("BU", UL | UR), far("BR", UR | DR), far("BD", DR | DL), far("BL", DL | UL), far("B", ALL),
        pin("UR", UR), pin("DR", DR), pin("DL", DL), pin("UL", UL),
        whole("y2", EVERYWHERE, Y2), whole("x2", &[Twizzle], X2), whole("z", &[Twizzle], Z),
    ],
    abbreviations: &[],
    summary: "UR DR DL UL U R D L ALL with hours and a sign, as in UR3+, and the rotations y2, x2 and z",
};

/// A dial has the colour of the other side, against which it stands out.
pub(in crate::puzzle) static ANATOMY: LazyLock<Anatomy> = LazyLock::new(|| {
    let piece = |name: &str, kind, places: &[usize]| Piece {
        name: name.to_owned(),
        kind,
        stickers: places.iter().map(|&place| StickerId::new(place)).collect(),
        faces: places.iter().map(|&place| if place < 9 { "back" } else { "front" }).collect(),
    };
    let mut pieces = Vec::new();
    for (name, kind, place) in
        [("U", "edge", 1), ("R", "edge", 5), ("D", "edge", 7), ("L", "edge", 3), ("C", "centre", 4)]
    {
        pieces.extend([piece(name, kind, &[place]), piece(&name.to_lowercase(), kind, &[place + 9])]);
    }
    pieces.extend(PIN_NAMES.iter().zip(CORNERS).map(|(name, place)| piece(name, "corner", &[place, behind(place)])));
    Anatomy::new(pieces, &["front", "back"])
});

#[rustfmt::skip]
pub(in crate::puzzle) static PROFILE: Profile = Profile {
    name: "clock",
    title: "Clock",
    nickname: "clock",
    event: "clock",
    dialect: Dialect::Listed(&MOVES, Wca),
    faces: &[
        FaceDescription::new("front", UnitVector(0.0, 0.0), "navy"),
        FaceDescription::new("back", UnitVector(0.0, 180.0), "ice"),
    ],
    hold: "the dark side towards you and twelve at the top",
    masks: &[
        StageMask::new("Cross", |it| it.among("U R D L C")),
        StageMask::new("SecondCross", |it| it.among("u r d l c")).after(|it| !it.is("corner")),
        StageMask::new("Corners", |it| it.is("corner")).last(),
    ],
    examples: ["Cross+UR", "y2", "C,UR=cyan"],
    camera: [0.0, 0.0],
    net_size: [640, 320],
    keys: Keys {
        letters: "U:U1+ R:R1+ D:D1+ L:L1+ A:ALL1+ E:UR1+ C:DR1+ Z:DL1+ Q:UL1+ Y:y2",
        prompts: &[],
        help: &[("U R D L", "An hour, with two pins up"), ("Q E Z C", "With UL, UR, DL or DR"), ("A", "With all"), ("Y", "Turn it over")],
        cstimer: "U:UR2- I:UR1- O:UR1+ P:UR2+ J:DR2- K:DR1- L:DR1+ ;:DR2+ Q:UL2- W:UL1- E:UL1+ R:UL2+ A:DL2- S:DL1- D:DL1+ F:DL2+ \
                  Y:U1+ H:R1+ G:D1+ T:L1+ V:ALL1- M:ALL1+ B:y2 N:y2",
    },
};
