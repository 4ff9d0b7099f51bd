//! The Skewb: a cube, cut in half across each of its four diagonals.

use super::description::NetPart::{Seen, Unfolded};
use super::description::Pieces::WithStickers;
use super::description::TopView;
use super::{Description, Solver, StickerOrder, TableRules};
use crate::notation::Notation::{self, Rubikskewb, Sarah, Twizzle, Wca};
use crate::notation::{Dialect, NamedMove, Vocabulary};
use crate::puzzle::{FaceDescription, Keys, Profile, StageMask, UnitVector};

/// The height of a corner's direction: one over the root of three.
const CORNER: f32 = 0.577_350_27;

// The axes point to the corners that the WCA turns, and then along those of a cube.
const ULB: u8 = 0;
const DRB: u8 = 1;
const DLF: u8 = 2;
const DBL: u8 = 3;
const X: u8 = 4;
const Y: u8 = 5;
const Z: u8 = 6;

const SCRAMBLES: &[Notation] = &[Wca, Twizzle];
const SHEETS: &[Notation] = &[Sarah, Rubikskewb];
const BEYOND_WCA: &[Notation] = &[Twizzle, Sarah, Rubikskewb];

const fn corner(name: &'static str, notations: &'static [Notation], axis: u8) -> NamedMove {
    NamedMove::new(name, notations, axis, [1, 1])
}

const fn opposite(name: &'static str, notations: &'static [Notation], axis: u8) -> NamedMove {
    NamedMove::new(name, notations, axis, [0, 0]).backwards()
}

const fn whole(name: &'static str, notations: &'static [Notation], axis: u8) -> NamedMove {
    NamedMove::new(name, notations, axis, [0, 1])
}

#[rustfmt::skip]
static MOVES: Vocabulary = Vocabulary {
    puzzle: "skewb",
    moves: &[
        corner("U", SCRAMBLES, ULB), corner("R", SCRAMBLES, DRB), corner("L", SCRAMBLES, DLF), corner("B", SCRAMBLES, DBL),
        opposite("F", BEYOND_WCA, DBL), opposite("UR", &[Twizzle], DLF), opposite("UL", &[Twizzle], DRB), opposite("D", &[Twizzle], ULB),
        opposite("R", SHEETS, DLF), opposite("L", SHEETS, DRB), corner("B", SHEETS, ULB),
        opposite("f", &[Rubikskewb], ULB), corner("r", &[Rubikskewb], DRB), corner("l", &[Rubikskewb], DLF), corner("b", &[Rubikskewb], DBL),
        whole("x", BEYOND_WCA, X), whole("y", BEYOND_WCA, Y), whole("z", BEYOND_WCA, Z),
        whole("Uv", &[Twizzle], ULB), whole("Rv", &[Twizzle], DRB), whole("Lv", &[Twizzle], DLF), whole("Bv", &[Twizzle], DBL),
        whole("Dv", &[Twizzle], ULB).backwards(), whole("ULv", &[Twizzle], DRB).backwards(),
        whole("URv", &[Twizzle], DLF).backwards(), whole("Fv", &[Twizzle], DBL).backwards(),
    ],
    // The sledgehammer and the hedgeslammer.
    abbreviations: &[("S", "R' F R F'", SHEETS), ("H", "F R' F' R", SHEETS)],
    summary: "R U L B, the other corners F UR UL D, and the rotations x y z; sheets have the notations sarah and rubikskewb",
};

#[rustfmt::skip]
pub(super) static SKEWB: Description = Description {
    profile: Profile {
        name: "skewb",
        title: "Skewb",
        nickname: "skewb",
        event: "skewb",
        dialect: Dialect::Listed(&MOVES, Wca),
        faces: &[
            FaceDescription::new("U", UnitVector(1.0, 0.0), "white"),
            FaceDescription::new("R", UnitVector(0.0, 90.0), "red"),
            FaceDescription::new("F", UnitVector(0.0, 0.0), "green"),
            FaceDescription::new("D", UnitVector(-1.0, 0.0), "yellow"),
            FaceDescription::new("L", UnitVector(0.0, -90.0), "orange"),
            FaceDescription::new("B", UnitVector(0.0, 180.0), "blue"),
        ],
        hold: "white up, green at the front left and red at the front right",
        masks: &[
            StageMask::new("Centers", |it| it.is("centre")),
            StageMask::new("Corners", |it| it.is("corner")),
            StageMask::new("FirstLayer", |it| it.touches("D")),
            StageMask::new("Layer", |it| it.touches("D")),
            StageMask::new("CLL", |it| it.is("corner") && it.touches("U")).after(|it| it.touches("D")),
            StageMask::new("L5C", |it| it.is("centre") && !it.on("D")).last(),
            StageMask::new("L2L", |it| !it.touches("D")).last(),
        ],
        examples: ["Layer+U", "z2", "UFR,F=cyan"],
        camera: [30.0, 42.0],
        net_size: [440, 400],
        keys: Keys {
            letters: "U:U R:R L:L B:B F:F D:D TR:UR TL:UL X:x Y:y Z:z",
            prompts: &[('T', "A top corner: now R or L")],
            help: &[
                ("R U L B", "Corners, as in scrambles"),
                ("F, D", "The front corners"),
                ("T, then R", "The top right; or L"),
                ("X Y Z", "The whole puzzle"),
            ],
            cstimer: "I:UR K:UR' D:UL E:UL' J:U F:U' H:F G:F' S:D L:D' W:B O:B' ;:y A:y' T:x Y:x B:x' N:x' P:z Q:z'",
        },
    },
    axes: &[UnitVector(CORNER, -135.0), UnitVector(-CORNER, 135.0), UnitVector(-CORNER, -45.0), UnitVector(-CORNER, -135.0)],
    cuts: &[0.0],
    order: 3,
    rotation_axes: &[(UnitVector(0.0, 90.0), 4), (UnitVector(1.0, 0.0), 4), (UnitVector(0.0, 0.0), 4)],
    is_middle_turned: true,
    kinds: &[("centre", WithStickers(1)), ("corner", WithStickers(3))],
    net: &[
        Seen { faces: "U R F", from: [35.264_39, 45.0], right: 0.0 },
        Unfolded { faces: "L D", from: "F" },
        Unfolded { faces: "B", from: "R" },
    ],
    sticker_order: StickerOrder::Clockwise,
    top_view: TopView { spread: |depth| 1.0 + 0.85 * depth - 0.17 * depth * depth, is_one_layer: false },
    moves: "R U L B",
    solver: Solver::Table(TableRules {
        moves: "R U L B",
        kinds: ["corner", "centre"],
        tips: "",
        scramble_length: 11,
        least_distance: 7,
    }),
};
