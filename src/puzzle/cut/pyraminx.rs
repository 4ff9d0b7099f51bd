//! The Pyraminx: a tetrahedron, cut twice on the axis of each vertex.

use super::description::Pieces::{OnAxes, WithStickers};
use super::description::{FaceDescription, Solving, UnitVector};
use super::{Description, StageMask};
use crate::notation::Notation::{self, Sheet, Twizzle, Wca};
use crate::notation::{NamedMove, Vocabulary};

const THIRD: f32 = 1.0 / 3.0;

// The axes point to the vertices.
const U: u8 = 0;
const L: u8 = 1;
const R: u8 = 2;
const B: u8 = 3;

const EVERYWHERE: &[Notation] = &[Wca, Twizzle, Sheet];

const fn vertex(name: &'static str, axis: u8) -> NamedMove {
    NamedMove { name, notations: EVERYWHERE, axis, layers: [1, 2], direction: 1 }
}

const fn tip(name: &'static str, axis: u8) -> NamedMove {
    NamedMove { name, notations: EVERYWHERE, axis, layers: [2, 2], direction: 1 }
}

/// The layer opposite a vertex, clockwise as its own face is seen.
const fn face(name: &'static str, notations: &'static [Notation], axis: u8) -> NamedMove {
    NamedMove { name, notations, axis, layers: [0, 0], direction: -1 }
}

const fn whole(name: &'static str, notations: &'static [Notation], axis: u8) -> NamedMove {
    NamedMove { name, notations, axis, layers: [0, 2], direction: 1 }
}

#[rustfmt::skip]
pub(super) static PYRAMINX: Description = Description {
    title: "Pyraminx",
    nickname: "pyra",
    event: "pyram",
    faces: &[
        FaceDescription { name: "F", normal: UnitVector(THIRD, 0.0), colour: "green" },
        FaceDescription { name: "L", normal: UnitVector(THIRD, -120.0), colour: "red" },
        FaceDescription { name: "R", normal: UnitVector(THIRD, 120.0), colour: "blue" },
        FaceDescription { name: "D", normal: UnitVector(-1.0, 0.0), colour: "yellow" },
    ],
    hold: "yellow down and green in front",
    axes: &[UnitVector(1.0, 0.0), UnitVector(-THIRD, -60.0), UnitVector(-THIRD, 60.0), UnitVector(-THIRD, 180.0)],
    cuts: &[THIRD, 5.0 * THIRD],
    order: 3,
    vocabulary: Vocabulary {
        puzzle: "pyraminx",
        moves: &[
            vertex("U", U), vertex("L", L), vertex("R", R), vertex("B", B),
            tip("u", U), tip("l", L), tip("r", R), tip("b", B),
            face("D", &[Twizzle], U), face("BR", &[Twizzle], L), face("BL", &[Twizzle], R), face("F", &[Twizzle], B),
            face("Dw", &[Sheet], U), face("Rw", &[Sheet], L), face("Lw", &[Sheet], R), face("Fw", &[Sheet], B),
            whole("y", &[Twizzle, Sheet], U),
            whole("Uv", &[Twizzle], U), whole("Lv", &[Twizzle], L), whole("Rv", &[Twizzle], R), whole("Bv", &[Twizzle], B),
            whole("[u]", &[Sheet], U), whole("[l]", &[Sheet], L), whole("[r]", &[Sheet], R), whole("[b]", &[Sheet], B),
            whole("[U]", &[Sheet], U), whole("[L]", &[Sheet], L), whole("[R]", &[Sheet], R), whole("[B]", &[Sheet], B),
        ],
        summary: "U L R B, the tips u l r b, the faces Dw Fw Lw Rw or D F BL BR, \
                  and the rotations y, [u] [l] [r] [b] or Uv Lv Rv Bv",
    },
    kinds: &[
        ("centre", OnAxes { layer: 1, names: &["U", "L", "R", "B"] }),
        ("edge", WithStickers(2)),
        ("tip", OnAxes { layer: 2, names: &["u", "l", "r", "b"] }),
    ],
    net: &[("L", "F"), ("R", "F"), ("D", "F")],
    masks: &[
        StageMask { name: "Tips", pieces: "u l r b", is_last_stage: false },
        StageMask { name: "Centers", pieces: "U L R B u l r b", is_last_stage: false },
        StageMask { name: "Edges", pieces: "FL FR LR DF DL DR", is_last_stage: false },
        StageMask { name: "V", pieces: "L R B l r b DL DR", is_last_stage: false },
        StageMask { name: "Layer", pieces: "L R B l r b DL DR DF", is_last_stage: false },
        StageMask { name: "TopFirst", pieces: "U u FL FR LR", is_last_stage: false },
        StageMask { name: "L4E", pieces: "U u FL FR LR DF", is_last_stage: true },
        StageMask { name: "L3E", pieces: "U u FL FR LR", is_last_stage: true },
    ],
    camera: [24.0, 50.0],
    cstimer_keys: &[
        ("I", "R"), ("K", "R'"), ("D", "L"), ("E", "L'"), ("J", "U"), ("F", "U'"), ("W", "B"), ("O", "B'"),
        ("U", "r"), ("M", "r'"), ("V", "l"), ("R", "l'"), ("H", "u"), ("G", "u'"), ("S", "b"), ("L", "b'"),
        ("Y", "[r]"), ("N", "[r']"), ("B", "[l]"), ("T", "[l']"), (";", "[u]"), ("A", "[u']"), ("Q", "[b]"), ("P", "[b']"),
    ],
    solving: Solving {
        moves: &["U", "L", "R", "B"],
        kinds: ["centre", "edge"],
        tips: &["u", "l", "r", "b"],
        scramble_length: 11,
        least_distance: 6,
    },
};
