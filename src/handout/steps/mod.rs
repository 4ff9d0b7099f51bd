//! A film as a sheet to print, with a picture, the words and the moves of each step.

mod html;
mod pdf;
mod sheet;

pub(crate) use sheet::{Each, StepSheet};
