//! Keys to turns, in either layout.

use crate::error::invalid;
use crate::notation::{Layers, Move};
use crate::puzzle::cube::{CubeSize, Face, Lowercase};
use crate::puzzle::{Keys, Puzzle, Turn};
use crate::text::with_article;
use crate::value::named;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum KeyLayout {
    /// Each move is on its own letter.
    #[default]
    Letters,
    /// csTimer's, where the fingers move as they would on a puzzle.
    CsTimer,
}

named!(KeyLayout, "a key layout", "letters" => Self::Letters, "cstimer" => Self::CsTimer);

/// csTimer's keys, row by row as they lie on the keyboard, and then for each its move or its effect.
const CSTIMER: [(&str, &str); 4] = [
    ("1  2  3  4  5  6  7  8  9  0", "S' E  L- L+ M  M  R+ R- E' S"),
    ("Q  W  E  R  T  Y  U  I  O  P", "z' B  L' l' x  x  r  R  B' z"),
    ("A  S  D  F  G  H  J  K  L  ;", "y' D  L  U' F' F  U  R' D' y"),
    ("Z  X  C  V  B  N  M  ,  .  /", "d  M' u' l  x' x' r' u  M' d'"),
];

/// Where it differs from 4x4 up. The 2 stands for the layer just inside the hand's reach.
const CSTIMER_BIG: [(&str, &str); 8] =
    [("5", "2L"), ("X", "2L'"), ("6", "2R'"), (".", "2R"), ("2", "e"), ("9", "e'"), ("0", "s"), ("1", "s'")];

/// Each row of csTimer's layout for a puzzle, as keys with their effects; some have none.
pub(crate) fn cstimer_rows(puzzle: Puzzle) -> Vec<Vec<(&'static str, &'static str)>> {
    let effect_on = |key: &str, on_cube: &'static str| match puzzle {
        Puzzle::Cube(size) if size.get() < 4 => on_cube,
        Puzzle::Cube(_) => CSTIMER_BIG.iter().find(|(known, _)| *known == key).map_or(on_cube, |&(_, effect)| effect),
        _ => puzzle.profile().and_then(|profile| move_of(profile.keys.cstimer, key)).unwrap_or(""),
    };
    let row = |&(keys, effects): &(&'static str, &'static str)| {
        keys.split_whitespace()
            .zip(effects.split_whitespace())
            .map(|(key, effect)| (key, effect_on(key, effect)))
            .collect()
    };
    CSTIMER.iter().map(row).collect()
}

/// One way of each move that has a key of its own, for a host that offers them as buttons.
#[cfg(target_family = "wasm")]
pub(crate) fn moves_with_keys(puzzle: Puzzle) -> Vec<&'static str> {
    match (puzzle.profile(), puzzle.cube_size().map(CubeSize::get)) {
        (Some(profile), _) => {
            profile.keys.letters.split_whitespace().filter_map(|it| Some(it.split_once(':')?.1)).collect()
        }
        (None, Some(2)) => vec!["U", "D", "R", "L", "F", "B", "x", "y", "z"],
        (None, Some(3)) => vec!["U", "D", "R", "L", "F", "B", "M", "E", "S", "x", "y", "z"],
        (None, _) => vec!["U", "D", "R", "L", "F", "B", "Uw", "Dw", "Rw", "Lw", "Fw", "Bw", "x", "y", "z"],
    }
}

