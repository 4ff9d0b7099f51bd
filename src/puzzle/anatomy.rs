//! The pieces of a puzzle that is no cube, and which stickers are on each.

use super::{FaceId, PieceId, StickerId};

#[derive(Debug)]
pub(crate) struct Piece {
    pub name: String,
    pub kind: &'static str,
    /// By their homes.
    pub stickers: Vec<StickerId>,
    /// The name of the face of each.
    pub faces: Vec<&'static str>,
}

#[derive(Debug)]
pub(crate) struct Anatomy {
    pub pieces: Vec<Piece>,
    /// For each sticker.
    homes: Vec<(FaceId, PieceId)>,
}

impl Anatomy {
    /// `faces` are the names of all the puzzle's, in order.
    pub(super) fn new(pieces: Vec<Piece>, faces: &[&str]) -> Self {
        let mut homes = vec![Default::default(); pieces.iter().map(|piece| piece.stickers.len()).sum()];
        for (index, piece) in pieces.iter().enumerate() {
            for (sticker, name) in piece.stickers.iter().zip(&piece.faces) {
                let face = faces.iter().position(|face| face == name).expect("a piece has only its puzzle's faces");
                homes[sticker.index()] = (FaceId::new(face), PieceId::new(index));
            }
        }
        Self { pieces, homes }
    }

    pub(crate) fn sticker_count(&self) -> usize {
        self.homes.len()
    }

    pub(crate) fn face_of(&self, sticker: StickerId) -> FaceId {
        self.homes[sticker.index()].0
    }

    pub(crate) fn piece_of(&self, sticker: StickerId) -> PieceId {
        self.homes[sticker.index()].1
    }

    pub(crate) fn of_kind(&self, kind: &str) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.kind == kind)
    }

    /// The piece of this name, or else those that have the faces that it lists. `FR` may be one
    /// face or two, and is then taken for two.
    pub(crate) fn pieces_named(&self, name: &str) -> Vec<&Piece> {
        // Only the case tells a Pyraminx's tip from its centre.
        let is_it = |piece: &&Piece| piece.name == name || (name.len() > 1 && piece.name.eq_ignore_ascii_case(name));
        if let Some(piece) = self.pieces.iter().find(is_it) {
            return vec![piece];
        }
        let mut found: Vec<&Piece> = self.pieces.iter().filter(|piece| is_spelt_from(name, &piece.faces)).collect();
        let most = found.iter().map(|piece| piece.faces.len()).max();
        found.retain(|piece| Some(piece.faces.len()) == most);
        found
    }
}

/// Whether `text` is all of `names` in some order, in any case, perhaps with `-` or `_` between them.
fn is_spelt_from(text: &str, names: &[&str]) -> bool {
    if names.is_empty() {
        return text.is_empty();
    }
    (0..names.len()).any(|first| {
        let others = [&names[..first], &names[first + 1..]].concat();
        text.split_at_checked(names[first].len()).is_some_and(|(head, rest)| {
            head.eq_ignore_ascii_case(names[first])
                && is_spelt_from(rest.strip_prefix(['-', '_']).unwrap_or(rest), &others)
        })
    })
}
