//! Keys to turns, in either layout.

use egui::Key;

use crate::notation::{Layers, Move, Notation};
use crate::puzzle::cube::{CubeSize, Face, Lowercase};
use crate::puzzle::{Puzzle, Turn};
use crate::value::named;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Each move is on its own letter.
    #[default]
    Letters,
    /// csTimer's, where the fingers move as they would on a cube.
    CsTimer,
}

named!(Layout, "a key layout", "letters" => Self::Letters, "cstimer" => Self::CsTimer);

/// csTimer's keys, row by row as they lie on the keyboard, and then for each its move or its effect.
const CSTIMER: [(&str, &str); 4] = [
    ("1  2  3  4  5  6  7  8  9  0", "S' E  L- L+ M  M  R+ R- E' S"),
    ("Q  W  E  R  T  Y  U  I  O  P", "z' B  L' l' x  x  r  R  B' z"),
    ("A  S  D  F  G  H  J  K  L  ;", "y' D  L  U' F' F  U  R' D' y"),
    ("Z  X  C  V  B  N  M  ,  .  /", "d  M' u' l  x' x' r' u  M' d'"),
];

/// Each row of csTimer's layout, as keys with their effects.
pub(super) fn cstimer_rows() -> impl Iterator<Item = impl Iterator<Item = (&'static str, &'static str)>> {
    CSTIMER.iter().map(|(keys, effects)| keys.split_whitespace().zip(effects.split_whitespace()))
}

/// What earlier keys have said about the next turn.
#[derive(Debug, Default)]
pub(super) struct Keyboard {
    /// The digits typed so far; 0 for none.
    depth: u16,
    wide: bool,
    /// In csTimer's layout, how many more layers the left and the right hand take.
    reach: [u16; 2],
}

impl Keyboard {
    /// The turn that a key makes, if it makes one. `place` is the key that lies there on a US keyboard.
    pub fn press(&mut self, layout: Layout, key: Key, place: Key, shift: bool, puzzle: Puzzle) -> Result<Option<Turn>> {
        let Some(size) = puzzle.cube_size() else { return Ok(None) };
        let written = match layout {
            Layout::Letters => self.letter(key, shift),
            Layout::CsTimer => self.cstimer(place, size),
        };
        let turn = written.map(|written| Turn::of_move(written, puzzle, Notation::Sign, Lowercase::Wide));
        turn.transpose().map_err(Error::Invalid)
    }

    /// What will shape the next turn, for showing.
    pub fn pending(&self) -> Option<String> {
        let [left, right] = self.reach.map(|more| more + 1);
        match (self.depth, self.wide) {
            (0, false) => (self.reach != [0; 2]).then(|| format!("Left hand {left} deep, right hand {right}")),
            (0, true) => Some("Wide: now a face".into()),
            (depth, true) => Some(format!("{depth} layers wide: now a face")),
            (depth, false) => Some(format!("Layer {depth}: now a face")),
        }
    }

    fn letter(&mut self, key: Key, shift: bool) -> Option<Move> {
        let letter = key.name().parse::<char>().ok()?;
        if let Some(digit) = letter.to_digit(10) {
            self.depth = (self.depth * 10 + digit as u16) % 1000;
            return None;
        }
        if letter == 'W' {
            self.wide = !self.wide;
            return None;
        }
        let (face, layers) = family(letter)?;
        let Self { depth, wide, .. } = std::mem::take(self);
        let layers = match layers {
            Layers::Single(_) if wide => Layers::Block(1, if depth == 0 { 2 } else { depth }),
            Layers::Single(_) => Layers::Single(depth.max(1)),
            Layers::Middle if wide => Layers::Inner,
            other => other,
        };
        Some(Move::on_cube(face, layers, if shift { -1 } else { 1 }))
    }

    fn cstimer(&mut self, place: Key, size: CubeSize) -> Option<Move> {
        let (_, effect) = cstimer_rows().flatten().find(|(name, _)| Key::from_name(name) == Some(place))?;
        let letter = effect.chars().next()?;
        let (face, layers) = family(letter.to_ascii_uppercase())?;
        let most = size.last() as u16 - 1;
        self.reach = self.reach.map(|more| more.min(most));
        let hand = usize::from(face == Face::R);
        if effect.ends_with(['+', '-']) {
            let more = self.reach[hand].saturating_add_signed(if effect.ends_with('+') { 1 } else { -1 });
            self.reach[hand] = more.min(most);
            return None;
        }
        let more = if face.axis() == Face::R.axis() { self.reach[hand] } else { 0 };
        let layers = match layers {
            Layers::Single(_) => Layers::Block(1, 1 + more + u16::from(letter.is_lowercase())),
            other => other,
        };
        Some(Move::on_cube(face, layers, if effect.ends_with('\'') { -1 } else { 1 }))
    }
}

/// The face that a move's capital letter turns like, and its layers.
fn family(letter: char) -> Option<(Face, Layers)> {
    match letter {
        'M' => Some((Face::L, Layers::Middle)),
        'E' => Some((Face::D, Layers::Middle)),
        'S' => Some((Face::F, Layers::Middle)),
        'X' => Some((Face::R, Layers::Whole)),
        'Y' => Some((Face::U, Layers::Whole)),
        'Z' => Some((Face::F, Layers::Whole)),
        _ => Some((Face::from_letter(letter)?, Layers::Single(1))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::cube::CubeTurn;
    use crate::testing::{size, turns};

    fn typed(layout: Layout, cubies: usize, keys: &str) -> Result<Vec<CubeTurn>> {
        let mut keyboard = Keyboard::default();
        let presses = keys.chars().filter(|&c| c != ' ').filter_map(|c| {
            let key = Key::from_name(&c.to_string()).unwrap();
            keyboard.press(layout, key, key, c.is_uppercase(), size(cubies).into()).transpose()
        });
        presses.map(|turn| Ok(turn?.on_cube().unwrap())).collect()
    }

    #[test]
    fn letters_turn_what_they_name() {
        for (cubies, keys, moves) in [
            (3, "fbudlr FBUDLR", "F B U D L R F' B' U' D' L' R'"),
            (3, "mesxyz MESXYZ", "M E S x y z M' E' S' x' y' z'"),
            (7, "2r r wU 3wf w3F wwd wm", "2R R Uw' 3Fw 3Fw' D 2-6Lw"),
            (128, "12r 100L", "12R 100L'"),
        ] {
            assert_eq!(typed(Layout::Letters, cubies, keys).unwrap(), turns(cubies, moves), "{keys}");
        }
        assert_eq!(typed(Layout::Letters, 3, "4r").unwrap_err().to_string(), "a 3x3 has only 3 layers");
    }

    #[test]
    fn cstimer_keys_follow_its_layout() {
        for (cubies, keys, moves) in [
            (3, "ik de jf sl hg wo", "R R' L L' U U' D D' F F' B B'"),
            (3, "um vr ,c z/", "r r' l l' u u' d d'"),
            (3, "56 x. 29 01 ty bn ;a pq", "M M M' M' E E' S S' x x x' x' y y' z z'"),
            (5, "7 i u d j 44 d 3 e 888 i", "Rw 3Rw L U 3Lw Lw' R"),
            (3, "7777 i 8 i", "Rw R"),
        ] {
            assert_eq!(typed(Layout::CsTimer, cubies, keys).unwrap(), turns(cubies, moves), "{keys}");
        }
    }
}