/// The move that one of a puzzle's lists of keys has for these.
fn move_of(list: &'static str, keys: &str) -> Option<&'static str> {
    list.split_whitespace().find_map(|entry| entry.strip_prefix(keys)?.strip_prefix(':'))
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct KeyPress {
    pub layout: KeyLayout,
    /// What the key says, as a capital.
    pub letter: char,
    /// What the key that lies there on a US keyboard says.
    pub place: char,
    pub shift: bool,
}

/// What earlier keys have said about the next turn.
#[derive(Debug, Default)]
pub(crate) struct Keyboard {
    /// The digits typed so far; 0 for none.
    depth: u16,
    wide: bool,
    /// On a puzzle that is no cube, the key that was pressed to change the next one, and its prompt.
    prefix: Option<(char, &'static str)>,
    /// In csTimer's layout, how many more layers the left and the right hand take.
    reach: [u16; 2],
}

impl Keyboard {
    /// The turn that a key makes, if it makes one.
    pub(crate) fn press(&mut self, key: KeyPress, puzzle: Puzzle) -> Result<Option<Turn>> {
        let effect = || cstimer_rows(puzzle).concat().into_iter().find(|(name, _)| name.starts_with(key.place));
        let written = match (key.layout, puzzle.cube_size(), puzzle.profile()) {
            (KeyLayout::Letters, _, Some(profile)) => self.by_letters(key, &profile.keys, puzzle)?,
            (KeyLayout::Letters, ..) => self.on_cube(key),
            (KeyLayout::CsTimer, Some(size), _) => effect().and_then(|(_, effect)| self.cstimer(effect, size)),
            (KeyLayout::CsTimer, ..) => puzzle.parse_alg(effect().unwrap_or_default().1)?.moves().next(),
        };
        let notation = puzzle.usual_dialect().notation();
        let turn = written.map(|written| Turn::of_move(written, puzzle, notation, Lowercase::Wide));
        turn.transpose().map_err(Error::Invalid)
    }

    /// Whether a hand takes more than one layer.
    pub(crate) fn is_reaching(&self) -> bool {
        self.reach != [0; 2]
    }

    /// What will shape the next turn, for showing.
    pub(crate) fn pending(&self) -> Option<String> {
        let [left, right] = self.reach.map(|more| more + 1);
        match (self.prefix, self.depth, self.wide) {
            (Some((_, prompt)), ..) => Some(prompt.into()),
            (_, 0, false) => self.is_reaching().then(|| format!("Left hand {left} deep, right hand {right}")),
            (_, 0, true) => Some("Wide: now a face".into()),
            (_, depth, true) => Some(format!("{depth} layers wide: now a face")),
            (_, depth, false) => Some(format!("Layer {depth}: now a face")),
        }
    }

    fn on_cube(&mut self, KeyPress { letter, shift, .. }: KeyPress) -> Option<Move> {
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

    fn by_letters(
        &mut self,
        KeyPress { letter, shift, .. }: KeyPress,
        keys: &Keys,
        puzzle: Puzzle,
    ) -> Result<Option<Move>> {
        if let Some(&prefix) = keys.prompts.iter().find(|(first, _)| *first == letter) {
            self.prefix = if self.prefix == Some(prefix) { None } else { Some(prefix) };
            return Ok(None);
        }
        if !letter.is_ascii_alphabetic() {
            return Ok(None);
        }
        let pressed: String = self.prefix.take().map(|(first, _)| first).into_iter().chain([letter]).collect();
        let idle = || invalid!("that key turns nothing on {}; Help shows those that do", with_article(puzzle));
        let written = puzzle.parse_alg(move_of(keys.letters, &pressed).ok_or_else(idle)?)?.moves().next();
        Ok(written.map(|written| if shift { written.inverse() } else { written }))
    }

    fn cstimer(&mut self, effect: &str, size: CubeSize) -> Option<Move> {
        let letter = effect.chars().find(char::is_ascii_alphabetic)?;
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
            Layers::Single(_) if effect.starts_with('2') => Layers::Single(2 + more),
            Layers::Middle if letter.is_lowercase() => Layers::Inner,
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
    use crate::testing::{pyraminx, size, turns};

    fn typed_on(layout: KeyLayout, puzzle: Puzzle, keys: &str) -> Result<Vec<Turn>> {
        let mut keyboard = Keyboard::default();
        let presses = keys.chars().filter(|&c| c != ' ').filter_map(|c| {
            let letter = c.to_ascii_uppercase();
            keyboard.press(KeyPress { layout, letter, place: letter, shift: c.is_uppercase() }, puzzle).transpose()
        });
        presses.collect()
    }

    fn typed(layout: KeyLayout, cubies: usize, keys: &str) -> Result<Vec<CubeTurn>> {
        Ok(typed_on(layout, size(cubies).into(), keys)?.into_iter().filter_map(Turn::on_cube).collect())
    }

    #[test]
    fn a_pyraminx_has_keys_for_its_tips_faces_and_rotations() {
        let moves = |layout, keys| typed_on(layout, pyraminx(), keys).map(|turns| crate::puzzle::spell(&turns));
        assert_eq!(moves(KeyLayout::Letters, "ulrB tu tR wr d ttl y vL").unwrap(), "U L R B' u r' BR D L y Lv'");
        assert_eq!(moves(KeyLayout::CsTimer, "ik de jf wo um 1x ;y").unwrap(), "R R' L L' U U' B B' r r' y Rv");
        assert!(moves(KeyLayout::Letters, "m").unwrap_err().to_string().contains("turns nothing on a pyraminx"));
    }

    #[test]
    fn letters_turn_what_they_name() {
        for (cubies, keys, moves) in [
            (3, "fbudlr FBUDLR", "F B U D L R F' B' U' D' L' R'"),
            (3, "mesxyz MESXYZ", "M E S x y z M' E' S' x' y' z'"),
            (7, "2r r wU 3wf w3F wwd wm", "2R R Uw' 3Fw 3Fw' D 2-6Lw"),
            (128, "12r 100L", "12R 100L'"),
        ] {
            assert_eq!(typed(KeyLayout::Letters, cubies, keys).unwrap(), turns(cubies, moves), "{keys}");
        }
        assert_eq!(typed(KeyLayout::Letters, 3, "4r").unwrap_err().to_string(), "a 3x3 has only 3 layers");
    }

    #[test]
    fn cstimer_keys_follow_its_layout() {
        for (cubies, keys, moves) in [
            (3, "ik de jf sl hg wo", "R R' L L' U U' D D' F F' B B'"),
            (3, "um vr ,c z/", "r r' l l' u u' d d'"),
            (3, "56 x. 29 01 ty bn ;a pq", "M M M' M' E E' S S' x x x' x' y y' z z'"),
            (5, "7 i u d j 44 d 3 e 888 i", "Rw 3Rw L U 3Lw Lw' R"),
            (3, "7777 i 8 i", "Rw R"),
            (4, "5x 6. 29 01", "2L 2L' 2R' 2R 2-3Dw 2-3Dw' 2-3Fw 2-3Fw'"),
            (5, "5x 6. 29 01", "2L 2L' 2R' 2R 2-4Dw 2-4Dw' 2-4Fw 2-4Fw'"),
            (7, "4 5 6 77 . x", "3L 2R' 4R 3L'"),
        ] {
            assert_eq!(typed(KeyLayout::CsTimer, cubies, keys).unwrap(), turns(cubies, moves), "{keys}");
        }
    }
}
