//! The Pyraminx: a tetrahedron, cut twice on the axis of each vertex.

use super::description::NetPart::{Seen, Unfolded};
use super::description::Pieces::{OnAxes, WithStickers};
use super::description::TopView;
use super::{Description, Solver, StickerOrder, TableRules};
use crate::notation::Notation::{self, Sheet, Twizzle, Wca};
use crate::notation::{Dialect, NamedMove, Vocabulary};
use crate::puzzle::{FaceDescription, Keys, Profile, StageMask, UnitVector};

const THIRD: f32 = 1.0 / 3.0;

// The axes point to the vertices.
const U: u8 = 0;
const L: u8 = 1;
const R: u8 = 2;
const B: u8 = 3;

const EVERYWHERE: &[Notation] = &[Wca, Twizzle, Sheet];

const fn vertex(name: &'static str, axis: u8) -> NamedMove {
    NamedMove::new(name, EVERYWHERE, axis, [1, 2])
}

const fn tip(name: &'static str, axis: u8) -> NamedMove {
    NamedMove::new(name, EVERYWHERE, axis, [2, 2])
}

/// The layer opposite a vertex, clockwise as its own face is seen.
const fn face(name: &'static str, notations: &'static [Notation], axis: u8) -> NamedMove {
    NamedMove::new(name, notations, axis, [0, 0]).backwards()
}

const fn whole(name: &'static str, notations: &'static [Notation], axis: u8) -> NamedMove {
    NamedMove::new(name, notations, axis, [0, 2])
}

#[rustfmt::skip]
static MOVES: Vocabulary = Vocabulary {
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
    abbreviations: &[],
    summary: "U L R B, the tips u l r b, the faces Dw Fw Lw Rw or D F BL BR, \
              and the rotations y, [u] [l] [r] [b] or Uv Lv Rv Bv",
};

#[rustfmt::skip]
pub(super) static PYRAMINX: Description = Description {
    profile: Profile {
        name: "pyraminx",
        title: "Pyraminx",
        nickname: "pyra",
        event: "pyram",
        dialect: Dialect::Listed(&MOVES, Wca),
        faces: &[
            FaceDescription::new("F", UnitVector(THIRD, 0.0), "green"),
            FaceDescription::new("L", UnitVector(THIRD, -120.0), "red"),
            FaceDescription::new("R", UnitVector(THIRD, 120.0), "blue"),
            FaceDescription::new("D", UnitVector(-1.0, 0.0), "yellow"),
        ],
        hold: "yellow down and green in front",
        masks: &[
            StageMask::new("Tips", |it| it.is("tip")),
            StageMask::new("Centers", |it| !it.is("edge")),
            StageMask::new("Edges", |it| it.is("edge")),
            StageMask::new("V", |it| it.touches("D") && !it.among("DF")),
            StageMask::new("Layer", |it| it.touches("D")),
            StageMask::new("TopFirst", |it| !it.touches("D")),
            StageMask::new("L4E", |it| !it.touches("D") || it.among("DF")).last(),
            StageMask::new("L3E", |it| !it.touches("D")).last(),
        ],
        examples: ["V+DF", "y", "DF,FR=cyan"],
        camera: [24.0, 50.0],
        net_size: [480, 360],
        keys: Keys {
            letters: "U:U L:L R:R B:B D:D F:F TU:u TL:l TR:r TB:b WD:Dw WF:Fw WL:Lw WR:Rw Y:y VU:Uv VL:Lv VR:Rv VB:Bv",
            prompts: &[('T', "Tip: now U, L, R or B"), ('W', "Face: now D, F, L or R"), ('V', "Whole puzzle: now U, L, R or B")],
            help: &[
                ("U L R B", "Turn a vertex"),
                ("T, then R", "Its tip alone"),
                ("W, then R", "A face: D F L R"),
                ("V, then R", "The whole puzzle"),
                ("Y", "The same, about U"),
            ],
            cstimer: "I:R K:R' D:L E:L' J:U F:U' W:B O:B' U:r M:r' V:l R:l' H:u G:u' S:b L:b' \
                      Y:[r] N:[r'] B:[l] T:[l'] ;:[u] A:[u'] Q:[b] P:[b']",
        },
    },
    axes: &[UnitVector(1.0, 0.0), UnitVector(-THIRD, -60.0), UnitVector(-THIRD, 60.0), UnitVector(-THIRD, 180.0)],
    cuts: &[THIRD, 5.0 * THIRD],
    order: 3,
    rotation_axes: &[],
    is_middle_turned: true,
    kinds: &[
        ("centre", OnAxes { layer: 1, names: &["U", "L", "R", "B"] }),
        ("edge", WithStickers(2)),
        ("tip", OnAxes { layer: 2, names: &["u", "l", "r", "b"] }),
    ],
    net: &[Seen { faces: "F", from: [19.471_22, 0.0], right: 0.0 }, Unfolded { faces: "L R D", from: "F" }],
    sticker_order: StickerOrder::RowByRow,
    top_view: TopView { spread: |_| 1.0, is_one_layer: false },
    moves: "U L R B u l r b",
    solver: Solver::Table(TableRules {
        moves: "U L R B",
        kinds: ["centre", "edge"],
        tips: "u l r b",
        scramble_length: 11,
        least_distance: 6,
    }),
};
