//! What the kinds of workbook share: their limits, and the zip archive that holds two of them.

use std::fmt::Display;
use std::io::{self, Cursor, Read, Write};

use zip::{ZipArchive, ZipWriter};

use crate::error::invalid;
use crate::sheet::grid::Grid;
use crate::{Error, Result, limits};

/// Sheets are looked up by name, one by one.
const MOST_WORKSHEETS: usize = 1000;
/// In a part that is not a worksheet. Those are kept in memory whole, at many bytes a tag.
const MOST_TAGS: usize = 2_000_000;
/// A style takes many more.
const MOST_STYLE_TAGS: usize = 100_000;

pub(super) enum Parts {
    /// The archive without its pictures.
    Excel(Vec<u8>),
    /// The XML of all its worksheets.
    OpenDocument(Vec<u8>),
}

pub(super) fn damaged(cause: impl Display) -> Error {
    invalid!("this is not an xlsx, xls or ods workbook, or it is damaged: {}", cause.to_string().escape_debug())
}

pub(super) fn check_worksheets(count: usize) -> Result<()> {
    if count > MOST_WORKSHEETS {
        return Err(invalid!("this workbook has more than the limit of {MOST_WORKSHEETS} worksheets"));
    }
    Ok(())
}

pub(super) fn worksheet(name: &str) -> Grid {
    Grid { worksheet: Some(name.chars().take(31).collect::<String>().into()), ..Grid::default() }
}

/// The text of a workbook, once that is known to unpack within the limit.
pub(super) fn text_parts(bytes: Vec<u8>) -> Result<Parts> {
    let mut whole = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut kept = ZipWriter::new(Cursor::new(Vec::new()));
    let is_open_document = whole.index_for_name("content.xml").is_some();
    let mut room = limits::WORKBOOK_BYTES as u64;
    for index in 0..whole.len() {
        let mut part = whole.by_index(index).map_err(damaged)?;
        let name = part.name().map_err(damaged)?.to_ascii_lowercase();
        if !(name.ends_with(".xml") || name.ends_with(".rels")) || (is_open_document && name != "content.xml") {
            continue;
        }
        room = room.checked_sub(part.size()).ok_or_else(|| {
            invalid!("this workbook unpacks to more than the limit of {} MiB", limits::WORKBOOK_BYTES >> 20)
        })?;
        // Unpacking fails if the part is larger than it declares.
        if is_open_document {
            let mut content = Vec::new();
            part.read_to_end(&mut content).map_err(damaged)?;
            return Ok(Parts::OpenDocument(content));
        }
        let mut tags = TagCount(0);
        io::copy(&mut part, &mut tags).map_err(damaged)?;
        // Styles only say how numbers are shown.
        if name.ends_with("styles.xml") && tags.0 > MOST_STYLE_TAGS {
            continue;
        }
        if tags.0 > MOST_TAGS && !name.contains("worksheets/") {
            return Err(invalid!("this workbook's {name:?} has more than the limit of {MOST_TAGS} XML tags"));
        }
        drop(part);
        kept.raw_copy_file(whole.by_index_raw(index).map_err(damaged)?).map_err(damaged)?;
    }
    Ok(Parts::Excel(kept.finish().map_err(damaged)?.into_inner()))
}

struct TagCount(usize);

impl Write for TagCount {
    fn write(&mut self, xml: &[u8]) -> io::Result<usize> {
        self.0 += memchr::memchr_iter(b'<', xml).count();
        Ok(xml.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
