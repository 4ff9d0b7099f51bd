//! Pieces, named by their homes.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::puzzle::cube::{CubeSize, Cubie, Face, Facelet};
use crate::puzzle::{Anatomy, Puzzle, StickerId};
use crate::text::with_article;
use crate::{Error, Result};

/// The name of a piece on some puzzle; which one is known only when it is resolved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PieceName(String);

impl PieceName {
    /// Refuses a piece that the puzzle lacks.
    pub(super) fn check(&self, puzzle: Puzzle) -> Result<()> {
        match puzzle.anatomy() {
            Err(size) if CubePiece::read(&self.0).is_some_and(|piece| piece.exists_on(size)) => Ok(()),
            Err(size) => Err(invalid!("a {size} has no piece {self}")),
            Ok(anatomy) if !anatomy.pieces_named(&self.0).is_empty() => Ok(()),
            Ok(anatomy) => {
                Err(invalid!("{} has no piece {self}; it has {}", with_article(puzzle), list_pieces(anatomy)))
            }
        }
    }

    /// The places of its stickers on the solved puzzle.
    pub(super) fn stickers(&self, puzzle: Puzzle) -> Vec<StickerId> {
        match puzzle.anatomy() {
            Err(size) => CubePiece::read(&self.0).map(|piece| piece.stickers(size)).unwrap_or_default(),
            Ok(anatomy) => anatomy.pieces_named(&self.0).into_iter().flat_map(|piece| piece.stickers.clone()).collect(),
        }
    }
}

/// Of a kind with many, only the first few.
fn list_pieces(anatomy: &Anatomy) -> String {
    const MOST: usize = 8;
    let kinds: BTreeSet<&str> = anatomy.pieces.iter().map(|piece| piece.kind).collect();
    let of_kind = |kind: &str| {
        let names: Vec<_> = anatomy.of_kind(kind).map(|piece| piece.name.as_str()).collect();
        let more = if names.len() > MOST { " and so on" } else { "" };
        format!("the {kind}s {}{more}", names[..names.len().min(MOST)].join(" "))
    };
    kinds.into_iter().map(of_kind).collect::<Vec<_>>().join(", ")
}

impl FromStr for PieceName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let is_elsewhere = || Puzzle::others().any(|it| it.anatomy().is_ok_and(|it| !it.pieces_named(text).is_empty()));
        if CubePiece::read(text).is_none() && !is_elsewhere() {
            return Err(invalid!("{text:?} is not a piece; name it by its home, such as DFR, UF, U or UFr"));
        }
        // With no capital at all, the case says nothing: `dfr` is DFR. But a lone `u` may be a tip.
        let has_no_case = text.len() > 1 && !text.contains(char::is_uppercase);
        Ok(Self(if has_no_case { text.to_uppercase() } else { text.to_owned() }))
    }
}

impl fmt::Display for PieceName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// `DFR`, `UF` or `U`; or on big cubes `UFr` and `Ufr`, where a lowercase letter is the layer
/// under that face. An axis that is not named means all its inner layers.
struct CubePiece {
    /// Each face with the piece's depth under it.
    layers: Vec<(Face, usize)>,
}

impl CubePiece {
    fn read(name: &str) -> Option<Self> {
        let has_capital = name.contains(char::is_uppercase);
        let mut layers: Vec<(Face, usize)> = Vec::new();
        for letter in name.chars() {
            let face = Face::from_letter(letter)?;
            if layers.iter().any(|(other, _)| other.axis() == face.axis()) {
                return None;
            }
            layers.push((face, usize::from(has_capital && letter.is_lowercase())));
        }
        (!layers.is_empty()).then_some(Self { layers })
    }

    fn exists_on(&self, size: CubeSize) -> bool {
        let has_inner_layer = self.layers.iter().any(|&(_, depth)| depth > 0);
        let least = if has_inner_layer { 4 } else { 2 + usize::from(self.layers.len() < 3) };
        size.get() >= least
    }

    fn holds(&self, cubie: Cubie, size: CubeSize) -> bool {
        let named = |face: Face| self.layers.iter().any(|(own, _)| own.axis() == face.axis());
        self.layers.iter().all(|&(face, depth)| cubie.depth(face, size) == depth) && cubie.faces(size).all(named)
    }

    fn stickers(&self, size: CubeSize) -> Vec<StickerId> {
        let on_its_faces = self.layers.iter().flat_map(|&(face, _)| Facelet::of_face(face, size));
        on_its_faces.filter(|place| self.holds(place.cubie(size), size)).map(|place| place.id(size)).collect()
    }
}
