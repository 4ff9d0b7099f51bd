//! A sheet of algorithms as a web page, as pages to print, and as flash cards.

mod cards;
mod html;
mod pdf;
mod sheet;
mod text;

pub(crate) use html::PageMedia;
pub(crate) use sheet::{AlgSheet, ShownAlg, ShownCase};
