//! The algorithms of each stage, under their Speffz letters.

/// The kind of piece that a stage solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Corners,
    Edges,
    Wings,
    Centres,
}

/// One way to solve one kind of piece. Each shot exchanges the buffer with a target, and has a
/// side effect that the next shot undoes.
pub(super) struct Technique {
    pub kind: Kind,
    pub buffer: char,
    pub swap: &'static str,
    /// The moves that carry each target to where the swap reaches it.
    pub setups: &'static [&'static [(char, &'static str)]],
    /// Whole algorithms for the targets that the swap itself disturbs.
    pub specials: &'static [(char, &'static str)],
    /// The places that the side effect exchanges.
    pub pairs: &'static [(char, char)],
    /// What follows an odd number of shots.
    pub parity: Option<&'static str>,
}

pub(super) const OLD_POCHMANN_CORNERS: Technique = Technique {
    kind: Kind::Corners,
    buffer: 'A',
    swap: "R U' R' U' R U R' F' R U R' U' R' F R",
    setups: &[CORNER_SETUPS],
    specials: &[],
    pairs: &[],
    parity: None,
};

/// On a 4x4, no other stage undoes the exchange of the UB and UL wings.
pub(super) const OLD_POCHMANN_CORNERS_4X4: Technique =
    Technique { parity: Some("U2 R U R' U' 2R2 U2 2R2 Uw2 2R2 Uw2 U' R U' R' U2"), ..OLD_POCHMANN_CORNERS };

pub(super) const OLD_POCHMANN_EDGES: Technique = Technique {
    kind: Kind::Edges,
    buffer: 'B',
    swap: "R U R' U' R' F R2 U' R' U' R U R' F'",
    setups: &[EDGE_SETUPS],
    specials: &[],
    pairs: &[],
    parity: Some("R U' R' U' R U R D R' U' R D' R' U2 R' U'"),
};

pub(super) const M2_EDGES: Technique = Technique {
    kind: Kind::Edges,
    buffer: 'U',
    swap: "M2",
    setups: &[M2_SETUPS],
    specials: &[
        ('C', "U2 M' U2 M'"),
        ('W', "M U2 M U2"),
        ('I', "D M' U R2 U' M U R2 U' D' M2"),
        ('S', "M2 D U R2 U' M' U R2 U' M D'"),
    ],
    pairs: &[('C', 'W'), ('I', 'S')],
    parity: Some("D' L2 D M2 D' L2 D"),
};

pub(super) const U2_CENTRES: Technique = Technique {
    kind: Kind::Centres,
    buffer: 'A',
    swap: "U2",
    setups: &[CENTRE_SETUPS],
    specials: &[('B', "Rw' F' U 2R U' 2L' U 2R' U' 2L F Rw U2"), ('D', "Lw F' 2R U 2L' U' 2R' U 2L U' F Lw' U2")],
    pairs: &[('B', 'D')],
    parity: Some("U2"),
};

pub(super) const R2_WINGS: Technique = Technique {
    kind: Kind::Wings,
    buffer: 'U',
    swap: "2R2",
    setups: &[M2_SETUPS, &[('C', "2L' U B' R U' B"), ('K', "2L2 U B' R U' B"), ('W', "2L U B' R U' B")]],
    specials: &[('I', "D 2R U R2 U' 2R' U R2 U' D' 2R2"), ('S', "2R2 D U R2 U' 2R U R2 U' 2R' D'")],
    pairs: &[('I', 'S')],
    parity: Some("2R' U2 2R U2 2R' U2 x 2R U2 2R U2 2R U2 2R2 U2 x' 2R' U2"),
};

#[rustfmt::skip]
const CORNER_SETUPS: &[(char, &str)] = &[
    ('B', "R D'"), ('C', "F"), ('D', "F R'"),
    ('F', "F2"), ('G', "F2 R'"), ('H', "D2"),
    ('I', "F' D"), ('J', "R2 D'"), ('K', "R F"), ('L', "D"),
    ('M', "R'"), ('N', "R2"), ('O', "R"), ('P', ""),
    ('Q', "R' F"), ('S', "D' R"), ('T', "D'"),
    ('U', "F'"), ('V', "R' D'"), ('W', "R2 F"), ('X', "D F'"),
];

#[rustfmt::skip]
const EDGE_SETUPS: &[(char, &str)] = &[
    ('A', "Lw2 D' L2"), ('C', "Lw2 D L2"), ('D', ""),
    ('E', "L Dw' L"), ('F', "Dw' L"), ('G', "L Dw L'"), ('H', "Dw L'"),
    ('I', "Lw D' L2"), ('J', "Dw2 L"), ('K', "Lw D L2"), ('L', "L'"),
    ('N', "Dw L"), ('O', "D Lw' D' L2"), ('P', "Dw' L'"),
    ('Q', "Lw' D L2"), ('R', "L"), ('S', "Lw' D' L2"), ('T', "Dw2 L'"),
    ('U', "D' L2"), ('V', "D2 L2"), ('W', "D L2"), ('X', "L2"),
];

#[rustfmt::skip]
const M2_SETUPS: &[(char, &str)] = &[
    ('A', ""), ('B', "R U R' U'"), ('D', "L U' L' U"),
    ('E', "B L' B'"), ('F', "B L2 B'"), ('G', "B L B'"), ('H', "L B L' B'"),
    ('J', "U R U'"), ('L', "U' L' U"),
    ('M', "B' R B"), ('N', "R B' R' B"), ('O', "B' R' B"), ('P', "B' R2 B"),
    ('Q', "U B' R U' B"), ('R', "U' L U"), ('T', "U R' U'"),
    ('V', "U R2 U'"), ('X', "U' L2 U"),
];

#[rustfmt::skip]
const CENTRE_SETUPS: &[(char, &str)] = &[
    ('C', ""),
    ('E', "2R 2U 2R'"), ('F', "2U 2F' 2U' 2F"), ('G', "2R' 2D 2R"), ('H', "2F 2D2 2F'"),
    ('I', "2R 2U2 2R'"), ('J', "2F' 2U 2F"), ('K', "2D 2R' 2D' 2R"), ('L', "2F 2D 2F'"),
    ('M', "2R 2U' 2R'"), ('N', "2F' 2U2 2F"), ('O', "2R' 2D' 2R"), ('P', "2D 2F 2D' 2F'"),
    ('Q', "2U 2R 2U' 2R'"), ('R', "2F' 2U' 2F"), ('S', "2R' 2D2 2R"), ('T', "2F 2D' 2F'"),
    ('U', "2F R2 2U2 R2 2F'"), ('V', "2R F' 2U2 F 2R'"), ('W', "2R F2 2U2 F2 2R'"), ('X', "D 2F R2 2U2 R2 2F'"),
];
