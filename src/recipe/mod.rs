//! From settings by name to a film, for the command, the window and programs alike: the defaults,
//! then a method's own, a link, a theme, a lesson file, then what is set outright.

mod describe;
mod implied;
mod plan;
mod resolve;
mod scenes;
mod sets;
mod settings;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use describe::{describe, is_switch, names_files};
pub(crate) use resolve::{Resolved, Scrambling};
pub use settings::Recipe;
pub(crate) use table::{Hold, PlaySettings, Theme};
