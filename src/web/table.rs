//! The table of settings and the menus, from which the build writes the element's types and the site's form.

use wasm_bindgen::prelude::*;

use super::failure::Outcome;
use crate::Result;
use crate::look::Mask;
use crate::player::moves_with_keys;
use crate::puzzle::cube::{CubeSize, Lowercase};
use crate::puzzle::{Puzzle, Turn, inverse, spell};
use crate::recipe::Recipe;
use crate::setting::Takes;

/// The largest cube that a menu offers.
const LARGEST_LISTED: usize = 7;

/// A row for each setting, with tabs between its name, heading, kind, hint and help. The hint is
/// what its value is called, or its choices.
#[wasm_bindgen(js_name = settingsTable)]
#[expect(unreachable_pub, reason = "wasm-bindgen exports only what is public")]
pub fn settings_table() -> Vec<String> {
    let mut rows = Vec::new();
    for setting in Recipe::all_settings() {
        let (kind, hint) = match setting.takes {
            Takes::Switch => ("switch", String::new()),
            Takes::Choice(_, choices) => ("choice", choices().join(" ")),
            Takes::File(hint, _) => ("file", hint.to_owned()),
            Takes::Value(hint) | Takes::AnyText(hint) => ("text", hint.to_owned()),
        };
        rows.push([setting.name, setting.heading, kind, &hint, setting.help].join("\t"));
    }
    rows
}

/// The same for each puzzle: its name, its title, its masks and the moves that get buttons.
#[wasm_bindgen(js_name = puzzlesTable)]
#[expect(unreachable_pub, reason = "wasm-bindgen exports only what is public")]
pub fn puzzles_table() -> Outcome<Vec<String>> {
    let cubes = (2..=LARGEST_LISTED).filter_map(|size| CubeSize::new(size).ok()).map(Puzzle::from);
    let mut rows = Vec::new();
    for puzzle in cubes.chain(Puzzle::others()) {
        rows.push([puzzle.to_string(), puzzle.title(), Mask::names(puzzle).join(" "), buttons(puzzle)?].join("\t"));
    }
    Ok(rows)
}

/// Commas stand in a Square-1's moves, so a bar parts each move from its inverse.
fn buttons(puzzle: Puzzle) -> Result<String> {
    let mut pairs = Vec::new();
    for text in moves_with_keys(puzzle) {
        let turns = Turn::all_of(&puzzle.parse_alg(text)?, puzzle, Lowercase::Wide)?;
        let pair = format!("{}|{}", spell(&turns), spell(&inverse(&turns))).replace(' ', "");
        // Two keys may make one move.
        if !pairs.contains(&pair) {
            pairs.push(pair);
        }
    }
    Ok(pairs.join(" "))
}
