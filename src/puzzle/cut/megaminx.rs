//! The Megaminx: a dodecahedron, cut once under each face.

use super::description::NetPart::{Seen, Unfolded};
use super::description::Pieces::WithStickers;
use super::description::TopView;
use super::{Description, Solver, StickerOrder};
use crate::notation::Notation::{self, Sheet, Tnoodle, Twizzle, Wca};
use crate::notation::{Dialect, NamedMove, Suffix, Vocabulary};
use crate::puzzle::{FaceDescription, Keys, Profile, StageMask, UnitVector};

/// The height of the direction of a face next to U: one over the root of five.
const RING: f32 = 0.447_213_6;
const CUT: f32 = 0.71;

/// An axis, and the layer on it. The axes point to U and the faces around it.
#[derive(Clone, Copy)]
struct Face(u8, u8);

const U: Face = Face(0, 2);
const F: Face = Face(1, 2);
const R: Face = Face(2, 2);
const BR: Face = Face(3, 2);
const BL: Face = Face(4, 2);
const L: Face = Face(5, 2);
const D: Face = Face(0, 0);
const B: Face = Face(1, 0);
const DBL: Face = Face(2, 0);
const FL: Face = Face(3, 0);
const FR: Face = Face(4, 0);
const DBR: Face = Face(5, 0);

const EVERYWHERE: &[Notation] = &[Wca, Twizzle, Tnoodle, Sheet];
const BEYOND_WCA: &[Notation] = &[Twizzle, Tnoodle, Sheet];

/// The layers from one depth under a face to another, where the face's own is 0.
const fn under(
    name: &'static str,
    notations: &'static [Notation],
    Face(axis, layer): Face,
    [from, to]: [u8; 2],
) -> NamedMove {
    if layer == 0 {
        NamedMove::new(name, notations, axis, [from, to]).backwards()
    } else {
        NamedMove::new(name, notations, axis, [2 - to, 2 - from])
    }
}

const fn face(name: &'static str, notations: &'static [Notation], face: Face) -> NamedMove {
    under(name, notations, face, [0, 0])
}

const fn signed(name: &'static str, notations: &'static [Notation], face: Face) -> NamedMove {
    under(name, notations, face, [0, 1]).with(Suffix::Signs)
}

const fn wide(name: &'static str, face: Face) -> NamedMove {
    under(name, &[Twizzle], face, [0, 1])
}

const fn band(name: &'static str, face: Face) -> NamedMove {
    under(name, &[Twizzle], face, [1, 1])
}

const fn whole(name: &'static str, face: Face) -> NamedMove {
    under(name, &[Twizzle], face, [0, 2])
}

#[rustfmt::skip]
static MOVES: Vocabulary = Vocabulary {
    puzzle: "megaminx",
    moves: &[
        signed("R", EVERYWHERE, DBR), signed("D", EVERYWHERE, D), signed("L", &[Tnoodle], DBL),
        face("U", EVERYWHERE, U), face("F", BEYOND_WCA, F), face("R", BEYOND_WCA, R), face("L", BEYOND_WCA, L),
        face("BR", BEYOND_WCA, BR), face("BL", BEYOND_WCA, BL), face("B", BEYOND_WCA, B), face("D", BEYOND_WCA, D),
        face("FR", &[Twizzle, Sheet], FR), face("FL", &[Twizzle, Sheet], FL),
        face("DBR", &[Tnoodle, Sheet], DBR), face("DBL", &[Tnoodle, Sheet], DBL),
        face("DR", &[Twizzle], DBR), face("DL", &[Twizzle], DBL), face("DR", &[Tnoodle], FR), face("DL", &[Tnoodle], FL),
        face("bR", &[Sheet], BR), face("bL", &[Sheet], BL), face("dR", &[Sheet], FR), face("dL", &[Sheet], FL),
        wide("u", U), wide("f", F), wide("r", R), wide("l", L), wide("br", BR), wide("bl", BL),
        wide("d", D), wide("b", B), wide("fr", FR), wide("fl", FL), wide("dr", DBR), wide("dl", DBL),
        band("2U", U), band("2F", F), band("2R", R), band("2L", L), band("2BR", BR), band("2BL", BL),
        band("2D", D), band("2B", B), band("2FR", FR), band("2FL", FL), band("2DR", DBR), band("2DL", DBL),
        under("y", BEYOND_WCA, U, [0, 2]), NamedMove::new("x2", BEYOND_WCA, 6, [0, 2]),
        whole("Uv", U), whole("Fv", F), whole("Rv", R), whole("Lv", L), whole("BRv", BR), whole("BLv", BL),
        whole("Dv", D), whole("Bv", B), whole("FRv", FR), whole("FLv", FL), whole("DRv", DBR), whole("DLv", DBL),
    ],
    abbreviations: &[],
    summary: "R++ R-- D++ D--, the faces U F R BR BL L FL FR DBR B DBL D, and the rotations y, x2 and Fv or the like",
};

