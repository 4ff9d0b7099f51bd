//! What was probably misread where a cube is impossible: a sticker, a face, or the order of the faces.

use super::scheme::all_orders;
use super::validity::{Names, check, is_real};
use super::{Cube, CubeSize, Face, Facelet, Rotation, StickerColour};
use crate::Result;
use crate::error::invalid;

/// More ways to mend it than this point to nothing.
const MOST_WAYS: usize = 3;
/// Nobody reads a larger cube by eye, and trying every mistake would take long.
const LARGEST: usize = 13;
const LARGEST_FOR_PAIRS: usize = 4;

/// One change that makes a real cube.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Mend {
    /// As it follows "it would be a real cube if".
    words: String,
    /// The stickers to look at again.
    suspects: Vec<Facelet>,
}

struct Mender<'a> {
    size: CubeSize,
    colours: Vec<Face>,
    names: Names<'a>,
    /// For each colour as it was read, its face on a Western cube. A misreading can hide which scheme it is.
    western: [Face; 6],
}

impl Cube {
    /// Checks that turns can solve it, however it is held. The error names the cause and, where
    /// the stickers give it away, the piece, and the change that would make it a real cube.
    pub fn check_solvable(&self) -> Result<()> {
        self.diagnosis(None).map_or(Ok(()), |(message, _)| Err(invalid!("{message}")))
    }

    /// Why it cannot be solved, if it cannot, and which stickers to look at again. It speaks of
    /// `colours` where they are known, and else of face letters.
    pub(crate) fn diagnosis(&self, colours: Option<&[&str]>) -> Option<(String, Vec<Facelet>)> {
        let fault = check(self, Names(colours)).err()?;
        let mends = mends(self, Names(colours));
        let ways: Vec<&str> = mends.iter().map(|mend| mend.words.as_str()).collect();
        let advice = if ways.is_empty() {
            String::new()
        } else {
            format!(". It would be a real cube if {}", ways.join("; or if "))
        };
        Some((
            format!("this cube cannot be solved: {fault}{advice}"),
            mends.into_iter().flat_map(|mend| mend.suspects).collect(),
        ))
    }
}

/// The likeliest kind of mistake that explains the cube, in each way that it does.
fn mends(cube: &Cube, names: Names<'_>) -> Vec<Mend> {
    if cube.size().get() > LARGEST {
        return Vec::new();
    }
    let on_western = |colour: Face| {
        let known = StickerColour::ALL.iter().position(|known| known.name() == names.colour(colour));
        known.map_or(colour, |index| Face::ALL[index])
    };
    let mender =
        Mender { size: cube.size(), colours: cube.colours().collect(), names, western: Face::ALL.map(on_western) };
    let kinds = [
        Mender::misread_colour,
        Mender::order_of_faces,
        Mender::turned_faces,
        Mender::mirrored_face,
        Mender::two_stickers,
    ];
    let found = kinds.into_iter().map(|kind| kind(&mender)).find(|mends| !mends.is_empty());
    found.filter(|mends| mends.len() <= MOST_WAYS).unwrap_or_default()
}

