//! What egui draws. Each panel reads the model, and returns the actions that the user took on it.

mod bars;
pub(super) mod centre;
mod editor;
mod export;
mod files;
mod help;
mod layout;
mod look;
mod net;
pub(super) mod paint;
mod player;
pub(super) mod practice;
mod questions;
pub(super) mod shortcuts;
mod teach;
mod theme;
mod timeline;
mod widgets;

pub(super) use self::layout::Panels;
pub(super) use self::theme::apply_theme;
