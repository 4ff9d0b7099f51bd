//! The colours of a real cube, and which face each of them belongs on.

use super::{CubeSize, Cubie, Face, Facelet, Rotation};

/// A colour that people read off a real cube, in the order of the Western scheme's faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StickerColour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

impl StickerColour {
    /// The Western scheme: the colours of U, R, F, D, L and B.
    pub(crate) const ALL: [Self; 6] = [Self::White, Self::Red, Self::Green, Self::Yellow, Self::Orange, Self::Blue];

    /// Reads a colour letter in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) const fn letter(self) -> char {
        b"WRGYOB"[self as usize] as char
    }

    pub(crate) const fn name(self) -> &'static str {
        ["white", "red", "green", "yellow", "orange", "blue"][self as usize]
    }
}

/// For each colour, the face that it belongs on.
pub(super) type FaceOfColour = [Face; 6];

/// The scheme of the cube that shows `stickers`; for an impossible cube, the one that fits best.
///
/// Middle centres decide it where there are any. Otherwise the corners decide it but for the way
/// up, which is that of a mostly solved cube, or else white up and green front.
pub(super) fn read_scheme(stickers: &[StickerColour], size: CubeSize) -> FaceOfColour {
    let colour = |facelet: Facelet| stickers[facelet.index(size)] as usize;
    let mut shown = [[0; 6]; 6];
    Facelet::all(size).for_each(|facelet| shown[colour(facelet)][facelet.face as usize] += 1);
    let middle = |face| Facelet { face, row: size.get() / 2, column: size.get() / 2 };
    let centres =
        if size.get() % 2 == 1 { Face::ALL.map(|face| (face, colour(middle(face)))).to_vec() } else { Vec::new() };
    let corners: [_; 8] = std::array::from_fn(|corner| {
        let cubie = Cubie([0, 1, 2].map(|axis| (corner >> axis & 1) * size.last()));
        let faces = [0, 1, 2].map(|nth| cubie.faces(size).nth(nth).unwrap_or(Face::U));
        (handedness(faces), faces.map(|face| colour(cubie.facelet(face, size))))
    });
    let fit = |scheme: &FaceOfColour| {
        let centres = centres.iter().filter(|&&(face, colour)| scheme[colour] == face).count();
        let corners = corners.iter().filter(|(hand, colours)| handedness(colours.map(|c| scheme[c])) == *hand).count();
        let at_home: usize = (0..6).map(|colour| shown[colour][scheme[colour] as usize]).sum();
        let usual = [Face::U, Face::F, Face::R].map(|face| scheme[face as usize] == face);
        (centres, corners, Some(at_home).filter(|&count| 2 * count > stickers.len()), usual)
    };
    let western = Rotation::all().map(|rotation| Face::ALL.map(|face| rotation.face(face)));
    // Of equals the last wins, so a cube that says too little is taken for a Western one.
    all_orders().chain(western).max_by_key(fit).unwrap_or(Face::ALL)
}

/// The six faces in every order, which are also all the schemes that there are.
pub(super) fn all_orders() -> impl Iterator<Item = [Face; 6]> {
    (0..720).map(|mut code| {
        let mut scheme = Face::ALL;
        for place in 0..6 {
            scheme.swap(place, place + code % (6 - place));
            code /= 6 - place;
        }
        scheme
    })
}

/// Which way three faces run around the corner where they meet; none if they meet nowhere.
fn handedness(faces: [Face; 3]) -> Option<bool> {
    let [a, b, c] = faces.map(|face| face.axis() as usize);
    let mirrors = faces.iter().filter(|face| !face.is_positive()).count() + usize::from(b != (a + 1) % 3);
    (a != b && b != c && c != a).then_some(mirrors % 2 == 0)
}