impl Mender<'_> {
    fn is_real(&self, colours: &[Face]) -> bool {
        is_real(self.size, colours.iter().copied())
            || (self.western != Face::ALL && is_real(self.size, colours.iter().map(|&it| self.western[it as usize])))
    }

    fn count(&self, colour: Face) -> usize {
        self.colours.iter().filter(|&&other| other == colour).count()
    }

    fn has_every_colour(&self) -> bool {
        Face::ALL.into_iter().all(|colour| self.count(colour) == self.size.stickers_a_face())
    }

    fn described(&self, place: Facelet) -> String {
        let Facelet { face, row, column } = place;
        let colour = self.names.colour(self.colours[place.index(self.size)]);
        format!("the {colour} sticker in row {}, column {} of the {} face", row + 1, column + 1, face.word())
    }

    /// One sticker, or two of one colour, as red and orange are in bad light.
    fn misread_colour(&self) -> Vec<Mend> {
        let (usual, mut mends) = (self.size.stickers_a_face(), Vec::new());
        let spare = Face::ALL.into_iter().find(|&colour| self.count(colour) > usual);
        let lacking = Face::ALL.into_iter().find(|&colour| self.count(colour) < usual);
        let Some((spare, lacking)) = spare.zip(lacking) else { return mends };
        let places: Vec<Facelet> =
            Facelet::all(self.size).filter(|it| self.colours[it.index(self.size)] == spare).collect();
        let pairs = (0..places.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        let choices: Vec<Vec<Facelet>> = match places.len() - usual {
            1 => places.iter().map(|&place| vec![place]).collect(),
            2 if self.size.get() <= LARGEST_FOR_PAIRS => pairs.map(|pair| pair.map(|at| places[at]).into()).collect(),
            _ => Vec::new(),
        };
        for suspects in choices {
            let mut colours = self.colours.clone();
            suspects.iter().for_each(|place| colours[place.index(self.size)] = lacking);
            if self.is_real(&colours) {
                let stickers: Vec<_> = suspects.iter().map(|&place| self.described(place)).collect();
                mends.push(Mend {
                    words: format!("{} were {}", stickers.join(" and "), self.names.colour(lacking)),
                    suspects,
                });
            }
        }
        mends
    }

    fn mirrored_face(&self) -> Vec<Mend> {
        let (n, area) = (self.size.get(), self.size.stickers_a_face());
        let mend = |face: Face| {
            let mut colours = self.colours.clone();
            colours[face as usize * area..][..area].chunks_mut(n).for_each(<[Face]>::reverse);
            let words = format!("each row of the {} face were read from its other end", face.word());
            self.is_real(&colours).then(|| Mend { words, suspects: Facelet::of_face(face, self.size).collect() })
        };
        Face::ALL.into_iter().filter_map(mend).collect()
    }

    fn two_stickers(&self) -> Vec<Mend> {
        let mut mends = Vec::new();
        if !self.has_every_colour() || self.size.get() > LARGEST_FOR_PAIRS {
            return mends;
        }
        for second in 0..self.colours.len() {
            for first in (0..second).filter(|&first| self.colours[first] != self.colours[second]) {
                let mut colours = self.colours.clone();
                colours.swap(first, second);
                if self.is_real(&colours) {
                    let [one, other] = [first, second].map(|index| Facelet::from_index(index, self.size));
                    let words = format!("{} and {} changed places", self.described(one), self.described(other));
                    mends.push(Mend { words, suspects: vec![one, other] });
                }
            }
        }
        mends
    }

    fn order_of_faces(&self) -> Vec<Mend> {
        use Face::*;
        if !self.has_every_colour() {
            return Vec::new();
        }
        let usual = [[U, L, F, R, B, D], [U, F, R, B, L, D], [U, D, F, B, L, R], [F, R, B, L, U, D]];
        let area = self.size.stickers_a_face();
        let is_the_order = |order: &[Face; 6]| {
            let given =
                |face: Face| &self.colours[order.iter().position(|&it| it == face).unwrap_or(0) * area..][..area];
            self.is_real(&Face::ALL.map(given).concat())
        };
        let Some(order) = usual.into_iter().chain(all_orders()).find(is_the_order) else { return Vec::new() };
        let moved: Vec<Face> = Face::ALL.into_iter().filter(|&face| order[face as usize] != face).collect();
        let spelt = |order: [Face; 6]| order.map(|face| face.to_string()).join(" ");
        let words = match moved[..] {
            [one, other] => format!("the {} and the {} face changed places", one.word(), other.word()),
            _ => format!(
                "its faces were given in the order {} ({}), and not {} as they are read here",
                spelt(order),
                order.map(Face::word).join(", "),
                spelt(Face::ALL)
            ),
        };
        vec![Mend { words, suspects: moved.into_iter().flat_map(|face| Facelet::of_face(face, self.size)).collect() }]
    }

    /// One face, or else two.
    fn turned_faces(&self) -> Vec<Mend> {
        let single: Vec<(Face, i32)> = Face::ALL.into_iter().flat_map(|face| [1, 2, 3].map(|by| (face, by))).collect();
        let pairs =
            single.iter().flat_map(|&one| single.iter().filter(move |it| it.0 > one.0).map(move |&it| vec![one, it]));
        let mends =
            |trials: Vec<Vec<(Face, i32)>>| -> Vec<Mend> { trials.iter().filter_map(|it| self.turned(it)).collect() };
        let by_one = mends(single.iter().map(|&one| vec![one]).collect());
        if by_one.is_empty() { mends(pairs.collect()) } else { by_one }
    }

    /// Each face is turned clockwise by its quarters.
    fn turned(&self, faces: &[(Face, i32)]) -> Option<Mend> {
        let mut colours = self.colours.clone();
        for &(face, quarters) in faces {
            let rotation = Rotation::about(face.axis(), if face.is_positive() { quarters } else { -quarters });
            for place in Facelet::of_face(face, self.size) {
                colours[rotation.facelet(place, self.size).index(self.size)] = self.colours[place.index(self.size)];
            }
        }
        let described = |&(face, quarters): &(Face, i32)| {
            let how = ["a quarter clockwise", "half way round", "a quarter anticlockwise"][quarters as usize - 1];
            format!("the stickers of the {} face were turned {how}", face.word())
        };
        self.is_real(&colours).then(|| Mend {
            words: faces.iter().map(described).collect::<Vec<_>>().join(", and "),
            suspects: faces.iter().flat_map(|&(face, _)| Facelet::of_face(face, self.size)).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzle::read_state;
    use crate::testing::cube_after;

    fn fault(text: &str) -> String {
        read_state(text, None).unwrap().check_solvable().unwrap_err().to_string()
    }

    /// The faces of a scrambled cube, in colour letters.
    fn faces(n: usize) -> Vec<String> {
        let letter = |face| b"WRGYOB"[face as usize] as char;
        let letters: Vec<char> = cube_after(n, "R U2 F' L D B2 R' U F D2 L' B U' R2 F").colours().map(letter).collect();
        letters.chunks(n * n).map(|face| face.iter().collect()).collect()
    }

    #[test]
    fn a_misread_sticker_is_named_in_colours() {
        let found = fault("OBOOWGYBBWYYRRBWWWGYOOGGYRORWGWYBROGBYRYOWBGBGROOBRRGW");
        assert!(found.contains("yellow has 8, orange has 10") && found.contains("face were yellow"), "{found}");
        assert!(fault(&faces(3).concat().replacen('R', "O", 2)).contains("face and the orange sticker"));
        for index in 0..54 {
            let mut letters: Vec<char> = faces(3).concat().chars().collect();
            let right = std::mem::replace(&mut letters[index], if index % 2 == 0 { 'R' } else { 'O' });
            let (row, column) = (index % 9 / 3 + 1, index % 3 + 1);
            let face = ["top", "right", "front", "bottom", "left", "back"][index / 9];
            if right != letters[index] {
                let found = fault(&letters.into_iter().collect::<String>());
                assert!(found.contains(&format!("row {row}, column {column} of the {face} face")), "{index}: {found}");
            }
        }
    }

    #[test]
    fn another_order_of_faces_and_a_face_read_turned_are_named() {
        for n in [2, 3, 5] {
            let reordered = [0, 4, 2, 1, 5, 3].map(|face| faces(n)[face].clone()).concat();
            assert!(fault(&reordered).contains("in the order U L F R B D"), "{}", fault(&reordered));
            let mut turned = faces(n);
            turned[3] = turned[3].chars().rev().collect();
            assert!(
                fault(&turned.concat()).contains("bottom face were turned half way"),
                "{}",
                fault(&turned.concat())
            );
        }
        let swapped = [0, 4, 2, 3, 1, 5].map(|face| faces(3)[face].clone()).concat();
        assert!(fault(&swapped).contains("the right and the left face changed places"));
        let mut mirrored = faces(3);
        mirrored[5] = [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|at| mirrored[5].as_bytes()[at] as char).iter().collect();
        assert!(fault(&mirrored.concat()).contains("back face were read from its other end"));
        let mut turned = faces(3);
        // Read with its right column along the top, it must be turned clockwise.
        turned[0] = [2, 5, 8, 1, 4, 7, 0, 3, 6].map(|at| turned[0].as_bytes()[at] as char).iter().collect();
        assert!(fault(&turned.concat()).contains("top face were turned a quarter clockwise"));
    }
}
