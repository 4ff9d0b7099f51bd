//! The 24 lettered places of one kind of piece. A spot is the index of its letter.

use super::methods::Kind;
use crate::puzzle::cube::{Axis, CubeSize, Face, Facelet, Letters, Rotation};

pub(super) fn spot(speffz: char) -> usize {
    speffz as usize - 'A' as usize
}

pub(super) struct Spots {
    pub size: CubeSize,
    pub kind: Kind,
    /// For each spot, the one rotation that takes spot A there.
    rotations: [Rotation; Letters::COUNT],
}

impl Spots {
    pub(super) fn new(kind: Kind, size: CubeSize) -> Self {
        let mut spots = Self { size, kind, rotations: [Rotation::IDENTITY; Letters::COUNT] };
        let first = spots.first();
        for rotation in Rotation::all() {
            let spot = spots.at(rotation.facelet(first, size));
            spots.rotations[spot] = rotation;
        }
        spots
    }

    fn first(&self) -> Facelet {
        let (row, column) = match self.kind {
            Kind::Corners => (0, 0),
            Kind::Edges => (0, 1),
            Kind::Wings => (0, 2),
            Kind::Centres => (1, 1),
        };
        Facelet { face: Face::U, row, column }
    }

    /// The spot at a place of this kind.
    pub(super) fn at(&self, facelet: Facelet) -> usize {
        Letters::index(facelet, self.size).unwrap_or_default()
    }

    pub(super) fn facelet(&self, spot: usize) -> Facelet {
        self.rotations[spot].facelet(self.first(), self.size)
    }

    /// The spots of the piece at `spot`: that one first, and always the same way round.
    pub(super) fn piece(&self, spot: usize) -> impl Iterator<Item = usize> {
        let (cubie, size) = (self.first().cubie(self.size), self.size);
        let lettered = cubie.faces(size).map(move |face| cubie.facelet(face, size));
        let lettered = lettered.filter(move |&facelet| Letters::index(facelet, size).is_some());
        lettered.map(move |facelet| self.at(self.rotations[spot].facelet(facelet, size)))
    }

    /// Its sticker's name, such as RDF, UBr or Ufr: its face, the piece's others, then its slices.
    pub(super) fn name(&self, spot: usize) -> String {
        let facelet = self.facelet(spot);
        let depth = |face: Face| facelet.cubie(self.size).depth(face, self.size);
        let faces = [Axis::Y, Axis::Z, Axis::X].into_iter().flat_map(|axis| [axis.face(), axis.face().opposite()]);
        let mut near: Vec<_> = faces.filter(|&face| 2 * depth(face) < self.size.last()).collect();
        near.sort_by_key(|&face| (face != facelet.face, depth(face)));
        let letter = |face: Face| if depth(face) == 0 { face.letter() } else { face.letter().to_ascii_lowercase() };
        near.into_iter().map(letter).collect()
    }
}
