//! A play with its timing and look: the pure function from time to a moment, with its text laid out.

mod assembly;
mod band;
mod caption_area;
mod captions;
mod colours;
mod comparison;
mod contents;
mod design;
mod file_settings;
mod ink;
mod layout;
mod moment;
mod overlays;
mod result;
mod segment;
mod table;
#[cfg(test)]
mod tests;
mod tracks;
mod words;

pub use assembly::Film;
pub(crate) use assembly::{FilmPlan, ScenePlan};
pub(crate) use colours::KeyColours;
pub use file_settings::Compression;
pub(crate) use file_settings::FileSettings;
pub(crate) use moment::{Label, Moment};
pub(crate) use segment::Segment;
pub(crate) use tracks::Subtitle;
#[cfg(target_family = "wasm")]
pub(crate) use words::{count, words};
