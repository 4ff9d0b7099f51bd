//! The words that people write in a state: colours, and the names of faces before their stickers.

use crate::notation::Face;

/// Each colour's letter, and the words for it.
const COLOURS: [(char, &[&str]); 6] = [
    ('W', &["white", "wh", "wht", "whi", "wt"]),
    ('Y', &["yellow", "ye", "yel", "yl", "yw"]),
    ('G', &["green", "gr", "grn", "gre", "gn"]),
    ('B', &["blue", "bl", "bu", "blu"]),
    ('R', &["red", "rd", "re"]),
    ('O', &["orange", "or", "og", "org", "ora"]),
];
/// The colours that only puzzles with more faces have, and other words for any.
const OTHER_NAMES: [(&str, &[&str]); 7] = [
    ("grey", &["gray"]),
    ("purple", &["violet"]),
    ("cream", &["beige", "lightyellow"]),
    ("lime", &["lightgreen"]),
    ("sky", &["lightblue", "skyblue"]),
    ("green", &["darkgreen"]),
    ("blue", &["darkblue"]),
];
const FACES: [(Face, &[&str]); 6] = [
    (Face::U, &["up", "top", "upper"]),
    (Face::R, &["right"]),
    (Face::F, &["front"]),
    (Face::D, &["down", "bottom"]),
    (Face::L, &["left"]),
    (Face::B, &["back", "rear"]),
];

fn look_up<T: Copy>(table: &[(T, &[&str])], word: &str) -> Option<T> {
    table.iter().find(|(_, words)| words.iter().any(|known| known.eq_ignore_ascii_case(word))).map(|&(found, _)| found)
}

/// What a colour that goes by this other name is called here.
pub(crate) fn usual_colour_name(name: &str) -> Option<&'static str> {
    look_up(&OTHER_NAMES, &name.replace([' ', '-', '_'], ""))
}

pub(super) fn colour_letter(word: &str) -> Option<char> {
    look_up(&COLOURS, word)
}

/// Whether some colour is written as a word that is not also a run of stickers, as `OR` is.
pub(super) fn has_colour_words(text: &str) -> bool {
    let is_sticker = |letter: char| "URFDLBWYGO".contains(letter.to_ascii_uppercase());
    let is_only_a_word = |word: &str| !word.chars().all(is_sticker) && colour_letter(word).is_some();
    let mut lines = text.split(crate::text::is_line_break).map(|line| line.split(['#', '(']).next().unwrap_or(""));
    lines
        .any(|line| line.split("//").next().unwrap_or("").split(|c: char| !c.is_ascii_alphabetic()).any(is_only_a_word))
}

/// The face that `text` begins by naming, and the length of that label: `Top`, `top face (white):` or `U:`.
pub(super) fn label(text: &str) -> Option<(Face, usize)> {
    let word = first_word(text);
    let mut rest = text[word.len()..].trim_start_matches(' ');
    if ["face", "side"].iter().any(|filler| filler.eq_ignore_ascii_case(first_word(rest))) {
        rest = rest[4..].trim_start_matches(' ');
    }
    if let Some((_, after)) = rest.strip_prefix('(').and_then(|remark| remark.split_once(')')) {
        rest = after.trim_start_matches(' ');
    }
    let after_colon = rest.strip_prefix([':', '=', '：']);
    let by_letter = if after_colon.is_some() { word.parse().ok().and_then(Face::from_letter) } else { None };
    Some((look_up(&FACES, word).or(by_letter)?, text.len() - after_colon.unwrap_or(rest).len()))
}

pub(super) fn first_word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len())]
}
