//! A file of scrambles, which is read a line at a time if it is text.

use std::io::{Cursor, Read};
use std::path::Path;

use super::list::{Listed, ScrambleList};
use super::timers;
use crate::error::invalid;
use crate::files::input::{self, Lines};
use crate::sheet::cells::Content;
use crate::sheet::contents::Contents;
use crate::sheet::formats::delimited::Extension;
use crate::sheet::formats::workbook;
use crate::sheet::json;
use crate::sheet::reader::SheetReader;
use crate::{Result, limits};

/// So many bytes tell text from a workbook or JSON.
const START_BYTES: usize = 4096;

pub(crate) enum ListSource {
    Text(Box<dyn Read>),
    /// A workbook or JSON, which can only be read whole.
    Whole(Vec<Listed>),
}

impl ListSource {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let (mut source, mut start) = (input::open(path)?, vec![0; START_BYTES]);
        let length = source.read(&mut start).map_err(input::unreadable(path))?;
        start.truncate(length);
        let text = String::from_utf8_lossy(&start).replace(['\0', '\u{fffd}'], "");
        // Any other zip may be the WCA's export.
        let has_office_parts = ["[Content_Types]", "mimetype", "_rels/", "xl/"].iter().any(|name| text.contains(name));
        let is_whole =
            json::is_likely(&text) || (workbook::is_workbook(&start) && (has_office_parts || start[0] != b'P'));
        let source = Cursor::new(start).chain(source);
        if !is_whole {
            return Ok(Self::Text(Box::new(source)));
        }
        let bytes = input::read_at_most(source, path, limits::WORKBOOK_BYTES)?;
        let contents = Contents::read(bytes, Extension::of(path));
        contents.and_then(|contents| whole_list(&contents)).map(Self::Whole).map_err(input::in_file(path))
    }

    /// Each comes as soon as its line has.
    pub(crate) fn entries(self) -> Result<Box<dyn Iterator<Item = Result<Listed>>>> {
        let text = match self {
            Self::Whole(all) => return Ok(Box::new(all.into_iter().map(Ok))),
            Self::Text(text) => text,
        };
        let (mut lines, mut list) = (Lines::new(text, limits::NOTATION_BYTES)?, ScrambleList::default());
        Ok(Box::new(std::iter::from_fn(move || {
            while !list.has_ready() {
                match lines.next_line() {
                    Ok(Some(line)) => list.read(line.text.as_deref(), line.number),
                    Ok(None) => {
                        list.finish();
                        break;
                    }
                    Err(error) => return Some(Err(error)),
                }
            }
            list.next_ready().map(Ok)
        })))
    }
}

fn whole_list(contents: &Contents) -> Result<Vec<Listed>> {
    let mut all = Vec::new();
    if let Contents::Json(value) = contents {
        all = timers::scrambles(value);
    }
    if let Contents::Grids(grids) = contents {
        for grid in grids {
            let mut list = ScrambleList::default();
            for row in &grid.rows {
                let quoted = |column| format!("\"{}\"", row.text(column).replace('"', "\"\""));
                list.read(Some(&(0..row.width).map(quoted).collect::<Vec<_>>().join("\t")), row.number as u64);
            }
            list.finish();
            all.extend(
                std::iter::from_fn(|| list.next_ready()).filter(|listed| Content::of(&listed.text) != Content::Text),
            );
        }
    }
    if all.is_empty() {
        let sheet = SheetReader::default().sheet_of(contents).map_err(|_| invalid!("there are no scrambles in it"))?;
        let algs = sheet.cases.into_iter().filter_map(|case| case.algs.into_iter().next());
        all.extend(algs.map(|alg| Listed { line: alg.place.row as u64, text: alg.moves, ..Listed::default() }));
    }
    Ok(all)
}
