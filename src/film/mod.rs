//! A play with its timing and look: the pure function from time to a moment, with its text laid out.

mod assembly;
mod captions;
mod colours;
mod layout;
mod moment;
mod text;
mod words;

pub use assembly::Film;
pub(crate) use colours::KeyColours;
pub(crate) use moment::{Label, Moment};