#[rustfmt::skip]
pub(super) static MEGAMINX: Description = Description {
    profile: Profile {
        name: "megaminx",
        title: "Megaminx",
        nickname: "mega",
        event: "minx",
        dialect: Dialect::Listed(&MOVES, Wca),
        faces: &[
            FaceDescription::new("U", UnitVector(1.0, 0.0), "white"),
            FaceDescription::new("F", UnitVector(RING, 0.0), "green"),
            FaceDescription::new("R", UnitVector(RING, 72.0), "red"),
            FaceDescription::new("BR", UnitVector(RING, 144.0), "blue"),
            FaceDescription::new("BL", UnitVector(RING, -144.0), "yellow"),
            FaceDescription::new("L", UnitVector(RING, -72.0), "purple"),
            FaceDescription::new("FL", UnitVector(-RING, -36.0), "sky"),
            FaceDescription::new("FR", UnitVector(-RING, 36.0), "cream"),
            FaceDescription::new("DBR", UnitVector(-RING, 108.0), "pink"),
            FaceDescription::new("B", UnitVector(-RING, 180.0), "lime"),
            FaceDescription::new("DBL", UnitVector(-RING, -108.0), "orange"),
            FaceDescription::new("D", UnitVector(-1.0, 0.0), "grey"),
        ],
        hold: "white up and dark green in front",
        masks: &[
            StageMask::new("Star", |it| it.is("centre") || (it.is("edge") && it.touches("D"))),
            StageMask::new("F2L", |it| !it.touches("U F R BR BL L")),
            StageMask::new("S2L", |it| it.touches("F R BR BL L") && !it.touches("U")).after(|it| !it.touches("U")),
            StageMask::new("LS", |it| it.among("F-R F-R-FR")).after(|it| !it.touches("U") || it.is("centre")),
            StageMask::new("LL", |it| it.touches("U")).last(),
            StageMask::new("OLL", |it| it.on("U")).after(|it| !it.touches("U")),
            StageMask::new("EOLL", |it| it.on("U") && !it.is("corner")).after(|it| !it.touches("U")),
            StageMask::new("OCLL", |it| it.on("U") && it.is("corner")).after(|it| it.on("U") || !it.touches("U")),
            StageMask::new("PLL", |it| it.touches("U") && !it.on("U")).last(),
            StageMask::new("EPLL", |it| it.touches("U") && !it.on("U") && it.is("edge")).last(),
            StageMask::new("CPLL", |it| it.touches("U") && !it.on("U") && it.is("corner")).last(),
            StageMask::new("Centers", |it| it.is("centre")),
            StageMask::new("Edges", |it| it.is("edge")),
            StageMask::new("Corners", |it| it.is("corner")),
        ],
        examples: ["Star+FR", "x2", "UFR,U-BR=cyan"],
        camera: [42.0, 15.0],
        net_size: [720, 360],
        keys: Keys {
            letters: "U:U F:F R:R L:L D:D B:B TR:BR TL:BL WR:FR WL:FL QR:DBR QL:DBL Y:y X:x2 VU:Uv VF:Fv VR:Rv VL:Lv",
            prompts: &[
                ('T', "BR or BL: now R or L"), ('W', "FR or FL: now R or L"), ('Q', "DBR or DBL: now R or L"),
                ('V', "Whole puzzle: now U, F, R or L"),
            ],
            help: &[
                ("U F R L D B", "Turn a face"),
                ("T, then R", "BR; or L for BL"),
                ("W, then R", "FR; or L for FL"),
                ("Q, then R", "DBR; or L for DBL"),
                ("V, then R", "The whole puzzle"),
                ("Y, X", "The same about U; over"),
            ],
            cstimer: "I:R K:R' D:L E:L' J:U F:U' H:F G:F' W:BR O:BR' S:FR L:FR' C:FL ,:FL' U:R+ M:R- V:L+ R:L- \
                      ;:y A:y' Y:Rv N:Rv' B:Lv T:Lv' P:Fv Q:Fv'",
        },
    },
    axes: &[
        UnitVector(1.0, 0.0), UnitVector(RING, 0.0), UnitVector(RING, 72.0),
        UnitVector(RING, 144.0), UnitVector(RING, -144.0), UnitVector(RING, -72.0),
    ],
    cuts: &[-CUT, CUT],
    order: 5,
    rotation_axes: &[(UnitVector(0.0, 90.0), 2)],
    is_middle_turned: false,
    kinds: &[("centre", WithStickers(1)), ("edge", WithStickers(2)), ("corner", WithStickers(3))],
    net: &[
        Seen { faces: "U", from: [90.0, 0.0], right: 0.0 },
        Unfolded { faces: "F R BR BL L", from: "U" },
        Unfolded { faces: "DBR", from: "R" },
        Unfolded { faces: "D", from: "DBR" },
        Unfolded { faces: "FL FR B DBL", from: "D" },
    ],
    sticker_order: StickerOrder::Clockwise,
    top_view: TopView { spread: |depth| 1.0 / (1.0 - 0.12 * depth), is_one_layer: true },
    moves: "U F R BR BL L FL FR B D",
    solver: Solver::Megaminx,
};
