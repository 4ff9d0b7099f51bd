//! The face-turning octahedron, cut into three equal layers under each face.

use super::description::NetPart::Seen;
use super::description::Pieces::WithStickers;
use super::description::TopView;
use super::{Description, Solver, StickerOrder};
use crate::notation::Notation::{self, Sheet, Twizzle, Wca};
use crate::notation::{Dialect, NamedMove, Vocabulary};
use crate::puzzle::{FaceDescription, Keys, MaskedSticker, Profile, StageMask, UnitVector};

const THIRD: f32 = 1.0 / 3.0;
/// The latitude of the nearest vertex, and its height: one over the root of three.
const VERTEX: [f32; 2] = [35.264_39, 0.577_350_27];

// The axes point to the faces around the nearest vertex, and then to that.
const U: u8 = 0;
const F: u8 = 1;
const R: u8 = 2;
const L: u8 = 3;
const T: u8 = 4;

const EVERYWHERE: &[Notation] = &[Wca, Twizzle, Sheet];

/// A move under each face, by their names in the order U F R L D B BL BR. Depths count from 0 at the face.
const fn for_each_face(
    names: [&'static str; 8],
    notations: &'static [Notation],
    [from, to]: [u8; 2],
) -> [NamedMove; 8] {
    let mut moves = [NamedMove::new("", notations, U, [0, 0]); 8];
    let mut face = 0;
    while face < 4 {
        let axis = [U, F, R, L][face];
        moves[face] = NamedMove::new(names[face], notations, axis, [2 - to, 2 - from]);
        moves[face + 4] = NamedMove::new(names[face + 4], notations, axis, [from, to]).backwards();
        face += 1;
    }
    moves
}

#[rustfmt::skip]
static MOVES: Vocabulary = Vocabulary {
    puzzle: "fto",
    moves: [
        for_each_face(["U", "F", "R", "L", "D", "B", "BL", "BR"], EVERYWHERE, [0, 0]),
        for_each_face(["u", "f", "r", "l", "d", "b", "bl", "br"], &[Twizzle, Sheet], [0, 1]),
        for_each_face(["Uw", "Fw", "Rw", "Lw", "Dw", "Bw", "BLw", "BRw"], &[Sheet], [0, 1]),
        for_each_face(["2U", "2F", "2R", "2L", "2D", "2B", "2BL", "2BR"], &[Twizzle], [1, 1]),
        for_each_face(["Us", "Fs", "Rs", "Ls", "Ds", "Bs", "BLs", "BRs"], &[Sheet], [1, 1]),
        for_each_face(["Uv", "Fv", "Rv", "Lv", "Dv", "Bv", "BLv", "BRv"], &[Twizzle], [0, 2]),
        for_each_face(["Uo", "Fo", "Ro", "Lo", "Do", "Bo", "BLo", "BRo"], &[Sheet], [0, 2]),
        for_each_face(["[U]", "[F]", "[R]", "[L]", "[D]", "[B]", "[BL]", "[BR]"], &[Sheet], [0, 2]),
        [NamedMove::new("T", &[Twizzle, Sheet], T, [0, 2]); 8],
    ].as_flattened(),
    abbreviations: &[],
    summary: "the faces U F R L D B BL BR, with Rw or r for two layers, Rs or 2R for the middle, \
              and the rotations Ro or Rv, and T",
};

/// In Bencisco's method a centre is a face's three edges and three triangles.
fn in_centre(sticker: MaskedSticker<'_>, faces: &str) -> bool {
    sticker.touches(faces) && !sticker.is("corner")
}

/// A triple is a corner and two triangles. These two make a block with the centre of BL.
fn in_first_triples(sticker: MaskedSticker<'_>) -> bool {
    sticker.among("D-F-L-BL L3 D2 D-B-BL-BR B3 D1")
}

fn in_bottom_triple(sticker: MaskedSticker<'_>) -> bool {
    sticker.among("D-R-F-BR R2 D3")
}

fn in_last_triples(sticker: MaskedSticker<'_>) -> bool {
    !(in_centre(sticker, "U F BL BR") || in_first_triples(sticker) || in_bottom_triple(sticker))
}

#[rustfmt::skip]
pub(super) static FTO: Description = Description {
    profile: Profile {
        name: "fto",
        title: "FTO",
        nickname: "octahedron",
        event: "fto",
        dialect: Dialect::Listed(&MOVES, Wca),
        faces: &[
            FaceDescription::new("U", UnitVector(1.0, 0.0), "white"),
            FaceDescription::new("R", UnitVector(THIRD, 60.0), "red"),
            FaceDescription::new("F", UnitVector(-THIRD, 0.0), "green"),
            FaceDescription::new("L", UnitVector(THIRD, -60.0), "purple"),
            FaceDescription::new("B", UnitVector(THIRD, 180.0), "blue"),
            FaceDescription::new("BL", UnitVector(-THIRD, -120.0), "orange"),
            FaceDescription::new("D", UnitVector(-1.0, 0.0), "yellow"),
            FaceDescription::new("BR", UnitVector(-THIRD, 120.0), "grey"),
        ],
        hold: "white up and green in front",
        masks: &[
            StageMask::new("FC", |it| in_centre(it, "BL")),
            StageMask::new("F2T", in_first_triples).after(|it| in_centre(it, "BL")),
            StageMask::new("SC", |it| in_centre(it, "BR")).after(|it| in_centre(it, "BL") || in_first_triples(it)),
            StageMask::new("L2C", |it| in_centre(it, "U F")).after(|it| in_centre(it, "BL BR") || in_first_triples(it)),
            StageMask::new("LBT", in_bottom_triple).after(|it| !in_last_triples(it)),
            StageMask::new("L3T", in_last_triples).last(),
            StageMask::new("Edges", |it| it.is("edge")),
            StageMask::new("Corners", |it| it.is("corner")),
        ],
        examples: ["FC+UR", "Uo", "URFL,U-B=cyan"],
        camera: [31.0, 13.0],
        net_size: [660, 330],
        keys: Keys {
            letters: "U:U F:F R:R L:L D:D B:B TR:BR TL:BL WU:u WF:f WR:r WL:l WD:d WB:b SU:2U SF:2F SR:2R SL:2L \
                      VU:Uv VF:Fv VR:Rv VL:Lv Y:Uv Z:T",
            prompts: &[
                ('T', "BR or BL: now R or L"), ('W', "Wide: now a face"), ('S', "Middle layer: now U, F, R or L"),
                ('V', "Whole puzzle: now U, F, R or L"),
            ],
            help: &[
                ("U F R L D B", "Turn a face"),
                ("T, then R", "BR; or L for BL"),
                ("W, then R", "Two layers"),
                ("S, then R", "The middle layer"),
                ("V, then R", "The whole puzzle"),
                ("Y, Z", "The same about U; T"),
            ],
            cstimer: "I:R K:R' D:L E:L' J:U F:U' H:F G:F' S:D L:D' W:B O:B' 8:BR ,:BR' C:BL 3:BL' U:Rw M:Rw' V:Lw R:Lw' \
                      ;:Uo A:Uo' Y:Ro N:Ro' B:Lo T:Lo' P:T Q:T'",
        },
    },
    axes: &[UnitVector(1.0, 0.0), UnitVector(-THIRD, 0.0), UnitVector(THIRD, 60.0), UnitVector(THIRD, -60.0)],
    cuts: &[-THIRD, THIRD],
    order: 3,
    rotation_axes: &[(UnitVector(VERTEX[1], 0.0), 4)],
    is_middle_turned: true,
    kinds: &[("triangle", WithStickers(1)), ("edge", WithStickers(2)), ("corner", WithStickers(4))],
    net: &[
        Seen { faces: "U R F L", from: [VERTEX[0], 0.0], right: 0.0 },
        Seen { faces: "B BL D BR", from: [-VERTEX[0], 180.0], right: 1.5 },
    ],
    sticker_order: StickerOrder::Clockwise,
    top_view: TopView { spread: |depth| 1.0 / (1.0 - 0.6 * depth), is_one_layer: true },
    moves: "U F R L D B BL BR",
    solver: Solver::Fto,
};
