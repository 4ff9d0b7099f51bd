//! Pieces, named by their homes.

use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::puzzle::cube::{CubeSize, Cubie, Face, Facelet};
use crate::puzzle::cut::{CutPuzzle, Mechanism};
use crate::puzzle::{Puzzle, StickerId};
use crate::{Error, Result};

/// The name of a piece on some puzzle; which one is known only when it is resolved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PieceName(String);

impl PieceName {
    /// Refuses a piece that the puzzle lacks.
    pub(super) fn check(&self, puzzle: Puzzle) -> Result<()> {
        match puzzle {
            Puzzle::Cube(size) if CubePiece::read(&self.0).is_some_and(|piece| piece.exists_on(size)) => Ok(()),
            Puzzle::Cube(size) => Err(invalid!("a {size} has no piece {self}")),
            Puzzle::Cut(cut) if !cut.mechanism().pieces_named(&self.0).is_empty() => Ok(()),
            Puzzle::Cut(cut) => {
                Err(invalid!("a {puzzle} has no piece {self}; it has {}", list_pieces(cut.mechanism())))
            }
        }
    }

    /// The places of its stickers on the solved puzzle.
    pub(super) fn stickers(&self, puzzle: Puzzle) -> Vec<StickerId> {
        match puzzle {
            Puzzle::Cube(size) => CubePiece::read(&self.0).map(|piece| piece.stickers(size)).unwrap_or_default(),
            Puzzle::Cut(cut) => {
                cut.mechanism().pieces_named(&self.0).into_iter().flat_map(|piece| piece.stickers.clone()).collect()
            }
        }
    }
}

fn list_pieces(mechanism: &Mechanism) -> String {
    let of_kind = |(kind, _): &(&str, _)| {
        let names: Vec<_> =
            mechanism.pieces.iter().filter(|piece| piece.kind == *kind).map(|piece| piece.name.as_str()).collect();
        format!("the {kind}s {}", names.join(" "))
    };
    mechanism.description.kinds.iter().map(of_kind).collect::<Vec<_>>().join(", ")
}

impl FromStr for PieceName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let is_elsewhere = || CutPuzzle::all().any(|puzzle| !puzzle.mechanism().pieces_named(text).is_empty());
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
