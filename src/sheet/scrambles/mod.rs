//! Lists of scrambles: plain, numbered, in a column of a table, or as a timer exports them.

mod line;
mod list;
mod source;
mod timers;

pub(crate) use list::{Listed, ScrambleList};
pub(crate) use source::ListSource;
pub(crate) use timers::{ExportedDate, ExportedTime, read_times};
