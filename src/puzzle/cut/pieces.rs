//! Stickers, and the pieces that they are on.

use glam::Vec3;

use super::Description;
use super::description::Pieces;
use super::polygon::{Polygon, TOLERANCE, middle, sides};
use super::shape::Solid;
use crate::puzzle::{Anatomy, AxisId, FaceId, Piece, PieceId, StickerId};

#[derive(Debug)]
pub(crate) struct Sticker {
    pub face: FaceId,
    pub piece: PieceId,
    /// With all the plastic around it.
    pub corners: Polygon,
    /// The layer that it is in, for each axis.
    pub layers: Vec<u8>,
    /// For the side from each corner to the next: the sticker round the edge of the solid, if that
    /// side is on one.
    pub beyond: Vec<Option<StickerId>>,
}

pub(super) fn stickers_of(solid: &Solid) -> Vec<Sticker> {
    let mut stickers = Vec::new();
    // A piece is what no cut parts: all that shares its layer on every axis.
    let mut pieces: Vec<Vec<u8>> = Vec::new();
    for (face, shape) in solid.faces.iter().enumerate() {
        for cell in &shape.cells {
            let layers: Vec<u8> =
                (0..solid.axes.len()).map(|axis| solid.layer_of(middle(cell), AxisId::new(axis))).collect();
            let piece = pieces.iter().position(|known| *known == layers).unwrap_or(pieces.len());
            if piece == pieces.len() {
                pieces.push(layers.clone());
            }
            let (face, piece) = (FaceId::new(face), PieceId::new(piece));
            stickers.push(Sticker { face, piece, corners: cell.clone(), layers, beyond: Vec::new() });
        }
    }
    for index in 0..stickers.len() {
        let own = &stickers[index];
        let beyond = |(from, to): (Vec3, Vec3)| {
            let shares_it =
                |other: &Sticker| other.face != own.face && sides(&other.corners).any(|side| side == (to, from));
            stickers.iter().position(shares_it).map(StickerId::new)
        };
        stickers[index].beyond = sides(&own.corners).map(beyond).collect();
    }
    stickers
}

pub(super) fn anatomy_of(stickers: &[Sticker], solid: &Solid, description: &Description) -> Anatomy {
    let count = stickers.iter().map(|sticker| sticker.piece.index() + 1).max().unwrap_or(0);
    let names: Vec<&str> = description.profile.faces.iter().map(|face| face.name).collect();
    let piece = |index: usize| {
        let is_own = |place: &usize| stickers[*place].piece.index() == index;
        let places: Vec<usize> = (0..stickers.len()).filter(is_own).collect();
        let own: Vec<&Sticker> = places.iter().map(|&place| &stickers[place]).collect();
        let mut kinds = description.kinds.iter();
        let named = kinds.find_map(|(kind, pieces)| Some((*kind, name_among(pieces, &own, solid, description)?)));
        let (kind, name) = named.expect("every piece is of some kind");
        let faces = own.iter().map(|sticker| names[sticker.face.index()]).collect();
        Piece { name, kind, stickers: places.into_iter().map(StickerId::new).collect(), faces }
    };
    let mut pieces: Vec<Piece> = (0..count).map(piece).collect();
    tell_apart(&mut pieces);
    Anatomy::new(pieces, &names)
}

/// The name of the piece that has these stickers, if it is one of `pieces`.
fn name_among(pieces: &Pieces, stickers: &[&Sticker], solid: &Solid, description: &Description) -> Option<String> {
    let all = description.profile.faces;
    match *pieces {
        Pieces::WithStickers(count) if count == stickers.len() => {
            // As on a cube, a face on top or below comes first.
            let mut faces: Vec<_> = stickers.iter().map(|sticker| &all[sticker.face.index()]).collect();
            faces.sort_by_key(|face| face.normal.0.abs() < 1.0);
            let separator = if all.iter().any(|face| face.name.len() > 1) { "-" } else { "" };
            Some(faces.iter().map(|face| face.name).collect::<Vec<_>>().join(separator))
        }
        Pieces::WithStickers(_) => None,
        Pieces::OnAxes { layer, names } => {
            let direction = stickers.iter().map(|sticker| middle(&sticker.corners)).sum::<Vec3>().normalize();
            let axis = solid.axes.iter().position(|axis| axis.distance(direction) < TOLERANCE)?;
            (stickers[0].layers[axis] == layer).then(|| names[axis].to_owned())
        }
    }
}

/// Numbers the pieces that share a name, and leaves `FR` to the edge where a face is called so too.
fn tell_apart(pieces: &mut [Piece]) {
    let names: Vec<String> = pieces.iter().map(|piece| piece.name.clone()).collect();
    for (index, piece) in pieces.iter_mut().enumerate() {
        let count_among = |names: &[String]| names.iter().filter(|name| **name == piece.name).count();
        if count_among(&names) > 1 {
            piece.name += &count_among(&names[..=index]).to_string();
        } else if piece.faces.len() == 1
            && names.iter().any(|name| *name != piece.name && name.replace('-', "") == piece.name)
        {
            piece.name += &format!("-{}", piece.kind);
        }
    }
}
