//! A whole file, in whichever form its bytes have.

use serde_json::Value;

use super::formats::delimited::{self, Extension};
use super::formats::workbook;
use super::grid::{Grid, too_much_text};
use super::json;
use crate::files::input;
use crate::{Result, limits};

pub(super) enum Contents {
    /// One for a text, or one for each worksheet.
    Grids(Vec<Grid>),
    Json(Value),
}

impl Contents {
    pub(super) fn read(bytes: Vec<u8>, extension: Extension) -> Result<Self> {
        if workbook::is_workbook(&bytes) {
            return workbook::read(bytes).map(Self::Grids);
        }
        // Decoding can treble the size, so it is checked on both sides.
        let fits = |length: usize| if length > limits::SHEET_BYTES { Err(too_much_text()) } else { Ok(()) };
        fits(bytes.len())?;
        let text = input::decode(&bytes)?;
        drop(bytes);
        fits(text.len())?;
        match json::parse(&text, extension == Extension::Json)? {
            Some(value) => Ok(Self::Json(value)),
            None => Ok(Self::Grids(vec![delimited::read(&text, extension)?])),
        }
    }
}
