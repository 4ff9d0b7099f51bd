//! Reads a state: eighteen hours, and then how it is held and which pins are up.

use super::state::{ClockState, PIN_NAMES, PINS, X2, Y2, Z};
use crate::Result;
use crate::error::invalid;
use crate::puzzle::state_text::{Word, fault};

const FORM: &str =
    "a clock is written as the nine hours of its near side, row by row, and then the nine of its far side";

impl ClockState {
    pub(in crate::puzzle) fn read(text: &str, words: &[Word]) -> Result<Self> {
        let (mut state, mut hours) = (Self::SOLVED, Vec::new());
        let rotations = [("y2", Y2, 1), ("x2", X2, 1), ("z", Z, 1), ("z2", Z, 2), ("z'", Z, -1)];
        for word in words {
            if let Ok(hour @ 0..=12) = word.text.parse() {
                hours.push(hour);
            } else if let Some(&(_, axis, amount)) = rotations.iter().find(|(name, ..)| word.is(name)) {
                state.turn(axis, 0, amount);
            } else if let Some(pin) = PIN_NAMES.iter().position(|name| word.is(name)) {
                state.turn(PINS, 1 << pin, 1);
            } else {
                return Err(fault(text, word.at, format!("this is no hour from 0 to 12; {FORM}")));
            }
        }
        if hours.len() != 18 {
            return Err(invalid!("there are {} hours, and not 18; {FORM}", hours.len()));
        }
        for (place, hour) in hours.into_iter().enumerate() {
            state.set_hour(place, hour);
        }
        Ok(state)
    }
}
