//! The colours of a real cube, as they are entered.

use wasm_bindgen::prelude::*;

use super::failure::Outcome;
use crate::look::Scheme;
use crate::player::Painting;
use crate::puzzle::cube::{CubeSize, Face};

/// Stickers and faces are in the order of facelets: U, R, F, D, L and B.
#[wasm_bindgen]
pub struct Net(Painting);

#[wasm_bindgen]
impl Net {
    pub fn blank(size: usize) -> Outcome<Self> {
        Ok(Self(Painting::new(CubeSize::new(size)?)))
    }

    /// From a colour's letter or a dot for each sticker.
    #[wasm_bindgen(js_name = ofLetters)]
    pub fn of_letters(letters: &str) -> Outcome<Self> {
        Ok(Self(Painting::of_letters(letters)?))
    }

    pub fn paste(&mut self, text: &str) -> Outcome<()> {
        Ok(self.0.paste(text)?)
    }

    pub fn letters(&self) -> String {
        self.0.letters()
    }

    /// Why it cannot be a cube, once every sticker has a colour.
    pub fn problem(&self) -> Option<String> {
        self.0.verdict()?.as_ref().err().map(ToString::to_string)
    }

    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        matches!(self.0.verdict(), Some(Ok(reading)) if reading.state.is_solved())
    }

    /// The stickers that were probably misread.
    pub fn suspects(&self) -> Vec<usize> {
        self.0.suspects().iter().map(|place| place.index(self.0.size())).collect()
    }

    /// How to hold the cube while each face is read.
    pub fn advice(&self) -> Vec<String> {
        Face::ALL.map(|face| self.0.how_to_hold(face)).into()
    }

    /// Those of white, red, green, yellow, orange and blue, for CSS.
    pub fn shades() -> Vec<String> {
        Scheme::default().colours().iter().map(ToString::to_string).collect()
    }
}
