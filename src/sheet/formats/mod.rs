//! Files of each format to grids of cells.

pub(super) mod delimited;
mod markdown;
mod ods;
pub(super) mod workbook;
mod xls;
mod xlsx;
mod zipped;
