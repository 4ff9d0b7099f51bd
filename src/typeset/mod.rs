//! Text in any script to rows of glyphs. Knows nothing of files: fonts are handed to it.

mod bundled;
mod coverage;
mod font;
mod paragraph;
mod row;
#[cfg(test)]
mod tests;
mod typeface;

pub(crate) use bundled::FontBytes;
pub(crate) use coverage::{Coverage, lack_warning};
pub(crate) use font::{Font, Weight, can_draw};
pub(crate) use paragraph::{Paragraph, is_right_to_left};
pub(crate) use row::{Glyph, Row};
pub(crate) use typeface::Typeface;
