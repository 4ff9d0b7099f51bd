//! Workbooks of any kind, which their first bytes tell apart.

use super::zipped::{self, Parts};
use super::{ods, xls, xlsx};
use crate::Result;
use crate::sheet::grid::Grid;

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

pub(crate) fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(ZIP) || start.starts_with(OLD_OFFICE)
}

/// A grid for each visible worksheet.
pub(crate) fn read(bytes: Vec<u8>) -> Result<Vec<Grid>> {
    let mut grids = if bytes.starts_with(OLD_OFFICE) {
        xls::read(bytes)?
    } else {
        match zipped::text_parts(bytes)? {
            Parts::Excel(bytes) => xlsx::read(bytes)?,
            Parts::OpenDocument(content) => ods::read(&content)?,
        }
    };
    if let [only] = &mut grids[..] {
        only.worksheet = None;
    }
    Ok(grids)
}
