//! Reads a state: the pieces of the top, those of the bottom, and the shape of the middle.

use super::pieces::{ANATOMY, LEFT_HALF, is_corner, name_of};
use super::state::Square1State;
use crate::Result;
use crate::error::invalid;
use crate::puzzle::state_text::{Word, fault};

const FORM: &str =
    "a square1 is written as the pieces of its top, then those of its bottom, and then square or flipped";

impl Square1State {
    pub(in crate::puzzle) fn is_middle(word: &str) -> bool {
        ["square", "flipped"].iter().any(|shape| shape.eq_ignore_ascii_case(word))
    }

    /// A corner may be written once, or for each of its two slots.
    pub(in crate::puzzle) fn read(text: &str, words: &[Word]) -> Result<Self> {
        let (middles, names): (Vec<&Word>, Vec<&Word>) = words.iter().partition(|word| Self::is_middle(&word.text));
        let piece_of = |word: &&Word| {
            let named =
                ANATOMY.pieces_named(&word.text).first().map(|piece| ANATOMY.piece_of(piece.stickers[0]).0 as u8);
            let stray = || fault(text, word.at, format!("this is no piece such as UFL or DB; {FORM}"));
            named.filter(|&piece| piece < LEFT_HALF).ok_or_else(stray)
        };
        let mut slots: Vec<u8> = names.iter().map(piece_of).collect::<Result<_>>()?;
        let &[middle] = &middles[..] else { return Err(invalid!("{FORM}")) };
        if slots.len() <= 17 {
            slots = slots.into_iter().flat_map(|piece| vec![piece; width(piece)]).collect();
        }
        for piece in 0..LEFT_HALF {
            let (name, count) = (name_of(piece), slots.iter().filter(|&&slot| slot == piece).count());
            if count != width(piece) {
                return Err(invalid!("this is no square1: {name} fills {count} slots, and not {}", width(piece)));
            }
        }
        let layers = [0, 12].map(|first| std::array::from_fn(|slot| slots[first + slot]));
        let state = Self { layers, is_flipped: middle.is("flipped") };
        for (slots, layer) in layers.iter().zip(["top", "bottom"]) {
            let is_whole = |slot: usize| [1, 11].iter().any(|step| slots[(slot + step) % 12] == slots[slot]);
            if let Some(slot) = (0..12).find(|&slot| is_corner(slots[slot]) && !is_whole(slot)) {
                let name = name_of(slots[slot]);
                return Err(invalid!("this is no square1: {name} needs two neighbouring slots of the {layer}"));
            }
        }
        Ok(state)
    }
}

fn width(piece: u8) -> usize {
    1 + usize::from(is_corner(piece))
}
