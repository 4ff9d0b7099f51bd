//! Places and counts in a learner's words.

use crate::method::Spot;
use crate::puzzle::cube::Face;

/// Such as "at the top front right" or "in the middle layer, at the back left".
pub(super) fn place(spot: Spot) -> String {
    let sides: Vec<_> = spot.faces().into_iter().map(Face::word).collect();
    let is_in_middle = !spot.is_in(Face::U) && !spot.is_in(Face::D);
    format!("{}at the {}", if is_in_middle { "in the middle layer, " } else { "" }, sides.join(" "))
}

/// Which way a sticker looks, as it follows "faces".
pub(super) fn facing(spot: Spot) -> &'static str {
    match spot.face() {
        Face::U => "up",
        Face::D => "down",
        Face::F => "you",
        Face::B => "away",
        Face::R => "right",
        Face::L => "left",
    }
}

/// Such as "one corner" or "no edges".
pub(super) fn counted(count: usize, noun: &str) -> String {
    let number = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"].get(count);
    format!("{} {noun}{}", number.map_or(count.to_string(), |&word| word.into()), if count == 1 { "" } else { "s" })
}

/// Such as "a, b and c".
pub(super) fn listed(items: &[&str]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}
