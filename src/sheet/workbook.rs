//! Sheets in an xlsx workbook: every visible worksheet that has a header.

use std::fmt::Display;
use std::io::{self, Cursor, Write};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::{ZipArchive, ZipWriter};

use super::rows::{Sheet, too_much_text};
use super::table::{self, HEADER_REACH, Header, Record};
use crate::error::invalid;
use crate::{Error, Result, limits};

/// Sheets are looked up by name, one by one.
const MOST_WORKSHEETS: usize = 1000;
/// In a part that is not a worksheet. Those are kept in memory whole, at many bytes a tag.
const MOST_TAGS: usize = 2_000_000;

type Workbook = Xlsx<Cursor<Vec<u8>>>;

pub(super) fn read(bytes: Vec<u8>, sheet: &mut Sheet) -> Result<()> {
    let mut workbook = Workbook::new(Cursor::new(text_parts(bytes)?)).map_err(damaged)?;
    if workbook.sheets_metadata().len() > MOST_WORKSHEETS {
        return Err(invalid!("this workbook has more than the limit of {MOST_WORKSHEETS} worksheets"));
    }
    let shown = workbook.sheets_metadata().iter();
    let shown = shown.filter(|tab| tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible);
    let names: Vec<_> = shown.map(|tab| tab.name.clone()).collect();
    let mut budget = Budget { text: limits::SHEET_BYTES, cells: limits::WORKBOOK_CELLS };
    let mut headless = Vec::new();
    for name in &names {
        let mut records = records(&mut workbook, name, &mut budget)?;
        let head = records.by_ref().take(HEADER_REACH).collect::<Result<Vec<_>>>()?;
        let label: String = name.chars().take(31).collect();
        match Header::find(&head) {
            Some(header) => {
                let records = head.into_iter().map(Ok).chain(records);
                let worksheet = if names.len() > 1 { Some(label.as_str()) } else { None };
                header.read_rows(records, worksheet, None, sheet)?;
            }
            None if head.is_empty() => {}
            None => headless.push((name, label)),
        }
    }
    if sheet.rows.is_empty() && !headless.is_empty() {
        table::read_bare(records(&mut workbook, headless.remove(0).0, &mut budget)?, sheet)?;
    }
    let unread = |(_, label)| format!("the worksheet {label:?} has no column headed alg and is not read");
    sheet.warnings.extend(headless.into_iter().map(unread));
    Ok(())
}

fn damaged(cause: impl Display) -> Error {
    invalid!("this is not an xlsx workbook, or it is damaged: {}", cause.to_string().escape_debug())
}

/// The workbook without its pictures and styles, once the rest is known to unpack within the limit.
fn text_parts(bytes: Vec<u8>) -> Result<Vec<u8>> {
    let mut whole = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut kept = ZipWriter::new(Cursor::new(Vec::new()));
    let mut room = limits::WORKBOOK_BYTES as u64;
    for index in 0..whole.len() {
        let mut part = whole.by_index(index).map_err(damaged)?;
        let name = part.name().map_err(damaged)?.to_ascii_lowercase();
        if !(name.ends_with(".xml") || name.ends_with(".rels")) || name.ends_with("styles.xml") {
            continue;
        }
        room = room.checked_sub(part.size()).ok_or_else(|| {
            invalid!("this workbook unpacks to more than the limit of {} MiB", limits::WORKBOOK_BYTES >> 20)
        })?;
        // Unpacking fails if the part is larger than it declares.
        let mut tags = TagCount(0);
        io::copy(&mut part, &mut tags).map_err(damaged)?;
        if tags.0 > MOST_TAGS && !name.contains("worksheets/") {
            return Err(invalid!("this workbook's {name:?} has more than the limit of {MOST_TAGS} XML tags"));
        }
        drop(part);
        kept.raw_copy_file(whole.by_index_raw(index).map_err(damaged)?).map_err(damaged)?;
    }
    Ok(kept.finish().map_err(damaged)?.into_inner())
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

/// What may still be read. Cells can share one long string, and worksheets one part.
struct Budget {
    text: usize,
    cells: usize,
}

impl Budget {
    fn spend(&mut self, text: &str) -> Result<()> {
        self.text = self.text.checked_sub(text.len()).ok_or_else(too_much_text)?;
        let too_many = || invalid!("this workbook has more than the limit of {} cells", limits::WORKBOOK_CELLS);
        self.cells = self.cells.checked_sub(1).ok_or_else(too_many)?;
        Ok(())
    }
}

/// The rows that are not blank. Cells are streamed, as a grid up to the farthest one may be vast.
fn records(workbook: &mut Workbook, name: &str, budget: &mut Budget) -> Result<impl Iterator<Item = Result<Record>>> {
    let mut cells = Some(workbook.worksheet_cells_reader(name).map_err(damaged)?);
    let mut record = Record::default();
    let mut next = move || -> Result<Option<Record>> {
        while let Some(reader) = &mut cells {
            let Some(cell) = reader.next_cell().map_err(damaged)? else { break };
            let (row, column) = cell.get_position();
            let text = match cell.get_value() {
                DataRef::SharedString(text) => (*text).to_owned(),
                other => Data::from(other.clone()).to_string(),
            };
            budget.spend(&text)?;
            let number = row as usize + 1;
            let finished = (number != record.number).then(|| std::mem::replace(&mut record, Record::new(number)));
            record.push(column as usize, &text);
            if let Some(finished) = finished.filter(|finished| finished.filled() > 0) {
                return Ok(Some(finished));
            }
        }
        cells = None;
        Ok(Some(std::mem::take(&mut record)).filter(|last| last.filled() > 0))
    };
    Ok(std::iter::from_fn(move || next().transpose()))
}
