//! The letters by which blindfold solvers name stickers.

use std::fmt;
use std::str::FromStr;

use super::{CubeSize, Facelet};
use crate::error::invalid;
use crate::{Error, Result};

/// A lettering scheme: 24 letters, which are Speffz's A to X by default.
///
/// The faces U, L, F, R, B and D take four letters each. On a face, as it lies in the net, they run
/// clockwise: corners from the top left, edges from the top.
///
/// ```
/// let letters: cubereel::Letters = "αβγδ εζηθ ικλμ νξοπ ρστυ φχψω".parse()?;
/// assert_ne!(letters, cubereel::Letters::default());
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letters([char; Self::COUNT]);

impl Letters {
    pub(crate) const COUNT: usize = 24;

    /// The letter of a place. A middle centre has none, and nor has one sticker of each wing.
    pub(crate) fn letter(&self, facelet: Facelet, size: CubeSize) -> Option<char> {
        Self::index(facelet, size).map(|index| self.nth(index))
    }

    pub(crate) fn nth(&self, index: usize) -> char {
        self.0[index]
    }

    /// Which of the 24 letters a place has, whatever the scheme.
    pub(crate) fn index(facelet: Facelet, size: CubeSize) -> Option<usize> {
        let Facelet { face, mut row, mut column } = facelet;
        let first = [0, 12, 8, 20, 4, 16][face as usize];
        // The face is turned back until the place lies in its top triangle.
        for quarter in 0..4 {
            if (row..size.last() - row).contains(&column) {
                let is_unlettered_wing = row == 0 && column > 0 && 2 * column < size.last();
                return (!is_unlettered_wing).then_some(first + quarter);
            }
            (row, column) = (size.last() - column, row);
        }
        None
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self(std::array::from_fn(|index| char::from(b'A' + index as u8)))
    }
}

/// Reads `speffz`, or 24 different letters or digits of any script. Spaces and commas are ignored.
impl FromStr for Letters {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("speffz") {
            return Ok(Self::default());
        }
        let given: Vec<char> = text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | '、')).collect();
        if let Some(stray) = given.iter().find(|c| !c.is_alphanumeric()) {
            return Err(invalid!("a lettering scheme holds letters and digits, not {stray:?}"));
        }
        let letters: [char; Self::COUNT] = given[..].try_into().map_err(|_| {
            invalid!("a lettering scheme has 24 letters, four each for U, L, F, R, B and D, not {}", given.len())
        })?;
        match (0..Self::COUNT).find(|&index| letters[..index].contains(&letters[index])) {
            Some(index) => Err(invalid!("this lettering scheme has {} twice", letters[index])),
            None => Ok(Self(letters)),
        }
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::cube::Face;
    use crate::testing::size;

    fn face(n: usize, face: Face) -> String {
        Facelet::of_face(face, size(n)).map(|at| Letters::default().letter(at, size(n)).unwrap_or('.')).collect()
    }

    #[test]
    fn speffz_runs_clockwise_on_every_size() {
        assert_eq!(Face::ALL.map(|each| face(2, each)), ["ABDC", "MNPO", "IJLK", "UVXW", "EFHG", "QRTS"]);
        assert_eq!(face(3, Face::U), ["AAB", "D.B", "DCC"].concat());
        assert_eq!(face(4, Face::F), ["I.IJ", "LIJ.", ".LKJ", "LK.K"].concat());
        assert_eq!(face(5, Face::U), ["A.AAB", "DAAB.", "DD.BB", ".DCCB", "DCC.C"].concat());
    }

    #[test]
    fn a_scheme_is_24_different_letters() {
        let kana = "あいうえ かきくけ さしすせ たちつて なにぬね はひふへ";
        assert_eq!(kana.parse::<Letters>().unwrap().to_string(), kana.replace(' ', ""));
        assert_eq!("Speffz".parse::<Letters>().unwrap().to_string(), "ABCDEFGHIJKLMNOPQRSTUVWX");
        for (text, cause) in [("ABC", "not 3"), ("ABCDEFGHIJKLMNOPQRSTUVWA", "A twice"), ("A@", "not '@'")] {
            assert!(text.parse::<Letters>().unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
