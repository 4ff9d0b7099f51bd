//! Works out which piece is which from colours alone, so that masks and labels can follow them.

use super::{CubeSize, Face, Facelet, Rotation};

/// For each place, the index of the place where its sticker belongs.
///
/// A piece belongs where the rotation that lines its stickers up with their colours takes it.
/// Centres of one colour are interchangeable and take the first free place. The stickers of a
/// piece that no cube has are each placed on their own.
pub(super) fn identify(colours: &[Face], size: CubeSize) -> Vec<u32> {
    let colour = |facelet: Facelet| colours[facelet.index(size)];
    let mut taken: Vec<bool> = Facelet::all(size).map(|facelet| colour(facelet) == facelet.face).collect();
    let homes = Facelet::all(size).map(|facelet| {
        let cubie = facelet.cubie(size);
        let is_centre = cubie.faces(size).count() == 1;
        let fits =
            |rotation: Rotation| cubie.faces(size).all(|face| rotation.face(face) == colour(cubie.facelet(face, size)));
        let best = Rotation::all()
            .filter(|rotation| rotation.face(facelet.face) == colour(facelet))
            .map(|rotation| (fits(rotation), rotation.facelet(facelet, size).index(size)))
            .min_by_key(|&(fits, home)| (!fits, is_centre && taken[home] && home != facelet.index(size)));
        let home = best.map_or(0, |(_, home)| home);
        taken[home] = true;
        home as u32
    });
    homes.collect()
}
