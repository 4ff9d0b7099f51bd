//! The interactive window. Panels read the model and return actions, and the app carries them out.
//! Only `shell`, `display` and `surface` need a display: the rest runs on egui's events and clock alone.

mod action;
mod app;
mod command;
mod cstimer;
mod dialog;
mod display;
mod export;
mod fonts;
mod frame;
mod keeping;
mod launch;
mod model;
mod panels;
mod paths;
mod practice;
mod puzzle_area;
mod recovery;
mod saved;
mod settings;
mod shell;
mod stored;
mod surface;
mod task;
#[cfg(test)]
mod tests;
mod times;
mod unsaved;
mod watch;

pub(crate) use self::display::try_out;
pub(crate) use self::launch::Launch;
pub(crate) use self::paths::folder_of;
pub(crate) use self::settings::SettingsFile;
pub(crate) use self::shell::run;
