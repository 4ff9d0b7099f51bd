//! The pieces, numbered clockwise round the top and then round the bottom, from the front end of the cut.

use std::sync::LazyLock;

use crate::puzzle::{Anatomy, Piece, StickerId};

/// Each name, with the faces of its stickers: the top or the bottom, then the sides clockwise as
/// that is seen. The halves of the middle come last, with their sides from left to right.
#[rustfmt::skip]
const PIECES: [(&str, &str); 18] = [
    ("UFL", "UFL"), ("UL", "UL"), ("UBL", "ULB"), ("UB", "UB"), ("UBR", "UBR"), ("UR", "UR"), ("UFR", "URF"), ("UF", "UF"),
    ("DF", "DF"), ("DFR", "DFR"), ("DR", "DR"), ("DBR", "DRB"), ("DB", "DB"), ("DBL", "DBL"), ("DL", "DL"), ("DFL", "DLF"),
    ("L", "BLF"), ("R", "FRB"),
];
pub(super) const LEFT_HALF: u8 = 16;
pub(super) const RIGHT_HALF: u8 = 17;

pub(in crate::puzzle) static ANATOMY: LazyLock<Anatomy> = LazyLock::new(|| {
    let mut stickers = (0..).map(StickerId::new);
    let piece = |(name, faces): (&str, &'static str)| Piece {
        name: name.to_owned(),
        kind: ["middle", "edge", "corner"][name.len() - 1],
        stickers: stickers.by_ref().take(faces.len()).collect(),
        faces: (0..faces.len()).map(|index| &faces[index..=index]).collect(),
    };
    Anatomy::new(PIECES.map(piece).into(), &["U", "R", "F", "D", "L", "B"])
});

pub(super) fn name_of(piece: u8) -> &'static str {
    PIECES[usize::from(piece)].0
}

pub(crate) fn is_corner(piece: u8) -> bool {
    name_of(piece).len() == 3
}
